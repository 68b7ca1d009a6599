//! Lists the functions that run in a short game, for the linker to place together.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Context, Result};
use xshell::cmd;

use crate::screen::Screen;
use crate::system::{self, packages};
use crate::workspace::{Workspace, step};

const LIST: &str = "crates/app/hot-functions.txt";

/// winit's handler for a mouse button. The profile is cut into parts at each call.
const BUTTON_HANDLER: &str = "*xinput2_button_input*";

/// Prefixes that match the whole standard library, for another compiler, which gives it other names.
const TAKEN_WHOLE: [&str; 3] = ["_R", "__rust", "main"];

/// valgrind has no AVX-512, so it never sees this run.
const UNSEEN: &str = "_ZN9crc32fast11specialized";

pub fn list(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    system::install(
        workspace,
        &[packages::BUILD, packages::LIBRARIES, packages::SCREEN, packages::PROFILER],
    )?;
    step("Building the game with its symbols");
    cmd!(sh, "cargo rustc --profile shipped --package minesweeper --bin minesweeper -- -C strip=none")
        .run()?;

    step("Playing it under callgrind");
    let game = workspace.target_dir.join("shipped/minesweeper");
    let home = workspace.empty_dir("hot")?;
    let screen = Screen::start(sh)?;
    let profile = home.join("callgrind.out");
    let mut command = Command::new("dbus-run-session");
    command.args(["--", "valgrind", "--quiet", "--tool=callgrind", "--demangle=no"]);
    command.args([
        "--compress-strings=no",
        "--combine-dumps=yes",
        &format!("--dump-before={BUTTON_HANDLER}"),
    ]);
    command.arg(format!("--callgrind-out-file={}", profile.display()));
    command.arg(&game).args(["--level", "expert"]);
    // Not `--data-dir`, which would skip the search for the player's folders.
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        command.env(variable, &home);
    }
    command.env("DISPLAY", &screen.display).env_remove("WAYLAND_DISPLAY");
    screen.play(command, &home)?;

    let groups = groups(&sh.read_file(profile)?, &cmd!(sh, "nm --defined-only {game}").read()?)?;
    Ok(sh.write_file(LIST, groups.map(|names| names.join("\n") + "\n").join("\n"))?)
}

/// The functions that run from the last press of a button onwards, the others that run at all, and those that may.
fn groups(profile: &str, symbols: &str) -> Result<[Vec<String>; 3]> {
    let press = profile.rmatch_indices("\npart:").nth(1).context("the profile shows no click")?.0;
    let in_play = prefixes(&profile[press..], symbols);
    let all = prefixes(profile, symbols);
    let rest = all.difference(&in_play).cloned().chain([UNSEEN.into()]).collect();
    Ok([Vec::from_iter(in_play), rest, TAKEN_WHOLE.map(String::from).into()])
}

fn prefixes(profile: &str, symbols: &str) -> BTreeSet<String> {
    let named = profile.lines().filter_map(|line| line.strip_prefix("fn=").or(line.strip_prefix("cfn=")));
    let called: BTreeSet<&str> = named.filter_map(|name| name.split('\'').next()).collect();
    // Identical functions are merged, and their code may be filed under any of their names.
    let mut aliases = BTreeMap::<&str, Vec<&str>>::new();
    for line in symbols.lines() {
        if let [address, _, name] = Vec::from_iter(line.split(' '))[..] {
            aliases.entry(address).or_default().push(name);
        }
    }
    let hot = aliases.into_values().filter(|names| names.iter().any(|name| called.contains(name))).flatten();
    hot.filter_map(without_number).map(String::from).collect()
}

/// The number that may follow a mangled name changes with any edit.
fn without_number(name: &str) -> Option<&str> {
    match name.get(..2)? {
        "_Z" => name.get(..=name.rfind('E')?),
        "_R" => name.split('.').next(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_called_function_brings_its_aliases_and_nothing_else() {
        let profile = "fn=_ZN1a3run17h01E'2\n0 5\ncfn=_RNv3std.4\n";
        let symbols =
            "10 t _ZN1a3run17h01E\n10 t _ZN1b4twin17h02E.7\n20 t _ZN1c4cold17h03E\n30 t _RNv3std.4\n";
        assert_eq!(
            Vec::from_iter(super::prefixes(profile, symbols)),
            ["_RNv3std", "_ZN1a3run17h01E", "_ZN1b4twin17h02E"]
        );
    }

    #[test]
    fn the_last_press_and_release_come_before_the_launch() {
        let profile = "\npart: 1\nfn=_ZN1aE\nfn=_ZN1bE\n\npart: 2\nfn=_ZN1bE\n\npart: 3\ncfn=_ZN1cE\n";
        let [in_play, rest, whole] =
            super::groups(profile, "10 t _ZN1aE\n20 t _ZN1bE\n30 t _ZN1cE\n").unwrap();
        assert_eq!(in_play, ["_ZN1bE", "_ZN1cE"]);
        assert_eq!(rest, ["_ZN1aE", super::UNSEEN]);
        assert_eq!(whole, ["_R", "__rust", "main"]);
    }
}
