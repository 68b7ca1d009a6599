//! Which games count, undo, leaving a game and coming back to it.

use crate::player::*;
use minesweeper_core::Outcome::{Abandoned, Lost, Won};
use minesweeper_core::Provenance::{Assisted, Practice, Ranked};
use minesweeper_core::*;

const FIVE_MINUTES: u64 = 300_000;

fn ways_to_leave() -> [Command; 6] {
    use Command::*;
    [
        Restart,
        Retry,
        SetLevel(Level::EXPERT),
        NewGame(Level::EXPERT, Mode::NoGuess),
        SetSeed(1),
        Open(layout(".*")),
    ]
}

#[test]
fn one_move_is_one_event_however_many_cells_it_opens() {
    let mut player = Player::on("....*.");
    assert_eq!(player.hears(open(0, 0)), "Pointed Played");
    assert_eq!(player.hears(open(5, 0)), "Pointed Played Ended");
    assert_eq!(player.hears(open(4, 0)), "");
}

#[test]
fn only_a_fresh_board_played_unaided_is_ranked_and_any_other_gives_the_first_reason() {
    use Command::{Assist, Open, OpenOnce, Pause, Restart, Resume, Retry, SetSeed};
    let [hint, odds] = [Unranked::Hint, Unranked::Probabilities].map(Assist);
    let [open, flag, undo] = [open(4, 4).into(), flag(15, 15).into(), Command::from(Input::Undo)];
    for (commands, provenance, reason) in [
        (vec![], Ranked, None),
        (vec![&Pause, &Resume], Ranked, None),
        (vec![&hint, &Restart, &open], Ranked, None),
        (vec![&Retry, &Restart, &open], Ranked, None),
        (vec![&Restart, &flag, &undo, &open], Ranked, None),
        (vec![&SetSeed(1), &open], Practice, Some(Unranked::Seeded)),
        (vec![&Open(layout(".*."))], Practice, Some(Unranked::GivenBoard)),
        (vec![&OpenOnce(layout(".*."))], Practice, Some(Unranked::GivenBoard)),
        (vec![&Retry], Practice, Some(Unranked::Retried)),
        (vec![&undo], Practice, Some(Unranked::Undone)),
        (vec![&flag, &undo], Practice, Some(Unranked::Undone)),
        (vec![&hint], Assisted, Some(Unranked::Hint)),
        (vec![&Retry, &hint], Assisted, Some(Unranked::Retried)),
        (vec![&hint, &odds, &flag, &undo], Assisted, Some(Unranked::Hint)),
    ] {
        let mut player = Player::under_way();
        player.does(commands.iter().copied().cloned());
        assert_eq!(player.document.provenance(), provenance, "{commands:?}");
        assert_eq!(player.document.unranked(), reason, "{commands:?}");
        player.win();
        let summary = player.ended.last().unwrap();
        assert_eq!((summary.outcome, summary.record.provenance), (Won, provenance), "{commands:?}");
    }
}

#[test]
fn help_is_announced_once_and_not_after_the_end() {
    let hint = || Command::Assist(Unranked::Hint);
    let mut player = Player::under_way();
    assert_eq!([player.hears(hint()), player.hears(hint())], ["Assisted", ""]);
    let mut player = Player::under_way();
    player.win();
    assert_eq!((player.hears(hint()), player.document.provenance()), (String::new(), Ranked));
}

#[test]
fn an_opened_board_starts_on_its_start_cell_and_stays_until_a_level_is_set() {
    let mut player = Player::on("S..*.");
    player.does([flag(3, 0).into(), Command::Restart]);
    assert_shows(player.game(), "001..");
    assert_eq!(player.document.next_level(), None);
    player.does([Command::SetLevel(Level::EXPERT), Command::Restart]);
    assert_eq!((player.game().level(), player.document.provenance()), (Level::EXPERT, Ranked));
}

#[test]
fn undo_takes_back_each_move_that_changed_the_board() {
    let mut player = Player::on("...*..");
    player.does([mark(1, 0), mark(1, 0), open(0, 0), open(0, 0), flag(3, 0), chord(2, 0)]);
    for before in ["001...", ".?....", ".F....", "......"] {
        assert_eq!(player.hears(Input::Undo), "Jumped");
        assert_shows(player.game(), before);
    }
    assert_eq!((player.hears(Input::Undo), player.game().mines_left()), (String::new(), 1));
}

#[test]
fn undoing_a_loss_goes_on_as_another_game_from_the_same_time() {
    let mut player = Player::under_way();
    let before = draw(player.game());
    player.wait(3000);
    player.lose();
    player.wait(60_000);
    player.send(Input::Undo);
    assert_shows(player.game(), &before);
    player.wait(1000);
    player.win();
    let [lost, won] = [&player.ended[0].record, &player.ended[1].record];
    assert_eq!((player.outcomes(), lost.provenance, won.provenance), (vec![Lost, Won], Ranked, Practice));
    assert!(lost.id != won.id && player.time_ms() == 4000);
}

