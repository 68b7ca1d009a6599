//! Hints and proofs, in words for a person and in JSON for a program.

pub mod json;
mod steps;

use minesweeper_solver::{Explanation, Guess, GuessReason, Hint, HintAction};

/// What to do, and then why, on indented lines.
pub fn hint(hint: &Hint) -> String {
    let cell = hint.cell;
    match &hint.action {
        HintAction::Open(why) => format!("open {cell} {}", explanation(why)),
        HintAction::Unflag(why) => format!("take the flag off {cell}, which is safe {}", explanation(why)),
        HintAction::Guess(guess) => format!("guess {cell}. {}", reason(guess)),
    }
}

/// The grade and the pattern in brackets, and then the steps, on indented lines.
pub fn explanation(why: &Explanation) -> String {
    let pattern = why.pattern.map(|pattern| format!(", {}", pattern.name())).unwrap_or_default();
    let steps: String = (1..)
        .zip(&why.steps)
        .map(|(place, step)| format!("\n  {place}. {}", steps::in_words(step)))
        .collect();
    format!("({}{pattern}).{steps}", why.grade.name())
}

pub fn percent(chance: f64) -> String {
    // What is uncertain must not be rounded to a certainty.
    let is_certain = chance == 0.0 || chance == 1.0;
    format!("{:.1}%", if is_certain { 100.0 * chance } else { (100.0 * chance).clamp(0.1, 99.9) })
}

fn reason(guess: &Guess) -> String {
    let risk = percent(guess.risk);
    let safer = format!("{} is safer, at {}", guess.safest, percent(guess.safest_risk));
    match guess.reason {
        _ if !guess.exact => format!("No safe cell was found, and its risk is about {risk}."),
        GuessReason::FirstMove => "Nothing is open yet, and an opening has room here.".to_owned(),
        GuessReason::Unavoidable => {
            format!("Its risk is {risk}, and no later number can settle it, so waiting gains nothing.")
        }
        GuessReason::WinsMostOften => format!("Its risk is {risk}. {safer}, but this one wins more often."),
        GuessReason::HelpsNextMove => {
            format!("Its risk is {risk}. {safer}, but this one is likelier to help with the moves after it.")
        }
        GuessReason::Safest => format!("Its risk is {risk}, and no cell is safer."),
    }
}
