#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minesweeper::run(minesweeper::PLUGINS)
}
