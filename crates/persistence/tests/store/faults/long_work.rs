//! Migrating, importing, studying, digesting, exporting and catching up, when they are killed or raced.

use super::unwritable::{games_seen, play};
use super::{Route, check_digests, child, child_folder, faultless_store, kill_count, race};
use crate::support::*;
use minesweeper_core::Outcome;
use minesweeper_persistence::{LossCause, Store};
use std::io::{BufRead, BufReader, Read, stdin};
use std::ops::ControlFlow;
use std::path::Path;
use std::{env, fs, process::Command, thread, time::Instant};

const OLD_GAMES: u64 = 120;
/// More than a batch, and enough for both digests to be written.
const FILES: u64 = 300;
const ARCHIVE: &str = "MINESWEEPER_FAULT_ARCHIVE";

#[test]
fn a_kill_at_any_moment_of_a_migration_loses_nothing() {
    if let Some(folder) = child_folder() {
        return on_cue(|| faultless_store(&folder).fill_in_history(|_| LossCause::Blunder));
    }
    let old = old_folder();
    let before = old.open().history();
    kill_throughout(&old, Path::new(""), |_, store| {
        let mut after = store.history();
        after.iter_mut().for_each(|game| (game.details, game.loss) = (None, None));
        assert_eq!(after, before);
        store.fill_in_history(|_| LossCause::Blunder);
        assert!(store.history().iter().all(|game| game.details.is_some() && game.loss.is_some()));
    });
}

#[test]
fn a_killed_import_leaves_whole_games_and_the_next_adds_the_rest() {
    if let Some(folder) = child_folder() {
        return on_cue(|| import_as_told(&faultless_store(&folder)));
    }
    let archive = archive(0..FILES);
    let has_every_replay = |store: &Store| store.history().iter().all(|game| store.replay(game.id).is_some());
    kill_throughout(&Data::new(), &archive.path(""), |data, store| {
        assert!(has_every_replay(store));
        import(store, &archive);
        assert!(store.history().len() as u64 == FILES && has_every_replay(store));
        check_digests(data);
    });
}

#[test]
fn a_killed_study_keeps_what_it_wrote_and_the_next_does_the_rest() {
    if let Some(folder) = child_folder() {
        return on_cue(|| _ = study_all(&faultless_store(&folder)));
    }
    let imported = Data::new();
    import(&imported.open(), &archive(0..FILES));
    kill_throughout(&imported, Path::new(""), |_, store| {
        assert_eq!(studied(store) + study_all(store), FILES as usize);
        assert_eq!(studied(store), FILES as usize);
    });
}

#[test]
fn a_kill_while_a_claim_makes_the_digests_again_leaves_none_that_is_wrong() {
    if let Some(folder) = child_folder() {
        return on_cue(|| _ = claim(&faultless_store(&folder), "Ada", true));
    }
    let studied = Data::new();
    import(&studied.open(), &archive(0..FILES));
    study_all(&studied.open());
    // The digests need no replays, and copying them for each kill takes time.
    fs::remove_dir_all(studied.path("replays")).unwrap();
    kill_throughout(&studied, Path::new(""), |data, store| {
        check_digests(data);
        claim(store, "Ada", true);
        assert_eq!(store.recent_studies(usize::MAX).len(), 200);
        assert!(DIGESTS.iter().all(|digest| data.path(digest).exists()));
    });
}

#[test]
fn a_killed_export_is_finished_by_the_next_with_one_file_for_each_game() {
    if let Some(folder) = child_folder() {
        return on_cue(|| _ = export_old_games(&faultless_store(&folder)));
    }
    kill_throughout(&old_folder(), Path::new(""), |data, store| {
        export_old_games(store);
        assert_eq!((export_old_games(store), data.list("evf").len() as u64), (0, OLD_GAMES));
    });
}

