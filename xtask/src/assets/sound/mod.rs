//! Makes the sound files in `assets/sound` from the sources beside them.
//!
//! `NAME.sox` lists SoX effects. They shape the score in `NAME.abc` where there is one, and
//! otherwise make the sound from nothing.

mod performance;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// Renders the music and every effect. The same sources and tools give the same bytes.
pub fn render() -> Result<()> {
    let sh = Shell::new()?;
    let scratch = sh.create_temp_dir()?;
    sh.change_dir(scratch.path());
    let studio = Studio { sh, folder: Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/sound") };
    studio.render_all().with_context(|| format!("cannot render the sound, which needs {PACKAGES}"))
}

const PACKAGES: &str = "the packages abcmidi, fluidsynth, fluid-soundfont-gm, sox and vorbis-tools";
const SOUNDFONT: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
/// The rate that the game mixes at, so that it never resamples its own sound.
const RATE: &str = "48000";
const HALL: [&str; 4] = [
    "-osynth.reverb.room-size=0.78",
    "-osynth.reverb.damp=0.45",
    "-osynth.reverb.width=0.9",
    "-osynth.reverb.level=0.75",
];

/// A shell in a scratch folder, and the folder of sources and results.
struct Studio {
    sh: Shell,
    folder: PathBuf,
}

impl Studio {
    fn render_all(&self) -> Result<()> {
        // FluidSynth would render silence and report success.
        ensure!(Path::new(SOUNDFONT).exists(), "{SOUNDFONT} is missing");

        let (midi, seconds) = performance::perform(&self.read_score("music")?)?;
        self.play("music", &midi)?;
        self.fold_tail(seconds)?;
        self.encode_music()?;

        self.play("win", &self.read_score("win")?)?;
        self.encode_effect("win")?;

        for name in ["open", "flag", "explosion"] {
            let recipe = self.recipe(name)?;
            cmd!(self.sh, "sox -R -r {RATE} -n -c 1 -e float take.wav {recipe...}").quiet().run()?;
            self.encode_effect(name)?;
        }
        Ok(())
    }

    /// The score as MIDI.
    fn read_score(&self, name: &str) -> Result<Vec<u8>> {
        let score = self.folder.join(format!("{name}.abc"));
        // abc2midi exits with success even if a bar has the wrong length, so its output is checked.
        let report = cmd!(self.sh, "abc2midi {score} -o score.mid").read()?;
        ensure!(!report.contains("Error") && !report.contains("Warning"), "{name}.abc: {report}");
        Ok(self.sh.read_binary_file("score.mid")?)
    }

    fn recipe(&self, name: &str) -> Result<Vec<String>> {
        let text = self.sh.read_file(self.folder.join(format!("{name}.sox")))?;
        let effects = text.lines().filter(|line| !line.starts_with('#'));
        Ok(effects.flat_map(str::split_whitespace).map(str::to_owned).collect())
    }

    /// Plays `midi` through the recipe of that name into `take.wav`.
    fn play(&self, name: &str, midi: &[u8]) -> Result<()> {
        self.sh.write_file("played.mid", midi)?;
        cmd!(self.sh, "fluidsynth -niq -C0 -r {RATE} -O float {HALL...} -F raw.wav {SOUNDFONT} played.mid")
            .quiet()
            .run()?;
        let recipe = self.recipe(name)?;
        Ok(cmd!(self.sh, "sox -R -V1 raw.wav take.wav {recipe...}").quiet().run()?)
    }

    /// Lays what still rings after the last bar over the first, as if the piece had just been played.
    fn fold_tail(&self, seconds: f64) -> Result<()> {
        let end = format!("{seconds:.3}");
        cmd!(self.sh, "sox take.wav body.wav trim 0 {end}").quiet().run()?;
        cmd!(self.sh, "sox take.wav tail.wav trim {end}").quiet().run()?;
        Ok(cmd!(self.sh, "sox -m -v 1 body.wav -v 1 tail.wav take.wav").quiet().run()?)
    }

    /// Not Vorbis, whose decoder builds a megabyte of tables however short the sound.
    fn encode_effect(&self, name: &str) -> Result<()> {
        let flac = self.folder.join(format!("{name}.flac"));
        Ok(cmd!(self.sh, "sox -D take.wav -b 16 --comment= {flac}").quiet().run()?)
    }

    fn encode_music(&self) -> Result<()> {
        let ogg = self.folder.join("music.ogg");
        cmd!(self.sh, "sox take.wav -b 24 --comment= take.flac").quiet().run()?;
        Ok(cmd!(self.sh, "oggenc --quiet --serial 1 -q 1 -o {ogg} take.flac").quiet().run()?)
    }
}
