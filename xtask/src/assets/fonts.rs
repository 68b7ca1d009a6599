//! Subsets of Noto Sans CJK, each with just the characters of the languages that use it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::languages::LANGUAGES;
use crate::python::Python;
use crate::system::packages::NOTO_SANS_CJK;
use crate::translations::{self, Catalogue};
use crate::workspace::{Workspace, files_in};

const PUNCTUATION: &str = "…·×–—‘’“”←↑→↓⌘⇧";

pub fn cut(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    let python = Python::prepare(workspace)?.program();
    let regular = NOTO_SANS_CJK.iter().map(Path::new).find(|path| path.exists());
    let regular = regular.context("cutting the fonts needs a Linux system with Noto Sans CJK")?;
    let characters = workspace.empty_dir("fonts")?.join("characters.txt");

    for family in BTreeSet::from_iter(LANGUAGES.iter().map(|language| language.font)) {
        let face = family.trim_start_matches("Minesweeper Sans ");
        // All faces have the same letters. The Chinese ones have full-width quotation marks and apostrophes.
        let source = format!("Noto Sans CJK {}", if face == "European" { "JP" } else { face });
        sh.write_file(&characters, characters_of(face, &text_in(workspace, family)?))?;
        for style in ["Regular", "Bold"] {
            let collection = regular.with_file_name(format!("NotoSansCJK-{style}.ttc"));
            let output = format!("assets/fonts/{face}-{style}.otf").to_lowercase();
            cmd!(
                sh,
                "{python} xtask/scripts/subset_font.py {collection} {source} {family} {style} {characters} {output}"
            )
            .run()?;
        }
    }
    Ok(())
}

/// The family's translations, the English that they fall back to, and every language's own name.
fn text_in(workspace: &Workspace, family: &str) -> Result<String> {
    let mut text = String::from_iter(LANGUAGES.iter().map(|language| language.name));
    for file in files_in(&workspace.root.join("ui"))? {
        if file.extension().is_some_and(|extension| extension == "slint") {
            text += &workspace.sh.read_file(file)?;
        }
    }
    for language in LANGUAGES[1..].iter().filter(|language| language.font == family) {
        let catalogue = Catalogue::read(&workspace.sh, &translations::file_of(language))?;
        text.extend(catalogue.messages.into_iter().flat_map(|message| message.forms));
    }
    Ok(text)
}

/// The characters of `text`, and those that players type into any field, once each.
fn characters_of(face: &str, text: &str) -> String {
    let alphabet: Vec<char> = match face {
        "European" => ('А'..='я').chain("ЁёŒœ„‚\u{202f}".chars()).collect(),
        "JP" => ('ぁ'..='ん').chain('ァ'..='ー').collect(),
        _ => Vec::new(),
    };
    let typed = (' '..='ÿ').chain('０'..='９').chain(PUNCTUATION.chars()).chain(alphabet);
    let all: BTreeSet<char> = typed.chain(text.chars()).filter(|character| !character.is_control()).collect();
    all.into_iter().collect()
}
