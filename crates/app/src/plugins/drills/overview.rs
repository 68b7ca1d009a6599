//! The page that shows what is mastered and what costs games, and starts a sitting.

use super::supply::{self, Question, Supply};
use super::{losses, name, sitting, tenths};
use crate::host::{AppCommand, MenuGroup, in_background};
use crate::shared::requests::TeachLesson;
use crate::{Host, present};
use chrono::Utc;
use minesweeper_persistence::{DrillBook, TopicRecord};
use minesweeper_solver::{Grade, Topic};
use minesweeper_ui::{CommandName, DrillOverview, LayerName, OwnDrillsView, TopicView};
use std::cell::RefCell;

/// The player's own drills that were due when the page opened.
#[derive(Default)]
struct Due(RefCell<Vec<Question>>);

pub fn install(host: &Host) {
    let ui = host.ui::<DrillOverview>();
    host.declare(
        AppCommand::new(
            CommandName::Drills,
            |host| host.ui::<DrillOverview>().get_label(),
            |host| host.spawn(open),
        )
        .in_menu(MenuGroup::Courses, 'd'),
    );
    ui.on_practise(host.handler(|host| match chosen(host) {
        Some(topic) => sitting::begin(host, Supply::fresh(topic)),
        None => {
            let due = host.state::<Due>().0.take();
            if !due.is_empty() {
                sitting::begin(host, Supply::own(due));
            }
        }
    }));
    ui.on_learn(host.handler(|host| {
        if let Some(lesson) = chosen(host).and_then(TeachLesson::on) {
            host.post(&lesson);
        }
    }));
}

async fn open(host: &Host) {
    losses::catch_up(host).await;
    let book = host.ask_disk(|store| store.drills().book()).await;
    let (due, book) = in_background(move || (supply::due(&book, Utc::now()), book)).await;
    let records = Vec::from_iter(
        Topic::ALL.iter().map(|&topic| (topic, book.topics.get(topic.name()).cloned().unwrap_or_default())),
    );
    let suggested = if due.is_empty() { suggestion(&records) as i32 } else { -1 };

    let ui = host.ui::<DrillOverview>();
    ui.set_topics(present::model(records.iter().map(|(topic, record)| topic_view(*topic, record))));
    ui.set_own(own_view(&book, due.len()));
    ui.set_to_master(TopicRecord::TO_MASTER as i32);
    ui.set_recent(TopicRecord::RECENT as i32);
    ui.set_suggested(suggested);
    ui.set_chosen(suggested);
    host.state::<Due>().0.replace(due);
    host.show_dialog(LayerName::Drills);
}

/// `None` stands for the player's own drills.
fn chosen(host: &Host) -> Option<Topic> {
    Topic::ALL.get(usize::try_from(host.ui::<DrillOverview>().get_chosen()).ok()?).copied()
}

/// Of the topics not yet mastered, the one that has cost most games, and of those the first to learn.
fn suggestion(records: &[(Topic, TopicRecord)]) -> usize {
    let open = records.iter().enumerate().filter(|(_, (_, record))| !record.is_mastered());
    let costliest = open.min_by_key(|(_, (_, record))| std::cmp::Reverse(record.losses));
    let hardest = || records.iter().position(|(topic, _)| *topic == Topic::Grade(Grade::Hard));
    costliest.map(|(place, _)| place).or_else(hardest).unwrap_or_default()
}

fn topic_view(topic: Topic, record: &TopicRecord) -> TopicView {
    TopicView {
        name: name(topic),
        is_mastered: record.is_mastered(),
        solved: record.solved() as i32,
        tried: record.recent.len() as i32,
        losses: record.losses.try_into().unwrap_or(i32::MAX),
        best_streak: record.best_streak.try_into().unwrap_or(i32::MAX),
        usual_seconds: record.usual_time().map(tenths).unwrap_or_default(),
        has_lesson: TeachLesson::on(topic).is_some(),
    }
}

fn own_view(book: &DrillBook, due: usize) -> OwnDrillsView {
    let now = Utc::now();
    let waits = book.own.iter().map(|own| own.wait(now)).filter(|wait| !wait.is_zero());
    OwnDrillsView {
        due: due as i32,
        waiting: waits.clone().count() as i32,
        minutes_to_next: waits.min().map_or(0, |wait| wait.as_secs().div_ceil(60) as i32),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use minesweeper_persistence::DrillAnswer;
    use std::time::Duration;

    #[test]
    fn the_costliest_topic_that_is_not_mastered_comes_next() {
        let mut records = Vec::from_iter(Topic::ALL.iter().map(|&topic| (topic, TopicRecord::default())));
        let master = |record: &mut TopicRecord| {
            record.recent = vec![DrillAnswer::solved(Utc::now(), Duration::ZERO); TopicRecord::RECENT];
        };
        assert_eq!(suggestion(&records), 0);
        master(&mut records[0].1);
        assert_eq!(suggestion(&records), 1);
        (records[4].1.losses, records[7].1.losses) = (1, 2);
        assert_eq!(suggestion(&records), 7);
        master(&mut records[7].1);
        assert_eq!(suggestion(&records), 4);
        records.iter_mut().for_each(|(_, record)| master(record));
        assert_eq!(records[suggestion(&records)].0, Topic::Grade(Grade::Hard));
    }
}
