//! Supposing that a cell is a mine, or is safe, and what follows from that.

use crate::host::{AppCommand, Key};
use crate::shared::positions::{self, Suppositions, SuppositionsChanged};
use crate::{Host, present};
use minesweeper_core::{Cell, Event, Pos, Position};
use minesweeper_solver::{Analysis, LayoutCount, Supposed, analyze_supposing};
use minesweeper_ui::{CommandName, Mark, Positions, Ring, Sign, SupposedView, Viewport};

pub fn install(host: &Host) {
    let at_target = |host: &Host| cycle(host, present::pos(host.ui::<Viewport>().invoke_take_target()));
    host.declare(
        AppCommand::new(CommandName::Suppose, |host| host.ui::<Positions>().get_suppose_label(), at_target)
            .keys([Key::plain('s')])
            .enabled(positions::is_showing),
    );
    host.ui::<Positions>().on_stop_supposing(host.handler(stop));
    host.listen(|host, _: &SuppositionsChanged| mark(host));
    // They were about the position that has gone.
    host.observe(|host, event, _| {
        if let Event::Shown(_) | Event::Jumped = event {
            stop(host);
        }
    });
}

/// From nothing to a mine, to safe, and back to nothing.
pub fn cycle(host: &Host, at: Pos) {
    if let Cell::Open(_) = host.read(|document| document.game().cell(at)) {
        return host.notify_about_game(host.ui::<Positions>().get_only_covered());
    }
    let mut supposed = positions::suppositions(host);
    match supposed.get(&at) {
        None => supposed.insert(at, Supposed::Mine),
        Some(Supposed::Mine) => supposed.insert(at, Supposed::Safe),
        Some(Supposed::Safe) => supposed.remove(&at),
    };
    positions::suppose(host, supposed);
}

/// What follows, against what was `known` without supposing, and the layouts that are left.
pub fn follow(
    position: &Position,
    known: &Analysis,
    supposed: &Suppositions,
) -> (SupposedView, Option<LayoutCount>) {
    let Ok(analysis) = analyze_supposing(position, supposed) else { return Default::default() };
    let newly_proved = |cells: &[Pos]| {
        let is_new = |cell: &&Pos| {
            known.probability(**cell) != analysis.probability(**cell) && !supposed.contains_key(cell)
        };
        cells.iter().filter(is_new).count() as i32
    };
    let chance =
        analysis.layouts().zip(known.layouts()).map(|(some, all)| 10_f64.powf(some.log10() - all.log10()));
    let view = SupposedView {
        is_possible: true,
        percent: chance.map(|chance| present::chance(chance.max(f64::MIN_POSITIVE), 1)).unwrap_or_default(),
        safe: newly_proved(analysis.safe()),
        mines: newly_proved(analysis.mines()),
    };
    (view, analysis.layouts())
}

fn stop(host: &Host) {
    positions::suppose(host, Suppositions::new());
}

fn mark(host: &Host) {
    let mark = |(cell, supposed)| Mark {
        place: present::place(cell),
        sign: if supposed == Supposed::Mine { Sign::Mine } else { Sign::Safe },
        ring: Ring::Box,
        ..Mark::default()
    };
    host.ui::<Positions>()
        .set_suppositions(present::model(positions::suppositions(host).into_iter().map(mark)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_solver::analyze;

    fn supposing(cell: Pos, supposed: Supposed) -> (SupposedView, Option<u64>) {
        let position = "4x2/2\n....\n11..".parse().unwrap();
        let (view, layouts) = follow(&position, &analyze(&position).unwrap(), &[(cell, supposed)].into());
        (view, layouts.and_then(LayoutCount::whole))
    }

    #[test]
    fn only_what_a_supposition_adds_is_counted() {
        let view = SupposedView { is_possible: true, percent: "50.0".into(), safe: 1, mines: 0 };
        assert_eq!(supposing(Pos::new(0, 0), Supposed::Mine), (view.clone(), Some(2)));
        assert_eq!(
            supposing(Pos::new(0, 0), Supposed::Safe),
            (SupposedView { safe: 0, mines: 1, ..view }, Some(2))
        );
    }

    #[test]
    fn a_mine_on_a_safe_cell_is_impossible() {
        assert_eq!(supposing(Pos::new(2, 0), Supposed::Mine), (SupposedView::default(), None));
    }
}
