//! The answer about one position, for a person or for a program.

use crate::advice::{self, json};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Analysis, Hint, HintAction, analyze, best_move, hint};
use std::fmt;
use std::ops::ControlFlow;

pub struct Report {
    position: Position,
    analysis: Analysis,
    best: Option<Pos>,
    hint: Option<Hint>,
}

#[derive(serde::Serialize)]
struct Json {
    best: Option<json::Cell>,
    exact: bool,
    safe: Vec<json::Cell>,
    mines: Vec<json::Cell>,
    probability: Vec<Vec<Option<f64>>>,
    hint: Option<json::HintJson>,
}

impl Report {
    pub fn new(position: Position) -> anyhow::Result<Self> {
        let analysis = analyze(&position)?;
        let hint = hint(&position, &analysis, |_| ControlFlow::Continue(()))?;
        // Choosing a guess is most of the work, so it is not done twice.
        let guess = hint.as_ref().filter(|hint| matches!(hint.action, HintAction::Guess(_)));
        let best = guess.map(|hint| hint.cell).or_else(|| best_move(&position, &analysis));
        Ok(Self { position, analysis, best, hint })
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let Self { position, analysis, .. } = self;
        let size = position.size();
        let row = |y| (0..size.width).map(|x| analysis.probability(Pos::new(x, y))).collect();
        serde_json::to_string(&Json {
            best: self.best.map(json::cell),
            exact: analysis.is_exact(),
            safe: json::cells(analysis.safe()),
            mines: json::cells(analysis.mines()),
            probability: (0..size.height).map(row).collect(),
            hint: self.hint.as_ref().map(json::hint),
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
                writeln!(f, "Best move: {best}, a guess with a {} chance of a mine.", advice::percent(chance))
            }
            None => writeln!(f, "Nothing is left to open."),
        }?;
        self.hint.iter().try_for_each(|hint| writeln!(f, "Hint: {}", advice::hint(hint)))
    }
}
