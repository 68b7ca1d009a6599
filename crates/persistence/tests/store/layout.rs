//! A save changes its own value or row, and leaves the rest of the file as the player typed it.

use crate::support::*;
use minesweeper_core::GameId;
use minesweeper_persistence::Score;

const NEW_ROW: &str = r#"  { level = "beginner", mode = "classic", time = 2.0, name = "new", date = 1970-01-01T00:00:00Z, id = "0000000000000009" },"#;

/// Saves a volume of 5 and no file, over a volume of 40 and some file.
#[track_caller]
fn check_settings(typed: &str, expected: &str) {
    let data = Data::with("settings.toml", typed);
    let before = Music { file: Some("a.ogg".into()), ..Music::default() };
    for _ in 0..2 {
        data.open().save_section("music", &before, &Music { volume: 5, ..Music::default() });
        assert_eq!((data.text("settings.toml").as_str(), data.problems()), (expected, vec![]));
    }
}

/// Adds a score of two seconds, which `expected` shows as `NEW`. The file gains its version.
#[track_caller]
fn check_scores(typed: &str, expected: &str) {
    let data = Data::with("scores.toml", typed);
    data.open().add_score(BEGINNER, Score { date: chrono::DateTime::UNIX_EPOCH, ..score(9, "new", 2_000) });
    assert_eq!(data.text("scores.toml"), format!("version = 3\n{}", expected.replace("NEW", NEW_ROW)));
    assert!(names(&data.open(), BEGINNER).contains(&"new".to_owned()));
    assert_eq!(data.problems(), []);
}

#[test]
fn a_setting_changes_where_it_stands() {
    let typed = "# top\ntop = 1\n\n[music] # tunes\n  # quiet\n  volume  =  3  # mine\ntempo = 0x5a\n\n\
                 [later]\nx = [\n  1, # one\n]\n# end\n";
    check_settings(typed, &typed.replace('3', "5"));
    check_settings("music.volume = 3 # mine\n", "music.volume = 5 # mine\n");
    check_settings("music = { volume = 3, on = true }\n", "music = { volume = 5, on = true }\n");
}

#[test]
fn a_new_setting_follows_the_files_own_style() {
    check_settings("music.on = true\n", "music.on = true\nmusic.volume = 5\n");
    check_settings("[music]\non = true\n\n[z]\n", "[music]\non = true\nvolume = 5\n\n[z]\n");
    check_settings(
        "[z.a]\n[y]\n[z.b]\n# on = true",
        "[z.a]\n[y]\n[z.b]\n# on = true\n\n[music]\nvolume = 5\n",
    );
}

#[test]
fn comments_outlive_the_setting_that_they_were_on() {
    check_settings("[music]\n# a\nfile = 'x' # b\n# c\nvolume = 3\n", "[music]\n# a\n# b\n# c\nvolume = 5\n");
    check_settings("[music]\nvolume = 3\n# a\nfile = 'x'\n# end", "[music]\nvolume = 5\n# end\n# a\n");
    check_settings("[music]\nvolume = [ # a\n]\nfile = [ # b\n1]\n", "[music]\nvolume = 5\n# b\n# a\n");
    check_settings("# a\nmusic = 3 # b\n", "# a\n# b\n\n[music]\nvolume = 5\n");
}

#[test]
fn a_score_goes_between_the_lines_that_are_there() {
    let expected = "# top\nScores = [ # all\n{level='beginner',time=1}, # lucky\nNEW\n\n  # slow\n\
                    \t{ time = 3, level = 'beginner' },\n] # done\n[mine]\nx = 1\n";
    check_scores(&expected.replace("NEW\n", ""), expected);
}

#[test]
fn rows_in_another_layout_get_a_line_each_and_keep_their_comments() {
    check_scores("scores = [] # none\n", "scores = [\nNEW\n] # none\n");
    check_scores(
        "# top\nscores = [7, # odd\n {level='expert',time=1} # last\n]\n",
        "# top\nscores = [\n  7,\nNEW\n  # odd\n  {level='expert',time=1},\n  # last\n]\n",
    );
    check_scores(
        "# first\n[[scores]]\nlevel = 'beginner' # easy\ntime = 1\n",
        "scores = [\n  # first\n  # easy\n  { level = 'beginner', time = 1 },\nNEW\n]\n",
    );
}

#[test]
fn lines_that_only_look_like_the_scores_are_left_alone() {
    let row = NEW_ROW.replace("new", "old");
    for other in [format!("note = '''\nscores = [\n{row}\n]\n'''"), format!("scores-2025 = [\n{row}\n]")] {
        check_scores(&format!("{other}\nscores = [\n]\n"), &format!("{other}\nscores = [\nNEW\n]\n"));
    }
}

#[test]
fn renaming_changes_only_the_name() {
    let typed = "scores = [\n {name='old',level='beginner',time=1,id='1'}, # mine\n]\n";
    let data = Data::with("scores.toml", typed);
    data.open().rename_score(GameId(1), "李四");
    assert_eq!(data.text("scores.toml"), typed.replace("'old'", "\"李四\""));
}

/// Lines as the game writes them take a short cut past the TOML parser. One more space avoids it.
#[test]
fn a_row_reads_the_same_however_it_is_spaced() {
    let read = |row: &str| {
        let data = Data::with("scores.toml", format!("scores = [\n{row}\n]\n"));
        (data.open().scores(), data.problems().len())
    };
    for place in 2..NEW_ROW.len() {
        for typed in ["", "0", ".", " ", "\"", "\\", ",", "e", "\u{7f}"] {
            let row = [&NEW_ROW[..place], typed, &NEW_ROW[place + 1..]].concat();
            assert_eq!(read(&row), read(&format!(" {row}")), "{row}");
        }
    }
}
