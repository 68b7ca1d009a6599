//! The submenus that several plugins fill.

use crate::Host;
use crate::host::{AppCommand, MenuGroup};
use minesweeper_ui::{Menu, Menus};

pub fn declare(host: &Host) {
    for (menu, group, letter) in
        [(Menu::Files, MenuGroup::Records, 'o'), (Menu::Courses, MenuGroup::Training, 'l')]
    {
        let label = move |host: &Host| host.ui::<Menus>().invoke_name(menu);
        host.declare(AppCommand::submenu(menu, label).in_menu(group, letter));
    }
}
