//! The solver, checked against slow and plain methods that share no code with it.

mod dealing;
mod guesses;
mod hints;
mod large;
mod oracle;
mod probabilities;
mod samples;
mod verdicts;
