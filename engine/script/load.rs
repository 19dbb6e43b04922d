//! Runs a game's scripts into a new [`Book`]. Until that is committed, the game is untouched.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{IntoLua, Value};
use serde::{Deserialize, Serialize};

use super::api::MODE;
use super::fields::Fields;
use super::options::{self, Claim};
use super::scripts::Activity;
use super::variables::Declared;
use super::{Best, Block, Book, Fault, ModInfo, OptionInfo, Place, Scripts, mod_names, shown_name};
use crate::files::{Plain, Reader, Sources, Tracker, suggest, yaml};
use crate::game::{Micros, Phase};

const DEFAULT_MODE: &str = "marathon";
const MAX_SEATS: i32 = 4;
const MAX_BLOCKS: usize = 10_000;
const MAX_OPTIONS: usize = 200;
/// What looking for a file costs, in Lua instructions.
const FILE_COST: u64 = 20_000;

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
    pub book: Book,
    variables: BTreeMap<String, Declared>,
}

/// A load under way.
#[derive(Default)]
pub(super) struct Loading {
    reader: Option<Rc<dyn Reader>>,
    tracker: Tracker,
    setup: Setup,
    pub book: Book,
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
        self.game_cache.clear()?;
        let result = self.variables.begin_load().and_then(|()| self.run_mods());

        let mut loading = self.loading();
        *tracker = std::mem::take(&mut loading.tracker);
        let book = Book { sources: tracker.sources(), ..std::mem::take(&mut loading.book) };
        loading.modules.clear();
        match result {
            Ok(()) => Ok(Prepared { book, variables: std::mem::take(&mut loading.variables) }),
            Err(fault) => Err(fault.with_whole_name(book.sources.files.keys()).quoting(&book.sources)),
        }
    }

    /// Swaps the new scripts in. An `every` next fires at its first multiple from `earliest` on.
    pub fn commit(&self, prepared: Prepared, earliest: Micros) -> Result<(), Fault> {
        self.refill();
        self.variables.commit(prepared.variables)?;
        let book = Rc::new(prepared.book);
        self.monitor_changes.borrow_mut().retain(|change| change.survives(&book));
        self.runs.follow(&book);
        self.everys.follow(&book, earliest);
        self.book.replace(book);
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
                options::expect_declared(key, &loading.book.mods).map_err(|why| Fault::new(why).at(place))?;
            }
        }
        // In mid-game a choice may outlive its option: the tinkerer has just deleted that line.
        if self.game().phase == Phase::NotStarted {
            setup.options.keys().try_for_each(|key| options::expect_declared(key, &loading.book.mods))?;
        }
        Ok(())
    }

    fn run_mod(&self, name: &str, noun: &str) -> Result<(), Fault> {
        let mut loading = self.loading();
        if loading.book.mods.iter().any(|info| info.id == name) {
            return Err(format!("the mod \"{name}\" is named twice").into());
        }
        let Some((path, source)) = loading.first_of(script_paths("mods", name))? else {
            let mut fault = Fault::new(suggest::unknown(noun, name, mod_names(&*loading.reader())));
            if self.book().mods.iter().any(|info| info.id == name) {
                fault = Fault::new("this file is missing").at(&Place::file(&self.book().path_of_mod(name)));
            }
            return Err(fault);
        };
        let first_button = loading.book.buttons.len();
        let info =
            ModInfo { id: name.to_owned(), title: options::title_from(name), seats: 1, ..ModInfo::default() };
        loading.book.mods.push(info);
        drop(loading);

        self.run_file(&path, &source)?;
        let mut loading = self.loading();
        loading.current_mod().buttons = loading.book.buttons.iter().skip(first_button).cloned().collect();
        Ok(())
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
        // Whatever the file declared before it failed is in the book, so its failure must be final.
        let value = result.map_err(|fault| self.sandbox.meter.halt(fault.or_at(&Place::file(path))))?;
        self.charge(0)?;
        let value = if value.is_nil() { Value::Boolean(true) } else { value };
        let mut loading = self.loading();
        loading.modules.insert(path.to_owned(), value.clone());
        loading.book.files.push(path.to_owned());
        Ok(value)
    }
}

impl Book {
    pub(super) fn mode_place(&self) -> Place {
        self.mode().map(|mode| Place::file(&self.path_of_mod(&mode.id))).unwrap_or_default()
    }

    fn path_of_mod(&self, name: &str) -> String {
        let [single, folder] = script_paths("mods", name);
        if self.files.contains(&folder) { folder } else { single }
    }
}

pub(super) fn script_paths(folder: &str, name: &str) -> [String; 2] {
    [format!("{folder}/{name}.lua"), format!("{folder}/{name}/main.lua")]
}

