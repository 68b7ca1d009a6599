//! What the buttons do: question marks, chording, flag mode and the long press.

use crate::Host;
use crate::host::{AppCommand, Key, MenuGroup, Section};
use minesweeper_core::{Document, Event, GestureOptions, Input, LeftChord, Press};
use minesweeper_ui::{CommandName, ControlChoices, Controls};
use serde::{Deserialize, Serialize};
use slint::{Timer, TimerMode};
use std::{cell::Cell, time::Duration};

const LONG_PRESS: Duration = Duration::from_millis(450);

/// In the order of the Settings dialog.
const CHORDS: [LeftChord; 3] = [LeftChord::DoubleClick, LeftChord::SingleClick, LeftChord::Never];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Preferences {
    question_marks: bool,
    left_chord: LeftChord,
    flag_mode: bool,
    /// Off at first, because mouse players hold the button while they think. A finger always marks.
    long_press: bool,
}

impl Section for Preferences {
    const NAME: &str = "controls";
}

#[derive(Default)]
struct LongPress {
    timer: Timer,
    press: Cell<Option<Press>>,
}

pub fn install(host: &Host) {
    apply(host);
    host.ui::<Controls>().on_edited(host.handler(|host| {
        let ControlChoices { question_marks, chord, long_press } = host.ui::<Controls>().get_choices();
        let left_chord = CHORDS[chord as usize];
        host.change_setting(|saved| {
            *saved = Preferences { question_marks, left_chord, long_press, ..*saved }
        });
        apply(host);
    }));
    host.declare(
        AppCommand::new(
            CommandName::FlagMode,
            |host| host.ui::<Controls>().get_flag_mode_label(),
            toggle_flag_mode,
        )
        .in_menu(MenuGroup::View, 'f')
        .keys([Key::control('f')])
        .switch(|host| host.setting::<Preferences>().flag_mode),
    );
    host.observe(time_press);
}

fn toggle_flag_mode(host: &Host) {
    host.change_setting(|saved: &mut Preferences| saved.flag_mode = !saved.flag_mode);
    apply(host);
}

fn apply(host: &Host) {
    let Preferences { question_marks, left_chord, flag_mode, long_press } = host.setting();
    let chord = CHORDS.iter().position(|&known| known == left_chord).unwrap_or(0) as i32;
    host.ui::<Controls>().set_choices(ControlChoices { question_marks, chord, long_press });
    host.send(Input::Configure(GestureOptions { question_marks, left_chord, flag_mode }));
}

fn time_press(host: &Host, _: &Event, document: &Document) {
    let held = host.state::<LongPress>();
    let press = document.press();
    if held.press.replace(press) == press {
        return;
    }
    held.timer.stop();
    let marks = host.is_pointer_a_finger() || host.setting::<Preferences>().long_press;
    if marks && matches!(press, Some(Press::Cell(_))) {
        held.timer.start(TimerMode::SingleShot, LONG_PRESS, host.handler(|host| host.send(Input::Hold)));
    }
}

impl Default for Preferences {
    fn default() -> Self {
        let GestureOptions { question_marks, left_chord, flag_mode } = GestureOptions::default();
        Self { question_marks, left_chord, flag_mode, long_press: false }
    }
}
