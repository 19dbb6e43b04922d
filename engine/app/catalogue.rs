//! The modes and modifiers that there are. Learning about a mod means running it, so that happens
//! on another thread, and only while a menu wants to know.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::host::files::{Files, Reader, Tracker};
use crate::host::game::Handling;
use crate::host::play::describe;
use crate::host::play::{Match, Start};
use crate::host::script::{Fault, ModInfo, OptionInfo, Ruleset, SeatSettings, Setup, mod_names, title_from};

/// What is known of each mod, for the menus. It fills in a mod at a time after [`Self::want`], so a
/// menu must be ready for a mod to be missing at first.
#[derive(Default)]
pub struct Catalogue {
    mods: BTreeMap<String, Result<ModInfo, Fault>>,
    is_fresh: bool,
    is_wanted: bool,
    arrivals: Option<Receiver<SurveyResult>>,
}

enum SurveyResult {
    Names(Vec<String>),
    Mod(String, Box<Result<ModInfo, Fault>>),
}

impl Catalogue {
    pub fn files_changed(&mut self) {
        self.is_fresh = false;
    }

    /// Asks for the list to be brought up to date.
    pub fn want(&mut self) {
        self.is_wanted |= !self.is_fresh;
    }

    pub fn is_loading(&self) -> bool {
        self.is_wanted || self.arrivals.is_some()
    }

    /// Takes in what has been learnt, and says whether there was anything.
    pub fn update(&mut self, files: &Files) -> bool {
        if std::mem::take(&mut self.is_wanted) {
            self.is_fresh = true;
            self.arrivals = Some(self.survey(files.clone()));
        }
        let mut has_changed = false;
        while let Some(arrivals) = &self.arrivals {
            match arrivals.try_recv() {
                Ok(SurveyResult::Names(names)) => {
                    self.mods.retain(|name, _| names.binary_search(name).is_ok())
                }
                Ok(SurveyResult::Mod(name, info)) => drop(self.mods.insert(name, *info)),
                Err(TryRecvError::Disconnected) => self.arrivals = None,
                Err(TryRecvError::Empty) => break,
            }
            has_changed = true;
        }
        has_changed
    }

    /// New and broken mods go first, since they are what the player is waiting for.
    fn survey(&self, files: Files) -> Receiver<SurveyResult> {
        let (sender, arrivals) = mpsc::channel();
        let working: Vec<String> = self.working().map(|info| info.id.clone()).collect();
        let work = move || {
            let mut names = mod_names(&files);
            sender.send(SurveyResult::Names(names.clone()))?;
            names.sort_by_key(|name| working.binary_search(name).is_ok());
            names.into_iter().try_for_each(|name| {
                sender.send(SurveyResult::Mod(name.clone(), Box::new(describe(&files, &name))))
            })
        };
        // Lua's limit on nested calls assumes the stack of a main thread.
        std::thread::Builder::new().stack_size(8 << 20).spawn(work).ok();
        arrivals
    }

    pub fn working(&self) -> impl Iterator<Item = &ModInfo> {
        self.mods.values().flatten()
    }

    pub fn broken(&self) -> impl Iterator<Item = (&String, &Fault)> {
        self.mods.iter().filter_map(|(name, info)| Some((name, info.as_ref().err()?)))
    }

    pub fn get(&self, name: &str) -> Option<&ModInfo> {
        self.mods.get(name)?.as_ref().ok()
    }

    pub fn title(&self, name: &str) -> String {
        self.get(name).map_or_else(|| title_from(name), |info| info.title.clone())
    }
}

/// Each option of these mods, with the mod that declares it.
pub fn options_of<'a>(
    mods: impl Iterator<Item = &'a ModInfo>,
) -> impl Iterator<Item = (&'a ModInfo, &'a OptionInfo)> {
    mods.flat_map(|info| info.options.iter().map(move |option| (info, option)))
}

/// What [`Setup::options`] calls an option.
pub fn option_key(info: &ModInfo, option: &OptionInfo) -> String {
    if info.is_mode { option.name.clone() } else { format!("{}.{}", info.id, option.name) }
}

/// What the scripts would declare in a game.
pub fn load(files: &Files, setup: &Setup) -> Result<Ruleset, Fault> {
    load_noting(files, setup, &mut Tracker::default())
}

/// Like [`load`]. `tracker` learns what was read, even if the load fails.
pub fn load_noting(files: &Files, setup: &Setup, tracker: &mut Tracker) -> Result<Ruleset, Fault> {
    let reader: Rc<dyn Reader> = Rc::new(files.clone());
    let mut trial = Match::new(SeatSettings::new(0, Handling::default()), Start::default());
    Ok(trial.prepare(setup, &reader, tracker)?.swap_remove(0).ruleset)
}
