//! The replay viewer. A replay runs its own scripts and handling; only the looks are the viewer's.

use std::path::Path;
use std::time::{Duration, Instant};

use super::form::meaning;
use super::page::{Go, Pace, Page};
use super::play::{self, Play};
use super::settings::keys::{Action as Bound, Bindings, Command, ModButton};
use super::shared::Shared;
use crate::host::game::Micros;
use crate::host::game::time::{self, SECOND};
use crate::host::record::{Action, Entry, Playback, Position, Record, Trouble};
use crate::host::script::Watching;
use crate::media::device::{Chord, Gesture, Input, Key};
use crate::media::looks::FrameInfo;
use crate::media::scene::Scene;
use crate::media::scene::screen::{Block, Hint, Place, Screen, Target, Timeline};

/// A jump that takes longer than this shows its progress.
const BUDGET: Duration = Duration::from_millis(100);
/// Speeds are in percent.
const SPEEDS: std::ops::RangeInclusive<i32> = 5..=2500;
/// How long the last moment stays, with its effects, before the replay stops or loops.
const LINGER: Micros = 2 * SECOND;
const LOOP: Chord = Chord::ctrl(Key::Char('l'));

pub struct Viewer {
    record: Record,
    name: String,
    playback: Playback,
    /// Where the playback is, or is heading.
    target: Position,
    /// The record's end, or the last place before one of its scripts fails.
    end: Position,
    is_jumping: bool,
    is_paused: bool,
    loops: bool,
    /// A key of the game takes over, and so steers the replay no longer.
    yields_to_play: bool,
    is_scrubbing: bool,
    has_diverged: bool,
    speed: i32,
    updated: Option<Micros>,
    clock: Micros,
    lingered: Micros,
    bindings: Bindings,
}

