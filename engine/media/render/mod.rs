//! Turns a scene into pixels or into a terminal's characters.
//!
//! Each device places and draws the boards in its own way, since a window scales them smoothly and
//! a terminal has three fixed sizes. Everything else goes through the one [`layout`], and a device
//! only measures (`measure.rs`) and paints (`widgets.rs`).

pub mod layout;
pub mod pixels;
pub mod terminal;
