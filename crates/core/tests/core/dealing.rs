//! Where the mines go, and waiting for a no-guess board.

use crate::player::*;
use minesweeper_core::*;

/// People keep seeds, so these boards must never change.
#[test]
fn a_seed_gives_the_same_board_for_ever() {
    let beginner = "
        **..*....
        .........
        *....*.*.
        *........
        *...S....
        .........
        .........
        *.*......
        .........";
    assert_eq!(Layout::deal(Level::BEGINNER, Pos::new(4, 4), 0), layout(beginner));
    let expert = "
        .*....*..*.*.*.....*..*.*..*..
        .*......*...*...*............*
        .....*....*....*.........*....
        ..*...*.....*...*..**........S
        *..*..**....*..............*..
        **....*.......*.*.*..**.*..**.
        ......**...****.....*.........
        ...*....*.*..*..*.*....**.....
        ........*................*.*..
        .............***.......*..*...
        .*..*........**.........*.*...
        .*.*....*..*.............*....
        *........*.......*......*.....
        ....*.*.*.*..*.............***
        ......*....**......*......*...
        **.......*..*..........*.**...";
    assert_eq!(Layout::deal(Level::EXPERT, Pos::new(29, 3), u64::MAX), layout(expert));
}

#[test]
fn a_document_deals_that_board_from_that_seed_each_time() {
    let mut player = Player::after([Command::SetSeed(7)]);
    for _ in 0..2 {
        player.send(open(2, 6));
        assert_eq!(player.record().layout, Layout::deal(Level::BEGINNER, Pos::new(2, 6), 7));
        player.send(Command::Restart);
    }
}

#[test]
fn the_first_cell_is_a_zero_even_on_the_densest_board() {
    let level: Level = "5x4/11".parse().unwrap();
    for (seed, first) in (0..).zip(level.size().positions()) {
        let layout = Layout::deal(level, first, seed);
        assert_eq!((layout.number(first), layout.mines().count()), (Some(0), 11), "from {first}");
    }
}

#[test]
fn every_possible_board_is_equally_likely() {
    // From a corner, 12 cells are free, and 3 mines lie on them in 220 ways.
    const WAYS: usize = 220;
    const EACH: usize = 200;
    let level: Level = "4x4/3".parse().unwrap();
    let mut counts = std::collections::HashMap::<Vec<Pos>, f64>::new();
    for seed in 0..WAYS * EACH {
        *counts.entry(Layout::deal(level, Pos::new(3, 0), seed as u64).mines().collect()).or_default() += 1.0;
    }
    assert_eq!(counts.len(), WAYS);
    let chi_squared: f64 = counts.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum();
    // With 219 degrees of freedom, a fair deal falls outside this range about once in a thousand.
    assert!((157.0..295.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn flags_placed_before_the_deal_stay_and_do_not_deal() {
    let mut player = Player::after([flag(0, 0), open(0, 0), chord(1, 1)]);
    assert_eq!((player.document.record(player.now), player.game().mines_left()), (None, 9));
    player.send(open(1, 1));
    assert_eq!(player.game().cell(Pos::new(0, 0)), Cell::Flagged);
    assert_eq!(player.game().cell(Pos::new(1, 1)), Cell::Open(0));
}

#[test]
fn each_game_has_its_own_board_and_id() {
    let mut player = Player::under_way();
    let first = player.record();
    player.does([Command::Restart, open(4, 4).into()]);
    assert!(player.record().layout != first.layout && player.record().id != first.id);
}

/// Has clicked in a no-guess game, and waits for the board.
fn waiting() -> (Player, Deal) {
    let mut player = Player::after([Command::SetNextMode(Mode::NoGuess), Command::Restart]);
    let [down, up] = click(Button::Left, 2, 6);
    player.send(down);
    let Some(&Event::DealingBegan(deal)) = player.send(up).last() else {
        panic!("it should ask for a board")
    };
    (player, deal)
}

fn answer(deal: Deal) -> Command {
    Command::Dealt(deal, Layout::deal(deal.level, deal.first, 0))
}

#[test]
fn the_clock_and_the_board_wait_for_a_no_guess_deal() {
    let (mut player, deal) = waiting();
    player.wait(3000);
    assert_eq!(player.does([flag(0, 0), open(8, 8)]), []);
    assert!(player.hears(answer(deal)).starts_with("DealingEnded Played"));
    player.wait(40);
    assert_eq!((player.time_ms(), player.game().cell(Pos::new(2, 6))), (40, Cell::Open(0)));
    assert_eq!((player.record().mode, player.record().provenance), (Mode::NoGuess, Provenance::Ranked));
}

#[test]
fn a_stale_or_ill_fitting_board_is_dropped() {
    let (mut player, deal) = waiting();
    assert_eq!(player.hears(Command::Dealt(deal, layout(".*"))), "");
    assert_eq!(player.hears(Command::Restart), "DealingEnded Shown");
    assert_eq!(player.hears(open(2, 6)), "Pointed DealingBegan");
    assert_eq!(player.hears(answer(deal)), "");
}

#[test]
fn a_classic_board_can_stand_in_for_one_game() {
    let (mut player, _) = waiting();
    assert!(player.hears(Command::DealClassic).starts_with("DealingEnded Played"));
    assert_eq!((player.record().mode, player.document.next_mode()), (Mode::Classic, Mode::NoGuess));
}

#[test]
fn a_cancelled_click_is_neither_counted_nor_replayed() {
    let (mut player, deal) = waiting();
    assert_eq!(player.hears(Command::CancelDealing), "DealingEnded");
    assert_eq!(player.hears(answer(deal)), "");
    player.does([open(8, 0).into(), Command::DealClassic]);
    let mut moves = Vec::new();
    player.record().play_through(|_, played, _| moves.extend(played.map(|(played, _)| played)));
    assert_eq!((moves, player.document.clicks()), (vec![open(8, 0)], 1));
}
