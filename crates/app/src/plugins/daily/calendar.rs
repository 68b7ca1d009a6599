//! The calendar of daily boards, and a result as a line of text.

use super::{Days, play, today};
use crate::host::Layer;
use crate::{Host, present};
use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use minesweeper_core::{Mode, Outcome};
use minesweeper_persistence::DailyAttempt;
use minesweeper_solver::daily_grade;
use minesweeper_ui::{Daily, Day, DayResult, LayerName};
use std::cell::Cell;

pub const DIALOG: Layer = Layer::dialog(LayerName::Daily);

#[derive(Default)]
struct Chosen(Cell<NaiveDate>);

pub fn connect(host: &Host) {
    let ui = host.ui::<Daily>();
    ui.on_move_days(host.handler_with(|host, by: i32| {
        choose(host, chosen(host).checked_add_signed(TimeDelta::days(by.into())));
    }));
    ui.on_move_months(host.handler_with(|host, by: i32| {
        let date = chosen(host);
        let months = Months::new(by.unsigned_abs());
        choose(host, if by < 0 { date.checked_sub_months(months) } else { date.checked_add_months(months) });
    }));
    ui.on_play(host.handler(|host| play(host, chosen(host))));
    ui.on_copy(host.handler(|host| copy(host, chosen(host))));
}

pub fn open(host: &Host) {
    let results = host.ask_disk(|store| store.daily_results());
    host.spawn(async |host| {
        host.state::<Days>().results.replace(results.await);
        choose(host, Some(today()));
        host.show_dialog(LayerName::Daily);
    });
}

pub fn day(host: &Host, date: NaiveDate) -> Day {
    let attempt = host.state::<Days>().results.borrow().days.get(&date).copied();
    Day {
        number: date.day() as i32,
        date: present::locale::day(date),
        grade: present::mode_name(Mode::Graded(daily_grade(date))),
        result: attempt.map_or(DayResult::Unplayed, result),
        seconds: present::seconds(attempt.map(|attempt| attempt.time).unwrap_or_default()),
        is_late: attempt.is_some_and(|attempt| attempt.is_late),
        is_today: date == today(),
        is_future: date > today(),
    }
}

/// The line names no cell, so it gives nothing away to someone who has yet to play.
pub fn copy(host: &Host, date: NaiveDate) {
    let ui = host.ui::<Daily>();
    let streak = host.state::<Days>().results.borrow().streak(date);
    if host.copy_text(&ui.invoke_shared(day(host, date), streak as i32)) {
        host.notify_about_game(ui.get_copied());
    }
}

fn chosen(host: &Host) -> NaiveDate {
    host.state::<Chosen>().0.get()
}

fn choose(host: &Host, date: Option<NaiveDate>) {
    let Some(date) = date.map(|date| date.min(today())) else { return };
    let Some(first) = date.with_day(1) else { return };
    host.state::<Chosen>().0.set(date);
    let days = host.state::<Days>();
    let ui = host.ui::<Daily>();
    let month = first.iter_days().take(first.num_days_in_month().into());
    ui.set_days(present::model(month.map(|date| day(host, date))));
    ui.set_first_weekday(first.weekday().num_days_from_monday() as i32);
    ui.set_year(date.year());
    ui.set_month(date.month0() as i32);
    ui.set_chosen(date.day0() as i32);
    let results = days.results.borrow();
    ui.set_is_waiting(
        results.days.get(&date).is_some_and(|attempt| Some(attempt.id) == host.unfinished_game()),
    );
    ui.set_streak(results.streak(today()) as i32);
}

fn result(attempt: DailyAttempt) -> DayResult {
    match attempt.outcome {
        None => DayResult::Begun,
        Some(Outcome::Won) if attempt.had_help => DayResult::Helped,
        Some(Outcome::Won) => DayResult::Won,
        Some(Outcome::Lost) => DayResult::Lost,
        Some(Outcome::Abandoned) => DayResult::Left,
    }
}
