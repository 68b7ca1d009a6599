//! The line in the panel that leads to today's board.

use super::{calendar, load, play, today};
use crate::Host;
use crate::host::Started;
use minesweeper_ui::{CommandName, Daily, DayResult};

pub fn connect(host: &Host) {
    host.listen(|host, _: &Started| load(host, host.ask_disk(|store| store.daily_results())));
    host.on_change(|host, document| {
        if document.game().opened() == 0 {
            host.ui::<Daily>().set_today(calendar::day(host, today()));
        }
    });
    host.ui::<Daily>().on_go_to_today(host.handler(|host| match calendar::day(host, today()).result {
        DayResult::Unplayed | DayResult::Begun => play(host, today()),
        DayResult::Won | DayResult::Helped | DayResult::Lost | DayResult::Left => {
            host.run(CommandName::Daily)
        }
    }));
}
