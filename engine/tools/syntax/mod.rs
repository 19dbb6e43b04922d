//! Lua files as text and as trees, without running them.

pub mod lint;
