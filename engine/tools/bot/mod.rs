//! The built-in player, and other programs as players.
//!
//! A [`Player`] has a mind, which picks a placement from a snapshot, and hands, which press ordinary
//! buttons. So a bot's game is an ordinary record, and replays without the bot.

mod adviser;
mod autoplay;
mod hands;
mod mind;
mod plan;
mod player;
mod speed;
mod tbp;

pub use adviser::{Advice, Adviser};
pub use autoplay::{Autoplay, Stop};
pub use mind::{BuiltIn, Clock, Mind, Thought};
pub use plan::{Choice, Position, Streak, Strength};
pub use player::{Player, play_until};
pub use speed::Speed;
pub use tbp::{Program, Timing};
