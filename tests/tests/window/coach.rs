use crate::{BOARD, MINE, OPENING, RANKED, SAFE, at};
use minesweeper_core::{Action, GameId, Input, Layout, Mode, Pos, Provenance, Record, Size, Step};
use minesweeper_tests::{Desktop, Mouse, cells_to_open, wait_for};
use std::time::Duration;

#[test]
fn a_hint_comes_in_stages_and_one_more_press_plays_it() {
    let game = Desktop::start().launch_on("S..*.");
    let full = "Step 1 of 2. Basic rule: no cell to spare. The circled 1 needs 1 mine. It has just 1 covered cell \
                left. So A is a mine. The circled 1: Row 1, column 3. A: Row 1, column 4.";
    game.click("Hint");
    game.read("Where to look. ");
    game.click("Why?");
    game.expect(full);
    game.press("F7");
    game.read("Step 2 of 2. Every mine has been found. So A is safe.");
    game.press("shift+F7");
    game.expect(full);

    // Flagging the mine that has just been proved does not end the hint.
    game.mark(at(3, 0));
    game.choose(&["Next step", "Go on"]);
    game.expect("The move. The green cell in the frame is safe. The cell in the frame: Row 1, column 5.");
    game.click("Open it");
    game.expect("You win!");
}

#[test]
fn a_pattern_is_named_and_told_with_its_numbers() {
    let game = Desktop::start().launch_on(".*.*.\n.....\nS....");
    game.press("F7");
    game.click("Why?");
    let step = game
        .look("a step", |page| page.after("The reason. ").or(page.after("Step 1 of ")).map(str::to_owned));
    assert!(
        step.contains("Pattern: 1-") && step.contains("The boxed 1") && step.contains("A: Row 1, column"),
        "{step}"
    );
}

#[test]
fn a_guess_says_that_it_is_one_and_is_not_drawn_as_safe() {
    let game = Desktop::start().launch_on("S..*\n....");
    game.press("F7");
    game.expect("A guess. No cell is certainly safe, so it takes a guess.");
    game.press("F7");
    let said = game.read("A guess. The cell marked ? is the best guess.");
    assert!(said.contains("Its chance of a mine is 50 %. No later number can settle this"), "{said}");
    let cell = game.look("the cursor", |page| page.focus()?.cell()).0;
    let [red, green, _] = game.picture(game.cell_bounds(&[cell])[0].inset(12)).first_colour();
    assert!(red >= green, "it is green");
}

#[test]
fn each_kind_of_loss_is_explained_at_once() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.open(MINE);
    game.expect("The numbers showed that there was a mine here.");
    game.click("Why?");
    game.read("The reason. Basic rule: no cell to spare. The circled 1 needs 1 mine.");
    game.press("F2");
    game.expect_board(OPENING);
    game.open(at(4, 4));
    let names_a_safe_cell = |said: &str| {
        SAFE.iter().any(|cell| {
            said.contains("Another cell was certainly safe.")
                && said.contains(&format!(": Row {}, column {}", cell.y + 1, cell.x + 1))
        })
    };
    game.until("a safe cell", |page| page.controls().any(|node| names_a_safe_cell(&node.name)));
    game.quit();

    let game = desktop.launch_on(
        "*........ ......... **....... ......... ....S.... ......... .....*.*. ......... .....*..*"
            .replace(' ', "\n")
            .as_str(),
    );
    game.open(at(0, 0));
    game.expect(
        "No later number could have helped here, so a guess was unavoidable. Its chance of a mine was 50 %.",
    );
    game.quit();

    let top = "*.*......\n.........\n*.*......\n........*\n.......*.\n";
    let game = desktop.launch_on(&(top.to_owned() + &"*.*.*.*.*\n".repeat(4)));
    game.open(at(3, 0));
    game.mark(at(3, 1));
    game.click_cells(Mouse::Middle, &[at(3, 0)]);
    game.expect_words(
        "The boxed flag was wrong, so the chance that opening around the number would hit a mine was 80 %.",
    );
    game.expect_words("The boxed flag: Row 2, column 4.");
}

#[test]
fn a_lost_guess_is_compared_with_the_best_only_if_that_was_better() {
    let game = Desktop::start().launch_on("S....\n.*...\n.....\n..**.\n.....");
    let forced = "No cell was certainly safe, so a guess was needed. Its chance of a mine was";
    game.open(at(2, 3));
    game.expect(&format!("{forced} 9.5 %."));
    game.press("F2");
    game.open(at(1, 1));
    game.read("A guess was needed, but the chance of a mine here was 33.3 %. At the cell marked ? it was only 9.5 %.");
    game.expect("Practise this");
    game.click("Why?");
    game.read("Why it took a guess. These were the chances of a mine.");
    game.expect("Row 2, column 2: covered, 33 % chance of a mine");
}

