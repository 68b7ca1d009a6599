//! What is worked out from a game's replay.

use crate::support::*;
use minesweeper_core::{GameId, Layout, Meter, Outcome, Pos, Record, Status};
use minesweeper_persistence::{Entry, LossCause};
use std::sync::Arc;

const FILE: &str = "history.log";

#[test]
fn a_game_comes_back_with_every_measure() {
    let data = Data::new();
    let summary = won(1, 9_999);
    data.open().add_game(&summary);
    let [game] = data.open().history()[..] else { panic!("one game was added") };
    let mut measured = Meter::default().measure(&summary.record);
    measured.path = (measured.path * 1000.0).round() / 1000.0;
    assert_eq!(game.tally(), Some(measured));

    let details = game.details.unwrap();
    let board = &summary.record.layout;
    assert_eq!((details.openings, details.islands), (summary.measures.openings, summary.measures.islands));
    assert_eq!((details.zini, details.human_zini), (Some(board.zini()), Some(board.human_zini())));
    assert_eq!(game.time, ms(9_999));
}

#[test]
fn a_huge_board_goes_without_zini_only() {
    let data = Data::new();
    let mut summary = won(1, 5);
    Arc::make_mut(&mut summary.record).layout =
        Layout::deal("256x255/9000".parse().unwrap(), Pos::new(0, 0), 1);
    data.open().add_game(&summary);
    let details = data.open().history()[0].details.unwrap();
    assert_eq!((details.zini, details.human_zini, details.openings > 0), (None, None, true));
}

#[test]
fn the_first_cause_of_a_loss_is_kept_and_a_win_has_none() {
    let data = Data::new();
    data.open().add_game(&finished(1, Outcome::Lost, 5));
    data.open().add_game(&won(2, 5));
    for (id, cause) in
        [(1, LossCause::WrongFlag), (1, LossCause::Blunder), (2, LossCause::Blunder), (3, LossCause::Unknown)]
    {
        data.open().add_loss_cause(GameId(id), cause);
    }
    let causes = || Vec::from_iter(data.open().history().iter().map(|game| game.loss));
    assert_eq!((causes(), data.problems()), (vec![Some(LossCause::WrongFlag), None], vec![]));

    data.write(FILE, data.text(FILE) + "not a line\n");
    causes();
    assert_eq!(data.text(FILE).lines().count(), 3, "a repair folds the cause into its game's line");
    assert_eq!(causes(), [Some(LossCause::WrongFlag), None]);
}

#[test]
fn a_guess_that_version_1_2_judged_is_judged_again_once_and_stays_if_its_replay_is_gone() {
    let data = Data::new();
    for (id, cause) in [(1, "forced-guess"), (2, "needless-guess"), (3, "blunder"), (4, "forced-guess")] {
        data.open().add_game(&finished(id, Outcome::Lost, 5));
        data.write(FILE, data.text(FILE) + &line_of(&format!("{}\tfound\t\t{cause}", GameId(id))));
    }
    data.remove(game_file("replays", 4));
    data.open()
        .fill_in_history(|record| [LossCause::PoorGuess, LossCause::ForcedGuess][record.id.0 as usize - 1]);
    data.open().fill_in_history(|_| panic!("nothing is left to judge"));
    let causes = Vec::from_iter(data.open().history().iter().filter_map(|game| game.loss));
    assert_eq!(
        causes,
        [LossCause::PoorGuess, LossCause::ForcedGuess, LossCause::Blunder, LossCause::ForcedGuess]
    );
}

#[test]
fn a_torn_cause_costs_that_cause_only() {
    let data = Data::new();
    data.open().add_game(&finished(1, Outcome::Lost, 5));
    let kept = data.bytes(FILE).len();
    data.open().add_loss_cause(GameId(1), LossCause::NeedlessGuess);
    let whole = data.bytes(FILE);
    for length in kept..whole.len() - 1 {
        data.write(FILE, &whole[..length]);
        assert_eq!((data.open().history()[0].loss, data.problems()), (None, vec![]), "cut at {length}");
        data.open().fill_in_history(|_| LossCause::Blunder);
        assert_eq!(data.open().history()[0].loss, Some(LossCause::Blunder));
    }
}

#[test]
fn old_games_are_filled_in_once_and_those_without_a_replay_still_count() {
    let data = Data::new();
    let games = [won(1, 10), finished(2, Outcome::Lost, 20), finished(3, Outcome::Lost, 30)];
    games.iter().for_each(|game| _ = data.open().add_game(game));
    let known = data.open().history();
    data.remove(game_file("replays", 3));
    data.write(FILE, as_version_1(&data.text(FILE)));
    let store = data.open();
    assert!(store.has_old_history() && store.history().iter().all(|game| game.tally().is_none()));

    let mut judged = Vec::new();
    store.fill_in_history(|record: &Record| {
        judged.push((record.id.0, record.play_through(|_, _, _| {}).status() != Status::Ready));
        LossCause::ForcedGuess
    });
    assert_eq!(judged, [(2, true)]);
    let found = |game: &Entry| (game.details, game.loss);
    let expected = [(known[0].details, None), (known[1].details, Some(LossCause::ForcedGuess)), (None, None)];
    assert_eq!(Vec::from_iter(data.open().history().iter().map(found)), expected);

    let filled = data.text(FILE);
    store.fill_in_history(|_| panic!("nothing is left to judge"));
    assert_eq!((data.text(FILE), store.has_old_history(), data.problems()), (filled, false, vec![]));
}

#[test]
fn an_old_history_is_only_read_until_its_version_is_raised_for_a_new_line() {
    let data = Data::new();
    data.open().add_game(&won(1, 5));
    let old = as_version_1(&data.text(FILE));
    data.write(FILE, &old);
    assert_eq!((history_ids(&data.open()), data.text(FILE)), (vec![1], old.clone()));
    data.open().add_game(&won(2, 5));
    assert!(data.text(FILE).starts_with(&old.replacen("history 1", "history 2", 1)));
    assert_eq!((history_ids(&data.open()), data.problems()), (vec![1, 2], vec![]));
}
