#![allow(dead_code)]
#[path = "it/blocks/mod.rs"]
mod blocks;
#[path = "it/support.rs"]
mod support;
