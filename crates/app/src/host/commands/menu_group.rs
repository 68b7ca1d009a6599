//! Where in the menus a command can go.

use minesweeper_ui::Menu;

/// Rows that stand together between two lines, from the top down. Within one, the order is the plugins'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuGroup {
    Play,
    Levels,
    Modes,
    PlainMode,
    NoGuessModes,
    OtherModes,
    ModeGuide,
    Records,
    OpenFiles,
    ThisBoard,
    SaveFiles,
    Clipboard,
    Settings,
    Exit,
    View,
    Zoom,
    FittedCells,
    CellSizes,
    Training,
    Coach,
    Study,
    MusicSwitch,
    MusicChoice,
    MusicTracks,
    Effects,
    Help,
}

impl MenuGroup {
    pub(super) fn menu(self) -> Menu {
        match self {
            Self::Play | Self::Levels | Self::Modes | Self::Records | Self::Settings | Self::Exit => {
                Menu::Game
            }
            Self::PlainMode | Self::NoGuessModes | Self::OtherModes | Self::ModeGuide => Menu::Modes,
            Self::ThisBoard | Self::OpenFiles | Self::SaveFiles | Self::Clipboard => Menu::Files,
            Self::View => Menu::View,
            Self::Zoom | Self::FittedCells | Self::CellSizes => Menu::CellSize,
            Self::Training | Self::Coach | Self::Study => Menu::Learn,
            Self::MusicSwitch | Self::MusicChoice | Self::Effects => Menu::Music,
            Self::MusicTracks => Menu::Tracks,
            Self::Help => Menu::Help,
        }
    }
}
