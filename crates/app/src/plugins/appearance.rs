//! The choice of theme.

use crate::Host;
use minesweeper_ui::{Appearance, Theme};
use serde::{Deserialize, Serialize};
use slint::Model;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    /// Without one, the theme follows the system.
    theme: Option<String>,
}

pub fn install(host: &Host) {
    let saved = host.setting::<Saved>("appearance");
    let theme = host.ui::<Theme>();
    let place = saved
        .get()
        .theme
        .and_then(|id| theme.get_all().iter().position(|look| look.id.eq_ignore_ascii_case(id.trim())));
    if saved.get().theme.is_some() && place.is_none() {
        host.notify_bad_setting("appearance.theme");
    }
    theme.set_chosen(place.map_or(-1, |place| place as i32));

    host.ui::<Appearance>().on_choose(with!([host], move |place| {
        let theme = host.ui::<Theme>();
        theme.set_chosen(place);
        saved.change(|saved| saved.theme = (place >= 0).then(|| theme.get_id().into()));
    }));
}
