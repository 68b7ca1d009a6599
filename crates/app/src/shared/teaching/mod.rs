//! Telling a proof in words and marks. Hints, reviews, lessons and drills all explain in this way.

pub mod candidates;
pub mod exercise;
pub mod judging;
pub mod moments;
pub mod scene;
pub mod stages;
pub mod steps;
pub mod telling;
pub mod thinking;

/// Risks that differ by less than this differ only by their arithmetic.
const ROUNDING: f64 = 1e-9;

fn is_no_riskier(risk: f64, than: f64) -> bool {
    risk < than + ROUNDING
}
