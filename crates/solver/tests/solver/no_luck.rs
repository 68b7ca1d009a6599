//! No-luck games played through a document, and judged again by listing every layout.

use crate::oracle;
use crate::samples::{go_on, level, played, random};
use minesweeper_core::{Action, Command, Document, Game, GameId, Input, Layout, Move, Pos, Record};
use minesweeper_core::{Cell, Mode, Seen, Size, Status};
use minesweeper_solver::{Ending, MoveKind, analyze, referee, review, review_loss};
use rand::RngExt;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

const NOW: Duration = Duration::ZERO;

fn so_far(document: &Document) -> Record {
    document.record(NOW).unwrap()
}

/// The game of `record` going on without luck. Its id seeds the referee.
fn resumed(record: &Record, id: u64) -> Document {
    let mut document = Document::new(0).with_referee(referee);
    let record = Record { mode: Mode::NoLuck, id: GameId(id), ..record.clone() };
    document.apply(Command::Restore(record), NOW);
    document.apply(Command::Resume, NOW);
    document
}

/// A move that opened cells, with the layouts that it was allowed to end on.
struct Judged {
    before: Record,
    played: Move,
    kind: MoveKind,
    is_unavoidable: bool,
    is_chord_of_several: bool,
    allowed: Vec<Vec<Pos>>,
}

/// Plays at random with flags, chords and undo, and checks the outcome of every move after the first.
fn play_checked(seed: u64) -> (Document, Vec<Judged>) {
    let mut random = random(seed);
    let mut document = Document::new(seed).with_referee(referee);
    let level = level(["4x4/3", "4x4/4", "4x4/5"][seed as usize % 3]);
    document.apply(Command::NewGame(level, Mode::NoLuck), NOW);
    document.apply(Action::Open.at(Pos::new(random.random_range(0..2), 0)).into(), NOW);
    let mut ever_shown = BTreeMap::new();
    let mut moves = Vec::new();
    for _ in 0..40 {
        let before = so_far(&document);
        let game = document.game();
        let position = game.position();
        for pos in
            level.size().positions().filter(|&pos| matches!(game.cell(pos), Cell::Open(_) | Cell::Exploded))
        {
            ever_shown.entry(pos).or_insert(before.layout.number(pos));
        }
        assert!(ever_shown.iter().all(|(&pos, &shown)| before.layout.number(pos) == shown));
        if game.status() == Status::Lost || random.random_bool(0.04) {
            document.apply(Input::Undo.into(), NOW);
            continue;
        }
        let action = [Action::Open, Action::Flag, Action::Chord, Action::Chord][random.random_range(0..4)];
        let played = action.at(level.size().pos(random.random_range(0..16)));
        let cells = game.cells_opened_by(played);
        document.apply(played.into(), NOW);
        if cells.is_empty() {
            continue;
        }

        let mut allowed = oracle::layouts(&position);
        let kind = oracle::kind(&position, &allowed, &cells);
        let after = so_far(&document);
        // The reviews' own tests check this against brute force.
        let is_unavoidable = review(&after, go_on).unwrap().moves.last().unwrap().unavoidable;
        let must_lose = kind == MoveKind::Blunder || kind == MoveKind::NeedlessGuess && !is_unavoidable;
        let shows = |mines: &[Pos], pos| (!mines.contains(&pos)).then(|| oracle::number(mines, pos));
        allowed.retain(|mines| ever_shown.iter().all(|(&pos, &shown)| shows(mines, pos) == shown));
        allowed.retain(|mines| cells.iter().any(|cell| mines.contains(cell)) == must_lose);
        if allowed.is_empty() || matches!(kind, MoveKind::Safe | MoveKind::Blunder) {
            assert_eq!(after.layout, before.layout, "{played:?} in\n{position}");
        } else {
            assert!(allowed.contains(&after.layout.mines().collect()), "{played:?} in\n{position}");
            assert_eq!(document.game().status() == Status::Lost, must_lose);
        }
        let is_chord_of_several = cells.len() > 1;
        moves.push(Judged { before, played, kind, is_unavoidable, is_chord_of_several, allowed });
    }
    (document, moves)
}

