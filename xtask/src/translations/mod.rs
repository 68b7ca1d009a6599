//! Keeps the gettext catalogues in step with the English text, and checks them.

mod catalogue;
mod packaging;
mod placeholders;
mod template;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::languages::LANGUAGES;
use crate::system::{self, packages};
use crate::workspace::{Workspace, step};
pub use catalogue::{Catalogue, file_of};
pub use packaging::Translator;

const TEMPLATE: &str = "assets/translations/minesweeper-ui.pot";

/// Without line numbers or wrapping, a change of wording changes few lines.
const LAYOUT: [&str; 2] = ["--add-location=file", "--no-wrap"];

/// How many of a catalogue's missing messages are listed.
const LISTED: usize = 20;

/// Extracts the template again, and merges it into each catalogue.
pub fn update(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    system::install(workspace, &[packages::GETTEXT])?;
    write_if_changed(sh, Path::new(TEMPLATE), &template::extract(workspace)?)?;
    for file in catalogue::files(workspace)? {
        write_if_changed(sh, &file, &merged(sh, &file, Path::new(TEMPLATE))?)?;
    }
    check(workspace)
}

pub fn check(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.sh;
    system::install(workspace, &[packages::GETTEXT])?;
    let current = Catalogue::parse(&template::extract(workspace)?)?;
    step("Checking the translations");
    let stored = Catalogue::read(sh, Path::new(TEMPLATE))?;
    let changed = differences(&stored, &current);
    ensure!(
        changed.is_empty(),
        "{TEMPLATE} is out of date; run `cargo xtask translations`. These differ:\n  {}",
        changed.join("\n  ")
    );

    let listed = Vec::from_iter(LANGUAGES[1..].iter().map(file_of));
    let unlisted = catalogue::files(workspace)?.into_iter().filter(|file| !listed.contains(file));
    let mut faults = Vec::from_iter(
        unlisted
            .map(|file| format!("{}: no line in crates/app/src/languages.rs has its tag", file.display())),
    );
    for file in listed {
        let name = file.display();
        match read_checked(sh, &file) {
            Ok(catalogue) => {
                report_missing(&file, &catalogue, &current);
                let found = placeholders::faults(&catalogue).into_iter();
                faults.extend(found.map(|fault| format!("{name}: {fault}")));
            }
            Err(error) => faults.push(format!("{error:#}")),
        }
    }
    ensure!(faults.is_empty(), "the catalogues have faults:\n{}", faults.join("\n"));
    Ok(())
}

/// A reworded message keeps its old translation, marked as fuzzy, which the game does not show.
fn merged(sh: &Shell, catalogue: &Path, template: &Path) -> Result<String> {
    let merged = cmd!(sh, "msgmerge --quiet --previous {catalogue} {template}").read()?;
    let current = cmd!(sh, "msgattrib --no-obsolete --force-po {LAYOUT...}").stdin(merged).read()?;
    let lines = current.lines().filter(|line| !line.starts_with("\"POT-Creation-Date:"));
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

/// Touching a catalogue makes cargo compile the whole interface again.
fn write_if_changed(sh: &Shell, file: &Path, text: &str) -> Result<()> {
    if sh.read_file(file).ok().as_deref() != Some(text) {
        sh.write_file(file, text)?;
    }
    Ok(())
}

/// Compares messages rather than bytes, since versions of gettext lay a file out differently.
fn differences(one: &Catalogue, other: &Catalogue) -> Vec<String> {
    let [one, other] = [one, other]
        .map(|catalogue| BTreeSet::from_iter(catalogue.messages.iter().map(|message| &message.english)));
    one.symmetric_difference(&other).map(ToString::to_string).collect()
}

fn read_checked(sh: &Shell, file: &Path) -> Result<Catalogue> {
    let output = cmd!(sh, "msgfmt --check --output-file=- {file}").ignore_status().output()?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaints.trim());
    Catalogue::read(sh, file)
}

fn report_missing(file: &Path, catalogue: &Catalogue, template: &Catalogue) {
    let english = template.messages.iter().map(|message| &message.english);
    let missing: Vec<_> = english.filter(|english| catalogue.translation(english).is_none()).collect();
    let total = template.messages.len();
    eprintln!("{}: {} of {total} translated", file.display(), total - missing.len());
    for english in missing.iter().take(LISTED) {
        eprintln!("  lacks {english}");
    }
    if missing.len() > LISTED {
        let rest = missing.len() - LISTED;
        eprintln!("  and {rest} more, which `msgattrib --untranslated` and `--only-fuzzy` list");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = r#"# mine: Mine
msgid ""
msgstr ""
"POT-Creation-Date: 2020-01-01 00:00+0000\n"
"Language: de\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"
"#;

    #[test]
    fn a_new_plural_makes_the_template_stale() {
        let stored = Catalogue::of("msgid \"Mine\"\nmsgstr \"\"\n");
        let current = Catalogue::of("msgid \"Mine\"\nmsgid_plural \"Mines\"\nmsgstr[0] \"\"\n");
        assert!(differences(&stored, &stored).is_empty());
        assert_eq!(differences(&stored, &current), [r#""Mine""#, r#""Mine" | "Mines""#]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn merging_keeps_the_glossary_and_hides_what_was_reworded() -> Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        sh.change_dir(folder.path());
        let old = r#"
msgid "Flag"
msgstr "Fahne"

msgid "Gone"
msgstr "Weg"

msgid "{n} mine is left"
msgid_plural "{n} mines are left"
msgstr[0] "{n} Mine übrig"
msgstr[1] "{n} Minen übrig"
"#;
        let new = r#"
#: ui/board.slint:12
msgid "{n} mine is left."
msgid_plural "{n} mines are left."
msgstr[0] ""
msgstr[1] ""

msgid "Flag"
msgstr ""
"#;
        sh.write_file("de.po", format!("{HEADER}{old}"))?;
        sh.write_file("new.pot", format!("{HEADER}{new}"))?;
        let text = merged(&sh, Path::new("de.po"), Path::new("new.pot"))?;
        assert!(text.starts_with("# mine: Mine\n") && text.contains("#: ui/board.slint\n"), "{text}");
        assert!(text.contains("Minen übrig") && !text.contains("Weg") && !text.contains("Date"), "{text}");
        let shown =
            Vec::from_iter(Catalogue::parse(&text)?.messages.into_iter().map(|message| message.forms));
        assert_eq!(shown, [vec![], vec!["Fahne"]]);
        Ok(())
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_missing_plural_form_is_malformed() -> Result<()> {
        let sh = Shell::new()?;
        let folder = sh.create_temp_dir()?;
        let file = folder.path().join("de.po");
        let one_form = format!("{HEADER}\nmsgid \"Mine\"\nmsgid_plural \"Mines\"\nmsgstr[0] \"Mine\"\n");
        sh.write_file(&file, &one_form)?;
        assert!(read_checked(&sh, &file).is_err_and(|error| error.to_string().contains("nplurals")));
        sh.write_file(&file, one_form + "msgstr[1] \"Minen\"\n")?;
        read_checked(&sh, &file).map(drop)
    }
}
