//! The language of the interface.

use crate::Host;
use minesweeper_ui::{Language, Theme};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    /// Without one, the language follows the system.
    tag: Option<String>,
}

pub fn install(host: &Host) {
    let saved = host.setting::<Saved>("language");
    if saved.get().tag.is_some_and(|tag| supported(&tag).is_none()) {
        host.notify_bad_setting("language.tag");
    }
    speak(host, host.launch().lang.clone().or(saved.get().tag).as_deref());

    host.ui::<Language>().on_choose(with!([host], move |tag| {
        let tag = Some(tag.as_str()).filter(|tag| !tag.is_empty());
        speak(&host, tag);
        saved.change(|saved| saved.tag = tag.map(str::to_owned));
    }));
}

fn speak(host: &Host, chosen: Option<&str>) {
    let chosen = chosen.and_then(supported);
    let tag =
        chosen.or_else(|| sys_locale::get_locales().find_map(|locale| supported(&locale))).unwrap_or("en");
    // A test holds that every supported tag is bundled.
    slint::select_bundled_translation(&tag.replace('-', "_")).ok();
    let font = if tag == "zh-TW" { "Minesweeper Sans TC" } else { "Minesweeper Sans SC" };
    host.ui::<Theme>().set_font(font.into());
    host.ui::<Language>().set_chosen(chosen.unwrap_or_default().into());
}

fn supported(locale: &str) -> Option<&'static str> {
    let locale = locale.trim().to_lowercase();
    let parts: Vec<&str> = locale.split(['-', '_', '.']).collect();
    match parts[..] {
        ["en", ..] => Some("en"),
        ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some("zh-TW"),
        ["zh", ..] => Some("zh-CN"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn locales_map_to_their_script() {
        let locales =
            ["en-GB", "zh", "zh_CN.UTF-8", "zh-Hans-HK", "zh-SG", "zh_HK", "zh-Hant-CN", "ZH-tw", "fr", ""];
        let tags = locales.map(|locale| super::supported(locale).unwrap_or("none"));
        assert_eq!(
            tags,
            ["en", "zh-CN", "zh-CN", "zh-CN", "zh-CN", "zh-TW", "zh-TW", "zh-TW", "none", "none"]
        );
    }
}
