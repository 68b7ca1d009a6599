use crate::menus::expect_checked;
use crate::{BOARD, MINE, at};
use minesweeper_needs::test_needing;
use minesweeper_tests::{Desktop, Recording, SoundServer, tone, wait_for};
use std::fs;

#[test_needing(pulseaudio)]
fn music_plays_from_the_start_until_it_is_turned_off() {
    let desktop = Desktop::start();
    let sound = SoundServer::start(&desktop.home);
    let game = desktop.launch(&[]);
    sound.listen_for("music", Recording::is_audible);

    game.choose(&["Music", "Music off"]);
    sound.listen_for("silence", Recording::is_silent);
    game.choose(&["Music", "Sound effects"]);
    wait_for("the stream to close", || (sound.streams() == 0).then_some(()));

    game.press("F6");
    sound.listen_for("music again", Recording::is_audible);
}

#[test_needing(pulseaudio)]
fn a_mine_is_heard_without_the_music() {
    let desktop = Desktop::start();
    desktop.home.write("data/settings.toml", "[music]\non = false\n");
    let sound = SoundServer::start(&desktop.home);
    let game = desktop.launch_on(BOARD);
    sound.listen_for("silence", Recording::is_silent);
    sound.listen_while("an explosion", || game.open(MINE), Recording::is_audible);
}

#[test_needing(pulseaudio)]
fn music_returns_with_the_sound_server() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--music", &desktop.home.write("tone.wav", tone(440))]);
    for cell in [at(0, 0), at(1, 1)] {
        game.mark(cell);
        game.expect_cell(cell, 'F');
        let sound = SoundServer::start(&desktop.home);
        sound.listen_for("the tone", |heard| heard.is_tone(440));
    }
}

#[test_needing(pulseaudio)]
fn with_no_portal_a_music_file_is_opened_by_its_path_and_remembered() {
    let desktop = Desktop::start();
    let sound = SoundServer::start(&desktop.home);
    let file = desktop.home.write("my tone.wav", tone(440));
    let game = desktop.launch(&[]);
    game.choose(&["Music", "Choose the music", "Open music file…"]);
    game.give_path(&file);
    sound.listen_for("the tone", |heard| heard.is_tone(440));
    game.quit();
    sound.listen_for("silence", Recording::is_silent);

    let game = desktop.launch(&[]);
    sound.listen_for("the tone again", |heard| heard.is_tone(440));
    expect_checked(&game, &["Music", "Choose the music"], &["Music on", "Sound effects", "my tone.wav"]);
    game.press("Escape");
    game.quit();
    sound.listen_for("silence", Recording::is_silent);

    fs::remove_file(file).unwrap();
    let game = desktop.launch(&[]);
    game.expect("Cannot open my tone.wav: the file or its folder does not exist.");
    sound.listen_for("the default music", Recording::is_audible);
}

#[test]
fn a_bad_music_file_gives_a_notice_and_the_game_goes_on() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--music", &desktop.home.write("words.mp3", "These are only words.")]);
    game.expect("Cannot open words.mp3: it is not a music file.");
    game.click("Dismiss");
    game.expect_gone("Dismiss");

    game.choose(&["Music", "Choose the music", "Open music file…"]);
    game.give_path(&desktop.home.write("nothing.ogg", ""));
    game.expect("Cannot open nothing.ogg: it is empty.");
    game.choose(&["Music", "Choose the music", "Open music file…"]);
    game.give_path(
        &desktop
            .home
            .write("song.wma", b"\x30\x26\xb2\x75\x8e\x66\xcf\x11\xa6\xd9\x00\xaa\x00\x62\xce\x6c\x00\x00"),
    );
    game.read("Cannot open song.wma: this kind of audio is not supported");
    game.open(at(0, 0));
    game.expect_cell(at(0, 0), '0');
}
