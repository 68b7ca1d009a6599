//! The store, driven through its public interface on real files.

mod bests;
mod crash_reports;
mod daily;
mod damage;
mod details;
mod drills;
mod editor;
mod export;
mod faults;
mod fixture;
mod game_files;
mod history;
mod idle_games;
mod import;
mod jumbles;
mod large_scores;
mod layout;
mod long_games;
mod modes;
mod moving;
mod replays;
mod saved;
mod scores;
mod settings;
mod support;
mod text_files;
