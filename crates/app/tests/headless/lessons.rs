use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_core::{Action, Command, Level};
use minesweeper_solver::{analyze, best_move};
use minesweeper_ui::{CommandName, LayerName, Layers, LessonPhase, Lessons, Marks, Ring, Shade, Telling};
use slint::{Model, platform::Key};

#[test]
fn every_lesson_ends_without_a_flag_and_speaks_only_of_what_is_marked() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let (host, ui) = (&stage.host, stage.host.ui::<Lessons>());
        stage.begin_lesson(0);
        for _ in 0..1000 {
            check_words(stage);
            match ui.get_phase() {
                LessonPhase::Finished if ui.get_next_title().is_empty() => break,
                LessonPhase::Reading | LessonPhase::Finished => stage.press(Key::F7),
                LessonPhase::Doing | LessonPhase::Searching => open_a_cell(stage),
                _ => panic!("a right move was refused: {}", host.ui::<Telling>().get_scene().spoken),
            }
        }
        stage.run(CommandName::Lessons);
        assert_eq!(ui.get_rows().iter().filter(|row| row.is_done).count(), 9);
    });
}

#[test]
fn the_first_cell_is_green_and_has_no_frame_like_the_cursor_s() {
    play(PLUGINS.to_vec(), &[], |stage| {
        stage.begin_lesson(0);
        let marks = stage.host.ui::<Marks>().get_shown();
        assert!(marks.iter().any(|mark| mark.shade == Shade::Safe));
        assert!(marks.iter().all(|mark| mark.ring != Ring::Target));
    });
}

#[test]
fn closing_an_explanation_keeps_the_lesson() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let (ui, layers) = (stage.host.ui::<Lessons>(), stage.host.ui::<Layers>());
        stage.begin_lesson(7);
        while ui.get_phase() != LessonPhase::Searching {
            if ui.get_phase() == LessonPhase::Doing { open_a_cell(stage) } else { stage.press(Key::F7) }
        }
        stage.press(Key::F7);
        assert_eq!(ui.get_phase(), LessonPhase::Explaining);
        layers.invoke_close_page();
        assert_eq!((ui.get_phase(), layers.get_page()), (LessonPhase::Searching, LayerName::Lesson));
    });
}

#[test]
fn the_offer_goes_after_three_games() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for _ in 0..3 {
            assert!(stage.host.ui::<Lessons>().get_is_offered());
            stage.host.send(Command::SetLevel(Level::BEGINNER));
            stage.win();
        }
        assert!(!stage.host.ui::<Lessons>().get_is_offered());
    });
}

/// The one that is marked safe, or else the solver's choice.
fn open_a_cell(stage: &Stage) {
    let position = stage.host.read(|document| document.game().position());
    let marked = stage.host.ui::<Marks>().get_shown().iter().find(|mark| mark.shade == Shade::Safe);
    let marked =
        marked.map(|mark| minesweeper_core::Pos::new(mark.place.column as u16, mark.place.row as u16));
    let cell = marked.or_else(|| best_move(&position, &analyze(&position).unwrap())).unwrap();
    stage.host.send(Action::Open.at(cell));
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
