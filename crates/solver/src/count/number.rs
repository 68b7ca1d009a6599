//! Counts of layouts, which on a large board are far beyond the range of an `f64`.

use std::fmt;
use std::ops::{AddAssign, Mul};

/// How many layouts of mines fit a position. It is shown in full below a million million, and then as `1.23e45`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutCount(Count);

/// `digits × BASE^power`, where `digits` is zero or from 1 up to `BASE`.
/// Only a true zero is zero, so a count also says whether something is possible at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    digits: f64,
    power: i32,
}

/// 2^500, so that the product of two `digits` is still an `f64`.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

impl LayoutCount {
    /// Below this, the errors of rounding are too small to reach the last digit.
    const WHOLE_BELOW: f64 = 1e12;

    pub(crate) fn new(count: Count) -> Self {
        Self(count)
    }

    /// The number itself, if it is below a million million.
    pub fn whole(self) -> Option<u64> {
        Some(self.to_f64().round()).filter(|&count| count < Self::WHOLE_BELOW).map(|count| count as u64)
    }

    /// The number to about twelve digits, or infinity if it is beyond an `f64`.
    pub fn to_f64(self) -> f64 {
        self.0.digits * BASE.powi(self.0.power)
    }

    /// Its logarithm to base 10, which is never infinite.
    pub fn log10(self) -> f64 {
        self.0.digits.log10() + f64::from(self.0.power) * BASE.log10()
    }

    /// The number as a factor from 1.00 to 9.99, and a power of ten.
    pub fn scientific(self) -> (f64, u32) {
        let power = self.log10().floor().max(0.0);
        let hundredths = 10_f64.powf(self.log10() - power + 2.0).round();
        if hundredths < 1000.0 { (hundredths / 100.0, power as u32) } else { (1.0, power as u32 + 1) }
    }
}

impl fmt::Display for LayoutCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (factor, power) = self.scientific();
        match self.whole() {
            Some(count) => write!(f, "{count}"),
            None => write!(f, "{factor:.2}e{power}"),
        }
    }
}

impl Count {
    pub const ZERO: Self = Self { digits: 0.0, power: 0 };
    pub const ONE: Self = Self { digits: 1.0, power: 0 };

    /// The ways to choose `chosen` of `all` things.
    pub fn binomial(all: usize, chosen: usize) -> Self {
        let Some(others) = all.checked_sub(chosen) else { return Self::ZERO };
        (0..chosen.min(others)).fold(Self::ONE, |ways, done| ways * ((all - done) as f64 / (done + 1) as f64))
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The quotient, which may round to zero or to infinity.
    pub fn over(self, other: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let quotient = self.digits / other.digits;
        let powers = self.power - other.power;
        quotient * BASE.powi(powers.clamp(-2, 2))
    }

    /// The chance of this outcome against the `other`: exactly 0 or 1 only if one is impossible.
    pub fn chance_against(self, mut other: Self) -> f64 {
        match (self.is_zero(), other.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => {
                other += self;
                self.over(other).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
            }
        }
    }

    /// The sum of the products of two lists, pair by pair.
    #[inline]
    pub fn dot(left: &[Self], right: &[Self]) -> Self {
        let mut sum = Self::ZERO;
        left.iter().zip(right).for_each(|(&left, &right)| sum += left * right);
        sum
    }

    /// Adds `terms × factor` to `sums`, pair by pair.
    #[inline]
    pub fn add_scaled(sums: &mut [Self], terms: &[Self], factor: Self) {
        sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term * factor);
    }

    #[inline]
    fn carried(digits: f64, power: i32) -> Self {
        if digits < BASE { Self { digits, power } } else { Self { digits: digits / BASE, power: power + 1 } }
    }

    #[cold]
    fn add_unlike(self, other: Self) -> Self {
        let rank = |count: Self| (!count.is_zero(), count.power);
        let (large, small) = if rank(self) > rank(other) { (self, other) } else { (other, self) };
        let is_felt = large.power - small.power == 1;
        Self::carried(large.digits + if is_felt { small.digits / BASE } else { 0.0 }, large.power)
    }
}

impl From<u8> for Count {
    fn from(count: u8) -> Self {
        Self { digits: count.into(), power: 0 }
    }
}

impl AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = match self.power == other.power {
            true => Self::carried(self.digits + other.digits, self.power),
            false => self.add_unlike(other),
        };
    }
}

impl Mul for Count {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::carried(self.digits * other.digits, self.power + other.power)
    }
}

/// The factor is zero, or between `1 / BASE` and `BASE`.
impl Mul<f64> for Count {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        match self.digits * factor {
            digits if digits > 0.0 && digits < 1.0 => Self { digits: digits * BASE, power: self.power - 1 },
            digits => Self::carried(digits, self.power),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Count;

    #[test]
    fn pascals_rule_holds_far_beyond_the_range_of_a_float() {
        for (all, chosen) in [(10, 3), (520, 260), (3000, 700), (1_000_000, 200_000)] {
            let mut sum = Count::binomial(all - 1, chosen);
            sum += Count::binomial(all - 1, chosen - 1);
            assert!((sum.over(Count::binomial(all, chosen)) - 1.0).abs() < 1e-10, "{all} choose {chosen}");
        }
    }

    #[test]
    fn a_chance_too_small_for_a_float_is_not_a_certainty() {
        let vast = Count::binomial(100_000, 50_000);
        assert!(Count::ONE.chance_against(vast) > 0.0);
        assert!(vast.chance_against(Count::ONE) < 1.0);
        assert_eq!((Count::ZERO * vast).chance_against(Count::ONE), 0.0);
    }
}
