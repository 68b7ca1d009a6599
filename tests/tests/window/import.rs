use crate::scripted::{evf, import};
use crate::{BOARD, OPENING};
use minesweeper_core::Mode;
use minesweeper_persistence::LossCause;
use minesweeper_tests::{Desktop, Role, wait_for};

#[test]
fn a_folder_is_imported_once_and_says_what_was_skipped() {
    let desktop = Desktop::start();
    desktop.home.write("archive/win.evf", evf(1, true));
    desktop.home.write("archive/2024/loss.evf", evf(2, false));
    desktop.home.write("archive/2024/cut.evf", &evf(3, true)[..90]);
    desktop.home.write("archive/board.txt", BOARD);
    let game = desktop.launch(&[]);
    import(&game, &desktop.home.path("archive"));
    game.expect("Imported 2 games.");
    let rows = ["Ada: 2 games", "2024/cut.evf: it is cut short", "board.txt: it is a board, not a replay"];
    game.until("the players and the skipped", |page| {
        page.all(Role::Row).iter().map(|row| &row.name).eq(rows)
    });
    game.quit();

    let game = desktop.launch(&[]);
    import(&game, &desktop.home.path("archive"));
    game.expect("No new games were found.");
    game.expect("win.evf: it is already imported");
    let loss = wait_for("the loss to be judged", || {
        desktop.home.store().history().iter().find_map(|game| game.loss)
    });
    assert_ne!(loss, LossCause::Unknown);
    game.quit();
    let history = desktop.home.store().history();
    assert!(
        history.len() == 2 && history.iter().all(|game| game.is_imported() && game.mode == Mode::Tournament)
    );
    assert_eq!(desktop.home.scores(), []);
}

#[test]
fn a_cancelled_import_keeps_what_it_had_and_the_next_adds_the_rest() {
    const GAMES: usize = 3_000;
    let desktop = Desktop::start();
    for seed in 0..GAMES {
        desktop.home.write(&format!("archive/{seed}.evf"), evf(seed as u64, true));
    }
    let game = desktop.launch(&[]);
    // The import cannot write its first batch, and so cannot finish, while another copy has the folder.
    let lock = std::fs::File::create(desktop.home.write("data/.lock", "")).unwrap();
    lock.lock().unwrap();
    import(&game, &desktop.home.path("archive"));
    game.expect("Progress");
    game.click("Cancel");
    drop(lock);
    let first: usize = game.read("Stopped after importing ").split(' ').next().unwrap().parse().unwrap();
    assert!(first < GAMES && desktop.home.store().history().len() == first);
    game.quit();

    let game = desktop.launch(&[]);
    import(&game, &desktop.home.path("archive"));
    game.expect(&format!("Imported {} games.", GAMES - first));
}

#[test]
fn a_dropped_file_opens_and_a_dropped_folder_or_several_files_are_imported() {
    let desktop = Desktop::start();
    let files = [1, 2].map(|seed| desktop.home.write(&format!("{seed}.evf"), evf(seed, true)));
    desktop.home.write("archive/3.evf", evf(3, true));
    let game = desktop.launch(&[]);
    desktop.screen.drop_files(&[&desktop.home.write("board.txt", BOARD)]);
    game.expect_board(OPENING);
    assert!(!game.page().has("Import replays"));

    desktop.screen.drop_files(&[&desktop.home.path("archive")]);
    game.expect("Imported 1 game.");
    game.press("Escape");
    desktop.screen.drop_files(&[&files[0], &files[1]]);
    game.expect("Imported 2 games.");
}

#[test]
fn a_file_of_several_games_offers_to_import_them() {
    let desktop = Desktop::start();
    let mut evfs = vec![0; 3];
    for game in [evf(1, true), evf(2, false), evf(3, true)] {
        evfs.extend([&[0][..], &(game.len() as u32).to_be_bytes(), &game].concat());
    }
    let game = desktop.launch(&[&desktop.home.write("run.evfs", evfs)]);
    game.expect("Import all its games?");
    game.click("Import");
    game.expect("Imported 3 games.");
    game.click("Show in Statistics");
    game.expect("Games: 3");
}
