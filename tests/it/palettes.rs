//! Base16 files as people save them, and the bundled palettes.

use moonfall::host::files::Files;
use moonfall::media::scene::screen::Tone;
use moonfall::media::scene::{Color, Ink, Palette};
use proptest::array::uniform16;
use proptest::prop_oneof;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::support::{Home, proptest_config, source};

/// Values that a YAML parser would take for numbers are among these.
const VALUES: [&str; 16] = [
    "181818", "009900", "001100", "3e4451", "00e756", "D8D8D8", "e8e8e8", "070708", "ab4642", "dc9656",
    "f7ca88", "a1b56c", "86c1b9", "7cafc2", "ba8baf", "a16946",
];

fn scheme(head: &str, line: fn(usize, &str) -> String) -> String {
    head.to_owned() + &VALUES.iter().enumerate().map(|(index, value)| line(index, value)).collect::<String>()
}

fn flat() -> String {
    scheme("scheme: \"Dusk\"\nauthor: \"A\"\n", |index, value| format!("base{index:02X}: \"{value}\"\n"))
}

fn complaint(source: &str) -> String {
    Palette::parse("palettes/a.yaml", source).unwrap_err().to_string()
}

#[test]
fn every_form_of_a_scheme_gives_the_same_palette() {
    let as_written = |source: &str| Palette::parse("a.yaml", &format!("{source}adjust: false")).unwrap();
    let palette = as_written(&flat());
    let Palette { background, surface, border, dim, muted, bright, red, purple, .. } = palette;
    assert_eq!(
        [background, surface, border, dim, muted, bright, red, purple].map(Color::bits),
        [0x181818, 0x009900, 0x001100, 0x3e4451, 0x00e756, 0x070708, 0xab4642, 0xba8baf]
    );
    let nested = "system: \"base16\"\nname: 'Dusk'\nslug: dusk\nvariant: \"dark\"\npalette:\n";
    for source in [
        scheme(nested, |index, value| format!("  base{index:02X}: \"#{value}\"\n"))
            + "  base10: \"#000000\"\n",
        scheme("name: Dusk # a comment\n", |index, value| format!("base{index:02x}: {value}\n")),
        scheme("scheme: Dusk\n", |index, value| format!("BASE{index:02X}: #{value}\n")),
        scheme("scheme: “Dusk”\n", |index, value| format!("\t\"base{index:02X}\" :\u{a0}“{value}”,\n")),
        scheme("---\nscheme: Dusk\n", |index, value| format!("base{index:02X}: '{value}' # #ffffff ++++\n"))
            + "# base00: \"ffffff\"\n",
    ] {
        assert_eq!(as_written(&source), palette, "{source}");
    }
}

#[test]
fn a_bad_scheme_is_told_what_is_wrong() {
    assert_eq!(
        complaint(&flat().replace("base0A", "baseOA").replace("base03", "#")),
        "palettes/a.yaml: it has no base03, base0A"
    );
    assert_eq!(
        complaint(&flat().replace("009900", "00990")),
        "palettes/a.yaml:4: base01 is \"00990\", but a colour is six hex digits, such as \"7cafc2\""
    );
    assert_eq!(complaint(&(flat() + "adjust: maybe")), "palettes/a.yaml:19: adjust must be true or false");
    assert!(complaint("").contains("not a Base16 scheme"));
    assert!(complaint(&(flat() + "terminal: { rde: 1 }")).contains("Did you mean \"red\"?"));
    assert!(complaint(&(flat() + "terminal: { red: 16 }")).starts_with("palettes/a.yaml:19: "));
}

