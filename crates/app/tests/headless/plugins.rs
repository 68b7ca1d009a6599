use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_core::{Action, Command, Document, Level, Provenance, Record, Status};
use minesweeper_ui::{
    Animations, Coach, Ending, Leaderboard, Leaving, Levels, Modal, Preset, Shell, Statistics, Theme, Tip,
};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{LogicalPosition, Model};
use std::time::Duration;

/// Swaps the game for the same one with `time` on its clock, paused.
fn age_game(stage: &Stage, time: Duration) -> Record {
    stage.begin();
    let record = stage.host.read(|document| document.record(stage.host.now())).unwrap();
    let record = Record { time, id: minesweeper_core::GameId(7), ..record };
    stage.host.send(Command::Restore(record.clone()));
    record
}

#[test]
fn overlay_leaderboard_and_history_agree_on_the_time() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        age_game(stage, Duration::from_millis(9_990));
        host.send(Command::Resume);
        stage.win();
        let time = host.read(|document| document.time(host.now()));
        let shown = format!("{}.{:03}", time.as_secs(), time.subsec_millis());
        assert_eq!(host.ui::<Ending>().get_seconds(), shown);

        host.ui::<Leaderboard>().invoke_open();
        host.ui::<Statistics>().invoke_open();
        stage.wait_until("both have loaded", |host| host.ui::<Shell>().get_dialog() == Modal::Statistics);
        assert_eq!(host.ui::<Leaderboard>().get_rows().row_data(0).unwrap().seconds, shown);
        assert_eq!(host.ui::<Statistics>().get_games().row_data(0).unwrap().seconds, shown);
    });
}

#[test]
fn leaving_a_long_game_asks_and_staying_remembers_nothing() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let (host, level) = (&stage.host, |document: &Document| document.game().level());
        age_game(stage, Duration::from_secs(301));
        host.ui::<Levels>().invoke_choose(Preset::Expert);
        stage.frame();
        assert_eq!((host.ui::<Shell>().get_dialog(), host.read(level)), (Modal::Leaving, Level::BEGINNER));

        stage.press(Key::Escape);
        host.shut_down();
        assert_eq!(host.ui::<Shell>().get_dialog(), Modal::None);
        assert!(
            !std::fs::read_to_string(stage.folder.path().join("settings.toml")).unwrap().contains("expert")
        );

        host.ui::<Levels>().invoke_choose(Preset::Expert);
        host.ui::<Leaving>().invoke_confirm();
        assert_eq!(host.read(level), Level::EXPERT);
    });
}

#[test]
fn the_overlay_ignores_clicks_only_while_guarded() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        let click_beside_the_card = || {
            let (position, button) = (LogicalPosition::new(14.0, 100.0), PointerEventButton::Left);
            stage.dispatch(WindowEvent::PointerPressed { position, button });
            stage.dispatch(WindowEvent::PointerReleased { position, button });
        };
        host.send(Action::Open.at(stage.begin().mines().next().unwrap()));
        assert!(host.ui::<Ending>().get_guarded());
        click_beside_the_card();
        assert!(host.ui::<Ending>().get_shown());

        stage.wait_until("the guard is down", |host| !host.ui::<Ending>().get_guarded());
        click_beside_the_card();
        assert!(!host.ui::<Ending>().get_shown());
    });
}

#[test]
fn a_hint_costs_the_rank_only_once_there_are_mines() {
    play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        stage.press(Key::F7);
        assert_eq!(stage.host.ui::<Coach>().get_hint().tip, Tip::Start);
        stage.begin();
        assert_eq!(stage.host.read(Document::provenance), Provenance::Ranked);

        stage.press(Key::F7);
        stage.wait_until("there is a hint", |host| host.ui::<Coach>().get_hint().tip != Tip::None);
        assert_eq!(stage.host.read(Document::provenance), Provenance::Assisted);
    });
}

#[test]
fn a_hint_about_an_earlier_position_is_dropped() {
    play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        let mine = stage.begin().mines().next().unwrap();
        stage.host.ui::<Coach>().invoke_give_hint();
        stage.host.send(Action::Open.at(mine));
        // The verdict is asked of the same worker, so by then the hint has been answered.
        stage.wait_until("there is a verdict", |host| host.ui::<Coach>().get_verdict() != Default::default());
        assert_eq!(stage.host.ui::<Coach>().get_hint().tip, Tip::None);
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
        let (theme, viewport) = (stage.host.ui::<Theme>(), stage.host.ui::<minesweeper_ui::Viewport>());
        stage.host.ui::<minesweeper_ui::Background>().invoke_choose(minesweeper_ui::Backdrop::None);
        let mut seen = Vec::new();
        for (place, scale) in
            (0..theme.get_all().row_count()).flat_map(|place| [1.25, 1.5, 2.0].map(|scale| (place, scale)))
        {
            theme.set_chosen(place as i32);
            stage.set_scale(scale);
            stage.wait_until("the picture has gone", |host| {
                host.ui::<minesweeper_ui::Background>().get_picture().size().width == 0
            });
            let (picture, area) = (stage.picture(), stage.host.window().get_board_area());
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
