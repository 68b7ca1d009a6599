use crate::support::*;
use minesweeper_core::GameId;
use minesweeper_persistence::{NAME_LIMIT, Placing, ProblemKind, Score, Stored, clean_name};

const FILE: &str = "scores.toml";

fn dated(score: Score, date: &str) -> Score {
    Score { date: date.parse().unwrap(), ..score }
}

#[test]
fn scores_rank_fastest_first_with_ties_to_the_earlier() {
    let data = Data::new();
    let add = |table, score| data.open().add_score(table, score).rank.unwrap();
    assert_eq!(add(BEGINNER, score(9, "first", 9_999)), 1);
    assert_eq!(add(BEGINNER, score(2, "tied", 9_999)), 2);
    assert_eq!(add(EXPERT, score(3, "expert", 80_000)), 1);
    assert_eq!(add(BEGINNER, score(4, "instant", 0)), 1);
    assert_eq!(add(BEGINNER, dated(score(5, "long ago", 9_999), "2001-01-01T00:00:00Z")), 2);
    assert_eq!(add(BEGINNER, score(2, "the same game again", 1)), 4);
    assert_eq!(names(&data.open(), BEGINNER), ["instant", "long ago", "first", "tied"]);
}

#[test]
fn the_file_has_one_sorted_line_for_each_score() {
    let data = Data::new();
    data.open().add_score(EXPERT, dated(score(0xab, "李四", 60_000), "2026-05-07T08:09:10Z"));
    data.open().add_score(BEGINNER, dated(score(1, "Ann", 9_999), "2026-05-08T00:00:00Z"));
    let expected = r#"
version = 3
scores = [
  { level = "beginner", mode = "classic", time = 9.999, name = "Ann", date = 2026-05-08T00:00:00Z, id = "0000000000000001" },
  { level = "expert", mode = "no-guess", time = 60.0, name = "李四", date = 2026-05-07T08:09:10Z, id = "00000000000000ab" },
]
"#;
    assert!(data.text(FILE).ends_with(expected), "{}", data.text(FILE));
}

#[test]
fn pauses_are_stored_unless_there_were_none() {
    let data = Data::new();
    let scores = [score(1, "", 1), Score { pauses: 3, ..score(2, "", 2) }];
    scores.iter().for_each(|score| _ = data.open().add_score(BEGINNER, score.clone()));
    assert_eq!(data.open().scores().tables[&BEGINNER], scores);
    assert_eq!(data.text(FILE).matches("pauses").count(), 1);
}

#[test]
fn every_time_comes_back_to_the_millisecond() {
    let data = Data::new();
    let scores = [1, 1_001, 4_350, 9_999, 16_777_217, u32::MAX.into()].map(|time| score(time, "", time));
    for score in &scores {
        data.open().add_score(BEGINNER, score.clone());
    }
    assert_eq!(data.open().scores().tables[&BEGINNER], scores);
}

#[test]
fn names_are_kept_as_typed() {
    let data = Data::new();
    data.open().add_score(BEGINNER, score(1, "", 1));
    for name in ["A/B 2026/05/07", "李四\"\\", "👨‍👩‍👧", "'''\"\"\"", "\" }, { x = \"#", "=1+1", ""]
    {
        data.open().rename_score(GameId(1), &format!("  {name}\n"));
        assert_eq!(names(&data.open(), BEGINNER), [name]);
        assert_eq!(data.text(FILE).lines().count(), 5);
    }
}

#[test]
fn names_are_cleaned_and_cut_between_graphemes() {
    assert_eq!(clean_name(" \u{3000}\t "), "");
    assert_eq!(clean_name("\0 A\u{1b}n\u{202e}n\r\n"), "Ann");
    assert_eq!(clean_name(&"雷".repeat(10_000)), "雷".repeat(NAME_LIMIT));
    let start = "a".repeat(NAME_LIMIT - 2);
    assert_eq!(clean_name(&format!("{start}e\u{301}")), format!("{start}e\u{301}"));
    assert_eq!(clean_name(&format!("{start}ae\u{301}")), format!("{start}a"));
    assert_eq!(clean_name(&format!("{start} 👨‍👩‍👧")), start);
}

#[test]
fn renaming_and_clearing_touch_nothing_else() {
    let data = Data::new();
    let store = data.open();
    store.add_score(BEGINNER, score(1, "a", 1));
    store.add_score(EXPERT, score(2, "b", 2));
    store.add_score(EXPERT, score(3, "c", 3));
    store.rename_score(GameId(3), "renamed");
    store.clear_scores(BEGINNER);
    assert_eq!(Vec::from_iter(data.open().scores().tables.into_keys()), [EXPERT]);
    assert_eq!(names(&data.open(), EXPERT), ["b", "renamed"]);
}

