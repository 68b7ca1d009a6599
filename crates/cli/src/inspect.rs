//! `inspect`: describes a board or a replay.

mod measures;

use crate::input::load_all;
use anyhow::{bail, ensure};
use minesweeper_core::{Layout, Outcome, printable};
use minesweeper_replay::{Content, PackedGame};
use minesweeper_solver::{Ungraded, grade_board};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A board (text, link, list, .board or mbf) or a replay (evf, evfs, avf, rmv, mvf, RAWVF or .game)
    file: PathBuf,
    /// Answer with one line of JSON for each board or game
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    let mut faults = Vec::new();
    for (number, PackedGame { name, content }) in (1..).zip(load_all(&file)?) {
        let content = match content {
            Ok(content) => content,
            Err(fault) => {
                faults.push(format!("game {number}: {fault}"));
                continue;
            }
        };
        let Some(layout) = content.layout() else {
            bail!("cannot inspect {}: it is a position, which analyze reads", file.display())
        };
        let answer = match name {
            None if json => printable(&as_json(layout, &content).to_string()),
            None => as_text(layout, &content),
            Some(name) if json => {
                let mut answer = as_json(layout, &content);
                answer["game"] = json!(number);
                answer["name"] = json!(name);
                answer.to_string()
            }
            Some(name) => format!("Game      {number}\nName      {name}\n{}\n", as_text(layout, &content)),
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    ensure!(faults.is_empty(), "cannot read {}: {}", file.display(), faults.join("; "));
    Ok(())
}

fn as_json(layout: &Layout, content: &Content) -> Value {
    let measures = layout.measures();
    let mut answer = json!({
        "width": layout.size().width,
        "height": layout.size().height,
        "mines": layout.level().mines(),
        "bbbv": measures.bbbv,
        "openings": measures.openings,
        "islands": measures.islands,
    });
    if let Some(start) = layout.start() {
        answer["start"] = json!([start.x, start.y]);
        answer["grade"] = json!(grade(layout));
    }
    if let Content::Replay(replay) = content {
        answer["won"] = json!(replay.outcome() == Outcome::Won);
        answer["time_ms"] = json!(replay.record.time.as_millis());
        answer["player"] = json!(replay.player);
        answer["mines_moved"] = json!(replay.mines_moved);
        for (key, value) in measures::as_json(replay) {
            answer[key] = value;
        }
    }
    answer
}

fn as_text(layout: &Layout, content: &Content) -> String {
    let measures = layout.measures();
    let mut rows = vec![
        ("Size", format!("{}x{}", layout.size().width, layout.size().height)),
        ("Mines", layout.level().mines().to_string()),
        ("3BV", measures.bbbv.to_string()),
        ("Openings", measures.openings.to_string()),
        ("Islands", measures.islands.to_string()),
    ];
    if let Some(start) = layout.start() {
        rows.push(("Start", start.to_string()));
        rows.push(("Grade", grade(layout).unwrap_or("unknown: too hard to count").to_owned()));
    }
    if let Content::Replay(replay) = content {
        let result = match replay.outcome() {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Abandoned => "unfinished",
        };
        rows.push(("Result", result.to_owned()));
        rows.push(("Time", format!("{:.3} s", replay.record.time.as_secs_f64())));
        rows.extend((!replay.player.is_empty()).then(|| ("Player", printable(&replay.player))));
        let note = "mines move in this mode, so this is the final layout";
        rows.extend(replay.mines_moved.then(|| ("Note", note.to_owned())));
        rows.extend(measures::as_rows(replay));
    }
    rows.iter().map(|(name, value)| format!("{name:9} {value}")).collect::<Vec<_>>().join("\n")
}

/// `None` where the board is too hard to count.
fn grade(layout: &Layout) -> Option<&'static str> {
    match grade_board(layout) {
        Ok(grade) => Some(grade.name()),
        Err(Ungraded::NeedsGuess) => Some("guess"),
        Err(Ungraded::TooHard | Ungraded::NoStart) => None,
    }
}
