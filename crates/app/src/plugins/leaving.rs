//! Asks before a long or hidden game is left.

use crate::Host;
use minesweeper_core::{Command, Event};
use minesweeper_ui::{Leaving, Modal, Shell};

pub fn install(host: &Host) {
    host.ui::<Leaving>().on_confirm(with!([host], move || host.send(Command::ConfirmLeaving)));
    host.observe(with!([host], move |event, _| {
        let shell = host.ui::<Shell>();
        match event {
            Event::LeavingQuestioned => shell.invoke_show(Modal::Leaving),
            Event::Started if shell.get_dialog() == Modal::Leaving => shell.invoke_clear(),
            _ => {}
        }
    }));
}
