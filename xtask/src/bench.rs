//! Measures the release build beside other Minesweepers, then runs the crates' benchmarks.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::cmd;

use crate::python::Python;
use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

const PROBE: &str = "../shared/tools/desktop-probe";
const OURS: &str = "Minesweeper";

/// Each peer's name, its program, and the command that opens it on an Expert board.
const PEERS: [(&str, &str, &str); 3] = [
    ("Tatham's Mines", "/usr/games/sgt-mines", "{program} 30x16n99"),
    ("KMines", "/usr/games/kmines", "env XDG_CONFIG_DIRS='{folder}' {program}"),
    ("GNOME Mines", "/usr/games/gnome-mines", "env GSETTINGS_BACKEND=memory {program} --big"),
];

/// One line of the probe's output.
#[derive(Deserialize)]
struct Figures {
    name: String,
    start_ms: Option<f64>,
    click_ms: Option<f64>,
    rss_mb: Option<f64>,
    idle_pct: Option<f64>,
}

pub fn bench(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    system::install(workspace, &[packages::BUILD, packages::LIBRARIES, packages::SCREEN, packages::PROBE])?;
    if sh.path_exists(PROBE) {
        step("Measuring the game beside its peers");
        cmd!(sh, "cargo build --release --package minesweeper").run()?;
        report(&probe(workspace)?)?;
    } else {
        eprintln!("Skipped the comparison of windows: there is no {PROBE}");
    }

    step("Timing frames");
    cmd!(sh, "cargo bench --package minesweeper --bench frames").run()?;
    step("Timing a large data folder");
    cmd!(sh, "cargo bench --package minesweeper-persistence --bench large_folder").run()?;
    step("Measuring the solver beside its peers");
    let python = Python::prepare(workspace)?.program();
    Ok(cmd!(sh, "cargo bench --package minesweeper-solver --bench peers").env("PYTHON", python).run()?)
}

/// Ours first, then each peer that is installed.
fn probe(workspace: &Workspace) -> Result<Vec<Figures>> {
    let (sh, folder) = (&workspace.sh, workspace.empty_dir("bench")?);
    sh.write_file(folder.join("kminesrc"), "[KgDifficulty]\nLevel=Hard\n")?;
    let game = workspace.target_dir.join("release/minesweeper");
    let mut programs = vec![format!("{OURS}='{}' --level expert", game.display())];
    for (name, program, command) in PEERS {
        if Path::new(program).exists() {
            let command =
                command.replace("{program}", program).replace("{folder}", &folder.to_string_lossy());
            programs.push(format!("{name}={command}"));
        } else {
            eprintln!("Skipped {name}: there is no {program}");
        }
    }
    let lines = cmd!(sh, "{PROBE} {programs...}").read()?;
    Ok(lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn report(programs: &[Figures]) -> Result<()> {
    let shown = |figure: Option<f64>| figure.map_or("none".into(), |figure| format!("{figure:.2}"));
    println!(
        "| Program | Launch to board, ms | Click to pixel, ms | Peak memory, MB | Idle CPU, % |\n|---|---|---|---|---|"
    );
    for program in programs {
        let figures = [program.start_ms, program.click_ms, program.rss_mb, program.idle_pct].map(shown);
        println!("| {} | {} |", program.name, figures.join(" | "));
    }

    let (ours, peers) = programs.split_first().context("the probe measured nothing")?;
    let compare = |name: &str, figure: fn(&Figures) -> Option<f64>, target: f64| {
        let best = peers.iter().filter_map(figure).reduce(f64::min);
        if let (Some(ours), Some(best)) = (figure(ours), best) {
            let verdict = if ours / best <= target { "met" } else { "MISSED" };
            println!("{name}: {:.2} × the best peer; the target of {target} is {verdict}", ours / best);
        }
    };
    println!();
    compare("Launch to board", |program| program.start_ms, 1.0);
    compare("Click to pixel", |program| program.click_ms, 0.75);
    compare("Peak memory", |program| program.rss_mb, 1.25);
    Ok(())
}
