//! Hints, probabilities, and a verdict on a loss. The solver sees only what the player sees.

mod hints;
mod odds;

use crate::Host;

pub fn install(host: &Host) {
    hints::install(host);
    odds::install(host);
}

/// Only a certainty reads as 0 or 100.
fn percent(chance: f64, decimals: usize) -> slint::SharedString {
    let least = 0.1_f64.powi(decimals as i32);
    if chance <= 0.0 || chance >= 1.0 {
        return slint::format!("{:.0}", chance * 100.0);
    }
    slint::format!("{:.decimals$}", (chance * 100.0).clamp(least, 100.0 - least))
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn rounding_never_claims_certainty() {
        assert_eq!(
            [0.0, 0.0001, 0.334, 0.9999, 1.0].map(|chance| percent(chance, 0)),
            ["0", "1", "33", "99", "100"]
        );
        assert_eq!([0.0001, 0.5, 0.99999].map(|chance| percent(chance, 1)), ["0.1", "50.0", "99.9"]);
    }
}
