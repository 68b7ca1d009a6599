//! A limit on work that, unlike a clock, gives the same answer on every machine.

/// The work that may still be done. A unit is about one multiplication and addition.
pub struct Budget(usize);

/// The work asked for is more than is left.
#[derive(Clone, Copy, Debug)]
pub struct OverBudget;

impl Budget {
    pub const fn new(units: usize) -> Self {
        Self(units)
    }

    /// A request for more than is left fails, and empties the budget so that later work stops too.
    #[inline]
    pub fn spend(&mut self, units: usize) -> Result<(), OverBudget> {
        let left = self.0.checked_sub(units);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(OverBudget)
    }

    pub fn left(&self) -> usize {
        self.0
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Lends three quarters to `job`, so that a hopeless one leaves something for the next.
    pub fn lend<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.0 / 4;
        self.0 -= kept;
        let result = job(self);
        self.0 += kept;
        result
    }
}
