//! The functions that draw.

use std::collections::HashMap;
use std::sync::Arc;

use mlua::{IntoLua, Table, Value};

use super::sheet::Sheet;
use super::style::{Style, area, distance, spot};
use super::{LooksState, sprites, tables};
use crate::host::files::{suggest, text};
use crate::host::game::MAX_CELLS;
use crate::host::script::api::Function;
use crate::host::script::api::Scope::{Acting, Anywhere};
use crate::host::script::{Args, Fault, convert};
use crate::media::scene::{Color, Item, Preview, Rect, Shape, Text, Texture};

const MAX_TEXT: usize = 400;
const MAX_VIEW: f32 = 400.0;
const MAX_MADE_TEXTURES: usize = 1000;

#[rustfmt::skip]
pub const FUNCTIONS: &[Function<LooksState>] = &[
    Function::new("draw(name: string, ...: any): any", Acting,
        "Draws a part, as the last `look` of that name says.",
        unknown_part),
    Function::new("ask(name: string, ...: any): any", Acting,
        "A part's answer. It is `draw` under a name that suits a question.",
        unknown_part),
    Function::new("cell(x: number, y: number, color: string, style?: string|CellStyle)", Acting,
        "A block, with its bottom-left corner at (x, y). `style` may be just a texture's name.",
        cell),
    Function::new("preview(blocks: PreviewBlock[], x: number, y: number, style?: PreviewStyle)", Acting,
        "A whole piece, centred on (x, y). A terminal can show one at half or quarter size too.",
        preview),
    Function::new("rect(x: number, y: number, width: number, height: number, color: string, style?: ShapeStyle)", Acting,
        "A rectangle, with its bottom-left corner at (x, y).",
        |state, args| state.add(shape(state, args, area(args, 0)?, 4, None)?)),
    Function::new("circle(x: number, y: number, radius: number, color: string, style?: ShapeStyle)", Acting,
        "A circle, centred on (x, y).",
        circle),
    Function::new("line(x1: number, y1: number, x2: number, y2: number, color: string, style?: LineStyle)", Acting,
        "A straight line with round ends.",
        line),
    Function::new("text(words: any, x: number, y: number, style?: TextStyle)", Acting,
        "One line of text. `y` is its middle, so 1.5 is level with the bottom row.",
        write),
    Function::new("sprite(file: string, x: number, y: number, width: number, height: number, style?: SpriteStyle)", Acting,
        "A PNG image from this mod's folder, of at most 1024 by 1024 pixels.",
        sprites::sprite),
    Function::new("on_board(drawing: fun())", Acting,
        "Runs the function. What it draws moves, turns and shakes with the board.",
        on_board),
    Function::new("view(x: number, y: number, width: number, height: number)", Acting,
        "The area that must fit on the screen in this frame. The last call counts.",
        view),
    Function::new("background(color?: string)", Anywhere,
        "Puts one colour behind everything. With no colour, the night sky comes back.",
        background),
    Function::new("mix(from: string, to: string, amount: number): string", Anywhere,
        "A colour between two others: `from` at 0, and `to` at 1.",
        mix),
    Function::new("faded(color: string, opacity: number): string", Anywhere,
        "A colour that lets what is behind show through: all of it at 0, and none at 1.",
        |state, args| spell(state, state.color(args.value(0))?.faded(distance(args, 1)?))),
    Function::new("is_color(name: any): boolean", Anywhere,
        "Whether this is a colour's name or number.",
        |state, args| Ok(Value::Boolean(state.named_color(args.value(0)).is_some()))),
];

/// A texture as its script declared it, and as it has been drawn in each colour so far.
pub struct Pattern {
    pub name: String,
    pub glyphs: [char; 2],
    pub drawing: mlua::Function,
    pub made: HashMap<Color, Arc<Texture>>,
}

impl LooksState {
    pub(super) fn on_sheet<T>(
        &self,
        change: impl FnOnce(&mut Sheet) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        const HINT: &str = "a handler cannot draw, because it runs only once. Draw inside animate(seconds, function(t) ... end)";
        change(self.sheet.borrow_mut().as_mut().ok_or_else(|| Fault::new(HINT))?)
    }

