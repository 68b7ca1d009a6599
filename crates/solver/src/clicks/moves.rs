//! Turns a set of chords into the moves that clear the board.

use minesweeper_core::{Action, Cell, Effect, Game, Layout, Move, Pos};

/// Opens each group of zeros and `chorded` numbers with one click and its chords, and then what is left.
pub fn playing(layout: &Layout, chorded: &[bool]) -> Vec<Move> {
    let size = layout.size();
    let mut game = Game::new(layout.clone());
    let mut moves = Vec::new();
    let mut play = |game: &mut Game, played: Move| {
        if game.play(played) != Effect::Nothing {
            moves.push(played);
        }
    };
    let spreads = |pos| layout.number(pos) == Some(0) || chorded[size.index(pos)];
    let mut unvisited = Vec::from_iter(size.positions().map(spreads));
    let mut visit = |&pos: &Pos| std::mem::take(&mut unvisited[size.index(pos)]);
    for first in layout.start().into_iter().chain(size.positions()) {
        if !visit(&first) {
            continue;
        }
        play(&mut game, Action::Open.at(first));
        let mut pending = vec![first];
        while let Some(pos) = pending.pop() {
            let covered = size.neighbours(pos).filter(|&near| game.cell(near) == Cell::Covered);
            let (mines, safe): (Vec<Pos>, Vec<Pos>) = covered.partition(|&near| layout.is_mine(near));
            if !safe.is_empty() {
                mines.into_iter().for_each(|mine| play(&mut game, Action::Flag.at(mine)));
                play(&mut game, Action::Chord.at(pos));
            }
            pending.extend(size.neighbours(pos).filter(&mut visit));
        }
    }
    size.positions()
        .filter(|&pos| !layout.is_mine(pos))
        .for_each(|pos| play(&mut game, Action::Open.at(pos)));
    moves
}
