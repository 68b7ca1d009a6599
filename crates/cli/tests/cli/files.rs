//! `inspect` and `convert`.

use crate::program::{Outcome, command};
use minesweeper_core::{Action, Input, Move, Pos, Provenance, Record, Step};
use minesweeper_needs::{real_file, test_needing};
use minesweeper_replay::{Content, Format, Replay, SIZE_LIMIT};
use serde_json::{Value, json};
use std::{fs, path::PathBuf, process::Command};

const BOARD: &str = "S..*\n....\n*...\n";
const WIN: [(u32, Move); 2] = [(0, Action::Open.at(Pos::new(0, 0))), (1234, Action::Open.at(Pos::new(3, 2)))];

/// A game of moves, each with its time in milliseconds.
pub fn record(board: &str, moves: &[(u32, Move)]) -> Record {
    let steps = moves.iter().map(|&(time_ms, played)| Step { time_ms, input: Input::Play(played) });
    Record::new(board.replace('S', ".").parse().unwrap(), steps.collect())
}

pub fn evf(record: Record, player: &str) -> Vec<u8> {
    minesweeper_replay::write(&Content::Replay(Replay::new(record, player)), Format::Evf).unwrap()
}

/// A folder that holds `board.txt` and `game.evf`, a win on that board in 1.234 s.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("board.txt", BOARD);
        folder.write("game.evf", evf(record(BOARD, &WIN), "李四\"\\"));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = command(args);
        command.current_dir(&self.0);
        command
    }

    fn run(&self, args: &str) -> Outcome {
        Outcome::of(self.command(args), "")
    }

    #[track_caller]
    pub fn output(&self, args: &str) -> String {
        self.run(args).output()
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        let answer = self.output(&format!("{args} --json"));
        assert_eq!(answer.lines().count(), 1);
        answer.parse().unwrap()
    }

    #[track_caller]
    pub fn inspect(&self, name: &str) -> Value {
        self.json(&format!("inspect {name}"))
    }

    /// Checks that a run fails with one line, and leaves the folder as it was.
    #[track_caller]
    pub fn fails(&self, args: &str, cause: &str) {
        let files = || {
            let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
            paths.map(|path| (fs::read(&path).ok(), path)).collect::<std::collections::BTreeSet<_>>()
        };
        let before = files();
        self.run(args).failed(cause);
        assert!(files() == before, "{args} changed the folder");
    }
}

#[test]
fn inspect_describes_a_board() {
    let expected = json!({
        "width": 4, "height": 3, "mines": 2, "bbbv": 2, "openings": 2, "islands": 0,
        "start": [0, 0], "grade": "medium",
    });
    assert_eq!(Folder::new().inspect("board.txt"), expected);
}

#[test]
fn inspect_grades_a_board_only_from_a_start_cell() {
    let folder = Folder::new();
    for (board, grade) in
        [("S.*..", Some("easy")), ("S..\n*..", Some("hard")), ("S.*.*", Some("guess")), ("..*", None)]
    {
        folder.write("board.txt", board);
        assert_eq!(folder.inspect("board.txt").get("grade"), grade.map(Value::from).as_ref());
        let text = folder.output("inspect board.txt");
        assert_eq!(text.lines().find_map(|line| line.strip_prefix("Grade     ")), grade);
    }
}

#[test]
fn inspect_describes_a_replay_whatever_its_name() {
    let folder = Folder::new();
    folder.write("game.txt", folder.read("game.evf"));
    assert_eq!(folder.inspect("game.txt"), folder.inspect("game.evf"));
    assert!(
        folder.output("inspect game.evf").contains("Result    won\nTime      1.234 s\nPlayer    李四\"\\\n")
    );
}

#[test]
fn inspect_gives_a_replay_s_measures() {
    let folder = Folder::new();
    let answer = folder.inspect("game.evf");
    let values = ["bbbv_solved", "left", "cl", "ioe", "stnb", "etime", "zini", "nf"].map(|key| &answer[key]);
    assert_eq!(json!(values), json!([2, 2, 2, 1.0, 0.0, 1.234, 2, true]));
    let rows = "3BV/s     1.621\nCl        2 (2 left, 0 right, 0 double)\n";
    assert!(folder.output("inspect game.evf").contains(rows));

    folder.write("at-once", "Width: 3\nHeight: 1\nMines: 1\n00*\n0 lc (8 8)\n0 lr (8 8)\n");
    assert_eq!(folder.inspect("at-once").get("bbbv_s"), Some(&Value::Null));
}

