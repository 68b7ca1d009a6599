//! The frame that follows a move must already show the board as it will stay.

use crate::stage::{Stage, play};
use image::{RgbImage, imageops};
use minesweeper::PLUGINS;
use minesweeper_core::Action;
use minesweeper_ui::Board;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn cells(stage: &Stage, scale: f32) -> RgbImage {
    let area = stage.host.window().get_board_area();
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|side| (side * scale) as u32);
    imageops::crop_imm(&stage.last_drawn(), x, y, width, height).to_image()
}

#[test]
fn a_touch_up_looks_like_the_patches_that_replace_it() {
    for scale in [1.0, 1.25] {
        play(PLUGINS.to_vec(), &["--level", "intermediate", "--seed", "3"], move |stage| {
            stage.set_scale(scale);
            let layout = stage.begin();
            let is_touched_up = || stage.host.ui::<Board>().get_touch_up().image.size().width > 0;
            let all = Vec::from_iter(layout.size().positions());
            let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
            let mut touch_ups = 0;
            for _ in 0..40 {
                let pos = all[random.random_range(..all.len())];
                stage.host.send(if layout.is_mine(pos) { Action::Flag } else { Action::Open }.at(pos));
                touch_ups += usize::from(is_touched_up());
                stage.draw();
                let at_once = cells(stage, scale);

                stage.wait_until("the patches have caught up", |_| !is_touched_up());
                assert!(at_once == cells(stage, scale), "{pos:?} at a scale of {scale}");
            }
            assert!(touch_ups >= 10, "only {touch_ups} moves were touched up");
        });
    }
}
