//! Sizes the window to its board.

use crate::Host;
use minesweeper_core::{Event, Size};
use minesweeper_ui::{Chrome, WindowFit};
use slint::winit_030::winit::{dpi::PhysicalPosition, window::Window};
use slint::{ComponentHandle, LogicalSize};
use std::{cell::RefCell, rc::Rc};

/// What a 1366 × 768 screen leaves beside a title bar and a task bar.
const LARGEST: LogicalSize = LogicalSize::new(1300.0, 700.0);
const SCREEN_FURNITURE: LogicalSize = LogicalSize::new(16.0, 68.0);

const ROOMY_CELL: f32 = 40.0;
const ORDINARY_CELL: f32 = 32.0;
const SMALLEST_FITTED_CELL: f32 = 20.0;

struct Plugin {
    host: Host,
    fitted: RefCell<Option<(Size, Chrome)>>,
}

pub fn install(host: &Host) {
    let plugin = Rc::new(Plugin { host: host.clone(), fitted: RefCell::new(None) });
    host.ui::<WindowFit>().on_chrome_changed(with!([plugin], move || plugin.follow()));
    host.observe(with!([plugin], move |event, _| {
        if let Event::Started = event {
            plugin.follow();
        }
    }));

    // The screen's size is known only once the window is on it.
    host.after_first_frame(move || {
        if plugin.room() != LARGEST {
            plugin.fitted.take();
            plugin.follow();
        }
    });
}

impl Plugin {
    /// A size that the player chose lasts until the board's size changes.
    fn follow(&self) {
        let (board, chrome) =
            (self.host.read(|document| document.game().size()), self.host.window().get_chrome());
        let window = self.host.window().window();
        let size = match self.fitted.replace(Some((board, chrome.clone()))) {
            Some(fitted) if fitted == (board, chrome.clone()) => return,
            _ if window.is_maximized() || window.is_fullscreen() => return,
            Some((same, old)) if same == board && self.host.with_native_window(|_| ()).is_some() => {
                let now = window.size().to_logical(window.scale_factor());
                LogicalSize::new(
                    now.width + chrome.width - old.width,
                    now.height + chrome.height - old.height,
                )
            }
            _ => ideal_size(board, &chrome, self.room()),
        };
        let smallest = self.host.ui::<WindowFit>().get_smallest();
        let size = LogicalSize::new(size.width.max(smallest.width), size.height.max(smallest.height));
        self.host.with_native_window(|native| keep_on_screen(native, size));
        window.set_size(size);
    }

    fn room(&self) -> LogicalSize {
        let scale = self.host.window().window().scale_factor();
        let screen =
            self.host.with_native_window(Window::current_monitor).flatten().map(|screen| screen.size());
        screen.filter(|screen| screen.width > 0).map_or(LARGEST, |screen| {
            LogicalSize::new(
                (screen.width as f32 / scale - SCREEN_FURNITURE.width).min(LARGEST.width),
                (screen.height as f32 / scale - SCREEN_FURNITURE.height).min(LARGEST.height),
            )
        })
    }
}

fn ideal_size(board: Size, chrome: &Chrome, room: LogicalSize) -> LogicalSize {
    let (columns, rows) = (f32::from(board.width), f32::from(board.height));
    let fitting = ((room.width - chrome.width) / columns).min((room.height - chrome.height) / rows).floor();
    let wanted = if board.width.max(board.height) <= 10 { ROOMY_CELL } else { ORDINARY_CELL };
    let cell = if fitting >= SMALLEST_FITTED_CELL { wanted.min(fitting) } else { ORDINARY_CELL };
    LogicalSize::new(
        (columns * cell + chrome.width).min(room.width),
        (rows * cell + chrome.height).min(room.height),
    )
}

/// Grows the window about its middle, as far as the screen allows. Wayland places windows itself.
fn keep_on_screen(window: &Window, size: LogicalSize) -> Option<()> {
    let (screen, at) = (window.current_monitor()?, window.outer_position().ok()?);
    let (outer, inner, scale) = (window.outer_size(), window.inner_size(), window.scale_factor() as f32);
    let place = |at: i32, outer: u32, inner: u32, wanted: f32, start: i32, extent: u32| {
        let growth = (wanted * scale) as i32 - inner as i32;
        (at - growth / 2).min(start + extent as i32 - outer as i32 - growth).max(start)
    };
    window.set_outer_position(PhysicalPosition::new(
        place(at.x, outer.width, inner.width, size.width, screen.position().x, screen.size().width),
        place(at.y, outer.height, inner.height, size.height, screen.position().y, screen.size().height),
    ));
    Some(())
}
