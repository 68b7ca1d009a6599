//! The store, driven through its public interface on real files.

mod disk;
mod export;
mod faults;
mod fixture;
mod game_files;
mod history;
mod replays;
mod saved;
mod scores;
mod settings;
mod statistics;
mod support;
mod text_files;
