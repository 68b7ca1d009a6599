//! The submenu that several plugins fill.

use crate::Host;
use crate::host::{AppCommand, MenuGroup};
use minesweeper_ui::{Menu, Menus};

pub fn declare(host: &Host) {
    let label = |host: &Host| host.ui::<Menus>().invoke_name(Menu::Files);
    host.declare(AppCommand::submenu(Menu::Files, label).in_menu(MenuGroup::Records, 'o'));
}
