use crate::support::*;
use minesweeper_core::{Mode, Outcome, Record};
use minesweeper_needs::{real_file, test_needing};
use minesweeper_persistence::{ImportReport, ProblemKind, SkipReason};
use minesweeper_replay::{Content, Format, ReadErrorKind, Replay, read, write};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::SystemTime;
use std::{fs, io::ErrorKind};

fn skipped(report: &ImportReport) -> Vec<(&str, Option<usize>, &SkipReason)> {
    let rows = report.skipped.iter();
    rows.map(|row| (row.file.file_name().unwrap().to_str().unwrap(), row.game, &row.reason)).collect()
}

fn replay_in(bytes: &[u8]) -> Replay {
    let Ok(Content::Replay(replay)) = read(bytes) else { panic!("it is a replay") };
    replay
}

#[test]
fn an_imported_game_keeps_all_that_its_file_said_and_joins_no_table() {
    let mut replay = rival_game(1);
    replay.cell_pixels = 20;
    replay.player = "=李四".into();
    let archive = Data::with("deep/down/game", evf(&replay));
    let data = Data::new();
    assert_eq!(import(&data.open(), &archive).imported, 1);

    let store = data.open();
    let [game] = store.history()[..] else { panic!("one game was imported") };
    let mut original = replay_in(&evf(&replay));
    original.record.id = game.id;
    assert_eq!(store.replay(game.id).as_ref(), Some(&original));
    assert_eq!((game.is_imported(), game.mode, game.outcome), (true, Mode::Tournament, Outcome::Won));
    assert_eq!(game.date.timestamp() as u64, RIVAL_START + game.time.as_secs());
    assert_eq!(game.details.unwrap().clicks, original.tally().clicks);
    assert!((game.details.unwrap().path() - original.tally().path).abs() < 0.001);
    assert!(store.scores().tables.is_empty());

    store.export_csv(&data.path("out.csv")).unwrap();
    assert!(data.text("out.csv").contains(",'=李四,8x8/10,classic,imported,won,"));
    assert_eq!(data.problems(), []);
}

#[test]
fn the_history_is_in_order_of_date_and_a_file_without_one_is_dated_by_its_change() {
    let mut undated = rival_game(2);
    undated.started = None;
    let archive = Data::with("a.evf", evf(&rival_game(1)));
    let data = Data::new();
    archive.write("b.evf", evf(&undated));
    archive.set_date("b.evf", 1_000_000);
    data.open().add_game(&won(7, 5));
    import(&data.open(), &archive);
    let history = data.open().history();
    assert_eq!(history[0].date.timestamp(), 1_000_000);
    assert!(history[1].is_imported());
    assert_eq!(history[2].id.0, 7);
}

#[test]
fn the_same_game_is_imported_once_whatever_its_name_or_format() {
    let archive = Data::with("a.evf", evf(&rival_game(1)));
    let data = Data::new();
    archive.write("b.evf", evf(&rival_game(1)));
    archive.write("c.txt", write(&Content::Replay(rival_game(1)), Format::Rawvf).unwrap());
    let report = import(&data.open(), &archive);
    let again = &SkipReason::AlreadyImported;
    assert_eq!(report.imported, 1);
    assert_eq!(skipped(&report), [("b.evf", None, again), ("c.txt", None, again)]);

    let before = data.bytes("history.log");
    let report = import(&data.open(), &archive);
    assert_eq!((report.imported, report.skipped.len(), data.bytes("history.log")), (0, 3, before));
}

#[test]
fn an_export_of_our_own_game_is_not_doubled() {
    let archive = Data::new();
    let data = Data::new();
    for (name, summary) in [("left.evf", played(1, 2)), ("won.evf", played(2, usize::MAX))] {
        data.open().add_game(&summary);
        archive.write(name, evf(&Replay::new(Record::clone(&summary.record), "")));
    }
    let report = import(&data.open(), &archive);
    let own = &SkipReason::PlayedHere;
    assert_eq!(report.imported, 0);
    assert_eq!(skipped(&report), [("left.evf", None, own), ("won.evf", None, own)]);
}

#[test]
fn nor_is_it_doubled_once_its_replay_has_gone() {
    let archive = Data::new();
    let data = Data::new();
    let game = played(1, 2);
    data.open().add_game(&game);
    let mut export = Replay::new(Record::clone(&game.record), "");
    export.started = Some(SystemTime::from(data.open().history()[0].date) - game.time);
    archive.write("ours.evf", evf(&export));
    fs::remove_dir_all(data.path("replays")).unwrap();
    assert_eq!(skipped(&import(&data.open(), &archive)), [("ours.evf", None, &SkipReason::PlayedHere)]);

    export.started = rival_game(1).started;
    archive.write("ours.evf", evf(&export));
    assert_eq!(import(&data.open(), &archive).imported, 1, "a game that is only alike is another game");
}

#[test]
fn games_that_another_copy_imports_meanwhile_get_no_second_line() {
    let ours = archive(0..5);
    let theirs = archive(0..3);
    let data = Data::new();
    let report = data.open().import(&[ours.path("")], |share| {
        if share > 0.5 {
            import(&data.open(), &theirs);
        }
        ControlFlow::Continue(())
    });
    assert_eq!(data.text("history.log").lines().count(), 1 + 5);
    let known = ["0.evf", "1.evf", "2.evf"].map(|file| (file, None, &SkipReason::AlreadyImported));
    assert_eq!((report.imported, skipped(&report)), (2, known.into()));
}

