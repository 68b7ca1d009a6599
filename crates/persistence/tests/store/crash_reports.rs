use crate::support::*;
use std::fs;

#[test]
fn each_crash_report_gets_its_own_file_even_while_the_folder_is_locked() {
    let data = Data::new();
    let lock = fs::File::create(data.path(".lock")).unwrap();
    lock.lock().unwrap();
    let reports = ["one", "two"].map(|text| data.open().write_crash_report(text).unwrap());
    assert!(reports[0].starts_with(data.path("")));
    assert_eq!(reports.map(|report| fs::read_to_string(report).unwrap()), ["one", "two"]);
}
