//! What a mod declares about itself: that it is a mode, its title, and its options.

use super::Loading;
use crate::host::files::{Plain, suggest};
use crate::host::script::api::MODE;
use crate::host::script::fields::Fields;
use crate::host::script::options::Claim;
use crate::host::script::{Best, Fault, ModInfo, OptionInfo, Place};

const MAX_SEATS: i32 = 4;
const MAX_OPTIONS: usize = 200;

/// Whether a second declaration of an option expects another kind of value than the first gives.
fn clashes(value: &Plain, default: &Plain) -> bool {
    let kind = |plain: &Plain| (plain.as_float().is_some(), plain.as_str().is_some());
    !default.is_nil() && kind(value) != kind(default)
}

impl Loading {
    pub fn declare_modifier(&mut self, title: Option<String>, about: Option<String>) {
        if self.stack.len() == 1 {
            let info = self.current_mod();
            info.title = title.unwrap_or_else(|| info.title.clone());
            info.about = about.unwrap_or_default();
        }
    }

    pub fn declare_mode(&mut self, settings: &Plain, place: Place) -> Result<(), Fault> {
        if let [_, .., modifier] = &self.ruleset.mods[..] {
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
    pub(super) fn finish_mode(&mut self) -> Result<(), Fault> {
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
        Err(Fault::new(cause).at(&Place::file(self.ruleset.files.last().map_or("", String::as_str))))
    }

    /// Declares an option, or with no settings reads one.
    pub fn option(&mut self, name: &str, settings: Option<Plain>) -> Result<Plain, Fault> {
        let mods = &self.ruleset.mods;
        let declared_by = |info: &ModInfo| {
            info.options.iter().find(|option| option.name == name).map(|option| option.value.clone())
        };
        let (own, modes) = (mods.last().and_then(declared_by), mods.first().and_then(declared_by));
        let settings = match (own, settings) {
            (Some(value), Some(settings)) if clashes(&value, settings.get("default")) => {
                return Err(format!(
                    "there is already an option called \"{name}\", of another kind. Pick another name"
                )
                .into());
            }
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
