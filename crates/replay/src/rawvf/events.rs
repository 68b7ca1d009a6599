//! The lines after the board, such as `1.250 lc 3 2 (40 24)`.

use super::{CODES, milliseconds};
use crate::ReadError;
use crate::lines::Line;
use crate::tape::{Pixel, Tape};

/// How far a clock may step back from the first event.
const STEP_BACK_MS: i64 = 1000;
const SWITCH_QUESTION_MARKS: &str = "mt";

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    mut question_marks: bool,
    tape: &mut Tape,
) -> Result<(), ReadError> {
    // Times before the first opened cell may be negative, so the tape's clock starts just before the first event.
    let mut first_ms = None;
    for line in lines {
        if line.is_heading("Board") || line.value_of("RawVF_Version").is_some() {
            return Err(line.fault("a second game begins; a file holds one"));
        }
        let mut words =
            line.text.split(|c: char| c.is_whitespace() || c == '(').filter(|word| !word.is_empty());
        let (Some(seconds), Some(code)) = (words.next(), words.next()) else { continue };
        let mouse = CODES.iter().find(|(known, _)| code.eq_ignore_ascii_case(known)).map(|&(_, mouse)| mouse);
        // Other lines say what the events did, which playing them shows.
        if mouse.is_none() && !code.eq_ignore_ascii_case(SWITCH_QUESTION_MARKS) {
            continue;
        }
        let time_ms = milliseconds(seconds).ok_or_else(|| line.fault("expected seconds, such as 1.250"))?;
        let elapsed_ms = (time_ms - *first_ms.get_or_insert(time_ms) + STEP_BACK_MS).max(0);
        let time_ms = u32::try_from(elapsed_ms).map_err(|_| line.fault("a game lasts under 49 days"))?;

        let Some(mouse) = mouse else {
            question_marks = !question_marks;
            tape.allow_question_marks(time_ms, question_marks)?;
            continue;
        };
        let pixel =
            pixel(line.text).ok_or_else(|| line.fault("expected pixels in brackets, such as (40 24)"))?;
        tape.push(time_ms, mouse, pixel)?;
    }
    first_ms.map(|_| ()).ok_or_else(|| ReadError::truncated("events"))
}

/// The column and row before the bracket only repeat it.
fn pixel(line: &str) -> Option<Pixel> {
    let (bracketed, _) = line.split_once('(')?.1.split_once(')')?;
    let (x, y) = bracketed.trim().split_once(char::is_whitespace)?;
    Some(Pixel { x: x.parse().ok()?, y: y.trim_start().parse().ok()? })
}
