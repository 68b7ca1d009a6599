//! Random input, to find panics, stuck states and leaks.
//!
//! Bursts are blind, so they keep away from the menus, where the monkey looks before it chooses.

use crate::{BOARD, at, covered};
use minesweeper_core::Level;
use minesweeper_tests::{Desktop, Game, Mouse, Node, Page, Role, number_from_env};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const BURST: u64 = 15;
const CONTROLS_IN_A_ROW: usize = 4;
const HINT_PRESSES: usize = 30;
const MENU_BAR_HEIGHT: i32 = 32;

/// The game must be playable after each round, and its memory is measured then.
const FEWEST_ROUNDS: u64 = 3;
const LONGEST_ROUND: u64 = 10_000;

/// What caches and the allocator's spare pages may add after the first round, in kilobytes.
const MEMORY_SLACK: u64 = 12 * 1024;

/// With no slash, a path that the monkey types stays in the test's home.
const KEYS: &str = "Left Right Up Down Home End Page_Up Page_Down space space Return Tab shift+Tab f 5 \
                    Escape Escape Escape Escape F1 F2 F3 F4 F6 F7 F8 F9 ctrl+1 ctrl+1 ctrl+1 ctrl+2 ctrl+3 \
                    ctrl+4 ctrl+z ctrl+r ctrl+o ctrl+c ctrl+v ctrl+f ctrl+equal ctrl+minus ctrl+0 \
                    shift+F2 shift+F7 ctrl+e ctrl+e ctrl+p F5 n s 1 plus minus";

/// What exits, leads to another program, or changes the names and keys that the monkey knows.
const FORBIDDEN: [&str; 4] = ["Exit", "About", "Settings…", "Keyboard shortcuts…"];

/// The monkey stays out of Settings, so what is off at first is turned on here.
const SETTINGS: &str =
    "comforts = { flag-around = true, dim-finished = true, count-down = true, mark-too-many = true }
                        measures = { show-panel = true, show-figures = true }
                        export.wins-to = 'wins'";

/// A board, a position, a list of rows and a link.
const PASTED: [&str; 4] = [BOARD, "5x3/3\n001..\n012F.\n01...", "[[1,10,10],[10,10,10]]", "?b=52&m=8h"];

struct Monkey {
    game: Game,
    random: Xoshiro256PlusPlus,
    events: u64,
}

#[test]
fn random_input_causes_no_panic_no_stuck_state_and_no_growth() {
    let wanted = number_from_env("MINESWEEPER_MONKEY_EVENTS", 300);
    let random = Xoshiro256PlusPlus::seed_from_u64(number_from_env("MINESWEEPER_MONKEY_SEED", 1));
    let desktop = Desktop::start();
    desktop.home.write("data/settings.toml", SETTINGS);
    let mut monkey = Monkey { game: desktop.launch(&[]), random, events: 0 };
    let mut memory = Vec::new();
    let rounds = wanted.div_ceil(LONGEST_ROUND).max(FEWEST_ROUNDS);
    for round in 1..=rounds {
        while monkey.events < wanted * round / rounds {
            monkey.act();
        }
        expect_playable(&monkey.game);
        memory.push(monkey.game.process().private_memory());
    }
    println!("{} events; private memory after each round, in kB: {memory:?}", monkey.events);
    assert!(memory.iter().all(|&used| used < memory[0] + MEMORY_SLACK));
    monkey.game.quit();
}

impl Monkey {
    fn act(&mut self) {
        match self.random.random_range(0..16) {
            0 => self.resize(),
            1..=3 => self.use_menus(),
            4..=6 => self.use_controls(),
            7 => self.follow_hints(),
            8 => self.paste(),
            _ => self.burst(),
        }
    }

    fn burst(&mut self) {
        let window = self.game.window();
        let keys = KEYS.split_whitespace().collect::<Vec<_>>();
        let event = |_| {
            let x = self.random.random_range(0..window.width);
            let y = self.random.random_range(MENU_BAR_HEIGHT..window.height);
            let (point, button) =
                (format!("mousemove --window WINDOW {x} {y}"), self.random.random_range(1..=3));
            match self.random.random_range(0..10) {
                0..3 => format!("key --delay 0 {} ", keys.choose(&mut self.random).unwrap()),
                3..7 => format!("{point} mousedown 1 mouseup 1 "),
                7 => format!("{point} mousedown {button} "),
                8 => format!("{point} mouseup {button} "),
                _ => format!("{point} click --delay 0 {} ", self.random.random_range(2..=5)),
            }
        };
        let script: String = (0..BURST).map(event).collect();
        self.game.xdotool(&(script + "mouseup 1 mouseup 2 mouseup 3"));
        self.events += BURST;
    }

    fn resize(&mut self) {
        let (width, height) = (self.random.random_range(100..1300), self.random.random_range(100..700));
        self.game.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {width} {height}"));
        self.events += 1;
    }

    fn use_menus(&mut self) {
        self.game.press(["F10", "alt+v", "alt+l", "alt+m", "alt+h"].choose(&mut self.random).unwrap());
        self.events += 1;
        self.finish_menu();
    }

    fn finish_menu(&mut self) {
        while self.click_one_of(|page| page.menu().collect()) {}
    }

    /// Blind clicks seldom get far into a dialog or a page of the panel.
    fn use_controls(&mut self) {
        for _ in 0..CONTROLS_IN_A_ROW {
            self.click_one_of(|page| page.controls().filter(|node| node.role != Role::Other).collect());
            self.finish_menu();
        }
    }

    fn click_one_of(&mut self, choices: fn(&Page) -> Vec<&Node>) -> bool {
        let page = self.game.page();
        let mut choices = choices(&page);
        choices.retain(|node| !FORBIDDEN.contains(&node.name.as_str()));
        let Some(chosen) = choices.choose(&mut self.random) else { return false };
        if let Some(bounds) = self.game.bounds_of(chosen) {
            self.game.click_at(Mouse::Left, bounds.centre());
        }
        self.events += 1;
        true
    }

    /// Blind clicks never win.
    fn follow_hints(&mut self) {
        self.game.xdotool(&format!("key --delay 5 {}", "F7 ".repeat(HINT_PRESSES)));
        self.events += HINT_PRESSES as u64;
    }

    fn paste(&mut self) {
        self.game.paste(PASTED.choose(&mut self.random).unwrap());
        self.events += 1;
    }
}

fn expect_playable(game: &Game) {
    let fresh = covered(Level::BEGINNER);
    game.until("a new game", |page| {
        let has_cursor = page.focus().is_some_and(|node| node.cell().is_some());
        if page.has("Leave your game?") {
            game.click("Leave");
        } else if page.button("Flag mode switch").is_some_and(|switch| switch.checked) {
            game.press("Escape ctrl+f");
        } else if page.has("Beginner · Tournament") && has_cursor {
            // Its Beginner is smaller, and its first click may open a single cell.
            game.choose(&["Game", "Mode: Tournament", "No-guess"]);
        } else if !has_cursor || page.board() != fresh.trim_end() {
            // Large cells in a small window would leave some out of view.
            game.press("ctrl+1 ctrl+0");
        } else {
            return true;
        }
        false
    });
    game.press("ctrl+0");
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 800 600");
    game.mark(at(0, 0));
    game.expect_cell(at(0, 0), 'F');
    game.open(at(8, 0));
    game.expect_cell(at(8, 0), '0');
}
