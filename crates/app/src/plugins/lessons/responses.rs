//! What a lesson does with a move. Only its task changes the board, so that all its claims stay true.

use super::script::{LessonStep, Task};
use super::{bookmark::Bookmark, scene};
use crate::shared::teaching::judging::{Judgement, hint_stages, judge, proof_of_safety, remark};
use crate::shared::teaching::stages::Stage;
use minesweeper_core::{Cell, Game, Move, Pos};
use minesweeper_solver::Explanation;
use minesweeper_ui::TeacherWords;
use slint::SharedString;

pub enum Response {
    Play,
    /// It does the task, by other numbers than those that the lesson had in mind.
    PlayByOwnProof(Explanation),
    /// It is not played, and the step is told again.
    StartElsewhere,
    /// It is not played, and these stages say why.
    Aside(Vec<Stage>),
}

pub fn respond(bookmark: Bookmark, game: &Game, played: Move) -> Response {
    if let Task::Start(start) = bookmark.step().task {
        let opens_start = game.cells_opened_by(played) == [start];
        return if opens_start { Response::Play } else { Response::StartElsewhere };
    }
    let task = bookmark.task_ahead(game);
    let cells = game.cells_opened_by(played);
    match (judge(game, played), task) {
        (Judgement::Harmless, _) | (Judgement::Right, None) => Response::Play,
        (Judgement::Right, Some(_)) if cells.is_empty() => Response::Play,
        (Judgement::Right, Some(task)) => safe_move(task.step(), game, played, cells),
        (Judgement::BestGuess, Some(task)) if task.step().task == Task::Guess => Response::Play,
        (Judgement::BestGuess, _) => Response::Aside(vec![not_asked(cells, |say| say.get_needs_no_guess())]),
        (Judgement::Refuted(stages), _) => Response::Aside(stages),
        (Judgement::Unproved { verdict, better }, task) => {
            Response::Aside([vec![verdict], task.and_then(own_answer).unwrap_or(better)].concat())
        }
    }
}

pub fn hint(bookmark: Bookmark, game: &Game) -> Option<Vec<Stage>> {
    let look = Stage::other(move |scene| scene::point_at_numbers(scene, bookmark));
    own_answer(bookmark).map(|answer| [vec![look], answer].concat()).or_else(|| hint_stages(game))
}

/// The solver might prove the same cell by another pattern than the one that is being taught.
fn own_answer(task: Bookmark) -> Option<Vec<Stage>> {
    let step = task.step();
    let has_answer = step.has_pattern() || !step.task.is_unaided();
    has_answer.then(|| vec![Stage::other(move |scene| scene::give_answer(scene, task))])
}

fn safe_move(step: &LessonStep, game: &Game, played: Move, cells: Vec<Pos>) -> Response {
    let is_asked_for = step.safe_cells().any(|cell| cells.contains(&cell));
    let is_chord = matches!(game.cell(played.at), Cell::Open(_));
    if step.task == Task::Chord && is_asked_for && !is_chord {
        return Response::Aside(vec![not_asked(cells, |say| say.get_use_one_move())]);
    }
    if step.task == Task::Win || is_asked_for {
        return Response::Play;
    }
    match proof_of_safety(game, cells[0]) {
        Some(why) if step.task == Task::Find && Some(why.grade) <= step.grade() => {
            Response::PlayByOwnProof(why)
        }
        why => {
            let verdict = not_asked(cells, |say| say.get_safe_too());
            Response::Aside([vec![verdict], Stage::of_proof(why.as_ref())].concat())
        }
    }
}

fn not_asked(cells: Vec<Pos>, text: fn(&TeacherWords) -> SharedString) -> Stage {
    remark(cells, move |scene, _| {
        let words = scene.host.ui::<TeacherWords>();
        scene.heading = words.get_not_asked_heading();
        scene.say(text(&words));
    })
}
