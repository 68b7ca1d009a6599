//! The least that a Slint window with a board and a clock costs. `cargo xtask bench` measures it beside the game.

use slint::winit_030::winit::{event::WindowEvent, window::Window};
use slint::winit_030::{EventResult, WinitWindowAccessor};

slint::slint! {
    export component BareWindow inherits Window {
        property <length> cell: 32px;
        property <int> seconds;
        property <bool> is-marked;

        // The game's size on Expert.
        width: 1284px;
        height: 620px;
        background: white;

        Timer { interval: 1s; triggered => { seconds += 1; } }
        Text { x: cell; y: 0; text: seconds; color: black; }
        for column in 30: Rectangle { x: (column + 1) * cell; y: cell; width: 1px; height: 16 * cell; background: gray; }
        touch := TouchArea {
            pointer-event(event) => {
                if event.kind == PointerEventKind.down {
                    is-marked = !is-marked;
                    mark.x = self.mouse-x - cell / 2;
                    mark.y = self.mouse-y - cell / 2;
                }
            }
        }
        mark := Rectangle { x: 0; y: 0; width: cell; height: cell; background: is-marked ? red : blue; }
    }
}

fn main() -> Result<(), slint::PlatformError> {
    let bare = BareWindow::new()?;
    // As in the game, a click is drawn at once and not at the next refresh.
    bare.window().on_winit_window_event(|window, event| {
        if let WindowEvent::MouseInput { .. } = event {
            window.with_winit_window(Window::request_redraw);
        }
        EventResult::Propagate
    });
    bare.run()
}
