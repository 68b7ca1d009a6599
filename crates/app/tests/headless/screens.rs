//! A walk through every screen, for the pictures of them and for the test of their text.

use crate::stage::Stage;
use minesweeper::curriculum::{PathStep, Subject};
use minesweeper_core::{Action, Cell, Command, GameId, Input, Layout, Level, Mode, Record, Step};
use minesweeper_solver::{Pattern, analyze, deal_no_guess, hint};
use minesweeper_ui::*;
use slint::{Model, platform::Key};
use std::{ops::ControlFlow, time::Duration};

/// The smallest window that has the panel.
pub const SMALLEST: (f32, f32) = (636.0, 400.0);
/// Its width without the panel.
const NARROWEST: f32 = 392.0;
pub const NAMES: [&str; 4] = ["Lin", "李四", "A/B 2026/05/07", "A very long name of 32 letters.."];

struct Shoot<'a> {
    stage: &'a Stage,
    size: Option<(f32, f32)>,
    look: &'a dyn Fn(&str),
}

/// Calls `look` with each screen's name while it shows. Without a `size`, the window is fitted to each board.
pub fn visit_all(stage: &Stage, size: Option<(f32, f32)>, look: &dyn Fn(&str)) {
    let shoot = Shoot { stage, size, look };
    shoot.menus_and_dialogs();
    shoot.import_and_export();
    shoot.a_loss();
    shoot.drills();
    shoot.wins();
    shoot.a_slow_win();
    shoot.guesses();
    shoot.larger_boards();
}