pub(super) fn require(scripts: &Scripts, name: &str) -> Result<Value, Fault> {
    scripts.charge(FILE_COST)?;
    let name = name.strip_suffix(".lua").unwrap_or(name).replace('.', "/");
    let mut loading = scripts.loading();
    let (folders, asking) = (loading.code_folders(), loading.current_file());
    let paths = folders.iter().flat_map(|folder| script_paths(folder, &name));
    // A folder mod may wrap a standard script under the same name.
    let found = loading.first_of(paths.filter(|path| *path != asking))?;
    let Some((path, source)) = found else {
        let (parent, last) = name.rsplit_once('/').unwrap_or(("", &name));
        let near = folders.iter().flat_map(|folder| {
            stems(loading.reader().entries(format!("{folder}/{parent}").trim_end_matches('/')))
        });
        let hint = suggest::did_you_mean(last, near);
        return Err(format!(
            "require cannot find \"{name}\" in this mod's folder, the scripts or the mods.{hint}"
        )
        .into());
    };
    drop(loading);
    scripts.run_file(&path, &source)
}

fn find_data(scripts: &Scripts, name: &str) -> Result<(String, Arc<str>), Fault> {
    scripts.charge(FILE_COST)?;
    let mut loading = scripts.loading();
    let paths = loading.data_paths(name);
    let missing =
        || format!("data cannot find \"{name}\" in this mod's folder, the scripts, the mods or the assets");
    let (path, text) = loading.first_of(paths)?.ok_or_else(missing)?;
    scripts.charge(10 * text.len() as u64)?;
    Ok((path, text))
}

/// The line of the last landmark that is found, each being looked for from the one before.
pub(super) fn place_in_data(scripts: &Scripts, name: &str, landmarks: &[String]) -> Result<Place, Fault> {
    let (path, text) = find_data(scripts, name)?;
    let mut line = None;
    for landmark in landmarks {
        scripts.charge(text.len() as u64)?;
        let mut rest = text.lines().zip(1..).filter(|(_, number)| Some(*number) >= line);
        let whole = rest.clone().find(|(row, _)| row.trim() == landmark);
        let found = whole.or_else(|| rest.find(|(row, _)| !row.starts_with('#') && row.contains(landmark)));
        line = found.map(|(_, number)| number).or(line);
    }
    Ok(Place { line, ..Place::file(&path) })
}

pub(super) fn data(scripts: &Scripts, name: &str) -> Result<Value, Fault> {
    let (path, text) = find_data(scripts, name)?;
    let content: Plain = yaml::parse(shown_name(&path), &text)?;
    let content = if content.is_nil() { Plain::List(Vec::new()) } else { content };
    (&content).into_lua(scripts.lua()).map_err(|error| Fault::from(error).at(&Place::file(&path)))
}

pub(super) fn files_in(scripts: &Scripts, folder: &str) -> Result<Vec<String>, Fault> {
    scripts.charge(FILE_COST)?;
    let mut loading = scripts.loading();
    let (reader, paths) = (loading.reader(), loading.data_paths(folder.trim_end_matches('/')));
    let entries = paths.iter().flat_map(|path| loading.tracker.entries(&*reader, path));
    Ok(stems(entries.filter(|entry| !entry.ends_with('/')).collect()))
}

fn stems(entries: Vec<String>) -> Vec<String> {
    let stem = |entry: &String| {
        [".lua", ".yaml", "/"].iter().find_map(|ending| entry.strip_suffix(ending)).map(str::to_owned)
    };
    let mut stems: Vec<_> = entries.iter().filter_map(stem).collect();
    stems.sort();
    stems.dedup();
    stems
}

impl Loading {
    fn reader(&self) -> Rc<dyn Reader> {
        self.reader.clone().unwrap_or_else(|| Rc::new(Sources::default()))
    }

    pub fn current_file(&self) -> String {
        self.stack.last().cloned().unwrap_or_default()
    }

    fn current_mod(&mut self) -> &mut ModInfo {
        self.book.mods.last_mut().expect("a file runs only as part of a mod")
    }

    fn code_folders(&self) -> Vec<String> {
        let file = self.current_file();
        let own = file
            .strip_prefix("mods/")
            .and_then(|rest| rest.split_once('/'))
            .map(|(name, _)| format!("mods/{name}"));
        own.into_iter().chain(["scripts".into(), "mods".into()]).collect()
    }

    /// Assets are in folders. The files at the top of the user's folder are the player's own business.
    fn data_paths(&self, name: &str) -> Vec<String> {
        let is_asset = !name.contains('.') || name.contains('/');
        let is_asset = is_asset && !name.to_lowercase().starts_with("replays");
        self.code_folders()
            .iter()
            .map(|folder| format!("{folder}/{name}"))
            .chain(is_asset.then(|| name.to_owned()))
            .collect()
    }

    fn first_of(
        &mut self,
        paths: impl IntoIterator<Item = String>,
    ) -> Result<Option<(String, Arc<str>)>, Fault> {
        let reader = self.reader();
        for path in paths {
            if let Some(text) =
                self.tracker.read(&*reader, &path).map_err(|why| Fault::new(why).at(&Place::file(&path)))?
            {
                return Ok(Some((path, text)));
            }
        }
        Ok(None)
    }

