use crate::{BOARD, MINE, OPENING, RANKED, SAFE, at};
use minesweeper_tests::{Desktop, Mouse, cells_to_open, wait_for};

#[test]
fn each_kind_of_loss_gets_its_verdict() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.open(MINE);
    game.expect("The ringed numbers showed that this cell was a mine.");
    game.press("F2");
    game.open(at(4, 4));
    let safe = game.read("There was no need to guess. ");
    assert!(
        SAFE.iter().any(|cell| safe == format!("Row {}, column {} was safe.", cell.y + 1, cell.x + 1)),
        "{safe}"
    );
    game.quit();

    let game = desktop.launch_on("S..*\n....");
    game.open(at(3, 0));
    game.expect("You had to guess. Its risk: 50.0 %. Lowest: 50.0 %.");
}

#[test]
fn undo_and_retry_are_practice_and_the_loss_still_counts() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let layout = game.begin(at(0, 0));
    let (opening, mine) = (game.page().board(), layout.mines().next().unwrap());
    game.open(mine);
    game.expect("Game over");
    game.expect(RANKED);
    game.press("ctrl+z");
    game.expect_board(&opening);
    game.expect("Unranked: you took a move back");

    game.open(mine);
    game.expect("Game over");
    game.click("Same board");
    game.expect("Unranked: you have seen this board");
    game.open(at(0, 0));
    game.expect_board(&opening);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("You win!");
    game.press("F5");
    game.expect("Games: 1");
    game.expect("Win rate: 0 %");
    assert!(desktop.home.scores().is_empty());
}

#[test]
fn a_hint_points_out_a_wrong_flag() {
    let desktop = Desktop::start();
    let game = desktop.launch_on("S..*.");
    game.expect_board("001..");
    game.mark(at(4, 0));
    game.mark(at(3, 0));
    game.press("F7");
    game.read("Hint. Row 1, column 5: remove the flag. This flag is wrong.");
}

#[test]
fn probabilities_keep_up_with_play() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.expect_board(OPENING);
    game.press("F8");
    game.expect("Chance of a mine at row 3, column 4: 100 %");
    let safe = "Chance of a mine at row 3, column 5: 0 %";
    game.expect(safe);
    game.open(at(4, 2));
    game.expect_gone(safe);
    game.expect("Chance of a mine at row 4, column 5: 0 %");
    game.press("F8");
    game.until("the chances to go", |page| page.after("Chance of a mine").is_none());
}

#[test]
fn the_counter_is_still_drawn_after_thousands_of_probabilities() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", "200x200/8000", "--seed", "1"]);
    game.press("space F8");
    game.read("Chance of a mine at ");
    game.press("Page_Down Page_Down Page_Down Page_Down Page_Down Page_Down");
    let counter = game.bounds("Mines left: 8000");
    let before = game.picture(counter);
    game.press("f");
    game.expect("Mines left: 7999");
    wait_for("the counter's pixels to change", || (game.picture(counter) != before).then_some(()));
}
