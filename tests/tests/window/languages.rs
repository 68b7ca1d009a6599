use crate::view::are_distinct;
use crate::{BOARD, MINE};
use minesweeper_tests::{Desktop, wait_for};
use std::process::Stdio;

#[test]
fn the_language_changes_in_mid_game_and_is_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.mark(MINE);
    game.choose(&["Game", "Settings…", "Language", "简体中文", "完成"]);
    for name in ["扫雷", "剩余雷数：2", "第 3 行，第 4 列：已插旗"] {
        game.expect(name);
    }
    game.choose(&["游戏", "设置…", "繁體中文", "完成"]);
    for name in ["踩地雷", "剩餘雷數：2", "第 3 列，第 4 欄：已插旗"] {
        game.expect(name);
    }
    game.quit();
    desktop.launch(&[]).expect("踩地雷");
}

#[test]
fn the_language_follows_the_system() {
    let desktop = Desktop::start();
    for (locale, title) in [("zh_TW.UTF-8", "踩地雷"), ("nl_NL.UTF-8", "Minesweeper")] {
        desktop.launch_command(desktop.game_command().env("LANG", locale)).expect(title);
    }
}

#[test]
fn chinese_is_drawn_without_a_chinese_system_font() {
    let desktop = Desktop::start();
    let home = &desktop.home;
    let found =
        home.command("fc-match").args(["--format=%{file}", "DejaVu Sans"]).stdout(Stdio::piped()).output();
    home.write("fonts/latin.ttf", std::fs::read(String::from_utf8(found.unwrap().stdout).unwrap()).unwrap());
    let config = format!(
        "<fontconfig><dir>{}</dir><cachedir>{}</cachedir></fontconfig>",
        home.path("fonts"),
        home.path("cache")
    );
    let config = home.write("fonts.conf", config);
    // A picture behind the titles would make them differ whatever their glyphs.
    let game = desktop.launch(&[]);
    game.set("Appearance", "No picture");
    game.quit();

    for (language, titles) in
        [("zh-CN", ["游戏", "视图", "音乐", "帮助"]), ("zh-TW", ["遊戲", "檢視", "音樂", "說明"])]
    {
        let game = desktop.launch_command(
            desktop.game_command().args(["--lang", language]).env("FONTCONFIG_FILE", &config),
        );
        // Missing glyphs would make the same two boxes, or the same blank, of every title.
        wait_for("four different titles", || {
            are_distinct(&titles.map(|title| game.picture(game.bounds(title)))).then_some(())
        });
    }
}

#[test]
fn a_bad_board_is_explained_in_the_chosen_language() {
    let game = Desktop::start().launch(&["--lang", "zh-CN"]);
    game.paste("..*\n..\n");
    game.until("the line and the cause", |page| {
        page.to_string().contains("第 2 行：这一行有 2 格，而第一行有 3 格")
    });
}
