//! The application icon in the raster forms that each system asks for.

use anyhow::Result;
use xshell::cmd;

use crate::workspace::Workspace;

pub const SVG: &str = "assets/art/icon.svg";
pub const ICO: &str = "assets/icons/minesweeper.ico";
pub const ICNS: &str = "assets/icons/minesweeper.icns";
pub const LINUX_SIZES: [u32; 6] = [16, 32, 48, 64, 128, 256];

const WINDOWS_SIZES: [u32; 7] = [16, 20, 24, 32, 48, 64, 256];
const MACOS_SIZES: [u32; 5] = [16, 32, 128, 256, 512];

pub fn png(size: u32) -> String {
    format!("assets/icons/{size}.png")
}

pub fn draw(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    let scratch = workspace.empty_dir("icons")?;
    let render = |size: u32| {
        let pixels = size.to_string();
        let file = scratch.join(format!("{size}.png"));
        cmd!(sh, "rsvg-convert --width {pixels} --height {pixels} --output {file} {SVG}").quiet().run()?;
        anyhow::Ok(file)
    };

    sh.create_dir("assets/icons")?;
    for size in LINUX_SIZES {
        sh.copy_file(render(size)?, png(size))?;
    }

    let mut icotool = cmd!(sh, "icotool --create --output {ICO}");
    for size in WINDOWS_SIZES {
        // Windows expects the largest picture compressed, and the others as bitmaps.
        icotool = icotool.args((size == 256).then_some("--raw")).arg(render(size)?);
    }
    icotool.run()?;

    let pictures = MACOS_SIZES.into_iter().map(render).collect::<Result<Vec<_>>>()?;
    Ok(cmd!(sh, "png2icns {ICNS} {pictures...}").ignore_stdout().run()?)
}
