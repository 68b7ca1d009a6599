use crate::{BOARD, MINE, at};
use minesweeper_core::{Action, GameId, Input, Layout, Level, Mode, Provenance, Record, Size, Step};
use minesweeper_tests::{Desktop, Game, Mouse, Picture, Pixel, Rect, wait_for};
use std::time::Duration;

#[test]
fn theme_zoom_and_size_leave_the_game_as_it_was() {
    let game = Desktop::start().launch_on(BOARD);
    game.click_cells(Mouse::Right, &[MINE, at(0, 4), at(0, 4)]);
    game.until("the clock to run", |page| page.after("Time: ") != Some("0"));
    let mut seconds = 1;
    let mut check = |what: &str, change: &dyn Fn()| {
        let drawn = || game.picture(game.cell_bounds(&[at(2, 2)])[0]);
        let before = drawn();
        change();
        wait_for(what, || (drawn() != before).then_some(()));
        game.expect_board("00000 00111 112F. ..... ?....");
        game.expect("Mines left: 2");
        let earlier = std::mem::replace(&mut seconds, game.read("Time: ").parse().unwrap());
        assert!(seconds >= earlier, "{what} put the clock back");
    };
    for theme in ["Dark", "Retro", "High contrast", "Light"] {
        check(theme, &|| game.set("Appearance", theme));
    }
    check("a smaller cell", &|| game.press("ctrl+minus"));
    check("a fitting cell", &|| game.press("ctrl+0"));
    check("a larger window", &|| game.xdotool("windowmove WINDOW 0 0 windowsize WINDOW 900 700"));
    game.open(at(3, 4));
    game.expect_cell(at(3, 4), '1');
}

#[test]
fn cells_are_equal_and_take_their_own_clicks_at_125_percent() {
    check_scale(1.25);
}

#[test]
fn cells_are_equal_and_take_their_own_clicks_at_150_percent() {
    check_scale(1.5);
}

#[test]
fn cells_are_equal_and_take_their_own_clicks_at_200_percent() {
    check_scale(2.0);
}

#[test]
fn the_wheel_scrolls_and_zooms_a_large_board() {
    let game = Desktop::start().launch(&["--level", "100x100/2000"]);
    let middle = game.bounds("Board").centre();
    let under_pointer = |wheel: &str| {
        game.xdotool(&format!("{wheel} {}", Mouse::Right.click(middle)));
        game.look("a new flag", |page| page.focus()?.cell().filter(|cell| cell.1 == 'F')).0
    };
    let first = under_pointer("");
    let lower = under_pointer("click --repeat 3 --delay 0 5");
    assert!(lower.x == first.x && lower.y > first.y, "from {first} to {lower}");

    let before = game.cell_bounds(&[lower])[0];
    game.xdotool("keydown ctrl click --delay 0 4 keyup ctrl");
    wait_for("larger cells", || (game.cell_bounds(&[lower])[0].width > before.width).then_some(()));
}

#[test]
fn the_last_click_on_the_largest_board_is_a_saved_win() {
    let desktop = Desktop::start();
    // Three mines wall the last cell off from an opening that takes all the rest.
    let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE);
    let layout = Layout::new(size, size.neighbours(at(999, 999))).unwrap();
    let steps = vec![Step { time_ms: 0, input: Input::Play(Action::Open.at(at(0, 0))) }];
    let id = GameId(1);
    let mode = Mode::Classic;
    let provenance = Provenance::Ranked;
    let time = Duration::from_secs(9);
    desktop.home.store().save_game(&Record { id, mode, pauses: 0, provenance, layout, steps, time });

    let game = desktop.launch(&[]);
    game.click("Resume");
    game.expect_gone("Paused");
    let overview = game.bounds("Overview of the board").last();
    let board = game.bounds("Board").last();
    game.click_at(Mouse::Left, overview);
    game.click_at(Mouse::Left, Pixel { x: board.x - 16, y: board.y - 16 });
    game.expect("You win!");
    game.expect("Rank 1");
    game.kill();
    let tables: Vec<_> = desktop.home.store().scores().tables.into_keys().map(|table| table.level).collect();
    assert_eq!(tables, [Level::new(size, 3).unwrap()]);
}

