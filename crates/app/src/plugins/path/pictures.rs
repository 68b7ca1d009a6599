//! Each pattern as a few cells.

use crate::present;
use minesweeper_core::Pos;
use minesweeper_solver::Pattern;
use minesweeper_ui::PatternPicture;

/// `s` is proved safe, and `F` is a mine that is known or proved.
fn rows(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Full => "F00 010",
        Pattern::Satisfied => "Fss 010",
        Pattern::OneOne => "..s 110",
        Pattern::OneOneCorner => "..s 11s 00s",
        Pattern::Hole => "sss .1. 010",
        Pattern::OneTwo => "s..F 0120",
        Pattern::OneTwoAtWall => "..F 120",
        Pattern::OneFour => "s..F 014F 000F",
        Pattern::ReducedOneTwo => "s..F 0230 0F00",
        Pattern::OneTwoOne => "sFsFs 01210",
        Pattern::OneTwoTwoOne => "ssFFss 012210",
        Pattern::OneThreeOne => "s..F 013. 001. 000s",
        Pattern::TwoTwoTwo => "F..s 022. 002. 000F",
        Pattern::OneTwoOneCorner => "..s 12. 01.",
    }
}

pub fn of(pattern: Pattern) -> PatternPicture {
    let rows = rows(pattern);
    let safe = (0..)
        .zip(rows.split(' '))
        .flat_map(|(y, row)| row.match_indices('s').map(move |(x, _)| present::place(Pos::new(x as u16, y))));
    PatternPicture { rows: rows.into(), height: rows.split(' ').count() as i32, safe: present::model(safe) }
}
