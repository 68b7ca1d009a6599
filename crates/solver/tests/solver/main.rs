//! The solver, checked against slow and plain methods that share no code with it.

mod dealing;
mod explained_hints;
mod guesses;
mod hints;
mod large;
mod oracle;
mod probabilities;
mod proof_check;
mod review_properties;
mod reviews;
mod samples;
mod verdicts;
