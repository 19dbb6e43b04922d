//! Lua files as text and as trees, without running them. Only this module names the parser.

pub mod blocks;
mod limits;
pub mod lint;
mod scopes;
mod tree;

pub use limits::{Limit, Refusal};
pub use scopes::{Local, NameUse, Scopes, Variable, with_global_replaced};
pub use tree::Tree;
