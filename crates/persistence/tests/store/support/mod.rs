//! A scratch data folder, and games to put in it.

mod replay_files;

pub use replay_files::*;

use minesweeper_core::*;
use minesweeper_persistence::{Category, ExportReport, Problem, ProblemKind, Score, Store, Study, TopicPace};
use serde::{Deserialize, Serialize};
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, UNIX_EPOCH};

pub const BEGINNER: Category = Category::new(Level::BEGINNER, Mode::Classic);
pub const EXPERT: Category = Category::new(Level::EXPERT, Mode::NoGuess);
pub const NO_LUCK: Category = Category::new(Level::BEGINNER, Mode::NoLuck);
pub const ORIGINAL: Category = Category::new(Level::TOURNAMENT_BEGINNER, Mode::Tournament);
pub const DIGESTS: [&str; 2] = ["history.digest", "studies.digest"];

/// A plugin's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Music {
    pub on: bool,
    pub volume: u32,
    pub file: Option<String>,
}

impl Default for Music {
    fn default() -> Self {
        Self { on: true, volume: 40, file: None }
    }
}

pub struct Data {
    folder: tempfile::TempDir,
    problems: Arc<Mutex<Vec<Problem>>>,
}

impl Data {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("扫雷 data").tempdir().unwrap();
        Self { folder, problems: Arc::default() }
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let data = Self::new();
        data.write(name, content);
        data
    }

    pub fn fixture(name: &str) -> Self {
        Self::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
    }

    pub fn copy_of(folder: &Path) -> Self {
        let data = Self::new();
        let files = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
        for file in files.filter(|file| file.file_type().is_file() && file.metadata().unwrap().len() > 0) {
            data.write(file.path().strip_prefix(folder).unwrap(), fs::read(file.path()).unwrap());
        }
        data
    }

    /// A newly started copy of the game.
    pub fn open(&self) -> Store {
        self.open_in("")
    }

    pub fn open_in(&self, folder: &str) -> Store {
        let problems = self.problems.clone();
        Store::open(Some(self.path(folder)), move |problem| problems.lock().unwrap().push(problem))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Makes a sparse file, so that a limit can be tested without writing that much.
    pub fn resize(&self, name: &str, length: u64) {
        self.write(name, "");
        fs::File::create(self.path(name)).unwrap().set_len(length).unwrap();
    }

    pub fn remove(&self, name: impl AsRef<Path>) {
        fs::remove_file(self.path(name)).unwrap();
    }

    /// Sets when a file was last changed, in seconds since 1970.
    pub fn set_date(&self, name: impl AsRef<Path>, seconds: u64) {
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }

    /// The game that a new run resumes.
    pub fn resumed(&self) -> Option<Record> {
        self.open().saved_game(|_| true)
    }

    /// A run that resumes a game, saves `next` and ends. Gives what it resumed.
    pub fn resume_and_save(&self, next: &Record) -> Option<Record> {
        let store = self.open();
        let resumed = store.saved_game(|_| true);
        store.save_game(next);
        resumed
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// The files that writes have left unfinished in a folder.
    pub fn drafts(&self, folder: &str) -> Vec<String> {
        self.list(folder).into_iter().filter(|name| name.ends_with(".tmp")).collect()
    }

    /// What has been reported since the last call.
    pub fn problems(&self) -> Vec<ProblemKind> {
        self.problems.lock().unwrap().drain(..).map(|problem| problem.kind).collect()
    }

    /// The names of the files that have been reported since the last call.
    pub fn files_with_problems(&self) -> Vec<String> {
        let name = |problem: Problem| problem.file.file_name().unwrap().to_str().unwrap().to_owned();
        self.problems.lock().unwrap().drain(..).map(name).collect()
    }

    /// The content of the one file that has just been set aside.
    #[track_caller]
    pub fn set_aside(&self) -> Vec<u8> {
        match &self.problems()[..] {
            [ProblemKind::Damaged { kept_as }] => fs::read(kept_as).unwrap(),
            other => panic!("expected one damaged file, got {other:?}"),
        }
    }
}

pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub fn score(id: u64, name: &str, time_ms: u64) -> Score {
    Score::new(GameId(id), name, ms(time_ms))
}

pub fn names(store: &Store, table: Category) -> Vec<String> {
    store.scores().tables.remove(&table).into_iter().flatten().map(|score| score.name).collect()
}

pub fn replayed(store: &Store, id: u64) -> Option<Record> {
    store.replay(GameId(id)).map(|replay| replay.record)
}

pub fn history_ids(store: &Store) -> Vec<u64> {
    store.history().iter().map(|game| game.id.0).collect()
}

pub fn game_file(folder: &str, id: u64) -> String {
    format!("{folder}/{}.game", GameId(id))
}

/// A ranked Beginner game, played to a win and then given this id, outcome and time.
pub fn finished(id: u64, outcome: Outcome, time_ms: u64) -> Summary {
    let layout = Layout::deal(Level::BEGINNER, Pos::new(4, 4), 7);
    let mut document = Document::new(0);
    let mut events = document.apply(Command::Open(layout.clone()), Duration::ZERO);
    for pos in layout.size().positions().filter(|&pos| !layout.is_mine(pos)) {
        events.extend(document.apply(Action::Open.at(pos).into(), Duration::ZERO));
    }
    let Some(Event::Ended(summary)) = events.into_iter().find(|event| matches!(event, Event::Ended(_)))
    else {
        panic!("every safe cell was opened")
    };
    let mut summary = Arc::unwrap_or_clone(summary);
    summary.outcome = outcome;
    summary.time = ms(time_ms);
    let record = Arc::make_mut(&mut summary.record);
    record.id = GameId(id);
    record.provenance = Provenance::Ranked;
    record.time = ms(time_ms);
    summary
}

pub fn won(id: u64, time_ms: u64) -> Summary {
    finished(id, Outcome::Won, time_ms)
}

pub fn under(mode: Mode, mut summary: Summary) -> Summary {
    Arc::make_mut(&mut summary.record).mode = mode;
    summary
}

pub fn counted_as(provenance: Provenance, mut summary: Summary) -> Summary {
    Arc::make_mut(&mut summary.record).provenance = provenance;
    summary
}

/// A line of a log.
pub fn line_of(fields: &str) -> String {
    format!("{fields}\t{:08x}\n", crc32fast::hash(fields.as_bytes()))
}

/// The history that version 1.1 would have written for the same classic games.
pub fn as_version_1(history: &str) -> String {
    let lines =
        history.lines().skip(1).map(|line| line_of(&Vec::from_iter(line.split('\t').take(10)).join("\t")));
    format!("minesweeper history 1\n{}", String::from_iter(lines))
}

/// A game in progress that uses every kind of input, button, action and option.
pub fn unfinished(id: u64) -> Record {
    let layout: Layout = "S....\n...*.\n*...*".parse().unwrap();
    let here = Point::centre_of(Pos::new(1, 1));
    let outside = Point::OUTSIDE;
    let options = |question_marks, left_chord, flag_mode| {
        Input::Configure(GestureOptions { question_marks, left_chord, flag_mode })
    };
    let inputs = [
        options(true, LeftChord::DoubleClick, false),
        Input::Play(Action::Open.at(Pos::new(0, 0))),
        Input::Hover(here),
        Input::Down(Button::Left, here),
        Input::Hold,
        Input::Up(Button::Right, outside),
        Input::Down(Button::Middle, outside),
        Input::Cancel,
        Input::Play(Action::Chord.at(Pos::new(2, 1))),
        Input::Play(Action::Mark.at(Pos::new(4, 2))),
        Input::Play(Action::Flag.at(Pos::new(3, 1))),
        Input::Undo,
        options(false, LeftChord::SingleClick, true),
        options(false, LeftChord::Never, false),
    ];
    let steps = (0..).zip(inputs).map(|(n, input)| Step { time_ms: n / 2 * 150, input }).collect();
    let mode = Mode::NoGuess;
    let provenance = Provenance::Assisted;
    Record { id: GameId(id), mode, pauses: 0, provenance, layout, steps, time: ms(1234) }
}

/// A game that was left after one click.
pub fn restarted(id: u64) -> Summary {
    Summary { clicks: 1, ..finished(id, Outcome::Abandoned, 300) }
}

/// A study that tells which game it is of.
pub fn study(id: GameId) -> Study {
    let pace = TopicPace { topic: "1-2-1".into(), moves: 2, ordinary_ms: id.0, thinking_ms: 40 };
    Study { paces: vec![pace; 4], fewest_clicks: Some(9) }
}

pub fn study_all(store: &Store) -> usize {
    store.study_games(|record| study(record.id), |_, _| ControlFlow::Continue(()))
}

/// How many games have a study, each of which must be the right one.
pub fn studied(store: &Store) -> usize {
    store.studies().into_iter().inspect(|(id, its_study)| assert_eq!(its_study, &study(*id))).count()
}

/// A position for the editor, whose size tells it from those of nearby numbers.
pub fn position(number: u64) -> Position {
    Position::new(Size::new(2 + (number % 30) as u16, 2 + (number / 30 % 30) as u16), 1, |_| Seen::Covered)
}

/// How many names `players.toml` itself gives as the player's own.
pub fn claims_written(store: &Store) -> usize {
    fs::read_to_string(store.data_folder().join("players.toml")).unwrap().matches("= true").count()
}

pub fn export_all(store: &Store, ids: impl Iterator<Item = u64>, folder: &Path) -> ExportReport {
    store.export_replays(&Vec::from_iter(ids.map(GameId)), folder, |_| ControlFlow::Continue(()))
}

pub fn pointer_move(number: u32) -> Step {
    Step { time_ms: number * 10, input: Input::Hover(Point { x: number as i32 % 50, y: 7 }) }
}

/// A game in progress that begins as every shorter one does.
pub fn long_game(id: u64, steps: u32) -> Record {
    Record {
        steps: (0..steps).map(pointer_move).collect(),
        time: ms(u64::from(steps) * 10),
        ..unfinished(id)
    }
}