    pub fn new_block(&mut self, place: Place) -> Result<Block, Fault> {
        self.blocks += 1;
        if self.blocks > MAX_BLOCKS {
            return Err(format!("the scripts went over the limit of {MAX_BLOCKS} handlers and rules").into());
        }
        let text = self.tracker.text(&place.path()).cloned();
        Ok(Block { owner: self.current_file(), place, text, usage: Default::default() })
    }

    pub fn declare_modifier(&mut self, title: Option<String>, about: Option<String>) {
        if self.stack.len() == 1 {
            let info = self.current_mod();
            info.title = title.unwrap_or_else(|| info.title.clone());
            info.about = about.unwrap_or_default();
        }
    }

    pub fn declare_mode(&mut self, settings: &Plain, place: Place) -> Result<(), Fault> {
        if let [_, .., modifier] = &self.book.mods[..] {
            return Err(format!("\"{}\" is a mode, so it cannot be used as a modifier", modifier.id).into());
        }
        let fields = Fields::new("mode", settings, MODE)?;
        let defaults =
            fields.map("defaults")?.into_iter().map(|(key, value)| (key, Claim::Default(value.clone())));
        let fixed = fields.map("fixed")?.into_iter().map(|(key, value)| (key, Claim::Fixed(value.clone())));
        let is_remix = self.mode_calls.iter().all(|(depth, ..)| *depth > self.stack.len());
        for (key, claim) in fixed.chain(defaults) {
            if is_remix && self.current_mod().options.iter().any(|option| option.name == key) {
                return Err(format!(
                    "mode must come before any require, because it sets the option \"{key}\""
                )
                .into());
            }
            self.claims.entry(key.to_owned()).or_insert(claim);
        }
        self.new_block(place.clone())?;
        self.mode_calls.push((self.stack.len(), settings.clone(), place));
        Ok(())
    }

    /// Merges the `mode` calls. A remix inherits how games rank, but not the original's place in the menu.
    fn finish_mode(&mut self) -> Result<(), Fault> {
        let mut calls = self.mode_calls.clone();
        calls.sort_by_key(|(depth, ..)| std::cmp::Reverse(*depth));
        let info = self.current_mod();
        for (depth, settings, place) in &calls {
            let mut merge = || -> Result<(), String> {
                let fields = Fields::new("mode", settings, MODE)?;
                info.best = fields.text("best")?.map_or(Ok(info.best), |best| Best::parse(&best))?;
                info.seats = fields.whole("seats", 1, MAX_SEATS)?.map_or(info.seats, |seats| seats as usize);
                if *depth == 1 {
                    info.title = fields.text("title")?.unwrap_or_else(|| info.title.clone());
                    info.about = fields.text("about")?.unwrap_or_default();
                    (info.group, info.unlocked_by) = (fields.text("group")?, fields.text("unlocked_by")?);
                }
                Ok(())
            };
            merge().map_err(|why| Fault::new(why).at(place))?;
        }
        info.is_mode = !calls.is_empty();
        if info.is_mode {
            return Ok(());
        }
        let cause = format!(
            "\"{}\" is a modifier, and needs a mode to go on. To make it a mode, start it with mode {{ title = \"...\" }}",
            info.id
        );
        Err(Fault::new(cause).at(&Place::file(self.book.files.last().map_or("", String::as_str))))
    }

    /// Declares an option, or with no settings reads one.
    pub fn option(&mut self, name: &str, settings: Option<Plain>) -> Result<Plain, Fault> {
        let mods = &self.book.mods;
        let declared_by = |info: &ModInfo| {
            info.options.iter().find(|option| option.name == name).map(|option| option.value.clone())
        };
        let (own, modes) = (mods.last().and_then(declared_by), mods.first().and_then(declared_by));
        let settings = match (own, settings) {
            (Some(value), _) => return Ok(value),
            (None, Some(settings)) => settings,
            (None, None) => {
                let names = mods.iter().flat_map(|info| &info.options).map(|option| &option.name);
                let hint = || {
                    format!(
                        "option(\"{name}\") needs a default, as in option(\"{name}\", {{ default = 10 }}).{}",
                        suggest::did_you_mean(name, names)
                    )
                };
                return Ok(modes.ok_or_else(hint)?);
            }
        };
        let mut option = OptionInfo::declare(name, &settings)?;
        let qualified = format!("{}.{name}", self.current_mod().id);
        let keys: Vec<_> = [qualified].into_iter().chain(modes.is_none().then(|| name.to_owned())).collect();
        option.settle(&keys, &self.setup, &self.claims)?;
        if let Err(why) = option.choose(&keys, &self.setup) {
            self.bad_choice.get_or_insert(why);
        }
        let (value, options) = (option.value.clone(), &mut self.current_mod().options);
        if options.len() == MAX_OPTIONS {
            return Err(format!("a mod is at its limit of {MAX_OPTIONS} options").into());
        }
        options.push(option);
        Ok(value)
    }
}
