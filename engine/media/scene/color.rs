//! Colours with opacity.

/// Red, green, blue and opacity, and how a terminal should show them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    /// Opacity: 255 hides what is behind.
    pub a: u8,
    pub ink: Ink,
}

/// How a terminal shows a colour. A window always shows its red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Exact,
    /// The terminal's own foreground or background.
    Default,
    /// One of the terminal's own sixteen.
    Ansi(u8),
}

impl Color {
    pub const BLACK: Self = Self::rgb(0);
    pub const WHITE: Self = Self::rgb(0xff_ffff);

    /// From `0xRRGGBB`.
    pub const fn rgb(bits: u32) -> Self {
        let [_, r, g, b] = bits.to_be_bytes();
        Self { r, g, b, a: 255, ink: Ink::Exact }
    }

    /// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()))?;
        let bits = u32::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            3 => Some(Self::rgb(((bits & 0xf00) << 8 | (bits & 0xf0) << 4 | bits & 0xf) * 0x11)),
            6 => Some(Self::rgb(bits)),
            8 => Some(Self { a: bits as u8, ..Self::rgb(bits >> 8) }),
            _ => None,
        }
    }

    /// As `0x00RRGGBB`.
    pub fn bits(self) -> u32 {
        u32::from_be_bytes([0, self.r, self.g, self.b])
    }

    /// With its opacity multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity.min(1.0) + 0.5) as u8, ..self }
    }

    /// From this colour at 0 to the other at 1.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| (f32::from(from) * (1.0 - amount) + f32::from(to) * amount + 0.5) as u8;
        let ink = if amount <= 0.5 { self.ink } else { other.ink };
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
            ink,
        }
    }

    /// How bright it looks, from 0 to 1.
    pub fn brightness(self) -> f32 {
        (0.299 * f32::from(self.r) + 0.587 * f32::from(self.g) + 0.114 * f32::from(self.b)) / 255.0
    }

    /// A colour for text on top of this one.
    pub fn contrasting(self) -> Self {
        if self.brightness() > 0.55 { Self::rgb(0x10_1220) } else { Self::WHITE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_as_on_the_web() {
        assert_eq!(Color::parse("#f80"), Some(Color::rgb(0xff8800)));
        assert_eq!(Color::parse("#12aBcD"), Some(Color::rgb(0x12abcd)));
        assert_eq!(Color::parse("#12abcd80"), Some(Color::rgb(0x12abcd).faded(0.5)));
        for bad in ["12abcd", "#12abc", "#+12abc", "#", "#ééé"] {
            assert_eq!(Color::parse(bad), None, "{bad}");
        }
    }
}
