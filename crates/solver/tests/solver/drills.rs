use crate::drill_oracle::assert_needs;
use crate::samples::{go_on, level, next_hint, random, record};
use minesweeper_core::{Action, Game, Input, Layout, Level, Move, Pos, Record, Seen, Size, Status};
use minesweeper_solver::{
    Drill, Ending, Grade, Mistake, NotADrill, Pattern, Topic, deal_drill, drill_from_loss, review_loss,
};
use rand::RngExt;
use std::{collections::HashSet, ops::ControlFlow};

fn played(layout: Layout, moves: impl IntoIterator<Item = Move>) -> Record {
    record(layout, moves.into_iter().map(|played| (0, Input::Play(played))))
}

fn mistake(layout: &str, moves: &[Move]) -> Option<Mistake> {
    mistake_in(&played(layout.parse().unwrap(), moves.to_vec()))
}

fn mistake_in(record: &minesweeper_core::Record) -> Option<Mistake> {
    drill_from_loss(record, &review_loss(record, go_on).unwrap()?, go_on).unwrap()
}

fn open(x: u16, y: u16) -> Move {
    Action::Open.at(Pos::new(x, y))
}

/// Plays well for a while and until a step of `grade` is needed, and then opens the mine nearest to it.
fn careless_game(level: Level, grade: Grade, seed: u64) -> Option<Record> {
    let size = level.size();
    let layout = Layout::deal(level, size.middle(), seed);
    let (mut game, mut moves) = (Game::new(layout.clone()), Vec::new());
    let fewest_moves = random(seed).random_range(1..level.mines() as usize);
    let mut next = size.middle();
    loop {
        moves.push(Action::Open.at(next));
        game.play(Action::Open.at(next));
        let hint = next_hint(&game.position()).filter(|_| game.status() == Status::Playing)?;
        next = hint.cell;
        if hint.explanation().is_none_or(|why| why.grade >= grade && moves.len() >= fewest_moves) {
            let mine = layout.mines().min_by_key(|mine| mine.x.abs_diff(next.x) + mine.y.abs_diff(next.y))?;
            moves.push(Action::Open.at(mine));
            return Some(played(layout, moves));
        }
    }
}

#[test]
fn a_dealt_drill_needs_its_topic_and_nothing_easier_solves_it() {
    for &topic in Topic::ALL {
        let drills = Vec::from_iter((0..12).map(|seed| deal_drill(topic, seed, go_on).unwrap()));
        for drill in &drills {
            assert_eq!(drill.position().size(), Size::new(9, 9));
            assert_needs(drill.position(), topic);
        }
        assert_eq!(HashSet::<String>::from_iter(drills.iter().map(Drill::to_string)).len(), drills.len());
    }
}

#[test]
fn the_oracle_sees_a_shortcut() {
    let needs = |drill: &str, topic| {
        let drill: Drill = drill.parse().unwrap();
        std::panic::catch_unwind(|| assert_needs(drill.position(), topic)).is_ok()
    };
    let wall = "*...*/.*.*./-----";
    assert!(needs(wall, Topic::Grade(Grade::Medium)));
    assert!(!needs(wall, Topic::Grade(Grade::Hard)));
    assert!(!needs(wall, Topic::MineCount));
    // The 1-2-1 is there, but the 1-1 at each wall does as well.
    assert!(!needs(wall, Topic::Pattern(Pattern::OneTwoOne)));
}

#[test]
fn the_hint_in_a_drill_names_its_pattern() {
    for &topic in &Topic::ALL[2..] {
        let Topic::Pattern(pattern) = topic else { continue };
        let drill = deal_drill(topic, 99, go_on).unwrap();
        let hint = next_hint(drill.position()).unwrap();
        assert!(hint.explanation().unwrap().steps.iter().any(|step| step.pattern == Some(pattern)));
    }
}

#[test]
fn a_drill_is_disguised_when_its_pattern_shows_other_digits() {
    let mut seen = HashSet::new();
    for seed in 0..30 {
        let drill = deal_drill(Topic::Pattern(Pattern::OneTwoOne), seed, go_on).unwrap();
        let hint = next_hint(drill.position()).unwrap();
        let steps = &hint.explanation().unwrap().steps;
        let step = steps.iter().find(|step| step.pattern == Some(Pattern::OneTwoOne)).unwrap();
        let digits = step.pattern_numbers.iter().map(|&pos| drill.position().cell(pos));
        assert_eq!(drill.is_disguised(), !digits.eq([1, 2, 1].map(Seen::Open)), "{drill}");
        seen.insert(drill.is_disguised());
    }
    assert_eq!(seen.len(), 2);
    assert!(!deal_drill(Topic::Pattern(Pattern::Satisfied), 0, go_on).unwrap().is_disguised());
}

#[test]
fn dealing_can_be_cancelled() {
    assert!(deal_drill(Topic::MineCount, 0, |_| ControlFlow::Break(())).is_err());
}

