//! Where the released tests are not run as they were, and why.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Shell;

/// Results that have been corrected or added to on purpose. The rest of each test still runs.
pub const AMENDMENTS: &[Amendment] = &[
    Amendment {
        file: "persistence/tests/store/export.rs",
        released: r#"assert_eq!(data.text("out.csv"), expected);"#,
        today: r#"let text = data.text("out.csv");
            assert_eq!(text.split("\r\n").count(), expected.split("\r\n").count());
            for (row, start) in text.split("\r\n").zip(expected.lines()) {
                assert!(row.starts_with(&format!("{start},")), "{row}");
            }"#,
        reason: "the rules and the measures are columns after the released twelve",
    },
    Amendment {
        file: "persistence/tests/store/saved.rs",
        released: r"MSWG\x02",
        today: r"MSWG\x63",
        reason: "version 2 of a game file is no longer a newer one",
    },
    Amendment {
        file: "persistence/tests/store/replays.rs",
        released: "(1..=10).chain([13, 999]).chain(21..=120)",
        today: "(1..=120).chain([999])",
        reason: "every win keeps its replay",
    },
    Amendment {
        file: "persistence/tests/store/replays.rs",
        released: "assert_eq!(store.replay(GameId(11)), None);",
        today: "assert!(store.replay(GameId(11)).is_some());",
        reason: "every win keeps its replay",
    },
    Amendment {
        file: "persistence/tests/store/scores.rs",
        released: r#""version = 2\n""#,
        today: r#""version = 99\n""#,
        reason: "version 2 of the scores is no longer a newer one",
    },
    Amendment {
        file: "persistence/tests/store/scores.rs",
        released: r#""owner = \"me\"""#,
        today: r#""owner = 'me'""#,
        reason: "a save keeps the player's own quotation marks",
    },
    Amendment {
        file: "persistence/tests/store/settings.rs",
        released: r##""# mine\nversion = 1\n\ntop = 1\n\n[later]\nx = [1, 2]\n\n[music]\ntempo = 90\nvolume = 5\n""##,
        today: r#""top = 1\n[music]\nvolume = 5 # mine\ntempo = 90\n[later]\nx = [1, 2]\n""#,
        reason: "a save leaves comments and keys where the player put them",
    },
    Amendment {
        file: "replay/tests/replay/boards.rs",
        released: r#"TextBoard, "line 1: 'D' is not a cell""#,
        today: r#"Foreign, "not a board or a replay""#,
        reason: "prose is a file of another kind, not a board with a bad cell",
    },
    Amendment {
        file: "replay/tests/replay/export.rs",
        released: "assert!(moves(&theirs).iter().all(|played| played.action != Action::Chord));",
        today: "assert_eq!(moves(&theirs), played);",
        reason: "a chord on a zero is exported as a chord, so that other programs count the same clicks",
    },
    Amendment {
        file: "replay/tests/replay/fixtures.rs",
        released: r#"b"5000000\x006000000\0Poland\0""#,
        today: r#"b"5\x006\0Poland\0""#,
        reason: "an old evf's date may be in seconds, so a small number is no longer taken as microseconds",
    },
    Amendment {
        file: "replay/tests/replay/import.rs",
        released: r#"(format != "avf").then(|| UNIX_EPOCH + Duration::from_secs(5))"#,
        today: r#"Some(UNIX_EPOCH + Duration::from_secs(if format == "avf" { 1_580_551_200 } else { 5 }))"#,
        reason: "an avf's date is read",
    },
    Amendment {
        file: "audio/tests/audio/bad_tracks.rs",
        released: r#"Err(TrackError::NotAudio), "{name}""#,
        today: r#"Ok(()), "{name}""#,
        reason: "Opus and Apple Lossless play",
    },
    Amendment {
        file: "cli/tests/cli/analyze.rs",
        released: "Best move: 2,0, which is safe.\n",
        today: "Best move: 2,0, which is safe.\nHint: open 2,0 (easy, satisfied).\n  \
                1. The 1 at 1,1 has its mine at 1,0, so 2,0 and 2,1 are safe.\n",
        reason: "a hint follows the best move",
    },
    Amendment {
        file: "cli/tests/cli/analyze.rs",
        released: r#"let answer = Adviser::start().ask("4x1/1\n.1..\n");"#,
        today: r#"let mut answer = Adviser::start().ask("4x1/1\n.1..\n"); answer.as_object_mut().unwrap().remove("hint");"#,
        reason: "the key `hint` is added",
    },
    Amendment {
        file: "cli/tests/cli/files.rs",
        released: r#""start": [0, 0]});"#,
        today: r#""start": [0, 0], "grade": "medium"});"#,
        reason: "the key `grade` is added",
    },
    Amendment {
        file: "cli/tests/cli/files.rs",
        released: r#".ends_with("Result "#,
        today: r#".contains("Result "#,
        reason: "the measures follow the player's name",
    },
    Amendment {
        file: "cli/tests/cli/generate.rs",
        released: "30x16/400",
        today: "30x30/600",
        reason: "the dealer now finds a no-guess board at that level, so a harder one is refused",
    },
];

/// Parts of tests' names, each with its reason.
pub const LEFT_OUT: &[(&str, &str)] = &[
    ("real_files::", OUTSIDE_THE_CLONE),
    ("probabilities::the_reference_positions_match", OUTSIDE_THE_CLONE),
];

const OUTSIDE_THE_CLONE: &str =
    "it passes unchecked without files from outside the clone. Today's test of that name reads them.";

pub struct Amendment {
    /// Under `crates`.
    file: &'static str,
    /// Replaced wherever it stands.
    released: &'static str,
    today: &'static str,
    reason: &'static str,
}

impl Amendment {
    pub fn apply(&self, sh: &Shell, source: &Path) -> Result<()> {
        let Self { file, released, today, reason } = self;
        eprintln!("Amended {file}: {reason}");
        let path = source.join("crates").join(file);
        let text = sh.read_file(&path)?;
        ensure!(text.contains(released), "{file} does not hold {released:?}");
        Ok(sh.write_file(path, text.replace(released, today))?)
    }
}
