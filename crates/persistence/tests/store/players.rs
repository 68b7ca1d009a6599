//! Whose the imported games are.

use crate::support::*;
use minesweeper_core::{GameId, Mode, Provenance};
use minesweeper_persistence::{Category, Entry, Feat, Field, LossCause, Store, Stored};

fn answers(store: &Store) -> Vec<(String, usize, Option<bool>)> {
    store.players().into_iter().map(|player| (player.name, player.games, player.is_own)).collect()
}

fn counting(store: &Store) -> Vec<bool> {
    store.history().iter().map(Entry::counts_for_bests).collect()
}

fn fastest(store: &Store, category: Category) -> Option<Entry> {
    store.bests(category).holder(Field::All, Feat::Time).copied()
}

#[test]
fn each_name_is_listed_with_its_games_and_its_latest_answer() {
    let data = Data::new();
    data.open().add_game(&won(1, 5));
    let games = [game_by("Ada", 0, 1), game_by("", 0, 2), game_by("", 0, 3), game_by("李四", 0, 4)];
    import_games(&data.open(), &games);
    assert_eq!(data.open().set_own_players(&[("".into(), true), ("Ada".into(), true)]), Stored::Written);
    claim(&data.open(), "Ada", false);
    let expected = [("".into(), 2, Some(true)), ("Ada".into(), 1, Some(false)), ("李四".into(), 1, None)];
    assert_eq!(answers(&data.open()), expected);
    assert_eq!(data.text("players.toml"), Data::fixture("players-v1").text("players.toml"));

    let players = data.open().players();
    for game in data.open().history() {
        let name = game.player.map(|id| &*players.iter().find(|player| player.id == id).unwrap().name);
        let in_file = data.open().replay(game.id).unwrap().player;
        assert_eq!((name, game.is_own), (game.is_imported().then_some(&*in_file), in_file.is_empty()));
    }
}

#[test]
fn any_name_can_be_claimed_and_is_told_from_every_other() {
    // The first two have the same CRC-32.
    let names = ["plumless", "buckeroo", "version", "a.b = [", r#"a="C:\temp"#, r#"'"\"#, "Ada", "ada"];
    let data = Data::new();
    import_games(&data.open(), &Vec::from_iter((0..).zip(names).map(|(seed, name)| game_by(name, 0, seed))));
    for name in names {
        claim(&data.open(), name, true);
        let store = data.open();
        let own = store.history().into_iter().filter(|game| game.is_own);
        assert_eq!(Vec::from_iter(own.map(|game| store.replay(game.id).unwrap().player)), [name]);
        claim(&store, name, false);
    }
    assert_eq!((data.open().players().len(), data.problems()), (names.len(), vec![]));
}

#[test]
fn a_player_who_moves_here_has_their_old_best_to_beat() {
    let data = Data::new();
    let store = data.open();
    let broken_by = |id, time_ms| {
        let mut game = under(Mode::Tournament, counted_as(Provenance::Ranked, played(1, usize::MAX)));
        std::sync::Arc::make_mut(&mut game.record).id = GameId(id);
        game.time = ms(time_ms);
        store.add_game(&game);
        store.record_broken_by(GameId(id)).map(|broken| broken.before.time)
    };
    broken_by(1, 90_000);
    import_games(&store, &[rival_game(1)]);
    assert_eq!(broken_by(2, 80_000), Some(ms(90_000)), "somebody else's game is no rival");
    claim(&data.open(), "Ada", true);
    assert_eq!(broken_by(3, 70_000), None);
    assert_eq!(broken_by(4, 1_000), Some(rival_game(1).record.time));
    assert!(store.scores().tables.is_empty());
}

#[test]
fn a_game_that_had_help_never_counts_even_if_version_1_2_imported_it() {
    let modes =
        [(0, true), (1, false), (2, false), (4, true), (5, true), (7, true), (10, false), (!0, false)];
    for (mode, counts) in modes {
        let data = Data::new();
        let store = data.open();
        claim(&store, "Ada", true);
        import_games(&store, &[game_by("Ada", mode, 1)]);
        let [game] = store.history()[..] else { panic!("one game was imported") };
        assert_eq!(counting(&store), [counts]);
        assert_eq!(fastest(&store, game.category()), counts.then_some(game));

        let text = data.text("history.log");
        let old_fields = Vec::from_iter(text.lines().nth(1).unwrap().split('\t').take(13)).join("\t");
        data.write("history.log", format!("minesweeper history 2\n{}", line_of(&old_fields)));
        assert_eq!(counting(&store), [matches!(mode, 0 | 5)], "mode {mode}");
        store.fill_in_history(|_| LossCause::Unknown);
        assert_eq!((store.history(), fastest(&store, game.category())), (vec![game], counts.then_some(game)));
    }
}

#[test]
fn after_a_claim_a_win_reads_only_the_end_of_the_history() {
    let data = Data::new();
    import(&data.open(), &archive(0..300));
    claim(&data.open(), "Ada", true);
    let best = data.open().history().into_iter().filter(Entry::can_set_record).min_by_key(|game| game.time);
    let mut bytes = data.bytes("history.log");
    // Reading the whole file would now find it damaged.
    bytes[30..3000].fill(b'?');
    data.write("history.log", bytes);
    data.open().add_game(&won(1, 5));
    let holder = fastest(&data.open(), ORIGINAL).unwrap();
    let facts = |game: Entry| (game.time, game.player, game.is_own);
    assert_eq!((facts(holder), data.problems()), (facts(best.unwrap()), vec![]));

    claim(&data.open(), "Ada", false);
    assert_eq!(fastest(&data.open(), ORIGINAL), None);
}

#[test]
fn an_imported_line_is_torn_if_it_is_cut_and_damaged_if_it_is_changed() {
    let whole = Data::fixture("players-v1").text("history.log");
    for length in "minesweeper history 2\n".len()..whole.len() {
        let data = Data::with("history.log", &whole[..length]);
        data.open().history();
        assert_eq!(data.problems(), [], "cut at {length}");
    }
    let data = Data::with("history.log", whole.replace("helped", "fair"));
    assert_eq!((history_ids(&data.open()), data.problems().len()), (vec![1, 3], 1));
    assert_eq!(answers(&data.open()), [("".into(), 1, None), ("Ada".into(), 1, None)]);
}

#[test]
fn version_1_opens_whole_and_a_damaged_line_costs_only_its_answer() {
    let data = Data::fixture("players-v1");
    assert_eq!(answers(&data.open()), [("".into(), 2, Some(true)), ("Ada".into(), 1, Some(false))]);
    assert_eq!((counting(&data.open()), data.problems()), (vec![false, false, true], vec![]));
    let damaged = data.text("players.toml").replace("false", "fal");
    data.write("players.toml", &damaged);
    assert_eq!(answers(&data.open()), [("".into(), 2, Some(true)), ("Ada".into(), 1, None)]);
    assert_eq!(data.set_aside(), damaged.as_bytes());
}
