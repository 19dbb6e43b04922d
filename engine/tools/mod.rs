//! What works on mods and games from outside: the linter, scenarios, fumen export and the bot.

pub mod bot;
pub mod fumen;
pub mod scenario;
pub mod syntax;
