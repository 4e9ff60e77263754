//! How far a count may be from its true rate by chance.

/// The upper confidence limit of an error rate.
#[derive(Clone, Copy)]
pub struct Pessimism {
    confidence: f64,
    /// The normal deviate that is passed with that chance.
    z: f64,
}

impl Pessimism {
    pub fn new(confidence: f64) -> Self {
        Self { confidence, z: normal_deviate(confidence) }
    }

    /// The rate at which so few errors would be seen only with the chance `confidence`: exact for
    /// no error, and Wilson's limit with a continuity correction from one error on.
    pub fn rate(self, wrong: f64, all: f64) -> f64 {
        if wrong < 1.0 {
            let flawless = 1.0 - self.confidence.powf(1.0 / all);
            return if wrong > 0.0 {
                flawless + wrong * (self.rate(1.0, all) - flawless)
            } else {
                flawless
            };
        }
        let (wrong, square) = ((wrong + 0.5).min(all), self.z * self.z);
        let spread = self.z * (wrong * (1.0 - wrong / all) + square / 4.0).sqrt();
        (wrong + square / 2.0 + spread) / (all + square)
    }
}

/// The deviate that a normal variable passes with this chance, by Tukey's lambda approximation.
pub fn normal_deviate(chance: f64) -> f64 {
    4.91 * ((1.0 - chance).powf(0.14) - chance.powf(0.14))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pessimistic_rate_is_near_the_binomial_limit() {
        // Each limit is the rate at which that many errors or fewer have a chance of 25%.
        for (wrong, all, limit) in
            [(0.0, 1.0, 0.75), (0.0, 6.0, 0.206), (1.0, 16.0, 0.160), (10.0, 100.0, 0.128)]
        {
            let rate = Pessimism::new(0.25).rate(wrong, all);
            assert!((rate - limit).abs() < 0.006, "{wrong} of {all}: {rate}");
        }
    }
}
