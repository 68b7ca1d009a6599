use crate::wait_for;
use rustix::process::{Pid, Signal, kill_process};
use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

/// A child process that does not outlive its test.
pub struct Process {
    child: RefCell<Child>,
    farewell: Signal,
}

impl Process {
    /// Starts a server, which is asked to tidy up when dropped.
    pub fn start(command: &mut Command) -> Self {
        Self::ended_by(Signal::TERM, command)
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.borrow().id()
    }

    /// How it ended, if it has.
    pub fn status(&self) -> Option<ExitStatus> {
        self.child.borrow_mut().try_wait().expect("a child can be asked for its status")
    }

    /// Its memory that no file backs, in kilobytes. This is where a leak shows.
    pub fn private_memory(&self) -> u64 {
        self.status_field("RssAnon:").parse().expect("a size")
    }

    /// Whether it has a handler for the signal.
    pub fn catches(&self, signal: Signal) -> bool {
        let caught = u64::from_str_radix(&self.status_field("SigCgt:"), 16).expect("a mask");
        caught & 1 << (signal.as_raw() - 1) != 0
    }

    fn status_field(&self, name: &str) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).expect("a live process");
        let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
        value.expect("a field of the status").to_owned()
    }

    pub(crate) fn ended_by(farewell: Signal, command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self { child: child.into(), farewell },
            Err(error) => panic!("cannot start {:?}: {error}; try `cargo xtask test`", command.get_program()),
        }
    }

    /// Starts a server that prints its address once it is ready.
    pub(crate) fn with_address(command: &mut Command) -> (Self, String) {
        let process = Self::start(command.stdout(Stdio::piped()));
        let output = process.child.borrow_mut().stdout.take().expect("a piped output");
        let address = BufReader::new(output).lines().next().and_then(Result::ok);
        (process, address.unwrap_or_else(|| panic!("{:?} did not start", command.get_program())))
    }

    /// Sends it a signal.
    pub fn signal(&self, signal: Signal) {
        // Once it has been waited for, its id may belong to another process.
        if self.status().is_none() {
            kill_process(Pid::from_child(&self.child.borrow()), signal).ok();
        }
    }

    pub(crate) fn wait(&self) -> ExitStatus {
        wait_for("the program to exit", || self.status())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal(self.farewell);
        self.child.get_mut().wait().ok();
    }
}
