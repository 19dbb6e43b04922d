//! The tables, parts and events of the looks API.

use crate::host::script::api::{Field, Hook, Signature};

/// The globals that are not functions.
#[rustfmt::skip]
pub const GLOBALS: &[Field] = &[
    Field::new("game", "LooksGame", "A copy of the game, fresh in every frame. It is empty at a file's top level."),
    Field::new("screen", "Screen", "Where and when this frame is shown. It is empty at a file's top level."),
    Field::new("settings", "table<string, any>", "The value of every `option` of the looks so far, by name."),
];

/// Each table under its type's name, with a sentence.
#[rustfmt::skip]
pub const TABLES: &[(&str, &str, &[Field])] = &[
    ("LooksGame", "What `game` holds in the looks.", GAME),
    ("Screen", "What `screen` holds.", SCREEN),
    ("LooksBoard", "A copy of a board.", BOARD),
    ("LooksCell", "A filled cell. It covers the square from (x, y) to (x + 1, y + 1).", CELL),
    ("LooksPiece", "The piece in play, or its ghost.", PIECE),
    ("LooksShape", "A kind of piece, unturned.", SHAPE),
    ("Clearing", "A clear whose delay is running. `game.board` has moved on already.", CLEARING),
    ("CellStyle", "What `cell` takes.", CELL_STYLE),
    ("PreviewBlock", "One block for `preview`.", PREVIEW_BLOCK),
    ("PreviewStyle", "What `preview` takes.", PREVIEW_STYLE),
    ("ShapeStyle", "What `rect` and `circle` take.", SHAPE_STYLE),
    ("LineStyle", "What `line` takes.", LINE_STYLE),
    ("TextStyle", "What `text` takes.", TEXT_STYLE),
    ("SpriteStyle", "What `sprite` takes.", SPRITE_STYLE),
    ("Particle", "What `particle` takes.", PARTICLE),
];

const fn hook(signature: &'static str, about: &'static str) -> Hook {
    Hook { signature: Signature(signature), about }
}

/// What the looks hear besides the rules' events and broadcasts.
pub const EVENTS: &[Hook] = &[hook("game says(text: string)", "A script called `say`.")];

/// The parts that `scripts/looks/` defines, for `look` to replace.
#[rustfmt::skip]
pub const PARTS: &[Hook] = &[
    hook("everything()", "A whole frame: the HUD, the board, then the countdown."),
    hook("board()", "All that moves with the board: well, grid, stack, spawn warning, hint, ghost and piece."),
    hook("well()", "The ground behind the cells, the walls and the floor."),
    hook("grid()", "The lines between the cells."),
    hook("stack()", "The locked cells."),
    hook("cell(block: LooksCell, place: string)", "One block on the board. `place` is \"stack\" or \"piece\"."),
    hook("color(kind: string): string", "The colour of a kind of cell."),
    hook("texture(kind: string): string", "The name of the texture for a kind of cell."),
    hook("clearing(clearing: Clearing)", "The cells that are going, during the clear delay."),
    hook("spawn warning()", "Marks where the next piece will appear, when the stack is near."),
    hook("hint(cells: Place[])", "Where the bot would put the piece."),
    hook("ghost(ghost: LooksPiece)", "Where the piece would land."),
    hook("piece(piece: LooksPiece)", "The piece in play."),
    hook("rows above(): integer", "How many rows over the well stay in view."),
    hook("hud()", "All that stays still beside the board."),
    hook("hold(): number?", "The hold box. It answers with its height."),
    hook("hold is spent(): boolean", "Whether the held piece is grey."),
    hook("queue(room: number): number?", "The previews, within `room` rows. It answers with its height."),
    hook("box(title: string, x: number, y: number, width: number, height: number)", "The ground of the hold box, the queue or the monitors, from its top-left corner."),
    hook("preview(name: string, x: number, y: number, size: number, is_spent?: boolean)", "A piece in the hold box or the queue."),
    hook("monitors(room: number): number?", "What the scripts `show`. It answers with its height."),
    hook("callouts(top: number, bottom: number)", "What the scripts `say`."),
    hook("callout color(text: string): string", "The colour of a call-out."),
    hook("buttons(): number?", "The buttons that are down. It answers with its height."),
    hook("legend(top: number, bottom: number)", "The list of keys."),
    hook("name(name: string)", "Whose board this is."),
    hook("countdown()", "The seconds before the start."),
    hook("drop effect(lock: Lock, rows: integer)", "Starts the effect of a hard drop."),
    hook("lock effect(lock: Lock)", "Starts the effect of a lock."),
    hook("clear effect(lock: Lock)", "Starts the effect of a clear."),
];

