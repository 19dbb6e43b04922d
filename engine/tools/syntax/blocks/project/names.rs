//! The variables and functions that a file makes for itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use emmylua_parser::{
    LuaAst, LuaAstNode, LuaClosureExpr, LuaExpr, LuaLocalStat, LuaReturnStat, LuaSyntaxKind, LuaSyntaxNode,
    LuaTableExpr,
};

use crate::tools::syntax::Tree;
use crate::tools::syntax::blocks::wording::is_name;
use crate::tools::syntax::blocks::{SocketChoice, Vocabulary};

/// The functions whose result holds a file's variables.
const STORE_MAKERS: [&str; 2] = ["variables", "saved"];

#[derive(Clone)]
pub struct FileNames {
    pub stores: Vec<VariableStore>,
    pub functions: BTreeMap<String, OwnFunction>,
    /// The drop-down of "set" and "change".
    pub targets: Arc<[SocketChoice]>,
}

/// A top-level `local my = variables { ... }`.
#[derive(Clone)]
pub struct VariableStore {
    pub name: String,
    pub variables: Vec<String>,
    /// Where one more would go, counted from after any byte order mark.
    pub end_of_entries: usize,
}

impl VariableStore {
    pub fn choices(&self) -> impl Iterator<Item = SocketChoice> {
        self.variables.iter().map(|name| SocketChoice::new(name, format!("{}.{name}", self.name), ""))
    }
}

#[derive(Clone)]
pub struct OwnFunction {
    pub parameters: Vec<String>,
    /// Whether it returns a value.
    pub answers: bool,
    pub is_top_level: bool,
}

impl FileNames {
    pub fn of(tree: &Tree, vocabulary: &Vocabulary) -> Self {
        let root = tree.root();
        let top = root.get_block().into_iter().flat_map(|block| block.children::<LuaLocalStat>());
        let stores = top.filter_map(|statement| store(tree, &statement)).collect();
        let functions = root.syntax().descendants().filter_map(own_function).collect();
        let mut names = Self { stores, functions, targets: Arc::default() };
        let own = names.stores.iter().flat_map(VariableStore::choices);
        let writable = vocabulary.properties.iter().filter(|property| property.is_writable);
        let of_game = writable.map(|it| SocketChoice::new(&it.words, it.path.clone(), it.field.about));
        names.targets = own.chain(of_game).collect();
        names
    }

    /// Each variable's store, and its own name.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.stores.iter().flat_map(|store| store.variables.iter().map(|name| (&*store.name, &**name)))
    }

    /// The short name of `my.coins`.
    pub fn variable<'a>(&self, path: &'a str) -> Option<&'a str> {
        let (owner, name) = path.split_once('.')?;
        (!name.contains('.') && self.stores.iter().any(|store| store.name == owner)).then_some(name)
    }
}

fn store(tree: &Tree, statement: &LuaLocalStat) -> Option<VariableStore> {
    let name = statement.get_local_name_list().next()?.get_name_token()?.get_name_text().to_owned();
    let LuaExpr::CallExpr(call) = statement.get_value_exprs().next()? else { return None };
    let LuaExpr::NameExpr(maker) = call.get_prefix_expr()? else { return None };
    if !STORE_MAKERS.contains(&maker.get_name_text()?.as_str()) {
        return None;
    }
    let table = call.get_args_list()?.child::<LuaTableExpr>()?;
    let keyed = table.get_fields().filter(|field| field.is_assign_field());
    let keys = keyed.filter_map(|field| Some(field.syntax().first_token()?.text().to_owned()));
    let last = table.get_fields().last();
    let end_of_entries = last.map_or(tree.range(&table).start + 1, |field| tree.range(&field).end);
    Some(VariableStore { name, variables: keys.filter(|key| is_name(key)).collect(), end_of_entries })
}

fn own_function(node: LuaSyntaxNode) -> Option<(String, OwnFunction)> {
    let is_top_level = node.ancestors().nth(2).is_some_and(|it| it.kind() == LuaSyntaxKind::Chunk.into());
    let (name, function) = match LuaAst::cast(node)? {
        LuaAst::LuaLocalFuncStat(statement) => (
            statement.get_local_name()?.get_name_token()?.get_name_text().to_owned(),
            statement.get_closure()?,
        ),
        LuaAst::LuaFuncStat(statement) => {
            (statement.get_func_name()?.syntax().to_string().trim().to_owned(), statement.get_closure()?)
        }
        _ => return None,
    };
    let names = function.get_params_list()?.get_params().filter_map(|parameter| parameter.get_name_token());
    let parameters = names.map(|name| name.get_name_text().to_owned()).collect();
    let is_own =
        |found: &LuaReturnStat| found.ancestors::<LuaClosureExpr>().next().as_ref() == Some(&function);
    let mut returns = function.descendants::<LuaReturnStat>().filter(is_own);
    let answers = returns.any(|found| found.get_expr_list().next().is_some());
    name.split('.').all(is_name).then_some((name, OwnFunction { parameters, answers, is_top_level }))
}
