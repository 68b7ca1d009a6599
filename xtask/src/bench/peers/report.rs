//! The figures as the manual's table, with the game's ratios and targets.

use super::launch::Figures;

type Row = (String, Figures);

const HEADING: &str =
    "| Program | Launch to board, ms | Click to pixel, ms | Peak memory, MB | Idle CPU, % of a core |
|---|---|---|---|---|
";
/// Ratios to the peer that is best in each column.
const TARGETS: [f64; 4] = [0.75, 0.6, 0.95, 1.0];

/// Only the first of `builds` is compared with the targets.
pub fn table(builds: &[Row], peers: &[Row]) -> String {
    let mut table = HEADING.to_owned();
    for (name, figures) in builds.iter().chain(peers) {
        table += &line(name, columns(figures).map(shown));
    }
    for (name, figures) in builds {
        table += &line(&format!("{name} over the best peer"), ratios(figures, peers).map(shown));
    }
    if let Some((_, game)) = builds.first() {
        let ratios = ratios(game, peers);
        table += &line("Target", std::array::from_fn(|column| verdict(ratios[column], TARGETS[column], "×")));
    }
    table
}

pub fn idling((name, figures): &Row, target: f64) -> String {
    let memory = shown(figures.memory_mb);
    let share = shown(figures.idle_percent);
    format!(
        "Idle {name}: {memory} MB and {share} % of a core; target {}",
        verdict(figures.idle_percent, target, "%")
    )
}

fn columns(figures: &Figures) -> [Option<f64>; 4] {
    [figures.launch_ms, figures.click_ms, figures.memory_mb, figures.idle_percent]
}

fn ratios(figures: &Figures, peers: &[Row]) -> [Option<f64>; 4] {
    std::array::from_fn(|column| {
        let best = peers.iter().filter_map(|(_, peer)| columns(peer)[column]).reduce(f64::min)?;
        Some(columns(figures)[column]? / best).filter(|ratio| ratio.is_finite())
    })
}

fn line(name: &str, cells: [String; 4]) -> String {
    format!("| {name} | {} |\n", cells.join(" | "))
}

fn shown(figure: Option<f64>) -> String {
    figure.map_or("none".to_owned(), |figure| format!("{figure:.2}"))
}

fn verdict(figure: Option<f64>, target: f64, unit: &str) -> String {
    let outcome = figure.map_or("not measured", |figure| if figure <= target { "met" } else { "MISSED" });
    format!("{target} {unit}: {outcome}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(name: &str, launch: f64, click_ms: Option<f64>, memory: f64) -> Row {
        let figures =
            Figures { launch_ms: Some(launch), click_ms, memory_mb: Some(memory), idle_percent: Some(0.1) };
        (name.to_owned(), figures)
    }

    #[test]
    fn each_figure_is_held_to_the_peer_that_is_best_at_it() {
        let peers = [row("Quick", 100.0, None, 90.0), row("Small", 400.0, None, 20.0)];
        let table = table(&[row("Ours", 70.0, Some(2.0), 30.0)], &peers);
        let ending = "| Ours over the best peer | 0.70 | none | 1.50 | 1.00 |\n\
                      | Target | 0.75 ×: met | 0.6 ×: not measured | 0.95 ×: MISSED | 1 ×: met |\n";
        assert!(table.ends_with(ending), "{table}");
    }
}
