use crate::oracle;
use crate::samples::{position, random, small_position};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_needs::{real_file, test_needing};
use minesweeper_solver::{Impossible, analyze};
use rand::RngExt;

fn check_against_brute_force(position: &Position) -> bool {
    let layouts = oracle::layouts(position);
    let Ok(analysis) = analyze(position) else {
        assert!(layouts.is_empty(), "refused\n{position}");
        return false;
    };
    assert!(!layouts.is_empty() && analysis.is_exact(), "{position}");
    let covered = oracle::covered(position);
    let chance = |pos| oracle::chance(&layouts, &[pos]);
    for &pos in &covered {
        assert!((analysis.probability(pos).unwrap() - chance(pos)).abs() < 1e-12, "at {pos} in\n{position}");
    }
    let proved = [0.0, 1.0]
        .map(|certain| Vec::from_iter(covered.iter().copied().filter(|&pos| chance(pos) == certain)));
    assert_eq!(proved, [analysis.safe(), analysis.mines()], "{position}");
    assert!(oracle::open(position).into_iter().all(|pos| analysis.probability(pos).is_none()));
    true
}

#[test]
fn small_positions_match_brute_force() {
    for seed in 0..3000 {
        assert!(check_against_brute_force(&small_position(seed)));
    }
}

#[test]
fn altered_positions_are_refused_exactly_when_no_layout_fits() {
    let mut random = random(1);
    let mut refused = 0;
    for seed in 0..2000 {
        let real = small_position(seed);
        let mines = real.mines().saturating_add_signed(random.random_range(-1..=1));
        let altered = Position::new(real.size(), mines, |pos| match real.cell(pos) {
            Seen::Open(_) if random.random_bool(0.1) => Seen::Open(random.random_range(0..4)),
            seen @ (Seen::Open(_) | Seen::Covered | Seen::Flagged) => seen,
        });
        refused += u32::from(!check_against_brute_force(&altered));
    }
    assert!((500..1500).contains(&refused), "{refused}");
}

#[test_needing(real_files)]
fn the_reference_positions_match() {
    let text = std::fs::read_to_string(real_file!("positions.json")).unwrap();
    let data: serde_json::Value = serde_json::from_str(&text).unwrap();
    let cases = data["positions"].as_array().unwrap();
    assert_eq!(cases.len(), 60);
    for case in cases {
        let rows: Vec<&str> =
            case["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let position =
            position(&format!("{}x{}/{}\n{}", case["width"], case["height"], case["mines"], rows.join("\n")));
        let analysis = analyze(&position).unwrap();
        assert!(analysis.is_exact());
        for pos in position.size().positions() {
            let expected = case["probability"][usize::from(pos.y)][usize::from(pos.x)].as_f64();
            let error = analysis.probability(pos).unwrap_or(-1.0) - expected.unwrap_or(-1.0);
            assert!(error.abs() < 1e-9, "{} at {pos}", case["id"]);
        }
    }
}

#[test]
fn an_impossible_position_names_its_cause() {
    let cause = |text| analyze(&position(text)).unwrap_err();
    assert_eq!(cause("5x2/4\n1...4\n....."), Impossible::Clue(Pos::new(4, 0)));
    assert_eq!(cause("3x1/1\n.01"), Impossible::Clue(Pos::new(2, 0)));
    assert_eq!(cause("3x2/0\n1..\n..."), Impossible::MineCount);
    assert_eq!(cause("3x2/4\n1..\n..."), Impossible::MineCount);
    assert_eq!(cause("2x1/99999999999\n.."), Impossible::MineCount);
    let beyond_eight = Position::new(position("2x1/1\n..").size(), 1, |_| Seen::Open(255));
    assert!(matches!(analyze(&beyond_eight), Err(Impossible::Clue(_))));
}

#[test]
fn a_cell_off_the_board_has_no_probability() {
    assert_eq!(analyze(&position("2x2/1\n..\n..")).unwrap().probability(Pos::new(2, 0)), None);
}
