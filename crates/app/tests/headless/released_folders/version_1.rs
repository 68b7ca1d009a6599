//! `fixtures/v1` was written by playing version 1.0.0 and changing every setting.

use super::{check, expect_its_replay, games, open_dialog, scores};
use crate::stage::Stage;
use minesweeper_core::{Command, Document, GestureOptions, LeftChord, Level, Mode, Provenance};
use minesweeper_ui::{
    Animations, Backdrop, Background, BoardSize, CommandName, Commands, Controls, Fate, Language, LayerName,
    Leaderboard, Measures, Music, Sounds, Theme,
};
use std::time::Duration;

#[test]
fn the_folder_opens_whole() {
    check("v1", |stage| {
        expect_the_saved_game(stage);
        expect_the_settings(stage);
        expect_the_games(stage);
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
    host.send(Command::SetNextMode(Mode::Classic));
    host.send(Command::Restart);
    host.send(Command::SetLevel(Level::BEGINNER));
    open_dialog(stage, CommandName::Leaderboard, LayerName::Leaderboard);
    assert_eq!(scores(stage), ["李四 0.994"]);

    let games = games(stage, 0);
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.fate)), [Fate::Lost, Fate::Won]);
    games.iter().for_each(|game| expect_its_replay(stage, game));

    host.send(Command::StopWatching);
    stage.win();
    assert_eq!(host.ui::<Leaderboard>().get_name(), "李四");
}
