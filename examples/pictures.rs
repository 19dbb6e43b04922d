//! Takes the tutorial's pictures: `cargo run --release --example pictures` writes `docs/pictures/`.
//!
//! It follows the tutorial by mouse, in the real application.

#[path = "../tests/it/hand/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod hand;

use std::path::Path;

use anyhow::Result;
use hand::rig::Rig;
use moonfall::app::FirstPage;
use moonfall::host::files::write_atomically;

const SIZE: (usize, usize) = (1280, 720);

fn save(pixels: &[u32], name: &str) -> Result<()> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE.0 as u32, SIZE.1 as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let channels = |pixel: &u32| [(pixel >> 16) as u8, (pixel >> 8) as u8, *pixel as u8];
    encoder.write_header()?.write_image_data(&pixels.iter().flat_map(channels).collect::<Vec<_>>())?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures");
    write_atomically(&folder.join(format!("{name}.png")), &file)
}

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut pictures = Vec::new();
    let mut rig = Rig::new(home.path(), FirstPage::Title, SIZE);
    hand::tutorial::follow(&mut rig, |rig, name| pictures.push((rig.pixels.clone(), name.to_owned())));
    pictures.iter().try_for_each(|(pixels, name)| save(pixels, name))
}
