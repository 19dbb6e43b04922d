//! Shows a game and sounds it, for whichever page has one.

use super::Shared;
use crate::app::notices::Line;
use crate::host::files::text;
use crate::host::play::Match;
use crate::host::script::{Cue, CueKind};
use crate::media::looks::{FrameInfo, SeatView};
use crate::media::scene::Scene;
use crate::media::scene::screen::Tone;
use crate::media::sound::THEME;

impl Shared {
    /// Passes on what a game has to say.
    pub fn hear(&mut self, cues: Vec<Cue>) {
        for cue in cues {
            self.looks.hear(&cue);
            match cue.kind {
                CueKind::Sound(name) => self.jukebox.play_sound(&name),
                CueKind::Print(line) => self.notices.lines.push(Line::Output(text::harmless_lines(&line))),
                CueKind::Notice(notice) => self.notices.show(notice, Tone::Warning),
                _ => {}
            }
        }
    }

    /// Keeps the music and the mods' own sounds in step with a game. Call it before [`Self::hear`].
    pub fn accompany(&mut self, game: &Match, is_running: bool) {
        let ruleset = game.first().ruleset();
        if !ruleset.folder_mods().eq(&self.sounding) {
            self.sounding = ruleset.folder_mods().map(str::to_owned).collect();
            self.jukebox.load(&self.files, &self.sounding);
        }
        self.play_music(game.first().music().filter(|_| !game.is_over()));
        self.jukebox.pause_music(!is_running);
    }

    /// Plays the player's tune, so that they can hear a change of it or of its volume.
    pub fn audition(&mut self) {
        self.play_music(Some(THEME.into()));
        self.jukebox.pause_music(false);
    }

    fn play_music(&mut self, music: Option<String>) {
        if music != self.music {
            self.jukebox.play_music(music.as_deref());
            self.music = music;
        }
    }

    /// Ends the music and the effects of whatever game was showing.
    pub fn clear_stage(&mut self) {
        self.shows_cards = false;
        self.play_music(None);
        self.looks.reset();
    }

    pub fn draw_game(&mut self, scene: &mut Scene, game: &Match, moment: FrameInfo) {
        let seats: Vec<_> = game.seats().iter().map(SeatView::of).collect();
        self.draw_seats(scene, game, &seats, moment);
    }

    pub fn draw_seats(&mut self, scene: &mut Scene, game: &Match, seats: &[SeatView], moment: FrameInfo) {
        if game.has_started() {
            self.looks.draw(scene, seats, &FrameInfo { terminal: self.abilities.is_terminal, ..moment });
        }
    }
}
