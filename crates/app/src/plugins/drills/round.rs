//! One puzzle after another, and then the result. The board changes only when the player asks.

use super::supply::{self, Puzzle};
use super::{answers, attempt, losses, tally};
use crate::host::{AppCommand, Key, Layer, Progress};
use crate::shared::curriculum::{PathStep, Subject};
use crate::shared::requests::{TakeNextStep, TakeStep};
use crate::shared::teaching::exercise::{self, DOUBLE_PRESS, OwnHintWanted};
use crate::shared::teaching::{judging::without_question_marks, telling, thinking};
use crate::{Host, present};
use chrono::Utc;
use minesweeper_core::{Command, Document, Effect, Event, Purpose, Start};
use minesweeper_solver::{Ask, Topic};
use minesweeper_ui::{CommandName, DrillState, DrillTask, Drills, LayerName, PuzzleView};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

const PAGE: Layer = Layer::page(LayerName::Drill).without_focus().on_escape(escape);

#[derive(Default)]
struct Round {
    step: Cell<Option<PathStep>>,
    waiting: RefCell<VecDeque<Puzzle>>,
}

pub fn install(host: &Host) {
    let ui = host.ui::<Drills>();
    host.declare(
        AppCommand::new(CommandName::NextDrill, |host| host.ui::<Drills>().get_next_label(), go_on)
            .keys([Key::plain('n')])
            .enabled(|host| host.is_open(PAGE)),
    );
    host.listen(|host, &TakeStep(step)| take(host, step));
    host.listen(|host, OwnHintWanted(stages)| {
        stages.replace(attempt::puzzle(host).and_then(|puzzle| answers::own_hint(&puzzle)));
    });
    ui.on_practise_loss(host.handler(practise_loss));
    ui.on_play(host.handler(exercise::play_a_game));
    ui.on_retry_misses(host.handler(|host| {
        if let Some(step) = host.state::<Round>().step.get() {
            begin(host, step, tally::missed(host), true);
        }
    }));
    ui.on_deal_again(host.handler(|host| {
        if let Some(step) = host.state::<Round>().step.get() {
            take(host, step);
        }
    }));
    host.observe(follow);
}

fn take(host: &Host, step: PathStep) {
    match step {
        PathStep::Lesson(_) => {}
        PathStep::Round(subject) => deal(host, step, move |progress| supply::round(subject, progress)),
        PathStep::Trial(idea) => deal(host, step, move |progress| supply::trial(idea, progress)),
        PathStep::OwnMistakes => host.spawn(async move |host| {
            let book = host.ask_disk(|store| store.drills().book()).await;
            deal(host, step, move |progress| Some(supply::due(&book, Utc::now(), progress)));
        }),
    }
}

fn practise_loss(host: &Host) {
    let Some(own) = losses::offered(host) else { return };
    let Some(topic) = Topic::named(&own.topic) else { return };
    deal(host, PathStep::Round(Subject::Reasoning(topic)), move |progress| supply::from_loss(&own, progress));
}

fn deal(
    host: &Host,
    step: PathStep,
    puzzles: impl FnOnce(&Progress) -> Option<Vec<Puzzle>> + Send + 'static,
) {
    thinking::start(
        host,
        move |progress| puzzles(&progress),
        move |host, puzzles| begin(host, step, puzzles, false),
    );
}

fn begin(host: &Host, step: PathStep, puzzles: Vec<Puzzle>, is_repeat: bool) {
    if puzzles.is_empty() {
        return;
    }
    let round = host.state::<Round>();
    let ui = host.ui::<Drills>();
    ui.set_name(step.name());
    ui.set_total(puzzles.len() as i32);
    ui.set_number(0);
    tally::begin(host, is_repeat);
    round.step.set(Some(step));
    round.waiting.replace(puzzles.into());
    advance(host);
}

fn follow(host: &Host, event: &Event, document: &Document) {
    match *event {
        Event::Shown(start) if start != Start::Exercise(Purpose::Drill) => end(host),
        Event::Proposed(played) => answers::consider(host, document.game(), without_question_marks(played)),
        Event::Played(_, Effect::Marked | Effect::Opened(_)) => {
            answers::follow(host, document.game());
            if matches!(attempt::puzzle(host).as_deref(), Some(Puzzle::Trial(..)))
                && attempt::is_answered(host)
            {
                advance(host);
            }
        }
        _ => {}
    }
}

fn go_on(host: &Host) {
    match attempt::state(host) {
        None if host.ui::<Drills>().get_state() == DrillState::Done => host.post(&TakeNextStep),
        None => {}
        Some(DrillState::Asking) if attempt::time(host) < DOUBLE_PRESS => {}
        Some(_) => {
            attempt::miss(host, DrillState::Missed);
            advance(host);
        }
    }
}

fn advance(host: &Host) {
    let round = host.state::<Round>();
    telling::end(host);
    let next = round.waiting.borrow_mut().pop_front();
    match (next, round.step.get()) {
        (Some(puzzle), _) => ask(host, puzzle),
        (None, Some(step)) => show_result(host, step),
        (None, None) => {}
    }
}

fn ask(host: &Host, puzzle: Puzzle) {
    let game = Box::new(puzzle.game());
    let ui = host.ui::<Drills>();
    let targets = if let Puzzle::Clicks(drill) = &puzzle { &drill.targets[..] } else { &[] };
    ui.set_targets(present::model(targets.iter().map(|&cell| present::place(cell))));
    ui.set_clicks(0);
    ui.set_number(ui.get_number() + 1);
    ui.set_puzzle(view(&puzzle));
    ui.set_game_waits(host.read(Document::is_under_way));
    attempt::begin(host, puzzle);
    if ui.get_number() > 1 && host.read(|document| document.game().size()) == game.size() {
        return host.send(Command::Rearrange(game));
    }
    host.send(Command::Exercise(Purpose::Drill, game));
    host.open(PAGE);
}

fn view(puzzle: &Puzzle) -> PuzzleView {
    let of_task = |task| PuzzleView { task, ..PuzzleView::default() };
    match puzzle {
        Puzzle::Drill { drill, topic, own } => PuzzleView {
            is_disguised: matches!(topic, Topic::Pattern(_)) && own.is_none() && drill.is_disguised(),
            lost_on: own.as_ref().and_then(|own| own.lost).map(present::locale::date).unwrap_or_default(),
            has_click: drill.clicked().is_some(),
            click: drill.clicked().map(present::place).unwrap_or_default(),
            ..of_task(match drill.ask() {
                Ask::SafeCell => DrillTask::SafeCell,
                Ask::Mine => DrillTask::Mine,
                Ask::BestGuess => DrillTask::BestGuess,
            })
        },
        Puzzle::Clicks(drill) => {
            PuzzleView { fewest_clicks: drill.clicks as i32, ..of_task(DrillTask::Clicks) }
        }
        Puzzle::Trial(..) => of_task(DrillTask::Trial),
    }
}

fn show_result(host: &Host, step: PathStep) {
    attempt::end(host);
    host.spawn(async move |host| {
        let result = tally::result(host, step).await;
        if attempt::puzzle(host).is_none() {
            host.ui::<Drills>().set_result(result);
            host.ui::<Drills>().set_state(DrillState::Done);
        }
    });
}

fn escape(host: &Host) {
    if telling::current(host).is_some() { telling::end(host) } else { host.send(Command::StopExercise) }
}

fn end(host: &Host) {
    if host.state::<Round>().step.take().is_some() {
        attempt::end(host);
        host.ui::<Drills>().set_total(0);
        host.close(PAGE);
    }
}
