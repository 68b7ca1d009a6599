//! Renders every screen in each theme and language, at scales 1 and 1.5, into a folder.
//!
//! `screens FOLDER [PART]` renders only the sets whose name, such as `dark-zh-CN-1.5`, contains `PART`.

#[path = "../tests/headless/stage.rs"]
mod stage;

use minesweeper::PLUGINS;
use minesweeper_core::{Action, Cell, Command, GameId, Layout, Level, Mode, Record};
use minesweeper_ui::{
    Animations, Blame, Coach, Dealing, Leaderboard, Levels, Measures, MenuPage, Menus, Modal, NoGuess,
    Notices, PathPrompt, Preset, Replays, Shell, Statistics, Theme, Tip, Words,
};
use slint::{Model, platform::Key};
use stage::Stage;
use std::{cell::Cell as Counter, path::PathBuf, time::Duration};

const THEMES: [&str; 4] = ["light", "dark", "classic", "contrast"];
const NAMES: [&str; 4] = ["Lin", "李四", "A/B 2026/05/07", "A very long name of 32 letters.."];

struct Shoot<'a> {
    stage: &'a Stage,
    folder: PathBuf,
    count: Counter<u32>,
}

fn main() {
    let mut args = std::env::args().skip(1);
    let (root, part) =
        (PathBuf::from(args.next().expect("a folder to write to")), args.next().unwrap_or_default());
    for (place, theme) in THEMES.into_iter().enumerate() {
        for (language, scale) in
            ["en", "zh-CN", "zh-TW"].into_iter().flat_map(|language| [(language, 1.0), (language, 1.5)])
        {
            let name = format!("{theme}-{language}-{scale:.1}");
            if !name.contains(&part) {
                continue;
            }
            let folder = root.join(&name);
            std::fs::create_dir_all(&folder).expect("a folder that can be written");
            println!("{}", folder.display());
            stage::play(PLUGINS.to_vec(), &["--lang", language], move |stage| {
                assert_eq!(stage.host.ui::<Theme>().get_all().row_count(), THEMES.len());
                stage.host.ui::<Theme>().set_chosen(place as i32);
                stage.set_scale(scale);
                let shoot = Shoot { stage, folder, count: Counter::new(0) };
                shoot.menus_and_dialogs();
                shoot.a_loss();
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
        self.stage.wait(Duration::from_millis(400));
    }

    fn dialog(&self, name: &str, dialog: Modal) {
        self.stage.wait_until(name, |host| host.ui::<Shell>().get_dialog() == dialog);
        self.save(name);
    }

    fn menus_and_dialogs(&self) {
        use MenuPage::{Background, Coach, Files, Game, Help, Language, Music, Options, Theme, View};
        let (host, shell) = (&self.stage.host, self.stage.host.ui::<Shell>());
        self.settle();
        self.save("start");
        for pages in
            [&[Game, Coach, Files, Options][..], &[View, Theme, Background, Language], &[Music], &[Help]]
        {
            host.ui::<Menus>().invoke_open(pages[0], 1);
            for &page in pages {
                host.ui::<Menus>().invoke_turn_to(page, 1);
                self.save(&format!("menu-{page:?}").to_lowercase());
            }
        }
        host.ui::<PathPrompt>().set_title(host.ui::<minesweeper_ui::Music>().get_dialog_title());
        for dialog in [Modal::HowToPlay, Modal::About, Modal::Leaving, Modal::Path] {
            shell.invoke_show(dialog);
            self.save(&format!("{dialog:?}").to_lowercase());
        }
        host.ui::<Levels>().invoke_choose(Preset::Custom);
        host.ui::<Levels>().set_mines("80".into());
        self.dialog("custom", Modal::Custom);
        self.stage.press(Key::F4);
        self.dialog("leaderboard-empty", Modal::Leaderboard);
        self.stage.press(Key::F5);
        self.dialog("statistics-empty", Modal::Statistics);
        shell.invoke_clear();
        for dealing in [Dealing::Slow, Dealing::Failed] {
            host.ui::<NoGuess>().set_progress(0.4);
            host.ui::<NoGuess>().set_dealing(dealing);
            self.save(&format!("dealing-{dealing:?}").to_lowercase());
        }
        host.ui::<NoGuess>().set_dealing(Dealing::Unseen);
        let notice = host.ui::<Words>().invoke_set_aside("scores.toml".into(), "scores.toml.damaged".into());
        host.ui::<Notices>().set_texts([notice].into());
        self.save("notice");
        self.stage.press(Key::Escape);
    }

    /// Opens and flags what touches the open cells, `rounds` times over, in the top two thirds.
    fn play_on(&self, layout: &Layout, rounds: usize) {
        let (host, size) = (&self.stage.host, layout.size());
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
        let (host, size) = (&self.stage.host, level.size());
        let first = size.middle();
        let layout = Layout::deal(level, first, seed);
        let steps = vec![minesweeper_core::Step {
            time_ms: 0,
            input: minesweeper_core::Input::Play(Action::Open.at(first)),
        }];
        let (provenance, time) = (minesweeper_core::Provenance::Ranked, Duration::from_secs_f32(seconds));
        host.send(Command::Restore(Record {
            id: GameId(seed),
            mode: Mode::Classic,
            provenance,
            layout: layout.clone(),
            steps,
            time,
        }));
        host.send(Command::Resume);
        layout
    }

    fn hint(&self, name: &str) {
        self.stage.press(Key::F7);
        self.stage.wait_until("there is a hint", |host| host.ui::<Coach>().get_hint().tip != Tip::None);
        self.save(name);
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
        self.stage.wait_until("there are odds", |host| host.ui::<Coach>().get_odds().row_count() > 0);
        self.save("probabilities");
        self.stage.press(Key::F8);
        host.send(
            Action::Open.at(covered.into_iter().rfind(|&pos| layout.is_mine(pos)).expect("a covered mine")),
        );
        self.stage.wait_until("the explosion is over", |host| {
            host.ui::<Animations>().get_blasts().row_count() == 0
                && host.ui::<Coach>().get_verdict().blame != Blame::None
        });
        self.save("lost");
        self.stage.press(Key::Escape);
        self.save("studying");
        host.ui::<Replays>().invoke_watch_last();
        self.settle();
        self.save("replay");
        host.send(Command::StopWatching);
    }

    fn wins(&self) {
        let (host, leaderboard) = (&self.stage.host, self.stage.host.ui::<Leaderboard>());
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
                self.stage.press(Key::F5);
                self.dialog("statistics-one-win", Modal::Statistics);
                host.ui::<Shell>().invoke_clear();
            }
            if game < 13 {
                leaderboard.set_name(NAMES[usize::from(game) % NAMES.len()].into());
            }
        }
        host.ui::<Animations>().set_celebrating(false);
        self.save("won");
        leaderboard.invoke_name_accepted();
        self.dialog("leaderboard", Modal::Leaderboard);
        host.ui::<Shell>().invoke_show(Modal::ClearScores);
        self.save("clear-scores");
        self.stage.press(Key::F5);
        self.dialog("statistics", Modal::Statistics);
        host.ui::<Statistics>().set_lists_games(true);
        self.save("statistics-games");
        host.ui::<Shell>().invoke_clear();
    }

    fn larger_boards(&self) {
        let host = &self.stage.host;
        let layout = self.begin(Level::EXPERT, 203, 47.0);
        self.play_on(&layout, 4);
        self.settle();
        self.save("expert");
        self.hint("expert-hint");
        host.ui::<Measures>().invoke_toggle_panel();
        self.settle();
        host.send(Action::Open.at(layout.mines().last().expect("a mine")));
        self.stage.wait(Duration::from_millis(380));
        self.save("expert-explosion");
        host.ui::<Measures>().invoke_toggle_panel();
        self.begin("300x200/6000".parse().expect("a level"), 300, 3.0);
        self.settle();
        self.save("huge");
    }
}