    pub(super) fn add(&self, item: Item) -> Result<Value, Fault> {
        self.on_sheet(|sheet| sheet.add(item)).map(|()| Value::Nil)
    }

    /// Says whether what follows moves with the board, and returns whether it did before.
    pub(super) fn set_on_board(&self, on_board: bool) -> Result<bool, Fault> {
        self.on_sheet(|sheet| Ok(std::mem::replace(&mut sheet.on_board, on_board)))
    }

    pub(super) fn find_pattern(&self, name: &Value) -> Result<usize, Fault> {
        let (patterns, word) = (self.patterns.borrow(), name.as_string().map(|name| name.as_bytes()));
        patterns.iter().position(|pattern| word.as_deref() == Some(pattern.name.as_bytes())).ok_or_else(
            || {
                let name = convert::to_plain_lossy(name).to_string();
                suggest::unknown("texture", &name, patterns.iter().map(|pattern| &pattern.name)).into()
            },
        )
    }

    /// A texture's drawing runs once for each colour. With no name it is the player's choice.
    fn texture(&self, name: &Value, color_name: &Value) -> Result<Arc<Texture>, Fault> {
        if self.on_sheet(|sheet| Ok(sheet.is_texture))? {
            return Err(Fault::new("a texture cannot hold cells. Use rect, circle, line, text or sprite"));
        }
        let index = if name.is_nil() {
            self.find_pattern(&self.settings.raw_get("texture")?)
        } else {
            self.find_pattern(name)
        }?;
        let color = self.color(color_name)?;
        let (glyphs, drawing) = match &self.patterns.borrow()[index] {
            pattern if let Some(texture) = pattern.made.get(&color) => return Ok(texture.clone()),
            pattern => (pattern.glyphs, pattern.drawing.clone()),
        };
        let frame = self.sheet.replace(Some(Sheet::for_texture()));
        let drawn = self.call(&drawing, color_name);
        let items = self.sheet.replace(frame).map(Sheet::into_items).unwrap_or_default();
        drawn?;
        self.sandbox.meter.charge(2000 * items.len() as u64)?;
        let (texture, made) =
            (Arc::new(Texture { color, glyphs, items }), &mut self.patterns.borrow_mut()[index].made);
        if made.len() == MAX_MADE_TEXTURES {
            made.clear();
        }
        made.insert(color, texture.clone());
        Ok(texture)
    }
}

/// The runtime's Lua draws the parts that exist, and comes here for any other name.
fn unknown_part(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let parts: Table = state.runtime.get("parts")?;
    let mut names: Vec<String> = parts.pairs::<String, Value>().flatten().map(|(name, _)| name).collect();
    names.sort();
    Err(suggest::unknown("look", &args.word(0)?, names).into())
}

fn cell(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (at, color) = (spot(args, 0)?, args.value(2));
    if !args.value(3).is_table() {
        return state.add(Item::Cell {
            at,
            size: 1.0,
            texture: state.texture(args.value(3), color)?,
            opacity: 1.0,
        });
    }
    let style = Style::new(args, 3, tables::CELL_STYLE)?;
    let texture = state.texture(style.get("texture").unwrap_or(&Value::Nil), color)?;
    state.add(Item::Cell { at, size: style.size("size")?.unwrap_or(1.0), texture, opacity: style.opacity()? })
}

