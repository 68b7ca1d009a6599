//! The figures that the panel shows, against the library's own and ms_toollib's.

use crate::stage::{Stage, play};
use minesweeper::{Host, PLUGINS};
use minesweeper_core::{
    Action, Cell, Command, Game, Input, Layout, Level, Meter, Mode, Purpose, Record, Status, Unranked,
};
use minesweeper_needs::{real_file, test_needing};
use minesweeper_ui::{CommandName, LayerName, Measure, Measures, Occasion};
use slint::{Model, platform::Key};
use std::{collections::HashMap, fs, time::Duration};

const COLUMNS: [(&str, Measure); 22] = [
    ("openings", Measure::Openings),
    ("islands", Measure::Islands),
    ("left", Measure::Left),
    ("right", Measure::Right),
    ("double", Measure::Double),
    ("lce", Measure::EffectiveLeft),
    ("rce", Measure::EffectiveRight),
    ("dce", Measure::EffectiveDouble),
    ("flag", Measure::Flags),
    ("cl", Measure::AllClicks),
    ("ce", Measure::EffectiveClicks),
    ("bbbv_s", Measure::Pace),
    ("ioe", Measure::Ioe),
    ("corr", Measure::Correctness),
    ("thrp", Measure::Throughput),
    ("rqp", Measure::Rqp),
    ("qg", Measure::Qg),
    ("stnb", Measure::Stnb),
    ("etime", Measure::EstimatedTime),
    ("path", Measure::Path),
    ("zini", Measure::Zini),
    ("hzini", Measure::HumanZini),
];

#[test_needing(real_files)]
fn real_replays_end_on_ms_toollib_s_measures() {
    let data = real_file!("replays");
    let table = fs::read_to_string(data.join("measures.tsv")).unwrap();
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split('\t').map(String::from))));
    assert!(rows.len() > 24);
    for row in &rows[1..] {
        let expected: HashMap<String, String> = rows[0].iter().cloned().zip(row.iter().cloned()).collect();
        play(PLUGINS.to_vec(), &[data.join(&expected["file"]).to_str().unwrap()], move |stage| {
            let host = &stage.host;
            choose_all(host, Occasion::Replay);
            stage.press(Key::End);
            stage.wait_until("they are counted", |host| {
                [Measure::Zini, Measure::Left]
                    .iter()
                    .all(|&measure| figure(host, measure).parse::<u32>().is_ok())
            });
            let file = &expected["file"];
            let solved = &expected["bbbv_solved"];
            let whole = &expected["bbbv"];
            let bbbv = if solved == whole { whole.clone() } else { format!("{solved} / {whole}") };
            assert_eq!(figure(host, Measure::Bbbv), bbbv, "{file}");
            assert_eq!(
                figure(host, Measure::Time).replace('.', "").parse::<u32>(),
                expected["time_ms"].parse()
            );
            for (column, measure) in COLUMNS {
                let (ours, theirs) = (figure(host, measure), expected[column].parse::<f64>().unwrap());
                let decimals = ours.split_once('.').map_or(0, |(_, digits)| digits.len() as i32);
                let agrees = match ours.parse::<f64>() {
                    Ok(ours) => (ours - theirs).abs() <= 0.5001 * 0.1_f64.powi(decimals),
                    Err(_) => theirs.is_infinite() || (measure == Measure::Stnb && theirs == 0.0),
                };
                assert!(agrees, "{file}: {column} is {ours}, not {theirs}");
            }
        });
    }
}

#[test]
fn ranked_play_shows_only_what_the_screen_tells() {
    play(PLUGINS.to_vec(), &["--level", "expert"], |stage| {
        let host = &stage.host;
        show_all_live(stage);
        let layout = stage.begin();
        host.send(Action::Flag.at(layout.mines().next().unwrap()));
        wait_for(stage, Measure::Right, 1);
        let shown = host.ui::<Measures>().get_shown();
        let told = shown.iter().filter(|shown| shown.figure != "–").map(|shown| shown.measure);
        use Measure::*;
        assert_eq!(
            Vec::from_iter(told.filter(|&measure| measure != CellsPerSecond)),
            [
                Time,
                Opened,
                Flags,
                Clicks,
                Style,
                Left,
                Right,
                Double,
                AllClicks,
                EffectiveLeft,
                EffectiveDouble,
                Path
            ]
        );

        host.send(Command::Assist(Unranked::Helped));
        wait_for(stage, EffectiveRight, 1);
        wait_for(stage, Zini, layout.zini());
    });
}

