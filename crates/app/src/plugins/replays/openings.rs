//! Outlines around the zeros of each opening.

use crate::{Host, present};
use minesweeper_core::{Layout, Pos};
use minesweeper_ui::{Overlays, Span, Viewport};

pub fn show(host: &Host) {
    let ui = host.ui::<Overlays>();
    let record = host.read(|document| document.watched().cloned()).filter(|_| ui.get_shows_openings());
    let edges = record.map(|record| edges(&record.layout, &host.ui::<Viewport>().get_visible()));
    ui.set_edges(present::model(edges.unwrap_or_default()));
}

/// The grid lines in view that have a zero on one side only. Each straight run is one element.
fn edges(layout: &Layout, view: &Span) -> Vec<Span> {
    let is_zero = |column: i32, row: i32| {
        let pos = u16::try_from(column).ok().zip(u16::try_from(row).ok()).map(|(x, y)| Pos::new(x, y));
        pos.is_some_and(|pos| layout.size().contains(pos) && layout.number(pos) == Some(0))
    };
    let columns = view.column..view.column + view.columns;
    let rows = view.row..view.row + view.rows;
    let mut edges = Vec::new();
    for row in rows.start..=rows.end {
        let runs = runs(columns.clone().filter(|&column| is_zero(column, row) != is_zero(column, row - 1)));
        edges.extend(runs.into_iter().map(|(column, columns)| Span { column, row, columns, rows: 0 }));
    }
    for column in columns.start..=columns.end {
        let runs = runs(rows.clone().filter(|&row| is_zero(column, row) != is_zero(column - 1, row)));
        edges.extend(runs.into_iter().map(|(row, rows)| Span { column, row, columns: 0, rows }));
    }
    edges
}

/// The start and length of each run of consecutive numbers.
fn runs(numbers: impl Iterator<Item = i32>) -> Vec<(i32, i32)> {
    let numbers = Vec::from_iter(numbers);
    numbers.chunk_by(|&one, &next| one + 1 == next).map(|run| (run[0], run.len() as i32)).collect()
}

#[test]
fn an_opening_is_outlined_by_four_runs() {
    let layout: Layout = "....*\n.....".parse().unwrap();
    let edges = edges(&layout, &Span { column: 0, row: 0, columns: 5, rows: 2 });
    let edges = Vec::from_iter(edges.iter().map(|edge| [edge.column, edge.row, edge.columns, edge.rows]));
    assert_eq!(edges, [[0, 0, 3, 0], [0, 2, 3, 0], [0, 0, 0, 2], [3, 0, 0, 2]]);
}