impl Viewer {
    pub fn new(record: Record, path: &Path) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            playback: Playback::new(&record.header),
            target: record.position_at(0),
            end: record.end(),
            record,
            is_jumping: true,
            is_paused: false,
            loops: false,
            yields_to_play: false,
            is_scrubbing: false,
            has_diverged: false,
            speed: 100,
            updated: None,
            clock: 0,
            lingered: 0,
            bindings: Bindings::default(),
        }
    }

    /// Opens a record's file, or says what is wrong with it.
    pub fn open(path: &Path, shared: &mut Shared) {
        if let Some(record) = shared.notices.check(Record::read(path)) {
            shared.open(Self::new(record, path));
        }
    }

    fn time(&self) -> Micros {
        self.target.moment.time
    }

    fn jump(&mut self, to: Position) {
        (self.target, self.is_jumping, self.lingered) = (to.min(self.end), true, 0);
    }

    fn jump_to_time(&mut self, time: Micros) {
        self.jump(self.record.position_at(time));
    }

    fn jump_to_share(&mut self, share: f64) {
        self.jump_to_time((self.end.moment.time as f64 * share) as Micros);
    }

    /// To just after the next press, or the one before the latest.
    fn step_input(&mut self, is_forwards: bool) {
        let is_press = |entry: &Entry| matches!(entry.action, Action::Press(_));
        let (done, to_come) = self.record.entries.split_at(self.target.entries);
        let found = if is_forwards {
            to_come
                .iter()
                .position(is_press)
                .map_or(self.record.entries.len(), |ahead| done.len() + ahead + 1)
        } else {
            done[..done.len().saturating_sub(1)].iter().rposition(is_press).map_or(0, |at| at + 1)
        };
        self.jump(if found == 0 { self.record.position_at(0) } else { self.record.position_after(found) });
        self.is_paused = true;
    }

    /// To the next timer or entry, whichever comes first.
    fn step_change(&mut self) {
        let timer = self.record.position_at(self.playback.game().next_due());
        self.jump(timer.min(self.record.position_after(self.target.entries + 1)).max(self.target));
        self.is_paused = true;
    }

    fn steer(&mut self, chord: Chord, shared: &mut Shared) {
        let (stride, notch) = if chord.alt { (10 * SECOND, 5) } else { (SECOND, 25) };
        let mut speed_up = |by: i32| self.speed = (self.speed + by).clamp(*SPEEDS.start(), *SPEEDS.end());
        match meaning(chord.key) {
            _ if chord == LOOP => self.loops = !self.loops,
            _ if chord.ctrl => {}
            Key::Escape => shared.go(Go::Back),
            Key::Enter => self.hand_over(Play::take_over(self.record.clone(), self.target, shared), shared),
            Key::Tab => self.yields_to_play = !self.yields_to_play,
            Key::Space if self.target == self.end => {
                self.is_paused = false;
                self.jump_to_time(0);
            }
            Key::Space => self.is_paused = !self.is_paused,
            Key::Up => speed_up(notch),
            Key::Down => speed_up(-notch),
            Key::Char('-') | Key::Pad('-') => self.speed = 100,
            Key::Left => self.jump_to_time(self.time().saturating_sub(stride)),
            Key::Right => self.jump_to_time(self.time() + stride),
            Key::Home => self.jump_to_time(0),
            Key::End => self.jump(self.end),
            Key::Char(digit @ '0'..='9') | Key::Pad(digit @ '0'..='9') => {
                self.jump_to_share(f64::from(digit as u8 - b'0') / 10.0);
            }
            Key::Char('.') if chord.alt => self.step_change(),
            Key::Char('.') | Key::PageDown => self.step_input(true),
            Key::Char(',') | Key::PageUp => self.step_input(false),
            _ => {}
        }
    }

    /// The viewer waits beneath the game, so that the same moment can be tried again.
    fn hand_over(&mut self, game: Play, shared: &mut Shared) {
        if !self.is_jumping && self.playback.game().is_over() {
            return shared.notices.tell("The game is over here. Go back a little first.");
        }
        self.is_paused = true;
        shared.open(game);
    }

    fn press(&mut self, chord: Chord, shared: &mut Shared) {
        match self.bindings.action(chord) {
            Some(Bound::Button(..)) if self.yields_to_play && chord != LOOP => {
                let game = Play::take_over(self.record.clone(), self.target, shared).pressing(chord);
                self.hand_over(game, shared);
            }
            Some(Bound::Command(Command::WhatIf)) => {
                self.hand_over(Play::what_if_from(self.record.clone(), self.target, shared), shared);
            }
            Some(Bound::Command(Command::KeepSeed)) => play::keep_seed(self.record.header.seed, shared),
            Some(Bound::Command(Command::Save)) => {
                let mut record = self.record.clone();
                record.entries.truncate(self.target.entries);
                record.entries.push(Entry { moment: self.target.moment, seat: 0, action: Action::Rewound });
                play::save(&record, shared);
            }
            _ => self.steer(chord, shared),
        }
    }

    fn run_to_target(&mut self, shared: &mut Shared) {
        self.playback.set_watching(if self.is_jumping { Watching::Nothing } else { Watching::Everything });
        match self.playback.seek(&self.record, self.target, Some(Instant::now() + BUDGET)) {
            Ok(true) if self.is_jumping => {
                self.is_jumping = false;
                shared.looks.reset();
                shared.is_stale = true;
            }
            Ok(false) if !self.is_jumping => self.target = self.playback.position(),
            Ok(_) => {}
            Err(trouble) => {
                if matches!(trouble, Trouble::Failed(_)) {
                    self.end = self.playback.position();
                    self.playback = Playback::new(&self.record.header);
                    self.jump(self.end);
                } else if std::mem::replace(&mut self.has_diverged, true) {
                    return;
                }
                shared.notices.complain(format_args!("{}: {trouble}", self.name));
            }
        }
    }

    /// Each hint of the legend, with the key that a click on it stands for.
    fn legend(&self) -> Vec<(Hint, Option<Chord>)> {
        let hint = |keys: &str, does: &str, chord| (Hint { keys: keys.into(), does: does.into() }, chord);
        let key = |chord: Chord, does: &str| hint(&chord.to_string(), does, Some(chord));
        let (plain, state) = (Chord::plain, |is_on| if is_on { "on" } else { "off" });
        let by_playing =
            key(plain(Key::Tab), &format!("Take over by playing: {}", state(self.yields_to_play)));
        if self.yields_to_play {
            return vec![by_playing, key(plain(Key::Escape), "Back")];
        }
        let what_if =
            self.bindings.of(Bound::Command(Command::WhatIf)).map(|binding| key(binding.chord, "What if"));
        let steering = [
            key(plain(Key::Space), if self.is_paused { "Play" } else { "Pause" }),
            hint("← →", "1 s", Some(plain(Key::Right))),
            hint("↑ ↓", "Speed", Some(plain(Key::Up))),
            hint("0-9", "Jump", None),
            hint(", .", "One input", Some(plain(Key::Char('.')))),
            key(Chord::alt(Key::Char('.')), "One change"),
            key(LOOP, &format!("Loop: {}", state(self.loops))),
            key(plain(Key::Enter), "Take over"),
            by_playing,
        ];
        steering.into_iter().chain(what_if).chain([key(plain(Key::Escape), "Back")]).collect()
    }
}

