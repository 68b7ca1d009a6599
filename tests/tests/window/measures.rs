use crate::{BOARD, SAFE, at};
use minesweeper_tests::{Desktop, Mouse};

#[test]
fn a_loss_shows_the_estimated_time_and_a_chosen_measure_is_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", "intermediate"]);
    let layout = game.begin(at(8, 8));
    game.open(layout.mines().next().unwrap());
    game.click("Show more figures");
    let estimate: f64 = game.read("Estimated time: ").trim_end_matches(" s").parse().unwrap();
    let seconds: f64 = game.final_time().parse().unwrap();
    // The first click solved one of the board's 3BV.
    assert!((estimate - seconds * f64::from(layout.measures().bbbv)).abs() < 0.051, "{estimate}");
    assert_eq!(game.page().after("Openings: "), None);
    game.set("Measures", "Openings");
    let openings = game.expect(&format!("Openings: {}", layout.measures().openings));
    assert_eq!(openings.description, "The board's blank areas. One click opens each.");
    game.press("F2");
    game.quit();

    let game = desktop.launch_on(BOARD);
    game.click_cells(Mouse::Left, &SAFE);
    game.expect("Openings: 1");
    assert_eq!(game.page().after("Estimated time: "), None);
}

#[test]
fn a_measure_that_would_give_mines_away_waits_until_the_game_is_unranked() {
    let game = Desktop::start().launch(&["--level", "intermediate"]);
    game.choose(&["Game", "Settings…", "Measures", "During play", "Show live statistics", "Islands", "Done"]);
    let layout = game.begin(at(8, 8));
    game.expect("Islands: hidden until the end");
    game.press("F8");
    game.expect(&format!("Islands: {}", layout.measures().islands));
}

#[test]
fn a_replay_has_its_measures_at_each_move_and_draws_its_trail_and_openings_on_request() {
    let game = Desktop::start().launch_on(BOARD);
    game.mark(SAFE[0]);
    game.mark(SAFE[0]);
    game.mark(SAFE[0]);
    game.click_cells(Mouse::Left, &SAFE);
    game.choose(&["Show more figures", "Watch"]);
    game.expect("Replay controls");
    game.press("End");
    game.expect("3BV: 10");
    game.press("Left");
    game.expect("3BV: 9 / 10");

    let cells = game.cell_bounds(&[at(0, 0), SAFE[2]]);
    for (switch, cell) in [("Openings", cells[0]), ("Trail", cells[1].inset(4))] {
        let plain = game.picture(cell);
        game.click(switch);
        game.until("it is drawn", |_| game.picture(cell).difference(&plain) > 20);
    }
    game.expect("3 clicks wasted so far");
}

#[test]
fn a_replay_is_charted_against_the_best_game() {
    let game = Desktop::start().launch(&[]);
    let best = game.win().measures().bbbv;
    game.expect("Rank 1");
    game.click("Watch");
    game.click("Chart");
    game.until("it is the best", |page| {
        page.find(&format!("Solved 3BV: {best}"))
            .is_some_and(|chart| chart.description == "This is your best")
    });

    game.press("F2");
    let layout = game.begin(at(4, 4));
    game.open(layout.mines().next().unwrap());
    game.click("Watch");
    game.expect("Replay controls");
    game.press("Home");
    game.until("it is compared", |page| {
        page.after("Solved 3BV: 1, against ").is_some_and(|rest| rest.ends_with(" in your best game"))
    });
}
