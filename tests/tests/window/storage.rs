use crate::{BOARD, MINE, WON_AT_ONCE, at};
use minesweeper_replay::{Content, read};
use minesweeper_tests::{Desktop, Game, Role};
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::SystemTime;

#[test]
fn a_damaged_file_is_set_aside_with_one_notice() {
    let desktop = Desktop::start();
    let damaged = "[levels]\nlevel = \"16x1";
    desktop.home.write("data/settings.toml", damaged);
    let game = desktop.launch(&[]);
    let kept_as = game.read("settings.toml, line 2: ").rsplit(' ').next().unwrap().to_owned();
    assert_eq!(notices(&game), 1);
    game.press("F6");
    game.quit();
    assert_eq!(fs::read_to_string(desktop.home.data().join(kept_as.trim_end_matches('.'))).unwrap(), damaged);

    let game = desktop.launch(&[]);
    game.press("F4");
    game.expect("Leaderboard");
    assert_eq!(notices(&game), 0);
}

#[test]
fn a_mistake_in_the_settings_is_named_with_its_line_and_cause() {
    let desktop = Desktop::start();
    for (line, cause) in [
        (r#"file = "C:\Users\me\a.mp3""#, "a path with backslashes needs single quotes around it"),
        ("volume = 0,5", "a number needs a decimal point, not a comma"),
    ] {
        desktop.home.write("data/settings.toml", format!("[levels]\nlevel = 'expert'\n[music]\n{line}\n"));
        let game = desktop.launch(&[]);
        game.read(&format!("settings.toml, line 4: {cause}. The rest is in use"));
        game.expect("Mines left: 99");
        game.quit();
    }
}

#[test]
fn a_write_that_failed_is_tried_again_at_exit() {
    let desktop = Desktop::start();
    let data = desktop.home.data();
    fs::create_dir(&data).unwrap();
    fs::set_permissions(&data, Permissions::from_mode(0o555)).unwrap();
    let game = desktop.launch_command(&mut desktop.unprivileged(&desktop.game_command()));
    game.press("ctrl+3");
    game.read("Cannot save ");
    fs::set_permissions(&data, Permissions::from_mode(0o755)).unwrap();
    game.quit();
    desktop.launch(&[]).expect("Mines left: 99");
}

#[test]
fn settings_from_a_windows_editor_with_a_bad_value_lose_only_that_value() {
    let desktop = Desktop::start();
    let text = "\u{feff}[levels]\r\nlevel = \"6x5/7\"\r\ncustom = true\r\n";
    desktop
        .home
        .write("data/settings.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let game = desktop.launch(&[]);
    game.expect("Mines left: 7");
    game.expect("settings.toml has a bad value for levels.custom, so its default is used.");
    assert_eq!(notices(&game), 1);
}

#[test]
fn a_score_that_cannot_be_read_is_named_and_the_others_show() {
    let desktop = Desktop::start();
    let rows = "{ level = 'beginner', time = 9.5, name = 'Ada' }, { level = 'beginner', time = '9,5' }";
    desktop.home.write("data/scores.toml", format!("scores = [{rows}]"));
    let game = desktop.launch(&[]);
    game.press("F4");
    game.read("1. Ada, ");
    game.expect("Score 2 in scores.toml has no readable level, mode or time, so it is not shown.");
}

#[test]
fn a_read_only_folder_gets_one_notice_and_each_result_says_that_it_is_not_stored() {
    let desktop = Desktop::start();
    let data = desktop.home.data();
    fs::create_dir(&data).unwrap();
    fs::set_permissions(&data, Permissions::from_mode(0o555)).unwrap();
    let game = desktop
        .launch_command(&mut desktop.unprivileged(desktop.game_command().args(["--level", WON_AT_ONCE])));
    game.press("F6");
    let notice = game.read("Cannot save ");
    assert!(notice.contains("permission was denied. You can play on"), "{notice}");
    assert_eq!(notices(&game), 1);
    game.press("Escape");
    game.expect_gone("Dismiss");

    game.open(at(1, 1));
    game.expect("You win!");
    game.read("This result is not stored. ");
    game.click("Save");
    game.read("1. Anonymous, ");
    assert_eq!(notices(&game), 0);
    game.quit();
    assert_eq!(fs::read_dir(data).unwrap().count(), 0);
}

#[test]
fn a_long_notice_has_room_for_its_lines_in_a_wide_window() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", "expert", "--music", "a.ogg"]);
    let short = game.bounds("Cannot open a.ogg: the file or its folder does not exist.");
    game.quit();

    let name = "a file name that goes on for long enough to need two more lines of the panel.ogg";
    let game = desktop.launch(&["--level", "expert", "--music", name]);
    let long = game.bounds(&format!("Cannot open {name}: the file or its folder does not exist."));
    assert!(2 * long.height > 3 * short.height, "{long:?} beside {short:?}");
    assert!(game.window().holds(long));
}

#[test]
fn a_win_waits_across_an_exit_for_scores_that_are_on_another_drive() {
    let desktop = Desktop::start();
    let link = desktop.home.data().join("scores.toml");
    fs::create_dir(desktop.home.data()).unwrap();
    symlink(desktop.home.path("drive/scores.toml"), &link).unwrap();
    let game = desktop.launch(&["--level", WON_AT_ONCE]);
    game.open(at(1, 1));
    game.read("Cannot open scores.toml: it is a link to something that is not there");
    game.expect("This result is kept aside until its file can be written.");
    game.expect("Your name");
    game.expect_gone("New personal best");
    game.quit();

    let row = format!("{{ level = '{WON_AT_ONCE}', time = 9, name = 'Ada', date = 2026-05-07, pauses = 3 }}");
    let on_drive = desktop.home.write("drive/scores.toml", format!("scores = [{row}]"));
    let game = desktop.launch(&["--level", WON_AT_ONCE]);
    game.press("F4");
    assert!(!game.read("1. Anonymous, ").contains("pause"));
    assert!(game.read("2. Ada, ").ends_with(", 3 pauses"));
    game.quit();
    assert!(link.is_symlink() && fs::read_to_string(on_drive).unwrap().contains("Anonymous"));
}

#[test]
fn a_lost_game_is_exported_later_with_its_own_date() {
    let desktop = Desktop::start();
    let file = desktop.home.path("lost.evf");
    let game = desktop.launch_on(BOARD);
    game.open(MINE);
    game.expect("Game over");
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&file);
    game.expect("Saved lost.evf.");
    game.quit();

    // The history's date is in whole seconds, which the moment of the export would not be.
    let lost = desktop.home.store().history()[0];
    let Ok(Content::Replay(exported)) = read(&fs::read(file).unwrap()) else { panic!("it is a replay") };
    assert_eq!(exported.started, Some(SystemTime::from(lost.date) - lost.time));
}

fn notices(game: &Game) -> usize {
    game.page().all(Role::Button).iter().filter(|button| button.name == "Dismiss").count()
}