#[test]
fn on_the_largest_board_a_slow_hint_shows_progress_and_can_be_cancelled() {
    // On a busy machine the hint can be ready before the key has arrived.
    assert!((0..5).any(|_| cancels_a_slow_hint()), "the hint came every time");
}

/// Whether progress was seen and Escape then kept the hint away, and with it the game's rank.
fn cancels_a_slow_hint() -> bool {
    const HINTED: &str = "Unranked: you took a hint";
    let desktop = Desktop::start();
    // Numbers on every second cell of every second row leave nothing to prove, and much to count.
    let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE);
    let is_number = |cell: &Pos| cell.x % 2 == 1 && cell.y % 2 == 1;
    let layout =
        Layout::new(size, size.positions().filter(|cell| cell.x % 2 == 0 && (cell.x / 2 + cell.y) % 4 == 0))
            .unwrap();
    let open = |cell| Step { time_ms: 0, input: Input::Play(Action::Open.at(cell)) };
    let steps = size.positions().filter(is_number).map(open).collect();
    let id = GameId(1);
    let mode = Mode::Classic;
    let provenance = Provenance::Ranked;
    desktop.home.store().save_game(&Record {
        id,
        mode,
        pauses: 0,
        provenance,
        layout,
        steps,
        time: Duration::ZERO,
    });

    let game = desktop.launch(&[]);
    game.click("Resume");
    game.press("F7");
    game.until("progress or the hint", |page| page.has("Progress") || page.has(HINTED));
    game.press("Escape");
    game.expect_gone("Thinking…");
    game.press("F4");
    game.expect("Leaderboard");
    game.page().has(RANKED)
}

#[test]
fn undo_and_retry_are_practice_and_the_loss_still_counts() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let layout = game.begin(at(0, 0));
    let opening = game.page().board();
    let mine = layout.mines().next().unwrap();
    game.open(mine);
    game.expect("Game over");
    game.expect("Ranked game");
    game.press("ctrl+z");
    game.expect_board(&opening);
    game.expect("Unranked: you took a move back");

    game.open(mine);
    game.expect("Game over");
    game.press("ctrl+r");
    game.expect("Unranked: you have seen this board");
    game.open(at(0, 0));
    game.expect_board(&opening);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("You win!");
    game.press("F5");
    game.click_row("Beginner");
    game.expect("Games: 1");
    game.expect("Win rate: 0 %");
    assert!(desktop.home.scores().is_empty());
}

#[test]
fn a_hint_points_out_a_wrong_flag() {
    let game = Desktop::start().launch_on("S..*.");
    game.expect_board("001..");
    game.mark(at(4, 0));
    game.mark(at(3, 0));
    game.press("F7");
    game.read("Where to look. One of your flags is wrong.");
    game.press_until("F7", "the move", |page| {
        page.has("The move. The cell in the frame is safe, so its flag is wrong. The cell in the frame: Row 1, column 5.")
    });
    game.click("Remove the flag");
    game.expect_board("001F.");
}

#[test]
fn probabilities_keep_up_with_play() {
    let game = Desktop::start().launch_on(BOARD);
    game.expect_board(OPENING);
    game.press("F8");
    game.expect("Row 3, column 4: covered, 100 % chance of a mine");
    let safe = "Row 3, column 5: covered, 0 % chance of a mine";
    game.expect(safe);
    game.open(at(4, 2));
    game.expect_gone(safe);
    game.expect("Row 4, column 5: covered, 0 % chance of a mine");
    game.press("F8");
    game.expect("Row 4, column 5: covered");
}

#[test]
fn the_counter_is_still_drawn_after_thousands_of_probabilities() {
    let game = Desktop::start().launch(&["--level", "200x200/8000", "--seed", "1"]);
    game.press("space F8");
    game.expect("Each covered cell shows its chance of being a mine.");
    game.press("Page_Down Page_Down Page_Down Page_Down Page_Down Page_Down");
    let counter = game.bounds("Mines left: 8000");
    let before = game.picture(counter);
    game.press("f");
    game.expect("Mines left: 7999");
    wait_for("the counter's pixels to change", || (game.picture(counter) != before).then_some(()));
}
