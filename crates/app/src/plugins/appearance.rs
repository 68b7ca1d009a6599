//! The choice of theme.

use crate::host::Section;
use crate::{Host, present};
use minesweeper_ui::{Appearance, Theme};
use serde::{Deserialize, Serialize};
use slint::Model;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    /// Without one, the theme follows the system.
    theme: Option<String>,
}

impl Section for Preferences {
    const NAME: &str = "appearance";
}

pub fn install(host: &Host) {
    let theme = host.ui::<Theme>();
    if let Some(id) = host.setting::<Preferences>().theme {
        match theme.get_all().iter().position(|look| look.id.eq_ignore_ascii_case(id.trim())) {
            Some(place) => theme.set_chosen(place as i32),
            None => host.notify_bad_setting("appearance.theme"),
        }
    }

    let ui = host.ui::<Appearance>();
    ui.on_names(host.handler_with(|host, first| {
        present::model([first].into_iter().chain(host.ui::<Theme>().get_all().iter().map(|look| look.name)))
    }));
    ui.on_choose(host.handler_with(|host, place| {
        let theme = host.ui::<Theme>();
        theme.set_chosen(place);
        host.change_setting(|saved: &mut Preferences| {
            saved.theme = (place >= 0).then(|| theme.get_id().into())
        });
    }));
}
