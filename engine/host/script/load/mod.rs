//! Runs a game's scripts into a new [`Ruleset`]. Until that is committed, the game is untouched.

mod lookup;
mod mods;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use mlua::Value;
use serde::{Deserialize, Serialize};

use super::options::{self, Claim};
use super::scripts::Activity;
use super::variables::Declared;
use super::{Block, Fault, ModInfo, OwnButton, Place, Ruleset, Scripts, mod_names, shown_name};
use crate::host::files::{Plain, Reader, Sources, Tracker, suggest};
use crate::host::game::{Micros, Phase};
pub(crate) use lookup::{FILE_COST, data, files_in, place_in_data, require, script_name, script_paths};

const DEFAULT_MODE: &str = "marathon";
const MAX_BLOCKS: usize = 10_000;
const MAX_OWN_BUTTONS: usize = 32;

/// Which game to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: String,
    /// Modifiers, in load order.
    pub mods: Vec<String>,
    /// The player's choices. Each must name an option, as `NAME` or `MOD.NAME`, and suit it.
    pub options: BTreeMap<String, Plain>,
    /// The player's defaults for any mode. A mode's own default wins, and one that does not suit is ignored.
    pub preferences: BTreeMap<String, Plain>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of_mode(DEFAULT_MODE)
    }
}

impl Setup {
    pub fn of_mode(mode: &str) -> Self {
        Self {
            mode: mode.to_owned(),
            mods: Vec::new(),
            options: BTreeMap::new(),
            preferences: BTreeMap::new(),
        }
    }
}

/// A load that succeeded and has not taken over yet.
pub struct Prepared {
    pub ruleset: Ruleset,
    variables: BTreeMap<String, Declared>,
}

/// A load under way.
#[derive(Default)]
pub(crate) struct Loading {
    reader: Option<Rc<dyn Reader>>,
    tracker: Tracker,
    setup: Setup,
    pub ruleset: Ruleset,
    pub variables: BTreeMap<String, Declared>,
    /// The paths of the files that are running, innermost last.
    stack: Vec<String>,
    modules: HashMap<String, Value>,
    blocks: usize,
    /// How deep in `require` each `mode` call was, with its table and place.
    mode_calls: Vec<(usize, Plain, Place)>,
    claims: BTreeMap<String, Claim>,
    /// Reported after the load, since it is the player's mistake and not the declaring line's.
    bad_choice: Option<String>,
}

impl Scripts {
    /// Runs every script's top level. `tracker` learns what was read, even if the load fails.
    pub fn prepare(
        &self,
        setup: &Setup,
        reader: &Rc<dyn Reader>,
        tracker: &mut Tracker,
    ) -> Result<Prepared, Fault> {
        let (reader, setup) = (Some(reader.clone()), setup.clone());
        *self.loading() = Loading { reader, tracker: std::mem::take(tracker), setup, ..Loading::default() };
        self.refill();
        // The top level may not see the game, so every read must reach the host again.
        self.objects.forget()?;
        let result = self.variables.begin_load().and_then(|()| self.run_mods());

        let mut loading = self.loading();
        *tracker = std::mem::take(&mut loading.tracker);
        let ruleset = Ruleset { sources: tracker.sources(), ..std::mem::take(&mut loading.ruleset) };
        loading.modules.clear();
        match result {
            Ok(()) => Ok(Prepared { ruleset, variables: std::mem::take(&mut loading.variables) }),
            Err(fault) => Err(fault.with_whole_name(ruleset.sources.files.keys()).quoting(&ruleset.sources)),
        }
    }

    /// Swaps the new scripts in. An `every` next fires at its first multiple from `earliest` on.
    pub fn commit(&self, prepared: Prepared, earliest: Micros) -> Result<(), Fault> {
        self.refill();
        self.variables.commit(prepared.variables)?;
        let ruleset = Rc::new(prepared.ruleset);
        self.monitor_changes.borrow_mut().retain(|change| change.survives(&ruleset));
        self.runs.follow(&ruleset);
        self.everys.follow(&ruleset, earliest);
        self.ruleset.replace(ruleset);
        Ok(())
    }

    /// Whether the latest load got as far as a call of `mode`.
    pub(super) fn met_a_mode(&self) -> bool {
        !self.loading().mode_calls.is_empty()
    }

    fn run_mods(&self) -> Result<(), Fault> {
        let setup = self.loading().setup.clone();
        self.run_mod(&setup.mode, "mode")?;
        self.loading().finish_mode()?;
        for name in &setup.mods {
            self.run_mod(name, "modifier")?;
        }
        let loading = self.loading();
        if let Some(why) = &loading.bad_choice {
            return Err(Fault::new(why));
        }
        for (_, settings, place) in &loading.mode_calls {
            let claimed = ["fixed", "defaults"]
                .iter()
                .flat_map(|field| settings.get(field).as_map().unwrap_or_default());
            for key in claimed.filter_map(|(key, _)| key.as_str()).filter(|key| !key.contains('.')) {
                options::expect_declared(key, &loading.ruleset.mods)
                    .map_err(|why| Fault::new(why).at(place))?;
            }
        }
        // In mid-game a choice may outlive its option: the tinkerer has just deleted that line.
        if self.game().phase == Phase::NotStarted {
            setup.options.keys().try_for_each(|key| options::expect_declared(key, &loading.ruleset.mods))?;
        }
        Ok(())
    }

