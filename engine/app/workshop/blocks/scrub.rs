//! Changes a number by dragging on it.

use std::ops::Range;

/// The pointer moves this far for each step, in pixels at a scale of 1.
const PIXELS_A_STEP: f32 = 6.0;

/// A number that is being dragged sideways. It keeps the decimal places that it was written with.
pub struct NumberScrub {
    pub socket: Range<usize>,
    first: f64,
    step: f64,
    decimals: usize,
    pressed_x: f32,
}

impl NumberScrub {
    /// Only a plain decimal number can be dragged.
    pub fn of(socket: Range<usize>, written: &str, pressed_x: f32) -> Option<Self> {
        let digits = written.strip_prefix('-').unwrap_or(written);
        let is_plain = digits.len() <= 12 && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let first = written.parse().ok().filter(|_| is_plain)?;
        let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        // A large whole number moves in its second digit, so 800 goes in tens.
        let power = if decimals > 0 { -(decimals as i32) } else { digits.len().saturating_sub(2) as i32 };
        Some(Self { socket, first, step: 10_f64.powi(power), decimals, pressed_x })
    }

    pub fn text_at(&self, x: f32, scale: f32) -> String {
        let steps = ((x - self.pressed_x) / (PIXELS_A_STEP * scale)).round();
        let text = format!("{:.*}", self.decimals, self.first + f64::from(steps) * self.step);
        if text.parse() == Ok(0.0) { text.replace('-', "") } else { text }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_moves_in_steps_that_suit_it() {
        let dragged =
            |written, steps: f32| Some(NumberScrub::of(0..0, written, 0.0)?.text_at(steps * 6.0, 1.0));
        assert_eq!(dragged("5", 3.0).as_deref(), Some("8"));
        assert_eq!(dragged("800", -2.0).as_deref(), Some("780"));
        assert_eq!(dragged("0.25", 5.0).as_deref(), Some("0.30"));
        assert_eq!(dragged("0.3", -3.0).as_deref(), Some("0.0"));
        assert_eq!(dragged("-1", 3.0).as_deref(), Some("2"));
        assert_eq!(dragged("0xff", 1.0), None);
        assert_eq!(dragged("1e9", 1.0), None);
    }
}
