//! Lessons on the real board, with the panel as the teacher.

mod bookmark;
mod course;
#[cfg(test)]
mod proofs;
mod responses;
mod scene;
mod script;
mod teacher;

pub use teacher::install;
