use crate::{RANKED, at};
use minesweeper_core::{Layout, Mode, Outcome, Pos};
use minesweeper_tests::{Desktop, Game, Mouse, cells_to_open, wait_for};

const START: Pos = at(8, 8);
const INVITATION: &str = "Start on the green cell (Row 9, column 9). You will never need to guess.";

fn begin(game: &Game) -> Layout {
    game.expect(INVITATION);
    game.begin(START)
}

#[test]
fn a_win_starts_a_streak_and_can_be_copied() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.choose(&["Game", "Daily board…"]);
    game.expect("Streak: 0 days");
    game.press("Return");
    game.expect("Intermediate · Daily");
    game.expect(RANKED);
    game.open(at(0, 0));
    let layout = begin(&game);
    assert_eq!(layout.start(), Some(START));
    game.click_cells(Mouse::Left, &cells_to_open(&layout, START));
    game.expect("Streak: 1 day");

    game.click("Copy result");
    let line = wait_for("the result", || Some(desktop.screen.clipboard()).filter(|text| !text.is_empty()));
    let (date, attempt) = desktop.home.store().daily_results().days.pop_first().unwrap();
    assert!(line.starts_with(&format!("Minesweeper daily {date} · ")), "{line}");
    assert!(line.ends_with(&format!(" · Won in {:.3} s", attempt.time.as_secs_f64())), "{line}");
}

#[test]
fn the_first_attempt_survives_a_restart_and_is_the_only_one_that_counts() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--daily"]);
    let layout = begin(&game);
    game.quit();

    let game = desktop.launch(&["--daily"]);
    game.expect("Only your first try counts.");
    game.press("F3");
    game.expect_cell(START, '0');
    game.press("F2");
    game.expect("This is the only try at this daily board that counts. It will be marked as given up.");
    game.press("Escape");
    game.expect_cell(START, '0');
    game.expect(RANKED);
    game.open(layout.mines().next().unwrap());
    game.read("First try: Lost after ");
    game.expect("Ranked game");

    game.click("Calendar");
    game.click("Practise it");
    game.expect("Unranked: you have seen this board");
    assert_eq!(begin(&game), layout);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, START));
    game.expect("You win!");
    game.press("F2");
    game.expect("Beginner");
    game.quit();
    let store = desktop.home.store();
    let attempts = Vec::from_iter(store.daily_results().days.into_values());
    assert_eq!(Vec::from_iter(attempts.iter().map(|attempt| attempt.outcome)), [Some(Outcome::Lost)]);
    assert_eq!(store.replay(attempts[0].id).unwrap().record.mode, Mode::Daily);
}

#[test]
fn a_past_day_can_be_played_by_keyboard_and_a_future_one_cannot() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.choose(&["Game", "Daily board…"]);
    game.expect("Calendar");
    game.press("Right Down Left Return");
    game.expect(INVITATION);
    game.press("space");
    game.expect_cell(START, '0');
    let attempt = wait_for("the attempt", || desktop.home.store().daily_results().days.pop_first());
    assert!(attempt.1.is_late);
}

#[test]
fn a_kill_never_uses_up_the_try_without_a_game_to_resume() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--daily"]);
    game.expect(INVITATION);
    game.open(START);
    let attempts = || desktop.home.store().daily_results().days;
    let (date, attempt) = wait_for("the attempt", || attempts().pop_first());
    game.kill();
    desktop.home.saved_game(|saved| saved.id == attempt.id);

    // This is what a kill between the two writes leaves.
    std::fs::remove_file(desktop.home.data().join("daily.toml")).unwrap();
    let game = desktop.launch(&[]);
    game.expect("Only your first try counts.");
    game.expect(RANKED);
    assert_eq!(attempts()[&date], attempt);
}
