//! Films the README's animation: `cargo run --release --example demo` writes `docs/demo.png`.
//!
//! The bot plays a real game while a mod is typed and saved beside it. Every run gives the same film.

use anyhow::{Result, ensure};
use moonfall::host::files::{Files, write_atomically};
use moonfall::host::game::Handling;
use moonfall::host::game::time::{self, Micros, SECOND};
use moonfall::host::record::{Header, Reload, Session};
use moonfall::host::script::{Setup, Watching};
use moonfall::media::looks::{FrameInfo, Looks, SeatView};
use moonfall::media::render::pixels::{Pen, PixelRenderer};
use moonfall::media::scene::screen::Tone;
use moonfall::media::scene::{Font, Palette, Scene, Spot};
use moonfall::tools::bot::{BuiltIn, Player, Speed, Strength, ThinkingTime, play_until};

const FILE: &str = "mine.lua";
const SIZE: (usize, usize) = (960, 540);
const EDITOR_WIDTH: usize = 390;
const FRAMES_A_SECOND: u64 = 15;
const LETTERS_A_FRAME: usize = 2;
/// The game is this far in when the film starts.
const LEAD_IN: Micros = 12 * SECOND;

/// What is typed before each save, and how many frames to watch afterwards.
const EDITS: [(&str, u64); 2] = [
    ("rule(\"next piece\", \"T\")\n\n", 55),
    ("when(\"lines clear\", function()\n  say(\"Jackpot!\")\n  game.score = game.score * 2\nend)", 75),
];

struct Film {
    files: Files,
    session: Session,
    players: Vec<Player>,
    looks: Looks,
    painter: PixelRenderer,
    scene: Scene,
    frames: Vec<Vec<u32>>,
}

impl Film {
    fn new() -> Result<Self> {
        let mut files = Files::default();
        files.overlay(format!("mods/{FILE}"), Some(String::new()));
        let setup = Setup { mods: vec!["mine".into()], ..Setup::default() };
        let mut session =
            Session::start(Header::new(2, Handling::default()), setup, &files, Watching::Everything);
        let mind = Box::new(BuiltIn::new(Strength::default(), ThinkingTime::Waits));
        let mut players = vec![Player::new(0, mind, Speed::default())];
        play_until(&mut session, &mut players, LEAD_IN);
        session.take_cues();
        let scene = Scene { palette: Palette::load(&files, Palette::DEFAULT)?.into(), ..Scene::default() };
        let mut looks = Looks::new(&files);
        looks.set_window_shape((SIZE.0 - EDITOR_WIDTH) as f32 / SIZE.1 as f32);
        Ok(Self {
            looks,
            files,
            session,
            players,
            painter: PixelRenderer::default(),
            scene,
            frames: Vec::new(),
        })
    }

    fn shoot(&mut self, text: &str, status: (&str, Tone)) {
        let now = LEAD_IN + self.frames.len() as u64 * SECOND / FRAMES_A_SECOND;
        play_until(&mut self.session, &mut self.players, now);
        self.session.take_cues().iter().for_each(|cue| self.looks.hear(cue));
        let seats = [SeatView::of(self.session.game().first())];
        self.looks.draw(
            &mut self.scene,
            &seats,
            &FrameInfo { clock: time::to_seconds(now), ..FrameInfo::default() },
        );
        let mut game = Vec::new();
        self.painter.compose(&self.scene, &mut game, SIZE.0 - EDITOR_WIDTH, SIZE.1);
        let editor = self.editor(text, status);
        let rows = game.chunks(SIZE.0 - EDITOR_WIDTH).zip(editor.chunks(EDITOR_WIDTH));
        self.frames.push(rows.flat_map(|(game, editor)| [game, editor].concat()).collect());
    }

    fn editor(&mut self, text: &str, (status, tone): (&str, Tone)) -> Vec<u32> {
        let palette = &self.scene.palette;
        let mut pixels = vec![0x1b_1f33; EDITOR_WIDTH * SIZE.1];
        let mut canvas = self.painter.canvas(&mut pixels, EDITOR_WIDTH);
        let heading = |tone| Pen::new(Font::Bold, 18.0, palette.tone(tone));
        canvas.text(&format!("mods/{FILE}"), Spot::new(20.0, 36.0), heading(Tone::Plain));
        canvas.text(status, Spot::new(EDITOR_WIDTH as f32 - 20.0, 36.0), heading(tone).right());
        for (line, row) in text.lines().zip(0_u8..) {
            let tone = if line.starts_with("--") { Tone::Faint } else { Tone::Accent };
            let at = Spot::new(20.0, 100.0 + 28.0 * f32::from(row));
            canvas.text(line, at, Pen::new(Font::Mono, 18.0, palette.tone(tone)));
        }
        pixels
    }

    fn edit(&mut self, text: &mut String, typed: &str, watched: u64) -> Result<()> {
        for letters in typed.as_bytes().chunks(LETTERS_A_FRAME) {
            text.push_str(str::from_utf8(letters)?);
            self.shoot(&format!("{text}_"), ("Editing", Tone::Faint));
        }
        self.files.overlay(format!("mods/{FILE}"), Some(text.clone()));
        ensure!(matches!(self.session.reload(&self.files), Reload::Loaded(_)), "{:?}", self.session.fault());
        (0..watched).for_each(|_| self.shoot(text, ("Saved and live", Tone::Good)));
        Ok(())
    }
}

/// An animated PNG. Each frame holds only the pixels that changed, and the last serves as the still.
fn encode(frames: &[Vec<u32>]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE.0 as u32, SIZE.1 as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(frames.len() as u32, 0)?;
    encoder.set_sep_def_img(true)?;
    encoder.set_frame_delay(1, FRAMES_A_SECOND as u16)?;
    encoder.set_blend_op(png::BlendOp::Over)?;
    let mut writer = encoder.write_header()?;
    let opaque = |pixel: &u32| (pixel << 8 | 0xff).to_be_bytes();
    for whole in frames.last().into_iter().chain(frames.first()) {
        writer.write_image_data(&whole.iter().flat_map(opaque).collect::<Vec<_>>())?;
    }
    for [before, after] in frames.array_windows() {
        let changes =
            before.iter().zip(after).flat_map(|(old, new)| if old == new { [0; 4] } else { opaque(new) });
        writer.write_image_data(&changes.collect::<Vec<_>>())?;
    }
    writer.finish()?;
    Ok(file)
}

fn main() -> Result<()> {
    let mut film = Film::new()?;
    let mut text = String::from("-- Save, and the game follows.\n\n");
    (0..FRAMES_A_SECOND).for_each(|_| film.shoot(&text, ("", Tone::Faint)));
    EDITS.iter().try_for_each(|(typed, watched)| film.edit(&mut text, typed, *watched))?;
    write_atomically(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/demo.png").as_ref(), &encode(&film.frames)?)
}
