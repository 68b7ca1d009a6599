//! Writing our own games as evf.

use crate::games::{Player, click, game};
use crate::replay;
use minesweeper_core::Button::{Left, Right};
use minesweeper_core::*;
use minesweeper_replay::{Content, Format, Replay, WriteError, write};
use std::time::{Duration, UNIX_EPOCH};

pub fn evf(record: &Record) -> Result<Vec<u8>, WriteError> {
    write(&Content::Replay(Replay::new(record.clone(), "李四")), Format::Evf)
}

fn through_evf(record: &Record) -> Record {
    replay(&evf(record).unwrap()).record
}

/// The board after each millisecond in which it changed, with question marks as blanks.
pub fn history(record: &Record) -> Vec<(u32, Vec<Cell>)> {
    let mut boards: Vec<(u32, Vec<Cell>)> = Vec::new();
    record.play_through(|step, played, game| {
        if !matches!(played, Some((_, Effect::Marked | Effect::Opened(_)))) {
            return;
        }
        let cells = game.size().positions().map(|pos| game.cell(pos));
        let cells = cells.map(|cell| if cell == Cell::Question { Cell::Covered } else { cell }).collect();
        boards.pop_if(|(time_ms, _)| *time_ms == step.time_ms);
        if boards.last().is_none_or(|(_, last)| *last != cells) {
            boards.push((step.time_ms, cells));
        }
    });
    boards
}

fn moves(record: &Record) -> Vec<Move> {
    let mut moves = Vec::new();
    record.play_through(|_, played, _| moves.extend(played.map(|(played, _)| played)));
    moves
}

fn player() -> Player {
    Player::on("S..*\n....\n*...".parse().unwrap())
}

#[test]
fn any_game_comes_back_with_the_same_measures_and_the_same_board_at_every_moment() {
    let mut outcomes = Vec::new();
    for seed in 0..300 {
        let ours = game(seed);
        let theirs = replay(&evf(&ours).unwrap());
        assert_eq!((&theirs.record.layout, theirs.record.time), (&ours.layout, ours.time), "seed {seed}");
        assert!(history(&theirs.record) == history(&ours), "seed {seed}");
        assert_eq!(theirs.tally(), Meter::default().measure(&ours), "seed {seed}");
        assert_eq!(theirs.player, "李四");
        // It is classic now, so writing it again changes nothing.
        assert!(through_evf(&theirs.record).steps == theirs.record.steps, "seed {seed}");
        outcomes.push(theirs.outcome());
    }
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Abandoned] {
        assert!(outcomes.iter().filter(|&&other| other == outcome).count() >= 25, "too few were {outcome:?}");
    }
}

#[test]
fn a_double_click_becomes_one_chord() {
    let mine = Pos::new(3, 0);
    let number = Pos::new(2, 1);
    let mut player = player();
    player.send(&[click(Right, mine), click(Left, number), click(Left, number)].concat());
    let expected = [Action::Open.at(Pos::new(0, 0)), Action::Flag.at(mine), Action::Chord.at(number)];
    assert_eq!(moves(&through_evf(&player.record())), expected);
}

#[test]
fn a_chord_on_a_zero_stays_one_chord() {
    let mut player = Player::on("....\n...*".parse().unwrap());
    let (corner, zero) = (Pos::new(0, 0), Pos::new(1, 0));
    let played =
        [Action::Flag.at(corner), Action::Open.at(zero), Action::Flag.at(corner), Action::Chord.at(zero)];
    player.send(&played.map(Input::Play));
    let theirs = through_evf(&player.record());
    assert_eq!(history(&theirs), history(&player.record()));
    assert_eq!(moves(&theirs), played);
}

