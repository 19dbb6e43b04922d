//! Which local each name means, kept after the tree has gone.

use emmylua_parser::LuaAstToken;

use crate::tools::syntax::{NameUse, Scopes, Variable};

/// The names in a file's waking code.
#[derive(Clone)]
pub struct FileBindings {
    /// Each local's name, and where it is declared. A method's `self` is declared nowhere.
    pub locals: Vec<(String, Option<usize>)>,
    /// In the order of the text.
    pub uses: Vec<BoundName>,
}

#[derive(Clone)]
pub struct BoundName {
    pub name: String,
    pub offset: usize,
    /// An index into [`FileBindings::locals`], unless it is a global.
    pub local: Option<usize>,
}

impl FileBindings {
    /// The code that `scopes` describes begins at `start` in the file.
    pub fn of(scopes: &Scopes, start: usize) -> Self {
        let locals =
            scopes.locals().iter().map(|local| (local.name.clone(), local.offset.map(|at| start + at)));
        let bound = |used: &NameUse| BoundName {
            name: used.name.get_name_text().to_owned(),
            offset: start + usize::from(used.name.get_position()),
            local: match used.variable {
                Variable::Local(index) => Some(index),
                Variable::Global(_) => None,
            },
        };
        Self { locals: locals.collect(), uses: scopes.uses().iter().map(bound).collect() }
    }

    pub fn declares(&self, name: &str) -> bool {
        self.locals.iter().any(|(local, _)| local == name)
    }

    pub fn declaration(&self, used: &BoundName) -> Option<usize> {
        self.locals[used.local?].1
    }
}
