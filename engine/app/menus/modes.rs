//! Choosing a game: the modes, a mode's options, and the modifiers.

use std::collections::BTreeMap;

use super::scores::Games;
use super::{field_row, way_back};
use crate::app::attract::Demo;
use crate::app::form::{Form, Verb};
use crate::app::page::Menu;
use crate::app::play::{Plan, Play, keep_seed};
use crate::app::settings::Field;
use crate::app::settings::known::{self, GAMEPLAY, MODIFIERS, OPTIONS, SEED};
use crate::app::shared::Shared;
use crate::app::store::scores::Table;
use crate::app::{catalogue, results};
use crate::host::files::Plain;
use crate::host::script::{Fault, ModInfo, Setup, mod_names};
use crate::media::device::{Chord, Key};
use crate::media::scene::screen::{Block, Place, Row, Tone, Value};

const UNGROUPED: &str = "More modes";
const LEADERS: usize = 5;

#[derive(Default)]
pub struct Modes {
    /// For each mode, the table that was last played in, and its best game.
    bests: BTreeMap<String, (Table, String)>,
}

impl Menu for Modes {
    fn prepare(&mut self, shared: &mut Shared) {
        shared.catalogue.want();
        shared.read_scores();
        self.bests.clear();
        for score in shared.scores.all().rev().filter(|score| score.is_ranked()) {
            let best = || (score.table.clone(), results::headline(shared.scores.ranked(&score.table)[0]));
            self.bests.entry(score.table.mode.clone()).or_insert_with(best);
        }
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Modes");
        let modes = in_menu_order(shared);
        let is_locked = |info: &ModInfo, shared: &Shared| {
            let is_pending =
                |key: &String| !shared.progress.won.contains(key) && !shared.progress.all_unlocked;
            info.unlocked_by.clone().filter(is_pending)
        };
        for group in modes.chunk_by(|one, other| one.group == other.group) {
            form.heading(group[0].group.as_deref().unwrap_or(UNGROUPED));
            for info in group {
                self.mode_row(form, info, is_locked(info, shared), shared);
            }
        }
        broken_rows(form, shared);
        let has_locks = modes.iter().any(|info| is_locked(info, shared).is_some());
        if has_locks && form.key(Chord::ctrl(Key::Char('u')), "Unlock all") {
            shared.update_progress(|progress| progress.all_unlocked = true);
        }
        way_back(form, shared);
    }
}

/// The default mode comes first and its group with it. Modes with no group come last.
fn in_menu_order(shared: &Shared) -> Vec<ModInfo> {
    let first = Setup::default().mode;
    let first_group = shared.catalogue.get(&first).and_then(|info| info.group.clone());
    let brief = |info: &ModInfo| ModInfo { options: Vec::new(), buttons: Vec::new(), ..info.clone() };
    let mut modes: Vec<ModInfo> = shared.catalogue.working().filter(|info| info.is_mode).map(brief).collect();
    modes.sort_by_cached_key(|info| {
        (
            info.group.is_none(),
            info.group != first_group,
            info.group.clone(),
            info.id != first,
            info.title.to_lowercase(),
        )
    });
    modes
}

impl Modes {
    fn mode_row(&self, form: &mut Form, info: &ModInfo, lock: Option<String>, shared: &mut Shared) {
        let best = self.bests.get(&info.id);
        let row = match lock {
            Some(_) => Row { tone: Tone::Faint, ..Row::new(&info.title, Value::Text("locked".into())) },
            None => {
                Row::new(&info.title, Value::Link(best.map(|(_, best)| best.clone()).unwrap_or_default()))
            }
        };
        if form.choosable(row, if info.about.is_empty() { " " } else { &info.about }) && lock.is_none() {
            shared.open_menu(ModePage { mode: info.id.clone(), seed: None, loaded: Ok(Loaded::default()) });
        }
        form.number();
        if !form.is_selected() {
            return;
        }
        if let Some(key) = lock {
            form.text(format!("Win {} to unlock it.", shared.catalogue.title(&key)), Tone::Warning);
        } else if let Some((table, _)) = best {
            leaders(form, table, shared);
        }
    }
}

fn leaders(form: &mut Form, table: &Table, shared: &Shared) {
    let games = shared.scores.ranked(table).into_iter().take(LEADERS).zip(1..);
    let facts: Vec<_> =
        games.map(|(score, place)| (format!("{place}.  {}", score.name), results::headline(score))).collect();
    if !facts.is_empty() {
        form.screen.detail.push(Block::Heading("Best games".into()));
        let variation = Some(results::variation(table, &shared.catalogue)).filter(|text| !text.is_empty());
        form.screen.detail.extend(variation.map(|text| Block::Text(text, Tone::Faint)));
        form.screen.detail.push(Block::Facts(facts));
    }
}

