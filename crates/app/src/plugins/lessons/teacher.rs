//! The lesson that is under way: its steps, the player's moves, and what is said of them.

use super::script::{Lesson, Task};
use super::{place::Place, progress, scene};
use crate::Host;
use crate::host::{AppCommand, Key, Layer};
use crate::shared::teaching::judging::{Judgement, hint_stages, judge, without_question_marks};
use crate::shared::teaching::{stages::Stage, telling};
use minesweeper_core::{Cell as GameCell, Command, Document, Effect, Event, Game, Move, Purpose};
use minesweeper_ui::{CommandName, LayerName, LessonPhase, LessonWords, Lessons};
use slint::platform::Key::F7;
use std::cell::Cell;

/// The keyboard is with the page's button while there is only reading to do, and otherwise with the board.
const READING_PAGE: Layer = Layer::page(LayerName::Lesson).on_escape(escape);
const PLAYING_PAGE: Layer = READING_PAGE.without_focus();

#[derive(Default)]
struct CurrentLesson {
    place: Cell<Option<Place>>,
    /// Whether a mistake or a hint is being told, in place of the step.
    is_aside: Cell<bool>,
    is_reading: Cell<bool>,
}

pub fn connect(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::LessonGoOn, |host| host.ui::<Lessons>().get_go_on_label(), go_on)
            .keys([Key::plain(F7)])
            .enabled(|host| place(host).is_some()),
    );
    let ui = host.ui::<Lessons>();
    ui.on_try_again(host.handler(show_step));
    ui.on_play(host.handler(play_a_game));
    host.observe(follow);
    host.on_change(publish);
}

pub fn begin(host: &Host, lesson: &'static Lesson) {
    let place = Place::start_of(lesson);
    progress::close_offer(host);
    host.send(Command::Exercise(Purpose::Lesson, Box::new(place.part().game())));
    go_to(host, place);
}

fn place(host: &Host) -> Option<Place> {
    host.state::<CurrentLesson>().place.get()
}

fn follow(host: &Host, event: &Event, document: &Document) {
    let Some(place) = place(host) else { return };
    match *event {
        Event::Proposed(played) => consider(host, place, document.game(), without_question_marks(played)),
        Event::Played(_, Effect::Marked | Effect::Opened(_)) => go_to(host, place),
        Event::Configured => telling::show(host, false),
        Event::Shown(_) => {
            host.state::<CurrentLesson>().place.take();
            telling::end(host);
            host.close(READING_PAGE);
        }
        _ => {}
    }
}

fn consider(host: &Host, place: Place, game: &Game, played: Move) {
    if is_false_start(place, game, played) {
        return telling::begin(host, vec![Stage::other(move |scene| scene::insist(scene, place))]);
    }
    match judge(game, played) {
        Judgement::Wrong(stages) => show_aside(host, stages),
        Judgement::Harmless | Judgement::Right | Judgement::BestGuess => host.send(Command::Accept(played)),
    }
}

/// The mines are laid already, so a first move must lead to the board that the next steps speak of.
fn is_false_start(place: Place, game: &Game, played: Move) -> bool {
    let mut after = game.clone();
    after.play(played);
    matches!(place.step().task, Task::Start(start) if after.cell(start) != GameCell::Open(0))
}

/// What the page's main button does.
fn go_on(host: &Host) {
    let Some(place) = place(host) else { return };
    match phase(host, place) {
        LessonPhase::Reading => place.next().into_iter().for_each(|next| turn_to(host, next)),
        LessonPhase::Searching => show_hint(host),
        LessonPhase::Mistaken | LessonPhase::Explaining => telling::step(host, 1),
        LessonPhase::Doing | LessonPhase::Explained => show_step(host),
        LessonPhase::Finished => match progress::next_after(host, Some(place.lesson)) {
            Some(next) => begin(host, next),
            None => play_a_game(host),
        },
    }
}

fn turn_to(host: &Host, next: Place) {
    if next.begins_part() {
        host.send(Command::Rearrange(Box::new(next.part().game())));
    }
    go_to(host, next);
}

fn go_to(host: &Host, place: Place) {
    let place = host.read(|document| place.caught_up(document.game()));
    host.state::<CurrentLesson>().place.set(Some(place));
    if place.next().is_none() {
        progress::finish(host, place.lesson);
    }
    show_step(host);
}

fn show_step(host: &Host) {
    let Some(place) = place(host) else { return };
    host.state::<CurrentLesson>().is_aside.set(false);
    telling::begin(host, vec![Stage::other(move |scene| scene::tell(scene, place))]);
    open_page(host, place.step().task.is_reading());
}

fn show_hint(host: &Host) {
    if let Some(stages) = host.read(|document| hint_stages(document.game())) {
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
    if host.state::<CurrentLesson>().is_aside.get() {
        show_step(host)
    } else {
        host.send(Command::StopExercise)
    }
}

fn play_a_game(host: &Host) {
    host.send(Command::StopExercise);
    if host.read(|document| document.game().status().is_over()) {
        host.send(Command::Restart);
    }
}

fn phase(host: &Host, place: Place) -> LessonPhase {
    let (task, is_aside) = (place.step().task, host.state::<CurrentLesson>().is_aside.get());
    match telling::current(host) {
        _ if is_aside && !telling::has_more(host) => LessonPhase::Explained,
        Some(Stage::Other(_)) if is_aside => LessonPhase::Mistaken,
        _ if is_aside => LessonPhase::Explaining,
        _ if place.next().is_none() => LessonPhase::Finished,
        _ if task.is_reading() => LessonPhase::Reading,
        _ if task.is_unaided() => LessonPhase::Searching,
        _ => LessonPhase::Doing,
    }
}

fn publish(host: &Host, document: &Document) {
    let Some(place) = place(host) else { return };
    let (ui, words) = (host.ui::<Lessons>(), host.ui::<LessonWords>());
    let next = progress::next_after(host, Some(place.lesson));
    ui.set_title((place.lesson.title)(&words));
    ui.set_phase(phase(host, place));
    ui.set_progress(place.progress());
    ui.set_next_title(next.map(|next| (next.title)(&words)).unwrap_or_default());
    ui.set_game_waits(document.unfinished(host.now()).is_some());
}
