//! Tests through the library and the real binary. They share one binary, to link once.

mod bot;
mod cells;
mod generated;
mod palettes;
mod pixels;
mod scenarios;
mod sound;
mod support;
#[cfg(unix)]
mod tbp;
