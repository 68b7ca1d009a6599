//! With any one plugin left out, its feature is gone and every other still works, through the window's inputs.

use crate::stage::{Stage, play};
use minesweeper::curriculum::{PathStep, Subject};
use minesweeper::{Host, PLUGINS, Plugin};
use minesweeper_core::{Action, Cell, Command, Document, Level, Mode, Pos, Status as GameStatus};
use minesweeper_persistence::Store;
use minesweeper_ui::*;
use slint::{ComponentHandle, Model, platform::Key};
use std::{cell::RefCell, collections::BTreeSet, time::Duration};

struct Tour<'a> {
    stage: &'a Stage,
    left_out: &'a str,
    checked: RefCell<BTreeSet<&'static str>>,
}

#[test]
fn every_other_feature_works_with_any_one_plugin_left_out() {
    for (place, left_out) in plugin_names().into_iter().enumerate() {
        let mut plugins = PLUGINS.to_vec();
        plugins.remove(place);
        take_tour(plugins, left_out);
    }
}

#[test]
fn every_feature_works_with_the_plugins_in_reverse_order() {
    take_tour(PLUGINS.iter().rev().copied().collect(), "nothing");
}

fn plugin_names() -> Vec<&'static str> {
    let list = include_str!("../../src/plugins/mod.rs").lines();
    let names = Vec::from_iter(list.filter_map(|line| line.trim().strip_suffix("::install,")));
    assert_eq!(names.len(), PLUGINS.len());
    names
}

fn take_tour(plugins: Vec<Plugin>, left_out: &'static str) {
    play(plugins, &[], move |stage| {
        let tour = Tour { stage, left_out, checked: RefCell::default() };
        tour.preferences();
        tour.help_with_a_game();
        tour.a_win();
        let all = BTreeSet::from_iter(plugin_names());
        assert_eq!(tour.checked.into_inner(), all, "each plugin needs a check here");
    });
}

