//! Plain data: what YAML holds, and what may cross between Lua states.

use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Plain {
    #[default]
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Plain>),
    Map(Vec<(Plain, Plain)>),
}

impl Plain {
    /// A value as it is typed on a command line: a number, `true`, `false`, or else text.
    pub fn typed(text: &str) -> Self {
        let text = text.trim();
        let float = || text.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Float);
        let number = text.parse().map(Self::Int).ok().or_else(float);
        number.or_else(|| text.parse().map(Self::Bool).ok()).unwrap_or_else(|| text.into())
    }

    /// A map's field; nil if there is none.
    pub fn get(&self, key: &str) -> &Plain {
        let Self::Map(fields) = self else { return &Self::Nil };
        fields.iter().find(|(name, _)| name.as_str() == Some(key)).map_or(&Self::Nil, |(_, value)| value)
    }

    pub fn is_nil(&self) -> bool {
        *self == Self::Nil
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A whole number, even one written as `3.0`.
    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Float(number) if number as i64 as f64 == number => Some(number as i64),
            _ => None,
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Plain]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// A map's fields. Lua cannot tell an empty map from an empty list, so both count.
    pub fn as_map(&self) -> Option<&[(Plain, Plain)]> {
        match self {
            Self::Map(fields) => Some(fields),
            Self::List(items) if items.is_empty() => Some(&[]),
            _ => None,
        }
    }
}

impl From<&str> for Plain {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// As a player would read it: text without quotes, tables in braces.
impl fmt::Display for Plain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut braces = |parts: Vec<String>| write!(out, "{{{}}}", parts.join(", "));
        match self {
            Self::List(items) => braces(items.iter().map(Self::to_string).collect()),
            Self::Map(fields) => {
                braces(fields.iter().map(|(key, value)| format!("{key} = {value}")).collect())
            }
            Self::Nil => out.write_str("nil"),
            Self::Bool(value) => value.fmt(out),
            Self::Int(number) => number.fmt(out),
            Self::Float(number) => number.fmt(out),
            Self::Text(text) => out.write_str(text),
        }
    }
}

impl Serialize for Plain {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nil => out.serialize_unit(),
            Self::Bool(value) => out.serialize_bool(*value),
            Self::Int(number) => out.serialize_i64(*number),
            Self::Float(number) => out.serialize_f64(*number),
            Self::Text(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items),
            Self::Map(fields) => out.collect_map(fields.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Plain {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(PlainVisitor)
    }
}

struct PlainVisitor;

impl<'de> Visitor<'de> for PlainVisitor {
    type Value = Plain;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a number, text, true, false, a list or a map")
    }

    fn visit_unit<E>(self) -> Result<Plain, E> {
        Ok(Plain::Nil)
    }

    fn visit_none<E>(self) -> Result<Plain, E> {
        Ok(Plain::Nil)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Plain, E> {
        Ok(Plain::Bool(value))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Plain, E> {
        Ok(Plain::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Plain, E> {
        Ok(i64::try_from(number).map_or(Plain::Float(number as f64), Plain::Int))
    }

    fn visit_i128<E>(self, number: i128) -> Result<Plain, E> {
        Ok(Plain::Float(number as f64))
    }

    fn visit_u128<E>(self, number: u128) -> Result<Plain, E> {
        Ok(Plain::Float(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Plain, E> {
        Ok(Plain::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Plain, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Plain, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Plain::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Plain, A::Error> {
        let mut seen = std::collections::HashSet::new();
        let mut fields = Vec::new();
        while let Some((key, value)) = entries.next_entry::<Plain, Plain>()? {
            if !seen.insert((std::mem::discriminant(&key), key.to_string())) {
                return Err(de::Error::custom(format!("the key \"{key}\" appears twice")));
            }
            fields.push((key, value));
        }
        Ok(Plain::Map(fields))
    }
}
