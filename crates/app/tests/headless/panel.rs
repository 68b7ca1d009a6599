//! What the panel and its tooltips say must keep in step with the game.

use crate::stage::play;
use minesweeper::PLUGINS;
use minesweeper_core::{Command, Record};
use minesweeper_ui::{Replays, Standing, Tooltips};
use slint::LogicalPosition;
use slint::platform::WindowEvent;
use std::time::Duration;

#[test]
fn a_replay_has_no_cost_note_to_move_its_buttons_after_the_first_frame() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        stage.begin();
        stage.wait_until("a rank is at stake", |host| host.ui::<Standing>().get_is_at_stake());
        let record = host.read(|document| document.record(host.now())).unwrap();
        host.send(Command::Watch(record.into()));
        assert!(!host.ui::<Standing>().get_is_at_stake());
    });
}

#[test]
fn a_tooltip_follows_its_button_s_text_and_goes_with_the_pointer() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let (host, time) = (&stage.host, Duration::from_secs(600));
        stage.begin();
        let record = host.read(|document| document.record(host.now())).unwrap();
        host.send(Command::Watch(Record { time, ..record }.into()));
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
