// Written by `cargo xtask pin-api` from minesweeper_core 1.1.0.

use minesweeper_core::*;

fn takes_apart_command(value: Command) { match value {
    Command::Restart => {}
    Command::SetLevel(_0) => { let _: Level = _0; }
    Command::SetMode(_0) => { let _: Mode = _0; }
    Command::SetSeed(_0) => { let _: u64 = _0; }
    Command::Open(_0) => { let _: Layout = _0; }
    Command::OpenOnce(_0) => { let _: Layout = _0; }
    Command::Retry => {}
    Command::ConfirmLeaving => {}
    Command::Input(_0) => { let _: Input = _0; }
    Command::Dealt(_0, _1) => { let _: Deal = _0; let _: Layout = _1; }
    Command::DealClassic => {}
    Command::CancelDealing => {}
    Command::Pause => {}
    Command::Resume => {}
    Command::Assist => {}
    Command::Restore(_0) => { let _: Record = _0; }
    Command::Watch(_0) => { let _: std::sync::Arc<Record> = _0; }
    Command::Seek(_0) => { let _: std::time::Duration = _0; }
    Command::StepForward => {}
    Command::StepBack => {}
    Command::StopWatching => {}
    Command::PlayFromHere => {}
    _ => {}
} }
fn has_traits_of_command() where Command: Clone + From<Input> + From<Move> + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_deal(value: Deal) { match value {
    Deal { level, first, seed, .. } => { let _: Level = level; let _: Pos = first; let _: u64 = seed; }
} }
fn has_traits_of_deal() where Deal: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_document(value: Document) { match value {
    Document { .. } => { }
} }
fn calls_document_game<'a>(a: &'a Document) -> &'a Game { Document::game(a) }
fn calls_document_id(a: &Document) -> GameId { Document::id(a) }
fn calls_document_mode(a: &Document) -> Mode { Document::mode(a) }
fn calls_document_provenance(a: &Document) -> Provenance { Document::provenance(a) }
fn calls_document_next_level(a: &Document) -> Option<Level> { Document::next_level(a) }
fn calls_document_next_mode(a: &Document) -> Mode { Document::next_mode(a) }
fn calls_document_options(a: &Document) -> GestureOptions { Document::options(a) }
fn calls_document_time(a: &Document, b: std::time::Duration) -> std::time::Duration { Document::time(a, b) }
fn calls_document_is_running(a: &Document) -> bool { Document::is_running(a) }
fn calls_document_is_paused(a: &Document) -> bool { Document::is_paused(a) }
fn calls_document_press(a: &Document) -> Option<Press> { Document::press(a) }
fn calls_document_pointer(a: &Document) -> Point { Document::pointer(a) }
fn calls_document_clicks(a: &Document) -> u32 { Document::clicks(a) }
fn calls_document_record(a: &Document, b: std::time::Duration) -> Option<Record> { Document::record(a, b) }
fn calls_document_unfinished(a: &Document, b: std::time::Duration) -> Option<Record> { Document::unfinished(a, b) }
fn calls_document_watched<'a>(a: &'a Document) -> Option<&'a std::sync::Arc<Record>> { Document::watched(a) }
fn calls_document_new(a: u64) -> Document { Document::new(a) }
fn calls_document_apply(a: &mut Document, b: Command, c: std::time::Duration) -> Vec<Event> { Document::apply(a, b, c) }
fn has_traits_of_document() where Document: Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_event(value: Event) { match value {
    Event::Started => {}
    Event::Pointed => {}
    Event::Played(_0, _1) => { let _: Move = _0; let _: Effect = _1; }
    Event::Jumped => {}
    Event::Ended(_0) => { let _: std::sync::Arc<Summary> = _0; }
    Event::DealingBegan(_0) => { let _: Deal = _0; }
    Event::DealingEnded => {}
    Event::Paused => {}
    Event::Resumed => {}
    Event::Assisted => {}
    Event::Configured => {}
    Event::LeavingQuestioned => {}
    _ => {}
} }
fn has_traits_of_event() where Event: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_outcome(value: Outcome) { match value {
    Outcome::Won => {}
    Outcome::Lost => {}
    Outcome::Abandoned => {}
} }
fn has_traits_of_outcome() where Outcome: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_summary(value: Summary) { match value {
    Summary { outcome, time, measures, solved_bbbv, clicks, record, .. } => { let _: Outcome = outcome; let _: std::time::Duration = time; let _: Measures = measures; let _: u32 = solved_bbbv; let _: u32 = clicks; let _: std::sync::Arc<Record> = record; }
} }
fn calls_summary_pace(a: &Summary) -> Option<f64> { Summary::pace(a) }
fn calls_summary_efficiency(a: &Summary) -> f64 { Summary::efficiency(a) }
fn has_traits_of_summary() where Summary: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_game(value: Game) { match value {
    Game { .. } => { }
} }
fn calls_game_new(a: Layout) -> Game { Game::new(a) }
fn calls_game_play(a: &mut Game, b: Move) -> Effect { Game::play(a, b) }
fn calls_game_level(a: &Game) -> Level { Game::level(a) }
fn calls_game_size(a: &Game) -> Size { Game::size(a) }
fn calls_game_status(a: &Game) -> Status { Game::status(a) }
fn calls_game_cell(a: &Game, b: Pos) -> Cell { Game::cell(a, b) }
fn calls_game_revealed<'a>(a: &'a Game) -> Option<&'a Layout> { Game::revealed(a) }
fn calls_game_has_mines(a: &Game) -> bool { Game::has_mines(a) }
fn calls_game_exploded<'a>(a: &'a Game) -> &'a [Pos] { Game::exploded(a) }
fn calls_game_mines_left(a: &Game) -> i32 { Game::mines_left(a) }
fn calls_game_opened(a: &Game) -> u32 { Game::opened(a) }
fn calls_game_safe_cells(a: &Game) -> u32 { Game::safe_cells(a) }
fn calls_game_flags(a: &Game) -> u32 { Game::flags(a) }
fn calls_game_position(a: &Game) -> Position { Game::position(a) }
fn calls_game_last_change(a: &Game) -> Option<Pos> { Game::last_change(a) }
fn calls_game_can_undo(a: &Game) -> bool { Game::can_undo(a) }
fn has_traits_of_game() where Game: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_point(value: Point) { match value {
    Point { x, y } => { let _: i32 = x; let _: i32 = y; }
} }
const _: i32 = Point::PER_CELL;
const _: Point = Point::OUTSIDE;
fn calls_point_centre_of(a: Pos) -> Point { Point::centre_of(a) }
fn calls_point_cell(a: Point, b: Size) -> Option<Pos> { Point::cell(a, b) }
fn has_traits_of_point() where Point: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_pos(value: Pos) { match value {
    Pos { x, y } => { let _: u16 = x; let _: u16 = y; }
} }
const fn calls_pos_new(a: u16, b: u16) -> Pos { Pos::new(a, b) }
const fn calls_pos_is_near(a: Pos, b: Pos) -> bool { Pos::is_near(a, b) }
fn has_traits_of_pos() where Pos: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_size(value: Size) { match value {
    Size { width, height } => { let _: u16 = width; let _: u16 = height; }
} }
const _: u16 = Size::MAX_SIDE;
const fn calls_size_new(a: u16, b: u16) -> Size { Size::new(a, b) }
const fn calls_size_cells(a: Size) -> usize { Size::cells(a) }
const fn calls_size_middle(a: Size) -> Pos { Size::middle(a) }
const fn calls_size_contains(a: Size, b: Pos) -> bool { Size::contains(a, b) }
const fn calls_size_index(a: Size, b: Pos) -> usize { Size::index(a, b) }
const fn calls_size_pos(a: Size, b: usize) -> Pos { Size::pos(a, b) }
fn calls_size_positions(a: Size) -> impl Iterator<Item = Pos> { Size::positions(a) }
fn calls_size_neighbours(a: Size, b: Pos) -> impl Iterator<Item = Pos> { Size::neighbours(a, b) }
fn has_traits_of_size() where Size: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_button(value: Button) { match value {
    Button::Left => {}
    Button::Right => {}
    Button::Middle => {}
} }
fn has_traits_of_button() where Button: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_gesture_options(value: GestureOptions) { match value {
    GestureOptions { question_marks, left_chord, flag_mode } => { let _: bool = question_marks; let _: LeftChord = left_chord; let _: bool = flag_mode; }
} }
const _: GestureOptions = GestureOptions::CLASSIC;
fn calls_gesture_options_marking(a: GestureOptions) -> Action { GestureOptions::marking(a) }
fn has_traits_of_gesture_options() where GestureOptions: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_left_chord(value: LeftChord) { match value {
    LeftChord::DoubleClick => {}
    LeftChord::SingleClick => {}
    LeftChord::Never => {}
} }
fn has_traits_of_left_chord() where LeftChord: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_press(value: Press) { match value {
    Press::Cell(_0) => { let _: Pos = _0; }
    Press::Around(_0) => { let _: Pos = _0; }
} }
fn calls_press_covers(a: Press, b: Pos) -> bool { Press::covers(a, b) }
fn has_traits_of_press() where Press: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_layout(value: Layout) { match value {
    Layout { .. } => { }
} }
fn calls_layout_new(a: Size, b: impl IntoIterator<Item = Pos>) -> Result<Layout, LayoutError> { Layout::new(a, b) }
fn calls_layout_deal(a: Level, b: Pos, c: u64) -> Layout { Layout::deal(a, b, c) }
fn calls_layout_starting_at(a: Layout, b: Pos) -> Result<Layout, LayoutError> { Layout::starting_at(a, b) }
fn calls_layout_level(a: &Layout) -> Level { Layout::level(a) }
fn calls_layout_size(a: &Layout) -> Size { Layout::size(a) }
fn calls_layout_start(a: &Layout) -> Option<Pos> { Layout::start(a) }
fn calls_layout_is_mine(a: &Layout, b: Pos) -> bool { Layout::is_mine(a, b) }
fn calls_layout_number(a: &Layout, b: Pos) -> Option<u8> { Layout::number(a, b) }
fn calls_layout_mines(a: &Layout) -> impl Iterator<Item = Pos> { Layout::mines(a) }
fn calls_layout_measures(a: &Layout) -> Measures { Layout::measures(a) }
fn has_traits_of_layout() where Layout: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = BoardError> {}

