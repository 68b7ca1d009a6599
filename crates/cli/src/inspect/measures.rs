//! A replay's measures, under the names that speed players' tools give them.

use minesweeper_core::Clicks;
use minesweeper_replay::Replay;
use serde_json::{Value, json};

/// JSON has no infinity, so an infinite measure is `null`.
pub fn as_json(replay: &Replay) -> [(&'static str, Value); 22] {
    let tally = replay.tally();
    let layout = &replay.record.layout;
    [
        ("bbbv_solved", json!(tally.solved_bbbv)),
        ("left", json!(tally.clicks.left)),
        ("right", json!(tally.clicks.right)),
        ("double", json!(tally.clicks.double)),
        ("lce", json!(tally.effective.left)),
        ("rce", json!(tally.effective.right)),
        ("dce", json!(tally.effective.double)),
        ("flag", json!(tally.flags)),
        ("nf", json!(tally.no_flags)),
        ("cl", json!(tally.clicks.total())),
        ("ce", json!(tally.effective.total())),
        ("bbbv_s", json!(tally.pace())),
        ("ioe", json!(tally.ioe())),
        ("corr", json!(tally.correctness())),
        ("thrp", json!(tally.throughput())),
        ("rqp", json!(tally.rqp())),
        ("qg", json!(tally.qg())),
        ("stnb", json!(tally.stnb().unwrap_or(0.0))),
        ("etime", json!(tally.estimated_seconds())),
        ("path", json!(tally.path)),
        ("zini", json!(layout.zini())),
        ("hzini", json!(layout.human_zini())),
    ]
}

pub fn as_rows(replay: &Replay) -> Vec<(&'static str, String)> {
    let tally = replay.tally();
    let layout = &replay.record.layout;
    let mut rows = vec![
        ("Solved", format!("{} of {} 3BV", tally.solved_bbbv, tally.bbbv)),
        ("Estimate", format!("{} s", decimal(tally.estimated_seconds()))),
        ("3BV/s", decimal(tally.pace())),
        ("Cl", by_kind(tally.clicks)),
        ("Ce", by_kind(tally.effective)),
        ("Flags", if tally.no_flags { "0 (NF)".to_owned() } else { tally.flags.to_string() }),
        ("IOE", decimal(tally.ioe())),
        ("Corr", decimal(tally.correctness())),
        ("Thrp", decimal(tally.throughput())),
        ("RQP", decimal(tally.rqp())),
        ("QG", decimal(tally.qg())),
    ];
    rows.extend(tally.stnb().map(|stnb| ("STNB", decimal(stnb))));
    rows.push(("Path", format!("{:.0} px", tally.path)));
    rows.push(("ZiNi", format!("{} (human {})", layout.zini(), layout.human_zini())));
    rows
}

fn by_kind(clicks: Clicks) -> String {
    format!("{} ({} left, {} right, {} double)", clicks.total(), clicks.left, clicks.right, clicks.double)
}

fn decimal(value: f64) -> String {
    format!("{value:.3}")
}
