//! The text in the packages' templates.
//!
//! `{tr:English text}` marks a message. A line that also has `{lang}` is written for each language.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, bail};
use xshell::Shell;

use super::catalogue::{self, Catalogue, English};
use crate::languages::{LANGUAGES, Language};
use crate::workspace::{Workspace, files_in};

const CONTEXT: &str = "packaging";
const MARK: &str = "{tr:";
const LANGUAGE: &str = "{lang}";

/// Every language with its catalogue. That of English is empty.
pub struct Translator(Vec<(&'static Language, Catalogue)>);

#[derive(Clone, Copy)]
enum Syntax {
    DesktopEntry,
    AppStream,
    Mime,
    Nsis,
    AppleStrings,
}

/// The templates' messages, as entries of a gettext template.
pub fn entries(workspace: &Workspace) -> Result<String> {
    let mut places: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for file in files_in(&workspace.root.join("xtask/packaging"))? {
        let place = file.strip_prefix(&workspace.root)?.to_string_lossy().replace('\\', "/");
        for (_, text, _) in workspace.sh.read_file(&file)?.lines().filter_map(split) {
            places.entry(text.to_owned()).or_default().push(place.clone());
        }
    }
    let mut entries = String::new();
    for (text, places) in places {
        writeln!(entries, "#: {}\nmsgctxt {CONTEXT:?}\nmsgid {text:?}\nmsgstr \"\"\n", places.join(" "))?;
    }
    Ok(entries)
}

impl Translator {
    pub fn read(sh: &Shell) -> Result<Self> {
        let mut languages = vec![(&LANGUAGES[0], Catalogue { messages: Vec::new() })];
        for language in &LANGUAGES[1..] {
            languages.push((language, Catalogue::read(sh, &catalogue::file_of(language))?));
        }
        Ok(Self(languages))
    }

    /// Fills in the template called `name`. A line without `{lang}` is in the language with this `tag`.
    pub fn translate(&self, name: &str, template: &str, tag: &str) -> Result<String> {
        let mut output = String::new();
        for line in template.split_inclusive('\n') {
            let is_repeated = line.contains(LANGUAGE);
            if !is_repeated && !line.contains(MARK) {
                output += line;
                continue;
            }
            let syntax = Syntax::of(name)?;
            for (language, catalogue) in self.0.iter().filter(|(known, _)| is_repeated || known.tag == tag) {
                let line = line.replace(LANGUAGE, &syntax.label(language));
                let Some((before, text, after)) = split(&line) else {
                    output += &line;
                    continue;
                };
                let english = English { context: Some(CONTEXT.into()), text: text.into(), plural: None };
                let translation = catalogue.translation(&english);
                // The other formats fall back to English by themselves.
                let is_needed = !is_repeated || is_english(language) || matches!(syntax, Syntax::Nsis);
                if is_needed || translation.is_some() {
                    write!(output, "{before}{}{after}", syntax.escape(translation.unwrap_or(text)))?;
                }
            }
        }
        Ok(output)
    }
}

impl Syntax {
    fn of(template: &str) -> Result<Self> {
        Ok(match Path::new(template).file_name().and_then(|name| name.to_str()) {
            Some("minesweeper.desktop") => Self::DesktopEntry,
            Some("metainfo.xml") => Self::AppStream,
            Some("mime.xml") => Self::Mime,
            Some("installer.nsi") => Self::Nsis,
            Some("InfoPlist.strings") => Self::AppleStrings,
            _ => bail!("{template} has text to translate: add its syntax to {}", file!()),
        })
    }

    /// What `{lang}` becomes.
    fn label(self, language: &Language) -> String {
        let locale = language.tag.replace('-', "_");
        match self {
            Self::Nsis => language.installer.to_owned(),
            Self::AppleStrings => language.tag.to_owned(),
            Self::DesktopEntry | Self::AppStream | Self::Mime if is_english(language) => String::new(),
            Self::DesktopEntry => format!("[{locale}]"),
            Self::AppStream => format!(r#" xml:lang="{}""#, language.tag),
            Self::Mime => format!(r#" xml:lang="{locale}""#),
        }
    }

    fn escape(self, text: &str) -> String {
        // Each message is one line, and XML has no way to write most control characters.
        let text = text.replace(char::is_control, " ");
        match self {
            Self::DesktopEntry => text.replace('\\', r"\\"),
            Self::AppStream | Self::Mime => {
                text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
            }
            Self::Nsis => text.replace('$', "$$").replace('"', r#"$\""#),
            Self::AppleStrings => text.replace('\\', r"\\").replace('"', r#"\""#),
        }
    }
}

fn is_english(language: &Language) -> bool {
    language.tag == LANGUAGES[0].tag
}

/// A line's message, and what stands before and after it.
fn split(line: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = line.split_once(MARK)?;
    let (text, after) = rest.split_once('}')?;
    Some((before, text, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simplified Chinese has an awkward translation, and Traditional Chinese has none.
    #[track_caller]
    fn check(name: &str, line: &str, expected: &[&str]) {
        let awkward = r#"msgctxt "packaging"
msgid "Mine"
msgstr "<雷> & \"$0\"\n\\n"
"#;
        let catalogues = [("en", ""), ("zh-CN", awkward), ("zh-TW", "")].map(|(tag, entries)| {
            (LANGUAGES.iter().find(|language| language.tag == tag).unwrap(), Catalogue::of(entries))
        });
        let text = Translator(catalogues.into()).translate(name, &format!("{line}\n"), "zh-CN").unwrap();
        assert_eq!(Vec::from_iter(text.lines()), expected);
    }

    #[test]
    fn a_translation_stays_text_in_every_format() {
        check(
            "minesweeper.desktop",
            "Name{lang}={tr:Mine}",
            &["Name=Mine", r#"Name[zh_CN]=<雷> & "$0" \\n"#],
        );
        check(
            "metainfo.xml",
            "<p{lang}>{tr:Mine}</p>",
            &["<p>Mine</p>", r#"<p xml:lang="zh-CN">&lt;雷&gt; &amp; "$0" \n</p>"#],
        );
        check(
            "installer.nsi",
            r#"{lang} "{tr:Mine}""#,
            &[r#"English "Mine""#, r#"SimpChinese "<雷> & $\"$$0$\" \n""#, r#"TradChinese "Mine""#],
        );
        check("InfoPlist.strings", r#"A = "{tr:Mine}";"#, &[r#"A = "<雷> & \"$0\" \\n";"#]);
    }
}
