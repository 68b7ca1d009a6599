use crate::stage::play;
use minesweeper::{LANGUAGES, PLUGINS};
use minesweeper_ui::{Language, Leaderboard};
use rspolib::TranslatedEntry;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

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
        let translated =
            if language.tag == LANGUAGES[0].tag { Vec::new() } else { translations(language.tag) };
        let names = LANGUAGES.iter().map(|language| language.name.to_owned());
        let text: String = translated.into_iter().chain(interface()).chain(names).collect();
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
fn european_letters_and_quotation_marks_are_not_full_width() {
    for weight in ["regular", "bold"] {
        let font = fs::read(root().join(format!("assets/fonts/european-{weight}.otf"))).unwrap();
        let font = ttf_parser::Face::parse(&font, 0).unwrap();
        for character in "éßçñ¿аяё‘’“”„«»·\u{202f}".chars() {
            let advance = font.glyph_hor_advance(font.glyph_index(character).unwrap()).unwrap();
            assert!(advance < font.units_per_em() / 4 * 3, "{character} in {weight}: {advance}");
        }
    }
}

#[test]
fn every_language_can_be_chosen_and_has_its_catalogue_bundled() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for (place, language) in LANGUAGES.iter().enumerate() {
            stage.host.ui::<Language>().invoke_choose(place as i32 + 1);
            assert_eq!(stage.host.ui::<minesweeper_ui::Theme>().get_font(), language.font);
            let family = slint::fontique_011::shared_collection().family_by_name(language.font);
            assert_eq!(family.map(|family| family.fonts().len()), Some(2), "{}", language.font);
            slint::select_bundled_translation(&language.tag.replace('-', "_")).unwrap();
        }
    });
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
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|ending| ending == extension));
    wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn interface() -> Vec<String> {
    sources(&root().join("ui"), "slint").into_iter().map(|(_, text)| text).collect()
}

/// All that the game shows from a language's catalogue.
fn translations(tag: &str) -> Vec<String> {
    let file =
        root().join(format!("assets/translations/{}/LC_MESSAGES/minesweeper-ui.po", tag.replace('-', "_")));
    let entries = rspolib::pofile(file.as_path()).unwrap().entries.into_iter();
    let shown = entries.filter(|entry| entry.translated());
    shown.flat_map(|entry| entry.msgstr.into_iter().chain(entry.msgstr_plural)).collect()
}

fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = String> + 'a {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned())
}
