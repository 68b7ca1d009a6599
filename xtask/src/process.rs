//! Programs that run beside a task.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

const PATIENCE: Duration = Duration::from_secs(90);

/// A child that ends with its owner.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        Ok(Self(command.stdin(Stdio::null()).spawn().with_context(|| format!("cannot start {command:?}"))?))
    }

    pub fn ensure_running(&mut self) -> Result<()> {
        self.0.try_wait()?.map_or(Ok(()), |status| bail!("the game ended early with {status}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // We may not kill a program that sudo started. It ends when its display does.
        if self.0.kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt()? {
            return Ok(found);
        }
        ensure!(start.elapsed() < PATIENCE, "waited {PATIENCE:?} in vain for {what}");
        sleep(Duration::from_millis(200));
    }
}
