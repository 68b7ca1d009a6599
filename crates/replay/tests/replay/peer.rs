//! ms_toollib, the reference parser of evf, reads what we write.

use crate::modes::{MODES, ranked};
use crate::{export::evf, games::game};
use minesweeper_core::{Action, Cell, Effect, Input, LeftChord, Meter, Record, Status};
use minesweeper_needs::test_needing;
use std::{collections::BTreeSet, fs, process::Command};

/// A line for each game, with what `peer.py` was asked for.
fn ask(wanted: &str, games: &[Record]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = games.iter().enumerate().map(|(index, game)| {
        let path = folder.path().join(format!("{index}.evf"));
        fs::write(&path, evf(game).unwrap()).unwrap();
        path
    });
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replay/peer.py");
    let output =
        Command::new("python3").args([script, wanted]).args(paths).env("PYTHONUTF8", "1").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers: Vec<String> = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(answers.len(), games.len());
    answers
}

#[test_needing(ms_toollib)]
fn ms_toollib_agrees_on_the_game_and_on_every_measure() {
    check(&Vec::from_iter((0..300).map(game)));
}

#[test_needing(ms_toollib)]
fn ms_toollib_reads_every_mode() {
    for (mode, code, _) in MODES {
        let games = Vec::from_iter((1..10).map(|seed| ranked(seed, mode)));
        assert_eq!(ask("mode", &games), vec![code.to_string(); games.len()], "{mode}");
        check(&games);
    }
}

fn check(games: &[Record]) {
    for (index, (answer, game)) in ask("game", games).iter().zip(games).enumerate() {
        assert_eq!(*answer, describe(game), "game {index}");
    }
    let names = measures(&games[0]).map(|(name, _)| name).join(",");
    let mut faults = Vec::new();
    for (index, (answer, game)) in ask(&names, games).iter().zip(games).enumerate() {
        let values: Vec<f64> = answer.split(' ').map(|value| value.parse().unwrap()).collect();
        assert_eq!(values.len(), names.split(',').count());
        for ((name, ours), theirs) in measures(game).into_iter().zip(values) {
            if !(ours == theirs || (ours - theirs).abs() < 1e-6) {
                faults.push(format!("game {index}: {name} is {ours}, not {theirs}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn measures(record: &Record) -> [(&'static str, f64); 19] {
    let tally = Meter::default().measure(record);
    [
        ("bbbv_solved", tally.solved_bbbv.into()),
        ("left", tally.clicks.left.into()),
        ("right", tally.clicks.right.into()),
        ("double", tally.clicks.double.into()),
        ("lce", tally.effective.left.into()),
        ("rce", tally.effective.right.into()),
        ("dce", tally.effective.double.into()),
        ("flag", tally.flags.into()),
        ("bbbv_s", tally.pace()),
        ("ioe", tally.ioe()),
        ("corr", tally.correctness()),
        ("thrp", tally.throughput()),
        ("rqp", tally.rqp()),
        ("qg", tally.qg()),
        ("stnb", tally.stnb().unwrap_or(0.0)),
        ("etime", tally.estimated_seconds()),
        ("path", tally.path),
        ("zini", record.layout.zini().into()),
        ("hzini", record.layout.human_zini().into()),
    ]
}

#[test]
fn one_of_those_wins_uses_every_gesture_that_evf_lacks() {
    let all = ["double click", "flag mode", "keyboard", "long press", "question mark"].into();
    let is_won = |game: &Record| game.play_through(|_, _, _| {}).status() == Status::Won;
    assert!((0..100).map(game).any(|game| is_won(&game) && gestures(&game) == all));
}

fn describe(record: &Record) -> String {
    let mut last = 0;
    let game = record.play_through(|step, played, _| {
        if let Some((_, Effect::Opened(_))) = played {
            last = step.time_ms;
        }
    });
    let board = record.layout.to_string().trim().replace('\n', "/");
    let bbbv = record.layout.measures().bbbv;
    let time = record.time.as_millis();
    let won = game.status() == Status::Won;
    let opened = game.opened();
    format!("{board} 3BV {bbbv}, {time} ms, last opened at {last} ms, won {won}, {opened} open, by 李四")
}

/// The gestures that changed the board.
fn gestures(record: &Record) -> BTreeSet<&'static str> {
    let mut used = BTreeSet::new();
    let mut options = None;
    let mut recent = Vec::new();
    record.play_through(|step, played, game| {
        recent.push(step.input);
        if let Input::Configure(new) = step.input {
            options = Some(new);
        }
        let (Some((played, Effect::Marked | Effect::Opened(_))), Some(options)) = (played, options) else {
            return;
        };
        let clicked_twice = matches!(recent[..], [.., a, b, c, d] if [a, b] == [c, d]);
        used.extend(match step.input {
            _ if game.cell(played.at) == Cell::Question => Some("question mark"),
            Input::Play(_) => Some("keyboard"),
            Input::Hold => Some("long press"),
            _ if options.flag_mode => Some("flag mode"),
            _ if played.action == Action::Chord && options.left_chord == LeftChord::DoubleClick => {
                clicked_twice.then_some("double click")
            }
            _ => None,
        });
    });
    used
}
