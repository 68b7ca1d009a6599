//! Practice boards within a range of 3BV.

use crate::Host;
use crate::host::{AppCommand, MenuGroup, in_background};
use crate::present::check_number;
use minesweeper_core::{BbbvRange, Command, Document, Layout, Level, Mode};
use minesweeper_ui::{BbbvChoice, CommandName, LayerName, RangeCheck};
use slint::{SharedString, ToSharedString};

/// The usual range is found by dealing boards with about this many cells in all.
const CELLS_SAMPLED: usize = 200_000;
const FEWEST_SAMPLED: usize = 5;

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(
            CommandName::BbbvRange,
            |host| host.ui::<BbbvChoice>().get_label(),
            |host| host.spawn(open),
        )
        .in_menu(MenuGroup::ModeGuide, '3')
        .detail(|host| {
            let range = host.read(Document::next_bbbv);
            range.map(|range| slint::format!("{}–{}", range.least, range.most)).unwrap_or_default()
        })
        .enabled(|host| next_board(host).is_some()),
    );
    let ui = host.ui::<BbbvChoice>();
    let check_typed =
        host.handler_with(|host, [least, most]: [SharedString; 2]| check(host, &least, &most).0);
    ui.on_check(move |least, most| check_typed([least, most]));
    ui.on_clear(host.handler(|host| host.send(Command::SetBbbv(None))));
    ui.on_accept(host.handler(|host| {
        let ui = host.ui::<BbbvChoice>();
        if let (_, range @ Some(_)) = check(host, &ui.get_least(), &ui.get_most()) {
            host.send(Command::SetBbbv(range));
        }
    }));
}

fn next_board(host: &Host) -> Option<Level> {
    host.read(|document| Some(document.next_mode().board_for(document.next_level()?)))
}

async fn open(host: &Host) {
    let Some(level) = next_board(host) else { return };
    let mode = host.read(Document::next_mode);
    let usual = in_background(move || usual_range(level, mode)).await;
    let chosen = host.read(Document::next_bbbv);
    let ui = host.ui::<BbbvChoice>();
    ui.set_usual_least(usual.least as i32);
    ui.set_usual_most(usual.most as i32);
    ui.set_is_set(chosen.is_some());
    ui.set_least(chosen.unwrap_or(usual).least.to_shared_string());
    ui.set_most(chosen.unwrap_or(usual).most.to_shared_string());
    host.show_dialog(LayerName::BbbvRange);
}

/// The range that holds nine boards in ten. No-guess boards are too slow to sample, and lie near the others.
fn usual_range(level: Level, mode: Mode) -> BbbvRange {
    let boards = CELLS_SAMPLED.div_ceil(level.size().cells()).max(FEWEST_SAMPLED);
    let dealer = if mode.has_ranking_rules() { Layout::deal_tournament } else { Layout::deal };
    let deal = |seed| dealer(level, level.size().middle(), seed).measures().bbbv;
    let mut values = Vec::from_iter((0..boards as u64).map(deal));
    values.sort_unstable();
    BbbvRange { least: values[boards / 20], most: values[boards - 1 - boards / 20] }
}

/// What to say about the typed ends, and the range if both are possible.
fn check(host: &Host, least: &str, most: &str) -> (RangeCheck, Option<BbbvRange>) {
    let safe_cells = next_board(host).map_or(1, |level| level.size().cells() as u32 - level.mines());
    let (least_check, least) = check_number(least, 1..=safe_cells);
    let (most_check, most) = check_number(most, least.unwrap_or(1)..=safe_cells);
    let range = least.zip(most).map(|(least, most)| BbbvRange { least, most });
    (RangeCheck { least: least_check, most: most_check }, range)
}