impl Page for Viewer {
    fn input(&mut self, input: Input, shared: &mut Shared) {
        match input {
            Input::Press(chord) => self.press(chord, shared),
            Input::Repeat(chord)
                if !self.yields_to_play
                    && chord != LOOP
                    && !matches!(meaning(chord.key), Key::Space | Key::Tab | Key::Enter | Key::Escape) =>
            {
                self.steer(chord, shared);
            }
            Input::Pointer(pointer) => match (pointer.gesture, pointer.over.map(|(_, target)| target)) {
                (Gesture::Down | Gesture::Move, Some(Target::Timeline(share)))
                    if self.is_scrubbing || pointer.gesture == Gesture::Down =>
                {
                    self.is_scrubbing = true;
                    self.jump_to_share(share.into());
                }
                (Gesture::Down, Some(Target::Hint(index))) => {
                    self.legend()
                        .get(index)
                        .and_then(|(_, chord)| *chord)
                        .into_iter()
                        .for_each(|chord| self.press(chord, shared));
                }
                (Gesture::Up, _) => self.is_scrubbing = false,
                (Gesture::Secondary, _) => shared.go(Go::Back),
                _ => return,
            },
            Input::Suspend => self.is_paused = true,
            _ => return,
        }
        shared.is_stale = true;
    }

    fn update(&mut self, shared: &mut Shared) {
        let elapsed = (shared.now - self.updated.replace(shared.now).unwrap_or(shared.now)).min(SECOND);
        if !self.is_paused && !self.is_jumping && !self.is_scrubbing {
            let played = elapsed * self.speed as Micros / 100;
            self.clock += played;
            self.lingered += if self.target == self.end { elapsed } else { 0 };
            self.target = self.record.position_at(self.time() + played).clamp(self.target, self.end);
            if self.lingered > LINGER {
                (self.is_paused, self.lingered, shared.is_stale) = (!self.loops, 0, true);
                if self.loops {
                    self.jump_to_time(0);
                }
            }
        }
        self.run_to_target(shared);
        if !self.is_jumping {
            shared.accompany(self.playback.game(), !self.is_paused);
        }
        shared.hear(self.playback.take_cues());
    }

    fn draw(&mut self, scene: &mut Scene, shared: &mut Shared) {
        let moment = FrameInfo { clock: time::to_seconds(self.clock), ..FrameInfo::default() };
        shared.draw_game(scene, self.playback.game(), moment);
        let (time, length) = (self.playback.position().moment.time, self.end.moment.time);
        let share = |time: Micros| time as f32 / length.max(1) as f32;
        let is_marked =
            |entry: &&Entry| matches!(entry.action, Action::Load(_) | Action::Rewound | Action::Line(_));
        let marks =
            self.record.entries.iter().skip(1).filter(is_marked).map(|entry| share(entry.moment.time));
        let ruleset = self.playback.game().first().ruleset();
        let state = if self.is_paused { " · paused" } else { "" };
        scene.screens.push(Screen {
            subtitle: format!(
                "{} / {} · {}×{state}",
                time::clock(time),
                time::clock(length),
                f64::from(self.speed) / 100.0
            ),
            detail: vec![Block::Timeline(Timeline { at: share(time), marks: marks.take(200).collect() })],
            legend: self.legend().into_iter().map(|(hint, _)| hint).collect(),
            ..Screen::new(Place::Foot, ruleset.mode().map_or("Replay", |mode| &mode.title))
        });
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.updated = None;
        self.run_to_target(shared);
        self.bindings =
            Bindings::new(&shared.settings, 1, &ModButton::all_in(&self.playback.game().first().ruleset()));
    }

    fn pace(&self) -> Pace {
        match () {
            () if self.is_jumping => Pace::CatchingUp,
            () if self.is_paused => Pace::Still,
            () => Pace::Animated,
        }
    }
}
