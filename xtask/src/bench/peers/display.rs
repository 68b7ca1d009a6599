//! The X display's pointer and pixels, with no helper program between them and the stopwatch.

use std::io::IoSlice;

use anyhow::{Context, Result};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ButtonIndex, ConnectionExt, ImageFormat, Point, Rectangle,
};
use x11rb::rust_connection::RustConnection;

/// Xvfb keeps 24 bits of colour in four bytes.
pub type Pixel = [u8; 4];

pub struct Display {
    connection: RustConnection,
    root: xproto::Window,
    client_list: Atom,
    xtest_opcode: u8,
}

impl Display {
    pub fn connect(name: &str) -> Result<Self> {
        let (connection, screen) = x11rb::connect(Some(name))?;
        let xtest = connection.extension_information("XTEST")?.context("the display has no XTEST")?;
        let client_list = connection.intern_atom(false, b"_NET_CLIENT_LIST")?.reply()?.atom;
        let root = connection.setup().roots[screen].root;
        Ok(Self { connection, root, client_list, xtest_opcode: xtest.major_opcode })
    }

    /// Where the window manager's oldest window is on the screen, without its frame.
    pub fn window(&self) -> Result<Option<Rectangle>> {
        let list =
            self.connection.get_property(false, self.root, self.client_list, AtomEnum::WINDOW, 0, 1)?;
        let Some(window) = list.reply()?.value32().and_then(|mut windows| windows.next()) else {
            return Ok(None);
        };
        let size = self.connection.get_geometry(window)?;
        let corner = self.connection.translate_coordinates(window, self.root, 0, 0)?;
        // A window that has just closed is still listed.
        let (Ok(size), Ok(corner)) = (size.reply(), corner.reply()) else { return Ok(None) };
        Ok(Some(Rectangle { x: corner.dst_x, y: corner.dst_y, width: size.width, height: size.height }))
    }

    /// Row after row.
    pub fn pixels(&self, area: Rectangle) -> Result<Vec<Pixel>> {
        let Rectangle { x, y, width, height } = area;
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, 0xff_ffff)?;
        Ok(image.reply().context("the window is partly off the screen")?.data.as_chunks().0.to_vec())
    }

    pub fn point_at(&self, point: Point) -> Result<()> {
        self.fake_input(xproto::MOTION_NOTIFY_EVENT, 0, point)?;
        Ok(self.connection.flush()?)
    }

    pub fn click(&self, button: ButtonIndex) -> Result<()> {
        for event in [xproto::BUTTON_PRESS_EVENT, xproto::BUTTON_RELEASE_EVENT] {
            self.fake_input(event, button.into(), Point::default())?;
        }
        Ok(self.connection.flush()?)
    }

    /// XTEST's `FakeInput`. x11rb has it behind a feature, which would have the tests compile Slint again.
    fn fake_input(&self, event: u8, detail: u8, point: Point) -> Result<()> {
        const FAKE_INPUT: u8 = 2;
        const WORDS: u16 = 9;
        let mut request = [0; 4 * WORDS as usize];
        request[..2].copy_from_slice(&[self.xtest_opcode, FAKE_INPUT]);
        request[2..4].copy_from_slice(&WORDS.to_ne_bytes());
        request[4..6].copy_from_slice(&[event, detail]);
        request[24..26].copy_from_slice(&point.x.to_ne_bytes());
        request[26..28].copy_from_slice(&point.y.to_ne_bytes());
        self.connection.send_request_without_reply(&[IoSlice::new(&request)], Vec::new())?;
        Ok(())
    }
}
