use crate::{BOARD, MINE, at};
use minesweeper_core::{Action, Document, Event};
use minesweeper_tests::{Desktop, Game, Mouse, Page, Role, cells_to_open};
use std::{fs, ops::ControlFlow, time::Duration};

const TREND: &str = "Recent times and their trend";

/// Stores a ranked Beginner win for each time, in order. Those that take an odd time use a flag.
fn store_wins(desktop: &Desktop, times: &[u64]) {
    for &seconds in times {
        let first = at(0, 0);
        let end = Duration::from_secs(seconds);
        let mut document = Document::new(seconds);
        document.apply(Action::Open.at(first).into(), Duration::ZERO);
        let layout = document.record(Duration::ZERO).unwrap().layout;
        let flags = layout.mines().take(seconds as usize % 2).map(|mine| Action::Flag.at(mine));
        let moves = flags.chain(cells_to_open(&layout, first).into_iter().map(|cell| Action::Open.at(cell)));
        for event in moves.flat_map(|next| document.apply(next.into(), end)) {
            if let Event::Ended(win) = event {
                desktop.home.store().add_game(&win);
            }
        }
    }
}

/// From the overview, whose only or first row it is.
fn open_the_table(game: &Game) {
    game.press("F5");
    let row = game.locate("a table", |page| game.bounds_of(page.all(Role::Row).first()?));
    game.click_at(Mouse::Left, row.centre());
    game.expect("List of games");
}

fn pick(game: &Game, picker: &str, option: &str) {
    let chosen = game.read(&format!("{picker}: "));
    game.choose(&[&format!("{picker}: {chosen}"), option]);
    game.expect(&format!("{picker}: {option}"));
}

#[track_caller]
fn expect_listed(game: &Game, rows: &[&str]) {
    game.until(&format!("{rows:?}"), |page| {
        let without_dates =
            page.all(Role::Row).into_iter().filter_map(|row| Some(row.name.split_once(", ")?.1));
        without_dates.eq(rows.iter().copied())
    });
}

#[track_caller]
fn expect_replay_of(game: &Game, seconds: &str) {
    game.expect("Replay controls");
    game.until(&format!("a replay of {seconds}"), |page| {
        page.controls().any(|node| node.name.contains(seconds))
    });
}

fn has_record_line(page: &Page) -> bool {
    page.controls().any(|node| node.name.contains(", beating "))
}

#[test]
fn a_win_says_which_record_it_broke_until_the_next_game() {
    let desktop = Desktop::start();
    store_wins(&desktop, &[3000, 2000]);
    let game = desktop.launch(&[]);
    game.win();
    game.expect("Best time, beating 2000.000 s");
    game.press("F2");
    game.until("the line to go", |page| !has_record_line(page));
    game.begin(at(0, 0));
}

#[test]
fn a_first_win_claims_no_record() {
    let game = Desktop::start().launch(&[]);
    game.win();
    // The disk answers in order, so the records have been looked at once the dialog has opened.
    game.press("F5");
    game.expect("Games: 1");
    game.press("Escape");
    game.expect_gone("Games: 1");
    assert!(game.page().has("You win!") && !has_record_line(&game.page()));
}

#[test]
fn bests_with_and_without_flags_lead_to_their_replays() {
    let desktop = Desktop::start();
    store_wins(&desktop, &[51, 40, 31, 60]);
    let game = desktop.launch(&[]);
    open_the_table(&game);
    game.click("Bests");
    game.expect("Best time with flags: 31.000 s");
    game.expect("Best efficiency without flags: 100 %");
    let fastest = desktop.home.store().history()[2];
    game.expect(&format!("Best time at a 3BV of {}: 31.000 s", fastest.bbbv));
    game.click("Best time without flags: 40.000 s");
    expect_replay_of(&game, "40.0");
}

#[test]
fn the_chart_tells_of_a_game_by_pointer_and_by_key_and_leads_to_its_replay() {
    let desktop = Desktop::start();
    store_wins(&desktop, &[70, 60, 50, 40, 30, 20]);
    let game = desktop.launch(&[]);
    open_the_table(&game);
    game.expect("Your last 3 wins average 30.000 s: 50 % better than the 3 before.");
    game.expect("Wins by time");
    let second = game.look("a dot", |page| Some(page.all(Role::Row).get(1)?.name.clone()));
    assert!(second.contains(" · 60.000 s · 3BV: "), "{second}");
    let dot = game.bounds(&second).centre();
    game.xdotool(&format!("mousemove --window WINDOW {} {}", dot.x, dot.y));
    game.until("its values under the chart", |page| {
        page.controls().filter(|node| node.name == second).count() == 2
    });
    game.click_at(Mouse::Left, dot);
    expect_replay_of(&game, "60.0");

    game.xdotool("mousemove 0 0");
    game.press("Escape");
    game.expect(TREND);
    game.press("shift+Tab shift+Tab Left Left");
    game.until("the third dot from the end", |page| {
        page.focus().is_some_and(|dot| dot.name.contains("40.000 s"))
    });
    game.press("Return");
    expect_replay_of(&game, "40.0");
}

