use crate::drill_oracle::assert_needs;
use crate::samples::{WALL, board, go_on, level, next_hint, open, played, random};
use crate::{oracle, review_oracle};
use minesweeper_core::{Action, Game, Layout, Level, Move, Pos, Record, Seen, Size, Status};
use minesweeper_solver::{
    Ask, Drill, Ending, Grade, Idea, Mistake, MoveKind, NotADrill, Pattern, Topic, deal_drill, deal_round,
    deal_trial, drill_from_loss, review_loss, review_move,
};
use rand::RngExt;
use std::{collections::HashSet, ops::ControlFlow};

fn mistake(layout: &str, moves: &[Move]) -> Option<Mistake> {
    mistake_in(&played(board(layout), moves.to_vec()))
}

fn mistake_in(record: &Record) -> Option<Mistake> {
    drill_from_loss(record, &review_loss(record, go_on).unwrap()?, go_on).unwrap()
}

/// Plays well for a while and until a step of `grade` is needed, and then opens the mine nearest to it.
fn careless_game(level: Level, grade: Grade, seed: u64) -> Option<Record> {
    let size = level.size();
    let layout = Layout::deal(level, size.middle(), seed);
    let mut game = Game::new(layout.clone());
    let mut moves = Vec::new();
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
fn every_avoidable_loss_becomes_a_drill_of_the_players_own_position() {
    let mut topics = HashSet::new();
    for seed in 0..600 {
        let level =
            [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT, level("12x12/32")][seed as usize % 4];
        let grade = [Grade::Easy, Grade::Medium, Grade::Hard][seed as usize % 3];
        let Some(record) = careless_game(level, grade, seed) else { continue };
        let loss = review_loss(&record, go_on).unwrap().unwrap();
        let mistake = mistake_in(&record);
        let is_avoidable =
            matches!(loss.ending().unwrap(), Ending::Blunder | Ending::NeedlessGuess | Ending::PoorGuess);
        assert_eq!(mistake.is_some(), is_avoidable, "{seed}");
        let Some(Mistake { topic, shape, drill }) = mistake else { continue };
        assert_eq!(drill.position(), &record.play_through(|_, _, _| ()).position());
        assert_eq!((drill.clicked(), topic == Topic::Guessing), (Some(loss.played.at), loss.poor));
        assert!(!drill.is_answered_by(loss.played), "{drill}");
        assert!(drill.is_answered_by(Action::Open.at(loss.best.unwrap().cell)), "{drill}");
        assert!(
            matches!(topic, Topic::MineCount | Topic::Guessing) || shows_shape(&drill, &shape),
            "{drill}"
        );
        assert_eq!(drill.to_string().parse(), Ok(drill));
        topics.insert(topic);
    }
    assert!(topics.len() >= 12 && topics.contains(&Topic::Guessing), "{topics:?}");
}

#[test]
fn a_round_asks_for_safe_cells_and_mines_and_takes_only_proved_ones() {
    for topic in [Pattern::Full, Pattern::OneOne, Pattern::OneTwo, Pattern::OneTwoOne].map(Topic::Pattern) {
        let round = deal_round(topic, 10, 5, go_on).unwrap();
        let mines = round.iter().filter(|drill| drill.ask() == Ask::Mine).count();
        assert_eq!(mines, if topic == Topic::Pattern(Pattern::OneOne) { 0 } else { 3 });
        assert_eq!(HashSet::<String>::from_iter(round.iter().map(Drill::to_string)).len(), 10);
        for drill in round {
            let position = drill.position();
            assert_needs(position, topic);
            let is_mine = drill.ask() == Ask::Mine;
            for pos in position.size().positions() {
                let is_proved = position.cell(pos) == Seen::Covered
                    && oracle::proves(position, &oracle::open(position), true, pos, is_mine);
                let answers = [Action::Open, Action::Flag].map(|action| drill.is_answered_by(action.at(pos)));
                assert_eq!(answers, [is_proved && !is_mine, is_proved && is_mine], "{pos} in {drill}");
            }
            assert_eq!(drill.explanation().unwrap().is_mine, is_mine);
            assert_eq!(drill.to_string().parse(), Ok(drill));
        }
    }
}

#[test]
fn a_guessing_drill_has_no_safe_cell_a_clearly_best_guess_and_a_poor_one() {
    for drill in deal_round(Topic::Guessing, 20, 0, go_on).unwrap() {
        let judge = |pos| review_move(&drill.game(), Action::Open.at(pos), go_on).unwrap();
        let moves = drill.position().size().positions().filter_map(judge);
        let (right, wrong): (Vec<_>, Vec<_>) = moves.partition(|judged| drill.is_answered_by(judged.played));
        assert!(drill.ask() == Ask::BestGuess && (1..=3).contains(&right.len()), "{drill}");
        assert!(right.iter().chain(&wrong).all(|judged| judged.kind == MoveKind::ForcedGuess));
        assert!(
            right
                .iter()
                .all(|good| good.hit.is_empty() && wrong.iter().all(|bad| bad.risk > good.risk + 0.04))
        );
        assert!(wrong.iter().any(|judged| judged.poor && judged.risk <= 0.7), "{drill}");
    }
}

#[test]
fn a_trial_needs_its_idea_and_nothing_later() {
    for (idea, seed) in Idea::ALL.into_iter().flat_map(|idea| (0..10).map(move |seed| (idea, seed))) {
        let layout = deal_trial(idea, seed, go_on).unwrap();
        assert!(oracle::can_be_cleared(&layout));
        let mut game = Game::new(layout.clone());
        game.play(Action::Open.at(layout.start().unwrap()));
        // The plain search knows no patterns, so it can tell only the grades and the count apart.
        let mut hardest = Grade::Easy;
        let mut has_counted = false;
        while game.status() == Status::Playing {
            let position = game.position();
            let cell = next_hint(&position).unwrap().cell;
            hardest = hardest.max(review_oracle::needed(&position, &[cell]));
            let is_proved = |pos| oracle::proves(&position, &oracle::open(&position), false, pos, false);
            has_counted |= !oracle::covered(&position).into_iter().any(is_proved);
            game.play(Action::Open.at(cell));
        }
        assert_eq!((game.status(), has_counted), (Status::Won, idea == Idea::Counting), "{layout}");
        let grades = match idea {
            Idea::OneNumber => Grade::Easy..=Grade::Easy,
            Idea::TwoNumbers | Idea::Rows => Grade::Medium..=Grade::Medium,
            Idea::Corners => Grade::Medium..=Grade::Hard,
            Idea::Counting => Grade::Hard..=Grade::Hard,
        };
        assert!(grades.contains(&hardest), "{idea:?} is {hardest:?}:\n{layout}");
    }
}

/// Whether, in some orientation, the drill has the shape's digits with its covered cells around them.
fn shows_shape(drill: &Drill, shape: &str) -> bool {
    let rows = (0..).zip(shape.split('/'));
    let symbols =
        Vec::from_iter(rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (x, y, c))));
    // A drill that is not square is only mirrored, so the shape is turned instead.
    let swapped = Vec::from_iter(symbols.iter().map(|&(x, y, symbol)| (y, x, symbol)));
    let drills = (0..7).map(|turn| drill.turned(turn)).chain([drill.clone()]);
    drills.flat_map(|drill| [(drill.clone(), &symbols), (drill, &swapped)]).any(|(drill, symbols)| {
        let position = drill.position();
        let size = drill.position().size();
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

#[test]
fn a_chord_on_a_flag_that_could_be_proved_wrong_becomes_a_drill() {
    let flag = Action::Flag.at(Pos::new(2, 1));
    let chord = Action::Chord.at(Pos::new(3, 0));
    let record = played(board(WALL), [open(5, 1), flag, chord]);
    assert_eq!(review_loss(&record, go_on).unwrap().unwrap().ending(), Some(Ending::WrongFlag));
    let mistake = mistake_in(&record).unwrap();
    assert_eq!(mistake.drill.clicked(), Some(chord.at));
    assert!(mistake.drill.is_answered_by(Action::Open.at(flag.at)));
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
    let mirrored = Vec::from_iter(WALL.split(' ').map(|row| String::from_iter(row.chars().rev()))).join("\n");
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
    for text in ["", "/", "-", "**", "-./-", "-x", "-é", &"-.".repeat(51), "mine:", &["-."; 101].join("/")] {
        assert_eq!(text.parse::<Drill>(), Err(NotADrill::Syntax), "{text}");
    }
    assert_eq!("--*/--.".parse::<Drill>(), Err(NotADrill::NoAnswer));
    assert!(Topic::ALL.iter().all(|&topic| Topic::named(topic.name()) == Some(topic)));
}
