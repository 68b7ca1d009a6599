use crate::{BOARD, MINE, at};
use minesweeper_tests::{Desktop, Game, Page, Pixel, Role, wait_for};

#[test]
fn check_marks_follow_the_choices_and_are_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let settings = ["Game", "Settings…"];
    let name = "Ask for a name after a win";
    let question_marks = "A second right click places a question mark";
    expect_checked(&game, &["Game"], &["Beginner"]);
    expect_checked(&game, &settings, &["With a double click", question_marks, name]);
    expect_checked(&game, &["Music"], &["Music on", "Sound effects"]);
    expect_checked(&game, &["Music", "Choose the music"], &["Music on", "Sound effects", "Default music"]);
    game.press("Escape");

    game.set("Playing", question_marks);
    game.set("Playing", "With a single click");
    game.choose(&["Music", "Music off"]);
    expect_checked(&game, &settings, &["With a single click", name]);
    game.quit();

    let game = desktop.launch(&[]);
    expect_checked(&game, &settings, &["With a single click", name]);
    expect_checked(&game, &["Music"], &["Music off", "Sound effects"]);
}

#[test]
fn a_screen_reader_is_told_choices_from_switches_and_the_levels_sizes() {
    let game = Desktop::start().launch(&[]);
    game.click("Game");
    assert_eq!(["Start", "Expert"].map(|name| game.expect(name).role), [Role::Button, Role::Radio]);
    assert_eq!(game.expect("Expert").description, "30 × 16, 99 mines, Ctrl+3");
    game.press("Right");
    assert_eq!(game.expect("Flag mode").role, Role::Check);
}

#[test]
fn keys_reach_the_menus_and_give_the_board_its_keys_back() {
    let game = Desktop::start().launch(&[]);
    for (keys, focus) in [
        ("F10", "Start"),
        ("Down Down Down", "Beginner"),
        ("End Up Up", "Boards and replays"),
        ("Right", "Open…"),
        ("Left", "Boards and replays"),
        ("Return Escape", "Boards and replays"),
        ("Down Right", "Cell size"),
        ("Left Left", "How to play"),
        ("Return", "Done"),
        ("Escape", "Row 1, column 1: covered"),
        ("F10 Escape f", "Row 1, column 1: flagged"),
        ("Alt_L Down", "Start"),
        ("Alt_L", "Row 1, column 1: flagged"),
        ("alt+m", "Music on"),
        ("alt+v c", "Zoom in"),
        ("alt+g i", "Row 1, column 1: covered"),
    ] {
        game.press(keys);
        game.expect_focus(focus);
    }
    game.expect("Mines left: 40");
}

#[test]
fn a_submenu_opens_beside_its_parent_on_hover() {
    let game = Desktop::start().launch_on(BOARD);
    game.mark(MINE);
    // Tall enough for the submenu to hang from its row, rather than move up to fit.
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 760 700");
    let hover = |name| {
        let Pixel { x, y } = game.bounds(name).centre();
        game.xdotool(&format!("mousemove --window WINDOW {x} {y}"));
    };
    game.click("Game");
    hover("Mode: Classic");
    let parent = game.bounds("Mode: Classic");
    let first = game.bounds("Classic");
    assert!(first.x > parent.last().x && first.y == parent.y, "{first:?} beside {parent:?}");
    hover("Statistics");
    game.expect_gone("No-luck");

    // A click outside closes the menu, and plays no move.
    game.open(at(4, 4));
    game.expect_gone("Statistics");
    game.expect_board("00000 00111 112F. ..... .....");
}

#[test]
fn the_main_button_is_on_the_right_in_every_dialog() {
    let game = Desktop::start().launch(&[]);
    game.begin(at(0, 0));
    let dialogs = [
        ("F4", "Clear…", "Done"),
        ("ctrl+4", "Cancel", "Start"),
        ("ctrl+o", "Cancel", "OK"),
        ("ctrl+c", "Cancel", "Go on, unranked"),
    ];
    for (key, other, main) in dialogs {
        game.press(key);
        assert!(game.bounds(main).x > game.bounds(other).x, "{main}");
        game.press("Escape");
    }
}

#[test]
fn every_menu_and_dialog_fits_the_smallest_window_in_english() {
    check_fit("en");
}

#[test]
fn every_menu_and_dialog_fits_the_smallest_window_in_simplified_chinese() {
    check_fit("zh-CN");
}

#[test]
fn every_menu_and_dialog_fits_the_smallest_window_in_traditional_chinese() {
    check_fit("zh-TW");
}

fn check_fit(language: &str) {
    let game = Desktop::start().launch(&["--lang", language]);
    game.press("F9");
    wait_for("the smallest window", || {
        game.xdotool("windowsize WINDOW 100 100");
        ((game.window().width, game.window().height) == (392, 400)).then_some(())
    });
    let has_cells = |page: &Page| page.focus().is_some_and(|node| node.role == Role::Button);
    let window = game.window();
    let bare = game.look("the cells", |page| has_cells(page).then(|| names(page)));
    let menus = ["F10", "alt+g o", "alt+g m", "alt+v", "alt+v c", "alt+l", "alt+m", "alt+m c", "alt+h"];
    let dialogs = ["F1", "F4", "F5", "ctrl+4", "ctrl+o", "alt+h a", "alt+l y"];
    let settings = ["ctrl+comma", "ctrl+comma Right", "ctrl+comma Right", "ctrl+comma Right"];
    let mut seen = vec![bare.clone()];
    for keys in menus.into_iter().chain(dialogs).chain(settings) {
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
    game.press("Escape");
}

#[test]
fn in_a_ranked_game_a_click_only_closes_a_menu_that_a_slip_onto_alt_opened() {
    let game = Desktop::start().launch(&["--level", "intermediate"]);
    let mine = game.begin(at(0, 0)).mines().next().unwrap();
    game.press("Alt_L");
    game.click("Expert");
    game.expect_gone("Exit");
    game.mark(mine);
    game.expect("Mines left: 39");

    // A key shows that the menu was meant.
    game.press("Alt_L Down");
    game.click("Expert");
    game.expect("Mines left: 99");
}
