//! The command line.

use crate::{LANGUAGES, platform::console};
use clap::{CommandFactory, Parser, ValueEnum, builder::PossibleValuesParser, error::ErrorKind};
use minesweeper_core::{BoardGrade, Effect, Layout, Level, Mode, Record};
use minesweeper_files::read_limited;
use minesweeper_replay::{Content, SIZE_LIMIT, read_first};
use std::{ffi::OsString, path::PathBuf, process::ExitCode};

/// Minesweeper. Options hold for this run, and are not remembered.
#[derive(Default, Parser)]
#[command(name = "minesweeper", version, args_override_self = true)]
pub struct Launch {
    /// A board to play, a replay to watch or a position to analyse
    pub(crate) file: Option<PathBuf>,
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    pub(crate) level: Option<Level>,
    /// Deal from this seed; such games are not ranked
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// The rules to deal and play by
    #[arg(long, ignore_case = true)]
    mode: Option<ModeFlag>,
    /// Deal boards that logic alone can finish; the same as --mode no-guess
    #[arg(long)]
    no_guess: bool,
    /// Deal no-guess boards of this grade: easy, medium, hard or evil
    #[arg(long)]
    grade: Option<BoardGrade>,
    /// Play today's daily board
    #[arg(long, conflicts_with_all = ["file", "seed", "level", "mode", "grade"])]
    pub(crate) daily: bool,
    /// Play this music file
    #[arg(long, value_name = "FILE")]
    pub(crate) music: Option<PathBuf>,
    /// The language of the interface
    #[arg(long, value_parser = PossibleValuesParser::new(LANGUAGES.iter().map(|language| language.tag)), ignore_case = true)]
    pub(crate) lang: Option<String>,
    /// Keep settings, scores and games in this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// What `file` holds.
    #[arg(skip)]
    pub(crate) content: Option<Content>,
    #[arg(skip)]
    pub(crate) games_in_file: usize,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ModeFlag {
    Classic,
    NoGuess,
    NoLuck,
    #[value(alias = "original")]
    Tournament,
}

/// A reason to exit before opening a window.
#[derive(Debug)]
pub enum Stop {
    Usage(clap::Error),
    BadFile(PathBuf, String),
}

impl Launch {
    pub fn from_args(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> Result<Self, Stop> {
        let mut launch = Self::try_parse_from(args).map_err(Stop::Usage)?;
        if launch.mode.is_some_and(|mode| mode != ModeFlag::NoGuess)
            && (launch.no_guess || launch.grade.is_some())
        {
            let cause = "--grade and --no-guess deal no-guess boards, so they cannot go with another --mode";
            return Err(Stop::Usage(Self::command().error(ErrorKind::ArgumentConflict, cause)));
        }
        if let Some(file) = launch.file.clone() {
            let bad = |cause: String| Stop::BadFile(file.clone(), cause);
            let bytes = read_limited(&file, SIZE_LIMIT).map_err(|error| bad(error.to_string()))?;
            let (content, games) = read_first(&bytes).map_err(|error| bad(error.to_string()))?;
            launch.content = Some(content);
            launch.games_in_file = games;
        }
        Ok(launch)
    }

    /// The mode that the flags ask for, if they do.
    pub(crate) fn mode(&self) -> Option<Mode> {
        let named = self.mode.or(self.no_guess.then_some(ModeFlag::NoGuess)).map(|mode| match mode {
            ModeFlag::Classic => Mode::Classic,
            ModeFlag::NoGuess => Mode::NoGuess,
            ModeFlag::NoLuck => Mode::NoLuck,
            ModeFlag::Tournament => Mode::Tournament,
        });
        self.grade.map(Mode::Graded).or(named)
    }

    /// Whether a saved game is what the flags ask for. With no flags, or with `--no-guess` alone, any is.
    pub(crate) fn asks_for(&self, saved: &Record) -> bool {
        let names_a_mode = self.mode.is_some() || self.grade.is_some();
        let opens_a_board = self.daily || matches!(self.content, Some(Content::Board(_)));
        !opens_a_board
            && (!names_a_mode || self.mode() == Some(saved.mode))
            && self.level.is_none_or(|level| saved.mode.board_for(level) == saved.layout.level())
            && self.seed.is_none_or(|seed| is_dealt_from(saved, seed))
    }
}

/// Only the modes that deal at random keep their mines and need no search, so only they can be checked.
fn is_dealt_from(saved: &Record, seed: u64) -> bool {
    let mut first = None;
    saved.play_through(|_, played, _| {
        if let Some((played, Effect::Opened(_))) = played {
            first.get_or_insert(played.at);
        }
    });
    let level = saved.layout.level();
    let deal = if saved.mode.has_ranking_rules() { Layout::deal_tournament } else { Layout::deal };
    level.can_be_dealt()
        && first.is_some_and(|first| deal(level, first, seed).mines().eq(saved.layout.mines()))
}

impl Stop {
    pub(crate) fn report(self) -> ExitCode {
        match self {
            Self::Usage(help) if !help.use_stderr() => {
                help.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
            }
            Self::Usage(error) => {
                let text = error.to_string();
                let cause: Vec<&str> =
                    text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
                console::complain(&format!("{}; see --help", cause.join(" ").trim_start_matches("error: ")));
                ExitCode::from(2)
            }
            Self::BadFile(file, cause) => {
                console::complain(&format!("{}: {cause}", file.display()));
                ExitCode::FAILURE
            }
        }
    }
}
