//! Changing keys, from their page and in the settings.

use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_core::{Cell, Document, Pos};
use minesweeper_ui::{CommandName, Commands, LayerName, Notices, Shortcuts};
use slint::{Model, SharedString, platform::Key};

fn change(stage: &Stage, label: &str, key: impl Into<SharedString>) {
    let ui = stage.host.ui::<Shortcuts>();
    ui.invoke_edit(ui.get_rows().iter().position(|row| row.label == label).unwrap() as i32);
    stage.press(key);
}

fn first_key(stage: &Stage, command: CommandName) -> SharedString {
    stage.frame();
    stage.host.ui::<Commands>().invoke_find(command).keys
}

fn stored(stage: &Stage) -> String {
    stage.host.shut_down();
    std::fs::read_to_string(stage.folder.path().join("settings.toml")).unwrap()
}

#[test]
fn a_key_is_changed_stored_and_restored_and_a_clash_is_named() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let ui = stage.host.ui::<Shortcuts>();
        stage.run(CommandName::ListKeys);
        change(stage, "Flag mode", Key::F7);
        assert!(ui.get_refusal().starts_with("F7 is already the key for “Hint”"), "{}", ui.get_refusal());
        stage.press("m");
        change(stage, "Move the cursor (→)", "d");
        change(stage, "About", Key::F12);
        change(stage, "Hint", Key::Escape);
        stage.press(Key::Escape);

        assert_eq!(
            [CommandName::FlagMode, CommandName::Hint].map(|command| first_key(stage, command)),
            ["M", "F7"]
        );
        stage.press_with(Key::Control, "f");
        assert!(!stage.host.read(Document::options).flag_mode);
        for key in ["m".into(), "d".into(), SharedString::from(Key::RightArrow), "d".into(), "f".into()] {
            stage.press(key);
        }
        assert!(stage.host.read(Document::options).flag_mode);
        assert_eq!(stage.host.read(|document| document.game().cell(Pos::new(2, 0))), Cell::Flagged);
        stage.press(Key::F12);
        stage.wait_for_dialog(LayerName::About);
        let text = stored(stage);
        assert!(text.contains(r#"move-cursor = ["Left", "D", "Up", "Down"]"#), "{text}");

        ui.invoke_restore();
        assert_eq!(first_key(stage, CommandName::FlagMode), "Ctrl+F");
        assert!(!stored(stage).contains("move-cursor"));
    });
}

#[test]
fn a_bad_line_in_the_settings_gets_a_notice_and_the_others_hold() {
    for bad in ["pause = 'F99'", "pause = 'F2'", "pause = 3", "puase = 'P'", "move-cursor = ['A']"] {
        let folder = tempfile::tempdir().unwrap();
        let settings = format!(
            "music.on = false\nlanguage.tag = 'en'\n[keys]\nhint = 'h'\nstart = ['F2', 'n']\nnext-drill = []\n{bad}"
        );
        std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
        play(PLUGINS.to_vec(), &["--data-dir", folder.path().to_str().unwrap()], move |stage| {
            let keys = [CommandName::Hint, CommandName::Pause, CommandName::Start]
                .map(|command| first_key(stage, command));
            assert_eq!(keys, ["H", "F3", "F2"], "{bad}");
            let notices = Vec::from_iter(stage.host.ui::<Notices>().get_texts().iter());
            let name = format!("keys.{}", bad.split(' ').next().unwrap());
            assert!(matches!(&notices[..], [notice] if notice.contains(&name)), "{bad}: {notices:?}");
        });
    }
}
