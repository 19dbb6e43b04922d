//! The real binary in a pseudo-terminal: the bytes for a move, and the time from a key to its sound.

use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use crate::measure::print;
use crate::pty::{self, Keys, Pty};

const QUIET: Duration = Duration::from_millis(40);
/// There and back, so that a piece never reaches a wall.
const MOVES: [&str; 4] = ["\x1b[D", "\x1b[C", "\x1b[C", "\x1b[D"];

/// The guideline game without gravity or music, so that a key is the only thing that happens.
fn start(home: &TempDir, alsa: &str) -> Pty {
    let still = "mode { title = 'Still' } require 'guideline' rule('gravity', math.huge) hide('Time')
        when('game starts', function() wait(0.01); say('Playing') end)";
    for (path, text) in [("mods/still.lua", still), ("music/theme.yaml", ""), ("alsa.conf", alsa)] {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    let mut command = pty::command(env!("CARGO_BIN_EXE_moonfall"), home.path());
    command.env("ALSA_CONFIG_PATH", home.path().join("alsa.conf"));
    let mut pty = Pty::start(command.args(["play", "still", "--terminal", "--seed", "1"]), Keys::Plain);
    pty.expect("Playing");
    pty.until("messages to go", |pty| !pty.text().contains("Playing") && !pty.text().contains("silently"));
    pty.settle(10 * QUIET);
    pty
}

pub fn bytes() {
    let home = TempDir::new().unwrap();
    let mut pty = start(&home, "");
    let mut sizes = Vec::new();
    for turns in (0..7).map(|piece| "x".repeat(piece % 2)) {
        for keys in [turns.as_str(), "x"] {
            pty.send(keys);
            pty.settle(QUIET);
            sizes.extend(MOVES.map(|key| bytes_after(&mut pty, |pty| pty.send(key))));
        }
        pty.send(" ");
        pty.settle(10 * QUIET);
    }
    sizes.sort_unstable();
    let whole = bytes_after(&mut pty, |pty| pty.signal(libc::SIGWINCH));
    let against = format!("median {}; a whole 80x24 frame is {whole}", sizes[sizes.len() / 2]);
    print("bytes for a sideways move in true colour, at most", sizes[sizes.len() - 1], against);
}

fn bytes_after(pty: &mut Pty, act: impl FnOnce(&mut Pty)) -> usize {
    let before = pty.written.len();
    act(pty);
    pty.until("a frame", |pty| pty.written.len() > before);
    pty.settle(QUIET);
    pty.written.len() - before
}

#[cfg(all(target_os = "linux", feature = "sound"))]
pub mod sound {
    use std::io::Read;
    use std::os::fd::AsRawFd;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::Instant;

    use super::*;
    use crate::measure::{millis, percentile};

    /// What the game asks of a device: 10 ms of stereo floats at 48 kHz.
    const PERIOD: Duration = Duration::from_millis(10);
    const PERIOD_BYTES: usize = 480 * 8;

    /// Stands in for a sound card: ALSA writes to a pipe, which this empties at a card's pace.
    struct Card(fs::File);

    impl Card {
        /// Takes one period, and says whether it holds any sound.
        fn take(&mut self) -> bool {
            let mut bytes = [0; PERIOD_BYTES];
            self.0.read_exact(&mut bytes).unwrap();
            bytes.iter().any(|byte| *byte != 0)
        }

        fn take_until_silent(&mut self) {
            while (0..20).filter(|_| self.take()).count() > 0 {}
        }
    }

    pub fn latency() {
        let home = TempDir::new().unwrap();
        let pipe = home.path().join("card");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut card = Card(fs::File::options().read(true).write(true).open(&pipe).unwrap());
        // SAFETY: it takes no pointers.
        unsafe { libc::fcntl(card.0.as_raw_fd(), libc::F_SETPIPE_SZ, PERIOD_BYTES) };
        let alsa =
            format!("pcm.!default {{ type file; slave.pcm {{ type null }}; format raw; file {pipe:?} }}");
        let mut pty = start(&home, &alsa);

        // With the card stopped, the silence before a sound is what the card already held.
        card.take_until_silent();
        sleep(5 * PERIOD);
        pty.send("x");
        sleep(10 * PERIOD);
        let held = (0_u32..).find(|_| card.take()).unwrap();

        let trial = |(index, key): (u32, &&str)| {
            card.take_until_silent();
            sleep(PERIOD * (index % 10) / 10 + PERIOD / 20);
            let pressed = Instant::now();
            let mut taken = Vec::new();
            pty.send(key);
            let mut tick = pressed + PERIOD - PERIOD * (index % 10) / 10 - PERIOD / 20;
            loop {
                sleep(tick.saturating_duration_since(Instant::now()));
                taken.push(Instant::now());
                tick += PERIOD;
                if card.take() {
                    pty.settle(Duration::ZERO);
                    // That period was handed over when room was made for it.
                    return taken[taken.len().saturating_sub(1 + held as usize)] - pressed;
                }
            }
        };
        let mut times: Vec<Duration> = (0..100).zip(MOVES.iter().cycle()).map(trial).collect();
        let against = format!(
            "95% within {}; the device asks every {}",
            millis(percentile(&mut times, 95)),
            millis(PERIOD)
        );
        print(
            "key to first sample handed to the device, median",
            millis(percentile(&mut times, 50)),
            against,
        );
    }
}
