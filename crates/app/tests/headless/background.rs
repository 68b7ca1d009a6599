//! The picture is kept only in strips around the board and the panel, which must leave nothing bare.

use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_ui::{Backdrop, Background, Theme};

/// Smoothed edges meet the window's colour here and there. The thinnest strip has far more pixels.
const BY_CHANCE: usize = 200;

fn bare_pixels(stage: &Stage) -> usize {
    let window = stage.host.ui::<Theme>().get_window();
    stage.picture().pixels().filter(|pixel| pixel.0 == [window.red(), window.green(), window.blue()]).count()
}

#[test]
fn the_picture_fills_the_window_wherever_the_panel_is() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let background = stage.host.ui::<Background>();
        for (width, height) in [(684.0, 468.0), (1100.0, 500.0), (640.0, 800.0)] {
            stage.resize(width, height);
            background.invoke_choose(Backdrop::None);
            stage.wait_until("the window is bare", |_| bare_pixels(stage) > 10 * BY_CHANCE);
            background.invoke_choose(Backdrop::BuiltIn);
            stage.wait_until("the picture fills the window", |_| bare_pixels(stage) < BY_CHANCE);
        }
    });
}
