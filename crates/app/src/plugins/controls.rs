//! What the buttons do: question marks, chording, flag mode and the long press.

use crate::Host;
use minesweeper_core::{GestureOptions, Input, LeftChord, Press};
use minesweeper_ui::{ChordClick, ControlChoices, Controls};
use serde::{Deserialize, Serialize};
use slint::{Timer, TimerMode, winit_030::winit::event::WindowEvent};
use std::{cell::Cell, rc::Rc, time::Duration};

const LONG_PRESS: Duration = Duration::from_millis(450);

const CHORDS: [(LeftChord, ChordClick); 3] = [
    (LeftChord::DoubleClick, ChordClick::Double),
    (LeftChord::SingleClick, ChordClick::Single),
    (LeftChord::Never, ChordClick::Never),
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Saved {
    question_marks: bool,
    left_chord: LeftChord,
    flag_mode: bool,
    /// Off at first, because mouse players hold the button while they think. A finger always marks.
    long_press: bool,
}

pub fn install(host: &Host) {
    let saved = host.setting::<Saved>("controls");
    let ui = host.ui::<Controls>();
    ui.set_choices(saved.get().into());
    host.send(Input::Configure(saved.get().options()));

    ui.on_edited(with!([host], move || {
        saved.change(|saved| *saved = host.ui::<Controls>().get_choices().into());
        host.send(Input::Configure(saved.get().options()));
    }));
    watch_for_long_presses(host);
}

fn watch_for_long_presses(host: &Host) {
    let is_finger = Rc::new(Cell::new(false));
    host.on_window_event(with!([is_finger], move |event| match event {
        WindowEvent::Touch(_) => is_finger.set(true),
        WindowEvent::MouseInput { .. } => is_finger.set(false),
        _ => {}
    }));

    let (timer, mut last_press) = (Timer::default(), None);
    host.observe(with!([host], move |_, document| {
        let press = document.press();
        if std::mem::replace(&mut last_press, press) == press {
            return;
        }
        timer.stop();
        if matches!(press, Some(Press::Cell(_)))
            && (is_finger.get() || host.ui::<Controls>().get_choices().long_press)
        {
            timer.start(TimerMode::SingleShot, LONG_PRESS, with!([host], move || host.send(Input::Hold)));
        }
    }));
}

impl Saved {
    fn options(self) -> GestureOptions {
        GestureOptions {
            question_marks: self.question_marks,
            left_chord: self.left_chord,
            flag_mode: self.flag_mode,
        }
    }
}

impl Default for Saved {
    fn default() -> Self {
        let GestureOptions { question_marks, left_chord, flag_mode } = GestureOptions::default();
        Self { question_marks, left_chord, flag_mode, long_press: false }
    }
}

impl From<Saved> for ControlChoices {
    fn from(Saved { question_marks, left_chord, flag_mode, long_press }: Saved) -> Self {
        let chord = CHORDS.iter().find(|pair| pair.0 == left_chord).map(|pair| pair.1).unwrap_or_default();
        Self { question_marks, chord, flag_mode, long_press }
    }
}

impl From<ControlChoices> for Saved {
    fn from(ControlChoices { question_marks, chord, flag_mode, long_press }: ControlChoices) -> Self {
        let left_chord = CHORDS.iter().find(|pair| pair.1 == chord).map(|pair| pair.0).unwrap_or_default();
        Self { question_marks, left_chord, flag_mode, long_press }
    }
}
