//! The lesson that is under way: its steps, the player's moves, and what is said of them.

use super::responses::{self, Response};
use super::{bookmark::Bookmark, scene};
use crate::Host;
use crate::host::{AppCommand, Key, Layer};
use crate::shared::curriculum::PathStep;
use crate::shared::requests::{StepDone, TakeNextStep, TakeStep};
use crate::shared::teaching::exercise::{DOUBLE_PRESS, play_a_game};
use crate::shared::teaching::{judging::without_question_marks, stages::Stage, telling};
use minesweeper_core::{Command, Document, Effect, Event, Game, Move, Purpose};
use minesweeper_solver::Explanation;
use minesweeper_ui::{CommandName, LayerName, LessonName, LessonPhase, Lessons};
use slint::platform::Key::F7;
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// The keyboard is with the page's button while there is only reading to do, and otherwise with the board.
const READING_PAGE: Layer = Layer::page(LayerName::Lesson).on_escape(escape);
const PLAYING_PAGE: Layer = READING_PAGE.without_focus();

#[derive(Default)]
struct CurrentLesson {
    bookmark: Cell<Option<Bookmark>>,
    /// How the player did this board's task, if not as the lesson had in mind.
    own_proof: RefCell<Option<Explanation>>,
    /// Whether a mistake or a hint is being told, in place of the step.
    is_aside: Cell<bool>,
    aside_closed_at: Cell<Option<Duration>>,
    is_reading: Cell<bool>,
}

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::LessonGoOn, |host| host.ui::<Lessons>().get_go_on_label(), go_on)
            .keys([Key::plain(F7)])
            .enabled(|host| bookmark(host).is_some()),
    );
    let ui = host.ui::<Lessons>();
    ui.on_try_again(host.handler(show_step));
    ui.on_play(host.handler(play_a_game));
    host.listen(|host, &TakeStep(step)| {
        if let PathStep::Lesson(name) = step {
            begin(host, name);
        }
    });
    host.observe(follow);
    host.on_change(publish);
}

fn begin(host: &Host, name: LessonName) {
    let start = Bookmark::start_of(name);
    host.send(Command::Exercise(Purpose::Lesson, Box::new(start.part().game())));
    host.state::<CurrentLesson>().own_proof.take();
    go_to(host, start);
}

fn bookmark(host: &Host) -> Option<Bookmark> {
    host.state::<CurrentLesson>().bookmark.get()
}

fn follow(host: &Host, event: &Event, document: &Document) {
    let Some(bookmark) = bookmark(host) else { return };
    match *event {
        Event::Proposed(played) => consider(host, bookmark, document.game(), without_question_marks(played)),
        Event::Played(_, Effect::Marked | Effect::Opened(_)) => go_to(host, bookmark),
        Event::Configured => telling::show(host, false),
        Event::Shown(_) => {
            host.state::<CurrentLesson>().bookmark.take();
            telling::end(host);
            host.close(READING_PAGE);
        }
        _ => {}
    }
}

fn consider(host: &Host, bookmark: Bookmark, game: &Game, played: Move) {
    match responses::respond(bookmark, game, played) {
        Response::Play => host.send(Command::Accept(played)),
        Response::PlayByOwnProof(why) => {
            host.state::<CurrentLesson>().own_proof.replace(Some(why));
            host.send(Command::Accept(played));
        }
        Response::StartElsewhere => {
            telling::begin(host, vec![Stage::other(move |scene| scene::insist(scene, bookmark, played.at))]);
        }
        Response::Aside(stages) => show_aside(host, stages),
    }
}

/// What the page's main button does.
fn go_on(host: &Host) {
    let Some(bookmark) = bookmark(host) else { return };
    match phase(host, bookmark) {
        LessonPhase::Reading => bookmark.next().into_iter().for_each(|next| turn_to(host, next)),
        LessonPhase::Searching => show_hint(host, bookmark),
        LessonPhase::Mistaken | LessonPhase::Explaining => telling::step(host, 1),
        LessonPhase::Doing | LessonPhase::Explained => show_step(host),
        LessonPhase::Finished => host.post(&TakeNextStep),
    }
}

fn turn_to(host: &Host, next: Bookmark) {
    host.state::<CurrentLesson>().own_proof.take();
    if next.begins_part() {
        host.send(Command::Rearrange(Box::new(next.part().game())));
    }
    go_to(host, next);
}

fn go_to(host: &Host, bookmark: Bookmark) {
    let bookmark = host.read(|document| bookmark.caught_up(document.game()));
    host.state::<CurrentLesson>().bookmark.set(Some(bookmark));
    if bookmark.next().is_none() {
        host.post(&StepDone(PathStep::Lesson(bookmark.name)));
    }
    show_step(host);
}

fn show_step(host: &Host) {
    let Some(bookmark) = bookmark(host) else { return };
    let lesson = host.state::<CurrentLesson>();
    lesson.is_aside.set(false);
    let own_proof = lesson.own_proof.borrow().clone();
    telling::begin(host, vec![Stage::other(move |scene| scene::tell(scene, bookmark, own_proof.as_ref()))]);
    open_page(host, bookmark.step().task.is_reading());
}

fn show_hint(host: &Host, bookmark: Bookmark) {
    if let Some(stages) = host.read(|document| responses::hint(bookmark, document.game())) {
        show_aside(host, stages);
    }
}

fn show_aside(host: &Host, stages: Vec<Stage>) {
    host.state::<CurrentLesson>().is_aside.set(true);
    telling::begin(host, stages);
    open_page(host, false);
}

fn open_page(host: &Host, is_reading: bool) {
    host.read(|document| publish(host, document));
    if host.state::<CurrentLesson>().is_reading.replace(is_reading) != is_reading {
        host.close(READING_PAGE);
        host.ignore_confirming_keys_briefly();
    }
    host.set_open(if is_reading { READING_PAGE } else { PLAYING_PAGE }, true);
}

fn escape(host: &Host) {
    let lesson = host.state::<CurrentLesson>();
    if lesson.is_aside.get() {
        lesson.aside_closed_at.set(Some(host.now()));
        show_step(host);
    } else if lesson.aside_closed_at.get().is_none_or(|closed| host.now() > closed + DOUBLE_PRESS) {
        host.send(Command::StopExercise);
    }
}

fn phase(host: &Host, bookmark: Bookmark) -> LessonPhase {
    let task = bookmark.step().task;
    let is_aside = host.state::<CurrentLesson>().is_aside.get();
    match telling::current(host) {
        _ if is_aside && !telling::has_more(host) => LessonPhase::Explained,
        Some(Stage::Other(_)) if is_aside => LessonPhase::Mistaken,
        _ if is_aside => LessonPhase::Explaining,
        _ if bookmark.next().is_none() => LessonPhase::Finished,
        _ if task.is_reading() => LessonPhase::Reading,
        _ if task.is_unaided() => LessonPhase::Searching,
        _ => LessonPhase::Doing,
    }
}

fn publish(host: &Host, document: &Document) {
    let Some(bookmark) = bookmark(host) else { return };
    let ui = host.ui::<Lessons>();
    ui.set_name(bookmark.name);
    ui.set_phase(phase(host, bookmark));
    ui.set_progress(bookmark.progress());
    ui.set_game_waits(document.is_under_way());
}
