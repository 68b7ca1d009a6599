use crate::stage::play;
use minesweeper::PLUGINS;
use minesweeper_ui::{Language, Leaderboard};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const LANGUAGES: [(&str, &str); 2] = [("zh_CN", "sc"), ("zh_TW", "tc")];

#[test]
fn every_string_is_translated_with_its_placeholders() {
    let strings: BTreeSet<String> =
        interface().iter().flat_map(|text| quoted_after(text, "@tr(\"")).collect();
    assert!(strings.contains("You win!"));
    let placeholders = |text: &str| {
        text.split('{')
            .skip(1)
            .map(|rest| rest.split('}').next().unwrap().to_owned())
            .collect::<BTreeSet<_>>()
    };
    for (language, _) in LANGUAGES {
        let catalogue = catalogue(language);
        let known: BTreeSet<String> = catalogue.keys().cloned().collect();
        let odd: Vec<_> = strings.symmetric_difference(&known).collect();
        assert!(odd.is_empty(), "missing from {language}, or no longer used: {odd:?}");
        for (english, chinese) in catalogue {
            assert!(
                !chinese.is_empty() && placeholders(&english) == placeholders(&chinese),
                "{language}: {english}"
            );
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
    for (language, script) in LANGUAGES {
        let text: String = catalogue(language).into_values().chain(interface()).collect();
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
            stage.host.ui::<Language>().invoke_choose(tag.into());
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

fn catalogue(language: &str) -> BTreeMap<String, String> {
    let file = root().join(format!("assets/translations/{language}/LC_MESSAGES/minesweeper-ui.po"));
    // A .po file continues a string on the next line by closing and opening the quotes.
    let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n").replace("\"\n\"", "");
    quoted_after(&text, "msgid \"")
        .zip(quoted_after(&text, "msgstr \""))
        .filter(|(id, _)| !id.is_empty())
        .collect()
}

fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = String> + 'a {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned())
}
