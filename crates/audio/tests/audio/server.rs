//! A private PulseAudio server with a null sink, and a recording of what reaches it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

const FOLDER_VARIABLE: &str = "AUDIO_TEST_FOLDER";
const PATIENCE: Duration = Duration::from_secs(30);
pub const RATE: usize = 48_000;

/// Runs the calling test again in a process whose only sound device is a server in the given
/// folder, not yet started. That process must write nothing to standard error.
pub fn isolated(test: impl FnOnce(&Path)) {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE) {
        return test(&PathBuf::from(folder));
    }
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("alsa.conf");
    fs::write(&config, "pcm.default { type pulse }\n").unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--include-ignored", "--nocapture"])
        .envs(
            [FOLDER_VARIABLE, "HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path())),
        )
        .env("ALSA_CONFIG_PATH", config)
        .env("PULSE_SERVER", format!("unix:{}/socket", folder.path().display()))
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    print!("{stdout}");
    assert!(stdout.contains("1 passed") && stderr.is_empty(), "{stderr}");
}

/// Dropping it kills the server without warning.
pub struct Server {
    recording: File,
    _recorder: Process,
    daemon: Process,
}

impl Server {
    pub fn start(folder: &Path) -> Server {
        let socket = format!("socket={}/socket auth-anonymous=1", folder.display());
        let daemon = Process::start(
            Command::new("pulseaudio")
                .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"])
                .args(["--realtime=no", "--high-priority=no"])
                .args(["-L", &format!("module-null-sink rate={RATE}")])
                .args(["-L", &format!("module-native-protocol-unix {socket}")]),
        );
        wait_until("the server answers", || pactl(&["info"]).is_some());
        let path = folder.join("recording");
        let recorder = Process::start(
            Command::new("parec")
                .args(["-d", "null.monitor", "--format=s16le", "--channels=1", "--latency-msec=10"])
                .arg(format!("--rate={RATE}"))
                .stdout(File::create(&path).unwrap()),
        );
        wait_until("the recording starts", || path.metadata().unwrap().len() > 0);
        Server { recording: File::open(path).unwrap(), _recorder: recorder, daemon }
    }

    pub fn open_streams(&self) -> usize {
        pactl(&["list", "short", "sink-inputs"]).unwrap().lines().count()
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.daemon.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// What has been heard since the last call, from -1 to 1.
    pub fn heard(&mut self) -> Vec<f32> {
        let mut bytes = Vec::new();
        self.recording.read_to_end(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0).collect()
    }

    pub fn wait_for_sound(&mut self) {
        wait_until("there is sound", || peak(&self.heard()) > 0.01);
    }

    /// All that is heard until this much has been recorded from the first sound on.
    pub fn listen_to_sound(&mut self, length: Duration) -> Vec<f32> {
        let mut heard = Vec::new();
        wait_until("enough is heard", || {
            heard.extend(self.heard());
            let from_first_sound = heard.iter().skip_while(|sample| sample.abs() <= 0.01).count();
            from_first_sound as f32 >= length.as_secs_f32() * RATE as f32
        });
        heard
    }

    /// Waits for a quarter of a second in which the fixtures' tone has the right pitch and this peak.
    pub fn wait_for_tone(&mut self, level: f32) {
        self.heard();
        let mut heard = Vec::new();
        wait_until("the tone is heard", || {
            heard.extend(self.heard());
            heard.len() >= RATE / 4 && {
                let quarter = &std::mem::take(&mut heard)[..RATE / 4];
                let cycles = quarter.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
                (109..=111).contains(&cycles) && (peak(quarter) / level - 1.0).abs() < 0.1
            }
        });
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep((start.elapsed() / 50).max(Duration::from_millis(1)));
    }
}

/// The percentage of a core that this process uses over the next while.
pub fn cpu_percent(over: Duration) -> f64 {
    // User and system time, in hundredths of a second.
    let ticks = || -> f64 {
        let stat = fs::read_to_string("/proc/self/stat").unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum()
    };
    let before = ticks();
    thread::sleep(over);
    (ticks() - before) / over.as_secs_f64()
}

pub fn peak_memory_kb() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

fn pactl(args: &[&str]) -> Option<String> {
    let output = Command::new("pactl").args(args).output().unwrap();
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Process {
        Process(command.stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
