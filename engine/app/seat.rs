//! Which seat of a match is the application's own.

/// The seat of the person at the keys. Undo takes back its pieces, and the scores are its own.
pub const PLAYER: u8 = 0;
