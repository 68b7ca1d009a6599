use crate::samples::{WALL, board, go_on, position, record};
use minesweeper_core::{Action, Game, Input, Pos};
use minesweeper_solver::{
    Ending, HintAction, MoveKind, Review, StepKind, review, review_flag, review_loss, review_move,
};

fn play(action: Action, x: u16, y: u16) -> Input {
    Input::Play(action.at(Pos::new(x, y)))
}

fn open(x: u16, y: u16) -> Input {
    play(Action::Open, x, y)
}

fn timed_review<const N: usize>(rows: &str, inputs: [(u32, Input); N]) -> Review {
    let game = record(board(rows), inputs);
    let review = review(&game, go_on).unwrap();
    assert_eq!(review_loss(&game, go_on).unwrap().as_ref(), review.losing_move());
    review
}

fn reviewed<const N: usize>(rows: &str, inputs: [Input; N]) -> Review {
    timed_review(rows, inputs.map(|input| (0, input)))
}

#[test]
fn a_chord_on_a_wrong_flag_is_explained_by_that_flag() {
    let review = reviewed(WALL, [open(3, 0), play(Action::Flag, 3, 1), play(Action::Chord, 3, 0)]);
    let chord = review.losing_move().unwrap();
    let flag = chord.wrong_flag.as_ref().unwrap();
    assert_eq!(review.ending, Ending::WrongFlag);
    assert_eq!(chord.kind, MoveKind::ForcedGuess);
    assert_eq!(flag.cell, Pos::new(3, 1));
    assert!((chord.risk - 0.8).abs() < 1e-9 && (flag.mine_chance - 0.2).abs() < 1e-9);
    assert_eq!((chord.cells.len(), chord.when.step, review.wrong_flags[0].when.step), (4, 2, 1));
}

#[test]
fn an_unavoidable_coin_flip_taken_early_is_no_mistake() {
    let rows = "*........ ......... **....... ......... ....S.... ......... .....*.*. ......... .....*..*";
    let review = reviewed(rows, [open(4, 4), open(0, 0)]);
    let click = review.losing_move().unwrap();
    assert_eq!((review.ending, click.kind), (Ending::Unavoidable, MoveKind::NeedlessGuess));
    assert!(click.unavoidable && !click.is_mistake() && click.best.is_none());

    let review = reviewed(rows, [open(4, 4), open(0, 1)]);
    assert!(review.moves[1].unavoidable && (review.luck - 0.5).abs() < 1e-9);
}

#[test]
fn a_coin_flip_that_a_safe_cell_would_settle_is_a_mistake() {
    let review = reviewed("*.... .....", [open(4, 0), open(0, 0)]);
    assert_eq!(review.ending, Ending::Unavoidable);
    let review = reviewed("*....", [open(1, 0), open(0, 0)]);
    assert_eq!(review.ending, Ending::NeedlessGuess);
    assert_eq!(review.moves[1].best.as_ref().unwrap().cell, Pos::new(3, 0));
}

#[test]
fn a_blunder_is_explained_in_steps() {
    let review = reviewed(".*.*.", [open(0, 0), open(1, 0)]);
    let why = review.losing_move().unwrap().why_mine.as_ref().unwrap();
    assert_eq!((review.ending, why.cell, why.is_mine), (Ending::Blunder, Pos::new(1, 0), true));
    assert_eq!(Vec::from_iter(why.steps.iter().map(|step| step.kind)), [StepKind::Full]);
}

#[test]
fn one_provable_mine_among_those_hit_decides() {
    let flags = [play(Action::Flag, 3, 0), play(Action::Flag, 3, 1)];
    let review = reviewed(
        ".*... ..*.. ....*",
        [open(0, 0), open(0, 2), open(2, 0), flags[0], flags[1], play(Action::Chord, 2, 0)],
    );
    let chord = review.losing_move().unwrap();
    assert_eq!((chord.kind, chord.hit.len()), (MoveKind::Blunder, 2));
    assert!(chord.hit.contains(&chord.why_mine.as_ref().unwrap().cell));
}

#[test]
fn a_needless_guess_is_shown_the_nearest_safe_cell() {
    let game = Game::in_position("....*...".parse().unwrap(), &position("8x1/1\n0......0")).unwrap();
    let click = review_move(&game, Action::Open.at(Pos::new(4, 0)), go_on).unwrap().unwrap();
    assert_eq!((click.kind, click.best.unwrap().cell), (MoveKind::NeedlessGuess, Pos::new(6, 0)));
}

