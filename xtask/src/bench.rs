//! Measures the release build beside other Minesweepers, then runs the crates' benchmarks.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde::Deserialize;
use xshell::cmd;

use crate::process::{Process, wait_for};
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
        report(&beside_peers(workspace)?)?;
        report_idling(workspace)?;
    } else {
        eprintln!("Skipped the comparison of windows: there is no {PROBE}");
    }

    step("Timing frames");
    cmd!(sh, "cargo bench --package minesweeper --bench frames").run()?;
    step("Timing a large data folder");
    cmd!(sh, "cargo bench --package minesweeper-persistence --bench large_folder").run()?;
    step("Timing larger files");
    cmd!(sh, "cargo test --release --package minesweeper --test growth -- --nocapture").run()?;
    step("Measuring the coach");
    cmd!(sh, "cargo bench --package minesweeper-solver --bench coach").run()?;
    step("Measuring the solver beside its peers");
    let python = Python::prepare(workspace)?.program();
    Ok(cmd!(sh, "cargo bench --package minesweeper-solver --bench peers").env("PYTHON", python).run()?)
}

/// Ours first, then each peer that is installed.
fn beside_peers(workspace: &Workspace) -> Result<Vec<Figures>> {
    let (sh, folder) = (&workspace.sh, workspace.empty_dir("bench")?);
    sh.write_file(folder.join("kminesrc"), "[KgDifficulty]\nLevel=Hard\n")?;
    let mut programs = vec![format!("{OURS}={}", our_command(workspace))];
    for (name, program, command) in PEERS {
        if Path::new(program).exists() {
            let command =
                command.replace("{program}", program).replace("{folder}", &folder.to_string_lossy());
            programs.push(format!("{name}={command}"));
        } else {
            eprintln!("Skipped {name}: there is no {program}");
        }
    }
    probe(workspace, &programs)
}

/// The probe's desktop has no sound, so this gives it a server that plays into nothing.
fn report_idling(workspace: &Workspace) -> Result<()> {
    if system::find_program("pulseaudio").is_none() {
        eprintln!("Skipped idling with sound: there is no pulseaudio");
        return Ok(());
    }
    let folder = workspace.empty_dir("bench")?;
    workspace
        .sh
        .write_file(folder.join("minesweeper/settings.toml"), "music.on = false\nsounds.on = false")?;
    let socket = folder.join("sound");
    let _server = Process::start(
        Command::new("pulseaudio")
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink", "-L"])
            .arg(format!("module-native-protocol-unix auth-anonymous=1 socket='{}'", socket.display()))
            .envs([("HOME", &folder), ("XDG_RUNTIME_DIR", &folder)])
            .stderr(Stdio::null()),
    )?;
    wait_for("pulseaudio to start", || Ok(socket.exists().then_some(())))?;

    let (game, server) = (our_command(workspace), format!("env 'PULSE_SERVER=unix:{}'", socket.display()));
    let programs = [
        format!("with music={server} {game}"),
        format!("in silence={server} 'XDG_CONFIG_HOME={}' {game}", folder.display()),
    ];
    for (figures, target) in probe(workspace, &programs)?.iter().zip([2.0, 0.3]) {
        let (share, memory) = figures.idle_pct.zip(figures.rss_mb).context("the probe measured nothing")?;
        println!(
            "Idle {}: {memory:.0} MB and {share:.2} % of a core; {}",
            figures.name,
            verdict(share, target)
        );
    }
    Ok(())
}

fn our_command(workspace: &Workspace) -> String {
    format!("'{}' --level expert", workspace.target_dir.join("release/minesweeper").display())
}

fn probe(workspace: &Workspace, programs: &[String]) -> Result<Vec<Figures>> {
    let lines = cmd!(workspace.sh, "{PROBE} {programs...}").read()?;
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
            println!("{name}: {:.2} × the best peer; {}", ours / best, verdict(ours / best, target));
        }
    };
    println!();
    compare("Launch to board", |program| program.start_ms, 1.0);
    compare("Click to pixel", |program| program.click_ms, 0.75);
    compare("Peak memory", |program| program.rss_mb, 1.25);
    Ok(())
}

fn verdict(figure: f64, target: f64) -> String {
    format!("the target of {target} is {}", if figure <= target { "met" } else { "MISSED" })
}
