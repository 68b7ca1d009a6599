use crate::stage::{Stage, play};
use minesweeper::{PLUGINS, curriculum::PathStep, requests::TakeStep};
use minesweeper_core::{Action, Cell, Command, Level, Move, Pos, Seen};
use minesweeper_solver::{analyze, hint};
use minesweeper_ui::{CommandName, Commands, LayerName, Layers, LessonName, LessonPhase, Lessons};
use minesweeper_ui::{Mark, Marks, Ring, Shade, Telling, YourPath};
use slint::{Model, platform::Key};
use std::ops::ControlFlow;

fn lessons() -> impl Iterator<Item = PathStep> {
    PathStep::all().filter(|step| matches!(step, PathStep::Lesson(_)))
}

#[test]
fn every_lesson_can_be_finished_and_speaks_only_of_what_is_marked() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for lesson in lessons() {
            stage.take(lesson);
            check_words(stage);
            while phase(stage) != LessonPhase::Finished {
                do_as_told(stage);
                check_words(stage);
            }
        }
        stage.run(CommandName::YourPath);
        stage.wait_for_dialog(LayerName::YourPath);
        assert_eq!(stage.host.ui::<YourPath>().get_stages().iter().map(|stage| stage.done).sum::<i32>(), 10);
    });
}

#[test]
fn at_every_step_the_answer_to_any_cell_is_about_that_cell_and_only_the_task_passes() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for lesson in lessons() {
            for moves in 0.. {
                let come_back = || {
                    stage.host.post(&TakeStep(lesson));
                    (0..moves).for_each(|_| do_as_told(stage));
                };
                come_back();
                let is_last = phase(stage) == LessonPhase::Finished;
                let before = stage.position();
                let is_over = stage.host.read(|document| document.game().status().is_over());
                for cell in
                    before.size().positions().filter(|&cell| !is_over && before.cell(cell) == Seen::Covered)
                {
                    if try_cell(stage, lesson, cell) {
                        come_back()
                    } else {
                        stage.host.ui::<Lessons>().invoke_try_again()
                    }
                }
                if is_last {
                    break;
                }
            }
        }
    });
}

/// Says whether the move was played.
fn try_cell(stage: &Stage, lesson: PathStep, cell: Pos) -> bool {
    let progress = || stage.host.ui::<Lessons>().get_progress();
    let before = stage.position();
    let progress_before = progress();
    let phase_before = phase(stage);
    let was_green = marked(stage, |mark| mark.shade == Shade::Safe).contains(&cell);
    let analysis = analyze(&before).unwrap();
    stage.host.send(Action::Open.at(cell));
    let said = stage.host.ui::<Telling>().get_scene().spoken;
    let what = format!("{lesson:?}, {cell:?} on\n{before}\n{said}");
    let risk = analysis.probability(cell).unwrap();

    if stage.position() == before && !stage.host.read(|document| document.game().status().is_over()) {
        assert_eq!(marked(stage, |mark| mark.ring == Ring::Played), [cell], "{what}");
        assert_eq!(progress(), progress_before, "{what}");
        assert_eq!(said.contains("would have hit a mine"), risk == 1.0, "{what}");
        assert_eq!(said.contains("That cell is safe"), risk == 0.0, "{what}");
        return false;
    }
    let is_guessing = lesson == PathStep::Lesson(LessonName::Guessing);
    let is_first_click = before.size().positions().all(|cell| before.cell(cell) == Seen::Covered);
    let lowest = before
        .size()
        .positions()
        .filter(|&cell| before.cell(cell) == Seen::Covered)
        .filter_map(|cell| analysis.probability(cell))
        .fold(1.0, f64::min);
    assert!(risk == 0.0 || (is_first_click && was_green) || (is_guessing && risk < lowest + 1e-9), "{what}");
    if progress() > progress_before && phase_before == LessonPhase::Doing {
        assert!(was_green, "{what}");
    }
    let circled = marked(stage, |mark| mark.ring == Ring::Circle);
    if phase_before == LessonPhase::Searching && said.contains("circled numbers") {
        assert!(circled.iter().any(|number| number.is_near(cell)), "{what}");
    }
    true
}

#[test]
fn an_unproved_move_is_answered_with_the_pattern_that_is_being_taught() {
    play(PLUGINS.to_vec(), &[], |stage| {
        stage.take(PathStep::Lesson(LessonName::OneTwo));
        stage.press(Key::F7);
        stage.host.send(Action::Open.at(Pos::new(8, 2)));
        stage.press(Key::F7);
        assert_eq!(stage.host.ui::<Telling>().get_scene().pattern, "Pattern: 1-2");
    });
}

