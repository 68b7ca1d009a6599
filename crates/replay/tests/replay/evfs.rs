//! Runs of games in one file.

use crate::fixtures::{Fixture, LOSS};
use crate::{refused, replay};
use minesweeper_replay::{Content, PackedGame, ReadErrorKind, ReadErrorKind::*, read, read_all};

fn evfs(games: &[(&str, &[u8])], checksum_bytes: u8) -> Vec<u8> {
    let mut file = vec![0, 0, checksum_bytes];
    for (name, game) in games {
        file.extend(name.bytes().chain([0]).chain((game.len() as u32).to_be_bytes()));
        file.extend(game.iter().chain(&vec![7; checksum_bytes.into()]));
    }
    file
}

fn kinds(bytes: &[u8]) -> Vec<Option<ReadErrorKind>> {
    read_all(bytes).unwrap().into_iter().map(|entry| Some(entry.content.err()?.kind())).collect()
}

#[test]
fn each_game_reads_as_it_would_alone() {
    let (win, loss) = (Fixture::win().evf(4), Fixture::new(&LOSS, false).evf(0));
    for (first_name, checksum_bytes) in [("赢.evf", 32), ("a", 0), ("", 0)] {
        let file = evfs(&[(first_name, &win), ("loss", &loss)], checksum_bytes);
        let entries = read_all(&file).unwrap().into_iter();
        let games: Vec<_> = entries.map(|PackedGame { name, content }| (name.unwrap(), content)).collect();
        assert_eq!(games, [(first_name.to_owned(), read(&win)), ("loss".to_owned(), read(&loss))]);
        assert_eq!(replay(&file), replay(&win));
    }
}

#[test]
fn any_other_file_is_one_entry_with_no_name() {
    for (format, bytes) in Fixture::new(&LOSS, false).in_every_format() {
        let [entry] = &read_all(&bytes).unwrap()[..] else { panic!("{format} has several") };
        assert!(matches!(entry, PackedGame { name: None, content: Ok(Content::Replay(_)) }), "{format}");
    }
}

#[test]
fn a_bad_game_or_a_cut_costs_no_other_game() {
    let fixture = Fixture::win();
    let (win, newer) = (fixture.evf(4), fixture.evf(5));
    let file = evfs(&[("a", &win), ("b", &win[..60]), ("c", b"..*"), ("d", &newer), ("e", &win)], 4);
    assert_eq!(kinds(&file), [None, Some(Truncated), Some(Corrupt), Some(Newer), None]);

    let one_game = evfs(&[("a", &win)], 4).len();
    let file = evfs(&[("a", &win), ("b", &win)], 4);
    for length in one_game + 1..file.len() {
        assert_eq!(kinds(&file[..length]), [None, Some(Truncated)], "cut to {length}");
    }
    refused(&file[..one_game - 1], Truncated, "cut short in its games");
}

#[test]
fn too_many_games_are_refused() {
    let win = Fixture::win().evf(4);
    let mut games = vec![("", &[][..]); 10_000];
    games[0] = ("a", &win);
    assert_eq!(kinds(&evfs(&games, 0)).len(), 10_000);
    games.push(("b", &win));
    refused(&evfs(&games, 0), TooLarge, "over 10000 games");
}