/// Mods that do not load can still be started, which shows the fault's card and waits for a fix.
fn broken_rows(form: &mut Form, shared: &mut Shared) {
    let broken: Vec<(String, Fault)> =
        shared.catalogue.broken().map(|(name, fault)| (name.clone(), fault.clone())).collect();
    if !broken.is_empty() {
        form.heading("Not loading");
    }
    for (name, fault) in broken {
        if form.choosable(Row { tone: Tone::Bad, ..Row::new(&name, Value::None) }, &fault.to_string()) {
            let game = Play::start(Plan { setup: Setup::of_mode(&name), ..Plan::default() }, shared);
            shared.open(game);
        }
        if form.is_selected() {
            form.screen
                .detail
                .extend(fault.source_line.clone().map(|source| Block::Code(fault.line, source)));
        }
    }
}

/// The modifiers that the player has ticked, and that are still there.
pub fn ticked(shared: &Shared) -> Vec<String> {
    let written = shared.settings.get(&[MODIFIERS]);
    if written.is_nil() {
        return Vec::new();
    }
    let mut present = mod_names(&shared.files);
    let names = written.as_list().unwrap_or(std::slice::from_ref(written)).iter().map(Plain::to_string);
    names.filter_map(|name| Some(present.remove(present.binary_search(&name).ok()?))).collect()
}

pub fn count_of(mods: &[String]) -> String {
    if mods.is_empty() { "none".into() } else { format!("{} on", mods.len()) }
}

/// The options that the player last chose for these mods, leaving out any that no longer suit.
pub fn remembered_options<'a>(
    mods: impl Iterator<Item = &'a ModInfo>,
    shared: &Shared,
) -> BTreeMap<String, Plain> {
    let options = mods.flat_map(|info| info.options.iter().map(move |option| (info, option)));
    let chosen = options.filter(|(_, option)| !option.fixed).filter_map(|(info, option)| {
        let value = shared.settings.chosen(&Field::of_option(&[OPTIONS, &info.id], option))?;
        Some((catalogue::option_key(info, option), value))
    });
    chosen.collect()
}

/// A mode with the modifiers and options that the menus last had for it.
pub fn remembered_setup(mode: &str, shared: &Shared) -> Setup {
    let preferences = known::preferences(&shared.settings);
    let mut setup = Setup { mods: ticked(shared), preferences, ..Setup::of_mode(mode) };
    // One option's value may bring others into being, as a randomizer brings its own.
    for _ in 0..3 {
        let Ok(ruleset) = catalogue::load(&shared.files, &setup) else { break };
        let options = remembered_options(ruleset.mods.iter(), shared);
        if std::mem::replace(&mut setup.options, options) == setup.options {
            break;
        }
    }
    setup
}

#[derive(Default)]
struct Loaded {
    mods: Vec<ModInfo>,
    table: Table,
}

struct ModePage {
    mode: String,
    seed: Option<u64>,
    loaded: Result<Loaded, Fault>,
}

impl Menu for ModePage {
    fn demo(&self, shared: &Shared) -> Option<Setup> {
        self.loaded.is_ok().then(|| remembered_setup(&self.mode, shared))
    }

    fn prepare(&mut self, shared: &mut Shared) {
        let setup = remembered_setup(&self.mode, shared);
        let loaded = catalogue::load(&shared.files, &setup);
        self.loaded = loaded.map(|ruleset| Loaded {
            table: results::table_of(&ruleset, &setup, &shared.files),
            mods: ruleset.mods,
        });
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, shared.catalogue.title(&self.mode));
        if form.choosable(Row { tone: Tone::Accent, ..Row::new("Play", Value::None) }, "") {
            let game = Play::start(
                Plan { setup: remembered_setup(&self.mode, shared), seed: self.seed, ..Plan::default() },
                shared,
            );
            shared.open(game);
        }
        match &self.loaded {
            _ if !form.is_selected() => {}
            Ok(loaded) => {
                form.screen
                    .detail
                    .extend(loaded.mods.first().map(|mode| Block::Text(mode.about.clone(), Tone::Plain)));
                leaders(form, &loaded.table, shared);
            }
            Err(fault) => form.text(fault.to_string(), Tone::Bad),
        }
        if form.link("Modifiers", &count_of(&ticked(shared)), "Changes to the rules that stack on any mode.")
        {
            shared.open_menu(Modifiers);
        }
        self.seed_row(form, shared);
        if let Ok(loaded) = &self.loaded {
            if form.link("Scores", "", "The table for these options and modifiers.") {
                shared.open_menu(Games::new(Some(loaded.table.clone())));
            }
            if form.button("Watch the bot", "It plays with these options, and follows your saves.") {
                let demo = Demo::new(remembered_setup(&self.mode, shared), shared);
                shared.open(demo);
            }
            if loaded.mods.first().is_some_and(|mode| mode.seats > 1) {
                super::bots::opponent_rows(form, shared);
            }
            option_rows(form, &loaded.mods, shared);
        }
        way_back(form, shared);
    }
}

