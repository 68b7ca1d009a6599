use crate::{at, covered};
use minesweeper_core::Level;
use minesweeper_tests::{Desktop, Page, Pixel, Process, wait_for};
use std::path::Path;

/// A bare, black desktop, on which all that is lit is the game.
const WESTON_CONFIG: &str = "[core]\nidle-time=0\n[shell]\nbackground-color=0xff000000\npanel-position=none\n\
                             startup-animation=none\n[input-method]\npath=\n";

#[test]
fn on_wayland_the_window_grows_to_show_all_of_expert_and_is_a_file_dialogs_parent() {
    let desktop = Desktop::start();
    let Desktop { screen, reader, home } = &desktop;
    // With its pixman renderer, weston 10 crashes when the title bar is drawn again.
    let _weston = Process::start(
        screen
            .command("weston")
            .args(["--backend=x11-backend.so", "--fullscreen", "--socket=wayland"])
            .args(["--width=1366", "--height=768"])
            .arg(format!("--config={}", home.write("weston.ini", WESTON_CONFIG))),
    );
    wait_for("weston", || screen.active_window().filter(|_| Path::new(&home.path("wayland")).exists()));
    let mut command = desktop.game_command();
    command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland").env("MINESWEEPER_LOG", "rfd=warn");
    let game = Process::start(&mut command);
    let name = reader.find(&game);
    let until =
        |what: &str, holds: &dyn Fn(&Page) -> bool| wait_for(what, || reader.read(&name).filter(holds));
    let window = || screen.picture(screen.area()).lit_area();
    until("Beginner", &|page| page.board() == covered(Level::BEGINNER).trim_end());

    // Weston puts a window anywhere, and only the player can move it to where it has room to grow.
    wait_for("the window to reach the corner", || {
        let small = window().filter(|window| (680..780).contains(&window.width))?;
        if small.x < 40 && small.y < 40 {
            return Some(());
        }
        let Pixel { x, y } = small.centre();
        let to_x = x - small.x + 20;
        let to_y = y - small.y + 20;
        // Weston's pointer follows this one by steps, so the two meet only at the screen's edge.
        screen.xdotool("mousemove 1365 767 mousemove 0 0");
        screen.xdotool(&format!("mousemove {x} {y} keydown super mousedown 1"));
        screen.xdotool(&format!("mousemove {to_x} {to_y} mouseup 1 keyup super sleep 0.5"));
        None
    });

    screen.xdotool("key ctrl+3");
    until("Expert", &|page| page.board() == covered(Level::EXPERT).trim_end());
    let large = wait_for("the window to grow", || window().filter(|window| window.width > 30 * 32));
    let (x, y) = (large.x + 30 * 32, large.last().y - 32);
    screen.xdotool(&format!("mousemove {x} {y} click 3"));
    let page = until("a flag in the last cell", &|page| page.symbol(at(29, 15)) == Some('F'));
    let bounds = |node| wait_for("a position", || reader.bounds(node));
    assert!(bounds(page.find("Board").unwrap()).holds(bounds(page.cell(at(0, 0)).unwrap())));

    // Weston cannot name a window to another program, so a file dialog that asks for its parent is refused.
    screen.xdotool("key ctrl+o");
    until("the prompt for a path", &|page| page.has("File path"));
    let log = std::fs::read_to_string(home.path("minesweeper.log")).unwrap();
    assert!(log.contains("xdg foreign"), "{log}");

    screen.xdotool("key ctrl+q");
    assert!(wait_for("the game to exit", || game.status()).success());
}