#[test]
fn a_bad_row_costs_that_row_only_and_survives_a_save() {
    let bad = [
        r#"{ level = "beginner", time = "fast" }"#,
        r#"{ level = "beginner", time = -1.0 }"#,
        r#"{ level = "beginner", time = nan }"#,
        r#"{ level = "beginner", mode = "hexagons", time = 1.0 }"#,
        r#"{ level = "huge", time = 1.0 }"#,
        "7",
    ];
    let good = r#"{ level = "beginner", time = 2.0, name = "good", "my note" = "kept" }"#;
    let data = Data::with(FILE, format!("owner = 'me'\nscores = [{}, {good}]", bad.join(",")));
    assert_eq!(data.open().scores().bad_rows, [1, 2, 3, 4, 5, 6]);
    assert_eq!(data.open().add_score(BEGINNER, score(1, "new", 3_000)).rank, Some(2));
    assert_eq!(names(&data.open(), BEGINNER), ["good", "new"]);
    for kept in bad.iter().chain(&[good, "owner = 'me'"]) {
        assert!(data.text(FILE).contains(kept), "{kept} is gone from {}", data.text(FILE));
    }
    assert_eq!(data.problems(), []);
}

#[test]
fn rows_typed_by_hand_are_read() {
    let text = "[[Scores]]\nLEVEL = ' Expert '\nMode = 'No-Guess'\nTime = 61\nName = 42\ndate = 2020-02-03\n\
                [[Scores]]\nlevel = '30 x 16 / 99'\nmode = 'no-guess'\ntime = '62.5'\ndate = 'soon'";
    let data = Data::with(FILE, text);
    let scores = data.open().scores().tables.remove(&EXPERT).unwrap();
    let seen = Vec::from_iter(scores.iter().map(|s| format!("{:?} {} {}", s.time, s.name, s.date)));
    assert_eq!(seen, ["61s 42 2020-02-03 12:00:00 UTC", "62.5s  1970-01-01 00:00:00 UTC"]);
    data.open().rename_score(scores[1].id, "named");
    assert_eq!(names(&data.open(), EXPERT), ["42", "named"]);
}

#[test]
fn a_cut_anywhere_is_told_and_keeps_every_whole_row() {
    let data = Data::new();
    data.open().add_score(BEGINNER, score(1, "李四", 1_000));
    data.open().add_score(BEGINNER, score(2, "Ann", 2_000));
    let whole = data.bytes(FILE);
    for length in 0..whole.len() - 1 {
        let cut = &whole[..length];
        let data = Data::with(FILE, cut);
        let whole_rows = cut.iter().filter(|&&byte| byte == b'}').count();
        assert_eq!(names(&data.open(), BEGINNER), ["李四", "Ann"][..whole_rows], "cut at {length}");
        assert_eq!(data.set_aside(), cut);
        assert_eq!((names(&data.open(), BEGINNER).len(), data.problems()), (whole_rows, vec![]));
    }
}

#[test]
fn a_file_set_aside_is_never_overwritten() {
    let data = Data::new();
    for (id, garbage) in [(1, b"\xff\0one"), (2, b"\xff\0two")] {
        data.write(FILE, garbage);
        assert_eq!(data.open().add_score(BEGINNER, score(id, "", 1)).rank, Some(1));
        assert_eq!(data.set_aside(), garbage);
    }
    assert_eq!(data.bytes("scores.damaged-1.toml"), b"\xff\0one");
}

#[test]
fn a_newer_file_is_left_alone_and_this_runs_scores_still_show() {
    let data = Data::with(FILE, "version = 4\n");
    let store = data.open();
    let unranked = Placing { rank: None, stored: Stored::Waiting };
    assert_eq!(store.add_score(BEGINNER, score(1, "a", 1)), unranked);
    assert_eq!(store.add_score(BEGINNER, score(2, "b", 2)), unranked);
    store.rename_score(GameId(2), "c");
    assert_eq!(names(&store, BEGINNER), ["a", "c"]);
    assert_eq!((data.text(FILE).as_str(), data.problems()), ("version = 4\n", vec![ProblemKind::Newer]));
}

#[test]
fn a_running_copy_sees_every_change_to_the_file() {
    let data = Data::new();
    let store = data.open();
    store.add_score(BEGINNER, score(1, "a", 1));
    assert_eq!(names(&store, BEGINNER), ["a"]);
    data.open().rename_score(GameId(1), "b");
    assert_eq!(names(&store, BEGINNER), ["b"]);
    data.remove(FILE);
    assert!(store.scores().tables.is_empty());
}
