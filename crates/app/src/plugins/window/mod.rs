//! Sizes the window to its board, grows the interface with it, and remembers a size that the player chose.

mod sizes;

use crate::Host;
use crate::host::{DesktopEvent, Section};
use crate::shared::arrangement::{self, Rearranged};
use minesweeper_core::Event;
use minesweeper_ui::{Metrics, WindowFit};
use serde::{Deserialize, Serialize};
use sizes::{Contents, Sizes, USUAL_ROOM, lesser};
use slint::{ComponentHandle, LogicalSize, Timer, TimerMode};
use std::{cell::Cell, time::Duration};

/// Dragging an edge is one change to the settings, not a hundred.
const SIZE_SETTLES: Duration = Duration::from_millis(400);

/// Rounding to device pixels can move a size by this much.
const ROUNDING: f32 = 1.5;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Remembered {
    maximised: bool,
    /// The width and height that the player gave the window, less the panel.
    size: Option<[u16; 2]>,
    /// The columns and rows of the board that it then held. Any other board is fitted anew.
    for_board: Option<[u16; 2]>,
}

impl Section for Remembered {
    const NAME: &str = "window";
}

#[derive(Default)]
struct Fitted {
    /// What the window was last sized for, and the size that it was given.
    contents: Cell<Option<Contents>>,
    size: Cell<LogicalSize>,
    /// Asking the system takes a while, so it is asked only when the size is about to change.
    room: Cell<Option<LogicalSize>>,
    settling: Timer,
}

pub fn install(host: &Host) {
    host.ui::<WindowFit>().on_resized(host.handler(zoom_interface));
    host.listen(|host, _: &Rearranged| follow_contents(host));
    host.observe(|host, event, _| {
        if let Event::Shown(_) = event {
            follow_contents(host);
        }
    });
    host.on_desktop_event(|host, event| match event {
        DesktopEvent::FirstFrame => fit_to_screen(host),
        DesktopEvent::Reshaped => {
            host.state::<Fitted>().settling.start(TimerMode::SingleShot, SIZE_SETTLES, host.handler(settle));
        }
        _ => {}
    });
    host.on_exit(|host| {
        if host.state::<Fitted>().settling.running() {
            remember(host);
        }
    });
}

fn sizes(host: &Host) -> Sizes {
    let chrome = host.window().get_chrome();
    let contents = Contents {
        board: host.read(|document| document.game().size()),
        chosen_cell: arrangement::chosen_cell(host),
        shows_panel: arrangement::shows_panel(host),
    };
    let smallest = LogicalSize::new(chrome.smallest.width, chrome.smallest.height);
    Sizes { contents, chrome, smallest }
}

fn follow_contents(host: &Host) {
    let fitted = host.state::<Fitted>();
    let sizes = sizes(host);
    let window = host.window().window();
    let before = fitted.contents.get();
    let now = sizes.contents;
    if before == Some(now) || window.is_maximized() || window.is_fullscreen() {
        return zoom_interface(host);
    }
    if before.is_some_and(|before| before.chosen_cell != now.chosen_cell) {
        host.change_setting(|saved: &mut Remembered| (saved.size, saved.for_board) = (None, None));
    }
    fitted.contents.set(Some(now));
    fitted.room.set(host.room_on_screen());
    // The panel comes and goes at the right, so that the cells stay where they are.
    let about_middle = before.is_some_and(|before| before.shows_panel == now.shows_panel);
    resize(host, &sizes, about_middle);
}

/// The screen is known only once the window is on it.
fn fit_to_screen(host: &Host) {
    host.state::<Fitted>().room.set(host.room_on_screen());
    resize(host, &sizes(host), false);
    if host.setting::<Remembered>().maximised {
        host.window().window().set_maximized(true);
    }
}

fn resize(host: &Host, sizes: &Sizes, about_middle: bool) {
    let fitted = host.state::<Fitted>();
    let saved = host.setting::<Remembered>();
    let board = sizes.contents.board;
    let size = match saved.size.filter(|_| saved.for_board == Some([board.width, board.height])) {
        Some([width, height]) => {
            let panel = sizes.panel(1.0);
            let size = LogicalSize::new(f32::from(width) + panel.width, f32::from(height) + panel.height);
            let size = fitted.room.get().map_or(size, |room| lesser(size, room));
            LogicalSize::new(size.width.max(sizes.smallest.width), size.height.max(sizes.smallest.height))
        }
        None => sizes.ideal(fitted.room.get().unwrap_or(USUAL_ROOM)),
    };
    fitted.size.set(size);
    host.ui::<Metrics>().set_zoom(sizes.zoom(size));
    host.resize_window(size, sizes.smallest, about_middle);
}

fn zoom_interface(host: &Host) {
    host.ui::<Metrics>().set_zoom(sizes(host).zoom(window_size(host)));
}

fn settle(host: &Host) {
    // The board may have changed while the window was maximised.
    follow_contents(host);
    remember(host);
}

fn remember(host: &Host) {
    let fitted = host.state::<Fitted>();
    let sizes = sizes(host);
    let window = host.window().window();
    if host.is_minimised() || window.is_fullscreen() {
        return;
    }
    let maximised = window.is_maximized();
    let size = window_size(host);
    let given = fitted.size.get();
    let is_players_own = (size.width - given.width).abs().max((size.height - given.height).abs()) > ROUNDING;
    host.change_setting(|saved: &mut Remembered| {
        saved.maximised = maximised;
        if is_players_own && !maximised {
            let panel = sizes.panel(1.0);
            let board = sizes.contents.board;
            saved.size = Some([(size.width - panel.width) as u16, (size.height - panel.height) as u16]);
            saved.for_board = Some([board.width, board.height]);
            fitted.size.set(size);
        }
    });
}

fn window_size(host: &Host) -> LogicalSize {
    let window = host.window().window();
    window.size().to_logical(window.scale_factor())
}
