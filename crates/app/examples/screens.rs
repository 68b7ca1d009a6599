//! Renders every screen in each theme and language, at scale 1, at scale 1.5 and maximised, into a folder.
//!
//! `screens FOLDER [PART]` renders only the sets whose name, such as `dark-zh-CN-1.5`, contains `PART`.

#[path = "../tests/headless/stage.rs"]
mod stage;

use minesweeper::curriculum::{PathStep, Subject};
use minesweeper::{LANGUAGES, PLUGINS};
use minesweeper_core::{Action, Cell, Command, GameId, Layout, Level, Mode, Record};
use minesweeper_ui::{
    Animations, BoardSize, Coach, CommandName, Dealing, Ending, LayerName, Layers, Leaderboard, Menus, Odds,
    Settings, Statistics, Telling, Theme, Words,
};
use slint::{Model, platform::Key};
use stage::Stage;
use std::{cell::Cell as Counter, path::PathBuf, time::Duration};

const THEMES: [&str; 4] = ["light", "dark", "classic", "contrast"];
const FORMS: [&str; 3] = ["1.0", "1.5", "maximised"];
const NAMES: [&str; 4] = ["Lin", "李四", "A/B 2026/05/07", "A very long name of 32 letters.."];

struct Shoot<'a> {
    stage: &'a Stage,
    folder: PathBuf,
    count: Counter<u32>,
    is_maximised: bool,
}

fn main() {
    let mut args = std::env::args().skip(1);
    let (root, part) =
        (PathBuf::from(args.next().expect("a folder to write to")), args.next().unwrap_or_default());
    for (place, theme) in THEMES.into_iter().enumerate() {
        for (language, form) in LANGUAGES.iter().flat_map(|language| FORMS.map(|form| (language.tag, form))) {
            let name = format!("{theme}-{language}-{form}");
            if !name.contains(&part) {
                continue;
            }
            let folder = root.join(&name);
            std::fs::create_dir_all(&folder).expect("a folder that can be written");
            println!("{}", folder.display());
            stage::play(PLUGINS.to_vec(), &["--lang", language], move |stage| {
                assert_eq!(stage.host.ui::<Theme>().get_all().row_count(), THEMES.len());
                stage.host.ui::<Theme>().set_chosen(place as i32);
                stage.set_scale(form.parse().unwrap_or(1.0));
                let shoot =
                    Shoot { stage, folder, count: Counter::new(0), is_maximised: form == "maximised" };
                shoot.menus_and_dialogs();
                shoot.import();
                shoot.a_loss();
                shoot.drills();
                shoot.wins();
                shoot.larger_boards();
            });
        }
    }
}

