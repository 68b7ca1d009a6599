//! The path, as a learner meets it: its rounds and trials, and the way from a loss to its practice.

use crate::{BOARD, MINE, OPENING, RANKED, at};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Analysis, Pattern, analyze, hint};
use minesweeper_tests::{Desktop, Game, Mouse};
use std::{fs, ops::ControlFlow};

const FIND_SAFE: &str = "Open a cell that is certainly safe.";
const FIND_MINE: &str = "Flag a cell that is certainly a mine.";

/// The board, read as a screen reader would.
fn position(game: &Game) -> Position {
    game.look("a position", |page| {
        let rows = page.board();
        let (width, height) = (rows.lines().next()?.len(), rows.lines().count());
        let mines = page.after("Mines left: ")?.parse::<usize>().ok()? + rows.matches('F').count();
        format!("{width}x{height}/{mines}\n{rows}").parse().ok().filter(|position| analyze(position).is_ok())
    })
}

fn analysis(game: &Game) -> Analysis {
    analyze(&position(game)).unwrap()
}

fn bare_mine(game: &Game) -> Pos {
    let position = position(game);
    *analyze(&position).unwrap().mines().iter().find(|&&mine| position.cell(mine) == Seen::Covered).unwrap()
}

fn open_the_hinted_cell(game: &Game) {
    let position = position(game);
    let cell =
        hint(&position, &analyze(&position).unwrap(), |_| ControlFlow::Continue(())).unwrap().unwrap().cell;
    game.click_cells(Mouse::Left, &[cell]);
    game.until("it is open", |page| page.symbol(cell) != Some('.'));
}

fn solve(game: &Game) {
    if game.look("a task", |page| [FIND_MINE, FIND_SAFE].into_iter().find(|task| page.has(task))) == FIND_MINE
    {
        game.click_cells(Mouse::Right, &[bare_mine(game)]);
    } else {
        open_the_hinted_cell(game);
    }
    game.expect("Right!");
}

fn solve_a_round(game: &Game) {
    for number in 1..=10 {
        game.expect(&format!("Drill: {number} / 10"));
        solve(game);
        game.click("Next");
    }
    game.expect("10 of 10 right");
}

fn practise(game: &Game, stage: &str, round: &str) {
    game.choose(&["Learn", "Your path…", stage]);
    game.click_row(&format!("Drills: {round}"));
    game.click("Start");
    game.expect(FIND_SAFE);
}

#[test]
fn a_newcomer_goes_through_a_stage_and_a_lost_game_to_its_practice_by_taking_what_is_offered() {
    let game = Desktop::start().launch(&[]);
    game.take_first_lesson();
    game.click("Next step");
    for (words, is_task) in [
        ("touches just two covered cells", false),
        ("So A is safe", true),
        ("You needed no flag", false),
        ("Find a number with no cell to spare", true),
        ("Look first where", false),
        ("Here is one more", true),
    ] {
        game.expect_words(words);
        match is_task {
            true if words.contains("So A") => game.open(at(5, 2)),
            true => open_the_hinted_cell(&game),
            false => game.click("Next"),
        }
    }
    for round in ["All mines found", "No cell to spare"] {
        game.expect(&format!("Up next · Drills: {round}"));
        game.click("Next step");
        solve_a_round(&game);
        game.expect(&format!("Mastered: {round}"));
    }
    game.expect("Up next · Trial: One number");
    game.click("Next step");
    game.expect("Clear the whole board. It never needs a guess.");
    while game.page().board().contains('.') {
        open_the_hinted_cell(&game);
    }
    game.expect("Trial passed!");
    game.expect("Up next · Lesson: The 1-1");

    game.click("Play a game");
    assert_eq!(game.expect("Next on your path").description, "Lesson: The 1-1");
    let blunder = loop {
        game.begin(at(4, 4));
        let analysis = analysis(&game);
        match analysis.mines().first() {
            Some(&mine) if !analysis.safe().is_empty() => break mine,
            _ => game.press("F2"),
        }
        game.expect_cell(at(4, 4), '.');
    };
    let before = game.page().board();
    game.open(blunder);
    game.click("Practise this");
    game.read("This is the game that you lost on ");
    game.expect_board(&before);
    solve_a_round(&game);
}

#[test]
fn a_round_needs_its_pattern_and_leaves_its_record_on_the_path() {
    let game = Desktop::start().launch_on(BOARD);
    practise(&game, "Rows and disguises", "1-2-1");
    for solved in 1..=3 {
        game.expect(&format!("Drill: {solved} / 10"));
        let position = position(&game);
        let hint = hint(&position, &analyze(&position).unwrap(), |_| ControlFlow::Continue(()));
        let steps = hint.unwrap().unwrap().explanation().unwrap().steps.clone();
        assert_eq!(steps[0].pattern, Some(Pattern::OneTwoOne));
        solve(&game);
        game.expect(&format!("Solved: {solved}"));
        game.press("n");
    }
    game.choose(&["Learn", "Your path…"]);
    game.click_row("Drills: 1-2-1");
    let record = game.read("Drills: 1-2-1 · 3 of the last 3 right. Usually ");
    assert!(record.ends_with("Best streak 3."), "{record}");
}

