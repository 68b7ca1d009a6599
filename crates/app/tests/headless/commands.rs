//! What must hold of the declarations, taken together.

use crate::stage::play;
use minesweeper::PLUGINS;
use minesweeper_ui::{Commands, MenuRow, Menus};
use slint::{Model, ModelRc, platform::Key};
use std::collections::BTreeSet;

#[test]
fn every_command_that_has_a_name_is_declared() {
    let names = include_str!("../../../../ui/names.slint").split("enum CommandName {").nth(1).unwrap();
    let names = names.split([',', '}']).map(str::trim).filter(|name| !["", "none"].contains(name));
    let named = BTreeSet::from_iter(names.map(|name| name.replace('-', "")));
    play(PLUGINS.to_vec(), &[], move |stage| {
        let commands = stage.host.ui::<Commands>().get_all();
        let declared = commands.iter().map(|command| format!("{:?}", command.name).to_lowercase());
        assert_eq!(BTreeSet::from_iter(declared), named);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "menus have no letters on a Mac")]
fn no_two_rows_of_a_menu_share_a_letter() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let check = |rows: ModelRc<MenuRow>| {
            let letters = BTreeSet::from_iter(rows.iter().map(|row| row.label.letter.to_lowercase()));
            assert!(letters.len() > 1 && letters.len() == rows.row_count(), "{letters:?}");
        };
        let menus = stage.host.ui::<Menus>();
        for (menu, submenu) in [("g", Some("o")), ("v", Some("c")), ("l", None), ("m", None), ("h", None)] {
            stage.press_with(Key::Alt, menu);
            check(menus.get_rows());
            if let Some(letter) = submenu {
                stage.press(letter);
                check(menus.get_submenu_rows());
            }
        }
    });
}
