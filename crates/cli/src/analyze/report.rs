//! The answer about one position, for a person or for a program.

use crate::advice::{self, json};
use minesweeper_core::{Pos, Position, Seen};
use minesweeper_solver::{Analysis, Candidate, Hint, LayoutCount, analyze, best_move, candidates, hint};
use serde_json::{Value, json};
use std::fmt;
use std::ops::ControlFlow;

pub struct Report {
    position: Position,
    analysis: Analysis,
    best: Option<Pos>,
    hint: Option<Hint>,
    candidates: Vec<Candidate>,
}

/// A struct rather than a `Value`, which would take far more memory for the lists of a large board.
#[derive(serde::Serialize)]
struct Json {
    best: Option<json::CellJson>,
    exact: bool,
    safe: Vec<json::CellJson>,
    mines: Vec<json::CellJson>,
    probability: Vec<Vec<Option<f64>>>,
    hint: Option<Value>,
    layouts: Option<serde_json::Number>,
    layouts_log10: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Value>>,
}

impl Report {
    pub fn new(position: Position) -> anyhow::Result<Self> {
        let analysis = analyze(&position)?;
        let hint = hint(&position, &analysis, |_| ControlFlow::Continue(()))?;
        let candidates = candidates(&position, &analysis);
        let best = candidates.first().map(|guess| guess.cell).or_else(|| best_move(&position, &analysis));
        Ok(Self { position, analysis, best, hint, candidates })
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        let Self { position, analysis, .. } = self;
        let size = position.size();
        let row = |y| (0..size.width).map(|x| analysis.probability(Pos::new(x, y))).collect();
        let number = |layouts: LayoutCount| {
            layouts.whole().map(Into::into).or_else(|| serde_json::Number::from_f64(layouts.to_f64()))
        };
        let candidate = |&Candidate { cell, risk, progress, win }| json!({ "cell": json::cell(cell), "risk": risk, "progress": progress, "win": win });
        serde_json::to_string(&Json {
            best: self.best.map(json::cell),
            exact: analysis.is_exact(),
            safe: json::cells(analysis.safe()),
            mines: json::cells(analysis.mines()),
            probability: (0..size.height).map(row).collect(),
            hint: self.hint.as_ref().map(json::hint),
            layouts: analysis.layouts().and_then(number),
            layouts_log10: analysis.layouts().map(LayoutCount::log10),
            candidates: analysis.safe().is_empty().then(|| self.candidates.iter().map(candidate).collect()),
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
        match self.analysis.layouts() {
            Some(layouts) => writeln!(f, "Layouts that fit: {layouts}"),
            None => writeln!(f, "This position is too hard to count, so the chances are approximate."),
        }?;
        match self.best.and_then(|best| Some((best, self.analysis.probability(best)?))) {
            Some((best, 0.0)) => writeln!(f, "Best move: {best}, which is safe."),
            Some((best, chance)) => {
                writeln!(f, "Best move: {best}, a guess with a {} chance of a mine.", advice::percent(chance))
            }
            None => writeln!(f, "Nothing is left to open."),
        }?;
        self.hint.iter().try_for_each(|hint| writeln!(f, "Hint: {}", advice::hint(hint)))?;
        if !self.candidates.is_empty() {
            writeln!(f, "\n  Guess     Risk  Progress     Win")?;
        }
        for &Candidate { cell, risk, progress, win } in &self.candidates {
            let [risk, progress, win] =
                [Some(risk), progress, win].map(|chance| chance.map_or("-".to_owned(), advice::percent));
            writeln!(f, "{:>7}{risk:>9}{progress:>10}{win:>8}", cell.to_string())?;
        }
        Ok(())
    }
}
