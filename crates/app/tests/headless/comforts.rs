//! Each comfort, through a saved game, undo and an export.

use crate::stage::{Stage, play};
use minesweeper::PLUGINS;
use minesweeper_core::{
    Action, Cell, Command, Document, GameId, Input, Mode, Pos, Provenance, Record, Status,
};
use minesweeper_persistence::Store;
use minesweeper_replay::{Content, Format, Replay};
use minesweeper_ui::{ComfortChoices, Comforts, NumberAids, Viewport};
use std::time::Duration;

/// The 1 at 1,0 touches one covered cell. The 2 at 2,1 touches the mines at 2,0 and 3,2, and two safe cells.
const BOARD: &str = "S.*..
                     .....
                     ...*.
                     .....";
const MINE: Pos = Pos::new(2, 0);

fn choose(stage: &Stage, choices: ComfortChoices) {
    let ui = stage.host.ui::<Comforts>();
    ui.set_choices(choices);
    ui.invoke_edited();
    stage.frame();
}

fn record(stage: &Stage) -> Record {
    stage.host.read(|document| document.record(stage.host.now())).unwrap()
}

/// A ranked game on [`BOARD`], with 2,1 open.
fn begin(stage: &Stage, mode: Mode) {
    let host = &stage.host;
    host.send(Command::OpenOnce(BOARD.parse().unwrap()));
    host.send(Action::Open.at(Pos::new(2, 1)));
    let id = GameId(rand::random());
    let provenance = Provenance::Ranked;
    host.send(Command::Restore(Record { id, provenance, mode, ..record(stage) }));
    host.send(Command::Resume);
    stage.frame();
}

fn cell(stage: &Stage, at: Pos) -> Cell {
    stage.host.read(|document| document.game().cell(at))
}

fn look(stage: &Stage, at: Pos) -> Vec<u8> {
    stage.frame();
    let area = stage.host.window().get_board_area();
    let viewport = stage.host.ui::<Viewport>();
    let x = area.x + viewport.invoke_x_of(at.x.into());
    let y = area.y + viewport.invoke_y_of(at.y.into());
    let side = viewport.get_cell() as u32;
    image::imageops::crop_imm(&stage.picture(), x as u32, y as u32, side, side).to_image().into_raw()
}

/// Takes the game from the disk, as the next launch would.
fn save_and_resume(stage: &Stage) {
    stage.host.send(Command::Pause);
    let wanted = record(stage);
    let saved = || {
        let copy = tempfile::tempdir().unwrap();
        std::fs::create_dir(copy.path().join("saved")).unwrap();
        for file in stage.folder.path().join("saved").read_dir().ok()?.flatten() {
            std::fs::copy(file.path(), copy.path().join("saved").join(file.file_name())).ok()?;
        }
        Store::open(Some(copy.path().into()), drop).saved_game(|game| game.steps == wanted.steps)
    };
    stage.wait_until("the game is saved", |_| saved().is_some());
    stage.host.send(Command::Restore(Record { id: GameId(rand::random()), ..saved().unwrap() }));
    stage.host.send(Command::Resume);
}

/// Wins the game, and gives the flags that its evf file places.
fn flags_in_export(stage: &Stage) -> u32 {
    stage.wait(Duration::from_millis(5));
    let layout = record(stage).layout;
    for at in layout.size().positions().filter(|&at| !layout.is_mine(at)) {
        if cell(stage, at) == Cell::Flagged {
            stage.host.send(Action::Flag.at(at));
        }
        // A click on an open number could place more flags.
        if !matches!(cell(stage, at), Cell::Open(_)) {
            stage.host.send(Action::Open.at(at));
        }
    }
    assert_eq!(
        stage.host.read(|document| (document.game().status(), document.provenance())),
        (Status::Won, Provenance::Ranked)
    );
    let file =
        minesweeper_replay::write(&Content::Replay(Replay::new(record(stage), "")), Format::Evf).unwrap();
    let Ok(Content::Replay(read)) = minesweeper_replay::read(&file) else { panic!("no replay") };
    let end = read.record.play_through(|_, _, _| {});
    assert_eq!(end.status(), Status::Won);
    end.flags()
}

