//! A generated data folder, for the benchmarks of the store and of the statistics.

use minesweeper_core::GameId;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::io::{self, BufWriter, Write};
use std::{fs, fs::File, path::Path};

/// Each with its usual 3BV.
pub const LEVELS: [(&str, u64); 3] = [("beginner", 15), ("intermediate", 65), ("expert", 170)];

/// Writes the documented formats directly, because syncing each game would take many minutes.
/// A quarter of the games are won, and have a score. The replays that would be kept are empty files.
pub fn fill(folder: &Path, games: u64, levels: &[(&str, u64)]) -> io::Result<()> {
    fs::create_dir_all(folder.join("replays"))?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |end: u64| random.next_u64() % end;
    let mut scores = Vec::from("version = 3\nscores = [\n");
    let mut history = BufWriter::new(File::create(folder.join("history.log"))?);
    writeln!(history, "minesweeper history 2")?;
    let mut add_line =
        |fields: String| writeln!(history, "{fields}\t{:08x}", crc32fast::hash(fields.as_bytes()));
    for id in (0..games).map(GameId) {
        let (level, bbbv) = levels[below(levels.len() as u64) as usize];
        let date = 1_700_000_000 + id.0 as i64 * 600;
        let won = below(4) == 0;
        let (outcome, solved) = if won { ("won", bbbv) } else { ("lost", 1 + below(bbbv - 1)) };
        let time_ms = solved * (400 + below(300) + below(300));
        let clicks = solved + below(solved);
        let path = solved * 40_000 + below(9_999);
        let details = format!("{0}0,{path},5,12,{1},{1}", format!("{},", clicks / 3).repeat(7), bbbv * 2 / 3);
        let result = format!("{outcome}\t{time_ms}\t{bbbv}\t{solved}\t{clicks}");
        add_line(format!("{id}\t{date}\t{level}\tclassic\tranked\t{result}\t{details}\t\t"))?;
        if won {
            let time = time_ms as f64 / 1000.0;
            let date = chrono::DateTime::from_timestamp(date, 0).unwrap_or_default();
            let row = format!(r#"level = "{level}", mode = "classic", time = {time:?}, name = "李四""#);
            writeln!(scores, r#"  {{ {row}, date = {date:?}, id = "{id}" }},"#)?;
        } else {
            let cause = ["blunder", "needless-guess/2", "forced-guess/2", "wrong-flag"][below(4) as usize];
            add_line(format!("{id}\tfound\t\t{cause}"))?;
        }
        if won || games - id.0 <= 6_000 {
            fs::write(folder.join(format!("replays/{id}.game")), "")?;
        }
    }
    history.flush()?;
    fs::write(folder.join("scores.toml"), [&scores[..], b"]\n"].concat())
}
