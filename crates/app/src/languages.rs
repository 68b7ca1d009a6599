//! The languages of the interface. Another is a line here, and a catalogue in `assets/translations`.
//!
//! `xtask` compiles this file too, for the packages and the fonts, so it uses no other module.

pub struct Language {
    /// As in `--lang` and the settings. Its catalogue's folder has `_` for `-`.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub font: &'static str,
    /// What NSIS, which makes the Windows installer, calls it.
    pub installer: &'static str,
    /// The beginnings of the system locales that it serves. The longest that matches wins.
    locales: &'static [&'static str],
}

const SIMPLIFIED: &str = "Minesweeper Sans SC";
const TRADITIONAL: &str = "Minesweeper Sans TC";

/// The first is the one that the interface is written in.
#[rustfmt::skip]
pub const LANGUAGES: &[Language] = &[
    Language { tag: "en", name: "English", font: SIMPLIFIED, installer: "English", locales: &["en"] },
    Language { tag: "zh-CN", name: "简体中文", font: SIMPLIFIED, installer: "SimpChinese", locales: &["zh"] },
    Language { tag: "zh-TW", name: "繁體中文", font: TRADITIONAL, installer: "TradChinese", locales: &["zh-hant", "zh-tw", "zh-hk", "zh-mo"] },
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
            ["en-GB", "zh", "zh_CN.UTF-8", "zh-Hans-HK", "zh-SG", "zh_HK", "zh-Hant-CN", "ZH-tw", "fr", ""];
        let tags = locales.map(|locale| serving(locale).map_or("none", |place| LANGUAGES[place].tag));
        assert_eq!(
            tags,
            ["en", "zh-CN", "zh-CN", "zh-CN", "zh-CN", "zh-TW", "zh-TW", "zh-TW", "none", "none"]
        );
    }
}
