//! What goes into a document, and what comes out.

use crate::{
    BbbvRange, Effect, Game, GameId, Input, Layout, Level, Measures, Mode, Move, Pos, Position, Record,
};
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};

/// A request to a [`Document`](crate::Document). One that makes no sense at the time does nothing.
#[derive(Clone, Debug)]
pub enum Command {
    /// Starts another game like the last one.
    Restart,
    /// Starts a game on this level, and keeps to it.
    SetLevel(Level),
    /// Starts a game of this mode, and keeps to it.
    SetMode(Mode),
    /// Starts a game of this level and mode, and keeps to both.
    NewGame(Level, Mode),
    /// Sets the level of the games after this one.
    SetNextLevel(Level),
    /// Sets the mode of the games after this one.
    SetNextMode(Mode),
    /// Starts a practice game dealt from this seed, and keeps to it.
    SetSeed(u64),
    /// Starts a practice game within this range of 3BV, and keeps to it until a level or mode is set.
    /// `None` goes back to ordinary boards.
    SetBbbv(Option<BbbvRange>),
    /// Starts a practice game on this board, and keeps to it until a level or mode is set.
    Open(Layout),
    /// Starts one practice game on this board.
    OpenOnce(Layout),
    /// Starts one game on a daily board. Only its start cell can be opened first.
    OpenDaily {
        /// The board, with its start cell.
        board: Layout,
        /// The number of its day, which comes back in [`Event::DayChosen`].
        day: i32,
        /// Whether this is the first attempt, which is ranked.
        counts: bool,
    },
    /// Plays the current board again, as practice.
    Retry,
    /// Passes on something that the player did.
    Input(Input),
    /// Answers [`Event::DealingBegan`] with a board. An answer for another request is dropped.
    Dealt(Deal, Layout),
    /// Answers [`Event::DealingBegan`] by making this one game classic.
    DealClassic,
    /// Takes back the click that asked for a board.
    CancelDealing,
    /// Stops the live game's clock. With no [free pause](crate::Mode::free_pauses) left, that costs its rank.
    Pause,
    /// Starts the clock again.
    Resume,
    /// Notes that the player had help with this game, and what kind.
    Assist(Unranked),
    /// Brings back an unfinished game, paused as by [`Pause`](Self::Pause). What a restart deals is unchanged.
    Restore(Record),
    /// Sets the live game aside, and shows this one from its start. The live game is paused unless that would
    /// cost its rank.
    Watch(Arc<Record>),
    /// Shows the watched game at this time.
    Seek(Duration),
    /// Shows the watched game as it stood before the step with this index, with no button held.
    SeekBefore(usize),
    /// Shows the watched game one move later.
    StepForward,
    /// Shows the watched game one move earlier.
    StepBack,
    /// Brings the live game back.
    StopWatching,
    /// Leaves the live game, and continues the watched one as practice.
    PlayFromHere,
    /// Starts a practice game that stands at this position, on mines that agree with it.
    PlayOn(Layout, Position),
    /// Sets the live game aside in the same way, and shows this board. It has no clock or record, and its moves
    /// are only [proposed](Event::Proposed).
    Exercise(Purpose, Box<Game>),
    /// Makes a move on the exercise's board.
    Accept(Move),
    /// Replaces the exercise's board with another of the same size.
    Rearrange(Box<Game>),
    /// Brings the live game back from an exercise.
    StopExercise,
}

/// Something that happened to a [`Document`](crate::Document).
#[derive(Clone, Debug)]
pub enum Event {
    /// Another game is showing.
    Shown(Start),
    /// The game that has just begun is on a level that was asked for.
    LevelChosen(Level),
    /// The game that has just begun is of a mode that was asked for.
    ModeChosen(Mode),
    /// The game that has just begun is on the daily board of this day.
    DayChosen(i32),
    /// The pointer or its buttons changed.
    Pointed,
    /// A move was made, however many cells it opened.
    Played(Move, Effect),
    /// The player tried a move in an exercise. Nothing changes until it is [accepted](Command::Accept).
    Proposed(Move),
    /// Moves were taken back, a replay jumped, or an exercise was rearranged.
    Jumped,
    /// A game was won, lost or left. When it was left, the document already holds the next one.
    Ended(Arc<Summary>),
    /// The first click is waiting for a board that takes a search: a no-guess one, or one of a chosen 3BV.
    DealingBegan(Deal),
    /// The wait for a board is over, with or without one.
    DealingEnded,
    /// The clock stopped for a pause.
    Paused,
    /// The pause is over.
    Resumed,
    /// The player has had help, with the live game or with an exercise.
    Assisted,
    /// The gesture options changed.
    Configured,
}

/// How a game came to be showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// It is a new live game.
    New,
    /// It is an unfinished live game that has been brought back.
    Restored,
    /// It is a replay, and the live game waits.
    Replay,
    /// It is an exercise, and the live game waits.
    Exercise(Purpose),
    /// It is the live game that was waiting.
    Back,
}

/// What an exercise is shown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is a board of a lesson.
    Lesson,
    /// It is a drill.
    Drill,
    /// It is a bare position, with no mines, to be analysed and edited.
    Position,
}

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// It was dealt from a chosen seed.
    Seeded,
    /// It was dealt within a chosen range of 3BV.
    ChosenBbbv,
    /// Its board came from a file or a message.
    GivenBoard,
    /// Its board had been played before.
    Retried,
    /// It goes on from a moment of a replay.
    FromReplay,
    /// It goes on from a position, on mines dealt to fit.
    FromPosition,
    /// It is a restored game whose board could have been known. Its record does not say how.
    KnownBoard,
    /// A move was taken back.
    Undone,
    /// The player took a hint.
    Hint,
    /// The player saw the probabilities.
    Probabilities,
    /// The player copied or saved the mines.
    MinesShown,
    /// The player copied the position.
    PositionCopied,
    /// The clock was stopped with no free pause left.
    Paused,
    /// The player had help of some kind.
    Helped,
}

/// A request for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// Its size and mine count.
    pub level: Level,
    /// The cell that the player opened.
    pub first: Pos,
    /// The seed to deal from.
    pub seed: u64,
    /// The kind of board that is wanted.
    pub mode: Mode,
    /// The 3BV that it must have, if any.
    pub bbbv: Option<BbbvRange>,
    pub(crate) game: GameId,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// A mine was opened.
    Lost,
    /// It was left after its first cell was opened.
    Abandoned,
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Summary {
    /// How it ended.
    pub outcome: Outcome,
    /// Its time, in whole milliseconds.
    pub time: Duration,
    /// The board's measures.
    pub measures: Measures,
    /// How much of the 3BV was solved.
    pub solved_bbbv: u32,
    /// Every click on the board, wasted ones included. A chord is one.
    pub clicks: u32,
    /// Its id, mode, provenance, board and inputs.
    pub record: Arc<Record>,
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<Move> for Command {
    fn from(played: Move) -> Self {
        Self::Input(Input::Play(played))
    }
}
