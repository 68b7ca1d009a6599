//! The language of the interface.

mod fonts;

use crate::Host;
use crate::host::Section;
use crate::languages::{LANGUAGES, serving};
use crate::present::{self, locale};
use crate::shared::requests::LanguageChanged;
use minesweeper_ui::{Language, Theme};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    /// Without one, the language follows the system.
    tag: Option<String>,
}

impl Section for Preferences {
    const NAME: &str = "language";
}

pub fn install(host: &Host) {
    let stored = host.setting::<Preferences>().tag;
    if stored.as_deref().is_some_and(|tag| serving(tag).is_none()) {
        host.notify_bad_setting("language.tag");
    }
    apply(host, host.launch().lang.as_deref().or(stored.as_deref()).and_then(serving));

    let ui = host.ui::<Language>();
    ui.on_names(|first| {
        present::model([first].into_iter().chain(LANGUAGES.iter().map(|known| known.name.into())))
    });
    ui.on_choose(host.handler_with(|host, place: i32| {
        let chosen = usize::try_from(place - 1).ok();
        apply(host, chosen);
        host.post(&LanguageChanged);
        host.change_setting(|saved: &mut Preferences| {
            saved.tag = chosen.map(|place| LANGUAGES[place].tag.into())
        });
    }));
}

fn apply(host: &Host, chosen: Option<usize>) {
    let of_system = || sys_locale::get_locales().find_map(|locale| serving(&locale));
    let place = chosen.or_else(of_system).unwrap_or(0);
    let language = &LANGUAGES[place];
    locale::choose(place);
    if let Err(error) = slint::select_bundled_translation(&language.tag.replace('-', "_")) {
        log::error!("no catalogue for {}: {error}", language.tag);
    }
    fonts::register(language.font);
    host.ui::<Theme>().set_font(language.font.into());
    host.ui::<Language>().set_chosen(chosen.map_or(0, |place| place as i32 + 1));
}