#[test]
fn live_figures_follow_a_resumed_game_and_undo_and_leave_an_exercise_alone() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        host.send(Command::OpenOnce("S*.*.*.".parse().unwrap()));
        for column in [0, 2, 4] {
            host.send(Action::Open.at(minesweeper_core::Pos::new(column, 0)));
        }
        host.send(Command::Restore(Record { time: Duration::from_secs(9), ..record(host) }));
        show_all_live(stage);
        wait_for(stage, Measure::Bbbv, "3 / 4");
        wait_for(stage, Measure::EstimatedTime, "12.0");
        host.send(Command::Resume);
        host.send(Input::Undo);
        wait_for(stage, Measure::Bbbv, "2 / 4");

        host.send(Command::Exercise(Purpose::Lesson, Box::new(Game::new("..*".parse::<Layout>().unwrap()))));
        stage.wait_until("nothing is shown", |host| host.ui::<Measures>().get_shown().row_count() == 0);
        host.send(Command::StopExercise);
        wait_for(stage, Measure::Bbbv, "2 / 4");
    });
}

#[test]
fn the_result_of_a_no_luck_game_is_measured_on_the_mines_as_they_moved() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let host = &stage.host;
        host.send(Command::NewGame(Level::EXPERT, Mode::NoLuck));
        host.send(Command::SetSeed(2));
        show_all_live(stage);
        choose_all(host, Occasion::Result);
        let dealt = stage.begin();
        assert_eq!(record(host).mode, Mode::NoLuck);
        wait_for(stage, Measure::Zini, dealt.zini());
        // Far from every number, this is a needless guess, and a mine is moved under it.
        let is_covered = |pos| host.read(|document| document.game().cell(pos)) == Cell::Covered;
        let is_unknown = |&pos: &_| !dealt.is_mine(pos) && dealt.size().neighbours(pos).all(is_covered);
        host.send(Action::Open.at(dealt.size().positions().find(is_unknown).unwrap()));
        assert_eq!(host.read(|document| document.game().status()), Status::Lost);
        let ended = record(host);
        assert_ne!(ended.layout.zini(), dealt.zini());
        wait_for(stage, Measure::Zini, ended.layout.zini());
        let tally = Meter::default().measure(&ended);
        wait_for(stage, Measure::Bbbv, format!("{} / {}", tally.solved_bbbv, tally.bbbv));
        wait_for(stage, Measure::Left, 2);
    });
}

#[test]
fn a_replay_shows_its_own_measures_and_not_those_of_play() {
    play(PLUGINS.to_vec(), &[], |stage| {
        use Measure::*;
        show_all_live(stage);
        stage.win();
        stage.run(CommandName::Watch);
        stage.wait_for_page(LayerName::Replay);
        stage.wait_until("only the replay's measures show", |host| {
            let shown = host.ui::<Measures>().get_shown();
            shown.iter().map(|shown| shown.measure).collect::<Vec<_>>() == [Bbbv, Pace, Clicks, Efficiency]
        });
    });
}

fn choose_all(host: &Host, occasion: Occasion) {
    let ui = host.ui::<Measures>();
    ui.set_edited(occasion);
    ui.invoke_list_options();
    let missing = Vec::from_iter(ui.get_options().iter().filter(|option| !option.is_chosen));
    missing.into_iter().for_each(|option| ui.invoke_toggle(option.measure));
}

fn show_all_live(stage: &Stage) {
    choose_all(&stage.host, Occasion::Live);
    stage.host.ui::<minesweeper_ui::Measures>().invoke_toggle_live();
}

fn record(host: &Host) -> Record {
    host.read(|document| document.record(host.now())).unwrap()
}

fn figure(host: &Host, measure: Measure) -> String {
    let shown = host.ui::<Measures>().get_shown().iter().find(|shown| shown.measure == measure);
    shown.map(|shown| shown.figure.into()).unwrap_or_default()
}

fn wait_for(stage: &Stage, measure: Measure, expected: impl ToString) {
    let expected = expected.to_string();
    stage.wait_until(&format!("{measure:?} is {expected}"), |host| figure(host, measure) == expected);
}
