//! The checkout that every task works in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;
use walkdir::WalkDir;
use xshell::{Shell, cmd};

/// Inherited from the root `Cargo.toml`, as every crate's version is.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Workspace {
    /// A shell that starts in the root folder.
    pub sh: Shell,
    pub root: PathBuf,
    /// Where cargo builds, and where tasks keep whatever they make.
    pub target_dir: PathBuf,
    /// Whether the user has agreed to `sudo` in advance.
    pub sudo_agreed: bool,
}

impl Workspace {
    pub fn open(sudo_agreed: bool) -> Result<Self> {
        #[derive(Deserialize)]
        struct Metadata {
            workspace_root: PathBuf,
            target_directory: PathBuf,
        }

        let sh = Shell::new()?;
        sh.change_dir(env!("CARGO_MANIFEST_DIR"));
        let metadata = cmd!(sh, "cargo metadata --format-version 1 --no-deps").read()?;
        let Metadata { workspace_root: root, target_directory: target_dir } =
            serde_json::from_str(&metadata)?;
        sh.change_dir(&root);
        Ok(Self { sh, root, target_dir, sudo_agreed })
    }

    /// Empties a folder inside the target folder, creating it if need be.
    pub fn empty_dir(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let folder = self.target_dir.join(name);
        self.sh.remove_path(&folder)?;
        Ok(self.sh.create_dir(folder)?)
    }
}

/// Announces a step.
pub fn step(text: impl AsRef<str>) {
    eprintln!("\n==> {}", text.as_ref());
}

/// Every file at any depth in `folder`, in order of name.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

pub fn file_name(path: &Path) -> Result<&str> {
    path.file_name().and_then(|name| name.to_str()).with_context(|| format!("{path:?} has no readable name"))
}