fn takes_apart_layout_error(value: LayoutError) { match value {
    LayoutError::Size => {}
    LayoutError::Outside(_0) => { let _: Pos = _0; }
    LayoutError::Repeated(_0) => { let _: Pos = _0; }
    LayoutError::NoSafeCell => {}
    LayoutError::StartOnMine(_0) => { let _: Pos = _0; }
    _ => {}
} }
fn has_traits_of_layout_error() where BoardError: From<LayoutError>, LayoutError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_level(value: Level) { match value {
    Level { .. } => { }
} }
const _: Level = Level::BEGINNER;
const _: Level = Level::INTERMEDIATE;
const _: Level = Level::EXPERT;
const _: std::ops::RangeInclusive<u16> = Level::SIDES;
fn calls_level_new(a: Size, b: u32) -> Result<Level, LevelError> { Level::new(a, b) }
fn calls_level_most_mines(a: Size) -> u32 { Level::most_mines(a) }
const fn calls_level_size(a: Level) -> Size { Level::size(a) }
const fn calls_level_mines(a: Level) -> u32 { Level::mines(a) }
fn calls_level_can_be_dealt(a: Level) -> bool { Level::can_be_dealt(a) }
fn has_traits_of_level() where Level: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + TryFrom<String, Error = LevelError> + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = LevelError>, String: From<Level> {}

