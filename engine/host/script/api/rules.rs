//! What the host asks, and what it does when no script answers.

use mlua::{IntoLua, Lua, Value};

use super::{Hook, Signature};
use crate::host::game::{Game, MAX_PREVIEWS, time};
use crate::host::script::convert;
use crate::host::script::runtime::hints;

const MAX_WORD: usize = 200;

/// What a rule may answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKind {
    Seconds,
    Previews,
    Scale,
    YesOrNo,
    PieceName,
    Spin,
    Place,
    LockTimer,
    ButtonUse,
    Table,
}

macro_rules! rules {
    ($($rule:ident $signature:literal $answer:ident $about:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule {
            $(#[doc = $about] $rule,)*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            pub fn hook(self) -> Hook<'static> {
                match self {
                    $(Self::$rule => Hook { signature: Signature($signature), about: $about },)*
                }
            }

            pub fn answer(self) -> AnswerKind {
                match self {
                    $(Self::$rule => AnswerKind::$answer,)*
                }
            }
        }
    };
}

rules! {
    Board "board(): BoardSize" Table
        "The board's starting size. Asked as the game starts."
    Pieces "pieces(): table<string, PieceShape>" Table
        "Every piece's shape, kicks and colour, by name. Asked as the game starts and at a reload."
    PieceScale "piece scale(): integer" Scale
        "How many cells wide each block of a piece is, from 1 to 8. Kicks and steps grow with it. A piece grows only up to 64 cells, which is a scale of 4 for four blocks. Asked with `pieces`."
    NextPiece "next piece(): string?" PieceName
        "The next piece to join the queue, or nil for none yet. Asked once for each piece."
    Previews "previews(): integer" Previews
        "How many pieces the queue shows. Asked as a piece appears, and at a reload."
    CanSpawn "can spawn(): boolean" YesOrNo
        "Whether the next piece may come. While it is false the piece loop stands still, and it is asked again whenever a script has run."
    Spawn "spawn(name: string, width: integer, height: integer): Place" Place
        "Where a new piece's leftmost column and lowest row are."
    MayOverlap "may overlap(): boolean" YesOrNo
        "Whether a blocked piece stays in the stack. By default it does not: if the game goes on, it is pushed up."
    Gravity "gravity(): number" Seconds
        "Seconds per row. 0 is instant and `math.huge` is never. Asked as a piece appears, at a reload, and after any input or timer in which a script ran."
    SoftDrop "soft drop(): number" Seconds
        "Seconds per row while soft drop is held. By default, the player's setting. Faster gravity wins."
    SteadyFall "steady fall(): boolean" YesOrNo
        "Whether gravity keeps its beat while the piece rests, announcing `fall blocked` at each step. By default it does not: it begins afresh when the piece leaves the ground. Asked as the game starts and at a reload."
    LockDelay "lock delay(): number" Seconds
        "How long a piece rests before it locks. `math.huge` is for ever. Asked when the lock timer starts."
    LockTimer "lock timer(what: Contact, new_low: boolean): \"restart\"|\"keep\"|number" LockTimer
        "What happens to the lock timer when the piece lands, or moves, turns or is blocked after landing. A number is the seconds left, and 0 locks at once. `new_low` is true for the first landing at a new lowest row."
    CanHold "can hold(): boolean" YesOrNo
        "Whether a hold is allowed. The guideline answer is once a piece."
    Spin "spin(piece: Piece): string?" Spin
        "A word for this lock's spin, or nil for none. The guideline scripts use \"mini\" and \"full\". Asked just before the lock."
    Settle "settle(board: Board, cells: Place[]): nil" YesOrNo
        "Moves or marks the cells of the piece that has just locked, before anything clears. It may change the board."
    Clear "clear(board: Board): Going" Table
        "What goes after a lock: a list of row numbers and cells. It counts as one line a row, or as its `lines` field. A row's barriers stay."
    Fall "fall(board: Board, rows: integer[], cells: Cell[]): boolean?" YesOrNo
        "Moves what is left after a clear. It may change the board. Answer true to look for more to clear."
    ClearDelay "clear delay(lock: Lock): number" Seconds
        "The pause after a clear. By default, the player's setting."
    SpawnDelay "spawn delay(lock?: Lock): number" Seconds
        "The pause before the next piece, after any clear delay. By default, the player's setting. There is no `lock` if the piece fell out or was removed."
    MayEnd "may end(result: Result, why?: string): boolean" YesOrNo
        "Whether the game may end so. The default is true. Asked at `win` and `lose`."
    Button "button(button: string): boolean|\"script\"" ButtonUse
        "What a press does: true for the usual, false if the mode lacks the button, and \"script\" to leave it to `button pressed` handlers."
    EarlyPress "early press(button: string): boolean" YesOrNo
        "Whether a turn, hold or move pressed between pieces waits for the next piece. The default is true."
    Das "das(): number" Seconds
        "From a sideways press to its first repeat. `math.huge` switches key repeat off. By default, the player's setting."
    Arr "arr(): number" Seconds
        "Between repeats. 0 goes straight to the wall. By default, the player's setting."
    DasCut "das cut(): number" Seconds
        "How long repeats hold back after a turn or a new piece. By default, the player's setting."
    SafeDrop "safe drop(): number" Seconds
        "How long hard drop is ignored after a piece has locked by itself. By default, the player's setting."
    Sounds "sounds(): table<string, string>" Table
        "The sound that goes with each event, as in `{ [\"piece moves\"] = \"move\" }`. Asked as the game starts and at a reload."
    BotHints "bot hints(): table" Table
        "Tells the bot what this mode rewards, in the fields that `docs/bot.md` lists. Asked as the game starts and at a reload."
}

impl Rule {
    pub fn name(self) -> &'static str {
        self.hook().signature.name()
    }

    /// Whether its layers may change the board, as no other rule's may.
    pub fn may_change_board(self) -> bool {
        matches!(self, Self::Settle | Self::Fall)
    }

    /// Whether the host keeps its answer, and so asks again only when it may have changed.
    pub fn is_kept(self) -> bool {
        matches!(
            self,
            Self::Pieces
                | Self::PieceScale
                | Self::Previews
                | Self::SteadyFall
                | Self::Button
                | Self::Sounds
                | Self::BotHints
        )
    }

    /// The answer beneath every script's: the player's handling, and otherwise that nothing happens.
    pub(in crate::host::script) fn default(self, lua: &Lua, game: &Game) -> mlua::Result<Value> {
        let handling = &game.handling;
        let seconds = |time| Ok(Value::Number(time::to_seconds(time)));
        match self {
            Self::Board | Self::Pieces | Self::Clear | Self::Sounds | Self::BotHints => {
                lua.create_table().map(Value::Table)
            }
            Self::NextPiece | Self::Spin | Self::Settle => Ok(Value::Nil),
            Self::Previews => Ok(Value::Integer(0)),
            Self::PieceScale => Ok(Value::Integer(1)),
            Self::CanSpawn | Self::MayEnd | Self::Button | Self::EarlyPress => Ok(Value::Boolean(true)),
            Self::MayOverlap | Self::SteadyFall | Self::CanHold | Self::Fall => Ok(Value::Boolean(false)),
            Self::Spawn => crate::host::game::Point::new(1, game.board.size().height).into_lua(lua),
            Self::Gravity | Self::LockDelay => seconds(time::NEVER),
            Self::LockTimer => "keep".into_lua(lua),
            Self::SoftDrop => Ok(Value::Number(game.gravity.min(1.0) / handling.soft_drop)),
            Self::ClearDelay => seconds(handling.clear_delay),
            Self::SpawnDelay => seconds(handling.spawn_delay),
            Self::Das => seconds(handling.das),
            Self::Arr => seconds(handling.arr),
            Self::DasCut => seconds(handling.das_cut),
            Self::SafeDrop => seconds(handling.safe_drop),
        }
    }

    /// Says what is impossible about an answer, if anything is.
    pub(in crate::host::script) fn check(self, value: &Value) -> Result<(), String> {
        if self.answer().admits(value) { Ok(()) } else { Err(self.refusal(value)) }
    }

    #[cold]
    pub(in crate::host::script) fn refusal(self, value: &Value) -> String {
        hints::wrong_answer("rule", self.name(), self.answer().wanted(), value)
    }
}

