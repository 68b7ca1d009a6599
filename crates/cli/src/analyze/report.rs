//! The answer about one position, for a person or for a program.

use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Analysis, Impossible, analyze, best_move};
use std::fmt;

pub struct Report {
    position: Position,
    analysis: Analysis,
    best: Option<Pos>,
}

#[derive(serde::Serialize)]
struct Json {
    best: Option<[u16; 2]>,
    exact: bool,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    probability: Vec<Vec<Option<f64>>>,
}

impl Report {
    pub fn new(position: Position) -> Result<Self, Impossible> {
        let analysis = analyze(&position)?;
        Ok(Self { best: best_move(&position, &analysis), position, analysis })
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let (size, analysis) = (self.position.size(), &self.analysis);
        let pair = |pos: &Pos| [pos.x, pos.y];
        let row = |y| (0..size.width).map(|x| analysis.probability(Pos::new(x, y))).collect();
        serde_json::to_string(&Json {
            best: self.best.as_ref().map(pair),
            exact: analysis.is_exact(),
            safe: analysis.safe().iter().map(pair).collect(),
            mines: analysis.mines().iter().map(pair).collect(),
            probability: (0..size.height).map(row).collect(),
        })
    }

    fn label(&self, pos: Pos) -> String {
        let label = match (self.analysis.probability(pos), self.position.cell(pos)) {
            (None, Seen::Open(number @ 1..)) => number.to_string(),
            (None, _) => "-".to_owned(),
            (Some(0.0), _) => "ok".to_owned(),
            (Some(1.0), _) => "*".to_owned(),
            // What is uncertain must not be rounded to a certainty.
            (Some(chance), _) => format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
        };
        if self.best == Some(pos) { format!(">{label}") } else { label }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.position.size();
        let columns: String = (0..size.width).map(|x| format!("{x:>4}")).collect();
        writeln!(f, "     {columns}\n    +{}", "-".repeat(columns.len()))?;
        for y in 0..size.height {
            let row: String = (0..size.width).map(|x| format!("{:>4}", self.label(Pos::new(x, y)))).collect();
            writeln!(f, "{y:>3} |{row}")?;
        }
        writeln!(f, "\nok safe   * mine   % chance of a mine   > best move")?;
        if !self.analysis.is_exact() {
            writeln!(f, "This position is too hard to count, so the chances are approximate.")?;
        }
        match self.best.and_then(|best| Some((best, self.analysis.probability(best)?))) {
            Some((best, 0.0)) => writeln!(f, "Best move: {best}, which is safe."),
            Some((best, chance)) => {
                let percent = (100.0 * chance).clamp(0.1, 99.9);
                writeln!(f, "Best move: {best}, a guess with a {percent:.1}% chance of a mine.")
            }
            None => writeln!(f, "Nothing is left to open."),
        }
    }
}
