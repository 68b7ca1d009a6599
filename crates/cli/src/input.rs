//! Reading the file that a command is given.

use anyhow::{Context, bail, ensure};
use minesweeper_core::{Outcome, Provenance};
use minesweeper_files::read_limited;
use minesweeper_persistence::{Refusal, decode_game};
use minesweeper_replay::{Content, PackedGame, ReadError, Replay, SIZE_LIMIT};
use std::io::ErrorKind;
use std::path::Path;

/// Reads a file that holds one board, replay or position.
pub fn load(path: &Path) -> anyhow::Result<Content> {
    let mut entries = load_all(path)?;
    let count = entries.len();
    ensure!(count == 1, "{} holds {count} games; take one out with convert --game N", path.display());
    entries.swap_remove(0).content.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads all that a file holds, and never more of it than that can be.
pub fn load_all(path: &Path) -> anyhow::Result<Vec<PackedGame>> {
    entries(path).with_context(|| format!("cannot read {}", path.display()))
}

fn entries(path: &Path) -> anyhow::Result<Vec<PackedGame>> {
    let bytes = match read_limited(path, SIZE_LIMIT) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => bail!(ReadError::too_large()),
        bytes => bytes?,
    };
    match decode_game(&bytes) {
        None => Ok(minesweeper_replay::read_all(&bytes)?),
        Some(Err(Refusal::Damaged)) => bail!("the file is damaged or cut short"),
        Some(Err(Refusal::Newer)) => bail!("the file is from a newer version of the game"),
        Some(Ok(game)) if is_at_stake(&game, path) => {
            bail!("it is a ranked game that is still being played, so its mines are secret")
        }
        Some(Ok(game)) => Ok(vec![PackedGame { name: None, content: Ok(Content::Replay(game)) }]),
    }
}

/// Only its folder tells a saved game from the replay of a game that was given up.
fn is_at_stake(game: &Replay, path: &Path) -> bool {
    let is_saved =
        path.canonicalize().is_ok_and(|path| path.parent().is_some_and(|folder| folder.ends_with("saved")));
    is_saved && game.record.provenance == Provenance::Ranked && game.outcome() == Outcome::Abandoned
}
