use crate::stage::play;
use minesweeper::{Host, PLUGINS};
use minesweeper_core::{Action, Command, Document, Input, Level, Mode, Pos, Provenance, Status};
use minesweeper_ui::{
    Animations, Coach, CommandName, Ending, Exporting, LayerName, Layers, Leaderboard, Notices, Questions,
    Sharing, Statistics, Telling, Theme, Words,
};
use slint::{Model, platform::Key};
use std::{collections::BTreeSet, time::Duration};

#[test]
fn result_leaderboard_and_history_agree_on_the_time() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        stage.begin_aged(Duration::from_millis(9_990));
        host.send(Command::Resume);
        stage.win();
        let time = host.read(|document| document.time(host.now()));
        let shown = format!("{}.{:03}", time.as_secs(), time.subsec_millis());
        assert_eq!(host.ui::<Ending>().get_seconds(), shown);

        for (command, dialog) in [
            (CommandName::Leaderboard, LayerName::Leaderboard),
            (CommandName::Statistics, LayerName::Statistics),
        ] {
            stage.run(command);
            stage.wait_for_dialog(dialog);
        }
        assert_eq!(host.ui::<Leaderboard>().get_rows().row_data(0).unwrap().seconds, shown);
        stage.open_first_table();
        assert_eq!(host.ui::<Statistics>().get_games().row_data(0).unwrap().seconds, shown);
    });
}

#[test]
fn leaving_a_long_game_asks_and_staying_remembers_nothing() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        let level = |document: &Document| document.game().level();
        stage.begin_aged(Duration::from_secs(301));
        stage.run(CommandName::Expert);
        stage.wait_for_dialog(LayerName::Question);
        assert_eq!(host.read(level), Level::BEGINNER);

        stage.press(Key::Escape);
        host.shut_down();
        assert_eq!(host.ui::<Layers>().get_dialog(), LayerName::None);
        assert!(
            !std::fs::read_to_string(stage.folder.path().join("settings.toml")).unwrap().contains("expert")
        );

        stage.run(CommandName::Expert);
        host.ui::<Questions>().invoke_confirm();
        stage.wait_until("it is Expert", |host| host.read(level) == Level::EXPERT);
    });
}

#[test]
fn the_banner_takes_no_clicks_and_goes_within_two_seconds() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let ending = stage.host.ui::<Ending>();
        ending.set_shows_banner(true);
        stage.frame();
        stage.click(Level::BEGINNER.size().middle());
        assert_ne!(stage.host.read(|document| document.game().status()), Status::Ready);
        for _ in 0..19 {
            stage.skip(Duration::from_millis(100));
        }
        assert!(!ending.get_shows_banner());
    });
}

#[test]
fn a_running_clock_and_live_measures_share_one_frame_a_second() {
    play(PLUGINS.to_vec(), &[], |stage| {
        stage.host.ui::<minesweeper_ui::Measures>().invoke_toggle_live();
        stage.begin();
        stage.wait_until("the clock has turned", |host| {
            host.ui::<minesweeper_ui::Status>().get_seconds() != 0
        });
        let mut frames = 0;
        while stage.host.ui::<minesweeper_ui::Status>().get_seconds() < 3 {
            frames += u32::from(stage.frame());
            std::thread::yield_now();
        }
        assert!(frames <= 2, "{frames} frames in two seconds");
    });
}

#[test]
fn a_hint_costs_the_rank_only_once_there_are_mines() {
    play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        stage.press(Key::F7);
        stage.wait_for_page(LayerName::Hint);
        stage.begin();
        assert_eq!(stage.host.read(Document::provenance), Provenance::Ranked);

        stage.press(Key::F7);
        stage.wait_for_page(LayerName::Hint);
        assert_eq!(stage.host.read(Document::provenance), Provenance::Assisted);
    });
}

#[test]
fn a_hint_about_an_earlier_position_is_dropped() {
    play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        let mine = stage.begin().mines().next().unwrap();
        stage.host.ui::<minesweeper_ui::Commands>().invoke_run(CommandName::Hint);
        stage.host.send(Action::Open.at(mine));
        // The loss is explained by the same worker, so by then the hint has been answered.
        stage.wait_until("the loss is explained", |host| host.ui::<Coach>().get_explains_loss());
        assert_eq!(stage.host.ui::<Layers>().get_page(), LayerName::Result);
    });
}

