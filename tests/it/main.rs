//! Tests through the library and the real binary. They share one binary, to link once.

mod cells;
mod generated;
mod palettes;
mod pixels;
mod scenarios;
mod sound;
mod support;
