use crate::samples::position;
use minesweeper_core::{Action, Game, Pos};
use minesweeper_solver::{Verdict, verdict};

fn judge(text: &str, hit: &[u16]) -> Verdict {
    verdict(&position(text), &Vec::from_iter(hit.iter().map(|&x| Pos::new(x, 0)))).unwrap()
}

#[test]
fn a_provable_mine_comes_with_its_proof() {
    let mut game = Game::new(".*.*.".parse().unwrap());
    game.play(Action::Open.at(Pos::new(0, 0)));
    game.play(Action::Open.at(Pos::new(1, 0)));
    assert_eq!(
        verdict(&game.position(), game.exploded()),
        Ok(Verdict::ProvableMine { clues: vec![Pos::new(0, 0)] })
    );
}

#[test]
fn one_provable_mine_among_those_hit_decides() {
    assert_eq!(judge("5x1/2\n1....", &[3, 1]), Verdict::ProvableMine { clues: vec![Pos::new(0, 0)] });
}

#[test]
fn a_needless_guess_is_shown_the_nearest_easy_safe_cell() {
    assert_eq!(judge("8x1/1\n0......0", &[4]), Verdict::NeedlessGuess { safe: Pos::new(6, 0) });
}

#[test]
fn a_forced_guess_is_set_beside_the_safest() {
    let forced = Verdict::ForcedGuess { mine_chance: 0.5, best_chance: 0.25, exact: true };
    assert_eq!(judge("7x1/2\n.1.....", &[0]), forced);
}
