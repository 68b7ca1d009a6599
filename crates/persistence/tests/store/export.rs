use crate::support::*;
use minesweeper_core::{GameId, Outcome};
use minesweeper_persistence::LossCause;

#[test]
fn the_csv_has_a_byte_order_mark_and_a_row_for_each_game() {
    let data = Data::new();
    let store = data.open();
    store.add_score(BEGINNER, score(1, "李四, \"Jr\"", 9_999));
    for mut game in [won(1, 9_999), finished(2, Outcome::Lost, 0)] {
        game.measures.bbbv = 25;
        game.solved_bbbv = 20;
        game.clicks = 40;
        store.add_game(&game);
    }
    store.add_loss_cause(GameId(2), LossCause::WrongFlag);
    store.export_csv(&data.path("out.csv")).unwrap();
    let date = |n: usize| store.history()[n].date.with_timezone(&chrono::Local).format("%F %T");
    let expected = format!(
        "\u{feff}Date,Name,Level,Mode,Kind,Outcome,Seconds,3BV,Solved 3BV,3BV/s,Clicks,Efficiency,\
         Rules,Lost by,Left,Right,Double,Cl,Effective left,Effective right,Effective double,Ce,Flags,NF,\
         IOE,Correctness,Throughput,RQP,QG,STNB,Estimated seconds,Path,Openings,Islands,ZiNi,Human ZiNi\r\n\
         {},\"李四, \"\"Jr\"\"\",beginner,classic,ranked,won,9.999,25,20,2.000,40,0.500,\
         classic,,72,0,0,72,19,0,0,19,0,true,0.278,0.264,1.053,4.999,2.506,,12.499,2242.620,4,3,9,9\r\n\
         {},,beginner,classic,ranked,lost,0.000,25,20,,40,0.500,\
         classic,wrong-flag,72,0,0,72,19,0,0,19,0,true,0.278,0.264,1.053,0.000,0.000,,0.000,2242.620,4,3,9,9\r\n",
        date(0),
        date(1),
    );
    assert_eq!(data.text("out.csv"), expected);
    assert!(store.export_csv(&data.path("missing/out.csv")).is_err());
}

#[test]
fn a_name_never_becomes_a_formula() {
    let data = Data::new();
    let store = data.open();
    store.add_score(BEGINNER, score(1, "", 1));
    store.add_game(&won(1, 1));
    let cases = [
        ("=1+1", "'=1+1"),
        ("\t+1", "'+1"),
        ("-1", "'-1"),
        ("@A1", "'@A1"),
        ("a;=1", "a;'=1"),
        ("a-b", "a-b"),
    ];
    for (name, cell) in cases {
        store.rename_score(GameId(1), name);
        store.export_csv(&data.path("out.csv")).unwrap();
        let row = csv::Reader::from_path(data.path("out.csv")).unwrap().records().next().unwrap().unwrap();
        assert_eq!(&row[1], cell);
    }
}
