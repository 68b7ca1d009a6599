//! A leaderboard so large that a win changes only its end.

use crate::support::*;
use minesweeper_core::GameId;

const FILE: &str = "scores.toml";

fn large(version: u32, after: &str) -> (Data, String) {
    let row = |n| format!("  {{ level = \"beginner\", time = {}, name = \"{n:090}\" }},\n", 10 + n);
    let rows = format!("# Mine\nversion = {version}\nscores = [\n{}", String::from_iter((0..1200).map(row)));
    (Data::with(FILE, format!("{rows}]\n{after}")), rows)
}

#[test]
fn scores_and_names_are_appended_and_read_back_in_order() {
    let (data, rows) = large(3, "");
    let [one, other] = [data.open(), data.open()];
    assert_eq!(one.add_score(BEGINNER, score(1, "A long first name", 11_500)).rank, Some(3));
    one.rename_score(GameId(1), "Al");
    assert_eq!(other.add_score(BEGINNER, score(2, "B", 500)).rank, Some(1));
    assert_eq!(one.add_score(BEGINNER, score(3, "C", 600)).rank, Some(2));
    assert_eq!(one.add_score(BEGINNER, score(3, "C again", 600)).rank, Some(2));
    one.rename_score(GameId(3), "李四, longer than before");
    assert!(data.text(FILE).starts_with(&rows));

    one.rename_score(GameId(2), "Bo");
    for store in [&one, &other, &data.open()] {
        let names = names(store, BEGINNER);
        assert_eq!(names.len(), 1203);
        assert_eq!(
            [&names[0], &names[1], &names[4]].map(String::as_str),
            ["Bo", "李四, longer than before", "Al"]
        );
    }
    assert_eq!(data.problems(), []);
}

#[test]
fn a_file_that_is_older_or_ends_in_something_else_is_written_whole() {
    for (version, after) in [(1, ""), (3, "mine = [\n  { a = 1 },\n]\n")] {
        let (data, _) = large(version, after);
        let store = data.open();
        for id in 1..=3 {
            assert_eq!(store.add_score(BEGINNER, score(id, "A", id)).rank, Some(id as usize));
        }
        let text = data.text(FILE);
        assert!(text.contains("version = 3") && text.ends_with(after));
        assert_eq!((names(&data.open(), BEGINNER).len(), data.problems()), (1203, vec![]));
    }
}

#[test]
fn an_append_that_was_cut_short_loses_no_earlier_score() {
    let (data, rows) = large(3, "");
    data.write(FILE, rows + "  { level = \"begi");
    assert_eq!(data.open().add_score(BEGINNER, score(1, "A", 1)).rank, Some(1));
    assert_eq!(names(&data.open(), BEGINNER).len(), 1201);
}
