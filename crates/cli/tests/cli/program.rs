//! Runs the program.

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn start(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    command.args(args.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = start(args);
    // The program may refuse its input before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// The output of a run that must succeed in silence.
#[track_caller]
pub fn output(args: &str, input: impl AsRef<[u8]>) -> String {
    let outcome = run(args, input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

/// One `analyze` process, held open as a bot holds it.
pub struct Adviser(Child, BufReader<ChildStdout>);

impl Adviser {
    pub fn start() -> Self {
        let mut child = start("analyze - --json");
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(child, answers)
    }

    pub fn ask(&mut self, position: &str) -> Value {
        self.0.stdin.as_mut().unwrap().write_all(position.as_bytes()).unwrap();
        let mut answer = String::new();
        self.1.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    pub fn finish(self) -> i32 {
        self.0.wait_with_output().unwrap().status.code().unwrap()
    }
}