impl Shoot<'_> {
    fn save(&self, name: &str) {
        self.stage.frame();
        let file = self.folder.join(format!("{:02}-{name}.png", self.count.replace(self.count.get() + 1)));
        self.stage.picture().save(file).expect("a file that can be written");
    }

    /// Leaves time for the background picture, which is drawn on another thread.
    fn settle(&self) {
        if self.is_maximised {
            self.stage.resize(1920.0, 1020.0);
        }
        self.stage.wait(Duration::from_millis(400));
    }

    fn dialog(&self, name: &str, command: CommandName) {
        let before = self.stage.host.ui::<Layers>().get_dialog();
        self.stage.run(command);
        self.stage.wait_until("its dialog shows", |host| host.ui::<Layers>().get_dialog() != before);
        self.save(name);
    }

    fn menus_and_dialogs(&self) {
        let stage = self.stage;
        let host = &self.stage.host;
        self.settle();
        self.save("start");
        for (menu, submenu) in [("g", Some("o")), ("v", Some("c")), ("l", None), ("m", None), ("h", None)] {
            stage.press_with(Key::Alt, menu);
            submenu.into_iter().for_each(|letter| stage.press(letter));
            self.save(&format!("menu-{menu}"));
        }
        host.ui::<Menus>().invoke_toggle(host.ui::<Menus>().get_open());
        self.dialog("how-to-play", CommandName::HowToPlay);
        self.dialog("keys", CommandName::ListKeys);
        self.dialog("about", CommandName::About);
        self.dialog("path", CommandName::YourPath);
        host.ui::<minesweeper_ui::YourPath>().set_chosen_stage(4);
        self.save("path-corners");
        stage.take(PathStep::Lesson(minesweeper_ui::LessonName::OneTwo));
        self.save("lesson");
        host.send(Action::Open.at(minesweeper_core::Pos::new(5, 3)));
        self.save("lesson-mistake");
        host.send(Command::StopExercise);
        for tab in 0..6 {
            host.ui::<Settings>().set_tab(tab);
            stage.run(CommandName::Settings);
            self.save(&format!("settings-{tab}"));
        }
        stage.run(CommandName::Custom);
        host.ui::<BoardSize>().set_mines("80".into());
        self.save("custom");
        self.dialog("leaderboard-empty", CommandName::Leaderboard);
        self.dialog("statistics-empty", CommandName::Statistics);
        stage.press(Key::Escape);
        host.notify(host.ui::<Words>().invoke_set_aside("scores.toml".into(), "scores.toml.damaged".into()));
        self.save("notice");
        stage.press(Key::Escape);
    }

    fn import(&self) {
        use minesweeper_ui::{Import, ImportResult, Skip, SkippedRow};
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
        layers.set_dialog(LayerName::Import);
        self.save("import");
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
        let steps = vec![minesweeper_core::Step {
            time_ms: 0,
            input: minesweeper_core::Input::Play(Action::Open.at(first)),
        }];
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
        self.save(name);
        self.stage.press(Key::F7);
        self.save(&format!("{name}-step"));
    }

    fn position_editor(&self) {
        let positions = self.stage.host.ui::<minesweeper_ui::Positions>();
        self.stage.run(CommandName::EditPosition);
        self.stage.wait_until("there is a finding", |_| positions.get_has_move());
        self.save("position");
        self.stage.press("8");
        self.stage.wait_until("it is impossible", |_| !positions.get_has_move());
        self.save("position-impossible");
        self.dialog("position-size", CommandName::PositionSize);
        self.stage.host.send(Command::StopExercise);
        self.stage.host.send(Command::Resume);
    }

    /// After a loss, so that there is a drill of the player's own.
    fn drills(&self) {
        self.stage.take(PathStep::OwnMistakes);
        self.stage.wait_for_page(LayerName::Drill);
        self.save("drill");
        self.stage.take(PathStep::Round(Subject::FewestClicks));
        self.stage.wait_until("it is dealt", |host| host.ui::<minesweeper_ui::Drills>().get_total() == 10);
        self.save("drill-clicks");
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
        self.save("playing");
        self.stage.press(Key::F3);
        self.save("paused");
        self.stage.press(Key::F3);
        self.hint("hint");
        self.stage.press(Key::Escape);
        self.stage.press(Key::F8);
        self.stage.wait_until("there are odds", |host| host.ui::<Odds>().get_cells().row_count() > 0);
        self.save("probabilities");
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
        self.save("lost");
        self.stage.press(Key::Escape);
        self.save("studying");
        self.stage.run(CommandName::Watch);
        self.settle();
        self.save("replay");
        let toggle_extras = || {
            host.ui::<minesweeper_ui::Overlays>().invoke_toggle_trail();
            host.ui::<minesweeper_ui::Overlays>().invoke_toggle_openings();
            host.ui::<minesweeper_ui::Race>().invoke_toggle();
        };
        toggle_extras();
        self.settle();
        self.save("replay-extras");
        toggle_extras();
        self.stage.run(CommandName::Review);
        self.stage.wait_for_page(LayerName::Review);
        self.save("review");
        host.ui::<Coach>().invoke_choose_moment(0);
        self.save("review-moment");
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
                self.save("celebration");
                self.dialog("statistics-one-win", CommandName::Statistics);
                self.stage.press(Key::Escape);
            }
            if game < 13 {
                leaderboard.set_name(NAMES[usize::from(game) % NAMES.len()].into());
            }
        }
        host.ui::<Animations>().set_celebrating(false);
        host.ui::<Ending>().set_shows_banner(false);
        self.save("won");
        self.stage.press(Key::F9);
        self.settle();
        self.save("won-without-panel");
        self.stage.press(Key::F9);
        self.settle();
        self.dialog("leaderboard", CommandName::Leaderboard);
        leaderboard.invoke_clear();
        self.save("clear-scores");
        self.dialog("statistics", CommandName::Statistics);
        self.stage.open_first_table();
        for (page, name) in (0..).zip(["summary", "bests", "losses", "games"]) {
            host.ui::<Statistics>().set_page(page);
            self.save(&format!("statistics-{name}"));
        }
        self.stage.press(Key::Escape);
    }

    fn larger_boards(&self) {
        let host = &self.stage.host;
        let layout = self.begin(Level::EXPERT, 203, 47.0);
        self.play_on(&layout, 4);
        self.settle();
        self.save("expert");
        self.hint("expert-hint");
        while !host.ui::<Telling>().get_scene().pattern.contains("1-2") {
            self.stage.press(Key::F7);
            self.stage.wait(Duration::from_millis(5));
            assert!(host.read(|document| !document.game().status().is_over()), "this board has no 1-2");
        }
        self.save("expert-pattern");
        self.stage.host.ui::<minesweeper_ui::Measures>().invoke_toggle_live();
        self.settle();
        host.send(Action::Open.at(layout.mines().last().expect("a mine")));
        self.stage.wait(Duration::from_millis(380));
        self.save("expert-explosion");
        self.stage.host.ui::<minesweeper_ui::Measures>().invoke_toggle_live();
        self.begin("300x200/6000".parse().expect("a level"), 300, 3.0);
        self.settle();
        self.save("huge");
        host.send(Command::SetNextMode(Mode::NoGuess));
        host.send(Command::SetLevel("30x30/700".parse().expect("a level")));
        host.send(Action::Open.at(Level::EXPERT.size().middle()));
        self.stage.wait_until("no board is found", |host| host.ui::<Dealing>().get_failed());
        self.settle();
        self.save("no-fair-board");
        host.send(Command::SetLevel(Level::BEGINNER));
        self.dialog("new-game", CommandName::NewGame);
        self.dialog("daily", CommandName::Daily);
        self.stage.press(Key::Return);
        self.settle();
        self.save("daily-today");
    }
}
