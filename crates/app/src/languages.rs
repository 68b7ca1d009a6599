//! The languages of the interface. Another is a line here, and a catalogue in `assets/translations`.
//!
//! `xtask` compiles this file too, for the packages and the fonts, so it uses no other module.

pub struct Language {
    /// As in `--lang` and the settings. Its catalogue's folder has `_` for `-`.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub font: &'static str,
    pub decimal_mark: char,
    /// With the no-break space before it, if there is one.
    pub percent_sign: &'static str,
    /// How a day is written, as a pattern for `strftime`.
    pub date: &'static str,
    /// The letters from which menus take their own. Without any, they keep the English ones.
    pub menu_letters: &'static str,
    /// What NSIS, which makes the Windows installer, calls it.
    pub installer: &'static str,
    /// The beginnings of the system locales that it serves. The longest that matches wins.
    locales: &'static [&'static str],
}

pub const SIMPLIFIED: &str = "Minesweeper Sans SC";
pub const TRADITIONAL: &str = "Minesweeper Sans TC";
pub const JAPANESE: &str = "Minesweeper Sans JP";
pub const KOREAN: &str = "Minesweeper Sans KR";
const EUROPEAN: &str = "Minesweeper Sans European";

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC: &str = "абвгдежзиклмнопрстуфхцчшщыэюя";

const ENGLISH: Language = Language {
    tag: "en",
    name: "English",
    font: EUROPEAN,
    decimal_mark: '.',
    percent_sign: "\u{a0}%",
    date: "%Y-%m-%d",
    menu_letters: "",
    installer: "English",
    locales: &["en"],
};

const DECIMAL_COMMA: Language = Language { decimal_mark: ',', ..ENGLISH };

/// The first is the one that the interface is written in.
#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    ENGLISH,
    Language { tag: "zh-CN", name: "简体中文", font: SIMPLIFIED, percent_sign: "%", installer: "SimpChinese", locales: &["zh"], ..ENGLISH },
    Language { tag: "zh-TW", name: "繁體中文", font: TRADITIONAL, percent_sign: "%", installer: "TradChinese", locales: &["zh-hant", "zh-tw", "zh-hk", "zh-mo"], ..ENGLISH },
    Language { tag: "de", name: "Deutsch", date: "%d.%m.%Y", menu_letters: LATIN, installer: "German", locales: &["de"], ..DECIMAL_COMMA },
    Language { tag: "es", name: "Español", date: "%d/%m/%Y", menu_letters: LATIN, installer: "SpanishInternational", locales: &["es"], ..DECIMAL_COMMA },
    Language { tag: "fr", name: "Français", date: "%d/%m/%Y", menu_letters: LATIN, installer: "French", locales: &["fr"], ..DECIMAL_COMMA },
    Language { tag: "pt-BR", name: "Português (Brasil)", percent_sign: "%", date: "%d/%m/%Y", menu_letters: LATIN, installer: "PortugueseBR", locales: &["pt"], ..DECIMAL_COMMA },
    Language { tag: "ru", name: "Русский", date: "%d.%m.%Y", menu_letters: CYRILLIC, installer: "Russian", locales: &["ru"], ..DECIMAL_COMMA },
    Language { tag: "ja", name: "日本語", font: JAPANESE, percent_sign: "%", date: "%Y/%m/%d", installer: "Japanese", locales: &["ja"], ..ENGLISH },
    Language { tag: "ko", name: "한국어", font: KOREAN, percent_sign: "%", date: "%Y.%m.%d", installer: "Korean", locales: &["ko"], ..ENGLISH },
];

/// The place in [`LANGUAGES`] of the one for a tag or a system locale.
pub fn serving(locale: &str) -> Option<usize> {
    let locale = locale.trim().to_lowercase().replace(['_', '.'], "-") + "-";
    let matches = LANGUAGES.iter().enumerate().flat_map(|(place, language)| {
        let served = language.locales.iter().filter(|start| locale.starts_with(&format!("{start}-")));
        served.map(move |start| (start.len(), place))
    });
    matches.max().map(|(_, place)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_map_to_their_script() {
        let locales =
            ["en-GB", "zh", "zh_CN.UTF-8", "zh-Hans-HK", "zh-SG", "zh_HK", "zh-Hant-CN", "ZH-tw", "nl", ""];
        let tags = locales.map(|locale| serving(locale).map_or("none", |place| LANGUAGES[place].tag));
        assert_eq!(
            tags,
            ["en", "zh-CN", "zh-CN", "zh-CN", "zh-CN", "zh-TW", "zh-TW", "zh-TW", "none", "none"]
        );
    }

    #[test]
    fn a_language_serves_all_its_regions() {
        let locales =
            ["de_AT.UTF-8", "es-419", "fr_CA", "pt", "pt_PT", "ru_RU.KOI8-R", "ja_JP", "ko-KR", "kok-IN"];
        let tags = locales.map(|locale| serving(locale).map_or("none", |place| LANGUAGES[place].tag));
        assert_eq!(tags, ["de", "es", "fr", "pt-BR", "pt-BR", "ru", "ja", "ko", "none"]);
    }

    #[test]
    fn every_tag_names_its_own_language() {
        for (place, language) in LANGUAGES.iter().enumerate() {
            assert_eq!(serving(language.tag), Some(place), "{}", language.tag);
        }
    }
}
