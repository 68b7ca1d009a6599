//! What goes into every package for one target.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use chrono::{DateTime, Utc};
use xshell::{Shell, cmd};

use super::changelog::Changes;
use super::notices;
use super::target::{Format, Target};
use crate::languages::LANGUAGES;
use crate::translations::Translator;
use crate::workspace::{VERSION, Workspace, step};

pub const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";
/// In the two archives, to say where a player's files go.
pub const README: &str = "README.txt";
/// The name that AppStream and macOS know the game by.
pub const APP_ID: &str = "org.minesweeper.Minesweeper";

pub struct Release<'a> {
    pub workspace: &'a Workspace,
    pub sh: &'a Shell,
    pub target: Target,
    programs: PathBuf,
    output: PathBuf,
    notices: String,
    translator: Translator,
    date: DateTime<Utc>,
}

impl<'a> Release<'a> {
    pub fn gather(
        workspace: &'a Workspace,
        target: Target,
        programs: PathBuf,
        output: PathBuf,
    ) -> Result<Self> {
        step(format!("Gathering the third-party notices for {}", target.triple));
        let sh = &workspace.sh;
        let notices = notices::gather(workspace, &target)?;
        let last_commit = cmd!(sh, "git log -1 --format=%ct").ignore_stderr().read().ok();
        let date = last_commit.and_then(|seconds| DateTime::from_timestamp(seconds.parse().ok()?, 0));
        let date = date.unwrap_or_else(Utc::now);
        Ok(Self { workspace, sh, target, programs, output, notices, translator: Translator::read(sh)?, date })
    }

    /// A release with given notices, for tests that should not wait for cargo.
    #[cfg(test)]
    pub fn stand_in(workspace: &'a Workspace, target: Target, folder: &Path) -> Self {
        let programs = folder.to_owned();
        let output = folder.to_owned();
        Self {
            workspace,
            sh: &workspace.sh,
            target,
            programs,
            output,
            notices: "notices".into(),
            translator: Translator::read(&workspace.sh).unwrap(),
            date: Utc::now(),
        }
    }

    pub fn package(&self, format: Format) -> PathBuf {
        self.output.join(self.target.file_name(format))
    }

    /// Announces a package and removes its last build. Returns an empty folder to assemble it in.
    pub fn begin(&self, format: Format) -> Result<PathBuf> {
        step(format!("Packing {}", self.target.file_name(format)));
        self.sh.remove_path(self.package(format))?;
        self.workspace.empty_dir(self.stage(format))
    }

    pub fn stage(&self, format: Format) -> PathBuf {
        self.workspace.target_dir.join("stage").join(self.target.file_name(format))
    }

    pub fn changes(&self) -> Result<Changes> {
        Changes::parse(&self.sh.read_file("CHANGELOG.md")?)
    }

    pub fn program_paths(&self) -> [PathBuf; 2] {
        self.target.programs().map(|name| self.programs.join(name))
    }

    pub fn put_programs(&self, folder: &Path) -> Result<()> {
        self.sh.create_dir(folder)?;
        Ok(self.program_paths().iter().try_for_each(|program| self.sh.copy_file(program, folder))?)
    }

    pub fn put_notices(&self, folder: &Path) -> Result<()> {
        Ok(self.sh.write_file(folder.join(NOTICES), &self.notices)?)
    }

    pub fn put_licences(&self, folder: &Path) -> Result<()> {
        self.put_notices(folder)?;
        Ok(LICENCES.iter().try_for_each(|licence| self.sh.copy_file(licence, folder))?)
    }

    /// Copies a file of the checkout, making the folders on the way.
    pub fn put_file(&self, source: &str, destination: &Path) -> Result<()> {
        Ok(self.sh.write_file(destination, self.sh.read_binary_file(source)?)?)
    }

    /// Writes a template from `xtask/packaging` with each `@NAME@` replaced, and its text translated.
    pub fn put_template(&self, name: &str, destination: &Path, values: &[(&str, &str)]) -> Result<()> {
        self.put_template_in(LANGUAGES[0].tag, name, destination, values)
    }

    /// For a template that holds one language only.
    pub fn put_template_in(
        &self,
        tag: &str,
        name: &str,
        destination: &Path,
        values: &[(&str, &str)],
    ) -> Result<()> {
        let tags = Vec::from_iter(LANGUAGES.iter().map(|language| language.tag));
        let common = [
            ("VERSION", VERSION),
            ("AUTHORS", env!("CARGO_PKG_AUTHORS")),
            ("LICENSE", env!("CARGO_PKG_LICENSE")),
            ("APP_ID", APP_ID),
            ("LANGUAGE_COUNT", &tags.len().to_string()),
            ("MAN_LANGUAGES", &tags.join(", ").replace('-', r"\-")),
            ("DATE", &self.date.format("%F").to_string()),
            ("MAIL_DATE", &self.date.to_rfc2822()),
            ("RPM_DATE", &self.date.format("%a %b %d %Y").to_string()),
        ];
        let mut text = self.sh.read_file(format!("xtask/packaging/{name}"))?;
        for (key, value) in common.iter().chain(values) {
            text = text.replace(&format!("@{key}@"), value);
        }
        let is_key =
            |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_uppercase() || c == '_');
        let unfilled: Vec<_> = text.split('@').filter(is_key).collect();
        ensure!(unfilled.is_empty(), "{name} needs a value for {}", unfilled.join(", "));
        Ok(self.sh.write_file(destination, self.translator.translate(name, &text, tag)?)?)
    }
}
