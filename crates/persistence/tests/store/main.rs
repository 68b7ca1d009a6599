//! The store, driven through its public interface on real files.

mod crash_reports;
mod daily;
mod damage;
mod details;
mod drills;
mod export;
mod faults;
mod fixture;
mod game_files;
mod history;
mod idle_games;
mod import;
mod jumbles;
mod layout;
mod long_games;
mod replays;
mod saved;
mod scores;
mod settings;
mod statistics;
mod support;
mod text_files;
mod variants;
