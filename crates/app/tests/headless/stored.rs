//! The game, started on a data folder that it did not write in this run.

use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_core::{Command, Document, GestureOptions, LeftChord, Level, Mode, Provenance, Status};
use minesweeper_ui::{
    Animations, Backdrop, Background, BoardSize, CommandName, Commands, Controls, Fate, Language, LayerName,
    Leaderboard, Measures, Music, Notices, Sounds, Statistics, Theme,
};
use slint::Model;
use std::{fs, path::Path, time::Duration};
use tempfile::TempDir;

/// `fixtures/v1` was written by playing version 1.0.0 and changing every setting. It never changes.
#[test]
fn the_folder_from_version_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"), folder.path());
    play_in(&folder, |stage| {
        expect_the_saved_game(stage);
        expect_the_settings(stage);
        expect_the_games(stage);
        assert_eq!(notices(stage), [""; 0]);
    });
}

#[test]
fn a_volume_may_be_a_share_or_a_percentage() {
    for (typed, volume) in [("0", 0.0), ("0.25", 0.25), ("1", 1.0), ("75", 0.75), ("' 100'", 1.0)] {
        play_in(&with_settings(&format!("music.volume = {typed}")), move |stage| {
            assert_eq!((stage.host.ui::<Music>().get_volume(), notices(stage)), (volume, vec![]), "{typed}");
        });
    }
}

#[test]
fn a_bad_setting_is_named_in_the_players_language() {
    for (key, value) in [("music.volume", "101"), ("music.volume", "nan"), ("appearance.theme", "'pink'")] {
        play_in(&with_settings(&format!("language.tag = 'zh-CN'\n{key} = {value}")), move |stage| {
            assert_eq!(notices(stage), [format!("settings.toml 中 {key} 的值无效，已改用默认值。")]);
            assert_eq!(stage.host.ui::<Music>().get_volume(), 0.5);
        });
    }
    play_in(&with_settings("language.tag = 'nl'"), |stage| {
        assert!(notices(stage)[0].contains("language.tag"))
    });
}

fn expect_the_saved_game(stage: &Stage) {
    stage.host.read(|document| {
        let game = document.game();
        assert_eq!((game.level(), game.opened(), game.flags()), (Level::INTERMEDIATE, 95, 1));
        assert_eq!((document.mode(), document.provenance()), (Mode::NoGuess, Provenance::Ranked));
        assert!(document.is_paused() && document.time(Duration::ZERO).as_secs() == 2);
    });
}

fn expect_the_settings(stage: &Stage) {
    let host = &stage.host;
    let options =
        GestureOptions { question_marks: false, left_chord: LeftChord::SingleClick, flag_mode: true };
    assert_eq!(host.read(Document::options), options);
    assert!(host.ui::<Controls>().get_choices().long_press);
    assert_eq!(host.read(Document::next_level), Some(Level::INTERMEDIATE));
    assert_eq!(host.read(Document::next_mode), Mode::NoGuess);
    assert_eq!(host.ui::<Theme>().get_id(), "classic");
    assert_eq!(host.ui::<Language>().get_chosen(), 3);
    assert!(host.ui::<Animations>().get_reduced() && host.ui::<Measures>().get_shows_live());
    assert!(!host.ui::<Sounds>().get_on() && !host.ui::<Leaderboard>().get_asks_for_name());

    let background = host.ui::<Background>();
    assert_eq!((background.get_chosen(), background.get_file_name()), (Backdrop::None, "photo.png".into()));
    let command = |name| host.ui::<Commands>().invoke_find(name);
    assert_eq!(
        (
            command(CommandName::MusicOn).checked,
            command(CommandName::OwnMusic).checked,
            host.ui::<Music>().get_volume()
        ),
        (false, false, 0.65)
    );
    assert_eq!(command(CommandName::OwnMusic).label, "song.wav");
    stage.run(CommandName::Custom);
    let size = host.ui::<BoardSize>();
    assert_eq!([size.get_columns(), size.get_rows(), size.get_mines()], ["12", "8", "20"]);
}

fn expect_the_games(stage: &Stage) {
    let host = &stage.host;
    let leaderboard = stage.host.ui::<Leaderboard>();
    host.send(Command::SetNextMode(Mode::Classic));
    host.send(Command::Restart);
    host.send(Command::SetLevel(Level::BEGINNER));
    for (command, dialog) in
        [(CommandName::Leaderboard, LayerName::Leaderboard), (CommandName::Statistics, LayerName::Statistics)]
    {
        stage.run(command);
        stage.wait_for_dialog(dialog);
    }
    let scores = Vec::from_iter(leaderboard.get_rows().iter().map(|row| (row.name, row.seconds)));
    assert_eq!(scores, [("李四".into(), "0.994".into())]);

    stage.open_first_table();
    let games = Vec::from_iter(host.ui::<Statistics>().get_games().iter());
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.fate)), [Fate::Lost, Fate::Won]);
    for (game, end) in games.into_iter().zip([Status::Lost, Status::Won]) {
        host.ui::<Statistics>().invoke_watch(game.id);
        stage.wait_until("the replay ends", |host| host.read(|document| document.game().status()) == end);
    }

    host.send(Command::StopWatching);
    stage.win();
    assert_eq!(leaderboard.get_name(), "李四");
}

fn play_in(folder: &TempDir, script: impl FnOnce(&Stage) + Send + 'static) {
    play(PLUGINS.to_vec(), &["--data-dir", folder.path().to_str().unwrap()], script);
}

fn with_settings(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("music.on = false\n{text}")).unwrap();
    folder
}

fn notices(stage: &Stage) -> Vec<String> {
    stage.frame();
    stage.host.ui::<Notices>().get_texts().iter().map(String::from).collect()
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}
