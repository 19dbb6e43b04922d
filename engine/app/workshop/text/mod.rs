//! Editing text: one line in a field, or a whole file.

mod buffer;
mod cards;
mod changes;
mod code_keys;
mod coloring;
mod columns;
mod completion;
mod editing;
mod field;
mod find;
mod glossary;
mod indent;
mod lexer;
mod page;
mod reference;
mod snippet;
mod suggestions;
#[cfg(test)]
mod tests;
mod view;
mod viewport;

pub use field::TextField;
pub use view::TextView;
