//! Whatever a release stored opens whole. Each fixture was written by playing that release, and never changes.

mod version_1;
mod version_2;

use crate::stage::Stage;
use crate::stored::{notices, play_in};
use minesweeper_core::{GameId, Status};
use minesweeper_ui::{CommandName, Fate, HistoryRow, LayerName, Leaderboard, Statistics};
use slint::{Model, platform::Key};
use std::{fs, path::Path};
use tempfile::TempDir;

/// Starts the game on a copy of the fixture. Nothing in `script` may bring up a notice.
fn check(fixture: &str, script: fn(&Stage)) {
    let folder = TempDir::new().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture), folder.path());
    play_in(&folder, move |stage| {
        assert_eq!(notices(stage), [""; 0]);
        script(stage);
        assert_eq!(notices(stage), [""; 0]);
    });
}

fn open_dialog(stage: &Stage, command: CommandName, dialog: LayerName) {
    stage.run(command);
    stage.wait_for_dialog(dialog);
}

/// The name and the time in each row of the leaderboard's table.
fn scores(stage: &Stage) -> Vec<String> {
    let rows = stage.host.ui::<Leaderboard>().get_rows();
    rows.iter().map(|row| format!("{} {}", row.name, row.seconds)).collect()
}

/// The games of one row of the statistics' overview, newest first.
fn games(stage: &Stage, row: i32) -> Vec<HistoryRow> {
    let statistics = stage.host.ui::<Statistics>();
    open_dialog(stage, CommandName::Statistics, LayerName::Statistics);
    statistics.invoke_choose_row(row);
    stage.wait_until("its pages show", |_| !statistics.get_shows_overview());
    statistics.get_games().iter().collect()
}

fn expect_its_replay(stage: &Stage, game: &HistoryRow) {
    let id = GameId::try_from(game.id.to_string()).unwrap();
    stage.host.ui::<Statistics>().invoke_watch(game.id.clone());
    stage.wait_until("the replay shows", |host| host.read(|document| document.id()) == id);
    stage.press(Key::End);
    let end = if game.fate == Fate::Won { Status::Won } else { Status::Lost };
    stage.wait_until("the replay ends", |host| host.read(|document| document.game().status()) == end);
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