#[test]
fn a_loss_that_was_taken_back_is_a_move_but_not_the_ending() {
    let review = reviewed(".*..", [open(0, 0), open(1, 0), Input::Undo, open(3, 0)]);
    let kinds: Vec<MoveKind> = review.moves.iter().map(|played| played.kind).collect();
    assert_eq!(kinds, [MoveKind::First, MoveKind::Blunder, MoveKind::Safe]);
    assert_eq!((review.ending, review.luck), (Ending::Won, 1.0));
}

#[test]
fn a_mine_on_the_first_move_is_nobodys_fault() {
    let review = reviewed("*..", [open(0, 0)]);
    assert_eq!((review.ending, review.moves[0].risk), (Ending::FirstMove, 0.0));
}

#[test]
fn an_unfinished_game_does_not_learn_which_unprovable_flags_are_wrong() {
    let flag = play(Action::Flag, 2, 0);
    assert_eq!(reviewed("*....*", [open(1, 0), flag]).wrong_flags, []);
    assert_eq!(reviewed("*....*", [open(1, 0), flag, open(0, 0)]).wrong_flags[0].mine_chance, 0.5);
}

/// Opens the safe cells of one row from the left, at these times.
fn along_a_row<const N: usize>(times: [u32; N]) -> Review {
    let columns = [0, 2, 3, 5, 6, 8];
    timed_review::<N>(".*..*..*..", std::array::from_fn(|i| (times[i], open(columns[i], 0))))
}

#[test]
fn the_longest_pauses_come_with_the_move_that_was_there() {
    let review = along_a_row([0, 100, 2100, 2700, 6700, 7200]);
    let pauses =
        review.hesitations.iter().map(|pause| (pause.duration_ms, pause.when.step, pause.best.cell.x));
    assert_eq!(Vec::from_iter(pauses), [(4000, 4, 6), (2000, 2, 3)]);
}

#[test]
fn a_pause_is_a_hesitation_only_if_it_is_long_for_this_player() {
    assert_eq!(along_a_row([0, 12_000, 24_000, 36_000, 48_000, 60_000]).hesitations, []);
    assert_eq!(along_a_row([0, 550, 1100]).hesitations, []);
}

#[test]
fn a_far_riskier_guess_than_the_safest_is_poor_unless_it_is_survived_in_the_first_two_seconds() {
    let lost = reviewed("*.....*", [open(1, 0), open(0, 0)]);
    let click = lost.losing_move().unwrap();
    assert_eq!((lost.ending, click.safest_risk), (Ending::PoorGuess, Some(0.25)));
    let HintAction::Guess(best) = click.best.as_ref().unwrap().action else { panic!("{click:?}") };
    assert_eq!((click.kind, click.risk), (MoveKind::ForcedGuess, 0.5));
    assert!(best.safest_risk == 0.25 && best.exact);
    assert!(click.is_mistake() && click.best.as_ref().unwrap().cell == Pos::new(3, 0));
    for (time, is_early) in [(1999, true), (2000, false)] {
        let click = &timed_review("*.....*", [(0, open(1, 0)), (time, open(2, 0))]).moves[1];
        assert_eq!((click.poor, click.early, click.is_mistake()), (true, is_early, !is_early));
    }
}

#[test]
fn a_move_or_a_flag_is_judged_before_it_is_made() {
    let mut game = Game::new(board("..... ..... ...*. .*... ....*"));
    game.play(Action::Open.at(Pos::new(0, 0)));
    let kind = |x, y| review_move(&game, Action::Open.at(Pos::new(x, y)), go_on).unwrap().map(|it| it.kind);
    assert_eq!([kind(0, 0), kind(4, 2), kind(3, 2)], [None, Some(MoveKind::Safe), Some(MoveKind::Blunder)]);
    assert_eq!(kind(0, 4), Some(MoveKind::NeedlessGuess));

    let is_refuted =
        |x, y| review_flag(&game, Pos::new(x, y), go_on).unwrap().map(|it| it.why_safe.is_some());
    assert_eq!([is_refuted(3, 2), is_refuted(4, 2), is_refuted(4, 4)], [None, Some(true), Some(false)]);
}
