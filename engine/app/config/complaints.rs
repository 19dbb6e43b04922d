//! What is wrong with the settings that were read.

use super::field::SettingField;
use super::file::{SettingsFile, VERSION};
use super::section;
use super::tree::alike;
use crate::host::files::suggest;

/// A sentence for each setting that is ignored. `fields` are those of every fixed section, and
/// `unchecked` names further sections that may be there.
pub fn of_sections(settings: &SettingsFile, fields: &[SettingField], unchecked: &[&str]) -> Vec<String> {
    let mut sections: Vec<&str> = fields.iter().map(|field| field.section()).collect();
    sections.extend(section::OPEN.iter().chain(unchecked));
    sections.sort_unstable();
    sections.dedup();
    let mut complaints = Vec::new();
    let mut complain = |path: &[&str], cause: String| complaints.push(settings.place(path, cause));
    if settings.get(&[section::VERSION]).as_int() > Some(VERSION) {
        complain(
            &[section::VERSION],
            "a newer Moonfall wrote this file, so some settings may be ignored".into(),
        );
    }
    for (section, entries) in settings.values().as_map().unwrap_or_default() {
        let section = &section.to_string();
        let members = || fields.iter().filter(|field| alike(field.section(), section));
        if !sections.iter().any(|known| alike(known, section)) {
            let cause = match fields.iter().find(|field| alike(field.name(), section)) {
                Some(field) => format!("{section} belongs under \"{}:\", indented", field.section()),
                None => suggest::unknown("section", section, &sections),
            };
            complain(&[section], cause);
        } else if members().next().is_some() && !entries.is_nil() && entries.as_map().is_none() {
            complain(&[section], format!("{section} should hold settings, one a line, as \"name: value\""));
        }
        for (name, value) in
            entries.as_map().unwrap_or_default().iter().filter(|_| members().next().is_some())
        {
            let name = &name.to_string();
            match members().find(|field| alike(field.name(), name)).map(|field| field.accept(value)) {
                Some(Err(cause)) if !value.is_nil() => {
                    complain(&[section, name], format!("{section}.{name} is ignored: {cause}"));
                }
                Some(_) => {}
                None => complain(
                    &[section, name],
                    suggest::unknown("setting", name, members().map(SettingField::name)),
                ),
            }
        }
    }
    complaints
}
