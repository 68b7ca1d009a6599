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
        for (menu, submenu) in
            [("g", Some("o")), ("g", Some("m")), ("v", Some("c")), ("l", None), ("m", Some("c")), ("h", None)]
        {
            stage.press_with(Key::Alt, menu);
            check(menus.get_rows());
            if let Some(letter) = submenu {
                stage.press(letter);
                check(menus.get_submenu_rows());
            }
        }
    });
}

#[test]
fn the_five_menus_have_at_most_28_rows() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let menus = stage.host.ui::<Menus>();
        let rows_of = |menu| {
            menus.invoke_toggle(menu);
            Vec::from_iter(menus.get_rows().iter().map(|row| row.label.name))
        };
        let rows = Vec::from_iter((0..5).flat_map(rows_of));
        assert!(rows.len() <= 28, "{rows:?}");
        for row in
            ["Start", "Beginner", "Intermediate", "Expert", "Mode: Classic", "Music on", "Music off", "About"]
        {
            assert!(rows.contains(&row.into()), "{row}");
        }
    });
}