#[test]
fn a_win_cannot_be_undone() {
    let mut player = Player::on("S*");
    assert_eq!((player.hears(Input::Undo), player.game().status()), (String::new(), Status::Won));
}

#[test]
fn retry_plays_the_same_board_from_the_same_cell() {
    assert_eq!(Player::new().hears(Command::Retry), "");
    let mut player = Player::under_way();
    let start = draw(player.game());
    let first = player.record();
    player.wait(3000);
    player.lose();
    player.send(Command::Retry);
    assert_shows(player.game(), &start);
    assert_eq!((player.record().layout, player.time_ms()), (first.layout, 0));
    assert_ne!(player.document.id(), first.id);
}

#[test]
fn leaving_a_game_under_way_abandons_it_even_when_paused() {
    for command in ways_to_leave() {
        for pause in [None, Some(Command::Pause)] {
            let mut player = Player::under_way();
            let id = player.document.id();
            player.wait(FIVE_MINUTES);
            player.does(pause);
            assert!(player.document.would_abandon(&command), "{command:?}");
            assert!(!player.document.would_abandon(&Command::Pause));
            assert!(player.hears(command.clone()).starts_with("Ended Shown"), "{command:?}");
            assert!(!player.document.would_abandon(&command), "{command:?}");
            let summary = &player.ended[0];
            assert_eq!((summary.outcome, summary.record.id), (Abandoned, id));
            assert_eq!((summary.time.as_millis(), player.document.is_paused()), (FIVE_MINUTES.into(), false));
        }
    }
}

#[test]
fn leaving_before_the_first_cell_or_after_the_end_costs_nothing() {
    let mut player = Player::new();
    player.send(flag(0, 0));
    player.wait(2 * FIVE_MINUTES);
    assert_eq!(player.hears(Command::Restart), "Shown");
    player.send(open(4, 4));
    player.wait(2 * FIVE_MINUTES);
    player.lose();
    assert_eq!(player.hears(Command::Restart), "Shown");
}

#[test]
fn a_restored_game_comes_back_paused_with_its_marks_clock_and_rank() {
    let mut before = Player::under_way();
    before.does([flag(15, 15), mark(15, 0), mark(15, 0)]);
    before.wait(12_345);
    let saved = before.document.unfinished(before.now).unwrap();

    let mut player = Player::new();
    assert_eq!(player.hears(Command::Restore(saved.clone())), "Shown");
    player.wait(60_000);
    assert_shows(player.game(), &draw(before.game()));
    assert_eq!((player.document.is_paused(), player.time_ms(), player.document.clicks()), (true, 12_345, 4));

    player.does([Command::Resume, flag(15, 15).into()]);
    player.wait(5);
    player.win();
    let record = &player.ended[0].record;
    assert_eq!((record.id, record.provenance, record.time.as_millis()), (saved.id, Ranked, 12_350));
}

#[test]
fn a_restored_game_does_not_change_what_is_dealt_next() {
    let before = Player::under_way();
    let mut player = Player::after([Command::NewGame(Level::EXPERT, Mode::NoGuess)]);
    player.send(Command::Restore(before.document.unfinished(before.now).unwrap()));
    assert_eq!(player.document.next_level(), Some(Level::EXPERT));
    assert_eq!(player.document.next_mode(), Mode::NoGuess);
}

#[test]
fn a_board_opened_once_gives_way_to_the_level() {
    let mut player = Player::after([Command::OpenOnce("S*.".parse().unwrap())]);
    assert_eq!((player.game().last_change(), player.document.provenance()), (Some(Pos::new(0, 0)), Practice));
    player.send(Command::Restart);
    assert_eq!((player.game().level(), player.document.provenance()), (Level::BEGINNER, Ranked));
}

#[test]
fn a_button_that_was_down_when_the_game_was_saved_is_not_down_now() {
    let mut before = Player::on("S*.");
    before.send(Input::Down(Button::Left, point(1, 0)));
    let mut player = Player::after([Command::Restore(before.record()), Command::Resume]);
    assert_eq!(player.does([Input::Up(Button::Left, point(1, 0))]), []);
}

#[test]
fn a_finished_game_never_comes_back() {
    let mut finished = Player::under_way();
    finished.lose();
    assert_eq!(finished.document.unfinished(finished.now), None);
    assert_eq!(Player::new().hears(Command::Restore(finished.record())), "");
}

#[test]
fn a_restless_pointer_is_logged_a_hundred_times_a_second_and_not_for_ever() {
    let mut player = Player::under_way();
    let before = player.record().steps.len();
    let mut wave = |times, every_ms| {
        for x in 0..times {
            player.wait(every_ms);
            player.send(Input::Hover(Point { x, y: 0 }));
        }
        player.record().steps.len()
    };
    assert_eq!(wave(1000, 1), before + 100);
    assert_eq!(wave(250_000, 10), 200_000);
}
