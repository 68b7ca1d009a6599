//! One ordered list of what lies over the board. Esc, the focus, and which commands apply follow from it.

use super::{Hooks, Host};
use minesweeper_core::{Event, Start};
use minesweeper_ui::{LayerName, Layers, Tooltips};
use std::cell::RefCell;

/// Something over the board. The interface knows it by its name.
#[derive(Clone, Copy)]
pub struct Layer {
    name: LayerName,
    depth: Depth,
    takes_focus: bool,
    needs_panel: bool,
    dismiss: Option<fn(&Host)>,
}

/// There is something to show that cannot do without the panel.
pub struct PanelNeeded;

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Page,
    Prompt,
    Dialog,
    Menu,
}

#[derive(Default)]
struct Stack {
    layers: RefCell<Vec<Layer>>,
    observers: Hooks<fn(&Host)>,
}

impl Layer {
    /// A page of the panel. Only the last one opened shows.
    pub const fn page(name: LayerName) -> Self {
        Self { name, depth: Depth::Page, takes_focus: true, needs_panel: true, dismiss: None }
    }

    /// Something small that wants the keyboard, and hides no page.
    pub const fn prompt(name: LayerName) -> Self {
        Self { depth: Depth::Prompt, needs_panel: false, ..Self::page(name) }
    }

    pub const fn dialog(name: LayerName) -> Self {
        Self { depth: Depth::Dialog, ..Self::prompt(name) }
    }

    pub(super) const fn menu() -> Self {
        Self { depth: Depth::Menu, ..Self::prompt(LayerName::Menu) }
    }

    /// The keyboard stays with what is under it.
    pub const fn without_focus(self) -> Self {
        Self { takes_focus: false, ..self }
    }

    /// It also has a form for the status line, so a hidden panel stays hidden.
    pub const fn fitting_status_line(self) -> Self {
        Self { needs_panel: false, ..self }
    }

    /// What Esc does in place of closing it.
    pub const fn on_escape(self, dismiss: fn(&Host)) -> Self {
        Self { dismiss: Some(dismiss), ..self }
    }
}

impl Host {
    /// Puts a layer on top of the others of its depth.
    pub(crate) fn open(&self, layer: Layer) {
        if layer.needs_panel {
            self.post(&PanelNeeded);
        }
        self.edit_layers(|layers| {
            layers.retain(|open| open.name != layer.name);
            layers.insert(layers.partition_point(|open| open.depth <= layer.depth), layer);
        });
    }

    /// Opens a dialog in place of any others.
    pub(crate) fn show_dialog(&self, name: LayerName) {
        self.edit_layers(|layers| {
            layers.retain(|open| open.depth < Depth::Dialog);
            layers.push(Layer::dialog(name));
        });
    }

    pub(crate) fn close(&self, layer: Layer) {
        self.edit_layers(|layers| layers.retain(|open| open.name != layer.name));
    }

    /// Does what Esc would to a prompt, if there is one.
    pub(crate) fn dismiss_prompt(&self) {
        self.dismiss(self.topmost(|open| open.depth == Depth::Prompt));
    }

    pub(crate) fn set_open(&self, layer: Layer, is_open: bool) {
        match (self.is_open(layer), is_open) {
            (false, true) => self.open(layer),
            (true, false) => self.close(layer),
            _ => {}
        }
    }

    pub(crate) fn is_open(&self, layer: Layer) -> bool {
        self.topmost(|open| open.name == layer.name).is_some()
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.topmost(|open| open.depth == Depth::Dialog).is_some()
    }

    pub(crate) fn needs_panel(&self) -> bool {
        self.topmost(|open| open.needs_panel).is_some()
    }

    /// Whether no layer wants the keyboard.
    pub(crate) fn is_board_on_top(&self) -> bool {
        self.topmost(|open| open.takes_focus).is_none()
    }

    pub(crate) fn on_layers_changed(&self, observer: fn(&Self)) {
        self.state::<Stack>().observers.add(observer);
    }

    /// Has the layer that should have the keyboard take it.
    pub(crate) fn hand_out_focus(&self) {
        let ui = self.ui::<Layers>();
        ui.set_focus_turn(ui.get_focus_turn().wrapping_add(1));
    }

    /// What Esc does. A notice counts as lying over the panel, and under dialogs.
    pub(super) fn dismiss_top(&self) {
        let top = self.topmost(|_| true);
        if top.is_some_and(|top| top.depth >= Depth::Dialog) || !self.dismiss_notice(0) {
            self.dismiss(top);
        }
    }

    fn dismiss(&self, layer: Option<Layer>) {
        match layer {
            Some(Layer { dismiss: Some(dismiss), .. }) => dismiss(self),
            Some(layer) => self.close(layer),
            None => {}
        }
    }

    fn topmost(&self, is_wanted: impl Fn(&Layer) -> bool) -> Option<Layer> {
        self.state::<Stack>().layers.borrow().iter().copied().rfind(is_wanted)
    }

    fn edit_layers(&self, edit: impl FnOnce(&mut Vec<Layer>)) {
        let stack = self.state::<Stack>();
        let names = || Vec::from_iter(stack.layers.borrow().iter().map(|layer| layer.name));
        let before = names();
        edit(&mut stack.layers.borrow_mut());
        if names() != before {
            self.show_layers();
            stack.observers.all().iter().for_each(|observe| observe(self));
            self.refresh_soon();
        }
    }

    fn show_layers(&self) {
        let ui = self.ui::<Layers>();
        let name = |layer: Option<Layer>| layer.map_or(LayerName::None, |layer| layer.name);
        let page = name(self.topmost(|layer| layer.depth == Depth::Page));
        ui.set_page(page);
        ui.set_dialog(name(self.topmost(|layer| layer.depth == Depth::Dialog)));
        // A page under another is not drawn, so it cannot have the keyboard.
        let is_drawn = |layer: &Layer| layer.depth != Depth::Page || layer.name == page;
        let focused = name(self.topmost(|layer| layer.takes_focus && is_drawn(layer)));
        if ui.get_focused() != focused {
            ui.set_focused(focused);
            self.hand_out_focus();
        }
        self.ui::<Tooltips>().set_text("".into());
    }
}

pub(super) fn connect(host: &Host) {
    let ui = host.ui::<Layers>();
    ui.on_dismiss(host.handler(Host::dismiss_top));
    ui.on_close_page(host.handler(|host| host.dismiss(host.topmost(|layer| layer.depth == Depth::Page))));
    host.observe(|host, event, _| {
        let Event::Shown(start) = event else { return };
        host.edit_layers(|layers| layers.retain(|open| open.depth < Depth::Dialog));
        // Or the first Space of a new game would press whichever button had the keyboard.
        if *start == Start::New {
            host.hand_out_focus();
        }
    });
}