#[rustfmt::skip]
const GAME: &[Field] = &[
    Field::new("score", "integer", "The score."),
    Field::new("lines", "integer", "Lines cleared."),
    Field::new("level", "integer", "The level."),
    Field::new("goal", "integer", "What is left to clear in this level."),
    Field::new("pieces", "integer", "How many pieces have locked."),
    Field::new("time", "number", "Seconds since the game began."),
    Field::new("over", "Result?", "nil, \"won\" or \"lost\"."),
    Field::new("seat", "integer", "Which game this is, from 1."),
    Field::new("board", "LooksBoard", "The board."),
    Field::new("clearing", "Clearing?", "The clear that is under way."),
    Field::new("piece", "LooksPiece?", "The piece in play."),
    Field::new("ghost", "LooksPiece?", "Where it would land."),
    Field::new("hint", "Place[]?", "Where the bot would put it, if the player has asked."),
    Field::new("hold", "string?", "The held piece's name."),
    Field::new("queue", "string[]", "The previews."),
    Field::new("previews", "integer", "How many pieces the queue has room for."),
    Field::new("shapes", "table<string|integer, LooksShape>", "Every kind of piece, as a list and by name."),
    Field::new("held", "table<string, true>", "The buttons that are down."),
    Field::new("lacks", "table<string, true>", "The buttons that this mode does not have."),
    Field::new("monitors", "{ label: string, value: any, text: string }[]", "What the scripts `show`."),
];

#[rustfmt::skip]
const SCREEN: &[Field] = &[
    Field::new("clock", "number", "Real seconds from some moment. It stands still in a pause."),
    Field::new("countdown", "number?", "Seconds until the game starts."),
    Field::new("paused", "boolean", "Whether the game is paused."),
    Field::new("terminal", "boolean", "Whether this is a terminal, where a cell is two characters."),
    Field::new("light", "boolean", "Whether the palette has dark text on a light ground."),
    Field::new("seats", "integer", "How many boards are side by side."),
    Field::new("name", "string?", "Who plays this board."),
    Field::new("legend", "{ keys: string, does: string }[]", "The player's keys."),
];

#[rustfmt::skip]
const BOARD: &[Field] = &[
    Field::new("width", "integer", "Columns."),
    Field::new("height", "integer", "Visible rows."),
    Field::new("above", "integer", "Rows above the visible ones."),
    Field::new("floor", "boolean", "False if pieces can fall out."),
    Field::new("top", "integer", "The highest row that holds anything but barriers, or 0."),
    Field::new("cells", "LooksCell[]", "The filled cells, from the bottom row up."),
    Field::new("get", "fun(board: LooksBoard, x: integer, y: integer): string?", "A cell's kind, as `board:get(x, y)`."),
];

const X: Field = Field::new("x", "integer", "The column.");
const Y: Field = Field::new("y", "integer", "The row.");

#[rustfmt::skip]
const CELL: &[Field] = &[
    X,
    Y,
    Field::new("kind", "string", "Its kind."),
    Field::new("marks", "table<string, any>?", "What `board:mark` put on it."),
];

#[rustfmt::skip]
const PIECE: &[Field] = &[
    Field::new("name", "string", "Its name."),
    Field::new("cells", "LooksCell[]", "Its cells."),
    Field::new("from_hold", "boolean", "Whether a hold brought it into play."),
    Field::new("lock", "number", "How much of the lock delay has gone, from 0 to 1. It is 0 in the air."),
];