fn preview(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let mut blocks = Vec::new();
    for block in args.table(0)?.sequence_values::<Value>().take(MAX_CELLS) {
        let block = block?;
        let wrong = || args.complaint(0, "must each have a whole x and y, and a color");
        let (at, block) = convert::point(&block).zip(block.as_table()).ok_or_else(wrong)?;
        blocks.push((at, state.texture(&block.raw_get("texture")?, &block.raw_get("color")?)?));
    }
    let left = blocks.iter().map(|(at, _)| at.x).min().unwrap_or(0);
    let bottom = blocks.iter().map(|(at, _)| at.y).min().unwrap_or(0);
    let offset = |distance: i32| distance.min(MAX_CELLS as i32) as u8;
    let cells = blocks
        .into_iter()
        .map(|(at, texture)| (offset(at.x - left), offset(at.y - bottom), texture))
        .collect();
    let style = Style::new(args, 3, tables::PREVIEW_STYLE)?;
    let size = style.size("size")?.unwrap_or(1.0).max(0.01);
    state.add(Item::Preview(Preview { center: spot(args, 1)?, size, cells, opacity: style.opacity()? }))
}

/// The colour is the argument at `index`, and the style is the next.
fn shape(
    state: &LooksState,
    args: &Args,
    area: Rect,
    index: usize,
    radius: Option<f32>,
) -> Result<Item, Fault> {
    let style = Style::new(args, index + 1, tables::SHAPE_STYLE)?;
    let opacity = style.opacity()?;
    let color = |value| state.color(value).map(|color| color.faded(opacity));
    let shape = Shape {
        area,
        color: color(args.value(index))?,
        bottom: style.get("bottom").map(color).transpose()?,
        radius: radius.or(style.size("radius")?).unwrap_or(0.0),
        outline: style.size("outline")?,
        blur: style.size("blur")?.unwrap_or(0.0),
        angle: style.angle()?,
    };
    Ok(Item::Shape { shape, glyph: style.glyph()? })
}

fn circle(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let radius = distance(args, 2)?.max(0.0);
    state.add(shape(state, args, Rect::around(spot(args, 0)?, 2.0 * radius, 2.0 * radius), 3, Some(radius))?)
}

fn line(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let style = Style::new(args, 5, tables::LINE_STYLE)?;
    let (thickness, color) =
        (style.size("thickness")?.unwrap_or(0.1), state.color(args.value(4))?.faded(style.opacity()?));
    state.add(Item::Line {
        from: spot(args, 0)?,
        to: spot(args, 2)?,
        thickness,
        color,
        glyph: style.glyph()?,
    })
}

fn write(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let style = Style::new(args, 3, tables::TEXT_STYLE)?;
    let color = match style.get("color") {
        Some(color) => state.color(color)?,
        None => state.color_called("text").unwrap_or(Color::WHITE),
    };
    state.add(Item::Text(Text {
        text: text::harmless(&state.sandbox.text(args.value(0), MAX_TEXT)?),
        at: spot(args, 1)?,
        size: style.size("size")?.unwrap_or(0.7),
        color: color.faded(style.opacity()?),
        align: style.align()?,
        font: style.font()?,
        width: style.size("width")?,
    }))
}

fn on_board(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let drawing = args.function(0)?;
    let before = state.set_on_board(true)?;
    let drawn = state.call(&drawing, ());
    state.set_on_board(before)?;
    drawn.map(|()| Value::Nil)
}

fn view(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let asked = area(args, 0)?;
    let bounds = Rect { w: asked.w.clamp(1.0, MAX_VIEW), h: asked.h.clamp(1.0, MAX_VIEW), ..asked };
    state.on_sheet(|sheet| sheet.set_bounds(bounds)).map(|()| Value::Nil)
}

fn background(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    args.has(0).then(|| state.color(args.value(0))).transpose()?;
    state.background.replace(args.value(0).clone());
    Ok(Value::Nil)
}

fn mix(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (from, to) = (state.color(args.value(0))?, state.color(args.value(1))?);
    // A name says more than a number: a terminal may have its own colour for it.
    match distance(args, 2)? {
        ..=0.0 => Ok(args.value(0).clone()),
        1.0.. => Ok(args.value(1).clone()),
        amount => spell(state, from.mix(to, amount)),
    }
}

fn spell(state: &LooksState, color: Color) -> Result<Value, Fault> {
    Ok(format!("#{:06x}{:02x}", color.bits(), color.a).into_lua(state.lua())?)
}