#[test]
fn each_thing_that_is_skipped_has_its_reason_and_costs_nothing_else() {
    let mut evfs = vec![0; 3];
    for game in [evf(&rival_game(1)), evf(&rival_game(2))[..90].to_vec(), evf(&rival_game(3))] {
        evfs.extend([&[0][..], &(game.len() as u32).to_be_bytes(), &game].concat());
    }
    let archive = Data::with("run.evfs", evfs);
    let data = Data::new();
    archive.write("board.txt", "..*\n*..");
    archive.resize("film.mp4", 9 << 20);
    let report = data.open().import(&[archive.path(""), archive.path("gone")], |_| ControlFlow::Continue(()));
    assert_eq!(report.imported, 2);
    match skipped(&report)[..] {
        [
            ("gone", None, SkipReason::Unreadable(ErrorKind::NotFound)),
            ("board.txt", None, SkipReason::OnlyABoard),
            ("film.mp4", None, SkipReason::Unreadable(ErrorKind::FileTooLarge)),
            ("run.evfs", Some(2), SkipReason::Refused(error)),
        ] => assert_eq!(error.kind(), ReadErrorKind::Truncated),
        ref other => panic!("{other:?}"),
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_read_and_a_loop_of_links_ends() {
    let archive = Data::with("a.evf", evf(&rival_game(1)));
    std::os::unix::fs::symlink(archive.path(""), archive.path("loop")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(archive.path("pipe")).status().unwrap().success());
    let report = import(&Data::new().open(), &archive);
    assert_eq!((report.imported, skipped(&report)), (1, vec![("pipe", None, &SkipReason::NotAFile)]));
}

#[test]
fn cancelling_keeps_what_was_read() {
    let archive = archive(0..10);
    let data = Data::new();
    let mut shares = Vec::new();
    let report = data.open().import(&[archive.path("")], |share| {
        shares.push(share);
        if share < 0.35 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((report.imported, report.cancelled, data.open().history().len()), (4, true, 4));
    assert!(shares.is_sorted());
    assert_eq!(import(&data.open(), &archive).imported, 6);
}

#[test]
fn a_line_that_is_torn_inside_a_name_costs_that_line_only() {
    let mut replay = rival_game(1);
    replay.player = "李四".into();
    let archive = Data::with("a.evf", evf(&replay));
    let data = Data::new();
    data.open().add_game(&won(1, 5));
    import(&data.open(), &archive);
    let whole = data.bytes("history.log");
    data.write("history.log", &whole[..whole.len() - "\t01234567\n".len() - 1]);
    assert_eq!(import(&data.open(), &archive).imported, 1);
    assert_eq!((data.open().history().len(), data.problems()), (2, vec![]));
}

#[test]
fn nothing_is_imported_into_a_history_that_cannot_be_read() {
    let data = Data::with("history.log", "minesweeper history 3\n");
    let report = import(&data.open(), &archive(0..1));
    assert_eq!((report.imported, report.problem.unwrap().kind), (0, ProblemKind::Newer));
    assert_eq!(data.list(""), ["history.log"]);
}

#[test]
fn imported_replays_are_beyond_the_budgets() {
    let archive = Data::new();
    let data = Data::new();
    for seed in 0..120 {
        archive.write(format!("{seed}.evf"), evf(&Replay::new(Record::clone(&played(seed, 1).record), "")));
    }
    assert_eq!(import(&data.open(), &archive).imported, 120);
    assert!(data.open().history().iter().filter(|game| game.is_barely_begun()).count() > 100);
    data.open().add_game(&won(1, 5));
    assert_eq!(data.open().replay_ids().len(), 121);
}

#[test_needing(real_files)]
fn players_own_files_keep_their_published_measures() {
    let folder = real_file!("replays");
    let mut table =
        csv::ReaderBuilder::new().delimiter(b'\t').from_path(folder.join("measures.tsv")).unwrap();
    let rows: Vec<HashMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    assert!(rows.len() > 20);
    for row in rows {
        let data = Data::new();
        let file = folder.join(&row["file"]);
        data.open().import(std::slice::from_ref(&file), |_| ControlFlow::Continue(()));
        data.open().export_csv(&data.path("out.csv")).unwrap();
        let mut csv = csv::Reader::from_path(data.path("out.csv")).unwrap();
        let ours: HashMap<String, String> = csv.deserialize().next().unwrap().unwrap();
        let columns = "3BV=bbbv,Solved 3BV=bbbv_solved,Openings=openings,Islands=islands,Left=left,Right=right,\
            Double=double,Effective left=lce,Effective right=rce,Effective double=dce,Flags=flag,Cl=cl,Ce=ce,\
            3BV/s=bbbv_s,IOE=ioe,Correctness=corr,Throughput=thrp,RQP=rqp,QG=qg,STNB=stnb,\
            Estimated seconds=etime,Path=path,ZiNi=zini,Human ZiNi=hzini";
        for (our_name, name) in columns.split(',').filter_map(|pair| pair.split_once('=')) {
            let theirs: f64 = row[name].parse().unwrap();
            let is_same = match ours[our_name].parse::<f64>() {
                Ok(ours) => (ours - theirs).abs() < 0.001,
                Err(_) => theirs.is_infinite() || (name == "stnb" && theirs == 0.0),
            };
            assert!(is_same, "{name} of {}: {} for {theirs}", row["file"], ours[our_name]);
        }
        let stored = data.open().replay(data.open().history()[0].id).unwrap();
        assert_eq!(stored.tally(), replay_in(&fs::read(file).unwrap()).tally());
    }
}
