//! Game time: a whole number of microseconds since the game began.

pub type Micros = u64;

pub const MILLISECOND: Micros = 1000;
pub const SECOND: Micros = 1_000_000;
/// A delay that does not end. Sums of times saturate to it.
pub const NEVER: Micros = Micros::MAX;
/// The end of the clock, about 140 years in. A time in seconds is exact up to here.
pub const LATEST: Micros = 1 << 52;

/// Rounds to the nearest microsecond. Infinity gives [`NEVER`].
pub fn from_seconds(seconds: f64) -> Micros {
    // The cast saturates, and is much quicker than `round`.
    (seconds * SECOND as f64 + 0.5) as Micros
}

pub fn to_seconds(time: Micros) -> f64 {
    if time == NEVER { f64::INFINITY } else { time as f64 / SECOND as f64 }
}

/// Reads a duration such as `250ms`, `1.5s` or `0`.
pub fn parse(text: &str) -> Result<Micros, String> {
    let lower = text.trim().to_lowercase();
    let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    let seconds = match (number.trim().parse::<f64>(), unit) {
        (Ok(number), "ms") => number / 1000.0,
        (Ok(number), "s") => number,
        (Ok(0.0), "") => 0.0,
        (Ok(_), "") => return Err(format!("\"{text}\" needs a unit: {text}ms or {text}s")),
        _ => return Err(format!("\"{text}\" is not a length of time such as 250ms or 1.5s")),
    };
    match from_seconds(seconds) {
        _ if seconds < 0.0 => Err(format!("\"{text}\" is negative, and time only runs forwards")),
        time @ ..=LATEST => Ok(time),
        _ => Err(format!("\"{text}\" is longer than a game can last")),
    }
}

/// A duration as [`parse`] reads it.
pub fn spell(time: Micros) -> String {
    format!("{}ms", time as f64 / MILLISECOND as f64)
}

/// A time as a stopwatch shows it: `1:02.345`, or `1:01:02.345` after an hour.
pub fn clock(time: Micros) -> String {
    let (seconds, millis) = (time / SECOND, time % SECOND / MILLISECOND);
    match seconds / 3600 {
        0 => format!("{}:{:02}.{millis:03}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}.{millis:03}", seconds / 60 % 60, seconds % 60),
    }
}

/// For `#[serde(with = ...)]` on a duration that people type.
pub mod spelled {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &super::Micros, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&super::spell(*time))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<super::Micros, D::Error> {
        super::parse(&crate::host::files::Plain::deserialize(input)?.to_string())
            .map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_people_type_them() {
        for (text, time) in [("250ms", 250_000), ("1.5 s", 1_500_000), ("16.667MS", 16_667), ("0", 0)] {
            assert_eq!(parse(text), Ok(time));
            assert_eq!(parse(&spell(time)), Ok(time));
        }
        assert_eq!(parse("167").unwrap_err(), "\"167\" needs a unit: 167ms or 167s");
        assert!(parse("-1s").is_err() && parse("nans").is_err() && parse("99999999999s").is_err());
    }
}
