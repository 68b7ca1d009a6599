//! Every feature of the game. No plugin imports another.

mod animations;
mod appearance;
mod background;
mod board;
mod coach;
mod controls;
mod flags;
mod help;
mod language;
mod leaderboard;
mod leaving;
mod levels;
mod measures;
mod music;
mod no_guess;
mod overview;
mod pause;
mod practice;
mod replays;
mod result;
mod resume;
mod sharing;
mod sounds;
mod statistics;
mod status;
mod window_fit;

pub type Plugin = fn(&crate::Host);

/// Order matters only at start-up, where a later plugin's choice of game replaces an earlier one's.
pub const PLUGINS: &[Plugin] = &[
    language::install,
    appearance::install,
    controls::install,
    levels::install,
    no_guess::install,
    resume::install,
    flags::install,
    replays::install,
    window_fit::install,
    background::install,
    board::install,
    overview::install,
    status::install,
    pause::install,
    leaving::install,
    result::install,
    leaderboard::install,
    statistics::install,
    measures::install,
    coach::install,
    practice::install,
    sharing::install,
    animations::install,
    music::install,
    sounds::install,
    help::install,
];