fn takes_apart_level_error(value: LevelError) { match value {
    LevelError::Syntax => {}
    LevelError::Size => {}
    LevelError::Mines { most } => { let _: u32 = most; }
    _ => {}
} }
fn has_traits_of_level_error() where LevelError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_measures(value: Measures) { match value {
    Measures { bbbv, openings, islands, .. } => { let _: u32 = bbbv; let _: u32 = openings; let _: u32 = islands; }
} }
fn has_traits_of_measures() where Measures: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_action(value: Action) { match value {
    Action::Open => {}
    Action::Chord => {}
    Action::Mark => {}
    Action::Flag => {}
} }
const fn calls_action_at(a: Action, b: Pos) -> Move { Action::at(a, b) }
fn has_traits_of_action() where Action: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_cell(value: Cell) { match value {
    Cell::Covered => {}
    Cell::Flagged => {}
    Cell::Question => {}
    Cell::Open(_0) => { let _: u8 = _0; }
    Cell::Mine => {}
    Cell::Exploded => {}
    Cell::WrongFlag => {}
} }
fn has_traits_of_cell() where Cell: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_effect(value: Effect) { match value {
    Effect::Nothing => {}
    Effect::Unsatisfied => {}
    Effect::Marked => {}
    Effect::Opened(_0) => { let _: u32 = _0; }
} }
fn has_traits_of_effect() where Effect: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_move(value: Move) { match value {
    Move { action, at } => { let _: Action = action; let _: Pos = at; }
} }
fn has_traits_of_move() where Command: From<Move>, Move: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_status(value: Status) { match value {
    Status::Ready => {}
    Status::Playing => {}
    Status::Won => {}
    Status::Lost => {}
} }
fn calls_status_is_over(a: Status) -> bool { Status::is_over(a) }
fn has_traits_of_status() where Status: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_position(value: Position) { match value {
    Position { .. } => { }
} }
fn calls_position_new(a: Size, b: u32, c: impl FnMut(Pos) -> Seen) -> Position { Position::new(a, b, c) }
fn calls_position_size(a: &Position) -> Size { Position::size(a) }
fn calls_position_mines(a: &Position) -> u32 { Position::mines(a) }
fn calls_position_cell(a: &Position, b: Pos) -> Seen { Position::cell(a, b) }
fn has_traits_of_position() where Position: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = PositionError> {}