#[test]
fn a_measure_and_a_period_are_chosen_by_keyboard() {
    let desktop = Desktop::start();
    store_wins(&desktop, &[30, 20]);
    let game = desktop.launch(&[]);
    open_the_table(&game);
    game.expect(TREND);
    game.press("shift+Tab shift+Tab shift+Tab");
    game.expect_focus("Measure: Time");
    game.press("space Down Down Escape");
    game.expect_focus("Measure: Time");
    game.press("space Down Return");
    game.expect("3BV/s and its trend");
    game.expect_focus("Measure: 3BV/s");
    game.press("shift+Tab Return Up Return");
    game.expect_focus("Period: This week");
    game.press("Right");
    game.expect("No games yet. Every game that you finish is counted here.");
}

#[test]
fn the_arrow_that_turns_the_tables_keeps_the_keyboard() {
    let desktop = Desktop::start();
    store_wins(&desktop, &[20]);
    let game = desktop.launch(&[]);
    open_the_table(&game);
    game.click("List of games");
    game.press_until("shift+Tab", "the arrow", |page| page.focus().is_some_and(|node| node.name == "Next"));
    game.press("Return");
    expect_listed(&game, &[]);
    game.press("Return Return");
    expect_listed(&game, &["Won, 20.000 s"]);
    expect_listed(&game, &["Won, 20.000 s"]);
    game.expect_focus("Next");
}

#[test]
fn the_list_sorts_and_filters() {
    let desktop = Desktop::start();
    store_wins(&desktop, &[31, 50, 20]);
    let game = desktop.launch(&[]);
    open_the_table(&game);
    game.click("List of games");
    expect_listed(&game, &["Won, 20.000 s", "Won, 50.000 s", "Won, 31.000 s"]);
    game.click("Sort by Time");
    expect_listed(&game, &["Won, 20.000 s", "Won, 31.000 s", "Won, 50.000 s"]);
    game.click("Sort by Time");
    pick(&game, "Show", "Won without flags");
    expect_listed(&game, &["Won, 50.000 s", "Won, 20.000 s"]);
    game.press("Return");
    expect_replay_of(&game, "50.0");
}

#[test]
fn the_commonest_mistake_leads_to_a_review_of_its_games() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    for mine in [MINE, at(4, 4), MINE] {
        game.open(mine);
        game.expect("Game over");
        game.press("ctrl+r");
    }
    let has_causes = || desktop.home.store().history().iter().filter(|game| game.loss.is_some()).count() == 3;
    game.until("the causes to be stored", |_| has_causes());
    open_the_table(&game);
    game.click("Losses");
    game.expect("Your commonest mistake is opening a mine that the numbers show.");
    game.expect("A certain mine: 2 losses (67 %)");
    game.click("An avoidable guess: 1 loss (33 %)");
    game.expect("1 game");
    game.press("ctrl+e");
    game.read("This game was lost to an avoidable guess.");
}

#[test]
fn an_imported_win_is_listed_and_charted_but_is_not_the_players_best() {
    let desktop = Desktop::start();
    let file = desktop.home.path("theirs.evf");
    let game = desktop.launch(&[]);
    game.win();
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&file);
    game.expect("Saved theirs.evf.");
    game.quit();
    fs::remove_dir_all(desktop.home.data()).unwrap();
    desktop.home.store().import(&[file.into()], |_| ControlFlow::Continue(()));
    let time = desktop.home.store().history()[0].time;
    let theirs = format!("{}.{:03} s", time.as_secs(), time.subsec_millis());
    store_wins(&desktop, &[2000]);

    let game = desktop.launch(&[]);
    open_the_table(&game);
    game.expect("Best time: 2000.000 s");
    game.until("its dot", |page| page.all(Role::Row).iter().any(|dot| dot.name.contains(" · Anonymous · ")));
    game.click("List of games");
    expect_listed(&game, &["Won, 2000.000 s", &format!("Won, {theirs}, Anonymous")]);
    game.click("Show imported games");
    expect_listed(&game, &["Won, 2000.000 s"]);
    game.choose(&["Next", "Bests"]);
    game.expect("Beginner · Other players");
    game.click(&format!("Best time without flags: {theirs}"));
    expect_replay_of(&game, &theirs);
}
