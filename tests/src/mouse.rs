use crate::Pixel;

/// A mouse button.
#[derive(Clone, Copy, Debug)]
pub enum Mouse {
    /// The left button.
    Left = 1,
    /// The middle button.
    Middle,
    /// The right button.
    Right,
}

impl Mouse {
    /// The xdotool commands that click a pixel of the game's window.
    pub fn click(self, at: Pixel) -> String {
        format!("{} mousedown {1} mouseup {1} ", move_to(at), self as u8)
    }
}

pub(crate) fn move_to(Pixel { x, y }: Pixel) -> String {
    format!("mousemove --window WINDOW {x} {y}")
}
