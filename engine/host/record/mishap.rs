//! What can go wrong when a record is run again.

use std::fmt;

use crate::host::game::{Micros, time};

/// A record did not give the game that it gave before. The session goes on with the game that it did give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// The game first differed from a recorded digest at that time. It is practice from then on.
    Diverged(Micros),
    /// A script failed, so the session's record was cut `at` that time, short of its `length`.
    Failed { at: Micros, length: Micros },
}

impl fmt::Display for Mishap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Diverged(at) => {
                write!(out, "The game diverges from its record at {}, so it is now practice", time::clock(at))
            }
            Self::Failed { at, length } => write!(
                out,
                "A script failed as the record was run again, so only {} of {} was recovered",
                time::clock(at),
                time::clock(length)
            ),
        }
    }
}
