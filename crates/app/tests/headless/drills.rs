use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper::curriculum::{PathStep, Subject};
use minesweeper_core::{Action, Pos, Position, Seen};
use minesweeper_solver::{Idea, Pattern, Topic, analyze};
use minesweeper_ui::{
    CommandName, DrillState, DrillTask, Drills, LayerName, Marks, Place, Ring, Sign, Telling,
};
use minesweeper_ui::{Commands, YourPath};
use slint::{Model, platform::Key};
use std::time::{Duration, Instant};

fn begin(stage: &Stage, step: PathStep) -> Drills<'_> {
    stage.take(step);
    let ui = stage.host.ui::<Drills>();
    stage.wait_until("it is dealt", |_| ui.get_name() == step.name() && ui.get_state() == DrillState::Asking);
    stage.wait_for_page(LayerName::Drill);
    ui
}

fn pos(place: Place) -> Pos {
    Pos::new(place.column as u16, place.row as u16)
}

fn bare_mine(position: &Position) -> Pos {
    *analyze(position).unwrap().mines().iter().find(|&&mine| position.cell(mine) == Seen::Covered).unwrap()
}

/// The covered cells, from the lowest risk to the highest.
fn by_risk(position: &Position) -> Vec<Pos> {
    let analysis = analyze(position).unwrap();
    let mut cells =
        Vec::from_iter(position.size().positions().filter(|&cell| position.cell(cell) == Seen::Covered));
    cells.sort_by(|&a, &b| analysis.probability(a).partial_cmp(&analysis.probability(b)).unwrap());
    cells
}

fn answer(stage: &Stage) {
    let position = stage.position();
    stage.host.send(match stage.host.ui::<Drills>().get_puzzle().task {
        DrillTask::Mine => Action::Flag.at(bare_mine(&position)),
        _ => Action::Open.at(by_risk(&position)[0]),
    });
}

fn wait_for_result(stage: &Stage) {
    stage.wait_until("the result", |host| host.ui::<Drills>().get_state() == DrillState::Done);
}

#[test]
fn every_round_on_reasoning_is_mastered_by_ten_right_answers() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let mut tasks = Vec::new();
        for &topic in Topic::ALL {
            let ui = begin(stage, PathStep::Round(Subject::Reasoning(topic)));
            for _ in 0..10 {
                tasks.push(ui.get_puzzle().task);
                answer(stage);
                assert_eq!(ui.get_state(), DrillState::Solved, "{topic:?} on\n{}", stage.position());
                stage.run(CommandName::NextDrill);
            }
            wait_for_result(stage);
            assert!(ui.get_result().is_mastered && ui.get_solved() == 10, "{topic:?}");
        }
        assert!(
            [DrillTask::SafeCell, DrillTask::Mine, DrillTask::BestGuess]
                .iter()
                .all(|task| tasks.contains(task))
        );
    });
}

#[test]
fn the_board_stays_after_a_right_answer_and_a_double_click_on_next_skips_nothing() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let ui = begin(stage, PathStep::Round(Subject::Reasoning(Topic::Pattern(Pattern::OneTwoOne))));
        let safe = analyze(&stage.position()).unwrap().safe().to_vec();
        for &cell in &safe {
            stage.host.send(Action::Open.at(cell));
            stage.skip(Duration::from_secs(5));
        }
        assert!(safe.iter().all(|&cell| matches!(stage.position().cell(cell), Seen::Open(_))));
        assert_eq!((ui.get_number(), ui.get_state()), (1, DrillState::Solved));
        let commands = stage.host.ui::<Commands>();
        commands.invoke_run(CommandName::NextDrill);
        commands.invoke_run(CommandName::NextDrill);
        assert_eq!((ui.get_number(), ui.get_state()), (2, DrillState::Asking));
    });
}

#[test]
fn time_under_a_dialog_does_not_count() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let began = Instant::now();
        let ui = begin(stage, PathStep::Round(Subject::Reasoning(Topic::Pattern(Pattern::Full))));
        stage.run(CommandName::About);
        stage.wait(Duration::from_secs(1));
        stage.press(Key::Escape);
        answer(stage);
        let counted: f32 = ui.get_seconds().parse().unwrap();
        assert!(counted < began.elapsed().as_secs_f32() - 0.9, "{counted}");
    });
}

#[test]
fn a_poor_guess_is_a_miss_that_can_be_tried_again_without_counting() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let ui = begin(stage, PathStep::Round(Subject::Reasoning(Topic::Guessing)));
        let first = stage.position();
        stage.host.send(Action::Open.at(*by_risk(&first).last().unwrap()));
        assert_eq!((ui.get_state(), stage.position()), (DrillState::Missed, first.clone()));
        for _ in 0..10 {
            answer(stage);
            stage.run(CommandName::NextDrill);
        }
        wait_for_result(stage);
        assert_eq!(ui.get_solved(), 9);
        ui.invoke_retry_misses();
        assert_eq!((ui.get_total(), stage.position()), (1, first));
        answer(stage);
        stage.run(CommandName::NextDrill);
        wait_for_result(stage);
        assert!(ui.get_result().is_repeat && ui.get_solved() == 1);
    });
}

#[test]
fn clicks_are_counted_and_the_way_that_a_miss_shows_takes_the_fewest() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let ui = begin(stage, PathStep::Round(Subject::FewestClicks));
        let click_the_rest = || {
            Vec::from_iter(ui.get_targets().iter())
                .into_iter()
                .for_each(|cell| stage.host.send(Action::Open.at(pos(cell))))
        };
        let mut ways = Vec::new();
        for _ in 0..10 {
            // A flag that is put down and taken up again wastes two clicks.
            let mine = bare_mine(&stage.position());
            (0..2).for_each(|_| stage.host.send(Action::Flag.at(mine)));
            click_the_rest();
            assert!(stage.host.ui::<Telling>().get_scene().heading.starts_with("It takes "));
            ways.push(Vec::from_iter(stage.host.ui::<Marks>().get_shown().iter()));
            stage.run(CommandName::NextDrill);
        }
        wait_for_result(stage);
        assert_eq!(ui.get_solved(), 0);

        ui.invoke_retry_misses();
        for way in ways {
            for mark in way {
                let action = if mark.sign == Sign::Mine { Action::Flag } else { Action::Chord };
                assert!(mark.sign == Sign::Mine || mark.ring == Ring::Circle);
                stage.host.send(action.at(pos(mark.place)));
            }
            click_the_rest();
            assert_eq!(
                (ui.get_state(), ui.get_clicks()),
                (DrillState::Solved, ui.get_puzzle().fewest_clicks)
            );
            stage.run(CommandName::NextDrill);
        }
    });
}

#[test]
fn a_trial_is_passed_only_without_a_mistake() {
    play(PLUGINS.to_vec(), &[], |stage| {
        for (idea, errs) in Idea::ALL.into_iter().flat_map(|idea| [(idea, true), (idea, false)]) {
            let ui = begin(stage, PathStep::Trial(idea));
            if errs {
                stage.host.send(Action::Open.at(*by_risk(&stage.position()).last().unwrap()));
            }
            while !stage.host.read(|document| document.game().status().is_over()) {
                answer(stage);
            }
            wait_for_result(stage);
            assert_eq!(ui.get_solved(), i32::from(!errs), "{idea:?}");
        }
        stage.run(CommandName::YourPath);
        stage.wait_for_dialog(LayerName::YourPath);
        let stages = stage.host.ui::<YourPath>().get_stages();
        assert_eq!(Vec::from_iter(stages.iter().map(|stage| stage.done)), [0, 1, 1, 1, 1, 1, 0, 0]);
    });
}