impl AnswerKind {
    fn admits(self, value: &Value) -> bool {
        let is_seconds = convert::number(value).is_some_and(|seconds| seconds >= 0.0);
        let is_one_of =
            |words: &[&str]| value.as_string().is_some_and(|text| words.iter().any(|word| text == word));
        let is_word = || {
            value
                .as_string()
                .and_then(|text| text.to_str().ok())
                .is_some_and(|text| (1..=MAX_WORD).contains(&text.len()))
        };
        match self {
            Self::Seconds => is_seconds,
            Self::Previews => {
                convert::whole(value).is_some_and(|count| (0..=MAX_PREVIEWS as i64).contains(&count))
            }
            Self::Scale => matches!(convert::whole(value), Some(1..=8)),
            Self::YesOrNo => value.is_boolean() || value.is_nil(),
            Self::PieceName => value.is_string() || value.is_nil(),
            Self::Spin => matches!(value, Value::Nil | Value::Boolean(false)) || is_word(),
            Self::Place => convert::point(value).is_some(),
            Self::LockTimer => is_seconds || is_one_of(&["restart", "keep"]),
            Self::ButtonUse => value.is_boolean() || is_one_of(&["script"]),
            Self::Table => value.is_table(),
        }
    }

    fn wanted(self) -> &'static str {
        match self {
            Self::Seconds => "a number of seconds, 0 or more",
            Self::Previews => "a whole number from 0 to the limit of 64",
            Self::Scale => "a whole number from 1 to 8",
            Self::YesOrNo => "true or false",
            Self::PieceName => "a piece's name in quotes, or nil",
            Self::Spin => "nil, or a word in quotes such as \"full\"",
            Self::Place => "a table of whole numbers, as in { x = 4, y = 21 }",
            Self::LockTimer => "\"restart\", \"keep\" or a number of seconds",
            Self::ButtonUse => "true, false or \"script\"",
            Self::Table => "a table",
        }
    }
}
