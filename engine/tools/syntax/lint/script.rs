//! One file, and the questions that every check asks about it.

use emmylua_parser::{
    LuaAstNode, LuaAstToken, LuaCallExpr, LuaClosureExpr, LuaExpr, LuaLocalName, LuaStat, LuaStringToken,
    LuaSyntaxNode, LuaTokenKind,
};

use crate::host::script::{Fault, Place};
use crate::tools::syntax::{Scopes, Tree, Variable};

/// The calls whose arguments run during play, and not as the file loads.
const HATS: [&str; 4] = ["when", "every", "forever", "rule"];

/// A script with its tree and its variables, ready to be checked.
pub struct ParsedScript<'a> {
    path: &'a str,
    source: &'a str,
    pub(super) tree: Tree,
    pub(super) scopes: Scopes,
}

/// A call of a global function whose first argument is written out as a string.
pub struct NamedCall<'a> {
    pub function: &'a str,
    pub name: String,
    pub line: usize,
    pub(super) node: LuaCallExpr,
}

impl<'a> ParsedScript<'a> {
    /// A file that is over one of the parser's limits gives the finding that says so.
    pub fn new(path: &'a str, source: &'a str) -> Result<Self, Fault> {
        let tree = Tree::parse(source).map_err(|refusal| {
            let cause = format!("this file was not checked for mistakes, because {}", refusal.limit);
            Fault::new(cause).at(&Place { line: refusal.line, ..Place::file(path) })
        })?;
        Ok(Self { path, source, scopes: Scopes::of(&tree), tree })
    }

    pub fn named_calls(&self) -> impl Iterator<Item = NamedCall<'_>> {
        self.global_calls().filter_map(|(function, node)| {
            let first = arguments(&node).next()?;
            Some(NamedCall { function, name: text_of(&first)?, line: self.tree.line(&first), node })
        })
    }

    pub(super) fn finding(&self, line: usize, cause: String) -> Fault {
        let place = Place::line(self.path, line);
        Fault::new(cause).at(&place).quoting_text(Some(self.source))
    }

    pub(super) fn source_of(&self, node: &impl LuaAstNode) -> &str {
        &self.source[self.tree.range(node)]
    }

    pub(super) fn line_of(&self, token: &impl LuaAstToken) -> usize {
        self.tree.line_at(token.get_position().into())
    }

    pub(super) fn is_hat(&self, call: &LuaCallExpr) -> bool {
        self.global_called(call).is_some_and(|function| HATS.contains(&function))
    }

    /// Every node of one kind, in the order of the text.
    pub(super) fn nodes<N: LuaAstNode>(&self) -> impl Iterator<Item = N> + use<N> {
        self.tree.root().syntax().descendants().filter_map(N::cast)
    }

    /// Every call of a global, with that global's name.
    pub(super) fn global_calls(&self) -> impl Iterator<Item = (&str, LuaCallExpr)> {
        self.nodes().filter_map(|call| Some((self.global_called(&call)?, call)))
    }

    pub(super) fn global_called(&self, call: &LuaCallExpr) -> Option<&str> {
        self.global(&call.get_prefix_expr()?)
    }

    /// The global that an expression names, directly or after `local name = global`.
    pub(super) fn global(&self, expression: &LuaExpr) -> Option<&str> {
        let mut variable = self.variable(expression)?;
        if let Some(local) = self.scopes.local(variable) {
            variable = self.variable(local.value.as_ref()?)?;
        }
        match variable {
            Variable::Global(name) => Some(name),
            Variable::Local(_) => None,
        }
    }

    /// The variable that an expression names, if it is a bare name.
    pub(super) fn variable(&self, expression: &LuaExpr) -> Option<&Variable> {
        let LuaExpr::NameExpr(name) = expression else { return None };
        self.leading_variable(name)
    }

    /// The variable that a node starts with, such as `a` in `a.b[c]`.
    pub(super) fn leading_variable(&self, node: &impl LuaAstNode) -> Option<&Variable> {
        self.scopes.variable_at(self.tree.range(node).start)
    }

    pub(super) fn first_parameter(&self, function: &LuaClosureExpr) -> Option<&Variable> {
        self.leading_variable(&function.get_params_list()?.get_params().next()?)
    }

    /// For a statement that gives values to variables or fields, the variable that each target starts with,
    /// and the expression that its value comes from.
    pub(super) fn bindings(&self, statement: &LuaStat) -> Vec<(Option<&Variable>, LuaExpr)> {
        let (targets, values): (Vec<_>, Vec<_>) = match statement {
            LuaStat::LocalStat(_) | LuaStat::LocalFuncStat(_) => (
                statement.children::<LuaLocalName>().map(|name| self.leading_variable(&name)).collect(),
                statement.children().collect(),
            ),
            _ => {
                let targets = assigned_by(statement);
                let values = statement.children().skip(targets.len()).collect();
                (targets.iter().map(|target| self.leading_variable(target)).collect(), values)
            }
        };
        // The last expression may be a call that gives several values.
        let spread = values.last().filter(|last| matches!(last, LuaExpr::CallExpr(_))).cloned();
        targets.into_iter().zip(values.into_iter().chain(spread.into_iter().cycle())).collect()
    }
}

/// What an assignment or a `function` statement sets.
pub(super) fn assigned_by(statement: &LuaStat) -> Vec<LuaExpr> {
    match statement {
        LuaStat::AssignStat(_) => {
            let parts = statement.syntax().children_with_tokens();
            let left = parts.take_while(|part| part.kind() != LuaTokenKind::TkAssign.into());
            left.filter_map(|part| LuaExpr::cast(part.into_node()?)).collect()
        }
        LuaStat::FuncStat(function) => Vec::from_iter(function.get_func_name().map(|name| name.to_expr())),
        _ => Vec::new(),
    }
}

pub(super) fn arguments(call: &LuaCallExpr) -> impl Iterator<Item = LuaExpr> + use<> {
    call.get_args_list().into_iter().flat_map(|list| list.get_args())
}

/// The table and the field's name in `table.name`.
pub(super) fn field_access(expression: &LuaExpr) -> Option<(LuaExpr, String)> {
    let LuaExpr::IndexExpr(index) = expression else { return None };
    index.token_by_kind(LuaTokenKind::TkDot)?;
    Some((index.get_prefix_expr()?, own_name(index.syntax())?))
}

/// The name among a node's own tokens: the `b` of `a.b`, or of the table field `b = 1`.
pub(super) fn own_name(node: &LuaSyntaxNode) -> Option<String> {
    let name = node.children_with_tokens().find(|part| part.kind() == LuaTokenKind::TkName.into())?;
    Some(name.to_string())
}

/// The value of a string that is written out.
pub(super) fn text_of(expression: &LuaExpr) -> Option<String> {
    let LuaExpr::LiteralExpr(literal) = expression else { return None };
    let token: LuaStringToken = literal.token()?;
    if token.get_token_kind() == LuaTokenKind::TkString {
        return Some(token.get_value());
    }
    // The parser's own reading panics on a long string that never ends.
    let inner = token.get_text().strip_prefix('[')?.strip_suffix(']')?.trim_matches('=');
    Some(inner.strip_prefix('[')?.strip_suffix(']')?.to_owned())
}
