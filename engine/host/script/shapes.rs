//! Reads boards' sizes and pieces' drawings and kicks from the tables that scripts write.

use super::api::{BOARD_SIZE, Field, PIECE_SHAPE};
use super::fields::Fields;
use crate::host::files::{Plain, suggest};
use crate::host::game::{
    BoardSize, Facing, Kick, MAX_CELLS, MAX_SIDE, Name, Pattern, PieceKind, Point, Shape, Turn,
};

const MAX_KINDS: usize = 1000;
const MAX_KICKS: usize = 64;
const PATTERN: &[Field] = &[Field::new("blocked", "", ""), Field::new("free", "", "")];

pub fn board_size(owner: &str, table: &Plain) -> Result<BoardSize, String> {
    let fields = Fields::new(owner, table, BOARD_SIZE)?;
    let side = |name| fields.whole(name, 1, MAX_SIDE)?.ok_or_else(|| format!("{owner} needs a {name}"));
    let (width, height) = (side("width")?, side("height")?);
    let above = fields.whole("above", 0, MAX_SIDE)?.unwrap_or(height);
    Ok(BoardSize { width, height, above, floor: fields.flag("floor")?.unwrap_or(true) })
}

/// The rows of a drawing, top first.
pub fn rows(drawing: &str) -> impl Iterator<Item = &str> {
    drawing.split(['\n', '/']).map(str::trim).filter(|row| !row.is_empty())
}

pub fn pieces(table: &Plain) -> Result<Vec<PieceKind>, String> {
    let entries = table
        .as_map()
        .ok_or("the rule \"pieces\" must answer a table with names, as in { T = { shape = ... } }")?;
    if entries.len() > MAX_KINDS {
        return Err(format!("the rule \"pieces\" is over the limit of {MAX_KINDS} pieces"));
    }
    entries.iter().map(|(name, settings)| piece(name, settings)).collect()
}

fn piece(key: &Plain, settings: &Plain) -> Result<PieceKind, String> {
    let name = key.as_str().and_then(Name::new).ok_or_else(|| {
        format!("a piece's name has 1 to {} letters, so {key} will not do", Name::MAX_BYTES)
    })?;
    if [Name::garbage(), Name::barrier()].contains(&name) {
        return Err(format!("no piece may be named {name}: G is garbage and X is a barrier"));
    }
    let owner = format!("the piece {name}");
    let fields = Fields::new(&owner, settings, PIECE_SHAPE)?;
    let drawing = fields
        .read("shape", "a drawing in quotes", Plain::as_str)?
        .ok_or_else(|| format!("{owner} needs a shape"))?;
    let letters = fields.map("kinds")?;
    let kind_of = |letter: char| match letter {
        '#' => Ok(name),
        _ => {
            let kind = letters
                .iter()
                .find(|(key, _)| key.chars().eq([letter]))
                .and_then(|(_, kind)| Name::new(kind.as_str()?));
            kind.ok_or_else(|| {
                format!("its shape has {letter:?}; use # and ., or say in kinds what that letter is")
            })
        }
    };
    let in_piece = |why: String| format!("in {owner}, {why}");
    Ok(PieceKind {
        name,
        shapes: shapes(drawing, kind_of).map_err(in_piece)?,
        kicks: kicks(fields.get("kicks")).map_err(in_piece)?,
        step: fields.whole("step", 1, MAX_SIDE)?.unwrap_or(1),
        color: fields.text("color")?,
    })
}

