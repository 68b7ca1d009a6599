use crate::{BOARD, MINE, OPENING, RANKED, at};
use minesweeper_core::{Action, Outcome, Pos, Position, Seen};
use minesweeper_solver::{Analysis, Pattern, analyze, drill_from_loss, hint, review_loss};
use minesweeper_tests::{Desktop, Game, Mouse};
use std::ops::ControlFlow;

const TASK: &str = "Open a cell that is certainly safe.";

/// The drill on the board, read as a screen reader would.
fn position(game: &Game) -> Position {
    game.expect(TASK);
    game.look("a drill", |page| {
        let rows = page.board();
        let (width, height) = (rows.lines().next()?.len(), rows.lines().count());
        let mines = page.after("Mines left: ")?.parse::<usize>().ok()? + rows.matches('F').count();
        let position = format!("{width}x{height}/{mines}\n{rows}").parse().ok()?;
        analyze(&position).is_ok_and(|analysis| !analysis.safe().is_empty()).then_some(position)
    })
}

fn analysis(game: &Game) -> Analysis {
    analyze(&position(game)).unwrap()
}

fn solve(game: &Game) {
    game.click_cells(Mouse::Left, &analysis(game).safe()[..1]);
}

fn practise(game: &Game, topic: &str) {
    game.choose(&["Learn", "Drills…"]);
    let name = format!("{topic}: {}", game.read(&format!("{topic}: ")));
    let tile = game.look(topic, |page| game.bounds_of(page.controls().find(|node| node.name == name)?));
    game.click_at(Mouse::Left, tile.centre());
    game.click("Practise");
    game.expect(&format!("Drill: {topic}"));
}

fn unflagged_mine(game: &Game) -> Pos {
    let position = position(game);
    let mines = analyze(&position).unwrap().mines().to_vec();
    mines.into_iter().find(|&mine| position.cell(mine) == Seen::Covered).unwrap()
}

#[test]
fn drills_of_a_pattern_follow_one_another_and_build_a_streak() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    practise(&game, "1-2-1");
    for streak in 1..=3 {
        let position = position(&game);
        let hint = hint(&position, &analyze(&position).unwrap(), |_| ControlFlow::Continue(()));
        let steps = hint.unwrap().unwrap().explanation().unwrap().steps.clone();
        assert_eq!(steps[0].pattern, Some(Pattern::OneTwoOne));
        solve(&game);
        game.expect(&format!("Streak: {streak}"));
    }
    game.choose(&["Learn", "Drills…"]);
    let record = game.read("1-2-1: 3 of the last 3 right. Usually ");
    assert!(record.ends_with("Best streak 3."), "{record}");
}

#[test]
fn a_wrong_answer_is_explained_and_taken_back_and_help_does_not_count() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    practise(&game, "1-2");
    solve(&game);
    game.expect("Streak: 1");

    let mine = unflagged_mine(&game);
    let safe = analysis(&game).safe()[0];
    game.click_cells(Mouse::Left, &[mine]);
    game.expect("Streak: 0");
    game.expect_cell(mine, '.');
    game.press_until("F7", "the reason", |page| {
        page.controls().any(|node| node.name.contains("Pattern: 1-2"))
    });
    game.click_cells(Mouse::Left, &[safe]);

    let safe = analysis(&game).safe()[0];
    game.press("F7");
    game.read("Where to look. ");
    game.click("Why?");
    game.expect("Go on");
    game.click_cells(Mouse::Left, &[safe]);
    game.expect(TASK);
    game.expect("Solved: 1 / 3");

    game.press("F8");
    game.expect("With help, it does not count as solved.");
    game.expect("Solved: 1 / 4");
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
    practise(&game, "Any easy step");
    solve(&game);
    game.expect("Streak: 1");
    game.press("F8");
    game.click("Back to my game");
    game.expect(RANKED);
    game.click("Resume");
    game.expect_board(&before);
    game.quit();
    assert!(desktop.home.store().history().is_empty());
}

/// Solves the one drill that a loss has left, after the program has been started again.
fn solve_the_drill_from_the_loss(desktop: &Desktop) {
    let game = desktop.launch(&[]);
    game.choose(&["Learn", "Drills…"]);
    game.expect("Practise next: Your own mistakes");
    game.expect("Your own mistakes: 1 to solve now");
    game.press("Return");
    let store = desktop.home.store();
    let lost = store.history().into_iter().find(|game| game.outcome == Outcome::Lost).unwrap();
    let lost = store.replay(lost.id).unwrap().record;
    let go_on = |_| ControlFlow::Continue(());
    let losing_move = review_loss(&lost, go_on).unwrap().unwrap();
    let mistake = drill_from_loss(&lost, &losing_move, go_on).unwrap().unwrap();
    assert_eq!(&position(&game), mistake.drill.turned(0).position());
    solve(&game);
    game.expect("Solved: 1 / 1");
    game.click("More drills");
    game.expect("Your own mistakes: Next in 18 hours");
}

#[test]
fn a_newcomer_takes_the_first_lesson_loses_a_game_and_solves_its_drill_after_a_restart() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.take_first_lesson();
    game.click("Play a game");
    game.expect(RANKED);
    let blunder = loop {
        let mut played = minesweeper_core::Game::new(game.begin(at(4, 4)));
        played.play(Action::Open.at(at(4, 4)));
        match analyze(&played.position()).unwrap().mines().first() {
            Some(&mine) => break mine,
            None => game.press("F2"),
        }
        game.expect_cell(at(4, 4), '.');
    };
    game.open(blunder);
    game.expect("Game over");
    game.quit();
    solve_the_drill_from_the_loss(&desktop);
}

#[test]
fn skipping_the_last_drill_closes_its_hint_and_shows_the_summary() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.open(MINE);
    game.expect("Game over");
    game.quit();

    let game = desktop.launch(&[]);
    game.choose(&["Learn", "Drills…"]);
    game.expect("Practise next: Your own mistakes");
    game.press("Return");
    game.expect(TASK);
    game.press("F7");
    game.read("Where to look.");
    game.press("n");
    game.expect("More drills");
}

#[test]
fn probabilities_left_on_from_a_game_do_not_spoil_a_drill() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.press("F8");
    practise(&game, "1-2");
    solve(&game);
    game.expect("Streak: 1");
}

#[test]
fn a_pattern_leads_to_its_lesson() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    for (keys, lesson) in [("Right Right", "The 1-1"), ("End Up", "Counting the mines")] {
        game.choose(&["Learn", "Drills…"]);
        game.expect("Practise next: All mines found");
        game.press(keys);
        game.click("Take the lesson");
        game.expect(lesson);
    }
}

#[test]
fn a_loss_that_was_never_examined_still_becomes_a_drill() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.expect_board(OPENING);
    game.open(MINE);
    game.expect("Game over");
    game.quit();
    // This is what a kill leaves, if it comes before the solver has answered.
    let store = desktop.home.store();
    std::fs::remove_file(desktop.home.data().join("drills.toml")).unwrap();
    store.drills().note_loss(store.replay_ids().into_iter().next().unwrap());
    solve_the_drill_from_the_loss(&desktop);
}