/// The mode's own options, then each modifier's, then those that every standard game has.
fn option_rows(form: &mut Form, mods: &[ModInfo], shared: &mut Shared) {
    let mut rows = Vec::new();
    for info in mods {
        for option in info.options.iter().filter(|option| !option.fixed) {
            let is_standard = info.is_mode && shared.known.field(GAMEPLAY, &option.name).is_some();
            let heading = if is_standard {
                "Rules"
            } else if info.is_mode {
                "Options"
            } else {
                &info.title
            };
            rows.push((is_standard, heading, Field::of_option(&[OPTIONS, &info.id], option)));
        }
    }
    rows.sort_by_key(|(is_standard, ..)| *is_standard);
    for group in rows.chunk_by(|one, other| one.1 == other.1) {
        form.heading(group[0].1);
        group.iter().for_each(|(.., field)| field_row(form, field, shared));
    }
}

impl ModePage {
    fn seed_row(&mut self, form: &mut Form, shared: &mut Shared) {
        let kept = shared.settings.get(&[SEED]).to_string().parse().ok();
        match form
            .row(Row::new("Seed", Value::Choice(self.seed.map_or("random".into(), |seed| seed.to_string()))))
        {
            Some(Verb::Step(_)) if kept.is_some() => self.seed = self.seed.xor(kept),
            Some(Verb::Choose | Verb::Step(_)) => form.ask_for_text(""),
            Some(Verb::Reset) => self.seed = None,
            Some(Verb::Typed(text)) if text.is_empty() => self.seed = None,
            Some(Verb::Typed(text)) => {
                self.seed = shared.notices.check(
                    text.parse().map_err(|_| format!("A seed is a whole number, and \"{text}\" is not.")),
                );
                self.seed.into_iter().for_each(|seed| keep_seed(seed, shared));
            }
            _ => {}
        }
        form.about("Games with the same seed deal the same pieces. You can keep a game's seed from its pause menu or its replay.");
        if kept.is_some() {
            form.row_hint(Key::Right, "Kept seed");
        }
        form.row_hint(Key::Enter, "Type");
    }
}

struct Modifiers;

impl Menu for Modifiers {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Modifiers");
        form.screen.subtitle = "They apply to every mode, in the order that you tick them.".into();
        if let Some(mods) = modifier_rows(form, &ticked(shared), shared) {
            let names: Vec<Plain> = mods.into_iter().map(Plain::Text).collect();
            shared.settings.set(&[MODIFIERS], if names.is_empty() { Plain::Nil } else { Plain::List(names) });
        }
        way_back(form, shared);
    }
}

/// A switch for each modifier. Returns the new list if the player changed one.
pub fn modifier_rows(form: &mut Form, on: &[String], shared: &mut Shared) -> Option<Vec<String>> {
    shared.catalogue.want();
    let catalogue = &shared.catalogue;
    let working = catalogue
        .working()
        .filter(|info| !info.is_mode)
        .map(|info| (&info.id, info.about.clone(), Tone::Plain));
    // One that is on but broken must be listed, or it could not be switched off.
    let broken = catalogue
        .broken()
        .filter(|(name, _)| on.contains(name))
        .map(|(name, fault)| (name, fault.to_string(), Tone::Bad));
    let mut changed = None;
    for (name, about, tone) in working.chain(broken) {
        let is_on = on.contains(name);
        let verb = form.row(Row { tone, ..Row::new(catalogue.title(name), Value::Switch(is_on)) });
        form.about(if about.is_empty() { " " } else { &about });
        form.row_hint(Key::Enter, if is_on { "Switch off" } else { "Switch on" });
        if verb.is_some_and(|verb| is_on || verb != Verb::Reset) {
            changed = Some(
                on.iter().filter(|other| *other != name).chain((!is_on).then_some(name)).cloned().collect(),
            );
        }
    }
    if form.screen.rows.is_empty() && !catalogue.is_loading() {
        form.text(
            "There are none yet. Any Lua file in your mods folder that does not call mode is one.",
            Tone::Faint,
        );
    }
    changed
}
