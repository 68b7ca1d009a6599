use super::{Route, block, child, child_folder, faultless_store, kill_count, large_scores, unblock};
use crate::{daily, drills, support::*};
use minesweeper_core::{GameId, Level, Mode, Record};
use minesweeper_persistence::{Category, Store};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::io::{BufRead, BufReader, Write, stdin};
use std::{collections::BTreeMap, process::Stdio, thread, time::Instant};

/// The writes of one game, in order.
const WRITES: [&str; 10] =
    ["save", "settings", "score", "name", "history", "drill", "daily", "player", "study", "editor"];

type Confirmed = Vec<(&'static str, u64)>;

#[test]
fn everything_confirmed_survives_a_kill() {
    if let Some(folder) = child_folder() {
        return write_as_told(&faultless_store(&folder));
    }
    let kills = kill_count(30) as usize;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut interrupted = BTreeMap::<&str, u64>::new();
    let mut data = Data::new();
    let mut confirmed = Vec::new();
    for kill in 0..kills {
        let game = kill as u64 * 2;
        let target = kill % WRITES.len();
        let route = Route::ALL[kill / WRITES.len() % Route::ALL.len()];
        // A fresh folder for each round keeps the files small, so that a kill falls on writing, not parsing.
        if target == 0 {
            data = route.folder();
            confirmed = Vec::new();
        } else if route == Route::Waiting {
            block(&data);
        }
        confirmed.extend(run_and_kill(&data, game, target, random.random()));
        if confirmed.last() != Some(&(WRITES[target], game + 1)) {
            *interrupted.entry(WRITES[target]).or_default() += 1;
        }
        unblock(&data.path(""));
        data.open().flush();
        check(&data, &confirmed, WRITES[target], route);
    }
    println!("{kills} kills, of which these came before their write was confirmed: {interrupted:?}");
}

/// The child: carries out each line of its input, such as `score 12`, and confirms it.
fn write_as_told(store: &Store) {
    if let Some(game) = store.saved_game(|_| true) {
        store.discard_saved_game(game.id);
    }
    // Otherwise the first score's time would include reading them, and the kill would come after the second.
    store.scores();
    for line in stdin().lines().map(Result::unwrap) {
        let (write, game) = line.split_once(' ').unwrap();
        let id = game.parse().unwrap();
        let music = Music { file: Some(game.into()), ..Music::default() };
        match write {
            "save" => store.save_game(&saved_game(id)),
            "settings" => store.save_section("music", &Music::default(), &music),
            "score" => _ = store.add_score(Category::new(Level::BEGINNER, mode(id)), score(id, "李四", id)),
            "name" => store.rename_score(GameId(id), name(id)),
            "editor" => store.save_edited_position(&position(id)),
            "daily" => daily::begin(store, id),
            "player" => _ = claim(store, game, true),
            "study" => store.add_study(GameId(id), study(GameId(id))),
            "drill" => drills::lose(store, id),
            _ => _ = store.add_game(&under(mode(id), won(id, id))),
        }
        println!("done");
    }
}

fn mode(game: u64) -> Mode {
    Mode::ALL[game as usize % Mode::ALL.len()]
}

fn saved_game(game: u64) -> Record {
    Record { mode: mode(game), pauses: game as u32 % 3, ..unfinished(game) }
}

/// Shorter or longer than the name that it replaces.
fn name(game: u64) -> &'static str {
    ["Al", "Bo", "Ada Lovelace"][game as usize % 3]
}

/// Times one game's writes, then kills a `fraction` of the way through the next game's `target`.
fn run_and_kill(data: &Data, game: u64, target: usize, fraction: f64) -> Confirmed {
    let mut child = child(&[], &data.path("")).stdin(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut confirmations = output.filter(|line| line.as_ref().unwrap().ends_with("done"));
    let mut order = |(write, game)| input.write_all(format!("{write} {game}\n").as_bytes()).unwrap();

    let mut writes = [WRITES.map(|write| (write, game)), WRITES.map(|write| (write, game + 1))].concat();
    writes.truncate(WRITES.len() + target);
    let times = Vec::from_iter(writes.iter().map(|&write| {
        let start = Instant::now();
        order(write);
        assert!(confirmations.next().is_some(), "the child stopped by itself");
        start.elapsed()
    }));
    let last = (WRITES[target], game + 1);
    order(last);
    // The first write's time includes starting the process, so the next stands in for it.
    thread::sleep(times[target.max(1)].mul_f64(fraction));
    child.kill().unwrap();
    child.wait().unwrap();
    writes.extend(confirmations.next().map(|_| last));
    writes
}

fn check(data: &Data, confirmed: &Confirmed, target: &str, route: Route) {
    let store = data.open();
    let games_of = |kind| confirmed.iter().filter(move |&&(write, _)| write == kind).map(|&(_, game)| game);
    let scores = store.scores().tables.into_values().flatten();
    let scores = BTreeMap::from_iter(scores.map(|score| (score.id.0, score.name)));
    assert!(games_of("score").all(|game| scores.contains_key(&game)), "a score is lost");
    assert!(games_of("name").all(|game| scores[&game] == name(game)), "a name is lost");
    assert!(route != Route::LargeScores || data.text("scores.toml").starts_with(&large_scores()));
    let games = Vec::from_iter(store.history().iter().map(|game| game.id.0));
    assert!(games_of("history").all(|game| games.contains(&game)), "a game is lost");
    let shapes = drills::shapes(&store);
    assert!(games_of("drill").all(|game| shapes.contains(&game.to_string())), "a drill is lost");
    let days = store.daily_results();
    assert!(games_of("daily").all(|game| days.date_of(GameId(game)).is_some()), "a daily attempt is lost");
    let players = data.text("players.toml");
    assert!(
        games_of("player").all(|game| players.contains(&format!("\n{game} = true"))),
        "an answer is lost"
    );
    let studies = store.studies();
    let has_study = |game| studies.get(&GameId(game)) == Some(&study(GameId(game)));
    assert!(route == Route::Waiting || games_of("study").all(has_study), "a study is lost");
    let edited = games_of("editor").next_back().unwrap();
    let positions = [position(edited), position(edited + 1)];
    assert!(positions.contains(&store.edited_position().unwrap()), "the editor's position is lost");
    let setting: u64 = store.settings().section::<Music>("music").0.file.unwrap().parse().unwrap();
    assert!(Some(setting) >= games_of("settings").next_back(), "a setting is lost");

    let replays = store.replay_ids();
    assert!(replays.contains(&GameId(games_of("history").next_back().unwrap())), "a replay is lost");
    assert!(replays.iter().all(|&id| store.replay(id).is_some_and(|replay| replay.started.is_some())));

    let saved = store.saved_game(|_| true);
    if let Some(game) = &saved {
        assert_eq!(game, &saved_game(game.id.0));
        assert!(!scores.contains_key(&game.id.0) && !games.contains(&game.id.0), "a finished game came back");
    }
    // Until its score is being written, a game that was saved must come back.
    if target == "settings" || confirmed.last().is_some_and(|&(write, _)| write == "save") {
        assert_eq!(saved.map(|game| game.id.0), games_of("save").next_back(), "the saved game is lost");
    }

    assert_eq!(data.problems(), []);
    let drafts = ["", "replays", "saved", "waiting", "waiting/replays", "waiting/saved"]
        .map(|folder| data.drafts(folder));
    assert!(drafts.concat().len() <= 1, "litter: {drafts:?}");
    let saved_files = [data.list("saved"), data.list("waiting/saved")].concat();
    assert!(saved_files.len() <= 3, "litter: {saved_files:?}");
}
