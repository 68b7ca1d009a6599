//! What must hold of the declarations, taken together.

use crate::stage::play;
use crate::translations::{interface, quoted_after};
use minesweeper::PLUGINS;
use minesweeper_ui::{Commands, MenuRow, Menus};
use slint::{Model, ModelRc, platform::Key};
use std::collections::BTreeSet;

#[test]
fn every_command_that_the_interface_names_is_declared() {
    let named = interface()
        .iter()
        .flat_map(|text| {
            ["command: \"", "Commands.run(\"", "Commands.find(\""]
                .map(|opening| Vec::from_iter(quoted_after(text, opening)))
        })
        .flatten()
        .collect::<BTreeSet<_>>();
    assert!(named.contains("start"));
    play(PLUGINS.to_vec(), &[], move |stage| {
        for id in named {
            assert!(stage.host.ui::<Commands>().invoke_index_of(id.as_str().into()) >= 0, "{id}");
        }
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