#[test]
fn the_first_cell_is_green_and_has_no_frame_like_the_cursor_s() {
    play(PLUGINS.to_vec(), &[], |stage| {
        stage.take(PathStep::Lesson(LessonName::FirstGame));
        let marks = stage.host.ui::<Marks>().get_shown();
        assert!(marks.iter().any(|mark| mark.shade == Shade::Safe));
        assert!(marks.iter().all(|mark| mark.ring != Ring::Target));
    });
}

#[test]
fn closing_an_explanation_keeps_the_lesson() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let ui = stage.host.ui::<Lessons>();
        let layers = stage.host.ui::<Layers>();
        stage.take(PathStep::Lesson(LessonName::Counting));
        while ui.get_phase() != LessonPhase::Searching {
            do_as_told(stage);
        }
        stage.press(Key::F7);
        assert_eq!(ui.get_phase(), LessonPhase::Explaining);
        // Twice, as a double click would.
        layers.invoke_close_page();
        layers.invoke_close_page();
        assert_eq!((ui.get_phase(), layers.get_page()), (LessonPhase::Searching, LayerName::Lesson));
    });
}

#[test]
fn the_offer_goes_after_three_games() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for _ in 0..3 {
            assert!(stage.host.ui::<YourPath>().get_is_offered());
            stage.host.send(Command::SetLevel(Level::BEGINNER));
            stage.win();
        }
        assert!(!stage.host.ui::<YourPath>().get_is_offered());
    });
}

fn phase(stage: &Stage) -> LessonPhase {
    stage.host.ui::<Lessons>().get_phase()
}

fn marked(stage: &Stage, is_wanted: impl Fn(&Mark) -> bool) -> Vec<Pos> {
    let marks = stage.host.ui::<Marks>().get_shown();
    marks
        .iter()
        .filter(is_wanted)
        .map(|mark| Pos::new(mark.place.column as u16, mark.place.row as u16))
        .collect()
}

/// Reads on, or makes one move: the one that is marked, or else the coach's.
fn do_as_told(stage: &Stage) {
    match phase(stage) {
        LessonPhase::Reading => stage.host.ui::<Commands>().invoke_run(CommandName::LessonGoOn),
        LessonPhase::Doing => stage.host.send(marked_move(stage)),
        LessonPhase::Searching => {
            let position = stage.position();
            let analysis = analyze(&position).unwrap();
            let hinted = hint(&position, &analysis, |_| ControlFlow::Continue(()));
            stage.host.send(Action::Open.at(hinted.unwrap().unwrap().cell));
        }
        _ => panic!("a right move was refused: {}", stage.host.ui::<Telling>().get_scene().spoken),
    }
}

fn marked_move(stage: &Stage) -> Move {
    let is_covered = |&cell: &Pos| stage.host.read(|document| document.game().cell(cell)) == Cell::Covered;
    let said = stage.host.ui::<Telling>().get_scene().spoken;
    match marked(stage, |mark| mark.shade == Shade::Safe).into_iter().find(is_covered) {
        Some(_) if said.contains("Double-click") => {
            Action::Chord.at(marked(stage, |mark| mark.ring == Ring::Circle)[0])
        }
        Some(safe) => Action::Open.at(safe),
        None => Action::Flag.at(marked(stage, |mark| mark.shade == Shade::Mine)[0]),
    }
}

/// Each "circled 2" or "A" in the sentences must be in the legend, which is made from the marks.
fn check_words(stage: &Stage) {
    let scene = stage.host.ui::<Telling>().get_scene();
    let text = Vec::from_iter(scene.paragraphs.iter()).join(" ");
    let words = Vec::from_iter(text.split([' ', ',', '.', ':']));
    for pair in words.windows(2) {
        let name = match *pair {
            [ring @ ("circled" | "boxed"), number] if number.starts_with(|c: char| c.is_ascii_digit()) => {
                format!("The {ring} {}", &number[..1])
            }
            // After a full stop, an A may be the article.
            [before, letter @ ("A" | "B" | "C" | "D")] if !before.is_empty() || letter != "A" => {
                letter.into()
            }
            _ => continue,
        };
        assert!(scene.spoken.contains(&format!("{name}: Row")), "{name} is not marked: {}", scene.spoken);
    }
}