#[test]
fn a_file_in_the_users_folder_is_listed_and_wins() {
    let home = Home::new();
    let files = home.files();
    let windows: Vec<u8> = format!("\u{feff}{}", flat().replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for name in ["Crépuscule 2.YML", "gruvbox.yml"] {
        home.write(&format!("palettes/{name}"), &windows);
    }
    assert_eq!(Palette::list(&files)[..4], ["moonfall", "ansi", "colorblind", "Crépuscule 2"]);
    assert_eq!(Palette::load(&files, "Crépuscule 2").unwrap().title, "Dusk");
    assert_eq!(Palette::load(&files, "gruvbox").unwrap().title, "Dusk");
    assert!(Palette::load(&files, "gruvbx").unwrap_err().cause.contains("Did you mean \"gruvbox\"?"));
}

#[test]
fn every_bundled_palette_has_readable_text() {
    let files = Files::default();
    assert_eq!(Palette::list(&files).len(), 13);
    for name in Palette::list(&files) {
        let palette = Palette::load(&files, &name).unwrap();
        for color in [palette.text, palette.muted, palette.accent] {
            assert!((color.brightness() - palette.surface.brightness()).abs() > 0.3, "{name}: {color:?}");
        }
    }
}

/// WCAG's contrast ratio, from 1 to 21.
fn contrast(one: Color, other: Color) -> f64 {
    let luminance = |color: Color| {
        let [r, g, b] = [color.r, color.g, color.b]
            .map(|channel| f64::from(channel) / 255.0)
            .map(|value| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) });
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

fn of_colors(colors: [u32; 16]) -> Palette {
    let lines = colors.iter().enumerate().map(|(index, color)| format!("base{index:02X}: {color:06x}\n"));
    Palette::parse("a.yaml", &lines.collect::<String>()).unwrap()
}

fn assert_playable(p: &Palette) {
    let labels =
        [Tone::Faint, Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad].map(|tone| (p.tone(tone), 3.0));
    for (ink, least) in [(p.text, 4.5), (p.bright, 4.5)].into_iter().chain(labels) {
        for ground in [p.background, p.surface] {
            assert!(contrast(ink, ground) > least - 0.001, "{ink:?} on {ground:?}");
        }
    }
    assert!(contrast(p.text, p.border) > 2.999 && contrast(p.bright, p.border) > 2.999, "{p:?}");
    let blocks = [p.background, p.red, p.orange, p.yellow, p.green, p.cyan, p.blue, p.purple];
    for (index, one) in blocks.iter().enumerate() {
        for other in &blocks[..index] {
            let gaps = [one.r.abs_diff(other.r), one.g.abs_diff(other.g), one.b.abs_diff(other.b)];
            assert!(
                gaps.map(|gap| u32::from(gap).pow(2)).iter().sum::<u32>() >= 900,
                "{one:?} is like {other:?}"
            );
        }
    }
}

#[test]
fn a_pale_scheme_gets_readable_figures_and_keeps_what_was_fine() {
    let palette = of_colors([
        0xffffff, 0xf0f0f0, 0xd0d0e8, 0x909090, 0xe0e0e0, 0x282828, 0xfcfcfc, 0xfcfcfc, 0xc03020, 0xb06000,
        0x6050a0, 0x204090, 0x204090, 0x2050c0, 0x6050a0, 0x282828,
    ]);
    assert_playable(&palette);
    let Palette { background, surface, text, bright, red, blue, purple, .. } = palette;
    assert_eq!(
        [background, surface, text, bright, red, blue, purple].map(Color::bits),
        [0xffffff, 0xf0f0f0, 0x282828, 0x282828, 0xc03020, 0x2050c0, 0x6050a0]
    );
}

#[test]
fn any_sixteen_colours_give_readable_text_and_seven_different_blocks() {
    let color = prop_oneof![0..=0xff_ffff_u32, select(&[0, 0x767676, 0xff_ffff, 0xe0_2828][..])];
    let checked = TestRunner::new(proptest_config(300)).run(&uniform16(color), |colors| {
        assert_playable(&of_colors(colors));
        assert_playable(&of_colors([colors[0]; 16]));
        Ok(())
    });
    checked.unwrap();
}

#[test]
fn no_bundled_palette_needs_adjusting() {
    let files = Files::default();
    for name in Palette::list(&files) {
        let as_written = source(&format!("assets/palettes/{name}.yaml")) + "adjust: false";
        assert_eq!(Palette::load(&files, &name), Palette::parse("a.yaml", &as_written));
    }
}

#[test]
fn two_palettes_use_a_terminals_own_colours() {
    let load = |name| Palette::load(&Files::default(), name).unwrap();
    assert_eq!([load("ansi").cyan.ink, load("ansi").text.ink], [Ink::Ansi(6), Ink::Default]);
    assert_eq!([load("monochrome").red.ink, load("okpalette").red.ink], [Ink::Default, Ink::Exact]);
    assert_eq!(load("okpalette").cyan.bits(), 0x00c7c6);
}

/// Machado, Oliveira and Fernandes' matrices for full protanopia, deuteranopia and tritanopia.
const BLINDNESS: [[[f32; 3]; 3]; 3] = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// How near the two closest block colours are, to the eyes that find them hardest to tell apart.
fn least_difference(name: &str) -> f32 {
    let p = Palette::load(&Files::default(), name).unwrap();
    let linear = [p.red, p.orange, p.yellow, p.green, p.cyan, p.blue, p.purple, p.gray]
        .map(|color| [color.r, color.g, color.b].map(|channel| (f32::from(channel) / 255.0).powf(2.2)));
    let mut least = f32::MAX;
    for matrix in BLINDNESS {
        let channel = |row: [f32; 3], c: [f32; 3]| {
            (row[0] * c[0] + row[1] * c[1] + row[2] * c[2]).max(0.0).powf(1.0 / 2.2)
        };
        let seen = linear.map(|color| matrix.map(|row| channel(row, color)));
        for (index, a) in seen.iter().enumerate() {
            least = seen[..index]
                .iter()
                .map(|b| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]))
                .fold(least, f32::min);
        }
    }
    least
}

#[test]
fn the_colour_blind_palette_keeps_blocks_further_apart_than_any_other() {
    for other in Palette::list(&Files::default()) {
        assert!(least_difference("colorblind") >= least_difference(&other), "{other}");
    }
}