#[test]
fn a_kill_while_waiting_changes_reach_their_files_loses_and_doubles_none() {
    if let Some(folder) = child_folder() {
        return on_cue(|| faultless_store(&folder).flush());
    }
    let blocked = Route::Waiting.folder();
    let store = blocked.open();
    (1..=3).for_each(|game| play(&store, game));
    // What blocks the folder is empty, and so is not copied.
    kill_throughout(&blocked, Path::new(""), |data, store| {
        assert_eq!(games_seen(store), 3);
        store.flush();
        fs::remove_dir_all(data.path("waiting")).unwrap();
        assert_eq!([games_seen(&data.open()), claims_written(store)], [3; 2]);
    });
}

#[test]
fn two_copies_that_export_migrate_import_and_study_at_once_count_each_game_once() {
    if let Some(folder) = child_folder() {
        let store = faultless_store(&folder);
        stdin().read_to_end(&mut Vec::new()).unwrap();
        export_old_games(&store);
        store.fill_in_history(|_| LossCause::Blunder);
        store.add_score(NO_LUCK, score(std::process::id().into(), "", 1));
        import_as_told(&store);
        study_all(&store);
        return;
    }
    let data = old_folder();
    claim(&data.open(), "Ada", true);
    let archive = archive(0..FILES);
    race(|| child_with(&data, &archive.path("")));

    assert!(DIGESTS.iter().all(|digest| data.path(digest).exists()) && data.drafts("").is_empty());
    check_digests(&data);
    let store = data.open();
    assert_eq!((export_old_games(&store), data.list("evf").len() as u64), (0, OLD_GAMES));
    assert_eq!((store.history().len() as u64, store.scores().tables[&NO_LUCK].len()), (OLD_GAMES + FILES, 2));
    assert_eq!(data.text("history.log").matches("\twatched\t").count() as u64, FILES);
    let studies = [studied(&store), data.text("studies.log").lines().skip(1).count()];
    assert_eq!(studies, [(OLD_GAMES + FILES) as usize; 2]);
    assert!(store.history().iter().all(|game| game.details.is_some() && store.replay(game.id).is_some()));
    assert_eq!(data.problems(), []);
}

/// Lost games, as version 1.1 left them.
fn old_folder() -> Data {
    let data = Data::new();
    let store = data.open();
    (1..=OLD_GAMES).for_each(|id| _ = store.add_game(&finished(id, Outcome::Lost, id)));
    data.write("history.log", as_version_1(&data.text("history.log")));
    data
}

fn child_with(data: &Data, archive: &Path) -> Command {
    let mut command = child(&[], &data.path(""));
    command.env(ARCHIVE, archive);
    command
}

fn import_as_told(store: &Store) {
    let report = store.import(&[env::var_os(ARCHIVE).unwrap().into()], |_| ControlFlow::Continue(()));
    assert_eq!(report.problem, None);
}

/// Says how many files it wrote.
fn export_old_games(store: &Store) -> usize {
    let report = export_all(store, 1..=OLD_GAMES, &store.data_folder().join("evf"));
    assert_eq!((report.written + report.already_there) as u64, OLD_GAMES, "{report:?}");
    report.written
}

/// The child: says when its work begins and ends.
fn on_cue(work: impl FnOnce()) {
    println!("cue");
    work();
    println!("cue");
}

/// Times the child's work on a copy of `start`, then kills it at even steps of that time, each on a new copy.
fn kill_throughout(start: &Data, archive: &Path, check: impl Fn(&Data, &Store)) {
    let kills = kill_count(8);
    let mut whole = None;
    for kill in 0..=kills {
        let data = Data::copy_of(&start.path(""));
        let mut child = child_with(&data, archive).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut cues = output.filter(|line| line.as_ref().unwrap().ends_with("cue"));
        assert!(cues.next().is_some(), "the child did not start");
        let began = Instant::now();
        match whole {
            Some(whole) => thread::sleep(whole * kill / kills),
            None => whole = Some(cues.next().map(|_| began.elapsed()).expect("the child failed")),
        }
        child.kill().unwrap();
        child.wait().unwrap();
        check(&data, &data.open());
        assert_eq!((data.problems(), data.drafts("")), (vec![], vec![]));
    }
}
