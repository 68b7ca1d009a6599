//! A review for a person: a summary, each notable moment in order, and where the time went.

use super::time::{seconds, time_and_clicks};
use crate::advice::{explanation, hint, percent};
use minesweeper_core::Action;
use minesweeper_solver::{Ending, Grade, Hesitation, MoveKind, Review, ReviewedMove, When, WrongFlag};

pub fn review(review: &Review) -> String {
    let is_notable =
        |played: &&ReviewedMove| !matches!(played.kind, MoveKind::First | MoveKind::Safe) && !played.early;
    let moves = review.moves.iter().filter(is_notable).map(|played| (played.when, reviewed_move(played)));
    let flags = review.wrong_flags.iter().map(|flag| (flag.when, wrong_flag(flag, "A wrong flag on")));
    let pauses = review.hesitations.iter().map(|pause| (pause.when, hesitation(pause)));
    let mut moments: Vec<_> = pauses.chain(flags).chain(moves).chain(early_guesses(review)).collect();
    moments.sort_by_key(|(when, _)| when.step);
    let moments = moments.iter().map(|(when, words)| format!("\n\nAt {}: {words}", seconds(when.time_ms)));
    summary(review) + &moments.collect::<String>() + &time_and_clicks(review)
}

fn early_guesses(review: &Review) -> Option<(When, String)> {
    let early = Vec::from_iter(review.moves.iter().filter(|played| played.early));
    let chance = percent(early.iter().map(|played| 1.0 - played.risk).product());
    let guesses = if early.len() == 1 { "1 guess".to_owned() } else { format!("{} guesses", early.len()) };
    Some((
        early.first()?.when,
        format!("The game began with {guesses}, with a {chance} chance of surviving."),
    ))
}

fn summary(review: &Review) -> String {
    let later = || review.moves.iter().filter(|played| !played.early);
    let count = |kind| later().filter(|played| played.kind == kind && !played.unavoidable).count();
    let needing = |grade| later().filter(|played| played.needed == Some(grade)).count();
    let [easy, medium, hard] = [Grade::Easy, Grade::Medium, Grade::Hard].map(needing);
    let mut rows = vec![
        ("Moves", review.moves.len().to_string()),
        ("Safe moves", format!("{easy} easy, {medium} medium, {hard} hard")),
        ("Opening guesses", (review.moves.len() - later().count()).to_string()),
        ("Forced guesses", count(MoveKind::ForcedGuess).to_string()),
        ("Unavoidable guesses", later().filter(|played| played.unavoidable).count().to_string()),
        ("Poor guesses", later().filter(|played| played.poor).count().to_string()),
        ("Needless guesses", count(MoveKind::NeedlessGuess).to_string()),
        ("Blunders", count(MoveKind::Blunder).to_string()),
        ("Wrong flags", review.wrong_flags.len().to_string()),
        ("Luck", format!("{}, the chance of getting this far with these guesses", percent(review.luck))),
    ];
    rows.extend((!review.is_exact()).then(|| ("Too hard to judge", count(MoveKind::TooHard).to_string())));
    let rows: String = rows.iter().map(|(name, value)| format!("\n{name:19} {value}")).collect();
    format!("{}\n{rows}", ending(review.ending))
}

fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "Won.",
        Ending::Unfinished => "Unfinished.",
        Ending::FirstMove => "Lost on the first move. Nothing could have been known.",
        Ending::WrongFlag => "Lost by a chord that trusted a wrong flag.",
        Ending::Blunder => "Lost on a mine that could be proved.",
        Ending::NeedlessGuess => "Lost on a guess, while another cell could be proved safe.",
        Ending::ForcedGuess => "Lost on a forced guess. No cell could be proved safe.",
        Ending::PoorGuess => "Lost on a poor guess. A guess was needed, but another was much safer.",
        Ending::Unavoidable => "Lost on a guess that no later number could have helped with.",
        Ending::TooHard => "Lost in a position too hard to judge.",
    }
}

fn reviewed_move(played: &ReviewedMove) -> String {
    let action = if played.played.action == Action::Chord { "The chord" } else { "The click" };
    let risk = percent(played.risk);
    let kind = match played.kind {
        _ if played.poor => {
            let lowest = percent(played.safest_risk.unwrap_or(played.risk));
            format!("a poor guess, with a risk of {risk} when {lowest} was on offer")
        }
        _ if played.unavoidable => {
            format!("an unavoidable guess, with a risk of {risk}. No later number could have helped")
        }
        MoveKind::Blunder => "a blunder".to_owned(),
        MoveKind::NeedlessGuess => format!("a needless guess, with a risk of {risk}"),
        MoveKind::ForcedGuess => format!("a forced guess, with a risk of {risk}"),
        MoveKind::First => "the first move".to_owned(),
        MoveKind::Safe => "safe".to_owned(),
        MoveKind::TooHard => format!("too hard to judge. Its risk was about {risk}"),
    };
    let outcome = if played.hit.is_empty() { "" } else { " It hit a mine." };
    let mut lines = vec![format!("{action} on {} was {kind}.{outcome}", played.played.at)];
    lines.extend(played.wrong_flag.as_ref().map(|flag| wrong_flag(flag, "It trusted the wrong flag on")));
    lines.extend(played.why_mine.as_ref().map(|why| format!("{} was a mine {}", why.cell, explanation(why))));
    lines.extend(played.best.as_ref().map(|best| match played.cells == [best.cell] {
        true => "It was the best guess.".to_owned(),
        false => format!("Best: {}", hint(best)),
    }));
    lines.join("\n")
}

fn wrong_flag(flag: &WrongFlag, lead: &str) -> String {
    let about = if flag.exact { "" } else { "about " };
    match &flag.why_safe {
        Some(why) => format!("{lead} {}, which could be proved safe {}", flag.cell, explanation(why)),
        None => format!(
            "{lead} {}, whose chance of being right was {about}{}.",
            flag.cell,
            percent(flag.mine_chance)
        ),
    }
}

fn hesitation(pause: &Hesitation) -> String {
    format!("A pause of {} ended.\nNearest move: {}", seconds(pause.duration_ms), hint(&pause.best))
}
