//! Moving through the menus, with the pointer or the keys.

use super::letters::lettered;
use super::menu_layout::{self, BAR, commands_in};
use super::{AppCommand, Key, Keystroke};
use crate::host::{DesktopEvent, Layer};
use crate::{Host, present};
use minesweeper_ui::{CommandName, Lettered, Menu, MenuRow, Menus, RowAddress};
use slint::platform::Key as Named;
use slint::{Timer, TimerMode, VecModel};
use std::{cell::Cell, rc::Rc, time::Duration};

const LAYER: Layer = Layer::menu();

/// A submenu stays this long while the pointer crosses other rows on its way there.
const SUBMENU_PATIENCE: Duration = Duration::from_millis(300);

/// Where the player is. Every number is a place in its list.
#[derive(Clone, Copy, Default)]
struct Path {
    title: usize,
    row: Option<usize>,
    submenu: Option<(usize, Menu)>,
    submenu_row: Option<usize>,
    shows_letters: bool,
    /// Alt alone opened the menu over a ranked game, and no key has been pressed since. The pointer is
    /// then most likely still aimed at the board, so it chooses no row.
    may_be_a_slip: bool,
}

#[derive(Default)]
struct MenuState {
    path: Cell<Path>,
    submenu_timer: Timer,
    titles: Rc<VecModel<Lettered>>,
    rows: Rc<VecModel<MenuRow>>,
    submenu_rows: Rc<VecModel<MenuRow>>,
}

pub(super) fn connect(host: &Host) {
    let ui = host.ui::<Menus>();
    let state = host.state::<MenuState>();
    ui.set_titles(state.titles.clone().into());
    ui.set_rows(state.rows.clone().into());
    ui.set_submenu_rows(state.submenu_rows.clone().into());
    ui.on_toggle(host.handler_with(|host, title: i32| match path(host) {
        Some(path) if path.title == title as usize => close(host),
        _ => go(host, Path { title: title as usize, ..Path::default() }),
    }));
    ui.on_hover(host.handler_with(hover));
    ui.on_activate(host.handler_with(|host, address| {
        if path(host).is_some_and(|path| path.may_be_a_slip) {
            return close(host);
        }
        hover(host, address);
        activate(host, false);
    }));
    let label = |host: &Host| host.ui::<Menus>().get_label();
    host.declare(
        AppCommand::new(CommandName::Menus, label, toggle_by_key).keys([Key::plain(Named::F10)]).basic(),
    );
    host.on_layers_changed(show);
    host.on_desktop_event(|host, event| {
        if *event == DesktopEvent::Focused(false) {
            close(host);
        }
    });
}

pub(super) fn close(host: &Host) {
    host.close(LAYER);
}

fn toggle_by_key(host: &Host) {
    if host.is_open(LAYER) { close(host) } else { open_by_key(host, 0) }
}

pub(super) fn toggle_by_alt(host: &Host) {
    if host.is_open(LAYER) {
        return close(host);
    }
    let may_be_a_slip = host.read(|document| document.is_at_stake() && document.is_under_way());
    go(host, Path { shows_letters: true, may_be_a_slip, ..Path::default() });
}

pub(super) fn open_by_letter(host: &Host, stroke: Keystroke) -> bool {
    let among = |letters: &[char]| {
        stroke.readings().find_map(|key| letters.iter().position(|&letter| letter == key.code))
    };
    // An English letter that no title has taken still opens its menu, as the manual says.
    let title = among(&menu_layout::bar_letters(host)).or_else(|| among(&BAR.map(|(_, english)| english)));
    title.inspect(|&title| open_by_key(host, title)).is_some()
}

/// Says whether an open menu has used the key. Shortcuts are left to their commands.
pub(super) fn take_key(host: &Host, stroke: Keystroke) -> bool {
    let Some(path) = path(host).filter(|_| !stroke.key.control) else { return false };
    let path = Path { shows_letters: true, may_be_a_slip: false, ..path };
    let commands = current_list(host, path);
    let row = path.submenu_row.or(path.row);
    let last = commands.len().saturating_sub(1);
    let sideways = |by: usize| open_by_key(host, (path.title + by) % BAR.len());
    let is_back = stroke.is(Named::Backtab) || (stroke.is(Named::Tab) && stroke.has_shift());
    if stroke.is(Named::UpArrow) || is_back {
        go(host, path.at(row.and_then(|row| row.checked_sub(1)).unwrap_or(last)));
    } else if stroke.is(Named::DownArrow) || stroke.is(Named::Tab) {
        go(host, path.at(row.filter(|&row| row < last).map_or(0, |row| row + 1)));
    } else if stroke.is(Named::Home) || stroke.is(Named::End) {
        go(host, path.at(if stroke.is(Named::Home) { 0 } else { last }));
    } else if stroke.is_repeat {
        // Nothing else repeats, or a held Enter would run the first row of a submenu.
    } else if (stroke.is(Named::LeftArrow) || stroke.is(Named::Escape)) && path.submenu.is_some() {
        go(host, Path { submenu: None, submenu_row: None, ..path });
    } else if stroke.is(Named::Escape) || stroke.is(Named::F10) {
        close(host);
    } else if stroke.is(Named::LeftArrow) {
        sideways(BAR.len() - 1);
    } else if stroke.is(Named::RightArrow) {
        let has_submenu =
            row.and_then(|row| commands.get(row)).is_some_and(|command| command.submenu.is_some());
        if has_submenu { activate(host, true) } else { sideways(1) }
    } else if stroke.is(Named::Return) || stroke.is(Named::Space) {
        activate(host, true);
    } else {
        return choose_by_letter(host, path, stroke);
    }
    true
}

