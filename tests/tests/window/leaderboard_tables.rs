use crate::at;
use minesweeper_core::{BoardGrade, GameId, Layout, Level, Mode, Provenance, Record};
use minesweeper_persistence::{Category, Score};
use minesweeper_tests::{Desktop, Game, Mouse, cells_to_open};
use std::time::Duration;

const HARD: Mode = Mode::Graded(BoardGrade::Hard);

#[test]
fn tabs_choose_the_level_and_the_arrows_go_through_its_modes() {
    let desktop = Desktop::start();
    let tables = [
        ("Bea", Level::BEGINNER, Mode::Classic),
        ("Olga", Level::TOURNAMENT_BEGINNER, Mode::Tournament),
        ("Eve", Level::EXPERT, Mode::Classic),
        ("Hal", Level::EXPERT, HARD),
        ("Cus", "20x10/30".parse().unwrap(), Mode::NoLuck),
    ];
    for (id, (name, level, mode)) in (1..).zip(tables) {
        let score = Score::new(GameId(id), name, Duration::from_secs(id));
        desktop.home.store().add_score(Category::new(level, mode), score);
    }
    let game = desktop.launch(&[]);
    game.press("F4");
    game.read("1. Bea, ");
    game.press("Right");
    game.expect("Tournament");
    game.expect("A time counts on a board with a 3BV of 2 or more.");
    game.read("1. Olga, ");

    game.click("Expert");
    game.expect("Tournament");
    game.expect("No times yet. Win a game to set the first.");
    game.click("Previous");
    game.read("1. Hal, ");
    game.click("Previous");
    game.read("1. Eve, ");
    game.click("Custom");
    game.expect("20 × 10, 30 mines · No-luck");
    game.read("1. Cus, ");
}

#[test]
fn in_tournament_a_time_counts_only_from_the_least_3bv() {
    let desktop = Desktop::start();
    let game = win_tournament(&desktop, |bbbv| bbbv < 30);
    game.read("This time does not count. The board's 3BV is 2");
    assert!(!game.page().has("Your name"));
    game.quit();
    assert_eq!((desktop.home.scores().len(), desktop.home.store().history().len()), (0, 1));

    let game = win_tournament(&desktop, |bbbv| bbbv == 30);
    game.expect("Rank 1");
    game.quit();
    let tables = desktop.home.store().scores().tables;
    assert_eq!(Vec::from_iter(tables.into_keys()), [Category::new(Level::INTERMEDIATE, Mode::Tournament)]);
}

/// Wins a ranked Intermediate game whose 3BV is as wanted. It is stored unopened, or resuming would cost its rank.
fn win_tournament(desktop: &Desktop, is_wanted: fn(u32) -> bool) -> Game {
    let first = at(0, 0);
    let mut deals = (0..).map(|seed| (seed, Layout::deal(Level::INTERMEDIATE, first, seed)));
    let (seed, layout) = deals.find(|(_, layout)| is_wanted(layout.measures().bbbv)).unwrap();
    let cells = cells_to_open(&layout, first);
    let id = GameId(seed);
    let time = Duration::from_secs(1);
    let record = Record { id, provenance: Provenance::Ranked, time, ..Record::new(layout, Vec::new()) };
    desktop.home.store().save_game(&Record { mode: Mode::Tournament, ..record });
    let game = desktop.launch(&[]);
    game.press("F3");
    game.open(first);
    game.click_cells(Mouse::Left, &cells);
    game.expect("You win!");
    game
}