#[test_needing(real_files)]
fn real_replays_give_ms_toollib_s_measures_before_and_after_conversion() {
    let data = real_file!("replays");
    let table = fs::read_to_string(data.join("measures.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 24);
    let folder = Folder::new();
    for row in &rows[1..] {
        folder.write("real", fs::read(data.join(row[0])).unwrap());
        folder.output("convert real real.evf");
        folder.output("convert real real.rawvf");
        let original = minesweeper_replay::read(&folder.read("real"));
        let has_other_cells = matches!(original, Ok(Content::Replay(replay)) if replay.cell_pixels != 16);
        for name in ["real", "real.evf", "real.rawvf"] {
            let answer = folder.inspect(name);
            for (&key, expected) in rows[0].iter().zip(row).skip(1) {
                let ours = answer.get(key).unwrap().as_f64().unwrap_or(f64::INFINITY);
                let theirs: f64 = expected.parse().unwrap();
                // RAWVF has 16 pixels to a cell, so the path of a game with larger cells is rounded.
                let is_rounded = key == "path" && name == "real.rawvf" && has_other_cells;
                assert!(
                    ours == theirs || (ours - theirs).abs() < if is_rounded { 0.05 * theirs } else { 1e-6 },
                    "{} as {name}: {key} is {ours}",
                    row[0]
                );
            }
        }
    }
}

#[test]
fn a_bad_file_gets_one_line_with_its_name_and_the_cause() {
    let folder = Folder::new();
    folder.write("ragged", "..*\n.*\n");
    folder.write("cut", &folder.read("game.evf")[..40]);
    fs::File::create(folder.path("huge")).unwrap().set_len(SIZE_LIMIT + 1).unwrap();
    folder.fails("inspect ragged --json", "cannot read ragged: line 2");
    folder.write("letter", "Dear reader,\n");
    folder.fails("inspect letter", "not a board or a replay");
    folder.fails("inspect cut", "cut short");
    folder.fails("inspect huge", "too large");
    folder.fails("inspect missing", "cannot read missing");
}

#[test]
fn convert_writes_the_format_that_the_name_asks_for() {
    let folder = Folder::new();
    for args in ["board.txt a.MBF", "a.MBF a.txt", "game.evf b.evf"] {
        assert_eq!(folder.output(&format!("convert {args}")), "");
    }
    let note = "note: b.txt holds only the board; for the replay, end the name in .evf or .rawvf\n";
    let Outcome { status, out, err } = folder.run("convert game.evf b.txt");
    assert_eq!((status, out.as_str(), err.as_str()), (0, "", note));
    assert_eq!(folder.read("a.MBF"), [4, 3, 0, 2, 3, 0, 0, 2]);
    assert_eq!([folder.read("a.txt"), folder.read("b.txt")], [BOARD.replace('S', ".").as_bytes(); 2]);
    assert_eq!(folder.inspect("b.evf"), folder.inspect("game.evf"));
}

#[test]
fn convert_keeps_the_game_and_its_player_through_rawvf() {
    let folder = Folder::new();
    folder.output("convert game.evf a.rawvf");
    folder.output("convert a.rawvf a.evf");
    assert!(folder.read("a.rawvf").starts_with(b"RawVF_Version"));
    assert_eq!(folder.inspect("a.rawvf"), folder.inspect("game.evf"));
    assert_eq!(folder.inspect("a.evf"), folder.inspect("game.evf"));
}

#[test]
fn each_game_of_an_evfs_is_shown_and_can_be_converted() {
    let folder = Folder::new();
    let game = folder.read("game.evf");
    let entry =
        |name: &str, evf: &[u8]| [name.as_bytes(), &[0], &(evf.len() as u32).to_be_bytes(), evf].concat();
    folder.write("run", [vec![0; 3], entry("a", &game), entry("b", &game[..40]), entry("c", &game)].concat());

    let Outcome { status, out, err } = folder.run("inspect run --json");
    let expected = [(1, "a"), (3, "c")].map(|(number, name)| {
        let mut answer = folder.inspect("game.evf");
        (answer["game"], answer["name"]) = (json!(number), json!(name));
        answer
    });
    assert_eq!(out.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>(), expected);
    assert!(status == 1 && err.contains("game 2: the file is cut short"), "{err}");
    assert!(folder.run("inspect run").out.contains("\n\nGame      3\nName      c\nSize      4x3\n"));

    folder.fails("convert run a.evf", "holds 3 games; take one out with convert --game");
    folder.fails("convert run a.evf --game 4", "no game 4: it holds 3");
    folder.fails("convert run a.evf --game 2", "cut short");
    folder.output("convert run a.evf --game 3");
    assert_eq!(folder.read("a.evf"), game);
}

#[test]
fn a_failed_convert_leaves_everything_as_it_was() {
    let folder = Folder::new();
    folder.write("wide.txt", ".".repeat(256));
    folder.write("locked.txt", "keep me");
    let mut permissions = fs::metadata(folder.path("locked.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("locked.txt"), permissions).unwrap();
    fs::create_dir(folder.path("folder.txt")).unwrap();

    folder.fails("convert board.txt game.evf", "cannot be written as a replay");
    folder.fails("convert wide.txt wide.mbf", "at most 255 columns");
    folder.fails("convert locked.txt board.txt", "cannot read locked.txt");
    folder.fails("convert board.txt locked.txt", "read-only");
    folder.fails("convert board.txt folder.txt", "not a regular file");
    folder.fails("convert board.txt nowhere/board.txt", "cannot write nowhere/board.txt");
}

#[test]
fn a_format_that_cannot_be_written_is_bad_usage() {
    let Outcome { status, err, .. } = Folder::new().run("convert game.evf game.avf");
    assert!(status == 2 && err.contains(".evf, .mbf or .txt"), "{err}");
}

#[cfg(unix)]
#[test]
fn convert_writes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode();
    symlink("board.txt", folder.path("link.txt")).unwrap();
    fs::set_permissions(folder.path("board.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.output("convert board.txt board.mbf");
    folder.output("convert board.mbf link.txt");
    folder.output("convert board.mbf new.txt");
    assert_eq!(folder.read("board.txt"), folder.read("new.txt"));
    assert_eq!((mode("board.txt") & 0o777, mode("new.txt")), (0o640, mode("game.evf")));
}

#[test]
fn convert_never_replaces_its_input_nor_a_replay_with_a_board() {
    let folder = Folder::new();
    folder.output("convert game.evf game.rawvf");
    folder.write("replay.txt", folder.read("game.rawvf"));
    fs::create_dir(folder.path("sub")).unwrap();
    fs::hard_link(folder.path("game.evf"), folder.path("hard.evf")).unwrap();
    for args in
        ["replay.txt replay.txt", "game.evf ./sub/../game.evf", "game.evf hard.evf", "board.txt board.txt"]
    {
        folder.fails(&format!("convert {args}"), "it is the input");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("game.evf", folder.path("link.rawvf")).unwrap();
        folder.fails("convert game.evf link.rawvf", "it is the input");
    }
    for args in ["game.evf replay.txt", "board.txt replay.txt"] {
        folder.fails(&format!("convert {args}"), "it holds a replay");
    }
}

#[test]
fn the_game_s_own_replays_are_inspected_reviewed_and_converted() {
    let folder = Folder::new();
    let game = own_game(&WIN);
    folder.write("own.game", &game);
    assert_eq!(folder.inspect("own.game")["time_ms"], 1234);
    assert!(folder.output("review own.game").starts_with("Won."));
    folder.output("convert own.game own.evf");
    assert_eq!(folder.inspect("own.evf"), folder.inspect("own.game"));

    folder.write("cut.game", &game[..game.len() - 1]);
    folder.fails("inspect cut.game", "damaged");
    folder.write("newer.game", b"MSWG\xFF and so on");
    folder.fails("inspect newer.game", "newer");
}

#[test]
fn a_ranked_game_that_waits_to_be_resumed_keeps_its_mines_secret() {
    let folder = Folder::new();
    for subfolder in ["saved", "replays"] {
        fs::create_dir(folder.path(subfolder)).unwrap();
        folder.write(&format!("{subfolder}/a.game"), own_game(&WIN[..1]));
    }
    folder.fails("convert saved/a.game mines.txt", "a ranked game that is still being played");
    assert_eq!(folder.inspect("replays/a.game")["won"], false);
}

/// The file that the game stores for a ranked game of these moves.
fn own_game(moves: &[(u32, Move)]) -> Vec<u8> {
    let record = Record { provenance: Provenance::Ranked, ..record(BOARD, moves) };
    let data = tempfile::tempdir().unwrap();
    minesweeper_persistence::Store::open(Some(data.path().into()), |problem| panic!("{problem}"))
        .save_game(&record);
    fs::read(data.path().join(format!("saved/{}.game", record.id))).unwrap()
}

#[cfg(unix)]
#[test]
fn a_date_with_no_zone_is_by_the_computer_s_own_clock() {
    let folder = Folder::new();
    // The last is in the hour that New York's clocks skip.
    for (zone, date, seconds) in [
        ("CST-8", "15.1.2027.20:00:00:1234", 1_800_014_400),
        ("EST5EDT,M3.2.0,M11.1.0", "2027-01-15 07:00:00", 1_800_014_400),
        ("EST5EDT,M3.2.0,M11.1.0", "2027-03-14 02:30:00", 1_805_009_400),
    ] {
        folder.write(
            "dated",
            format!("Timestamp: {date}\nWidth: 3\nHeight: 1\nMines: 1\n00*\n0 lc (8 8)\n0 lr (8 8)"),
        );
        folder.command("convert dated dated.rawvf").env("TZ", zone).status().unwrap();
        let written = String::from_utf8(folder.read("dated.rawvf")).unwrap();
        assert!(written.contains(&format!("Timestamp: {seconds}\n")), "{date}: {written}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_s_name_stays_text_in_the_terminal() {
    let folder = Folder::new();
    let name = "a\nb\x1b[2Jc\u{202e}d\u{9b}";
    folder.write(name, "Dear reader,");
    for args in [
        "inspect {}",
        "review {}",
        "analyze {} --json",
        "convert {} a.txt",
        "convert game.evf {}.txt",
        "convert game.evf {}/a.evf",
        "convert game.evf {}",
        "inspect a --{}",
    ] {
        let Outcome { out, err, .. } = folder.run(&args.replace("{}", name));
        assert!(err.contains(r"a\u000ab\u001b[2Jc\u202ed\u009b"), "{args}: {err:?}");
        assert!(!(out + &err).contains(['\x1b', '\u{202e}', '\u{9b}']), "{args}");
    }
}
