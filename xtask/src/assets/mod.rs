//! Makes the committed assets from their sources, so that building the game needs none of these tools.

mod fonts;
pub mod icons;
mod sound;

use anyhow::Result;
use clap::ValueEnum;

use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Kind {
    Sound,
    Fonts,
    Icons,
}

pub fn make(workspace: &Workspace, only: Option<Kind>) -> Result<()> {
    let wanted = |kind| only.is_none_or(|only| only == kind);
    if wanted(Kind::Sound) {
        step("Rendering the sounds");
        system::install(workspace, &[packages::SOUND])?;
        sound::render()?;
    }
    if wanted(Kind::Fonts) {
        step("Cutting the fonts");
        system::install(workspace, &[packages::FONTS])?;
        fonts::cut(workspace)?;
    }
    if wanted(Kind::Icons) {
        step("Drawing the icons");
        system::install(workspace, &[packages::ICONS])?;
        icons::draw(workspace)?;
    }
    Ok(())
}