#[test]
fn every_avoidable_loss_becomes_a_drill_of_the_same_numbers() {
    let (mut drills, mut large, mut elsewhere) = (0, 0, 0);
    let (mut topics, mut mines) = (HashSet::new(), 0);
    for seed in 0..600 {
        let level =
            [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT, level("12x12/32")][seed as usize % 4];
        let grade = [Grade::Easy, Grade::Medium, Grade::Hard][seed as usize % 3];
        let Some(record) = careless_game(level, grade, seed) else { continue };
        let ending = review_loss(&record, go_on).unwrap().unwrap().ending().unwrap();
        let mistake = mistake_in(&record);
        assert_eq!(mistake.is_some(), matches!(ending, Ending::Blunder | Ending::NeedlessGuess), "{seed}");
        let Some(Mistake { topic, shape, drill, .. }) = mistake else { continue };
        assert_needs(drill.position(), topic);
        drills += 1;
        mines += drill.to_string().matches(['*', 'F']).count();
        topics.insert(topic);
        large += usize::from(drill.position().size() != Size::new(9, 9));
        elsewhere += usize::from(topic != Topic::MineCount && !shows_shape(&drill, &shape));
    }
    assert!(mines < 10 * drills, "busier than Beginner: {mines} mines in {drills} drills");
    assert!(topics.len() >= 12, "{topics:?}");
    assert!(drills > 100 && large * 20 < drills && elsewhere * 20 < drills, "{drills} {large} {elsewhere}");
}

/// Whether, in some orientation, the drill has the shape's digits with its covered cells around them.
fn shows_shape(drill: &Drill, shape: &str) -> bool {
    let rows = (0..).zip(shape.split('/'));
    let symbols =
        Vec::from_iter(rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (x, y, c))));
    (0..7).map(|turn| drill.turned(turn)).chain([drill.clone()]).any(|drill| {
        let (position, size) = (drill.position(), drill.position().size());
        size.positions().any(|first| {
            symbols.iter().all(|&(x, y, symbol): &(u16, u16, char)| {
                let pos = Pos::new((first.x + x).wrapping_sub(1), (first.y + y).wrapping_sub(1));
                match (symbol, size.contains(pos).then(|| position.cell(pos))) {
                    ('-', _) => true,
                    ('.' | 'F', seen) => matches!(seen, Some(Seen::Covered | Seen::Flagged)),
                    (digit, seen) => seen == Some(Seen::Open(digit as u8 - b'0')),
                }
            })
        })
    })
}

const WALL: &str =
    "*.*......\n.........\n*.*......\n........*\n.......*.\n*.*.*.*.*\n*.*.*.*.*\n*.*.*.*.*\n*.*.*.*.*";

#[test]
fn a_chord_on_a_flag_that_could_be_proved_wrong_becomes_a_drill() {
    let (flag, chord) = (Action::Flag.at(Pos::new(2, 1)), Action::Chord.at(Pos::new(3, 0)));
    let record = played(WALL.parse().unwrap(), [open(5, 1), flag, chord]);
    assert_eq!(review_loss(&record, go_on).unwrap().unwrap().ending(), Some(Ending::WrongFlag));
    let mistake = mistake_in(&record).unwrap();
    assert_needs(mistake.drill.position(), mistake.topic);
    assert!(shows_shape(&mistake.drill, &mistake.shape));
}

#[test]
fn luck_teaches_nothing() {
    assert_eq!(mistake("....\n...*", &[open(0, 0), open(3, 1)]), None, "an unavoidable 50/50");
    assert_eq!(mistake(WALL, &[open(3, 0), open(2, 0)]), None, "a forced guess");
    assert_eq!(mistake(WALL, &[open(0, 0)]), None, "the first move");
    assert_eq!(mistake(WALL, &[open(5, 1)]), None, "not lost");
}

#[test]
fn the_same_mistake_in_a_mirror_has_the_same_shape() {
    let mirrored = Vec::from_iter(WALL.lines().map(|row| String::from_iter(row.chars().rev()))).join("\n");
    let first = mistake(WALL, &[open(5, 1), open(2, 2)]).unwrap();
    assert_eq!(first.shape, mistake(&mirrored, &[open(3, 1), open(6, 2)]).unwrap().shape);
    assert_ne!(first.shape, mistake(WALL, &[open(5, 1), open(8, 3)]).unwrap().shape);
}

#[test]
fn a_turned_drill_is_new_to_the_eye_and_needs_the_same() {
    let topic = Topic::Pattern(Pattern::OneTwo);
    let drill = deal_drill(topic, 1, go_on).unwrap();
    let turned = Vec::from_iter((0..7).map(|turn| drill.turned(turn)));
    turned.iter().for_each(|turned| assert_needs(turned.position(), topic));
    assert_eq!(HashSet::<String>::from_iter(turned.iter().chain([&drill]).map(Drill::to_string)).len(), 8);

    let wide: Drill = "*...*/.*.*./-----".parse().unwrap();
    assert!((0..9).all(|turn| wide.turned(turn).position().size() == Size::new(5, 3)));
}

#[test]
fn a_drill_is_read_back_from_its_text_and_other_text_is_refused() {
    let drill = deal_drill(Topic::Pattern(Pattern::Satisfied), 1, go_on).unwrap();
    assert_eq!(drill.to_string().parse(), Ok(drill));
    for text in ["", "/", "-", "**", "-./-", "-x", "-é", &"-.".repeat(16), &["-."; 31].join("/")] {
        assert_eq!(text.parse::<Drill>(), Err(NotADrill::Syntax), "{text}");
    }
    assert_eq!("--*/--.".parse::<Drill>(), Err(NotADrill::NoSafeCell));
    assert!(Topic::ALL.iter().all(|&topic| Topic::named(topic.name()) == Some(topic)));
}
