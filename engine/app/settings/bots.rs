//! The settings of the bot, of the opponent in a match, and of attract mode.

use std::time::Duration;

use super::known::{choice, number, simple};
use super::{Field, Kind};
use crate::app::shared::Shared;
use crate::host::files::Plain;
use crate::host::game::time::{self, Micros, SECOND};
use crate::tools::bot::{Speed, Strength, Timing};

pub const BOT: &str = "bot";
pub const VERSUS: &str = "versus";
pub const ATTRACT: &str = "attract";

const STRENGTH: &str = "How far ahead it thinks, from 1 to 5.";
const SPEED: &str = "Presses a second. A piece takes about four. It hurries when gravity forces it to.";

/// Who takes the second seat of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Bot,
    Human,
    Program,
}

impl Rival {
    const ALL: [Self; 3] = [Self::Bot, Self::Human, Self::Program];
    pub const NAMES: [&str; 3] = ["bot", "human", "program"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| Self::NAMES[*rival as usize] == name)
    }
}

/// What the command line says of the opponent. For this run it wins over the settings.
#[derive(Clone, Debug, Default)]
pub struct Challenge {
    pub rival: Option<Rival>,
    pub strength: Option<Strength>,
    pub speed: Option<Speed>,
    pub program: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    pub rival: Rival,
    pub strength: Strength,
    pub speed: Speed,
    pub program: String,
    pub timing: Timing,
}

impl Opponent {
    pub fn of(shared: &Shared) -> Self {
        let (given, text) = (&shared.challenge, |name| shared.setting(VERSUS, name).to_string());
        let think = Duration::from_micros(time::parse(&text("think")).unwrap_or_default());
        Self {
            rival: given.rival.or(Rival::named(&text("opponent"))).unwrap_or(Rival::Bot),
            strength: given.strength.unwrap_or(read(shared, VERSUS, "strength")),
            speed: given.speed.unwrap_or(read(shared, VERSUS, "speed")),
            program: given.program.clone().unwrap_or(text("program")),
            timing: Timing { think, ..Timing::default() },
        }
    }
}

/// A strength or a speed.
pub fn read<T: TryFrom<i64> + Default>(shared: &Shared, section: &str, name: &str) -> T {
    shared.setting(section, name).as_int().and_then(|number| number.try_into().ok()).unwrap_or_default()
}

pub fn attract_delay(shared: &Shared, name: &str) -> Micros {
    shared.setting(ATTRACT, name).as_int().unwrap_or_default() as Micros * SECOND
}

pub fn fields() -> Vec<Field> {
    let range = |most: i64| [1.0, most as f64, 1.0];
    let (strengths, speeds) = (range(Strength::STRONGEST.into()), range(Speed::FASTEST.into()));
    let seconds = |name, label, about, default| {
        number([ATTRACT, name], label, about, default, range(3600)).counted_in(" s")
    };
    let opponent = "The built-in bot, a second player at this keyboard, or a Tetris Bot Protocol program.";
    let program = "The program's path, then any arguments. Only you can name one: no mod or replay can.";
    let think = Plain::Text(time::spell(Timing::default().think.as_micros() as Micros));
    vec![
        choice([VERSUS, "opponent"], "Opponent", opponent, Rival::NAMES[0], &Rival::NAMES),
        number([VERSUS, "strength"], "Strength", STRENGTH, 2, strengths),
        number([VERSUS, "speed"], "Speed", SPEED, 4, speeds),
        simple([VERSUS, "program"], "Program", program, "".into()),
        Field::new(
            &[VERSUS, "think"],
            "Thinking time",
            "How long the program gets for each piece.",
            Kind::Delay(10),
            think,
        ),
        number([BOT, "strength"], "Strength", STRENGTH, Strength::default().into(), strengths),
        number([BOT, "speed"], "Speed", SPEED, Speed::default().into(), speeds),
        simple(
            [ATTRACT, "enabled"],
            "Attract mode",
            "The bot plays when you leave the game alone.",
            Plain::Bool(true),
        ),
        seconds("after_launch", "After launch", "Seconds with no input before the first demo.", 60),
        seconds("after_game", "After your game", "Seconds with no input, once you have finished a game.", 15),
        seconds("after_demo", "After a demo", "Seconds from the end of one demo to the next.", 10),
        seconds("game_over", "Game over shows for", "Seconds that the end of a demo stays in view.", 5),
    ]
}
