//! Seeded random numbers that are the same on every platform and in every release.
//!
//! Only the generator's raw output is portable, so ranges and floats are derived here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of a seed's many independent streams, picked by name.
    pub fn stream(seed: u64, name: &str) -> Self {
        Self::new(
            name.bytes().fold(Self::new(seed).bits(), |mix, byte| Self::new(mix ^ u64::from(byte)).bits()),
        )
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Evenly from `0..=most`.
    pub fn up_to(&mut self, most: u64) -> u64 {
        let mask = u64::MAX.checked_shr(most.leading_zeros()).unwrap_or(0);
        loop {
            let roll = self.bits() & mask;
            if roll <= most {
                return roll;
            }
        }
    }

    /// Evenly from `[0, 1)`.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_the_one_that_records_were_made_with() {
        assert_eq!(Dice::new(1).bits(), 0xcfc5_d07f_6f03_c29b);
        assert_eq!(Dice::new(1).up_to(15), 0xb);
        assert_eq!(Dice::new(1).up_to(0), 0);
    }
}
