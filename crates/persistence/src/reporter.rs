//! Telling of each problem once.

use crate::{Problem, guard};
use std::sync::Mutex;

/// Passes each problem on, the first time that it is met.
pub(crate) struct Reporter {
    listener: Box<dyn Fn(Problem) + Send + Sync>,
    told: Mutex<Vec<Problem>>,
}

impl Reporter {
    pub(crate) fn new(listener: impl Fn(Problem) + Send + Sync + 'static) -> Self {
        Self { listener: Box::new(listener), told: Mutex::default() }
    }

    pub(crate) fn tell(&self, problem: Problem) {
        let mut told = guard(&self.told);
        if !told.iter().any(|earlier| problem.repeats(earlier)) {
            told.push(problem.clone());
            drop(told);
            log::warn!("{problem}");
            (self.listener)(problem);
        }
    }

    /// The value, or `None` once its problem has been told.
    pub(crate) fn check<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.tell(problem)).ok()
    }
}
