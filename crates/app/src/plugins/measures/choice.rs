//! Which measures the player wants to see, and where.

use crate::host::{AppCommand, MenuGroup, Section};
use crate::present::figures::MEASURES;
use crate::{Host, present};
use minesweeper_ui::{CommandName, Layers, Measure, MeasureOption, Measures, Occasion};
use serde::{Deserialize, Serialize};
use slint::VecModel;
use std::rc::Rc;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preference {
    #[serde(rename = "show-panel")]
    shows_live: bool,
    live: Vec<Named>,
    result: Vec<Named>,
    replay: Vec<Named>,
}

/// A measure as the settings name it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
struct Named(Measure);

#[derive(Default)]
struct Options(Rc<VecModel<MeasureOption>>);

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::LiveMeasures, |host| host.ui::<Measures>().get_label(), toggle_live)
            .in_menu(MenuGroup::Panel, 'l')
            .switch(shows_live),
    );
    let ui = host.ui::<Measures>();
    ui.set_options(host.state::<Options>().0.clone().into());
    ui.on_list_options(host.handler(list_options));
    ui.on_toggle(host.handler_with(toggle));
    ui.on_toggle_live(host.handler(toggle_live));
}

pub fn shows_live(host: &Host) -> bool {
    host.setting::<Preference>().shows_live
}

/// What to show now, in order.
pub fn chosen(host: &Host, occasion: Occasion) -> Vec<Measure> {
    let mut saved = host.setting::<Preference>();
    if !saved.shows_live {
        saved.live.clear();
    }
    let wanted = saved.list(occasion);
    MEASURES.iter().map(|&(measure, _)| measure).filter(|&measure| wanted.contains(&Named(measure))).collect()
}

fn toggle_live(host: &Host) {
    host.change_setting(|saved: &mut Preference| saved.shows_live = !saved.shows_live);
    host.ui::<Measures>().set_live_is_on(shows_live(host));
    if shows_live(host) {
        host.ui::<Layers>().invoke_panel_needed();
    }
}

fn toggle(host: &Host, measure: Measure) {
    host.change_setting(|saved: &mut Preference| {
        let list = saved.list(host.ui::<Measures>().get_edited());
        if list.contains(&Named(measure)) {
            list.retain(|&named| named != Named(measure));
        } else {
            list.push(Named(measure));
        }
    });
    list_options(host);
}

fn list_options(host: &Host) {
    let ui = host.ui::<Measures>();
    let mut saved = host.setting::<Preference>();
    ui.set_live_is_on(saved.shows_live);
    let list = saved.list(ui.get_edited());
    let options =
        MEASURES.map(|(measure, _)| MeasureOption { measure, is_chosen: list.contains(&Named(measure)) });
    present::update(&host.state::<Options>().0, options);
}

impl Preference {
    fn list(&mut self, occasion: Occasion) -> &mut Vec<Named> {
        match occasion {
            Occasion::Live => &mut self.live,
            Occasion::Result => &mut self.result,
            Occasion::Replay => &mut self.replay,
        }
    }
}

impl Default for Preference {
    fn default() -> Self {
        use Measure::*;
        Self {
            shows_live: false,
            live: [Opened, Flags, Clicks, CellsPerSecond].map(Named).into(),
            result: [Bbbv, Pace, Clicks, Efficiency, EstimatedTime].map(Named).into(),
            replay: [Bbbv, Pace, Clicks, Efficiency].map(Named).into(),
        }
    }
}

impl Section for Preference {
    const NAME: &str = "measures";
}

impl From<Named> for &str {
    fn from(Named(measure): Named) -> Self {
        MEASURES.iter().find(|&&(known, _)| known == measure).map_or("", |&(_, name)| name)
    }
}

impl TryFrom<String> for Named {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let found = MEASURES.iter().find(|(_, known)| known.eq_ignore_ascii_case(&name));
        found.map(|&(measure, _)| Self(measure)).ok_or("no measure has this name")
    }
}
