//! PNG images, read when they are first drawn.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use mlua::Value;

use super::style::{Style, area};
use super::{LooksState, tables};
use crate::host::files::Files;
use crate::host::script::runtime::Host;
use crate::host::script::{Args, Fault, convert};
use crate::media::scene::{Image, Item};

const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_SIDE: u32 = 1024;
const MAX_PIXELS: usize = 4 << 20;
const MAX_IMAGES: usize = 1000;

/// Left, top, width and height, in an image's pixels.
type Crop = [usize; 4];

/// The images that one board's looks have drawn, each read from its file once.
#[derive(Default)]
pub struct Sprites {
    files: Files,
    /// `None` for one that failed, so that it is reported once.
    images: HashMap<(String, Option<Crop>), Option<Arc<Image>>>,
    pixels: usize,
    /// The images of this frame, by address, each at each of its sizes.
    pub drawn: HashSet<(usize, u32, u32)>,
}

impl Sprites {
    pub fn new(files: &Files) -> Self {
        Self { files: files.clone(), ..Self::default() }
    }

    /// An error the first time that an image fails, and `None` from then on.
    fn get(&mut self, path: &str, crop: Option<Crop>) -> Result<Option<Arc<Image>>> {
        let key = (path.to_owned(), crop);
        if let Some(known) = self.images.get(&key) {
            return Ok(known.clone());
        }
        self.images.insert(key.clone(), None);
        let image = match crop {
            None => decode(&self.files.bytes(path, MAX_FILE_BYTES)?.context("there is no such file")?)?,
            Some(crop) if let Some(whole) = self.get(path, None)? => cut(&whole, crop)?,
            Some(_) => return Ok(None),
        };
        self.pixels += image.pixels.len();
        let image = Arc::new(image);
        self.images.insert(key, Some(image.clone()));
        Ok(Some(image))
    }
}

pub fn sprite(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (file, area, style) = (args.word(0)?, area(args, 1)?, Style::new(args, 5, tables::SPRITE_STYLE)?);
    let crop = style.get("crop").map(read_crop).transpose()?;
    let place = state.runtime().caller()?;
    let path = format!("{}/{}", state.own_folder().unwrap_or_default(), &*file);
    let mut sprites = state.sprites.borrow_mut();
    let found = sprites.get(&path, crop);
    if sprites.pixels > MAX_PIXELS || sprites.images.len() > MAX_IMAGES {
        return Err(format!(
            "the looks went over the limit of {MAX_IMAGES} images, or 4 million pixels in all"
        )
        .into());
    }
    let image = match found {
        Ok(Some(image)) => image,
        Ok(None) => return Ok(Value::Nil),
        Err(error) => {
            let cause = format!("cannot show {}: {}", &*file, error.root_cause());
            state.warnings.borrow_mut().push(Fault::new(cause).at(&place));
            return Ok(Value::Nil);
        }
    };
    // The renderer scales an image once for each size, reading all of it.
    if sprites.drawn.insert((Arc::as_ptr(&image) as usize, area.w.to_bits(), area.h.to_bits())) {
        state.runtime().charge(image.pixels.len() as u64)?;
    }
    state.add(Item::Sprite {
        area,
        image,
        angle: style.angle()?,
        opacity: style.opacity()?,
        glyph: style.glyph()?,
    })
}

fn read_crop(value: &Value) -> Result<Crop, Fault> {
    let read = || {
        let numbers = value.as_table()?.sequence_values().take(5);
        let pixels =
            numbers.map(|number| u16::try_from(convert::whole(&number.ok()?)?).ok().map(usize::from));
        Crop::try_from(pixels.collect::<Option<Vec<_>>>()?).ok()
    };
    read()
        .ok_or_else(|| Fault::new("crop must be four whole numbers of pixels: { left, top, width, height }"))
}

fn cut(image: &Image, [left, top, width, height]: Crop) -> Result<Image> {
    let fits = width > 0 && height > 0 && left + width <= image.width && top + height <= image.height;
    ensure!(fits, "the crop is not inside its {} by {} pixels", image.width, image.height);
    let rows = image.pixels.chunks(image.width).skip(top).take(height);
    Ok(Image { width, height, pixels: rows.flat_map(|row| &row[left..left + width]).copied().collect() })
}

fn decode(bytes: &[u8]) -> Result<Image> {
    ensure!(bytes.starts_with(b"\x89PNG"), "it is not a PNG file. Save it as one; a new name is not enough");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    ensure!(
        width.max(height) <= MAX_SIDE,
        "it is {width} by {height} pixels, over the limit of {MAX_SIDE} a side"
    );
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
    let frame = reader.next_frame(&mut samples)?;
    let pixel = |samples: &[u8]| match *samples {
        [gray] => Ok([gray, gray, gray, 255]),
        [gray, a] => Ok([gray, gray, gray, a]),
        [r, g, b] => Ok([r, g, b, 255]),
        [r, g, b, a] => Ok([r, g, b, a]),
        _ => bail!("its kind of colour is unknown"),
    };
    let pixels = samples[..frame.buffer_size()]
        .chunks(frame.color_type.samples())
        .map(pixel)
        .collect::<Result<_>>()?;
    Ok(Image { width: frame.width as usize, height: frame.height as usize, pixels })
}
