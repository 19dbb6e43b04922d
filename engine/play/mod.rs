//! The piece loop, key repeat and the match.
