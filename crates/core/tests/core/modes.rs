use crate::player::*;
use minesweeper_core::*;
use std::sync::Arc;

const DAILY: &str = "S...\n....\n..*.\n...*";

fn on_daily_board(counts: bool) -> Player {
    Player::after([Command::OpenDaily { board: layout(DAILY), day: 0, counts }])
}

fn no_luck(level: Level, first: Move, referee: Referee) -> Player {
    let mut player = Player { document: Document::new(1).with_referee(referee), ..Player::new() };
    player.does([Command::NewGame(level, Mode::NoLuck), first.into()]);
    player
}

#[test]
fn every_mode_reads_back_from_its_name() {
    for &mode in Mode::ALL {
        assert_eq!(mode.name().to_uppercase().parse(), Ok(mode));
    }
}

#[test]
fn a_tournament_first_click_is_safe_and_may_be_a_number() {
    let mut player = Player::after([Command::NewGame(Level::BEGINNER, Mode::Tournament)]);
    assert_eq!(player.game().level(), Level::TOURNAMENT_BEGINNER);
    let first_cells = Vec::from_iter((0..200).map(|_| {
        player.does([Command::Restart, open(3, 3).into()]);
        player.game().cell(Pos::new(3, 3))
    }));
    assert!(first_cells.iter().all(|cell| matches!(cell, Cell::Open(_))));
    assert!(first_cells.contains(&Cell::Open(0)) && first_cells.contains(&Cell::Open(2)));
    player.does([Command::SetNextMode(Mode::Classic), Command::Restart]);
    assert_eq!(player.game().level(), Level::BEGINNER);
}

#[test]
fn a_graded_game_asks_for_its_grade() {
    let evil = Mode::Graded(BoardGrade::Evil);
    let events = Player::after([Command::NewGame(Level::EXPERT, evil)]).send(open(0, 0));
    assert!(matches!(events.last(), Some(Event::DealingBegan(deal)) if deal.mode == evil));
}

#[test]
fn an_opened_board_takes_no_rules_from_the_game_that_it_came_from() {
    let mut player = Player::after([Command::NewGame(Level::EXPERT, Mode::Tournament)]);
    player.send(open(0, 0));
    player.send(Command::OpenOnce(player.record().layout));
    assert_eq!(player.record().mode, Mode::Classic);
}

#[test]
fn a_daily_board_starts_only_from_its_marked_cell() {
    let mut player = on_daily_board(true);
    assert_eq!(player.document.marked_start(), Some(Pos::new(0, 0)));
    player.does(click(Button::Left, 2, 2));
    player.does([flag(3, 3).into(), Command::from(Input::Undo), open(3, 2).into()]);
    assert_eq!((player.game().status(), player.document.is_running()), (Status::Ready, false));

    player.does(click(Button::Left, 0, 0));
    assert_eq!((player.document.marked_start(), player.document.unranked()), (None, None));
    let record = player.record();
    assert_eq!(record.mode, Mode::Daily);
    assert_eq!(draw(&record.play_through(|_, _, _| {})), draw(player.game()));
}

#[test]
fn a_second_attempt_is_unranked_and_the_next_game_is_not_a_daily_one() {
    let mut player = on_daily_board(false);
    assert_eq!(player.document.unranked(), Some(Unranked::Retried));
    player.does([Command::SetNextMode(Mode::Daily), Command::Restart]);
    assert_eq!((player.document.mode(), player.document.unranked()), (Mode::Classic, None));
}

/// Swaps the first cell of the move with a mine that, like it, touches no open cell.
fn mine_under_the_move(attempt: &Attempt) -> Option<Layout> {
    let size = attempt.layout.size();
    let cell = attempt.cells[0];
    let is_far = |&pos: &Pos| size.neighbours(pos).all(|near| attempt.position.cell(near) == Seen::Covered);
    let taken = attempt.layout.mines().find(is_far)?;
    Layout::new(size, attempt.layout.mines().map(|mine| if mine == taken { cell } else { mine })).ok()
}

#[test]
fn the_last_layout_of_a_no_luck_game_replays_it() {
    let mut player = no_luck(Level::EXPERT, open(0, 0), mine_under_the_move);
    let dealt = player.record().layout;
    let far = dealt.size().positions().filter(|&pos| !dealt.is_mine(pos)).last().unwrap();
    player.send(Action::Open.at(far));
    assert_eq!(player.game().exploded(), [far]);
    let record = player.record();
    assert_eq!((record.mode, record.layout.start()), (Mode::NoLuck, dealt.start()));
    assert_eq!(draw(&record.play_through(|_, _, _| {})), draw(player.game()));
}

#[test]
fn a_referee_cannot_change_what_has_been_shown() {
    let deal_afresh: Referee =
        |attempt| Some(Layout::deal(attempt.layout.level(), Pos::new(0, 0), attempt.seed));
    let mut player = no_luck(Level::BEGINNER, open(4, 4), deal_afresh);
    let dealt = player.record().layout;
    player.send(Input::Undo);
    player.send(open(0, 0));
    assert_eq!(player.record().layout, dealt);
}

#[test]
fn an_exercise_proposes_moves_and_gives_the_live_game_back() {
    let mut player = Player::under_way();
    player.wait(1500);
    let before = draw(player.game());
    let board = layout("..*\n...");
    let exercise = Game::in_position(board, &"3x2/1\n01.\n0..".parse().unwrap()).unwrap();
    player.send(Command::Exercise(Purpose::Lesson, Box::new(exercise)));
    assert_eq!(player.hears(open(2, 0)), "Pointed Proposed");
    assert_shows(player.game(), "01. 0..");
    assert_eq!(player.hears(Command::Accept(open(2, 0))), "Played");
    assert_eq!(player.game().status(), Status::Lost);

    player.wait(9000);
    player.does([Command::Assist(Unranked::Hint), Command::Retry, Command::StopExercise]);
    assert_eq!((draw(player.game()), player.time_ms()), (before, 1500));
    assert_eq!((player.document.unranked(), player.outcomes()), (None, vec![]));
}

#[test]
fn a_replay_or_a_new_game_ends_an_exercise() {
    let record = Arc::new(Player::under_way().record());
    let shown = Box::new(Game::showing(&"2x1/1\n1.".parse().unwrap()));
    for command in [Command::Watch(record), Command::Restart] {
        let mut player = Player::after([Command::Exercise(Purpose::Lesson, shown.clone())]);
        assert!(player.document.is_exercise() && player.game().status() == Status::Playing);
        player.send(command);
        assert!(!player.document.is_exercise());
    }
}

#[test]
fn playing_on_needs_mines_that_agree_with_the_position() {
    let position: Position = "4x2/2\n.1F.\n....".parse().unwrap();
    let mut player = Player::new();
    assert_eq!(player.hears(Command::PlayOn(layout("*.*.\n...."), position.clone())), "");
    player.document.apply(Command::PlayOn(layout("..*.\n...*"), position), player.now);
    assert_shows(player.game(), ".1F. ....");
    assert_eq!(player.document.unranked(), Some(Unranked::FromPosition));
    assert!(!player.document.is_running());
}