#[test]
fn in_greyscale_every_digit_and_mark_is_distinct() {
    let desktop = Desktop::start();
    // The middle of each block of 3 × 3 cells has one more mine around it than the one before.
    let middles: Vec<_> = (0..9).map(|block| at(block % 3 * 3 + 1, block / 3 * 3 + 1)).collect();
    let size = Size::new(9, 9);
    let mines = middles.iter().enumerate().flat_map(|(count, &middle)| size.neighbours(middle).take(count));
    let game = desktop.launch_on(&Layout::new(size, mines).unwrap().to_string());
    let [covered, flagged, questioned] = [at(8, 8), at(7, 8), at(6, 8)];
    game.click_cells(Mouse::Left, &middles);
    game.click_cells(Mouse::Right, &[flagged, questioned, questioned]);
    game.expect_cell(at(7, 7), '8');
    game.expect_cell(questioned, '?');

    let cells = game.cell_bounds(&[&middles[..], &[covered, flagged, questioned]].concat());
    for theme in ["Dark", "Retro", "High contrast", "Light"] {
        let before = game.picture(cells[8]);
        game.set("Appearance", theme);
        wait_for(&format!("distinct cells in {theme}"), || {
            let drawn: Vec<_> = cells.iter().map(|&cell| game.picture(cell)).collect();
            (drawn[8] != before && are_distinct(&drawn)).then_some(())
        });
    }
}

#[test]
fn a_bad_background_picture_gives_a_notice() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.choose(&["Game", "Settings…", "Appearance", "Your own picture…"]);
    game.give_path(&desktop.home.write("words.png", "These are only words."));
    game.expect("Cannot open words.png: it is not a PNG or JPEG picture.");
}

/// Whether every two pictures differ by at least a short stroke of a pen.
pub fn are_distinct(pictures: &[Picture]) -> bool {
    (0..pictures.len()).all(|one| pictures[..one].iter().all(|other| pictures[one].difference(other) > 30))
}

fn check_scale(scale: f32) {
    let desktop = Desktop::with_screen("1600x1300");
    let game =
        desktop.launch_command(desktop.game_command().env("WINIT_X11_SCALE_FACTOR", scale.to_string()));
    let side = (40.0 * scale) as i32;
    wait_for("cells of the scaled size", || (game.cell_bounds(&[at(0, 0)])[0].width == side).then_some(()));
    let Pixel { x, y } = game.cell_bounds(&[at(0, 0)])[0].first();
    let cell = |column, row| Rect { x: x + column * side, y: y + row * side, width: side, height: side };
    expect_alike(&game, (0..81).map(|index| cell(index % 9, index / 9)));

    let corners = [cell(0, 0).first(), cell(2, 1).last(), cell(5, 4).first(), cell(8, 8).last()];
    for corner in corners {
        game.click_at(Mouse::Right, corner);
    }
    game.expect_board(
        "F........ ..F...... ......... ......... .....F... ......... ......... ......... ........F",
    );
    expect_alike(&game, [cell(0, 0), cell(2, 1), cell(5, 4), cell(8, 8)].into_iter());
}

#[track_caller]
fn expect_alike(game: &Game, cells: impl Iterator<Item = Rect> + Clone) {
    wait_for("cells that look alike", || {
        let pictures: Vec<_> = cells.clone().map(|cell| game.picture(cell)).collect();
        let is_drawn = pictures[0].greys().max()? - pictures[0].greys().min()? > 50;
        let is_alike = |other: &Picture| pictures[0].difference(other) == 0;
        (is_drawn && pictures.iter().all(is_alike)).then_some(())
    });
}
