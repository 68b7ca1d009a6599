use crate::{Home, Process, wait_for};
use std::f32::consts::TAU;
use std::fs::{self, File};
use std::process::Stdio;

const RATE: u32 = 8000;
/// A quarter of a second.
const EXCERPT: usize = RATE as usize / 4;

/// A PulseAudio server whose only output is a recorder.
pub struct SoundServer<'a> {
    home: &'a Home,
    _recorder: Process,
    _server: Process,
}

/// A moment of sound.
pub struct Recording(Vec<i16>);

/// A WAV file of one second of a sine wave.
pub fn tone(hertz: u16) -> Vec<u8> {
    let sample = |index| (16000.0 * (TAU * f32::from(hertz) * index as f32 / RATE as f32).sin()) as i16;
    let samples: Vec<u8> = (0..RATE).map(sample).flat_map(i16::to_le_bytes).collect();
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    // Integer samples, one channel; frames and bytes a second; two bytes a frame, 16 bits a sample.
    let format = [[1, 0, 1, 0], RATE.to_le_bytes(), (2 * RATE).to_le_bytes(), [2, 0, 16, 0]].concat();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &samples)].concat())
}

impl<'a> SoundServer<'a> {
    /// PulseAudio conflicts with the PipeWire of many desktops, so a test that calls this says that it needs it.
    pub fn start(home: &'a Home) -> Self {
        let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}", home.path("sound"));
        let server = Process::start(
            home.command("pulseaudio")
                .args([
                    "-n",
                    "--exit-idle-time=-1",
                    "--use-pid-file=no",
                    "--realtime=no",
                    "--high-priority=no",
                ])
                .args(["-L", "module-null-sink norewinds=1", "-L", &socket]),
        );
        wait_for("pulseaudio", || home.command("pactl").arg("info").status().ok()?.success().then_some(()));
        let recorder = Process::start(
            home.command("parec")
                .args(["--device=null.monitor", "--format=s16le", "--channels=1", "--latency-msec=50"])
                .arg(format!("--rate={RATE}"))
                .stdout(File::create(home.path("heard.raw")).expect("a writable home")),
        );
        Self { home, _recorder: recorder, _server: server }
    }

    /// Waits until `accept` likes a moment of sound that began after this call.
    #[track_caller]
    pub fn listen_for(&self, what: &str, accept: impl Fn(&Recording) -> bool) {
        self.listen_while(what, || {}, accept);
    }

    /// Like [`listen_for`](Self::listen_for), for a short sound that `act` makes.
    #[track_caller]
    pub fn listen_while(&self, what: &str, act: impl FnOnce(), accept: impl Fn(&Recording) -> bool) {
        let before = self.heard().len();
        act();
        wait_for(what, || {
            self.heard()[before..].chunks_exact(EXCERPT).map(|part| Recording(part.into())).find(&accept)
        });
    }

    /// How many streams are open for playing.
    pub fn streams(&self) -> usize {
        let list =
            self.home.command("pactl").args(["list", "short", "sink-inputs"]).stdout(Stdio::piped()).output();
        String::from_utf8_lossy(&list.expect("pactl is installed").stdout).lines().count()
    }

    fn heard(&self) -> Vec<i16> {
        let bytes = fs::read(self.home.path("heard.raw")).expect("the recording");
        bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
    }
}

impl Recording {
    /// Whether there is nothing at all.
    pub fn is_silent(&self) -> bool {
        self.0.iter().all(|&sample| sample == 0)
    }

    /// Whether it reaches a hundredth of full scale.
    pub fn is_audible(&self) -> bool {
        self.0.iter().any(|&sample| sample > i16::MAX / 100)
    }

    /// Whether it is audible, and nine tenths of its power are at one pitch.
    pub fn is_tone(&self, hertz: u16) -> bool {
        let samples = || self.0.iter().map(|&sample| f32::from(sample));
        let step = TAU * f32::from(hertz) / RATE as f32;
        let along = |wave: fn(f32) -> f32| -> f32 {
            samples().enumerate().map(|(index, sample)| sample * wave(step * index as f32)).sum()
        };
        let at_pitch = 2.0 * (along(f32::sin).powi(2) + along(f32::cos).powi(2)) / EXCERPT as f32;
        self.is_audible() && at_pitch > 0.9 * samples().map(|sample| sample * sample).sum::<f32>()
    }
}
