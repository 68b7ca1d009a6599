//! Which measures the player wants to see, and where.

use crate::host::{PanelNeeded, Section};
use crate::present::figures::MEASURES;
use crate::{Host, present};
use minesweeper_core::Document;
use minesweeper_ui::{Measure, MeasureOption, Measures, Occasion};
use serde::{Deserialize, Serialize};
use slint::VecModel;
use std::rc::Rc;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    #[serde(rename = "show-panel")]
    shows_live: bool,
    /// Whether the result and replays show their figures, once the player has said.
    #[serde(rename = "show-figures")]
    shows_figures: Option<bool>,
    live: Option<Vec<Named>>,
    result: Option<Vec<Named>>,
    replay: Option<Vec<Named>>,
}

/// A measure as the settings name it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
struct Named(Measure);

#[derive(Default)]
struct Options(Rc<VecModel<MeasureOption>>);

pub fn install(host: &Host) {
    let ui = host.ui::<Measures>();
    ui.set_options(host.state::<Options>().0.clone().into());
    ui.on_list_options(host.handler(list_options));
    ui.on_toggle(host.handler_with(toggle));
    ui.on_toggle_figures(host.handler(|host| {
        let shows = shows_figures(host);
        host.change_setting(|saved: &mut Preferences| saved.shows_figures = Some(!shows));
    }));
    ui.on_toggle_live(host.handler(toggle_live));
}

pub fn shows_live(host: &Host) -> bool {
    host.setting::<Preferences>().shows_live
}

/// Until they say, only a player who has chosen measures, or plays by the rankings' rules, is shown any.
pub fn shows_figures(host: &Host) -> bool {
    let saved = host.setting::<Preferences>();
    let has_chosen = saved.shows_live || [saved.live, saved.result, saved.replay].iter().any(Option::is_some);
    saved.shows_figures.unwrap_or_else(|| has_chosen || host.read(Document::mode).has_ranking_rules())
}

/// What to show now, in order.
pub fn chosen(host: &Host, occasion: Occasion) -> Vec<Measure> {
    let is_shown = if occasion == Occasion::Live { shows_live(host) } else { shows_figures(host) };
    if !is_shown {
        return Vec::new();
    }
    let mut saved = host.setting::<Preferences>();
    let wanted = saved.list(occasion);
    MEASURES.iter().map(|&(measure, _)| measure).filter(|&measure| wanted.contains(&Named(measure))).collect()
}

fn toggle_live(host: &Host) {
    host.change_setting(|saved: &mut Preferences| saved.shows_live = !saved.shows_live);
    host.ui::<Measures>().set_live_is_on(shows_live(host));
    if shows_live(host) {
        host.post(&PanelNeeded);
    }
}

fn toggle(host: &Host, measure: Measure) {
    host.change_setting(|saved: &mut Preferences| {
        let occasion = host.ui::<Measures>().get_edited();
        if occasion != Occasion::Live {
            saved.shows_figures = Some(true);
        }
        let list = saved.list(occasion);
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
    let mut saved = host.setting::<Preferences>();
    ui.set_live_is_on(saved.shows_live);
    let list = saved.list(ui.get_edited());
    let options =
        MEASURES.map(|(measure, _)| MeasureOption { measure, is_chosen: list.contains(&Named(measure)) });
    present::update(&host.state::<Options>().0, options);
}

impl Preferences {
    fn list(&mut self, occasion: Occasion) -> &mut Vec<Named> {
        use Measure::*;
        let (list, usual): (_, &[Measure]) = match occasion {
            Occasion::Live => (&mut self.live, &[Opened, Flags, Clicks, CellsPerSecond]),
            Occasion::Result => (&mut self.result, &[Bbbv, Pace, Clicks, Efficiency, EstimatedTime]),
            Occasion::Replay => (&mut self.replay, &[Bbbv, Pace, Clicks, Efficiency]),
        };
        list.get_or_insert_with(|| usual.iter().copied().map(Named).collect())
    }
}

impl Section for Preferences {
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
