//! Runs a program in a real pseudo-terminal, with an emulator reading its screen.

use std::ffi::CStr;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Plain,
    /// The terminal says that it has the kitty keyboard protocol.
    Kitty,
}

pub struct Pty {
    pub child: Child,
    /// `None` once the terminal has been closed.
    master: Option<File>,
    /// Held open, so that its modes can be read after the program has gone.
    slave: File,
    emulator: vt100::Parser,
    keys: Keys,
    has_answered: bool,
    /// All that the program has written.
    pub written: Vec<u8>,
}

/// A command with no display, no sound card and true colour.
pub fn command(program: impl AsRef<Path>, home: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.env("MOONFALL_HOME", home).env("ALSA_CONFIG_PATH", "/dev/null");
    command.env("TERM", "xterm-256color").env("COLORTERM", "truecolor");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("NO_COLOR");
    command
}

impl Pty {
    /// At 80x24.
    pub fn start(command: &mut Command, keys: Keys) -> Self {
        let (master, slave) = open_pair();
        set_size(&master, 80, 24);
        let copy = || slave.try_clone().unwrap();
        // SAFETY: both calls are safe between a fork and an exec.
        unsafe {
            command.stdin(copy()).stdout(copy()).stderr(copy()).pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let (child, emulator) = (command.spawn().unwrap(), vt100::Parser::new(side(24), side(80), 0));
        Self { child, master: Some(master), slave, emulator, keys, has_answered: false, written: Vec::new() }
    }

    pub fn send(&mut self, bytes: &str) {
        self.master.as_ref().unwrap().write_all(bytes.as_bytes()).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            self.read(Duration::from_millis(5));
            assert!(start.elapsed() < BUDGET, "waited in vain for {what}:\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        self.until(text, |pty| pty.text().contains(text));
    }

    /// Waits for some text, and clicks on its first character.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.expect(text);
        self.settle(Duration::from_millis(20));
        let column = |line: String| Some(line[..line.find(text)?].chars().count() + 1);
        let (x, y) =
            self.screen().rows(0, u16::MAX).zip(1..).find_map(|(line, y)| Some((column(line)?, y))).unwrap();
        self.send(&format!("\x1b[<35;{x};{y}M\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
    }

    /// Reads until nothing has come for this long. Returns the number of bytes.
    pub fn settle(&mut self, quiet: Duration) -> usize {
        let start = Instant::now();
        let reads = std::iter::repeat_with(|| self.read(quiet));
        reads.take_while(|bytes| *bytes > 0 && start.elapsed() < BUDGET).sum()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.screen_mut().set_size(side(rows), side(columns));
        set_size(self.master.as_ref().unwrap(), columns, rows);
    }

    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: it takes no pointers, and the child has not been reaped.
        unsafe { libc::kill(self.child.id().cast_signed(), signal) };
    }

    /// As when the terminal's window is closed or the connection drops.
    pub fn close(&mut self) {
        self.master = None;
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        self.until("the program to end", |pty| pty.child.try_wait().unwrap().is_some());
        self.settle(Duration::from_millis(20));
        self.child.wait().unwrap()
    }

    pub fn count(&self, bytes: &str) -> usize {
        self.written.windows(bytes.len()).filter(|window| *window == bytes.as_bytes()).count()
    }

    /// Whether every mode is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        // SAFETY: an all-zero `termios` is valid, and the call only fills it in.
        let modes = unsafe {
            let mut modes: libc::termios = std::mem::zeroed();
            libc::tcgetattr(self.slave.as_raw_fd(), &raw mut modes);
            modes.c_lflag
        };
        let (screen, cooked) = (self.screen(), libc::ICANON | libc::ECHO | libc::ISIG);
        let undone = [("\x1b[>", "\x1b[<"), ("\x1b[?1004h", "\x1b[?1004l"), ("\x1b[?7l", "\x1b[?7h")];
        modes & cooked == cooked
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && screen.bgcolor() == vt100::Color::Default
            && undone.iter().all(|(on, off)| self.count(on) == self.count(off))
    }

    fn read(&mut self, budget: Duration) -> usize {
        // With the terminal closed, this only waits.
        let mut ready = libc::pollfd {
            fd: self.master.as_ref().map_or(-1, File::as_raw_fd),
            events: libc::POLLIN,
            revents: 0,
        };
        // SAFETY: the pointer is to one live value.
        if unsafe { libc::poll(&raw mut ready, 1, budget.as_millis() as libc::c_int) } <= 0 {
            return 0;
        }
        let mut bytes = vec![0; 1 << 16];
        let length = self.master.as_ref().unwrap().read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..length]);
        self.written.extend(&bytes[..length]);
        if !self.has_answered && self.count("\x1b[c") > 0 {
            self.has_answered = true;
            self.send(if self.keys == Keys::Kitty { "\x1b[?0u\x1b[?62c" } else { "\x1b[?62c" });
        }
        length
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn side(length: u16) -> NonZeroU16 {
    length.try_into().unwrap()
}

/// Not `openpty`, whose files would leak into the programs that other tests start.
fn open_pair() -> (File, File) {
    static NAME_BUFFER: Mutex<()> = Mutex::new(());
    let open =
        |path: &str| File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(path).unwrap();
    let (master, _only_user) = (open("/dev/ptmx"), NAME_BUFFER.lock().unwrap());
    // SAFETY: the file is open, and the lock guards the buffer that `ptsname` returns.
    let name = unsafe {
        assert_eq!((libc::grantpt(master.as_raw_fd()), libc::unlockpt(master.as_raw_fd())), (0, 0));
        CStr::from_ptr(libc::ptsname(master.as_raw_fd()))
    };
    let slave = open(name.to_str().unwrap());
    (master, slave)
}

fn set_size(master: &File, columns: u16, rows: u16) {
    let size = libc::winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the pointer is to one live value of the type that this request reads.
    unsafe { libc::ioctl(master.as_raw_fd(), libc::TIOCSWINSZ, &raw const size) };
}
