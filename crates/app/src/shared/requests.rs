//! What one feature can ask of another, with [`Host::post`](crate::Host::post). If the other is left out, nothing happens.

use super::curriculum::PathStep;
use minesweeper_core::{GameId, Summary};
use std::sync::Arc;

/// Stops the replay where it is, for a feature that speaks of one moment of it.
pub struct HoldReplay;

/// Keeps this game for the next plain launch, because this one asked for another.
pub struct GamePassedOver(pub GameId);

/// Shows the probabilities until the board next jumps, for a feature that speaks of them.
pub struct ShowProbabilities;

/// Starts this lesson, round or trial.
pub struct TakeStep(pub PathStep);

/// Starts whatever the path recommends.
pub struct TakeNextStep;

/// This lesson has been finished, or this trial passed.
pub struct StepDone(pub PathStep);

/// Drills have been answered or made, so the path may recommend something else.
pub struct DrillsChanged;

/// Works out, in the background, where the time went in every stored game for which that is not known yet.
pub struct StudyGames;

/// It is now known of more games where their time went.
pub struct GamesStudied;

/// Games have been imported, or the player has said which are theirs.
pub struct HistoryChanged;

/// Asks for a folder, and writes these games there as evf files.
pub struct ExportGames(pub Vec<GameId>);

/// Whatever was put into words in Rust must be said again.
pub struct LanguageChanged;

/// This game is now in the history, with its replay.
pub struct GameStored(pub Arc<Summary>);