pub(super) fn show(host: &Host) {
    let ui = host.ui::<Menus>();
    let state = host.state::<MenuState>();
    let path = path(host);
    let shows_letters = path.is_some_and(|path| path.shows_letters) && !cfg!(target_os = "macos");
    // A title that gained a letter in brackets would move the others from under the pointer.
    let title = |((menu, _), letter): ((Menu, char), char)| {
        let name = ui.invoke_name(menu);
        lettered(&name, Some(letter).filter(|_| shows_letters && name.to_lowercase().contains(letter)))
    };
    let rows = |menu: Option<Menu>| {
        menu.map(|menu| menu_layout::rows(host, menu, shows_letters)).unwrap_or_default()
    };
    let number = |place: Option<usize>| place.map_or(-1, |place| place as i32);
    let (parent, submenu) = path.and_then(|path| path.submenu).unzip();
    present::update(&state.titles, BAR.into_iter().zip(menu_layout::bar_letters(host)).map(title));
    present::update(&state.rows, rows(path.map(|path| BAR[path.title].0)));
    present::update(&state.submenu_rows, rows(submenu));
    ui.set_open(number(path.map(|path| path.title)));
    ui.set_row(number(path.and_then(|path| path.row)));
    ui.set_submenu_parent(number(parent));
    ui.set_submenu_row(number(path.and_then(|path| path.submenu_row)));
}

impl Path {
    /// Moves within the list that the player is in.
    fn at(self, row: usize) -> Self {
        match self.submenu_row {
            Some(_) => Self { submenu_row: Some(row), ..self },
            None => Self { row: Some(row), submenu: None, ..self },
        }
    }
}

fn path(host: &Host) -> Option<Path> {
    host.is_open(LAYER).then(|| host.state::<MenuState>().path.get())
}

fn go(host: &Host, path: Path) {
    let state = host.state::<MenuState>();
    state.submenu_timer.stop();
    state.path.set(path);
    host.open(LAYER);
    show(host);
}

fn open_by_key(host: &Host, title: usize) {
    go(host, Path { title, row: Some(0), shows_letters: true, ..Path::default() });
}

fn current_list(host: &Host, path: Path) -> Vec<Rc<AppCommand>> {
    let submenu = path.submenu.filter(|_| path.submenu_row.is_some());
    commands_in(host, submenu.map_or(BAR[path.title].0, |(_, menu)| menu))
}

fn current_command(host: &Host, path: Path) -> Option<Rc<AppCommand>> {
    let command = current_list(host, path).get(path.submenu_row.or(path.row)?)?.clone();
    command.is_enabled(host).then_some(command)
}

fn hover(host: &Host, address: RowAddress) {
    let Some(path) = path(host).filter(|path| !path.may_be_a_slip) else { return };
    let row = Some(address.row as usize);
    if address.in_submenu {
        go(host, Path { row: path.submenu.map(|(parent, _)| parent), submenu_row: row, ..path });
    } else if (path.row, path.submenu_row) != (row, None) {
        go(host, Path { row, submenu_row: None, ..path });
        let wait = if path.submenu.is_some() { SUBMENU_PATIENCE } else { Duration::ZERO };
        let follow = host.handler(|host| open_submenu(host, None));
        host.state::<MenuState>().submenu_timer.start(TimerMode::SingleShot, wait, follow);
    }
}

/// Shows the current row's submenu, or none if it has none.
fn open_submenu(host: &Host, submenu_row: Option<usize>) {
    let Some(path) = path(host) else { return };
    let submenu = path.row.zip(current_command(host, path).and_then(|command| command.submenu));
    go(host, Path { submenu, submenu_row, ..path });
}

fn activate(host: &Host, by_key: bool) {
    match path(host).and_then(|path| current_command(host, path)) {
        Some(command) if command.submenu.is_some() => open_submenu(host, by_key.then_some(0)),
        Some(command) => host.run_command(&command, Keystroke::default()),
        None => {}
    }
}

/// Any character is kept from the board, whether or not a row has it.
fn choose_by_letter(host: &Host, path: Path, stroke: Keystroke) -> bool {
    let letters = menu_layout::letters_of(host, &current_list(host, path));
    let with_letter = |key: Key| letters.iter().position(|&letter| letter == key.code);
    if let Some(row) = stroke.readings().find_map(with_letter) {
        go(host, path.at(row));
        activate(host, true);
    }
    stroke.key.code.is_alphanumeric()
}
