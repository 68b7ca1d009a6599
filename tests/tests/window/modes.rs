use crate::{at, covered};
use minesweeper_core::{BoardGrade, Layout, Level, Mode, Pos, Position, Record};
use minesweeper_solver::{analyze, grade_board};
use minesweeper_tests::{Desktop, Game};

#[test]
fn the_new_game_dialog_deals_a_grade_and_remembers_it() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.press("shift+F2");
    game.expect_focus("Beginner");
    game.press("Right Tab Right Tab Left Left Return");
    game.expect("Intermediate · No-guess, Hard");
    assert_eq!(grade_board(&game.begin(at(8, 8))), Ok(BoardGrade::Hard));
    game.quit();

    let game = desktop.launch(&[]);
    game.expect("Intermediate · No-guess, Hard");
    game.press("ctrl+1");
    game.expect("Beginner · No-guess, Hard");
}

#[test]
fn a_mode_is_carried_to_a_custom_size_unless_that_is_cancelled() {
    let game = Desktop::start().launch(&["--level", "12x10/20"]);
    for (answer, heading) in [("Cancel", "12 × 10, 20 mines"), ("Start", "12 × 10, 20 mines · No-luck")] {
        game.choose(&["Game", "Mode: Classic", "Modes explained…"]);
        game.click("No-luck");
        game.click("Choose a size");
        game.expect("Columns");
        game.click(answer);
        game.expect_gone("Columns");
        game.expect(heading);
    }
}

#[test]
fn a_grade_that_a_board_cannot_have_is_never_dealt_as_another() {
    let game = Desktop::start().launch(&["--grade", "evil", "--level", "5x5/1"]);
    game.open(at(2, 2));
    game.expect("No Evil board found");
    game.expect_board(&covered("5x5/1".parse().unwrap()));
}

#[test]
fn a_mode_flag_passes_over_a_saved_game_of_another_mode_and_is_not_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.begin(at(0, 0));
    game.quit();

    let game = desktop.launch(&["--mode", "original"]);
    game.expect("Beginner · Tournament");
    game.expect_board(&covered(Level::TOURNAMENT_BEGINNER));
    game.press("ctrl+3");
    game.expect("Expert · Tournament");
    game.open(at(0, 0));
    desktop.home.saved_game(|saved| saved.mode == Mode::Tournament);
    game.quit();

    let game = desktop.launch(&[]);
    game.expect("Beginner");
    game.press("F2");
    game.expect("Expert");
    game.read("An unfinished game is waiting: Expert · Tournament");
}

/// The position on screen, and the mines under it.
fn saved_position(desktop: &Desktop, opened: u32) -> (Position, Layout) {
    let played = |record: &Record| record.play_through(|_, _, _| {});
    let record = desktop.home.saved_game(|saved| played(saved).opened() == opened);
    (played(&record).position(), record.layout)
}

fn opened(game: &Game) -> u32 {
    game.page().board().chars().filter(char::is_ascii_digit).count() as u32
}

#[test]
fn a_needless_guess_loses_a_no_luck_game_even_where_no_mine_was() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--mode", "no-luck", "--level", "intermediate", "--seed", "3"]);
    game.begin(at(8, 8));
    let (position, layout) = saved_position(&desktop, opened(&game));
    let analysis = analyze(&position).unwrap();
    assert!(!analysis.safe().is_empty());
    let is_lucky =
        |&cell: &Pos| !layout.is_mine(cell) && analysis.probability(cell).is_some_and(|risk| risk > 0.0);
    let lucky = layout.size().positions().find(is_lucky).unwrap();
    game.quit();

    let game = desktop.launch(&[]);
    game.expect("Intermediate · No-luck");
    game.press("F3");
    game.expect_cell(at(8, 8), '0');
    let before = game.page().board();
    game.open(lucky);
    game.expect("Game over");
    game.read("In a no-luck game, a guess always loses while another cell is certainly safe.");
    let after = game.page().board();

    game.click("Watch");
    game.expect("Replay");
    game.expect_board(&after);
    game.press("Escape");
    game.expect("Game over");
    game.press("ctrl+z");
    game.expect_board(&before);
}

#[test]
fn forced_guesses_on_mines_are_safe_in_a_no_luck_game() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--mode", "no-luck", "--level", "6x6/18", "--seed", "1"]);
    game.begin(at(0, 0));
    let mut moved_mines = 0;
    while !game.page().has("You win!") {
        let (position, layout) = saved_position(&desktop, opened(&game));
        let analysis = analyze(&position).unwrap();
        let is_unproved_mine = |&cell: &Pos| layout.is_mine(cell) && analysis.probability(cell) < Some(1.0);
        let cell =
            analysis.safe().first().copied().or(layout.size().positions().find(is_unproved_mine)).unwrap();
        moved_mines += u32::from(layout.is_mine(cell));
        game.open(cell);
        game.until("the cell is open", |page| {
            page.symbol(cell).is_some_and(|symbol| symbol.is_ascii_digit())
        });
        if opened(&game) == 18 {
            game.expect("You win!");
        }
    }
    assert!(moved_mines > 0, "this board needs no guess");
}
