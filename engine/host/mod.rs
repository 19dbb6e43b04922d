//! The engine: it keeps time, moves a shape on a grid, asks Lua for every decision and records the
//! inputs. It has no drawing, device, menu or bot.

pub mod files;
pub mod game;
pub mod play;
pub mod record;
pub mod script;
pub mod search;
