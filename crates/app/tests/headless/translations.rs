use crate::stage::play;
use minesweeper::{LANGUAGES, PLUGINS};
use minesweeper_ui::{Language, Leaderboard};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A message's context, its text, and its plural.
type Key = (Option<String>, String, Option<String>);

#[test]
fn every_string_is_translated_with_its_placeholders() {
    let strings: BTreeSet<Key> =
        interface().iter().flat_map(|text| text.split("@tr(").skip(1).map(key)).collect();
    assert!(strings.iter().any(|key| key.0.is_some()) && strings.iter().any(|key| key.2.is_some()));
    let placeholders = |text: &str| {
        text.split('{')
            .skip(1)
            .map(|rest| rest.split('}').next().unwrap().to_owned())
            .collect::<BTreeSet<_>>()
    };
    for language in &LANGUAGES[1..] {
        let catalogue = catalogue(language.tag);
        let known: BTreeSet<Key> = catalogue.iter().map(|(key, _)| key.clone()).collect();
        let odd: Vec<_> = strings.symmetric_difference(&known).collect();
        assert!(odd.is_empty(), "missing from {}, or no longer used: {odd:?}", language.tag);
        for ((_, singular, plural), forms) in catalogue {
            let english = plural.unwrap_or(singular);
            let is_whole = |form: &String| !form.is_empty() && placeholders(&english) == placeholders(form);
            assert!(!forms.is_empty() && forms.iter().all(is_whole), "{}: {english}", language.tag);
        }
    }
}

#[test]
fn no_wording_bypasses_translation() {
    for text in interface() {
        for property in [" text: \"", " title: \"", " accessible-label: \""] {
            let words: Vec<_> =
                quoted_after(&text, property).filter(|text| text.starts_with(char::is_alphabetic)).collect();
            assert!(words.is_empty(), "not in @tr: {words:?}");
        }
    }
}

#[test]
fn no_bare_text_misses_the_labels_way_of_being_redrawn() {
    for text in interface() {
        assert_eq!(text.matches(" Text {").count(), text.matches(" max-lines: self.text").count(), "{text}");
    }
}

#[test]
fn the_bundled_fonts_have_every_glyph() {
    for language in LANGUAGES {
        let script = language.font.rsplit(' ').next().unwrap().to_lowercase();
        let translated = if language.tag == LANGUAGES[0].tag { Vec::new() } else { catalogue(language.tag) };
        let names = LANGUAGES.iter().map(|language| language.name.to_owned());
        let text: String =
            translated.into_iter().flat_map(|(_, forms)| forms).chain(interface()).chain(names).collect();
        let text = text + "⌘⇧←↑→↓";
        for weight in ["regular", "bold"] {
            let font = fs::read(root().join(format!("assets/fonts/{script}-{weight}.otf"))).unwrap();
            let font = ttf_parser::Face::parse(&font, 0).unwrap();
            let missing: BTreeSet<char> =
                text.chars().filter(|&c| !c.is_control() && font.glyph_index(c).is_none()).collect();
            assert!(
                missing.is_empty(),
                "{script}-{weight} lacks {missing:?}: run `cargo xtask assets fonts`"
            );
        }
    }
}

#[test]
fn the_language_switches_live() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for (tag, limit) in [("zh-CN", "最多为"), ("zh-TW", "最多為"), ("en", "at most")] {
            let place = LANGUAGES.iter().position(|language| language.tag == tag).unwrap();
            stage.host.ui::<Language>().invoke_choose(place as i32 + 1);
            assert!(
                stage.host.ui::<minesweeper_ui::Sharing>().invoke_too_large(255).contains(limit),
                "{tag}"
            );
            assert_eq!(stage.host.ui::<Leaderboard>().get_default_name() == "Anonymous", tag == "en");
        }
    });
}

/// Every file under `folder` with this extension, and its text.
pub fn sources(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path, extension));
        } else if path.extension().is_some_and(|ending| ending == extension) {
            let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            found.push((path, text));
        }
    }
    found
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn interface() -> Vec<String> {
    sources(&root().join("ui"), "slint").into_iter().map(|(_, text)| text).collect()
}

/// Each message, with its translated forms.
fn catalogue(tag: &str) -> Vec<(Key, Vec<String>)> {
    let file =
        root().join(format!("assets/translations/{}/LC_MESSAGES/minesweeper-ui.po", tag.replace('-', "_")));
    let entries = rspolib::pofile(file.as_path()).unwrap().entries.into_iter();
    entries
        .map(|entry| {
            let forms =
                if entry.msgid_plural.is_some() { entry.msgstr_plural } else { Vec::from_iter(entry.msgstr) };
            ((entry.msgctxt, entry.msgid, entry.msgid_plural), forms)
        })
        .collect()
}

/// Reads `"context" => "text" | "plural"`, of which the first and last may be missing.
fn key(arguments: &str) -> Key {
    let mut parts = arguments.split('"').skip(1);
    let mut next = || (parts.next().unwrap().to_owned(), parts.next().unwrap_or_default().trim());
    let (first, joint) = next();
    let (context, (text, joint)) = if joint == "=>" { (Some(first), next()) } else { (None, (first, joint)) };
    (context, text, (joint == "|").then(|| next().0))
}

fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = String> + 'a {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned())
}
