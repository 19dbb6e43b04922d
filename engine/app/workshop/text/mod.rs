//! Editing text: one line in a field, or a whole file.

mod buffer;
mod editing;
mod field;

pub use field::TextField;
