//! The game's values in the forms that the interface takes. Wording stays in the `.slint` files.

pub mod cause;
pub mod figures;
pub mod locale;
pub mod scale;
pub mod solved_line;
pub mod time_spent;

use chrono::DateTime;
use minesweeper_core::{BoardGrade, Level, Mode, Outcome, Pos, Size};
use minesweeper_solver::Pattern;
use minesweeper_ui::{Fate, Kind, ModeName, NumberCheck, PatternName, Place, Preset, Span, Viewport};
use slint::{Model, ModelRc, SharedString, VecModel};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// Stands for a figure that does not exist.
pub const DASH: &str = "–";

pub const PRESETS: [(Preset, Level); 3] = [
    (Preset::Beginner, Level::BEGINNER),
    (Preset::Intermediate, Level::INTERMEDIATE),
    (Preset::Expert, Level::EXPERT),
];

pub fn mode_name(mode: Mode) -> ModeName {
    match mode {
        Mode::Classic => ModeName::Classic,
        Mode::NoGuess => ModeName::NoGuess,
        Mode::Graded(BoardGrade::Easy) => ModeName::Easy,
        Mode::Graded(BoardGrade::Medium) => ModeName::Medium,
        Mode::Graded(BoardGrade::Hard) => ModeName::Hard,
        Mode::Graded(BoardGrade::Evil) => ModeName::Evil,
        Mode::NoLuck => ModeName::NoLuck,
        Mode::Tournament => ModeName::Tournament,
        Mode::Daily => ModeName::Daily,
    }
}

pub fn mode(shown: ModeName) -> Mode {
    Mode::ALL.iter().copied().find(|&mode| mode_name(mode) == shown).unwrap_or_default()
}

pub fn pattern_name(pattern: Pattern) -> PatternName {
    match pattern {
        Pattern::Full => PatternName::Full,
        Pattern::Satisfied => PatternName::Satisfied,
        Pattern::OneOne => PatternName::OneOne,
        Pattern::OneOneCorner => PatternName::OneOneCorner,
        Pattern::OneTwo => PatternName::OneTwo,
        Pattern::OneTwoAtWall => PatternName::OneTwoAtWall,
        Pattern::OneFour => PatternName::OneFour,
        Pattern::Hole => PatternName::Hole,
        Pattern::ReducedOneTwo => PatternName::ReducedOneTwo,
        Pattern::OneTwoOne => PatternName::OneTwoOne,
        Pattern::OneTwoTwoOne => PatternName::OneTwoTwoOne,
        Pattern::OneThreeOne => PatternName::OneThreeOne,
        Pattern::TwoTwoTwo => PatternName::TwoTwoTwo,
        Pattern::OneTwoOneCorner => PatternName::OneTwoOneCorner,
    }
}

pub fn preset(level: Level) -> Preset {
    PRESETS.iter().find(|(_, known)| *known == level).map_or(Preset::Custom, |&(preset, _)| preset)
}

/// The index in [`PRESETS`] of the level that has this board under these rules. `None` for a custom board.
pub fn preset_index(level: Level, mode: Mode) -> Option<usize> {
    PRESETS.iter().position(|&(_, asked)| mode.board_for(asked) == level)
}

pub fn kind(level: Level, mode: Mode) -> Kind {
    Kind {
        preset: preset_index(level, mode).map_or(Preset::Custom, |index| PRESETS[index].0),
        columns: level.size().width.into(),
        rows: level.size().height.into(),
        mines: level.mines() as i32,
        mode: mode_name(mode),
    }
}

pub fn place(pos: Pos) -> Place {
    Place { column: pos.x.into(), row: pos.y.into() }
}

pub fn pos(Place { column, row }: Place) -> Pos {
    let side = |value: i32| value.clamp(0, u16::MAX.into()) as u16;
    Pos::new(side(column), side(row))
}

pub fn fate(outcome: Outcome) -> Fate {
    match outcome {
        Outcome::Won => Fate::Won,
        Outcome::Lost => Fate::Lost,
        Outcome::Abandoned => Fate::Abandoned,
    }
}

/// A chance in per cent. Only a certainty reads as 0 or 100.
pub fn chance(chance: f64, decimals: usize) -> SharedString {
    let least = 0.1_f64.powi(decimals as i32);
    if chance <= 0.0 || chance >= 1.0 {
        return slint::format!("{:.0}", chance * 100.0);
    }
    locale::decimal((chance * 100.0).clamp(least, 100.0 - least), decimals)
}