impl Shoot<'_> {
    fn show(&self, name: &str) {
        self.fit();
        self.stage.frame();
        (self.look)(name);
    }

    fn fit(&self) {
        let is_narrowest = self.size == Some(SMALLEST) && !self.stage.host.ui::<Layers>().get_shows_panel();
        self.size.inspect(|&(width, height)| {
            self.stage.resize(if is_narrowest { NARROWEST } else { width }, height)
        });
    }

    /// Leaves time for the background picture, which is drawn on another thread.
    fn settle(&self) {
        self.fit();
        self.stage.wait(Duration::from_millis(400));
    }

    fn dialog(&self, name: &str, command: CommandName) {
        let before = self.stage.host.ui::<Layers>().get_dialog();
        self.stage.run(command);
        self.stage.wait_until("its dialog shows", |host| host.ui::<Layers>().get_dialog() != before);
        self.show(name);
    }

    fn menus_and_dialogs(&self) {
        let stage = self.stage;
        let host = &self.stage.host;
        self.settle();
        self.show("start");
        stage.press(Key::F10);
        for name in ["game", "view", "learn", "music", "help"] {
            self.show(&format!("menu-{name}"));
            for row in host.ui::<Menus>().get_rows().iter() {
                if row.kind == RowKind::Submenu {
                    stage.press(Key::RightArrow);
                    self.show(&format!("submenu-{name}"));
                    stage.press(Key::LeftArrow);
                }
                stage.press(Key::DownArrow);
            }
            host.ui::<Menus>().invoke_toggle(host.ui::<Menus>().get_open() + 1 - i32::from(name == "help"));
            if name != "help" {
                stage.press(Key::Home);
            }
        }
        self.dialog("how-to-play", CommandName::HowToPlay);
        self.dialog("keys", CommandName::ListKeys);
        self.dialog("about", CommandName::About);
        self.dialog("path", CommandName::YourPath);
        host.ui::<YourPath>().set_chosen_stage(4);
        self.show("path-corners");
        stage.take(PathStep::Lesson(LessonName::OneTwo));
        self.show("lesson");
        host.send(Action::Open.at(minesweeper_core::Pos::new(5, 3)));
        self.show("lesson-mistake");
        host.send(Command::StopExercise);
        for tab in 0..6 {
            host.ui::<Settings>().set_tab(tab);
            stage.run(CommandName::Settings);
            self.show(&format!("settings-{tab}"));
        }
        stage.run(CommandName::Custom);
        host.ui::<BoardSize>().set_mines("80".into());
        self.show("custom");
        self.dialog("leaderboard-empty", CommandName::Leaderboard);
        self.dialog("statistics-empty", CommandName::Statistics);
        stage.press(Key::Escape);
        host.notify(host.ui::<Words>().invoke_set_aside("scores.toml".into(), "scores.toml.damaged".into()));
        self.show("notice");
        stage.press(Key::Escape);
    }

    fn import_and_export(&self) {
        let import = self.stage.host.ui::<Import>();
        let layers = self.stage.host.ui::<Layers>();
        let skipped = [("notes.txt", 0, Skip::NotAReplay), ("2024/March.evfs", 12, Skip::AlreadyImported)]
            .map(|(file, game, skip)| SkippedRow {
                file: file.into(),
                game,
                reason: import.invoke_reason(skip),
            });
        import.set_skipped(skipped.into());
        import.set_result(ImportResult { imported: 4_998, ..ImportResult::default() });
        let player = |name: &str, games, is_own| PlayerRow { name: name.into(), games, is_own };
        import.set_players([player(NAMES[0], 4_990, true), player("", 8, false)].into());
        let studies = self.stage.host.ui::<Studies>();
        studies.set_done(1_200);
        studies.set_total(4_998);
        let exporting = self.stage.host.ui::<Exporting>();
        exporting.set_folder("wins".into());
        exporting.set_result(ExportResult {
            written: 21,
            already_there: 2,
            without_replay: 5,
            not_for_evf: 1,
            trouble: "".into(),
        });
        for (name, dialog) in
            [("import", LayerName::Import), ("players", LayerName::Players), ("export", LayerName::Export)]
        {
            layers.set_dialog(dialog);
            self.show(name);
        }
        studies.set_total(0);
        layers.set_dialog(LayerName::None);
    }

    /// Opens and flags what touches the open cells, `rounds` times over, in the top two thirds.
    fn play_on(&self, layout: &Layout, rounds: usize) {
        let host = &self.stage.host;
        let size = layout.size();
        for _ in 0..rounds {
            let cell = |pos| host.read(|document| document.game().cell(pos));
            let is_edge = |pos| {
                cell(pos) == Cell::Covered
                    && size.neighbours(pos).any(|near| matches!(cell(near), Cell::Open(_)))
            };
            let edge: Vec<_> =
                size.positions().filter(|&pos| pos.y < size.height * 2 / 3 && is_edge(pos)).collect();
            for pos in edge {
                host.send(if layout.is_mine(pos) { Action::Flag } else { Action::Open }.at(pos));
            }
        }
    }

    /// Starts a game that has run for `seconds` already.
    fn begin(&self, level: Level, seed: u64, seconds: f32) -> Layout {
        let host = &self.stage.host;
        let size = level.size();
        let first = size.middle();
        let layout = Layout::deal(level, first, seed);
        let steps = vec![Step { time_ms: 0, input: Input::Play(Action::Open.at(first)) }];
        let provenance = minesweeper_core::Provenance::Ranked;
        let time = Duration::from_secs_f32(seconds);
        host.send(Command::Restore(Record {
            id: GameId(seed),
            mode: Mode::Classic,
            pauses: 0,
            provenance,
            layout: layout.clone(),
            steps,
            time,
        }));
        host.send(Command::Resume);
        self.settle();
        layout
    }

    fn hint(&self, name: &str) {
        self.stage.press(Key::F7);
        self.stage.wait_for_page(LayerName::Hint);
        self.show(name);
        self.stage.press(Key::F7);
        self.show(&format!("{name}-step"));
    }

    fn position_editor(&self) {
        let positions = self.stage.host.ui::<Positions>();
        self.stage.run(CommandName::EditPosition);
        self.stage.wait_until("there is a finding", |_| positions.get_points_at_move());
        self.show("position");
        self.stage.press("8");
        self.stage.wait_until("it is impossible", |_| !positions.get_points_at_move());
        self.show("position-impossible");
        self.dialog("position-size", CommandName::PositionSize);
        self.stage.host.send(Command::StopExercise);
        self.stage.host.send(Command::Resume);
    }

    /// After a loss, so that there is a drill of the player's own.
    fn drills(&self) {
        self.stage.take(PathStep::OwnMistakes);
        self.stage.wait_for_page(LayerName::Drill);
        self.show("drill");
        self.stage.take(PathStep::Round(Subject::FewestClicks));
        self.stage.wait_until("it is dealt", |host| host.ui::<Drills>().get_total() == 10);
        self.show("drill-clicks");
        self.stage.press(Key::Escape);
    }

    fn a_loss(&self) {
        let host = &self.stage.host;
        let layout = self.begin(Level::BEGINNER, 100, 12.0);
        self.play_on(&layout, 1);
        let covered: Vec<_> = layout
            .size()
            .positions()
            .filter(|&pos| host.read(|d| d.game().cell(pos)) == Cell::Covered)
            .collect();
        let safe: Vec<_> = covered.iter().copied().filter(|&pos| !layout.is_mine(pos)).collect();
        for pos in [safe[0], safe[1], safe[1]] {
            host.send(Action::Mark.at(pos));
        }
        self.stage.press(Key::DownArrow);
        self.show("playing");
        self.stage.press(Key::F3);
        self.show("paused");
        self.stage.press(Key::F3);
        self.hint("hint");
        self.stage.press(Key::Escape);
        self.stage.press(Key::F8);
        self.stage.wait_until("there are odds", |host| host.ui::<Odds>().get_cells().row_count() > 0);
        self.show("probabilities");
        self.stage.press(Key::F8);
        self.position_editor();
        host.send(
            Action::Open.at(covered.into_iter().rfind(|&pos| layout.is_mine(pos)).expect("a covered mine")),
        );
        self.stage.wait_until("the explosion is over", |host| {
            host.ui::<Animations>().get_blasts().row_count() == 0
                && host.ui::<Coach>().get_explains_loss()
                && !host.ui::<Ending>().get_shows_banner()
        });
        self.show("lost");
        self.stage.press(Key::Escape);
        self.show("studying");
        self.stage.run(CommandName::Watch);
        self.settle();
        self.show("replay");
        let toggle_extras = || {
            host.ui::<Overlays>().invoke_toggle_trail();
            host.ui::<Overlays>().invoke_toggle_openings();
            host.ui::<Race>().invoke_toggle();
        };
        toggle_extras();
        self.settle();
        self.show("replay-extras");
        toggle_extras();
        self.stage.run(CommandName::Review);
        self.stage.wait_for_page(LayerName::Review);
        self.show("review");
        host.ui::<Coach>().invoke_choose_moment(0);
        self.show("review-moment");
        host.send(Command::StopWatching);
    }

    fn wins(&self) {
        let host = &self.stage.host;
        let leaderboard = self.stage.host.ui::<Leaderboard>();
        for game in 0..14_u8 {
            self.begin(
                Level::BEGINNER,
                game.into(),
                if game == 13 { 41.2 } else { 34.0 - f32::from(game) + f32::from(game * 7 % 11) },
            );
            self.stage.win();
            self.stage.wait_until("a name is asked for", |host| host.ui::<Leaderboard>().get_asking());
            if game == 0 {
                self.stage.wait(Duration::from_millis(350));
                self.show("celebration");
                self.dialog("statistics-one-win", CommandName::Statistics);
                self.stage.press(Key::Escape);
            }
            if game < 13 {
                leaderboard.set_name(NAMES[usize::from(game) % NAMES.len()].into());
            }
        }
        host.ui::<Animations>().set_celebrating(false);
        host.ui::<Ending>().set_shows_banner(false);
        self.show("won");
        self.stage.press(Key::F9);
        self.settle();
        self.show("won-without-panel");
        self.stage.press(Key::F9);
        self.settle();
        self.dialog("leaderboard", CommandName::Leaderboard);
        leaderboard.invoke_clear();
        self.show("clear-scores");
        self.dialog("statistics", CommandName::Statistics);
        self.stage.open_first_table();
        for (page, name) in (0..).zip(["summary", "bests", "losses", "games"]) {
            host.ui::<Statistics>().set_page(page);
            self.show(&format!("statistics-{name}"));
        }
        host.ui::<Statistics>().set_shows_more_choices(true);
        self.show("statistics-more-choices");
        self.stage.press(Key::Escape);
    }

    /// An Expert win by hints, with a stop at each 1-1 and some clicks that do nothing.
    fn a_slow_win(&self) {
        let host = &self.stage.host;
        for seed in (1..=8).rev() {
            host.send(Command::Restore(slow_game(seed)));
            host.send(Command::Resume);
            self.stage.win();
            self.stage.wait_until("there is a line on it", |host| {
                host.ui::<ClickReview>().get_news().clicks.made > 0
            });
        }
        host.ui::<Animations>().set_celebrating(false);
        host.ui::<Ending>().set_shows_banner(false);
        self.show("won-slowly");
        self.stage.run(CommandName::Review);
        self.stage.wait_for_page(LayerName::Review);
        self.show("review-time");
        let time = host.ui::<TimeReview>();
        time.invoke_choose(
            time.get_parts().iter().position(|part| part.name == PartName::Medium).expect("a stop") as i32,
        );
        self.show("review-thinking");
        time.invoke_show_spell(0);
        self.stage.wait_until("it has its proof", |host| host.ui::<Telling>().get_scene().has_others);
        self.show("review-slow-move");
        self.stage.press(Key::Escape);
        host.ui::<Coach>().set_tab(ReviewTab::Clicks);
        self.stage.wait_until("the fewest are found", |host| host.ui::<ClickReview>().get_count().fewest > 0);
        host.ui::<ClickReview>().invoke_choose(0);
        self.show("review-clicks");
        host.ui::<ClickReview>().invoke_watch_fewest();
        self.show("fewest-clicks");
        self.stage.press(Key::Escape);
        self.stage.wait_for_page(LayerName::Review);
        self.stage.run(CommandName::Compare);
        self.stage.wait_until("they are compared", |host| host.ui::<Comparing>().get_is_ready());
        self.show("comparison");
        host.ui::<Statistics>().set_wants_patterns(true);
        self.stage.run(CommandName::Statistics);
        self.stage.wait_until("a weakness is named", |host| {
            let statistics = host.ui::<Statistics>();
            statistics.get_shows_patterns() && statistics.get_patterns().weakest >= 0
        });
        self.show("statistics-patterns");
        host.send(Command::SetLevel(Level::BEGINNER));
        self.dialog("bbbv-range", CommandName::BbbvRange);
        self.stage.press(Key::Escape);
    }

    fn guesses(&self) {
        let host = &self.stage.host;
        let position = "5x4/5\n.....\n.12..\n.....\n....1".parse().expect("a position");
        host.send(Command::Exercise(
            minesweeper_core::Purpose::Position,
            Box::new(minesweeper_core::Game::showing(&position)),
        ));
        host.ui::<Candidates>().set_are_listed(true);
        self.stage
            .wait_until("the guesses are weighed", |host| host.ui::<Candidates>().get_all().row_count() > 1);
        host.ui::<Candidates>().set_pointed(1);
        self.show("guesses");
        host.ui::<Positions>().set_brush(11);
        host.send(Action::Open.at(minesweeper_core::Pos::new(0, 0)));
        self.stage
            .wait_until("it is known what follows", |host| host.ui::<Positions>().get_supposed().is_possible);
        self.show("supposing");
        host.send(Command::StopExercise);
    }

    fn larger_boards(&self) {
        let host = &self.stage.host;
        let layout = self.begin(Level::EXPERT, 203, 47.0);
        self.play_on(&layout, 4);
        self.settle();
        self.show("expert");
        self.hint("expert-hint");
        while !host.ui::<Telling>().get_scene().pattern.contains("1-2") {
            self.stage.press(Key::F7);
            assert!(host.read(|document| !document.game().status().is_over()), "this board has no 1-2");
            // That press played the move. Another before the next hint has come would ask for it afresh.
            if host.ui::<Layers>().get_page() != LayerName::Hint {
                self.stage.press(Key::F7);
                self.stage.wait_for_page(LayerName::Hint);
            }
        }
        self.show("expert-pattern");
        self.stage.host.ui::<Measures>().invoke_toggle_live();
        self.settle();
        host.send(Action::Open.at(layout.mines().last().expect("a mine")));
        self.stage.wait(Duration::from_millis(380));
        self.show("expert-explosion");
        self.stage.host.ui::<Measures>().invoke_toggle_live();
        self.begin("300x200/6000".parse().expect("a level"), 300, 3.0);
        self.settle();
        self.show("huge");
        host.send(Command::SetNextMode(Mode::NoGuess));
        host.send(Command::SetLevel("30x30/700".parse().expect("a level")));
        host.send(Action::Open.at(Level::EXPERT.size().middle()));
        self.stage.wait_until("no board is found", |host| host.ui::<Dealing>().get_failed());
        self.settle();
        self.show("no-fair-board");
        host.send(Command::SetLevel(Level::BEGINNER));
        self.dialog("new-game", CommandName::NewGame);
        self.dialog("daily", CommandName::Daily);
        self.stage.press(Key::Return);
        self.settle();
        self.show("daily-today");
    }
}

/// A ranked game that lacks only its last move.
fn slow_game(seed: u64) -> Record {
    let go_on = |_| ControlFlow::Continue(());
    let first = Level::EXPERT.size().middle();
    let layout = deal_no_guess(Level::EXPERT, first, seed, go_on).expect("a fair board");
    let mut game = minesweeper_core::Game::new(layout.clone());
    let mut steps = Vec::new();
    let mut time_ms = 0;
    let mut cell = first;
    loop {
        game.play(Action::Open.at(cell));
        let analysis = analyze(&game.position()).expect("a real position");
        let Ok(Some(next)) = hint(&game.position(), &analysis, go_on) else { break };
        for _ in 0..=u32::from(steps.len() % 40 == 9) {
            steps.push(Step { time_ms, input: Input::Play(Action::Open.at(cell)) });
            time_ms += 250;
        }
        time_ms +=
            if next.explanation().is_some_and(|why| why.pattern == Some(Pattern::OneOne)) { 1200 } else { 0 };
        cell = next.cell;
    }
    let provenance = minesweeper_core::Provenance::Ranked;
    Record { id: GameId(1000 + seed), provenance, ..Record::new(layout, steps) }
}
