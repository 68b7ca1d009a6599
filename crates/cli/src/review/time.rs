//! Where the time and the clicks went, in words.

use minesweeper_solver::{Advice, ExtraKind, Grade, Habit, Review, TimePart, TimeSpent, Topic};

pub fn time_and_clicks(review: &Review) -> String {
    let advice = review.time.advice.map(advice);
    let sections = [parts(&review.time), patterns(&review.time), extra_clicks(review), advice];
    sections.into_iter().flatten().map(|section| format!("\n\n{section}")).collect()
}

fn parts(time: &TimeSpent) -> Option<String> {
    let whole: u32 = TimePart::ALL.map(|part| time.ms(part)).iter().sum();
    let row = |part| {
        let ms = time.ms(part);
        let worst = time.worst(part, 1).pop().filter(|_| part != TimePart::Clicking);
        let worst = worst.map(|spell| {
            format!(
                "  longest {} before {} at {}",
                seconds(spell.ms),
                spell.cell,
                seconds(spell.when.time_ms)
            )
        });
        let share = 100.0 * f64::from(ms) / f64::from(whole);
        format!("\n  {:17} {:>9} {share:3.0}%{}", part_name(part), seconds(ms), worst.unwrap_or_default())
    };
    (whole > 0).then(|| {
        format!(
            "Where the time went, at a pace of {} ms a click:{}",
            time.pace_ms,
            TimePart::ALL.map(row).concat()
        )
    })
}

fn part_name(part: TimePart) -> String {
    match part {
        TimePart::Clicking => "Clicking".to_owned(),
        TimePart::Wasted => "Wasted clicks".to_owned(),
        TimePart::Travel => "Travel".to_owned(),
        TimePart::Thinking(grade) => format!("Thinking, {}", grade.name()),
        TimePart::Guessing => "Guessing".to_owned(),
    }
}

fn patterns(time: &TimeSpent) -> Option<String> {
    let named =
        time.paces.topics.iter().filter(|time| matches!(time.topic, Topic::Pattern(_) | Topic::MineCount));
    let rows =
        named.map(|time| format!("\n  {:17} {:>3} at {} ms", time.topic.name(), time.moves, time.mean_ms()));
    section("Moves by pattern, without travel:", rows)
}

fn extra_clicks(review: &Review) -> Option<String> {
    let rows = ExtraKind::ALL.into_iter().filter_map(|kind| {
        let found = || review.extra_clicks.iter().filter(|extra| extra.kind == kind);
        let name = match kind {
            ExtraKind::Idle => "Clicks that did nothing",
            ExtraKind::UnpaidFlag => "Flags that never paid",
            ExtraKind::EmptyChord => "Chords that opened nothing",
            ExtraKind::SingleChord => "Chords that opened one cell",
            ExtraKind::MissedChord => "Chords there for the taking",
        };
        let saving: u32 = found().map(|extra| extra.saving).sum();
        let saving =
            if kind == ExtraKind::MissedChord { format!(", to save {saving}") } else { String::new() };
        found().next().map(|_| format!("\n  {name:27} {:>3}{saving}", found().count()))
    });
    section("Where the extra clicks went:", rows)
}

fn section(heading: &str, rows: impl Iterator<Item = String>) -> Option<String> {
    Some(rows.collect::<String>()).filter(|rows| !rows.is_empty()).map(|rows| format!("{heading}{rows}"))
}

fn advice(Advice { habit, times: count, ms }: Advice) -> String {
    let times = if count == 1 { "once".to_owned() } else { format!("{count} times") };
    let took = seconds(ms);
    let before = match habit {
        Habit::WastedClicks => {
            return format!("You wasted {count} clicks, and they took {took}.");
        }
        Habit::LeavingCells => {
            return format!("You left safe cells behind {times}, and going back took {took}.");
        }
        Habit::LongMoves => {
            return format!(
                "You jumped five or more cells {times}, which cost {took}. Look for the next move nearby first."
            );
        }
        Habit::Thinking(Topic::Pattern(pattern)) => format!("at the {} pattern", pattern.name()),
        Habit::Thinking(Topic::MineCount) => "to count the mines".to_owned(),
        Habit::Thinking(Topic::Grade(Grade::Easy)) => {
            "before moves that needed one number at a time".to_owned()
        }
        Habit::Thinking(Topic::Grade(Grade::Medium)) => "before moves that needed two numbers".to_owned(),
        Habit::Thinking(Topic::Grade(Grade::Hard)) => "before moves that needed hard reasoning".to_owned(),
        Habit::Thinking(Topic::Guessing) => "before guessing".to_owned(),
    };
    format!("You stopped {times} {before}, and that took {took}.")
}

pub fn seconds(ms: u32) -> String {
    format!("{:.2} s", f64::from(ms) / 1000.0)
}
