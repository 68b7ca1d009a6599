//! A player who brings their old games with them.

use crate::scripted::{FIRST, evf, evf_by, import, slow_at_the_one_one};
use crate::{BOARD, SAFE};
use minesweeper_core::{Layout, Level};
use minesweeper_replay::{Content, read_first};
use minesweeper_tests::{Desktop, Game, Mouse, Role, cells_to_open, wait_for};
use std::fs;

const BEGINNER: &str = "Beginner · Tournament";

/// A win that nobody beats with a mouse.
fn lightning(player: &str, seed: u64) -> Vec<u8> {
    let layout = Layout::deal(Level::TOURNAMENT_BEGINNER, FIRST, seed);
    let clicks = Vec::from_iter(cells_to_open(&layout, FIRST).into_iter().enumerate());
    let last = clicks.len() - 1;
    evf_by(player, layout, clicks.into_iter().map(|(click, cell)| (u32::from(click == last), cell)))
}

fn expect_listed(game: &Game, players: &[&str]) {
    game.until(&format!("games by {players:?}"), |page| {
        let mut listed =
            Vec::from_iter(page.all(Role::Row).into_iter().filter_map(|row| row.name.rsplit(", ").next()));
        listed.sort_unstable();
        listed == players
    });
}

#[test]
fn claimed_games_set_the_best_to_beat_and_never_enter_the_leaderboard() {
    let desktop = Desktop::start();
    desktop.home.write("archive/own.evf", lightning("Ada", 1));
    desktop.home.write("archive/other.evf", lightning("Lin", 2));
    let game = desktop.launch(&["--mode", "tournament"]);
    import(&game, &desktop.home.path("archive"));
    game.expect("Which of these players are you?");
    game.click_row("Ada: 1 game");
    game.click("Done");
    game.win();
    game.expect("Rank 1");
    assert!(!game.page().has("New personal best"));
    game.press("F2");
    game.expect("Best time: 0.001 s");
    assert_eq!(desktop.home.scores().len(), 1);

    game.press("F5");
    game.expect("Games: 2");
    game.click("Whose games…");
    game.click_row("Ada: 1 game");
    game.press("Escape");
    game.expect("Games: 1");
    game.press("Escape");
    game.expect_gone("Best time: 0.001 s");
}

#[test]
fn the_list_is_filtered_by_player_and_3bv_shows_any_measure_and_is_exported() {
    let desktop = Desktop::start();
    desktop.home.write("archive/1.evf", evf(1, true));
    desktop.home.write("archive/2.evf", evf(2, true));
    desktop.home.write("archive/3.evf", lightning("Lin", 3));
    let game = desktop.launch(&[]);
    import(&game, &desktop.home.path("archive"));
    game.choose(&["Show in Statistics", "List of games", "More choices"]);
    expect_listed(&game, &["Ada", "Ada", "Lin"]);
    game.choose(&["Last column: Efficiency", "Fewest clicks"]);
    game.until("the fewest clicks of each", |page| {
        let figure = |described: &str| {
            described
                .split_once("Fewest clicks: ")
                .is_some_and(|(_, rest)| rest.starts_with(char::is_numeric))
        };
        page.all(Role::Row).iter().filter(|row| figure(&row.description)).count() == 3
    });

    game.click_at(Mouse::Left, game.bounds("Player").centre());
    game.type_text("aD");
    expect_listed(&game, &["Ada", "Ada"]);
    game.click("Export these as evf…");
    game.give_path(&desktop.home.path("archive"));
    game.expect("Exported 2 games to archive.");
    game.choose(&["Done", "Export these as evf…"]);
    game.give_path(&desktop.home.path("archive"));
    game.expect("2 were there already.");
    game.click("Done");

    let bbbv = |seed| Layout::deal(Level::TOURNAMENT_BEGINNER, FIRST, seed).measures().bbbv;
    assert_ne!(bbbv(1), bbbv(2));
    game.click_at(Mouse::Left, game.bounds("3BV").centre());
    game.type_text(&bbbv(1).to_string());
    expect_listed(&game, &["Ada"]);
    game.expect(&format!("{BEGINNER} · Other players"));
}

#[test]
fn the_slowest_pattern_of_claimed_games_leads_to_its_drills_and_is_on_the_path() {
    let desktop = Desktop::start();
    for seed in 1..=8 {
        desktop.home.write(&format!("archive/{seed}.evf"), slow_at_the_one_one("Ada", seed));
    }
    let game = desktop.launch(&[]);
    import(&game, &desktop.home.path("archive"));
    game.click_row("Ada: 8 games");
    game.press("Escape F5");
    game.click("Patterns");
    game.expect("“1-1” slows you most. It takes you 1.5 s, and an easy move 0.20 s.");
    game.read("From 8 games");
    game.click("Practise it");
    game.expect("Drills: 1-1");
    game.press("alt+l y");
    game.expect("This slows you most in your games.");
}

#[test]
fn each_win_is_exported_while_that_is_switched_on() {
    let desktop = Desktop::start();
    let wins = desktop.home.path("wins");
    fs::create_dir(&wins).unwrap();
    let game = desktop.launch_on(BOARD);
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 760 700");
    game.choose(&["Game", "Settings…", "Export each win as an evf file"]);
    game.give_path(&wins);
    game.expect(&wins);
    game.expect(desktop.home.data().to_str().unwrap());
    game.click("Done");
    game.click_cells(Mouse::Left, &SAFE);
    let is_evf = |file: &std::path::PathBuf| file.extension().is_some_and(|ending| ending == "evf");
    let file = wait_for("the win's file", || {
        fs::read_dir(&wins).unwrap().map(|file| file.unwrap().path()).find(is_evf)
    });
    assert!(
        file.to_str().unwrap().contains(&format!("{}s ", game.final_time().trim_end_matches(" s"))),
        "{file:?}"
    );
    let (Content::Replay(replay), _) = read_first(&fs::read(file).unwrap()).unwrap() else {
        panic!("not a replay")
    };
    assert_eq!(replay.record.layout.mines().count(), 3);
}
