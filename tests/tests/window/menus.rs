use crate::{BOARD, MINE};
use minesweeper_tests::{Desktop, Game, Page, Role};

/// The keys that lead to each submenu's row, and the first row in it.
const SUBMENUS: [(&str, &str); 6] = [
    ("F10 End Up Up Up Up Up", "Hint"),
    ("F10 End Up Up Up Up", "Open…"),
    ("F10 End Up", "Question marks"),
    ("F10 Right", "Follow the system"),
    ("F10 Right Down", "Built-in picture"),
    ("F10 Right Down Down", "Follow the system"),
];

#[test]
fn check_marks_follow_the_choices_and_are_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let (options, name) = (["Game", "Options"], "Ask for a name after a win");
    expect_checked(&game, &["Game"], &["Beginner"]);
    expect_checked(&game, &options, &["Question marks", "Double click chords", name]);
    expect_checked(&game, &["Music"], &["Music on", "Default music", "Sound effects"]);

    game.choose(&["Game", "Options", "Question marks"]);
    game.choose(&["Game", "Options", "Single click chords"]);
    game.choose(&["Music", "Music off"]);
    expect_checked(&game, &options, &["Single click chords", name]);
    game.quit();

    let game = desktop.launch(&[]);
    expect_checked(&game, &options, &["Single click chords", name]);
    expect_checked(&game, &["Music"], &["Music off", "Default music", "Sound effects"]);
}

#[test]
fn f10_reaches_the_menus_and_gives_the_board_its_keys_back() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    for (keys, focus) in [
        ("F10", "Start"),
        ("Down", "Beginner"),
        ("End Up", "Options"),
        ("Right", "Question marks"),
        ("Escape Right", "Theme"),
        ("Left Left", "How to play"),
        ("Return", "Done"),
        ("Escape", "Row 1, column 1: covered"),
        ("F10 Escape f", "Row 1, column 1: flagged"),
        ("F10 Down Down Return", "Row 1, column 1: covered"),
    ] {
        game.press(keys);
        game.expect_focus(focus);
    }
    game.expect("Mines left: 40");
}

#[test]
fn each_submenu_opens_by_key() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.mark(MINE);
    for key in ["Right", "Return"] {
        for (row, first_row) in SUBMENUS {
            game.press(&format!("{row} {key}"));
            game.expect_focus(first_row);
            game.press("F10");
        }
    }
    game.expect_cell(MINE, 'F');
}

#[test]
fn every_menu_and_dialog_fits_the_beginner_window_in_english() {
    check_fit("en");
}

#[test]
fn every_menu_and_dialog_fits_the_beginner_window_in_simplified_chinese() {
    check_fit("zh-CN");
}

#[test]
fn every_menu_and_dialog_fits_the_beginner_window_in_traditional_chinese() {
    check_fit("zh-TW");
}

fn check_fit(language: &str) {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--lang", language]);
    let has_cells = |page: &Page| page.focus().is_some_and(|node| node.role == Role::Button);
    let (window, bare) = (game.window(), game.look("the cells", |page| has_cells(page).then(|| names(page))));
    let submenus = SUBMENUS.map(|(row, _)| format!("{row} Return"));
    let menus = ["F10", "F10 Right", "F10 Left Left", "F10 Left"];
    let dialogs = ["F1", "F4", "F5", "ctrl+4", "ctrl+o", "F10 Left Down Return"];
    let mut seen = vec![bare.clone()];
    for keys in menus.into_iter().chain(submenus.iter().map(String::as_str)).chain(dialogs) {
        game.press(keys);
        let parts = game.look(&format!("a new page after {keys}"), |page| {
            let added = page.controls().filter(|node| !bare.contains(&node.name));
            let parts = added.map(|node| Some((node.name.clone(), game.bounds_of(node)?)));
            let parts: Vec<_> = (!seen.contains(&names(page))).then(|| parts.collect::<Option<_>>())??;
            seen.push(names(page));
            Some(parts)
        });
        for (name, bounds) in parts {
            assert!(window.holds(bounds), "after {keys}, {name:?} is at {bounds:?} in {window:?}");
        }
        game.press("Escape Escape");
    }
}

fn names(page: &Page) -> Vec<String> {
    page.controls().map(|node| node.name.clone()).collect()
}

#[track_caller]
pub fn expect_checked(game: &Game, menu: &[&str], checked: &[&str]) {
    game.choose(menu);
    game.until(&format!("check marks on {checked:?}"), |page| {
        page.controls().filter(|node| node.checked).map(|node| &node.name).eq(checked)
    });
    game.click(menu[0]);
}