    fn run_mod(&self, name: &str, noun: &str) -> Result<(), Fault> {
        let mut loading = self.loading();
        if loading.ruleset.mods.iter().any(|info| info.id == name) {
            return Err(format!("the mod \"{name}\" is named twice").into());
        }
        let Some((path, source)) = loading.first_of(script_paths("mods", name))? else {
            let mut fault = Fault::new(suggest::unknown(noun, name, likely_mods(&*loading.reader(), noun)));
            if self.ruleset().mods.iter().any(|info| info.id == name) {
                fault =
                    Fault::new("this file is missing").at(&Place::file(&self.ruleset().path_of_mod(name)));
            }
            return Err(fault);
        };
        let info =
            ModInfo { id: name.to_owned(), title: options::title_from(name), seats: 1, ..ModInfo::default() };
        loading.ruleset.mods.push(info);
        drop(loading);

        self.run_file(&path, &source).map(drop)
    }

    fn run_file(&self, path: &str, source: &str) -> Result<Value, Fault> {
        if let Some(value) = self.loading().modules.get(path) {
            return Ok(value.clone());
        }
        if self.loading().stack.iter().any(|running| running == path) {
            return Err(format!("{} requires itself, by way of this file", shown_name(path)).into());
        }
        let chunk = self.sandbox.compile(path, source, self.globals(path)?)?;
        self.loading().stack.push(path.to_owned());
        let result = self.during(Activity::Loading, || Ok(chunk.call::<Value>(())?));
        self.loading().stack.pop();
        // Whatever the file declared before it failed is in the ruleset, so its failure must be final.
        let value = result.map_err(|fault| self.sandbox.meter.halt(fault.or_at(&Place::file(path))))?;
        self.charge(0)?;
        let value = if value.is_nil() { Value::Boolean(true) } else { value };
        let mut loading = self.loading();
        loading.modules.insert(path.to_owned(), value.clone());
        loading.ruleset.files.push(path.to_owned());
        Ok(value)
    }
}

/// The mods that look like modes, or the others. It is only for a hint, so none of them is run.
fn likely_mods(reader: &dyn Reader, noun: &str) -> Vec<String> {
    let calls_mode =
        |line: &str| line.strip_prefix("mode").is_some_and(|rest| rest.trim_start().starts_with(['{', '(']));
    let text = |name: &String| script_paths("mods", name).iter().find_map(|path| reader.read(path).ok()?);
    let is_mode = |name: &String| text(name).is_some_and(|text| text.lines().any(calls_mode));
    mod_names(reader).into_iter().filter(|name| is_mode(name) == (noun == "mode")).collect()
}

impl Ruleset {
    pub(super) fn mode_place(&self) -> Place {
        self.mode().map(|mode| Place::file(&self.path_of_mod(&mode.id))).unwrap_or_default()
    }

    fn path_of_mod(&self, name: &str) -> String {
        let [single, folder] = script_paths("mods", name);
        if self.files.contains(&folder) { folder } else { single }
    }
}

impl Loading {
    fn reader(&self) -> Rc<dyn Reader> {
        self.reader.clone().unwrap_or_else(|| Rc::new(Sources::default()))
    }

    pub fn current_file(&self) -> String {
        self.stack.last().cloned().unwrap_or_default()
    }

    fn current_mod(&mut self) -> &mut ModInfo {
        self.ruleset.mods.last_mut().expect("a file runs only as part of a mod")
    }

    /// A button of the same name again takes the earlier one's place.
    pub fn add_button(&mut self, button: OwnButton) -> Result<(), Fault> {
        self.ruleset.buttons.retain(|other| other.name != button.name);
        if self.ruleset.buttons.len() == MAX_OWN_BUTTONS {
            return Err(format!("the mods are at their limit of {MAX_OWN_BUTTONS} buttons").into());
        }
        self.ruleset.buttons.push(button.clone());
        let own = &mut self.current_mod().buttons;
        own.retain(|other| other.name != button.name);
        own.push(button);
        Ok(())
    }

    pub fn new_block(&mut self, place: Place) -> Result<Block, Fault> {
        self.blocks += 1;
        if self.blocks > MAX_BLOCKS {
            return Err(format!("the scripts went over the limit of {MAX_BLOCKS} handlers and rules").into());
        }
        let text = self.tracker.text(&place.path()).cloned();
        Ok(Block { owner: self.current_file(), place, text, number: self.blocks, usage: Default::default() })
    }
}
