//! What the panel and its tooltips say must keep in step with the game.

use crate::stage::play;
use minesweeper::{PLUGINS, watching::watch};
use minesweeper_core::{Action, Cell, Command, Input, Record, Step};
use minesweeper_replay::Replay;
use minesweeper_ui::{Coach, CommandName, LayerName, MomentKind, Replays, Standing, Tooltips};
use slint::platform::WindowEvent;
use slint::{LogicalPosition, Model};
use std::time::Duration;

#[test]
fn a_replay_has_no_cost_note_to_move_its_buttons_after_the_first_frame() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        stage.begin();
        stage.wait_until("a rank is at stake", |host| host.ui::<Standing>().get_is_at_stake());
        let record = host.read(|document| document.record(host.now())).unwrap();
        watch(host, Replay::new(record, ""));
        assert!(!host.ui::<Standing>().get_is_at_stake());
    });
}

#[test]
fn a_review_lists_marks_and_shows_a_pause_at_the_time_that_it_began() {
    play(PLUGINS.to_vec(), &["--level", "intermediate", "--seed", "3"], |stage| {
        let host = &stage.host;
        let layout = stage.begin();
        let record = host.read(|document| document.record(host.now())).unwrap();
        let mine = layout.size().positions().find(|&pos| layout.is_mine(pos)).unwrap();
        let flag = |time_ms| Step { time_ms, input: Input::Play(Action::Flag.at(mine)) };
        let steps = [record.steps.clone(), vec![flag(1000), flag(10_000)]].concat();
        watch(host, Replay::new(Record { steps, time: Duration::from_secs(10), ..record }, ""));
        stage.run(CommandName::Review);
        stage.wait_for_page(LayerName::Review);

        let moments = host.ui::<Coach>().get_moments();
        let (index, pause) =
            moments.iter().enumerate().find(|(_, moment)| moment.kind == MomentKind::Hesitation).unwrap();
        assert_eq!((pause.seconds.as_str(), pause.progress), ("1.0", 0.1));
        host.ui::<Coach>().invoke_choose_moment(index as i32);
        let shown = host.read(|document| (document.time(host.now()), document.game().cell(mine)));
        assert_eq!(shown, (Duration::from_secs(1), Cell::Flagged));
    });
}

#[test]
fn a_tooltip_follows_its_button_s_text_and_goes_with_the_pointer() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        let time = Duration::from_secs(600);
        stage.begin();
        let record = host.read(|document| document.record(host.now())).unwrap();
        watch(host, Replay::new(Record { time, ..record }, ""));
        stage.resize(700.0, 480.0);
        let tooltip_at = |x: u16, y: u16| {
            stage.dispatch(WindowEvent::PointerMoved { position: LogicalPosition::new(x.into(), y.into()) });
            stage.frame();
            host.ui::<Tooltips>().get_text()
        };
        let mut points = (0..24).rev().flat_map(|row| (20..35).map(move |column| (column * 20, row * 20)));
        let (x, y) = points.find(|&(x, y)| tooltip_at(x, y) == "Pause replay").expect("a pause button");

        host.send(Command::Seek(time));
        stage.wait_until("the replay has ended", |host| !host.ui::<Replays>().get_playing());
        stage.frame();
        assert_eq!(tooltip_at(x, y), "Play replay");
        assert_eq!(tooltip_at(0, 0), "");
    });
}
