//! What settings, scores and the history have in common.

use crate::support::*;
use minesweeper_persistence::{ProblemKind, Store};
use std::{fs, io::ErrorKind, sync::mpsc, thread, time::Duration};

const LIMITS: [(&str, u64); 3] =
    [("settings.toml", 256 << 10), ("scores.toml", 32 << 20), ("history.log", 256 << 20)];

fn write_one_of_each(store: &Store, id: u64) {
    let music = Music { file: Some(format!("音乐 {id}.ogg")), ..Music::default() };
    store.save_section("music", &Music::default(), &music);
    store.add_score(BEGINNER, score(id, "李四", id));
    store.add_game(&won(id, id));
}

fn everything(store: &Store) -> (Option<String>, Vec<String>, Vec<u64>) {
    (store.settings().section::<Music>("music").0.file, names(store, BEGINNER), history_ids(store))
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn files_from_any_editor_read_as_the_clean_ones_and_can_be_added_to() {
    let editors: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', " \n\n ").into(),
        |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    for editor in editors {
        let data = Data::new();
        write_one_of_each(&data.open(), 1);
        LIMITS.iter().for_each(|(file, _)| data.write(file, editor(&data.text(file))));
        assert_eq!(everything(&data.open()), (Some("音乐 1.ogg".into()), vec!["李四".into()], vec![1]));
        write_one_of_each(&data.open(), 2);
        assert_eq!(everything(&data.open()), (Some("音乐 2.ogg".into()), vec!["李四".into(); 2], vec![1, 2]));
        assert_eq!(data.problems(), []);
    }
}

#[test]
fn a_title_line_costs_nothing_and_is_told() {
    for (file, _) in LIMITS {
        let data = Data::new();
        write_one_of_each(&data.open(), 1);
        let clean = everything(&data.open());
        let titled = format!("My file\n{}", data.text(file));
        data.write(file, &titled);
        assert_eq!(everything(&data.open()), clean);
        assert_eq!(data.set_aside(), titled.as_bytes());
    }
}

#[test]
fn a_file_beyond_its_limit_is_left_alone() {
    for (file, limit) in LIMITS {
        let data = Data::new();
        data.resize(file, limit + 1);
        let store = data.open();
        write_one_of_each(&store, 1);
        assert_eq!(everything(&store).2, [1]);
        assert_eq!(data.problems(), [ProblemKind::TooLarge], "{file}");
        assert_eq!(fs::metadata(data.path(file)).unwrap().len(), limit + 1);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_told_once_and_written_when_it_can_be() {
    for (file, _) in LIMITS {
        let data = Data::new();
        fs::create_dir(data.path(file)).unwrap();
        let store = data.open();
        write_one_of_each(&store, 1);
        assert_eq!(everything(&store), (Some("音乐 1.ogg".into()), vec!["李四".into()], vec![1]));
        assert_eq!(data.problems(), [ProblemKind::Unreadable(ErrorKind::IsADirectory)], "{file}");

        fs::remove_dir(data.path(file)).unwrap();
        write_one_of_each(&store, 2);
        assert_eq!(everything(&data.open()), everything(&store));
        assert_eq!(data.open().replay_ids().len(), 2);
    }
}

#[test]
fn start_up_neither_waits_for_a_writer_nor_reads_the_history() {
    let data = Data::with("settings.toml", "[music]\nvolume = 7\ndamage");
    data.write("history.log", "minesweeper history 3\n");
    data.open().save_game(&unfinished(1));
    let other_copy = fs::File::create(data.path(".lock")).unwrap();
    other_copy.lock().unwrap();

    let store = data.open();
    let (answer, answers) = mpsc::channel();
    thread::spawn(move || {
        answer.send((store.settings().section::<Music>("music").0.volume, store.saved_game(|_| true)))
    });
    assert_eq!(answers.recv_timeout(Duration::from_secs(60)), Ok((7, Some(unfinished(1)))));
    assert_eq!(data.problems(), [], "reading the history would have reported its version");
}
