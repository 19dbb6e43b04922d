//! The functions with which a script drives the piece. The piece loop carries them out.

use std::sync::Arc;

use mlua::Value;

use super::Function;
use super::Scope::{Acting, Reading};
use crate::host::files::suggest;
use crate::host::game::{Button, Facing, PieceKind, Point, Turn};
use crate::host::script::{Args, Fault, Scripts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drop {
    /// One row.
    Down,
    /// To the floor, without locking.
    Sonic,
    Hard,
}

impl Drop {
    pub fn name(self) -> &'static str {
        ["down", "sonic", "hard"][self as usize]
    }
}

/// Something done to the piece, by a button or by a script.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Move(Point),
    /// As far as it goes to the left (-1) or right (1).
    Slide(i32),
    Turn(Turn),
    Place(Point, Option<Facing>),
    Drop(Drop),
    Hold,
    Lock,
    Remove,
    /// Clear with no lock.
    Clear,
    /// That kind, or else the next in the queue.
    Spawn(Option<Arc<PieceKind>>),
}

pub const FUNCTIONS: &[Function] = &[
    Function::new(
        "move_piece(dx: integer, dy: integer): boolean",
        Acting,
        "Moves the piece right by `dx` and up by `dy`, if it fits there. Moving down is like gravity, and scores nothing.",
        |scripts, args| drive(scripts, Command::Move(args.point(0)?)),
    ),
    Function::new(
        "slide_piece(side: \"left\"|\"right\"): boolean",
        Acting,
        "Moves the piece sideways as far as it goes.",
        |scripts, args| {
            drive(
                scripts,
                Command::Slide(args.choice(0, &[-1, 1], |side| if side < 0 { "left" } else { "right" })?),
            )
        },
    ),
    Function::new(
        "turn_piece(turn: Turn): boolean",
        Acting,
        "Turns the piece \"cw\", \"ccw\" or \"flip\", with its kicks, if it can.",
        |scripts, args| drive(scripts, Command::Turn(args.choice(0, &Turn::ALL, Turn::name)?)),
    ),
    Function::new(
        "place_piece(x: integer, y: integer, facing?: Facing): boolean",
        Acting,
        "Puts the piece at that `piece.x` and `piece.y`, if it fits there. It passes through anything, and announces nothing.",
        place_piece,
    ),
    Function::new(
        "drop_piece(how: Drop): boolean",
        Acting,
        "Drops the piece as the button \"down\", \"sonic\" or \"hard\" would.",
        |scripts, args| {
            drive(scripts, Command::Drop(args.choice(0, &[Drop::Down, Drop::Sonic, Drop::Hard], Drop::name)?))
        },
    ),
    Function::new(
        "hold_piece(): boolean",
        Acting,
        "Holds the piece, if the rule `can hold` allows it.",
        |scripts, _| drive(scripts, Command::Hold),
    ),
    Function::new(
        "lock_piece(): boolean",
        Acting,
        "Locks the piece where it is, even in the air.",
        |scripts, _| drive(scripts, Command::Lock),
    ),
    Function::new(
        "remove_piece(): boolean",
        Acting,
        "Throws the piece away. The next comes after the spawn delay.",
        |scripts, _| drive(scripts, Command::Remove),
    ),
    Function::new(
        "spawn_piece(name?: string): boolean",
        Acting,
        "Brings that piece, or else the next in the queue, into play now. It replaces any piece in play.",
        spawn_piece,
    ),
    Function::new(
        "clear_again(): boolean",
        Acting,
        "Clears now, by the rules `clear` and `fall`, as for the next step of a chain. If anything goes, `lines clear` fires with a lock that has no piece, and between pieces the clear delay starts again.",
        |scripts, _| drive(scripts, Command::Clear),
    ),
    Function::new(
        "piece_fits(dx: integer, dy: integer): boolean",
        Reading,
        "Whether the piece could be that far from where it is. `not piece_fits(0, -1)` means that it rests.",
        piece_fits,
    ),
    Function::new(
        "is_pressed(button: string): boolean",
        Reading,
        "Whether a button is down now.",
        is_pressed,
    ),
    Function::new(
        "take_early_press(button: string): boolean",
        Acting,
        "Takes back a press that was made between pieces and is waiting for this one, if there is one.",
        take_early_press,
    ),
];

/// A command that fails has been half done, so no `pcall` may catch its fault.
fn drive(scripts: &Scripts, command: Command) -> Result<Value, Fault> {
    const COST: u64 = 60;
    scripts.sandbox.meter.charge(COST)?;
    if scripts.game().is_over() {
        return Ok(Value::Boolean(false));
    }
    (scripts.driver)(scripts, command).map(Value::Boolean).map_err(|fault| scripts.halt(fault))
}

fn place_piece(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let facing = args.optional(2, |args, index| args.choice(index, &Facing::ALL, Facing::name))?;
    drive(scripts, Command::Place(args.point(0)?, facing))
}

fn spawn_piece(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    drive(scripts, Command::Spawn(args.has(0).then(|| scripts.known_piece(args.value(0))).transpose()?))
}

fn piece_fits(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let (by, game) = (args.point(0)?, scripts.game());
    Ok(Value::Boolean(game.piece.as_ref().is_some_and(|piece| piece.fits(&game.board, by.x, by.y))))
}

fn known_button(scripts: &Scripts, args: &Args) -> Result<Button, Fault> {
    let (name, ruleset) = (args.word(0)?, scripts.ruleset());
    let button = Button::named(&name).filter(|button| ruleset.has_button(*button));
    button.ok_or_else(|| {
        suggest::unknown("button", &name, ruleset.all_buttons().map(|button| button.to_string())).into()
    })
}

fn is_pressed(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let button = known_button(scripts, args)?;
    Ok(Value::Boolean(scripts.game().is_held(button)))
}

fn take_early_press(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let button = known_button(scripts, args)?;
    let presses = &mut scripts.game_mut().early_presses;
    let latest = presses.iter().rposition(|press| *press == button);
    Ok(Value::Boolean(latest.and_then(|index| presses.remove(index)).is_some()))
}
