//! `inspect`: describes a board or a replay.

mod measures;

use anyhow::{Context, bail, ensure};
use minesweeper_core::{Layout, Outcome};
use minesweeper_files::read_limited;
use minesweeper_replay::{Content, Entry, ReadError, SIZE_LIMIT};
use minesweeper_solver::{Ungraded, grade_board};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A board (text or mbf) or a replay (evf, evfs, avf, rmv, mvf or RAWVF)
    file: PathBuf,
    /// Answer with one line of JSON for each board or game
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    let mut faults = Vec::new();
    for (number, Entry { name, content }) in (1..).zip(load_all(&file)?) {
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
            None if json => as_json(layout, &content).to_string(),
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

/// Reads a file that holds one board or replay.
pub fn load(path: &Path) -> anyhow::Result<Content> {
    let mut entries = load_all(path)?;
    let count = entries.len();
    ensure!(count == 1, "{} holds {count} games; take one out with convert --game N", path.display());
    entries.swap_remove(0).content.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads the boards or replays in a file, and never more of it than they can be.
pub fn load_all(path: &Path) -> anyhow::Result<Vec<Entry>> {
    let read = || match read_limited(path, SIZE_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => bail!(ReadError::too_large()),
        bytes => Ok(minesweeper_replay::read_all(&bytes?)?),
    };
    read().with_context(|| format!("cannot read {}", path.display()))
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
        rows.extend((!replay.player.is_empty()).then(|| ("Player", replay.player.clone())));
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