#[test]
fn every_mine_explodes_unless_motion_is_reduced() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let animations = stage.host.ui::<Animations>();
        for expected in [10, 0] {
            stage.host.send(Command::Restart);
            stage.host.send(Action::Open.at(stage.begin().mines().next().unwrap()));
            assert_eq!(stage.host.read(|document| document.game().status()), Status::Lost);
            assert_eq!(animations.get_blasts().row_count(), expected);
            animations.invoke_toggle_reduced();
        }
    });
}

#[test]
fn each_theme_has_its_own_cells_and_they_tile_without_seams() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let theme = stage.host.ui::<Theme>();
        let viewport = stage.host.ui::<minesweeper_ui::Viewport>();
        stage.host.ui::<minesweeper_ui::Background>().invoke_choose(minesweeper_ui::Backdrop::None);
        let mut seen = Vec::new();
        for (place, scale) in
            (0..theme.get_all().row_count()).flat_map(|place| [1.25, 1.5, 2.0].map(|scale| (place, scale)))
        {
            theme.set_chosen(place as i32);
            stage.set_scale(scale);
            stage.wait_until("the picture has gone", |host| {
                host.ui::<minesweeper_ui::Background>().get_pictures().row_count() == 0
            });
            let picture = stage.picture();
            let area = stage.host.window().get_board_area();
            let pixels = |logical: f32| (logical * scale).round() as u32;
            let (left, top, side) = (
                pixels(area.x + viewport.get_left()),
                pixels(area.y + viewport.get_top()),
                pixels(viewport.get_cell()),
            );
            let cell = |index: u32| {
                image::imageops::crop_imm(
                    &picture,
                    left + index % 9 * side,
                    top + index / 9 * side,
                    side,
                    side,
                )
                .to_image()
            };
            assert!((1..81).all(|index| cell(index) == cell(0)), "theme {place} at scale {scale}");
            assert!(!seen.contains(&cell(0)), "theme {place} looks like another");
            seen.push(cell(0));
        }
    });
}

#[test]
fn a_replay_with_an_undo_is_refused_at_once_and_the_notice_goes_with_its_game() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        let open = |column| host.send(Action::Open.at(Pos::new(column, 0)));
        host.send(Command::OpenOnce("S*.*.*.".parse().unwrap()));
        [0, 2].into_iter().for_each(open);
        host.send(Input::Undo);
        [2, 4, 6].into_iter().for_each(open);
        stage.run(CommandName::SaveReplay);
        let notices = |host: &Host| Vec::from_iter(host.ui::<Notices>().get_texts().iter());
        let refusals = [
            host.ui::<Sharing>().get_no_replay_after_undo(),
            host.ui::<Exporting>().get_win_is_not_for_evf(),
        ];
        stage.wait_until("saving and exporting are refused", |host| {
            notices(host).len() == 2 && refusals.iter().all(|refusal| notices(host).contains(refusal))
        });
        assert_eq!(host.ui::<Layers>().get_dialog(), LayerName::None);
        stage.press(Key::F2);
        stage.wait_until("the notice has gone", |host| notices(host).is_empty());
    });
}

#[test]
fn an_explanation_is_not_told_again_over_a_smaller_board() {
    play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        let host = &stage.host;
        host.send(Action::Open.at(Level::EXPERT.size().pos(479)));
        stage.press(Key::F7);
        stage.wait_until("there is a hint", |host| host.ui::<Telling>().get_has_marks());
        stage.run(CommandName::ListKeys);
        stage.wait_for_dialog(LayerName::Keys);
        stage.run(CommandName::Beginner);
        stage.frame();
        assert!(!host.ui::<Telling>().get_has_marks());
    });
}

/// The interface cannot match exhaustively, so a mode that it does not know would borrow another's words.
#[test]
fn every_mode_has_a_name_of_its_own() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let name = |&mode| stage.host.ui::<Words>().invoke_mode(minesweeper::mode_name(mode));
        let names = BTreeSet::from_iter(Mode::ALL.iter().map(name));
        assert!(names.len() == Mode::ALL.len() && !names.contains("No-guess, Any"), "{names:?}");
    });
}