#[test]
fn a_click_on_a_number_flags_only_cells_that_must_be_mines() {
    play(PLUGINS.to_vec(), &[], |stage| {
        begin(stage, Mode::Classic);
        stage.click(Pos::new(1, 0));
        assert_eq!(cell(stage, MINE), Cell::Covered, "it is on at first");

        choose(stage, ComfortChoices { flags_around: true, ..ComfortChoices::default() });
        stage.click(Pos::new(2, 1));
        assert_eq!(stage.host.read(|document| document.game().flags()), 0);
        stage.host.send(Action::Mark.at(MINE));
        stage.host.send(Action::Mark.at(MINE));
        stage.click(Pos::new(1, 0));
        assert_eq!(cell(stage, MINE), Cell::Flagged);
        save_and_resume(stage);
        assert_eq!(cell(stage, MINE), Cell::Flagged);
        assert_eq!(flags_in_export(stage), 1);

        begin(stage, Mode::Classic);
        stage.click(Pos::new(1, 0));
        assert_eq!(cell(stage, MINE), Cell::Flagged);
        stage.host.send(Input::Undo);
        stage.frame();
        assert_eq!(cell(stage, MINE), Cell::Covered);
    });
}

#[test]
fn each_aid_changes_a_number_only_while_its_flags_stand() {
    let aid = |dims, counts_down, marks_excess| NumberAids { dims, counts_down, marks_excess };
    let (one, two) = (Pos::new(1, 1), Pos::new(2, 1));
    let cases = [
        (aid(true, false, false), one, vec![MINE]),
        (aid(false, true, false), two, vec![MINE]),
        (aid(false, false, true), two, vec![MINE, Pos::new(3, 0), Pos::new(3, 1)]),
    ];
    for (aids, number, flags) in cases {
        play(PLUGINS.to_vec(), &[], move |stage| {
            let flag_all = || flags.iter().for_each(|&at| stage.host.send(Action::Flag.at(at)));
            begin(stage, Mode::Classic);
            let plain = look(stage, number);
            flag_all();
            assert!(look(stage, number) == plain, "{aids:?} is on at first");

            choose(stage, ComfortChoices { flags_around: false, aids: aids.clone() });
            let aided = look(stage, number);
            assert!(aided != plain, "{aids:?}");
            save_and_resume(stage);
            assert!(look(stage, number) == aided, "{aids:?} after resuming");
            assert_eq!(flags_in_export(stage), 1);

            begin(stage, Mode::Classic);
            flag_all();
            flags.iter().for_each(|_| stage.host.send(Input::Undo));
            assert!(look(stage, number) == plain, "{aids:?} after undo");
        });
    }
}

#[test]
fn a_2_with_one_flag_counts_down_to_a_1() {
    play(PLUGINS.to_vec(), &[], |stage| {
        choose(
            stage,
            ComfortChoices {
                flags_around: false,
                aids: NumberAids { counts_down: true, ..NumberAids::default() },
            },
        );
        begin(stage, Mode::Classic);
        let [zero, one] = [Pos::new(0, 1), Pos::new(1, 1)].map(|at| look(stage, at));
        stage.host.send(Action::Flag.at(MINE));
        assert!(look(stage, Pos::new(2, 1)) == one && look(stage, Pos::new(1, 1)) == zero);
    });
}

#[test]
fn the_rankings_rules_allow_no_comfort() {
    play(PLUGINS.to_vec(), &[], |stage| {
        let aids = NumberAids { dims: true, counts_down: true, marks_excess: true };
        choose(stage, ComfortChoices { flags_around: true, aids });
        begin(stage, Mode::Tournament);
        assert_eq!(stage.host.read(Document::mode), Mode::Tournament);
        let plain = look(stage, Pos::new(1, 0));
        stage.click(Pos::new(1, 0));
        assert_eq!(cell(stage, MINE), Cell::Covered);
        stage.host.send(Action::Flag.at(MINE));
        assert!(look(stage, Pos::new(1, 0)) == plain);
    });
}