#[rustfmt::skip]
const SHAPE: &[Field] = &[
    Field::new("name", "string", "Its name."),
    Field::new("color", "string?", "The colour that the rules gave it."),
    Field::new("width", "integer", "Columns."),
    Field::new("height", "integer", "Rows."),
    Field::new("cells", "LooksCell[]", "Its cells, counted from (0, 0) at the bottom left."),
    Field::new("spawn", "Place?", "Where that corner was when it last appeared."),
];

#[rustfmt::skip]
const CLEARING: &[Field] = &[
    Field::new("cells", "LooksCell[]", "The cells that are going."),
    Field::new("staying", "LooksCell[]", "The others, where they were before anything fell."),
    Field::new("progress", "number", "From 0 to just under 1."),
];

const OPACITY: Field = Field::new("opacity", "number?", "From 0, unseen, to 1.");
const ANGLE: Field = Field::new("angle", "number?", "Degrees clockwise about its middle.");
const TEXTURE: Field = Field::new("texture", "string?", "A texture's name. Usually the player's choice.");
const SIZE: Field = Field::new("size", "number?", "The side of a block. Usually 1.");
const COLOR: Field = Field::new("color", "string", "A colour.");

pub const CELL_STYLE: &[Field] = &[TEXTURE, SIZE, OPACITY];
pub const PREVIEW_STYLE: &[Field] = &[SIZE, OPACITY];
const PREVIEW_BLOCK: &[Field] = &[X, Y, COLOR, TEXTURE];

#[rustfmt::skip]
pub const SHAPE_STYLE: &[Field] = &[
    OPACITY,
    Field::new("radius", "number?", "How round a rectangle's corners are."),
    Field::new("outline", "number?", "Draws only a band this thick inside the edge."),
    Field::new("bottom", "string?", "The colour that it changes to on the way down."),
    Field::new("blur", "number?", "How wide the edge's blur is, for a glow. A terminal leaves the shape out."),
    ANGLE,
    Field::new("glyph", "string?", "A character for a terminal to fill it with."),
];

#[rustfmt::skip]
pub const LINE_STYLE: &[Field] = &[
    Field::new("thickness", "number?", "Usually 0.1."),
    OPACITY,
    Field::new("glyph", "string?", "A character for a terminal, which otherwise leaves the line out."),
];

#[rustfmt::skip]
pub const TEXT_STYLE: &[Field] = &[
    Field::new("color", "string?", "Usually \"text\"."),
    Field::new("size", "number?", "The font's size, in cells. Usually 0.7."),
    Field::new("align", "string?", "Which part of the line is at x: \"left\", \"center\" or \"right\"."),
    Field::new("font", "string?", "\"regular\", \"bold\", \"light\", \"mono\", or \"label\" for spaced capitals."),
    Field::new("width", "number?", "Longer text shrinks, or is cut, to fit this."),
    OPACITY,
];

#[rustfmt::skip]
pub const SPRITE_STYLE: &[Field] = &[
    Field::new("crop", "integer[]?", "Part of the image, in its pixels: `{ left, top, width, height }`."),
    ANGLE,
    OPACITY,
    Field::new("glyph", "string?", "A character for a terminal, which otherwise shows the image's colours."),
];

#[rustfmt::skip]
pub const PARTICLE: &[Field] = &[
    Field::new("x", "number", "Where it starts."),
    Field::new("y", "number", "Where it starts."),
    Field::new("dx", "number?", "Cells a second to the right."),
    Field::new("dy", "number?", "Cells a second upwards."),
    Field::new("gravity", "number?", "How much `dy` it loses each second."),
    Field::new("seconds", "number?", "How long it lasts. Usually 0.5."),
    Field::new("size", "number?", "Its width at first, up to 2. Usually 0.25."),
    Field::new("color", "(string|string[])?", "A colour, or a list to go through."),
    Field::new("glyphs", "string?", "The characters that it goes through in a terminal."),
];
