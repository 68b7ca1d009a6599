//! A review for a program.

use crate::advice::json::{cell, cells, hint, proof};
use minesweeper_solver::{
    Advice, Ending, ExtraClick, Grade, Habit, Hesitation, Review, ReviewedMove, TimePart, WrongFlag,
};
use serde_json::{Value, json};

pub fn review(review: &Review) -> Value {
    json!({
        "ending": ending(review),
        "exact": review.is_exact(),
        "luck": review.luck,
        "moves": Value::from_iter(review.moves.iter().map(reviewed_move)),
        "wrong_flags": Value::from_iter(review.wrong_flags.iter().map(wrong_flag)),
        "hesitations": Value::from_iter(review.hesitations.iter().map(hesitation)),
        "time": Value::from_iter(TimePart::ALL.map(|part| (part.name(), review.time.ms(part)))),
        "advice": review.time.advice.map(advice),
        "extra_clicks": Value::from_iter(review.extra_clicks.iter().map(extra_click)),
    })
}

fn advice(advice: Advice) -> Value {
    let habit = match advice.habit {
        Habit::WastedClicks => "wasted",
        Habit::LeavingCells => "left behind",
        Habit::LongMoves => "travel",
        Habit::Thinking(topic) => topic.name(),
    };
    json!({ "habit": habit, "times": advice.times, "ms": advice.ms })
}

fn extra_click(extra: &ExtraClick) -> Value {
    json!({ "time_ms": extra.when.time_ms, "cell": extra.cell.map(cell), "kind": extra.kind.name(), "saving": extra.saving })
}

fn ending(review: &Review) -> &'static str {
    match review.ending {
        Ending::Won => "won",
        Ending::Unfinished => "unfinished",
        Ending::FirstMove => "first",
        Ending::WrongFlag => "wrong-flag",
        Ending::Blunder => "blunder",
        Ending::NeedlessGuess => "needless-guess",
        // The losing move's `poor` tells a poor guess from the others.
        Ending::PoorGuess if review.losing_move().is_some_and(|played| played.unavoidable) => "unavoidable",
        Ending::ForcedGuess | Ending::PoorGuess => "forced-guess",
        Ending::Unavoidable => "unavoidable",
        Ending::TooHard => "too-hard",
    }
}

fn reviewed_move(played: &ReviewedMove) -> Value {
    json!({
        "time_ms": played.when.time_ms,
        "cells": cells(&played.cells),
        "kind": played.kind.name(),
        "risk": played.risk,
        "needed": played.needed.map(Grade::name),
        "unavoidable": played.unavoidable,
        "poor": played.poor,
        "safest_risk": played.safest_risk,
        "early": played.early,
        "hit": cells(&played.hit),
        "wrong_flag": played.wrong_flag.as_deref().map(wrong_flag),
        "why_mine": played.why_mine.as_deref().map(proof),
        "best": played.best.as_deref().map(hint),
    })
}

fn wrong_flag(flag: &WrongFlag) -> Value {
    json!({
        "time_ms": flag.when.time_ms,
        "cell": cell(flag.cell),
        "mine_chance": flag.mine_chance,
        "exact": flag.exact,
        "why_safe": flag.why_safe.as_ref().map(proof),
    })
}

fn hesitation(pause: &Hesitation) -> Value {
    json!({ "time_ms": pause.when.time_ms, "duration_ms": pause.duration_ms, "best": hint(&pause.best) })
}
