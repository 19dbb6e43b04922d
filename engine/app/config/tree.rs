//! Finds and changes values in nested maps, by names that a person has typed.

use crate::host::files::Plain;

/// Whether two names differ only as `Soft Drop`, `soft-drop` and `soft_drop` do.
pub fn alike(one: &str, other: &str) -> bool {
    let plain = |letter: u8| if matches!(letter, b'-' | b' ') { b'_' } else { letter.to_ascii_lowercase() };
    one.bytes().map(plain).eq(other.bytes().map(plain))
}

fn position(fields: &[(Plain, Plain)], name: &str) -> Option<usize> {
    let names = || fields.iter().map(|(name, _)| name.to_string());
    names().position(|other| other == name).or_else(|| names().position(|other| alike(&other, name)))
}

/// The value at a path, or nil.
pub fn lookup<'a>(values: &'a Plain, path: &[impl AsRef<str>]) -> &'a Plain {
    path.iter().fold(values, |map, name| {
        let fields = map.as_map().unwrap_or_default();
        position(fields, name.as_ref()).map_or(&Plain::Nil, |at| &fields[at].1)
    })
}

/// Sets the value at a path. Nil takes it out, along with any map that this leaves empty.
pub fn put(place: &mut Plain, path: &[String], value: Plain) {
    let Some((name, rest)) = path.split_first() else { return *place = value };
    let mut fields = if let Plain::Map(fields) = std::mem::take(place) { fields } else { Vec::new() };
    let at = position(&fields, name).unwrap_or_else(|| {
        fields.push((name.as_str().into(), Plain::Nil));
        fields.len() - 1
    });
    put(&mut fields[at].1, rest, value);
    if fields[at].1.is_nil() {
        fields.remove(at);
    }
    if !fields.is_empty() {
        *place = Plain::Map(fields);
    }
}