#[test]
fn a_long_think_keeps_its_length() {
    for pause_ms in [255, 256, 65_535, 65_536, 65_791, 36_000_000] {
        let mut player = player();
        player.send(&[Input::Play(Action::Flag.at(Pos::new(0, 2)))]);
        player.now += Duration::from_millis(pause_ms - 37);
        player.send(&[Input::Play(Action::Open.at(Pos::new(3, 0)))]);
        assert_eq!(through_evf(&player.record()).time, Duration::from_millis(pause_ms));
    }
}

#[test]
fn the_header_holds_the_date_and_the_name_but_no_device_id() {
    let mut ours = Replay::new(player().record(), "A\0B");
    ours.started = Some(UNIX_EPOCH + Duration::from_micros(1_800_000_000_000_123));
    let bytes = write(&Content::Replay(ours.clone()), Format::Evf).unwrap();
    let after_program = bytes[34..].splitn(2, |&byte| byte == 0).nth(1).unwrap();
    let mines = [0b0001_0000, 0b1000_0000];
    assert_eq!(after_program[..9], [&b"AB\0\0\0"[..], &[0, 0], &mines].concat());
    assert_eq!(replay(&bytes).started, ours.started);
}

#[test]
fn only_a_ranked_win_is_marked_fair() {
    let mut player = player();
    player.send(&click(Left, Pos::new(3, 2)));
    for (provenance, mode, summary, evf_mode) in [
        (Provenance::Ranked, Mode::Classic, 0xB0, 4),
        (Provenance::Ranked, Mode::NoGuess, 0xB0, 5),
        (Provenance::Practice, Mode::NoGuess, 0x90, 1),
        (Provenance::Practice, Mode::Tournament, 0x90, 1),
        (Provenance::Assisted, Mode::Classic, 0x90, 2),
    ] {
        let bytes = evf(&Record { provenance, mode, ..player.record() }).unwrap();
        assert_eq!((bytes[1], bytes[9]), (summary, evf_mode), "{provenance:?}, {mode:?}");
    }
}

#[test]
fn a_game_that_evf_cannot_hold_says_why() {
    let mut undone = player();
    undone.send(&[Input::Play(Action::Flag.at(Pos::new(3, 0))), Input::Undo]);
    assert_eq!(evf(&undone.record()), Err(WriteError::Undone));

    let wide = Layout::deal("256x4/100".parse().unwrap(), Pos::new(0, 0), 1);
    assert_eq!(evf(&Player::on(wide.clone()).record()), Err(WriteError::TooLarge { most: 255 }));
    assert_eq!(write(&Content::Board(wide), Format::Evf), Err(WriteError::NotAReplay));
    assert_eq!(evf(&Player::on(".*".parse().unwrap()).record()), Err(WriteError::Unrepresentable));
}

#[test]
fn a_flag_taken_back_before_the_first_click_does_not_matter() {
    let mut player = Player::on("..*".parse().unwrap());
    let corner = Pos::new(0, 0);
    player.send(&[Input::Play(Action::Flag.at(corner)), Input::Undo, Input::Play(Action::Open.at(corner))]);
    assert_eq!(replay(&evf(&player.record()).unwrap()).outcome(), Outcome::Won);
}

#[test]
fn a_flag_that_an_early_undo_leaves_still_stands() {
    let mut player = Player::on("..**".parse().unwrap());
    let [corner, kept, undone] = [0, 2, 3].map(|x| Pos::new(x, 0));
    player.send(&[Input::Play(Action::Flag.at(kept)), Input::Play(Action::Flag.at(undone)), Input::Undo]);
    player.send(&click(Left, corner));
    let theirs = through_evf(&player.record());
    assert_eq!(moves(&theirs), [Action::Flag.at(kept), Action::Open.at(corner)]);
}

#[test]
fn the_largest_board_that_evf_holds_comes_back() {
    let mut player = Player::on(Layout::deal("255x255/65016".parse().unwrap(), Pos::new(0, 0), 1));
    player.send(&click(Right, Pos::new(254, 254)));
    assert!(history(&through_evf(&player.record())) == history(&player.record()));
}
