//! The order in which a file stores the bits of its samples.

/// For each plain bit, from the lowest, the stored bit that holds it.
pub(super) struct Shuffle(Vec<usize>);

impl Shuffle {
    /// The key gives eight decimal digits for each byte of a sample, and sorting them gives the order.
    pub(super) fn new(key: u16, sample_bytes: usize) -> Self {
        let a = f64::from(key).sqrt();
        let b = (f64::from(key) + 1000.0).sqrt();
        let c = (a + 1000.0).sqrt();
        let d = (b + 1000.0).sqrt();
        let waves =
            [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
        let eight_digits = |wave: &f64| format!("{:08.0}", wave.abs() * 1e8).into_bytes();
        let digits: Vec<u8> = waves.iter().flat_map(eight_digits).collect();

        let mut order: Vec<usize> = (0..8 * sample_bytes).collect();
        order.sort_by_key(|&bit| digits[bit]);
        Self(order)
    }

    pub(super) fn undo(&self, stored: &[u8]) -> u64 {
        self.0.iter().rev().fold(0, |plain, &bit| plain << 1 | u64::from(stored[bit / 8] >> (bit % 8) & 1))
    }
}
