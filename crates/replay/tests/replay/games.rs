//! Seeded games that use every way of making a move.

use minesweeper_core::Button::{Left, Middle, Right};
use minesweeper_core::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::time::Duration;

pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Any board, from 2 cells to `most` each way, with a start cell half of the time.
pub fn layout(random: &mut Random, most: u16) -> Layout {
    let size = Size::new(random.random_range(1..=most), random.random_range(2..=most));
    let safe = size.pos(random.random_range(0..size.cells()));
    let density = random.random_range(0.0..1.0);
    let mines = size.positions().filter(|&pos| pos != safe && random.random_bool(density));
    let layout = Layout::new(size, mines).unwrap();
    if random.random_bool(0.5) { layout.starting_at(safe).unwrap() } else { layout }
}

/// Plays a document's game, with a moment between inputs.
pub struct Player {
    pub document: Document,
    pub now: Duration,
}

impl Player {
    pub fn on(layout: Layout) -> Self {
        let mut player = Self { document: Document::new(0), now: Duration::ZERO };
        player.document.apply(Command::Open(layout), player.now);
        player
    }

    pub fn send(&mut self, inputs: &[Input]) {
        for &input in inputs {
            self.now += Duration::from_millis(37);
            self.document.apply(input.into(), self.now);
        }
    }

    pub fn record(&self) -> Record {
        self.document.record(self.now).unwrap()
    }
}

pub fn click(button: Button, at: Pos) -> Vec<Input> {
    vec![Input::Down(button, Point::centre_of(at)), Input::Up(button, Point::centre_of(at))]
}

/// A game by someone who knows the mines but now and then slips. Most are won, some lost or left.
pub fn game(seed: u64) -> Record {
    let random = &mut random(seed);
    let level = Level::new(Size::new(11, 7), random.random_range(8..20)).unwrap();
    let dealt = Layout::deal(level, Pos::new(5, 3), seed);
    let layout = Layout::new(level.size(), dealt.mines()).unwrap();
    let mut player = Player::on(layout.clone());
    let patience = if seed.is_multiple_of(10) { 60 } else { 5000 };
    for _ in 0..patience {
        let at = level.size().pos(random.random_range(0..level.size().cells()));
        let inputs = turn(random, &player.document, at, layout.is_mine(at));
        player.send(&inputs);
        if player.document.game().status().is_over() {
            break;
        }
    }
    player.record()
}

fn turn(random: &mut Random, document: &Document, at: Pos, is_mine: bool) -> Vec<Input> {
    let options = document.options();
    let Point { x, y } = Point::centre_of(at);
    let point = Point { x: x + random.random_range(-128..128), y: y + random.random_range(-128..128) };
    let [opens, marks] = if options.flag_mode { [Right, Left] } else { [Left, Right] };
    let (down, up) = (|button| Input::Down(button, point), |button| Input::Up(button, point));
    let long_press = vec![down(Left), Input::Hold, up(Left)];
    let mut ways = vec![
        vec![Input::Hover(point), Input::Hover(Point::OUTSIDE)],
        vec![down(Left), Input::Up(Left, Point::OUTSIDE)],
        vec![Input::Down(Right, Point::OUTSIDE), Input::Up(Right, Point::OUTSIDE)],
        vec![down(Left), Input::Cancel, up(Left)],
        vec![Input::Configure(GestureOptions {
            question_marks: random.random_bool(0.7),
            left_chord: *[LeftChord::DoubleClick, LeftChord::SingleClick].choose(random).unwrap(),
            flag_mode: random.random_bool(0.3),
        })],
    ];
    let cell = document.game().cell(at);
    if let Cell::Open(_) = cell {
        ways.extend([
            click(Left, at).repeat(2),
            click(Middle, at),
            vec![down(Left), down(Right), up(Right), down(Right), up(Left), up(Right)],
            vec![down(Right), down(Left), up(Right), up(Left)],
            vec![down(Right), down(Left), Input::Up(Left, Point::OUTSIDE), up(Right)],
            vec![Input::Play(Action::Chord.at(at))],
        ]);
    } else if (is_mine || cell == Cell::Flagged) != random.random_bool(0.03) {
        ways.extend([click(marks, at), vec![Input::Play(options.marking().at(at))]]);
        ways.extend((!options.flag_mode).then_some(long_press));
    } else {
        ways.extend([click(opens, at), vec![Input::Play(Action::Open.at(at))]]);
        ways.extend(options.flag_mode.then_some(long_press));
    }
    ways.choose(random).unwrap().clone()
}