impl Tour<'_> {
    #[track_caller]
    fn check(&self, plugin: &'static str, works: impl Fn(&Host) -> bool) {
        self.checked.borrow_mut().insert(plugin);
        if plugin == self.left_out {
            self.stage.frame();
            assert!(!works(&self.stage.host), "the check of {plugin} passes without it");
        } else {
            self.stage.wait_until(&format!("{plugin} works without {}", self.left_out), works);
        }
    }

    fn check_dialog(&self, plugin: &'static str, dialog: LayerName) {
        self.check(plugin, |host| host.ui::<Layers>().get_dialog() == dialog);
        if plugin != self.left_out {
            self.stage.press(Key::Escape);
        }
    }

    fn open(&self, cell: Pos) {
        if self.left_out == "board" {
            self.stage.host.send(Action::Open.at(cell))
        } else {
            self.stage.click(cell)
        }
    }

    fn preferences(&self) {
        let stage = self.stage;
        let host = &self.stage.host;
        host.ui::<Language>().invoke_choose(2);
        self.check("language", |host| host.ui::<Leaderboard>().get_default_name() != "Anonymous");
        host.ui::<Language>().invoke_choose(1);
        host.ui::<Appearance>().invoke_choose(1);
        self.check("appearance", |host| host.ui::<Theme>().get_id() == "dark");
        self.check("background", |host| host.ui::<Background>().get_pictures().row_count() > 0);
        // Switching these on would reach the speakers.
        for (plugin, command) in [("music", CommandName::MusicOff), ("sounds", CommandName::Sounds)] {
            self.check(plugin, |host| host.ui::<Commands>().invoke_find(command).enabled);
        }

        stage.press_with(Key::Control, "f");
        self.check("controls", |host| host.read(Document::options).flag_mode);
        stage.press_with(Key::Control, "f");
        stage.press_with(Key::Control, "-");
        self.check("cell_size", |host| host.ui::<Viewport>().get_chosen_cell() > 0.0);
        stage.press_with(Key::Control, "0");
        stage.press(Key::F9);
        self.check("side_panel", |host| !host.ui::<Layers>().get_shows_panel());
        stage.press(Key::F9);
        stage.press_with(Key::Alt, "g");
        stage.press("m");
        stage.press("n");
        if host.ui::<Menus>().get_open() >= 0 {
            stage.press(Key::F10);
        }
        self.check("new_game", |host| host.read(Document::mode) == Mode::NoGuess);
        host.send(Command::SetNextMode(Mode::NoGuess));
        host.send(Command::Restart);
        host.send(Action::Open.at(Pos::new(4, 4)));
        self.check("dealing", |host| host.read(|document| document.game().has_mines()));
        host.send(Command::SetNextMode(Mode::Classic));
        host.send(Command::Restart);
        stage.run(CommandName::Daily);
        self.check_dialog("daily", LayerName::Daily);
        stage.take(PathStep::Round(Subject::FewestClicks));
        self.check("drills", |host| host.ui::<Layers>().get_page() == LayerName::Drill);
        stage.take(PathStep::Lesson(LessonName::OneOne));
        self.check("lessons", |host| host.ui::<Layers>().get_page() == LayerName::Lesson);
        stage.host.send(Command::StopExercise);
        self.check("import", |host| host.ui::<Commands>().invoke_find(CommandName::Import).enabled);
        self.check("exporting", |host| !host.ui::<Exporting>().get_wins_folder().is_empty());
        self.check("data_folder", |host| !host.ui::<DataFolder>().get_path().is_empty());
        stage.press(Key::F1);
        self.check_dialog("help", LayerName::HowToPlay);
        stage.run(CommandName::YourPath);
        self.check_dialog("path", LayerName::YourPath);
        stage.press_with(Key::Control, ",");
        self.check_dialog("settings", LayerName::Settings);
        stage.run(CommandName::ListKeys);
        self.check_dialog("shortcuts", LayerName::Keys);
        let aids = NumberAids { dims: true, ..NumberAids::default() };
        host.ui::<Comforts>().set_choices(ComfortChoices { flags_around: false, aids });
        host.ui::<Comforts>().invoke_edited();
        self.check("comforts", |host| host.ui::<Viewport>().get_aids().dims);
        host.ui::<Measures>().invoke_toggle_figures();

        stage.press_with(Key::Control, "3");
        self.check("new_game", |host| host.read(Document::next_level) == Some(Level::EXPERT));
        host.send(Command::SetLevel(Level::EXPERT));
        self.check("window", |host| host.window().window().size().width > 30 * 32);
        self.check("status", |host| host.ui::<Status>().get_mines_left() == 99);
        self.check("standing", |host| host.ui::<Standing>().get_kind().mines == 99);
        host.send(Command::SetLevel(Level::BEGINNER));
        stage.resize(700.0, 480.0);
        stage.frame();
    }

    fn help_with_a_game(&self) {
        let stage = self.stage;
        let host = &self.stage.host;
        host.send(Command::OpenOnce("S..*.\n.....\n*...*".parse().unwrap()));
        stage.press(Key::End);
        stage.press("f");
        self.check("board", |host| host.read(|document| document.game().flags()) == 1);
        host.send(Action::Flag.at(Pos::new(0, 2)));
        let flags = host.read(|document| document.game().flags());
        stage.press_with(Key::Control, "z");
        self.check("practice", |host| host.read(|document| document.game().flags()) < flags);
        self.check("overview", |host| host.ui::<Overview>().get_revision() > 0);
        self.check("sharing", |host| host.ui::<Commands>().invoke_find(CommandName::CopyBoard).enabled);
        stage.press(Key::F7);
        self.check("coach", |host| host.ui::<Layers>().get_page() == LayerName::Hint);
        stage.press(Key::F8);
        self.check("odds", |host| host.ui::<Viewport>().get_notes() > 0);
        self.check("resume", |_| {
            stage.folder.path().join("saved").read_dir().is_ok_and(|mut files| files.next().is_some())
        });
        stage.run(CommandName::EditPosition);
        self.check("positions", |host| host.ui::<Positions>().get_points_at_move());
        host.send(Command::StopExercise);
        host.send(Command::Resume);
        stage.press(Key::F3);
        self.check("pause", |host| host.read(Document::is_paused));

        host.send(Command::Restart);
        stage.begin_aged(Duration::from_secs(301));
        host.send(Command::Restart);
        self.check("leaving", |host| host.ui::<Layers>().get_dialog() == LayerName::Question);
        host.ui::<Questions>().invoke_confirm();
        stage.wait_until("there is a new game", |host| !host.read(|document| document.game().has_mines()));
    }

    fn a_win(&self) {
        let stage = self.stage;
        let host = &self.stage.host;
        self.open(Pos::new(4, 4));
        let record = host.read(|document| document.record(host.now())).unwrap();
        for cell in record.layout.size().positions().filter(|&cell| !record.layout.is_mine(cell)) {
            if host.read(|document| document.game().cell(cell)) == Cell::Covered {
                self.open(cell);
            }
        }
        assert_eq!(host.read(|document| document.game().status()), GameStatus::Won);
        self.check("animations", |host| host.ui::<Animations>().get_celebrating());
        self.check("result", |host| host.ui::<Layers>().get_page() == LayerName::Result);
        self.check("measures", |host| host.ui::<Measures>().get_shown().row_count() > 0);
        self.check("leaderboard", |host| host.ui::<Leaderboard>().get_rank() == 1);
        self.check("history", |_| stage.folder.path().join(format!("replays/{}.game", record.id)).exists());
        self.check("studies", |_| {
            Store::open(Some(stage.folder.path().into()), |_| {}).studies().contains_key(&record.id)
        });
        stage.press(Key::F5);
        self.check_dialog("statistics", LayerName::Statistics);
        stage.run(CommandName::Watch);
        self.check("replays", |host| host.read(|document| document.watched().is_some()));
        if self.left_out == "replays" {
            stage.run(CommandName::Review);
        }
        self.check("comparing", |host| host.ui::<Commands>().invoke_find(CommandName::Compare).enabled);
        stage.press(Key::F2);
        self.check("session", |host| !host.read(|document| document.game().has_mines()));
    }
}
