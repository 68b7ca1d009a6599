//! What takes a solver to work out.

use crate::support::*;
use minesweeper_core::{GameId, Layout, Outcome, Pos, Provenance};
use minesweeper_persistence::{ProblemKind, Study, TopicPace};
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

const FILE: &str = "studies.log";

fn with_wins(count: u64) -> Data {
    let data = Data::new();
    let store = data.open();
    (1..=count).for_each(|id| _ = store.add_game(&won(id, 5)));
    data
}

/// The games that the recent studies are of.
fn recent(data: &Data, most: usize) -> Vec<u64> {
    data.open().recent_studies(most).iter().map(|study| study.paces[0].ordinary_ms).collect()
}

#[test]
fn version_1_is_written_and_read() {
    let pace = |topic: &str, moves, ordinary_ms, thinking_ms| TopicPace {
        topic: topic.into(),
        moves,
        ordinary_ms,
        thinking_ms,
    };
    let paces = vec![pace("easy", 18, 5400, 1200), pace("1-2-1", 2, 600, 4100)];
    let studies = [(GameId(1), Study { paces, fewest_clicks: Some(9) }), (GameId(2), Study::default())];
    let data = Data::new();
    studies.iter().for_each(|(id, study)| data.open().add_study(*id, study.clone()));
    let fixture = Data::fixture("studies-v1");
    assert_eq!(data.text(FILE), fixture.text(FILE));
    fixture.open().add_study(GameId(1), Study::default());
    assert_eq!(fixture.open().studies(), HashMap::from(studies));
}

#[test]
fn each_game_that_has_a_replay_and_is_worth_it_is_studied_once() {
    let data = with_wins(3);
    let store = data.open();
    let mut huge = won(4, 5);
    Arc::make_mut(&mut huge.record).layout = Layout::deal("101x100/900".parse().unwrap(), Pos::new(0, 0), 1);
    [huge, restarted(5), finished(6, Outcome::Lost, 5)].iter().for_each(|game| _ = store.add_game(game));
    data.remove(game_file("replays", 1));
    store.add_study(GameId(2), study(GameId(2)));

    let mut told = Vec::new();
    let progress = |done, total| {
        told.push((done, total));
        Continue(())
    };
    assert_eq!(store.study_games(|record| study(record.id), progress), 2);
    assert_eq!(told, [(0, 2), (1, 2), (2, 2)]);
    assert_eq!(store.studies(), HashMap::from([2, 3, 6].map(|id| (GameId(id), study(GameId(id))))));
    assert_eq!(store.study_games(|_| panic!("nothing is left"), |_, _| panic!("nothing to tell")), 0);
}

#[test]
fn cancelling_keeps_the_newest_games_that_were_done() {
    let cores = std::thread::available_parallelism().unwrap().get() as u64;
    let games = 10 + 2 * cores;
    let data = with_wins(games);
    let stop_at_3 = |done, _| if done < 3 { Continue(()) } else { Break(()) };
    assert_eq!(data.open().study_games(|record| study(record.id), stop_at_3), 3);
    // Each core may have been overtaken with one game in hand.
    assert!(data.open().studies().keys().all(|id| id.0 > games - 3 - cores));
    assert_eq!((study_all(&data.open()), studied(&data.open())), (games as usize - 3, games as usize));
}

#[test]
fn whatever_is_damaged_is_worked_out_again_without_a_notice() {
    let data = with_wins(3);
    study_all(&data.open());
    let whole = data.text(FILE);
    let cases = [
        (whole.replacen("1-2-1", "1-2-2", 1), 1),
        (whole[..whole.len() - 5].into(), 1),
        (whole.replace("minesweeper", "?"), 0),
        (whole.replace('\n', "\r\n"), 0),
        ("\0\0".into(), 3),
    ];
    for (damaged, lost) in cases {
        data.write(FILE, damaged);
        assert_eq!((study_all(&data.open()), studied(&data.open())), (lost, 3));
    }
    assert!(data.text(FILE).starts_with("minesweeper studies 1\n") && data.problems().is_empty());
}

#[test]
fn a_newer_file_is_left_alone() {
    let data = with_wins(1);
    data.write(FILE, "minesweeper studies 2\n");
    let store = data.open();
    store.add_study(GameId(1), Study::default());
    assert_eq!(store.study_games(|_| panic!("it could not be kept"), |_, _| Continue(())), 0);
    assert_eq!(data.text(FILE), "minesweeper studies 2\n");
    assert_eq!(data.problems(), [ProblemKind::Newer]);
}

#[test]
fn the_recent_studies_are_of_the_players_own_games_without_help() {
    let data = with_wins(2);
    let store = data.open();
    store.add_game(&counted_as(Provenance::Assisted, won(3, 5)));
    store.add_game(&counted_as(Provenance::Practice, won(4, 5)));
    import_games(&store, &[game_by("Ada", 0, 1), game_by("Ada", 2, 2), game_by("Bob", 0, 3)]);
    study_all(&store);
    assert_eq!((recent(&data, 9), recent(&data, 2)), (vec![4, 2, 1], vec![4, 2]));
    claim(&store, "Ada", true);
    let old_game = store.history().into_iter().find(|game| game.counts_for_bests()).unwrap();
    assert_eq!((old_game.is_imported(), recent(&data, 9)), (true, vec![4, 2, 1, old_game.id.0]));
}

#[test]
fn a_digest_of_another_version_is_made_again_and_takes_the_place_of_a_killed_draft() {
    let data = Data::new();
    import(&data.open(), &archive(0..300));
    study_all(&data.open());
    claim(&data.open(), "Ada", true);
    let before = recent(&data, 200);
    for (digest, mark) in DIGESTS.into_iter().zip([b"MSWD\x02", b"MSWS\x01"]) {
        let current = data.bytes(digest);
        assert!(current.starts_with(mark));
        for version in [mark[4] - 1, mark[4] + 1] {
            data.write(digest, [&mark[..4], &[version], &current[5..]].concat());
            data.write(format!("{digest}.tmp"), "left by a kill");
            assert!(recent(&data, 200) == before && data.bytes(digest) == current, "{digest} {version}");
            assert_eq!((data.drafts(""), data.problems()), (vec![], vec![]));
        }
    }
}

#[test]
fn a_launch_reads_only_the_end_of_the_history_and_of_the_studies() {
    let data = Data::new();
    import(&data.open(), &archive(0..400));
    data.open().add_game(&won(1, 5));
    study_all(&data.open());
    claim(&data.open(), "Ada", true);
    let newest = Vec::from_iter(history_ids(&data.open()).into_iter().rev().take(199));
    for file in ["history.log", FILE] {
        let mut bytes = data.bytes(file);
        bytes[30..20_000].fill(b'?');
        data.write(file, bytes);
    }
    data.open().add_study(GameId(2), study(GameId(2)));
    data.open().add_game(&won(2, 5));
    assert_eq!((recent(&data, 500), data.problems()), ([vec![2], newest].concat(), vec![]));
}
