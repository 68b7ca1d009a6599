//! The third-party notices: the fonts, the sound, and every crate compiled into the programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use xshell::cmd;

use super::target::{SHIPPED, Target};
use crate::workspace::{Workspace, file_name, files_in};

pub fn gather(workspace: &Workspace, target: &Target) -> Result<String> {
    let mut notices = workspace.sh.read_file("xtask/packaging/notices.txt")?;
    for folder in ["assets/fonts", "assets/sound"] {
        let mut credits = files_in(&workspace.root.join(folder))?;
        credits
            .retain(|file| file.extension().is_some_and(|extension| extension == "md" || extension == "txt"));
        ensure!(!credits.is_empty(), "{folder} has no credits");
        for file in credits {
            section(
                &mut notices,
                &format!("{folder}/{}", file_name(&file)?),
                &workspace.sh.read_file(&file)?,
            )?;
        }
    }

    let mut list = String::new();
    // Licence texts that differ only in their line breaks are printed once.
    let mut texts: BTreeMap<String, (String, Vec<String>)> = BTreeMap::new();
    for library in shipped_crates(workspace, target)? {
        let title = format!("{} {}", library.name, library.version);
        let home = library.repository.as_deref().unwrap_or_default();
        writeln!(list, "{title} ({}) {home}", library.license.as_deref().unwrap_or("see its text"))?;
        for text in library.licence_texts().with_context(|| format!("cannot find the licence of {title}"))? {
            texts
                .entry(text.split_whitespace().collect())
                .or_insert((text, Vec::new()))
                .1
                .push(title.clone());
        }
    }
    section(&mut notices, "Rust crates", &list)?;
    for (text, users) in texts.values() {
        section(&mut notices, &users.join("\n"), text)?;
    }
    Ok(notices)
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    repository: Option<String>,
    id: String,
    manifest_path: PathBuf,
}

fn shipped_crates(workspace: &Workspace, target: &Target) -> Result<Vec<Crate>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Crate>,
        workspace_members: Vec<String>,
    }

    let sh = &workspace.sh;
    let triple = &target.triple;
    let packages = SHIPPED.into_iter().flat_map(|name| ["--package", name]);
    let tree = cmd!(
        sh,
        "cargo tree --locked {packages...} --target {triple} --edges normal,no-proc-macro --prefix none"
    )
    .read()?;
    let linked: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let metadata =
        cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {triple}").read()?;
    let Metadata { packages: mut crates, workspace_members } = serde_json::from_str(&metadata)?;
    crates.retain(|it| {
        !workspace_members.contains(&it.id) && linked.contains(&vec![&*it.name, &format!("v{}", it.version)])
    });
    ensure!(!crates.is_empty(), "cargo listed no dependencies");
    Ok(crates)
}

impl Crate {
    /// The crate's own licence files or, where it was published without any, the standard texts.
    fn licence_texts(&self) -> Result<Vec<String>> {
        let folder = self.manifest_path.parent().context("its manifest is in no folder")?;
        let mut texts = Vec::new();
        for file in files_in(folder)? {
            if is_licence(file.strip_prefix(folder)?) {
                texts.push(String::from_utf8_lossy(&std::fs::read(file)?).replace("\r\n", "\n"));
            }
        }
        if !texts.is_empty() {
            return Ok(texts);
        }

        let expression = self.license.as_deref().context("it names none")?;
        let holders = if self.authors.is_empty() {
            format!("the authors of {}", self.name)
        } else {
            self.authors.join(", ")
        };
        for licence in spdx::Expression::parse_mode(expression, spdx::ParseMode::LAX)?.requirements() {
            let standard =
                licence.req.license.id().with_context(|| format!("{} has no standard text", licence.req))?;
            texts.push(standard.text().replace("<year> <copyright holders>", &holders));
        }
        Ok(texts)
    }
}

/// Whether a path inside a crate holds terms that we use it under.
fn is_licence(path: &Path) -> bool {
    let path = path.to_string_lossy().to_lowercase();
    let is_legal =
        ["licen", "unlicen", "copying", "copyright", "notice"].iter().any(|start| path.starts_with(start));
    // Slint offers these two beside the royalty-free licence.
    let is_declined = path.contains("gpl-3.0") || path.contains("slint-software");
    is_legal && !is_declined
}

fn section(notices: &mut String, title: &str, text: &str) -> std::fmt::Result {
    let rule = "=".repeat(78);
    write!(notices, "\n{rule}\n{title}\n{rule}\n\n{}\n", text.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(license: Option<&str>, files: &[&str]) -> Result<Vec<String>> {
        let sh = xshell::Shell::new()?;
        let folder = sh.create_temp_dir()?;
        files.iter().try_for_each(|file| sh.write_file(folder.path().join(file), file))?;
        let library = Crate {
            name: "library".into(),
            version: "1.0.0".into(),
            authors: Vec::new(),
            license: license.map(Into::into),
            repository: None,
            id: String::new(),
            manifest_path: folder.path().join("Cargo.toml"),
        };
        library.licence_texts()
    }

    #[test]
    fn a_crates_own_files_are_used() {
        let files = ["LICENSES/GPL-3.0-only.txt", "LICENSES/Royalty-free.md", "NOTICE", "src/license.rs"];
        assert_eq!(texts(Some("MIT"), &files).unwrap(), ["LICENSES/Royalty-free.md", "NOTICE"]);
    }

    #[test]
    fn a_crate_without_files_gets_the_standard_texts() {
        let texts = texts(Some("MIT/Apache-2.0"), &[]).unwrap();
        assert!(texts[0].contains("Copyright (c) the authors of library"), "{}", texts[0]);
        assert!(texts[1].contains("Apache License"));
    }

    #[test]
    fn a_crate_with_no_known_terms_is_an_error() {
        assert!(texts(None, &[]).is_err());
        assert!(texts(Some("LicenseRef-Own"), &[]).is_err());
    }
}
