//! Telling a proof in words and marks. Hints, reviews, lessons and drills all explain in this way.

pub mod moments;
pub mod scene;
pub mod stages;
pub mod steps;
pub mod telling;
pub mod thinking;