fn takes_apart_seen(value: Seen) { match value {
    Seen::Covered => {}
    Seen::Flagged => {}
    Seen::Open(_0) => { let _: u8 = _0; }
} }
fn has_traits_of_seen() where Seen: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_game_id(value: GameId) { match value {
    GameId(_0) => { let _: u64 = _0; }
} }
fn has_traits_of_game_id() where GameId: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + TryFrom<String, Error = std::num::ParseIntError> + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe, String: From<GameId> {}

fn takes_apart_input(value: Input) { match value {
    Input::Hover(_0) => { let _: Point = _0; }
    Input::Down(_0, _1) => { let _: Button = _0; let _: Point = _1; }
    Input::Up(_0, _1) => { let _: Button = _0; let _: Point = _1; }
    Input::Hold => {}
    Input::Cancel => {}
    Input::Play(_0) => { let _: Move = _0; }
    Input::Undo => {}
    Input::Configure(_0) => { let _: GestureOptions = _0; }
} }
fn has_traits_of_input() where Command: From<Input>, Input: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_mode(value: Mode) { match value {
    Mode::Classic => {}
    Mode::NoGuess => {}
} }
fn has_traits_of_mode() where Mode: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_provenance(value: Provenance) { match value {
    Provenance::Ranked => {}
    Provenance::Practice => {}
    Provenance::Assisted => {}
    Provenance::Watched => {}
} }
fn has_traits_of_provenance() where Provenance: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_record(value: Record) { match value {
    Record { id, mode, provenance, layout, steps, time } => { let _: GameId = id; let _: Mode = mode; let _: Provenance = provenance; let _: Layout = layout; let _: Vec<Step> = steps; let _: std::time::Duration = time; }
} }
fn calls_record_play_through(a: &Record, b: impl FnMut(Step, Option<(Move, Effect)>, &Game)) -> Game { Record::play_through(a, b) }
fn has_traits_of_record() where Record: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_step(value: Step) { match value {
    Step { time_ms, input } => { let _: u32 = time_ms; let _: Input = input; }
} }
fn calls_step_time(a: &Step) -> std::time::Duration { Step::time(a) }
fn has_traits_of_step() where Step: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_board_error(value: BoardError) { match value {
    BoardError::Empty => {}
    BoardError::UnknownCell { line, found } => { let _: usize = line; let _: char = found; }
    BoardError::Ragged { line, found, expected } => { let _: usize = line; let _: usize = found; let _: usize = expected; }
    BoardError::SecondStart { line } => { let _: usize = line; }
    BoardError::SecondBoard { line } => { let _: usize = line; }
    BoardError::TooLarge { line } => { let _: usize = line; }
    BoardError::Layout(_0) => { let _: LayoutError = _0; }
    _ => {}
} }
fn has_traits_of_board_error() where BoardError: Clone + Eq + From<LayoutError> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_not_text(value: NotText) { match value {
    NotText { line, .. } => { let _: usize = line; }
} }
fn has_traits_of_not_text() where NotText: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_position_error(value: PositionError) { match value {
    PositionError::Empty => {}
    PositionError::Header { line } => { let _: usize = line; }
    PositionError::Size { line } => { let _: usize = line; }
    PositionError::UnknownCell { line, found } => { let _: usize = line; let _: char = found; }
    PositionError::Ragged { line, found, expected } => { let _: usize = line; let _: usize = found; let _: usize = expected; }
    PositionError::MissingRows { line, found, expected } => { let _: usize = line; let _: usize = found; let _: usize = expected; }
    PositionError::ExtraRow { line, expected } => { let _: usize = line; let _: usize = expected; }
    PositionError::SecondPosition { line } => { let _: usize = line; }
    _ => {}
} }
fn has_traits_of_position_error() where PositionError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn takes_apart_position_reader(value: PositionReader) { match value {
    PositionReader { .. } => { }
} }
fn calls_position_reader_read_line(a: &mut PositionReader, b: &str) -> Option<Result<Position, PositionError>> { PositionReader::read_line(a, b) }
fn calls_position_reader_finish(a: PositionReader) -> Result<(), PositionError> { PositionReader::finish(a) }
fn has_traits_of_position_reader() where PositionReader: Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}

fn calls_decode_text(a: &[u8]) -> Result<String, NotText> { decode_text(a) }
