//! The solver, checked against slow and plain methods that share no code with it.

mod bbbv;
mod clicks;
mod daily;
mod dealing;
mod drill_oracle;
mod drills;
mod fitting;
mod grade_oracle;
mod graded_dealing;
mod grades;
mod guesses;
mod hints;
mod large;
mod no_luck;
mod oracle;
mod probabilities;
mod proof_check;
mod review_oracle;
mod review_properties;
mod reviews;
mod samples;
mod step_oracle;
mod timing;
