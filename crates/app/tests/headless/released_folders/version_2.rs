//! `fixtures/v2` was written by playing version 1.2.0 and changing the settings that were new in it.
//! Its imported game is one that the same version exported from another folder.

use super::{check, expect_its_replay, games, open_dialog, scores};
use crate::stage::Stage;
use minesweeper::curriculum::{PathStep, topic_name};
use minesweeper_core::{Document, Mode, Unranked};
use minesweeper_solver::{Grade, Pattern, Topic};
use minesweeper_ui::{
    CommandName, Commands, Daily, DayResult, LayerName, Leaderboard, LessonName, Measure, Measures, Occasion,
    Overlays, Race, Statistics, Viewport, YourPath,
};
use slint::{ComponentHandle, Model, PhysicalSize, platform::Key};
use std::time::Duration;

#[test]
fn the_folder_opens_whole() {
    check("v2", |stage| {
        expect_the_saved_game(stage);
        expect_the_settings(stage);
        expect_the_daily_attempt(stage);
        expect_the_lesson_and_drills(stage);
        expect_the_scores(stage);
        expect_the_games(stage);
    });
}

fn expect_the_saved_game(stage: &Stage) {
    stage.host.read(|document| {
        let game = document.game();
        assert_eq!((document.mode(), game.opened(), game.flags()), (Mode::Tournament, 33, 1));
        // Only the `.clock` file has this time.
        assert_eq!(document.time(Duration::ZERO), Duration::from_millis(14_526));
        assert!(document.is_paused());
        // It was saved as ranked, but since version 1.3 no Tournament game keeps its rank over an exit.
        assert_eq!(document.unranked(), Some(Unranked::Paused));
    });
}

fn expect_the_settings(stage: &Stage) {
    use Measure::*;
    let host = &stage.host;
    assert_eq!(host.read(Document::next_mode), Mode::Tournament);
    assert_eq!(host.window().window().size(), PhysicalSize::new(700, 500));
    assert_eq!(host.ui::<Viewport>().get_chosen_cell(), 28.0);
    assert!(!host.ui::<Commands>().invoke_find(CommandName::ShowPanel).checked);
    assert!(!host.ui::<YourPath>().get_is_offered());

    let measures = host.ui::<Measures>();
    let chosen = |occasion| {
        measures.set_edited(occasion);
        measures.invoke_list_options();
        let options = measures.get_options();
        Vec::from_iter(options.iter().filter(|option| option.is_chosen).map(|option| option.measure))
    };
    assert_eq!(chosen(Occasion::Live), [Opened, Flags, Clicks]);
    assert_eq!(chosen(Occasion::Result), [Bbbv, Pace, Efficiency, EstimatedTime, Zini]);
    assert_eq!(chosen(Occasion::Replay), [Bbbv, Pace, Clicks, Efficiency, Islands]);
    assert!(measures.get_live_is_on());
}

/// The board of 28 December 2025 was lost on a later day.
fn expect_the_daily_attempt(stage: &Stage) {
    let calendar = stage.host.ui::<Daily>();
    open_dialog(stage, CommandName::Daily, LayerName::Daily);
    calendar.invoke_move_months((2025 - calendar.get_year()) * 12 + 11 - calendar.get_month());
    let day = calendar.get_days().iter().find(|day| day.number == 28).unwrap();
    assert_eq!((day.result, day.seconds.as_str(), day.is_late), (DayResult::Lost, "11.253", true));
    stage.press(Key::Escape);
}

fn expect_the_lesson_and_drills(stage: &Stage) {
    let path = stage.host.ui::<YourPath>();
    open_dialog(stage, CommandName::YourPath, LayerName::YourPath);
    let steps = Vec::from_iter(path.get_stages().iter().flat_map(|stage| Vec::from_iter(stage.steps.iter())));
    let done = Vec::from_iter(steps.iter().filter(|step| step.is_done).map(|step| step.name.clone()));
    let mastered = Topic::Pattern(Pattern::OneTwoOne);
    assert_eq!(done, [PathStep::Lesson(LessonName::FirstGame).name(), topic_name(mastered)]);

    let step = |topic| steps.iter().find(|step| step.name == topic_name(topic)).unwrap();
    assert_eq!((step(mastered).solved, step(mastered).tried, step(mastered).best_streak), (9, 10, 8));
    assert_eq!(step(Topic::Grade(Grade::Easy)).usual_seconds, "3.9");
    assert_eq!(step(Topic::Pattern(Pattern::Hole)).losses, 1);

    // Of the three drills from losses, one was solved, and whether it is due again depends on today's date.
    let own = path.get_own();
    assert_eq!(own.due + i32::from(own.minutes_to_next > 0), 3);
    stage.press(Key::Escape);
}

fn expect_the_scores(stage: &Stage) {
    open_dialog(stage, CommandName::Leaderboard, LayerName::Leaderboard);
    let leaderboard = stage.host.ui::<Leaderboard>();
    let first = leaderboard.get_table();
    let mut listed = Vec::new();
    loop {
        let table = leaderboard.get_table();
        listed.extend(scores(stage).iter().map(|score| format!("{:?} {score}", table.mode)));
        leaderboard.invoke_turn(1);
        if leaderboard.get_table() == first {
            break;
        }
    }
    assert_eq!(listed, ["Daily Ada 38.680", "Classic Ada 9.644"]);
    stage.press(Key::Escape);
}

fn expect_the_games(stage: &Stage) {
    let host = &stage.host;
    let statistics = host.ui::<Statistics>();
    // Otherwise the imported game is listed twice: in its own table, and beside the player's games.
    statistics.set_shows_imported(false);
    open_dialog(stage, CommandName::Statistics, LayerName::Statistics);
    let overview = Vec::from_iter(statistics.get_overview().iter());
    stage.press(Key::Escape);

    let mut listed = Vec::new();
    for (row, table) in (0..).zip(overview) {
        let mode = table.kind.mode;
        for game in games(stage, row) {
            expect_its_replay(stage, &game);
            let player = if game.imported { game.player.as_str() } else { "own" };
            listed.push(format!("{mode:?} {player} {:?} {} {:?}", game.fate, game.seconds, game.loss_reason));
        }
    }
    let expected = [
        "Classic own Lost 9.920 Blunder",
        "Classic own Won 9.644 None",
        "Classic Grace Won 10.471 None",
        "NoLuck own Lost 3.697 NeedlessGuess",
        "Tournament own Lost 6.771 NeedlessGuess",
        "Daily own Lost 11.253 NeedlessGuess",
        "Daily own Won 38.680 None",
    ];
    assert_eq!(listed, expected);

    let overlays = host.ui::<Overlays>();
    assert!(overlays.get_shows_trail() && overlays.get_shows_openings() && host.ui::<Race>().get_shown());
}