#[test]
fn a_wrong_answer_is_explained_and_taken_back_and_help_does_not_count() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    practise(&game, "Two numbers", "1-2");
    let mine = bare_mine(&game);
    let safe = analysis(&game).safe()[0];
    game.click_cells(Mouse::Left, &[mine]);
    game.read("Taken back. ");
    game.expect_cell(mine, '.');
    game.press_until("F7", "the reason", |page| {
        page.controls().any(|node| node.name.contains("Pattern: 1-2"))
    });
    game.press("Escape");
    game.expect("It no longer counts as solved, but do try again.");
    game.click_cells(Mouse::Left, &[safe]);
    game.choose(&["Next", "Hint"]);
    game.read("Where to look. ");
    game.click("Why?");
    game.expect("Go on");
    game.click_cells(Mouse::Left, &analysis(&game).safe()[..1]);
    game.expect("That is the one.");

    game.click("Next");
    game.expect("Drill: 3 / 10");
    solve(&game);
    game.click("Next");
    game.expect("Drill: 4 / 10");
    game.press("F8");
    game.expect("With help, it does not count as solved.");
    game.expect("Solved: 1");
    game.quit();
    let record = &desktop.home.store().drills().book().topics["1-2"];
    assert_eq!((record.solved(), record.recent.len()), (1, 4));
}

#[test]
fn the_live_game_comes_back_as_it_was_and_nothing_is_counted() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let layout = game.begin(at(4, 4));
    game.mark(layout.mines().next().unwrap());
    let before = game.page().board();
    practise(&game, "Speed", "Any easy step");
    solve(&game);
    game.press("F8");
    game.click("Leave");
    game.expect(RANKED);
    game.click("Resume");
    game.expect_board(&before);
    game.quit();
    assert!(desktop.home.store().history().is_empty());
}

fn lose_and_exit(desktop: &Desktop) {
    let game = desktop.launch_on(BOARD);
    game.expect_board(OPENING);
    game.open(MINE);
    game.expect("Practise this");
    game.quit();
}

fn take_the_drill_from_the_loss(desktop: &Desktop) -> Game {
    let game = desktop.launch(&[]);
    desktop.home.drills(|book| book.own.len() == 1);
    game.choose(&["Learn", "Your path…"]);
    game.expect("Up next · Your own mistakes");
    game.expect("Your own mistakes · 1 to solve now.");
    game.press("Return");
    game.expect_board(OPENING);
    game
}

#[test]
fn a_loss_that_was_never_examined_still_becomes_a_drill_and_comes_back_when_solved() {
    let desktop = Desktop::start();
    lose_and_exit(&desktop);
    // This is what a kill leaves, if it comes before the solver has answered.
    let store = desktop.home.store();
    fs::remove_file(desktop.home.data().join("drills.toml")).unwrap();
    store.drills().note_loss(store.replay_ids().into_iter().next().unwrap());

    let game = take_the_drill_from_the_loss(&desktop);
    solve(&game);
    game.click("Next");
    game.expect("1 of 1 right");
    game.choose(&["Learn", "Your path…", "Your own mistakes"]);
    game.expect("Your own mistakes · The next comes in 18 hours.");
}

#[test]
fn skipping_the_last_drill_closes_its_hint_and_shows_the_result() {
    let desktop = Desktop::start();
    lose_and_exit(&desktop);
    let game = take_the_drill_from_the_loss(&desktop);
    game.press("F7");
    game.read("Where to look.");
    game.press("n");
    game.expect("0 of 1 right");
}

#[test]
fn probabilities_left_on_from_a_game_do_not_spoil_a_drill() {
    let game = Desktop::start().launch_on(BOARD);
    game.press("F8");
    practise(&game, "Two numbers", "1-2");
    solve(&game);
    game.expect("Solved: 1");
}

#[test]
fn what_version_1_2_stored_counts_on_the_path() {
    let desktop = Desktop::start();
    let answers = Vec::from_iter((0..10).map(|at| format!("{{ at = {at}, ms = 900 }}"))).join(", ");
    let data = desktop.home.data();
    fs::create_dir_all(&data).unwrap();
    fs::write(data.join("settings.toml"), "version = 1\n[lessons.done]\nfirst = true\none-number = true\n")
        .unwrap();
    fs::write(
        data.join("drills.toml"),
        format!("version = 1\n[topics]\nsatisfied = {{ recent = [{answers}] }}\n"),
    )
    .unwrap();
    let game = desktop.launch(&[]);
    assert_eq!(game.expect("Next on your path").description, "Drills: No cell to spare");
}

#[test]
fn only_the_first_loss_to_a_forced_guess_offers_boards_that_need_none() {
    const OFFER: &str = "Try boards that need no guess";
    let desktop = Desktop::start();
    // So dense a board often needs a guess at once.
    let game = desktop.launch(&["--level", "5x5/15"]);
    let lose_to_luck = || {
        loop {
            game.press("F2");
            game.expect_cell(at(2, 2), '.');
            let layout = game.begin(at(0, 0));
            let position = position(&game);
            let analysis = analysis(&game);
            let best = minesweeper_solver::best_move(&position, &analysis).unwrap();
            if analysis.safe().is_empty() && layout.is_mine(best) {
                game.open(best);
                return game.expect("Game over");
            }
        }
    };
    lose_to_luck();
    game.expect(OFFER);
    assert!(!game.page().has("Practise this"));
    lose_to_luck();
    game.expect_words("guess");
    assert!(!game.page().has(OFFER));
}