#[test]
fn forced_guesses_are_safe_needless_ones_lose_and_the_record_tells_the_same_story() {
    let cells = |game: &Game| Vec::from_iter(game.size().positions().map(|pos| game.cell(pos)));
    let mut seen = HashSet::new();
    for seed in 0..400 {
        let (document, moves) = play_checked(seed);
        let game = so_far(&document);
        assert_eq!(cells(&game.play_through(|_, _, _| ())), cells(document.game()));
        if !document.game().status().is_over() {
            assert_eq!(cells(resumed(&game, 0).game()), cells(document.game()));
        }

        let review = review(&game, go_on).unwrap();
        assert!(
            review.moves[1..].iter().map(|played| played.kind).eq(moves.iter().map(|judged| judged.kind))
        );
        assert_eq!(review_loss(&game, go_on).unwrap().as_ref(), review.losing_move());
        assert_eq!(review.luck, 1.0);
        assert!(review.wrong_flags.iter().all(|flag| flag.mine_chance == 0.0));
        for played in review.moves.iter().filter(|played| played.kind == MoveKind::NeedlessGuess) {
            assert_ne!(played.ending(), Some(Ending::WrongFlag));
        }
        seen.extend(moves.iter().map(|judged| {
            (judged.kind, judged.is_chord_of_several, judged.is_unavoidable, judged.allowed.is_empty())
        }));
    }
    for kind in [MoveKind::ForcedGuess, MoveKind::NeedlessGuess] {
        for case in [(kind, true, false, false), (kind, false, true, false), (kind, false, false, true)] {
            assert!(seen.contains(&case), "no game had {case:?}");
        }
    }
}

#[test]
fn the_mines_move_to_each_allowed_layout_equally_often() {
    let guesses = (0..400).flat_map(|seed| play_checked(seed).1).filter(|judged| judged.kind.is_guess());
    let mut seen = HashSet::new();
    for guess in guesses.filter(|guess| (2..30).contains(&guess.allowed.len())) {
        let moved = |id| {
            let mut document = resumed(&guess.before, id);
            document.apply(guess.played.into(), NOW);
            so_far(&document).layout.mines().collect()
        };
        let drawn = Vec::from_iter((0..40 * guess.allowed.len() as u64).map(moved));
        oracle::check_uniform(&guess.allowed, &drawn);
        seen.insert((guess.kind, guess.is_chord_of_several));
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn in_a_position_too_hard_to_count_the_doubt_goes_to_the_player() {
    // Numbers all over a large board are too hard. Zeros are left covered, because they would flood.
    let size = Size::new(80, 80);
    let layout = Layout::deal(level("80x80/2000"), Pos::new(3, 3), 1);
    let is_shown = |pos: &Pos| pos.x % 2 == 1 && pos.y % 2 == 1 && layout.number(*pos) > Some(0);
    let opens = size.positions().filter(is_shown).map(|pos| Action::Open.at(pos));
    let game = played(layout.clone(), opens);
    let position = resumed(&game, 0).game().position();
    let analysis = analyze(&position).unwrap();
    assert!(!analysis.is_exact() && !analysis.safe().is_empty());

    let is_doubtful = |&pos: &Pos| analysis.probability(pos).is_some_and(|risk| risk > 0.1 && risk < 0.6);
    for mine in layout.mines().filter(is_doubtful).step_by(300) {
        let mut document = resumed(&game, 0);
        document.apply(Action::Open.at(mine).into(), NOW);
        assert!(matches!(document.game().position().cell(mine), Seen::Open(_)), "{mine}");
        assert!(Game::in_position(so_far(&document).layout, &position).is_some());
    }
}