/// Built from whole milliseconds, so that no view rounds a time differently from another.
pub fn seconds(time: Duration) -> SharedString {
    slint::format!("{}{}", time.as_secs(), fraction(time))
}

/// What follows the whole seconds.
pub fn fraction(time: Duration) -> SharedString {
    slint::format!("{}{:03}", locale::language().decimal_mark, time.subsec_millis())
}

/// Seconds, to one decimal.
pub fn tenths(time: Duration) -> SharedString {
    locale::decimal(time.as_secs_f64(), 1)
}

/// Milliseconds as seconds: to one decimal, or to two where one would say too little.
pub fn brief_seconds(ms: u32) -> SharedString {
    let decimals = if ms < 995 { 2 } else { 1 };
    locale::decimal(f64::from(ms) / 1000.0, decimals)
}

/// `None` if a file gives a time before 1970, or too far ahead to be a date.
pub fn system_date(time: SystemTime) -> Option<SharedString> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    Some(locale::date_and_time(DateTime::from_timestamp(seconds.try_into().ok()?, 0)?))
}

/// What to say about a typed number, and its value if it is in range.
pub fn check_number(typed: &str, range: RangeInclusive<u32>) -> (NumberCheck, Option<u32>) {
    let number = typed_number(typed).filter(|number| range.contains(number));
    (NumberCheck { ok: number.is_some(), least: *range.start() as i32, most: *range.end() as i32 }, number)
}

/// Chinese input methods type full-width digits.
fn typed_number(typed: &str) -> Option<u32> {
    let digit =
        |c: char| if ('０'..='９').contains(&c) { Some(c as u32 - '０' as u32) } else { c.to_digit(10) };
    let mut digits = typed.trim().chars().map(digit);
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit?))
}

pub fn file_name(path: &Path) -> SharedString {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().as_ref().into()
}

pub fn path(path: &Path) -> SharedString {
    path.to_string_lossy().as_ref().into()
}

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// Changes only the rows that differ, so that the rest are not rebuilt or redrawn. Says whether any did.
pub fn update<T: Clone + PartialEq + 'static>(
    model: &VecModel<T>,
    rows: impl IntoIterator<Item = T>,
) -> bool {
    let count_before = model.row_count();
    let mut count = 0;
    let mut changed = false;
    for row in rows {
        match model.row_data(count) {
            Some(old) if old == row => {}
            Some(_) => {
                model.set_row_data(count, row);
                changed = true;
            }
            None => model.push(row),
        }
        count += 1;
    }
    for surplus in (count..model.row_count()).rev() {
        model.remove(surplus);
    }
    changed || count != count_before
}

/// The item `by` places on from `current`, going round at the ends.
pub fn turn<T: Copy + PartialEq>(items: impl IntoIterator<Item = T>, current: T, by: i32) -> T {
    let items: Vec<T> = items.into_iter().collect();
    let place = items.iter().position(|&item| item == current);
    place.map_or(current, |place| items[(place as i32 + by).rem_euclid(items.len() as i32) as usize])
}

pub fn is_within(span: &Span, pos: Pos) -> bool {
    let Span { column, row, columns, rows } = *span;
    (column..column + columns).contains(&i32::from(pos.x)) && (row..row + rows).contains(&i32::from(pos.y))
}

/// The cells of a board of `size` that can be seen, in reading order.
pub fn visible_cells(viewport: &Viewport, size: Size) -> impl Iterator<Item = Pos> + use<> {
    let Span { column, row, columns, rows } = viewport.get_visible();
    let cells = (row..row + rows)
        .flat_map(move |y| (column..column + columns).map(move |x| pos(Place { column: x, row: y })));
    cells.filter(move |&pos| size.contains(pos))
}

#[cfg(test)]
mod tests {
    use super::chance;

    #[test]
    fn rounding_never_claims_certainty() {
        assert_eq!(
            [0.0, 0.0001, 0.334, 0.9999, 1.0].map(|share| chance(share, 0)),
            ["0", "1", "33", "99", "100"]
        );
        assert_eq!([0.0001, 0.5, 0.99999].map(|share| chance(share, 1)), ["0.1", "50.0", "99.9"]);
    }
}
