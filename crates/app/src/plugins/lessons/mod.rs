//! Lessons on the real board, with the panel as the teacher, and the list that leads to them.

mod course;
mod place;
mod progress;
#[cfg(test)]
mod proofs;
mod scene;
mod script;
mod teacher;

use crate::host::{AppCommand, MenuGroup};
use crate::shared::requests::TeachLesson;
use crate::{Host, present};
use course::COURSE;
use minesweeper_ui::{CommandName, LayerName, LessonRow, LessonWords, Lessons};

pub fn install(host: &Host) {
    host.declare(
        AppCommand::new(CommandName::Lessons, |host| host.ui::<Lessons>().get_label(), show_list)
            .in_menu(MenuGroup::Courses, 'l'),
    );
    host.listen(|host, subject: &TeachLesson| teacher::begin(host, course::lesson_on(*subject)));
    host.ui::<Lessons>().on_begin(host.handler_with(|host, index: i32| {
        if let Some(lesson) = COURSE.get(index as usize) {
            teacher::begin(host, lesson);
        }
    }));
    progress::connect(host);
    teacher::connect(host);
}

fn show_list(host: &Host) {
    let (ui, words) = (host.ui::<Lessons>(), host.ui::<LessonWords>());
    let next = progress::next_after(host, None).map(|next| next.id);
    ui.set_rows(present::model(COURSE.iter().map(|lesson| LessonRow {
        title: (lesson.title)(&words),
        summary: (lesson.summary)(&words),
        is_done: progress::is_done(host, lesson),
    })));
    ui.set_next(COURSE.iter().position(|lesson| Some(lesson.id) == next).map_or(-1, |index| index as i32));
    host.show_dialog(LayerName::Lessons);
}
