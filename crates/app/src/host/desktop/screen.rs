//! The part of the screen that windows may use, and keeping ours inside it. Lengths are device pixels.

use crate::Host;
use slint::winit_030::winit::{
    dpi::{self, PhysicalPosition},
    monitor::MonitorHandle,
    window::Window,
};
use slint::{ComponentHandle, LogicalSize, PhysicalSize};

/// Where the system does not say: room for a menu bar and a dock, in logical pixels.
const USUAL_BARS: f64 = 96.0;

#[derive(Clone, Copy)]
struct Area {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Host {
    /// The largest that the window's content can be. `None` until the window is on a screen.
    pub(crate) fn room_on_screen(&self) -> Option<LogicalSize> {
        let room = self.with_native_window(|window| {
            let area = work_area(window)?;
            let (frame_width, frame_height) = frame(window);
            let width = u32::try_from(area.right - area.left - frame_width).ok()?;
            Some(PhysicalSize::new(width, u32::try_from(area.bottom - area.top - frame_height).ok()?))
        });
        Some(room??.to_logical(self.window().window().scale_factor()))
    }

    /// Resizes the window about its middle, or from its corner, as far as the screen allows.
    pub(crate) fn resize_window(&self, size: LogicalSize, smallest: LogicalSize, about_middle: bool) {
        let window = self.window().window();
        let pixels = size.to_physical(window.scale_factor());
        // Slint would pass a new minimum on later, and the old one would refuse this size.
        let smallest = smallest.to_physical(window.scale_factor());
        let smallest = dpi::PhysicalSize::new(smallest.width, smallest.height);
        self.with_native_window(|native| native.set_min_inner_size(Some(smallest)));
        match self.with_native_window(|native| keep_on_screen(native, pixels, about_middle)) {
            // winit would convert a logical size by its own scale, which `SLINT_SCALE_FACTOR` does not change.
            Some(_) => window.set_size(pixels),
            None => window.set_size(size),
        }
    }
}

/// Wayland gives no position, and places windows itself.
fn keep_on_screen(window: &Window, size: PhysicalSize, about_middle: bool) -> Option<()> {
    let at = window.outer_position().ok()?;
    let area = work_area(window)?;
    let now = window.inner_size();
    let (frame_width, frame_height) = frame(window);
    let place = |at: i32, now: u32, wanted: u32, first: i32, last: i32| {
        let shift = if about_middle { (wanted as i32 - now as i32) / 2 } else { 0 };
        (at - shift).min(last - wanted as i32).max(first)
    };
    let wanted = PhysicalPosition::new(
        place(at.x, now.width, size.width, area.left, area.right - frame_width),
        place(at.y, now.height, size.height, area.top, area.bottom - frame_height),
    );
    (wanted != at).then(|| window.set_outer_position(wanted))
}

/// What the title bar and the borders add.
fn frame(window: &Window) -> (i32, i32) {
    let (outer, inner) = (window.outer_size(), window.inner_size());
    (outer.width.saturating_sub(inner.width) as i32, outer.height.saturating_sub(inner.height) as i32)
}

fn work_area(window: &Window) -> Option<Area> {
    let monitor = window.current_monitor().filter(|monitor| monitor.size().width > 1)?;
    let at = monitor.position();
    let size = monitor.size();
    let whole =
        Area { left: at.x, top: at.y, right: at.x + size.width as i32, bottom: at.y + size.height as i32 };
    let guess = Area { bottom: whole.bottom - (USUAL_BARS * monitor.scale_factor()) as i32, ..whole };
    // On X11 the answer spans every monitor.
    Some(without_bars(window, &monitor).map_or(guess, |free| Area {
        left: free.left.max(whole.left),
        top: free.top.max(whole.top),
        right: free.right.min(whole.right),
        bottom: free.bottom.min(whole.bottom),
    }))
}

#[cfg(target_os = "linux")]
fn without_bars(window: &Window, _: &MonitorHandle) -> Option<Area> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    // A Wayland window has no position, and asking X11 would start Xwayland for nothing.
    window.outer_position().ok()?;
    let (x11, screen) = x11rb::connect(None).ok()?;
    let name = x11.intern_atom(true, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let root = x11.setup().roots.get(screen)?.root;
    let property = x11.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    let [left, top, width, height] = Vec::from_iter(property.value32()?.map(u32::cast_signed))[..] else {
        return None;
    };
    Some(Area { left, top, right: left + width, bottom: top + height })
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "the call only fills the structure that it is given, whose size it is told")]
fn without_bars(_: &Window, monitor: &MonitorHandle) -> Option<Area> {
    use slint::winit_030::winit::platform::windows::MonitorHandleExtWindows;
    use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MONITORINFO};

    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    let found = unsafe { GetMonitorInfoW(monitor.hmonitor() as _, &mut info) };
    let free = info.rcWork;
    (found != 0).then_some(Area { left: free.left, top: free.top, right: free.right, bottom: free.bottom })
}

#[cfg(not(any(target_os = "linux", windows)))]
fn without_bars(_: &Window, _: &MonitorHandle) -> Option<Area> {
    None
}
