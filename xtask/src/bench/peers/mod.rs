//! Launch, click, memory and idling, measured from outside and in the same way for every program.

mod desktop;
mod display;
mod launch;
mod report;

use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result};
use xshell::cmd;

use super::Options;
use crate::system::find_program;
use crate::workspace::{Workspace, step};
use desktop::Desktop;
use launch::Figures;

/// A program, and how to make it open on an Expert board.
#[derive(Clone)]
struct Entrant {
    name: String,
    program: PathBuf,
    arguments: &'static [&'static str],
    /// A file under `~/.config`, and its text.
    settings: Option<(&'static str, &'static str)>,
}

pub fn compare(workspace: &Workspace, options: &Options) -> Result<()> {
    let shipped = workspace.target_dir.join("shipped");
    let game = options.game.as_ref().map_or(Ok(shipped.join("minesweeper")), absolute)?;
    let mut entrants = vec![ours("Minesweeper", game.clone())];
    if options.game.is_none() {
        let targets = ["--bin", "minesweeper", "--example", "bare_window"];
        cmd!(workspace.sh, "cargo build --profile shipped --package minesweeper {targets...}").run()?;
        entrants.push(ours("A bare Slint window", shipped.join("examples/bare_window")));
    }
    for program in &options.also {
        entrants.push(ours(&program.to_string_lossy(), absolute(program)?));
    }
    let first_peer = entrants.len();
    entrants.extend(peers());

    step("Measuring the game beside its peers");
    let mut desktop = Desktop::start(&workspace.sh)?;
    let results = take_turns(&desktop, &entrants, options)?;
    let (builds, peers) = results.split_at(first_peer);
    print!("{}", report::table(builds, peers));
    if options.peers {
        return Ok(());
    }

    if find_program("pulseaudio").is_none() {
        eprintln!("Skipped idling with sound: there is no pulseaudio");
        return Ok(());
    }
    step("Measuring the game with a sound server");
    desktop.start_sound_server()?;
    let silence = Some(("minesweeper/settings.toml", "music.on = false\nsounds.on = false\n"));
    let entrants =
        [ours("with music", game.clone()), Entrant { settings: silence, ..ours("in silence", game) }];
    for (result, target) in take_turns(&desktop, &entrants, options)?.iter().zip([2.0, 0.3]) {
        println!("{}", report::idling(result, target));
    }
    Ok(())
}

fn ours(name: &str, program: PathBuf) -> Entrant {
    Entrant { name: name.to_owned(), program, arguments: &["--level", "expert"], settings: None }
}

/// The other Minesweepers that are installed.
fn peers() -> impl Iterator<Item = Entrant> {
    let peer = |name: &str, program: &str, arguments, settings| {
        let in_games = Some(Path::new("/usr/games").join(program)).filter(|path| path.exists());
        let Some(program) = find_program(program).or(in_games) else {
            eprintln!("Skipped {name}: there is no {program}");
            return None;
        };
        Some(Entrant { name: name.to_owned(), program, arguments, settings })
    };
    let peers = [
        peer("Simon Tatham's Mines", "sgt-mines", &["30x16n99"], None),
        peer("KMines", "kmines", &[], Some(("kminesrc", "[KgDifficulty]\nLevel=Hard\n"))),
        peer("GNOME Mines", "gnome-mines", &["--big"], None),
    ];
    peers.into_iter().flatten()
}

/// Each program's name and medians. They take turns, so that a busy spell slows them all alike.
fn take_turns(desktop: &Desktop, entrants: &[Entrant], options: &Options) -> Result<Vec<(String, Figures)>> {
    let mut launches = vec![Vec::new(); entrants.len()];
    for round in 1..=options.launches.get() {
        eprintln!("Launch {round} of {}", options.launches);
        for (entrant, launches) in entrants.iter().zip(&mut launches) {
            let figures = launch::measure(desktop, entrant);
            launches.push(figures.with_context(|| format!("cannot measure {}", entrant.name))?);
        }
    }
    let names = entrants.iter().map(|entrant| entrant.name.clone());
    Ok(names.zip(launches.iter().map(|launches| Figures::medians(launches))).collect())
}
