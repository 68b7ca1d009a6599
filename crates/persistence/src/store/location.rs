//! Where the files go when no folder is asked for.

use directories::ProjectDirs;
use std::{env, path::PathBuf};

/// A file of this name beside the program keeps everything there.
const PORTABLE: &str = "portable";
/// Holds everything, for a portable copy or an account with no home.
const OWN_FOLDER: &str = "minesweeper-data";

/// The folders for settings and for everything else.
pub(super) fn default_folders() -> [PathBuf; 2] {
    match (portable_folder(), ProjectDirs::from("", "", "Minesweeper")) {
        (Some(folder), _) => [folder.clone(), folder],
        (None, Some(platform)) => [platform.config_dir().into(), platform.data_dir().into()],
        (None, None) => [OWN_FOLDER.into(), OWN_FOLDER.into()],
    }
}

fn portable_folder() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    program.with_file_name(PORTABLE).is_file().then(|| program.with_file_name(OWN_FOLDER))
}
