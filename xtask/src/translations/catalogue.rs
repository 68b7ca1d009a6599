//! A catalogue as the game sees it: read by the parser that Slint's compiler uses.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rspolib::TranslatedEntry;
use xshell::Shell;

use crate::languages::Language;
use crate::workspace::{Workspace, files_in};

pub struct Catalogue {
    pub messages: Vec<Message>,
}

pub struct Message {
    pub english: English,
    /// One for each of the language's plurals. There are none if the game shows the English instead.
    pub forms: Vec<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct English {
    pub context: Option<String>,
    pub text: String,
    pub plural: Option<String>,
}

/// Every catalogue, relative to the root.
pub fn files(workspace: &Workspace) -> Result<Vec<PathBuf>> {
    let files = files_in(&workspace.root.join("assets/translations"))?;
    let catalogues = files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "po"));
    catalogues.map(|file| Ok(file.strip_prefix(&workspace.root)?.to_owned())).collect()
}

pub fn file_of(language: &Language) -> PathBuf {
    format!("assets/translations/{}/LC_MESSAGES/minesweeper-ui.po", language.tag.replace('-', "_")).into()
}

impl Catalogue {
    pub fn read(sh: &Shell, file: &Path) -> Result<Self> {
        Self::parse(&sh.read_file(file)?).with_context(|| format!("cannot read {}", file.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let entries = rspolib::pofile(text)?.entries.into_iter().filter(|entry| !entry.obsolete);
        let messages = entries.map(|entry| {
            let is_shown = entry.translated();
            let forms = entry.msgstr.into_iter().chain(entry.msgstr_plural).filter(|_| is_shown).collect();
            let english = English { context: entry.msgctxt, text: entry.msgid, plural: entry.msgid_plural };
            Message { english, forms }
        });
        Ok(Self { messages: messages.collect() })
    }

    #[cfg(test)]
    pub fn of(entries: &str) -> Self {
        Self::parse(&format!("msgid \"\"\nmsgstr \"Language: xx\\n\"\n\n{entries}")).unwrap()
    }

    /// The first form, if the message is translated.
    pub fn translation(&self, english: &English) -> Option<&str> {
        let message = self.messages.iter().find(|message| message.english == *english)?;
        message.forms.first().map(String::as_str)
    }
}

/// As it is written in `@tr`.
impl fmt::Display for English {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(context) = &self.context {
            write!(f, "{context:?} => ")?;
        }
        write!(f, "{:?}", self.text)?;
        self.plural.iter().try_for_each(|plural| write!(f, " | {plural:?}"))
    }
}