fn shapes(drawing: &str, kind_of: impl Fn(char) -> Result<Name, String>) -> Result<[Shape; 4], String> {
    let rows: Vec<Vec<&str>> = rows(drawing).map(|row| row.split_whitespace().collect()).collect();
    let count = rows.first().map_or(0, Vec::len);
    if ![1, 2, 4].contains(&count) || rows.iter().any(|row| row.len() != count) {
        return Err("its shape must be 1, 2 or 4 drawings side by side, all of one height".into());
    }
    let (width, height) =
        (rows.iter().flatten().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
    if width.max(height) > MAX_CELLS {
        return Err(format!("its shape is over the limit of {MAX_CELLS} cells a side"));
    }
    let cells_of = |index: usize| -> Result<Vec<(Point, Name)>, String> {
        let letters = rows.iter().rev().zip(0..).flat_map(|(row, y)| {
            row[index].chars().zip(0..).map(move |(letter, x)| (Point::new(x, y), letter))
        });
        letters.filter(|(_, letter)| *letter != '.').map(|(at, letter)| Ok((at, kind_of(letter)?))).collect()
    };
    // A lone drawing turns inside the smallest square round it.
    let side = width.max(height) as i32;
    let margin = Point::new((side - width as i32) / 2, (side - height as i32 + 1) / 2);
    let turned = |at: Point, quarters: usize| {
        let at = (0..quarters).fold(at + margin, |at, _| Point::new(at.y, side - 1 - at.x));
        Point::new(at.x - margin.x, at.y - margin.y)
    };
    let shape = |facing: usize| {
        let quarters = if count == 1 { facing } else { 0 };
        let cells =
            cells_of(facing % count)?.into_iter().map(|(at, kind)| (turned(at, quarters), kind)).collect();
        Shape::new(cells)
            .ok_or_else(|| format!("its shape must have from 1 to the limit of {MAX_CELLS} cells"))
    };
    Ok([shape(0)?, shape(1)?, shape(2)?, shape(3)?])
}

fn kicks(table: &Plain) -> Result<[[Vec<Kick>; 3]; 4], String> {
    let key = |from: Facing, turn| format!("{}>{}", from.name(), from.turned(turn).name());
    if let Plain::Map(lists) = table {
        let by_facing = Facing::ALL.into_iter().flat_map(|from| Turn::ALL.map(|turn| key(from, turn)));
        let known: Vec<_> = by_facing.chain(Turn::ALL.map(|turn| turn.name().to_owned())).collect();
        if let Some(stray) = lists.iter().map(|(key, _)| key.to_string()).find(|key| !known.contains(key)) {
            return Err(suggest::unknown("turn", &stray, known));
        }
    }
    let mut all: [[Vec<Kick>; 3]; 4] = Default::default();
    for (from, turn) in Facing::ALL.into_iter().flat_map(|from| Turn::ALL.map(|turn| (from, turn))) {
        all[from as usize][turn as usize] = match table {
            Plain::Nil => vec![Kick::default()],
            Plain::Map(_) => list(
                Some(table.get(&key(from, turn)))
                    .filter(|own| !own.is_nil())
                    .unwrap_or(table.get(turn.name())),
                kick,
            )?,
            _ => list(table, kick)?,
        };
    }
    Ok(all)
}

fn list<T>(table: &Plain, read: fn(&Plain) -> Result<T, String>) -> Result<Vec<T>, String> {
    match table {
        Plain::Nil => Ok(Vec::new()),
        Plain::List(items) if items.len() <= MAX_KICKS => items.iter().map(read).collect(),
        Plain::List(_) => Err(format!("a list in its kicks is over the limit of {MAX_KICKS}")),
        _ => Err(format!("its kicks have {table} where a list belongs")),
    }
}

fn kick(table: &Plain) -> Result<Kick, String> {
    let pattern = |table: &Plain| {
        let fields = Fields::new("unless", table, PATTERN)?;
        Ok(Pattern { blocked: list(fields.get("blocked"), offset)?, free: list(fields.get("free"), offset)? })
    };
    Ok(Kick { by: offset(table)?, unless: list(table.get("unless"), pattern)? })
}

fn offset(table: &Plain) -> Result<Point, String> {
    let pair = match table {
        Plain::List(items) if items.len() == 2 => Some((&items[0], &items[1])),
        Plain::Map(fields) if fields.len() == 3 && !table.get("unless").is_nil() => {
            Some((&fields[0].1, &fields[1].1))
        }
        _ => None,
    };
    let small = |number: &Plain| {
        i32::try_from(number.as_int()?).ok().filter(|number| (-MAX_SIDE..=MAX_SIDE).contains(number))
    };
    let point = pair.and_then(|(dx, dy)| Some(Point::new(small(dx)?, small(dy)?)));
    point.ok_or_else(|| format!("its kicks have {table} where two whole numbers belong, as in {{ -1, 2 }}"))
}
