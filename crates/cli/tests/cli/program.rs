//! Runs the program.

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn of(mut command: Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        // The program may refuse its input before it has read it all.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn output(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// Checks that it failed with no output, and with one line that names the cause.
    #[track_caller]
    pub fn failed(self, cause: &str) {
        assert_eq!((self.status, self.out.as_str(), self.err.lines().count()), (1, "", 1), "{}", self.err);
        assert!(self.err.contains(cause), "{:?} should mention {cause:?}", self.err);
    }
}

/// Only spaces part the arguments, so that one may hold a line break.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper-cli"));
    command.args(args.split(' ').filter(|arg| !arg.is_empty()));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    Outcome::of(command(args), input)
}

#[track_caller]
pub fn output(args: &str, input: impl AsRef<[u8]>) -> String {
    run(args, input).output()
}

/// One `analyze` process, held open as a bot holds it.
pub struct Adviser(Child, BufReader<ChildStdout>);

impl Adviser {
    pub fn start() -> Self {
        let mut child = command("analyze - --json").spawn().unwrap();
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
