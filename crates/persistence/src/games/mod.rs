//! Saved games and replays: one file for each game, named by its id.

mod clock;
mod codec;
mod codes;
mod frame;
mod origin;
mod replays;
mod saved;
mod saved_files;
mod saved_folder;
mod steps;
mod tail;

pub use codec::decode_game;
pub(crate) use codec::encode_imported;
pub use frame::Refusal;
pub(crate) use replays::Replays;
pub(crate) use saved::SavedGames;

use crate::folder;
use crate::{Problem, ProblemKind};
use frame::Seal;
use minesweeper_core::{GameId, Record};
use minesweeper_replay::Replay;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const EXTENSION: &str = "game";

fn file_of(folder: &Path, id: GameId) -> PathBuf {
    folder.join(format!("{id}.{EXTENSION}"))
}

/// The games that have a file with this extension. Files that we did not name are not ours to touch.
fn ids_in(folder: &Path, extension: &str) -> HashSet<GameId> {
    let id_of = |name: &str| {
        let stem = name.strip_suffix(extension)?.strip_suffix('.')?;
        GameId::try_from(stem.to_owned()).ok().filter(|id| id.to_string() == stem)
    };
    let files = fs::read_dir(folder).inspect_err(|error| {
        if error.kind() != ErrorKind::NotFound {
            log::warn!("cannot list {}: {error}", folder.display());
        }
    });
    let files = files.into_iter().flatten().flatten();
    files.filter_map(|file| id_of(file.file_name().to_str()?)).collect()
}

/// Reads a game, if it is there. A damaged file is set aside.
fn load(folder: &Path, id: GameId) -> Result<Option<(Replay, Seal)>, Problem> {
    let file = file_of(folder, id);
    let Some(bytes) = folder::read(&file, frame::LIMIT)? else { return Ok(None) };
    match codec::decode(&bytes) {
        Ok(replay) if replay.record.id == id => Ok(Some((replay, Seal::of(&bytes)))),
        Ok(_) => Err(refuse(&file, Refusal::Damaged)),
        Err(refusal) => Err(refuse(&file, refusal)),
    }
}

/// Sets a damaged file aside, and leaves a newer one alone.
fn refuse(file: &Path, refusal: Refusal) -> Problem {
    match refusal {
        Refusal::Newer => ProblemKind::Newer.at(file),
        Refusal::Damaged => folder::set_aside(file),
    }
}

fn encode(file: &Path, record: &Record, started: Option<SystemTime>) -> Result<Vec<u8>, Problem> {
    codec::encode(record, started).ok_or_else(|| ProblemKind::TooLarge.at(file))
}

/// Whether a newer version wrote this file, which must then be neither replaced nor removed.
fn is_newer(file: &Path) -> bool {
    let mut header = [0; frame::HEADER_BYTES];
    file.is_file()
        && File::open(file).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && frame::is_newer(&header)
}
