//! The command line.

use crate::{LANGUAGES, console};
use clap::{Parser, builder::PossibleValuesParser};
use minesweeper_core::Level;
use minesweeper_persistence::read_limited;
use minesweeper_replay::{Content, SIZE_LIMIT};
use std::{ffi::OsString, path::PathBuf, process::ExitCode};

/// Minesweeper. Options hold for this run, and are not remembered.
#[derive(Default, Parser)]
#[command(name = "minesweeper", version, args_override_self = true)]
pub struct Launch {
    /// A board to play or a replay to watch
    file: Option<PathBuf>,
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    pub(crate) level: Option<Level>,
    /// Deal from this seed; such games are not ranked
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// Deal boards that logic alone can finish
    #[arg(long)]
    pub(crate) no_guess: bool,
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
        if let Some(file) = launch.file.take() {
            let bad = |cause: String| Stop::BadFile(file.clone(), cause);
            let bytes = read_limited(&file, SIZE_LIMIT).map_err(|error| bad(error.to_string()))?;
            launch.content = Some(minesweeper_replay::read(&bytes).map_err(|error| bad(error.to_string()))?);
        }
        Ok(launch)
    }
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
