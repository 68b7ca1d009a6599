//! The game, started on settings that were typed by hand.

use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_ui::{Music, Notices};
use slint::Model;
use std::fs;
use tempfile::TempDir;

#[test]
fn a_volume_may_be_a_share_or_a_percentage() {
    for (typed, volume) in [("0", 0.0), ("0.25", 0.25), ("1", 1.0), ("75", 0.75), ("' 100'", 1.0)] {
        play_in(&with_settings(&format!("music.volume = {typed}")), move |stage| {
            assert_eq!((stage.host.ui::<Music>().get_volume(), notices(stage)), (volume, vec![]), "{typed}");
        });
    }
}

#[test]
fn a_bad_setting_is_named_in_the_players_language() {
    for (key, value) in [("music.volume", "101"), ("music.volume", "nan"), ("appearance.theme", "'pink'")] {
        play_in(&with_settings(&format!("language.tag = 'zh-CN'\n{key} = {value}")), move |stage| {
            assert_eq!(notices(stage), [format!("settings.toml 中 {key} 的值无效，已改用默认值。")]);
            assert_eq!(stage.host.ui::<Music>().get_volume(), 0.5);
        });
    }
    play_in(&with_settings("language.tag = 'nl'"), |stage| {
        assert!(notices(stage)[0].contains("language.tag"))
    });
}

pub fn play_in(folder: &TempDir, script: impl FnOnce(&Stage) + Send + 'static) {
    play(PLUGINS.to_vec(), &["--data-dir", folder.path().to_str().unwrap()], script);
}

fn with_settings(text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), format!("music.on = false\n{text}")).unwrap();
    folder
}

pub fn notices(stage: &Stage) -> Vec<String> {
    stage.frame();
    stage.host.ui::<Notices>().get_texts().iter().map(String::from).collect()
}
