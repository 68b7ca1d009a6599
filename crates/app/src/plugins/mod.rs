//! Every feature of the game. No plugin imports another.

mod animations;
mod appearance;
mod background;
mod board;
mod cell_size;
mod coach;
mod comforts;
mod comparing;
mod controls;
mod daily;
mod data_folder;
mod dealing;
mod drills;
mod exporting;
mod help;
mod history;
mod import;
mod language;
mod leaderboard;
mod leaving;
mod lessons;
mod measures;
mod music;
mod new_game;
mod odds;
mod overview;
mod path;
mod pause;
mod positions;
mod practice;
mod replays;
mod result;
mod resume;
mod session;
mod settings;
mod sharing;
mod shortcuts;
mod side_panel;
mod sounds;
mod standing;
mod statistics;
mod status;
mod studies;
mod window;

pub type Plugin = fn(&crate::Host);

/// The order decides only which of two rows in a menu's group, or two buttons, comes first.
pub const PLUGINS: &[Plugin] = &[
    session::install,
    language::install,
    appearance::install,
    new_game::install,
    dealing::install,
    resume::install,
    window::install,
    background::install,
    board::install,
    cell_size::install,
    side_panel::install,
    controls::install,
    comforts::install,
    overview::install,
    status::install,
    standing::install,
    pause::install,
    leaving::install,
    result::install,
    leaderboard::install,
    history::install,
    studies::install,
    statistics::install,
    measures::install,
    path::install,
    lessons::install,
    daily::install,
    drills::install,
    coach::install,
    odds::install,
    replays::install,
    comparing::install,
    import::install,
    exporting::install,
    practice::install,
    positions::install,
    sharing::install,
    animations::install,
    music::install,
    sounds::install,
    settings::install,
    data_folder::install,
    shortcuts::install,
    help::install,
];
