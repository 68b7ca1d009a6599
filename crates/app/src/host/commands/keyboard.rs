//! Takes each key to the open menu, the focused control or a command, and keeps the focus from being lost.

use super::keys::us_character;
use super::{AppCommand, Key, Keystroke, bindings, menus};
use crate::Host;
use minesweeper_ui::{CommandName, Keyboard};
use slint::language::KeyEvent;
use slint::platform::{Key as Named, WindowEvent as SlintEvent};
use slint::winit_030::winit::event::{self as native, WindowEvent};
use slint::winit_030::winit::keyboard::PhysicalKey;
use slint::{ComponentHandle, Timer, TimerMode};
use std::{cell::Cell, time::Duration};

/// The release of this key, which no keyboard has, shows whether anything has the focus.
const PROBE: &str = "\u{e000}";

const KEY_GUARD: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Keys {
    /// Slint's events do not say where on the keyboard a key is. winit's comes just before.
    place: Cell<Option<char>>,
    holds_control: Cell<bool>,
    /// Alt is down, and nothing else has happened since.
    is_alt_alone: Cell<bool>,
    heard_probe: Cell<bool>,
    focus_check: Timer,
    guard: Timer,
}

impl Host {
    /// For a control that takes the keyboard in mid-play, so that a key already on its way does not press it.
    pub(crate) fn ignore_confirming_keys_briefly(&self) {
        self.state::<Keys>().guard.start(TimerMode::SingleShot, KEY_GUARD, || {});
    }
}

pub(super) fn connect(host: &Host) {
    let ui = host.ui::<Keyboard>();
    ui.on_captured(host.handler_with(|host, event| captured(host, keystroke(host, &event))));
    ui.on_unused(host.handler_with(|host, event| run_shortcut(host, keystroke(host, &event))));
    ui.on_released(host.handler_with(|host, event| released(host, &event)));
    host.declare(
        AppCommand::new(
            CommandName::Dismiss,
            |host| host.ui::<Keyboard>().get_escape_label(),
            Host::dismiss_top,
        )
        .keys([Key::plain(Named::Escape)])
        .basic()
        .over_dialogs(),
    );
    host.on_layers_changed(check_focus_soon);
    host.filter_native_events(hear_native);
}

/// Says whether Slint must not see the event.
fn hear_native(host: &Host, event: &WindowEvent) -> bool {
    let keys = host.state::<Keys>();
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
            // Slint never hears of a key with no text, such as the Shift of an Alt+Shift that switches layouts.
            if !event.repeat {
                forget_alt(host);
            }
            check_focus(host);
            return note_place(host, event);
        }
        WindowEvent::KeyboardInput { event, is_synthetic: true, .. } if event.state.is_pressed() => {
            // The window has got the focus with this key down, as at the end of Alt+Tab.
            Timer::single_shot(Duration::ZERO, host.handler(forget_alt));
        }
        WindowEvent::KeyboardInput { is_synthetic: true, .. }
        | WindowEvent::MouseInput { .. }
        | WindowEvent::MouseWheel { .. }
        | WindowEvent::Focused(_) => forget_alt(host),
        WindowEvent::ModifiersChanged(held) => {
            let state = held.state();
            let control = if cfg!(target_os = "macos") { state.super_key() } else { state.control_key() };
            keys.holds_control.set(control && !state.alt_key());
        }
        _ => {}
    }
    false
}

pub(super) fn check_focus_soon(host: &Host) {
    host.state::<Keys>().focus_check.start(TimerMode::SingleShot, Duration::ZERO, host.handler(check_focus));
}

/// When the focused control is removed, nothing has the focus, and Slint drops every key.
/// This finds that out by sending a probe key, and then gives the focus out again.
fn check_focus(host: &Host) {
    let keys = host.state::<Keys>();
    keys.heard_probe.set(false);
    host.window().window().dispatch_event(SlintEvent::KeyReleased { text: PROBE.into() });
    if !keys.heard_probe.get() {
        host.window().invoke_catch_keyboard();
        host.hand_out_focus();
    }
}

/// Slint's text fields know Ctrl+V by its Latin letter only, so on other layouts they are sent that.
fn note_place(host: &Host, event: &native::KeyEvent) -> bool {
    let keys = host.state::<Keys>();
    let place = if let PhysicalKey::Code(code) = event.physical_key { us_character(code) } else { None };
    keys.place.set(place);
    let is_foreign = event.logical_key.to_text().is_some_and(|text| !text.is_ascii());
    let Some(letter) =
        place.filter(|place| place.is_ascii_alphabetic() && is_foreign && keys.holds_control.get())
    else {
        return false;
    };
    let text = letter.into();
    let latin =
        if event.repeat { SlintEvent::KeyPressRepeated { text } } else { SlintEvent::KeyPressed { text } };
    host.window().window().dispatch_event(latin);
    true
}

fn keystroke(host: &Host, event: &KeyEvent) -> Keystroke {
    let code = event.text.chars().flat_map(char::to_lowercase).next().unwrap_or_default();
    Keystroke {
        key: Key { code, control: event.modifiers.control, shift: event.modifiers.shift },
        place: host.state::<Keys>().place.get(),
        alt: event.modifiers.alt || event.modifiers.meta,
        is_repeat: event.repeat,
    }
}

/// On a Mac, Option types characters, and menus have no letters.
fn captured(host: &Host, stroke: Keystroke) -> bool {
    if bindings::is_taken(host, stroke) {
        return true;
    }
    let has_menu_keys = !cfg!(target_os = "macos") && !host.has_dialog() && !stroke.key.control;
    if !stroke.is_repeat {
        host.state::<Keys>().is_alt_alone.set(has_menu_keys && stroke.is(Named::Alt) && !stroke.has_shift());
    }
    if stroke.alt {
        return has_menu_keys && menus::open_by_letter(host, stroke);
    }
    is_guarded(host, stroke) || menus::take_key(host, stroke)
}

/// Whether to ignore Space or Enter, just after a control has taken the keyboard in mid-play.
/// Any other key but an arrow shows that the player has noticed, and ends the guard early.
fn is_guarded(host: &Host, stroke: Keystroke) -> bool {
    let guard = &host.state::<Keys>().guard;
    let confirms = stroke.is(Named::Space) || stroke.is(Named::Return);
    let arrows = [Named::LeftArrow, Named::RightArrow, Named::UpArrow, Named::DownArrow];
    if host.is_board_on_top() || !(confirms || arrows.into_iter().any(|arrow| stroke.is(arrow))) {
        guard.stop();
    }
    confirms && guard.running()
}

fn released(host: &Host, event: &KeyEvent) -> bool {
    let keys = host.state::<Keys>();
    if event.text == PROBE {
        keys.heard_probe.set(true);
        return true;
    }
    if event.text.starts_with(char::from(Named::Alt)) && keys.is_alt_alone.take() {
        menus::toggle_by_alt(host);
    }
    false
}

fn forget_alt(host: &Host) {
    host.state::<Keys>().is_alt_alone.set(false);
}

fn run_shortcut(host: &Host, stroke: Keystroke) -> bool {
    if stroke.alt {
        return false;
    }
    let commands = host.commands();
    let applicable = |key: Key| {
        commands.iter().find_map(|command| {
            let declared = command.declared_stroke(host, key, stroke)?;
            let applies = (command.works_over_dialogs || !host.has_dialog()) && command.is_enabled(host);
            applies.then_some((command, declared))
        })
    };
    let Some((command, stroke)) = stroke.readings().find_map(applicable) else { return false };
    if command.repeats || !stroke.is_repeat {
        host.run_command(command, stroke);
    }
    true
}
