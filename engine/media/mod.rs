//! What is seen and heard. It reads a game, and can change nothing in one.

pub mod device;
pub mod looks;
pub mod render;
pub mod scene;
pub mod sound;
