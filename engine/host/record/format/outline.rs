//! What a list shows of a record.

use std::path::Path;

use anyhow::{Context, Result};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::tokens::{Token, Tokens};
use super::{MAX_FILE_BYTES, cannot_open};
use crate::host::files::read_capped;
use crate::host::game::Micros;

/// How much of a block is unpacked. A load begins with its setup, and the scripts come after.
const PEEK_BYTES: usize = 256 << 10;
const SETUP_KEY: &[u8] = b"\"setup\":";

/// A few facts about a record, which are read without unpacking its scripts or building its entries.
#[derive(Debug, PartialEq)]
pub struct Outline {
    pub seed: u64,
    pub mode: String,
    /// The modifiers that the game began with.
    pub mods: Vec<String>,
    pub length: Micros,
    /// Whether it has its end mark, with the right checksum.
    pub is_whole: bool,
}

#[derive(Deserialize)]
struct HeaderFacts {
    seed: u64,
}

#[derive(Deserialize)]
struct SetupFacts {
    mode: String,
    #[serde(default)]
    mods: Vec<String>,
}

impl Outline {
    pub fn read(path: &Path) -> Result<Self> {
        Self::decode(&read_capped(path, MAX_FILE_BYTES)?).with_context(|| cannot_open(path))
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut tokens = Tokens::new(bytes)?;
        let HeaderFacts { seed } = first_value(&peek(tokens.header)).ok_or_else(|| tokens.damaged())?;
        let setup = loop {
            match tokens.next()? {
                Some(Token::Block(block)) => break setup_in(&peek(block)),
                Some(_) => {}
                None => break None,
            }
        };
        let SetupFacts { mode, mods } = setup.ok_or_else(|| tokens.damaged())?;
        let mut is_whole = false;
        while let Ok(Some(token)) = tokens.next() {
            is_whole = matches!(token, Token::End);
        }
        Ok(Self { seed, mode, mods, length: tokens.time(), is_whole })
    }
}

fn peek(block: &[u8]) -> Vec<u8> {
    decompress_to_vec_zlib_with_limit(block, PEEK_BYTES).unwrap_or_else(|stopped| stopped.output)
}

fn setup_in(load: &[u8]) -> Option<SetupFacts> {
    let at = load.windows(SETUP_KEY.len()).position(|bytes| bytes == SETUP_KEY)?;
    first_value(&load[at + SETUP_KEY.len()..])
}

fn first_value<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_slice(json)).ok()
}
