//! Subsets of Noto Sans CJK with just the characters of the interface.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::python::Python;
use crate::system::packages::NOTO_SANS_CJK;
use crate::workspace::{Workspace, files_in};

const PUNCTUATION: &str = "…·×–—‘’“”←↑→↓⌘⇧";

pub fn cut(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    let python = Python::prepare(workspace)?.program();
    let regular = NOTO_SANS_CJK.iter().map(Path::new).find(|path| path.exists());
    let regular = regular.context("cutting the fonts needs a Linux system with Noto Sans CJK")?;
    let characters = workspace.empty_dir("fonts")?.join("characters.txt");
    sh.write_file(&characters, characters_of(&interface_text(workspace)?))?;

    for script in ["SC", "TC"] {
        for style in ["Regular", "Bold"] {
            let collection = regular.with_file_name(format!("NotoSansCJK-{style}.ttc"));
            let names = [format!("Noto Sans CJK {script}"), format!("Minesweeper Sans {script}")];
            let output = format!("assets/fonts/{script}-{style}.otf").to_lowercase();
            cmd!(
                sh,
                "{python} xtask/scripts/subset_font.py {collection} {names...} {style} {characters} {output}"
            )
            .run()?;
        }
    }
    Ok(())
}

fn interface_text(workspace: &Workspace) -> Result<String> {
    // The list of languages names each in its own script, and no catalogue has those names.
    let mut text = workspace.sh.read_file("crates/app/src/languages.rs")?;
    for folder in ["assets", "ui"] {
        for file in files_in(&workspace.root.join(folder))? {
            if file.extension().is_some_and(|extension| extension == "po" || extension == "slint") {
                text += &workspace.sh.read_file(file)?;
            }
        }
    }
    Ok(text)
}

/// The characters of `text`, and those that players type into any field, once each.
fn characters_of(text: &str) -> String {
    let typed = (' '..='ÿ').chain('０'..='９').chain(PUNCTUATION.chars());
    let all: BTreeSet<char> = typed.chain(text.chars()).filter(|character| !character.is_control()).collect();
    all.into_iter().collect()
}
