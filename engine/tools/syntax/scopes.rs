//! Resolves each name in a tree to its local, or to a global.

use std::collections::{BTreeMap, HashMap};

use emmylua_parser::{
    LuaAst, LuaAstNode, LuaAstToken, LuaClosureExpr, LuaExpr, LuaFuncStat, LuaNameExpr, LuaNameToken,
    LuaSyntaxNode, LuaTokenKind, LuaVarExpr,
};

use super::Tree;

/// What a name stands for. Two names mean the same variable exactly when these are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    /// An index into [`Scopes::locals`].
    Local(usize),
    Global(String),
}

/// A local variable, a parameter or a loop's variable.
pub struct Local {
    pub name: String,
    /// Where its name is declared. A method's `self` has no such place.
    pub offset: Option<usize>,
    /// The expression beside it in its `local` statement.
    pub value: Option<LuaExpr>,
    /// Whether it belongs to a function, and not to the file.
    pub is_in_function: bool,
    /// Whether anything reads it or assigns to it.
    pub is_used: bool,
}

/// A name that is read or assigned to.
pub struct NameUse {
    pub name: LuaNameToken,
    pub variable: Variable,
    pub is_assigned: bool,
}

/// The variables of one file, by Lua's rules of visibility. Names are looked up by the offset at which they
/// start. Fields, table keys and labels are not variables.
#[derive(Default)]
pub struct Scopes {
    locals: Vec<Local>,
    uses: Vec<NameUse>,
    by_offset: BTreeMap<usize, Variable>,
}

impl Scopes {
    pub fn of(tree: &Tree) -> Self {
        let mut resolver = Resolver::default();
        resolver.visit(tree.root().syntax());
        resolver.scopes
    }

    pub fn locals(&self) -> &[Local] {
        &self.locals
    }

    /// Every use of a name, in the order of the text.
    pub fn uses(&self) -> &[NameUse] {
        &self.uses
    }

    /// The variable that is declared or used at an offset.
    pub fn variable_at(&self, offset: usize) -> Option<&Variable> {
        self.by_offset.get(&offset)
    }

    pub fn local(&self, variable: &Variable) -> Option<&Local> {
        match variable {
            Variable::Local(index) => self.locals.get(*index),
            Variable::Global(_) => None,
        }
    }

    pub fn name<'a>(&'a self, variable: &'a Variable) -> &'a str {
        match variable {
            Variable::Local(index) => &self.locals[*index].name,
            Variable::Global(name) => name,
        }
    }
}

/// Some statements, or one expression, with other Lua wherever a global is read.
pub fn with_global_replaced(code: &str, global: &str, lua: &str) -> String {
    let parse = |lead: &str| {
        let tree = Tree::parse(&format!("{lead}{code}")).ok().filter(|tree| !tree.has_errors())?;
        Some((Scopes::of(&tree), lead.len()))
    };
    let mut replaced = code.to_owned();
    let Some((scopes, lead)) = parse("return ").or_else(|| parse("")) else { return replaced };
    let wanted = Variable::Global(global.to_owned());
    for used in scopes.uses().iter().rev().filter(|used| used.variable == wanted && !used.is_assigned) {
        let start = usize::from(used.name.get_position()) - lead;
        replaced.replace_range(start..start + global.len(), lua);
    }
    replaced
}

#[derive(Default)]
struct Resolver {
    scopes: Scopes,
    /// The locals in scope, oldest first.
    in_scope: Vec<usize>,
    /// The same locals by name, so that a look-up does not search them all.
    by_name: HashMap<String, Vec<usize>>,
    function_depth: usize,
}

impl Resolver {
    fn visit(&mut self, node: &LuaSyntaxNode) {
        match LuaAst::cast(node.clone()) {
            Some(LuaAst::LuaNameExpr(name)) => self.resolve(&name, false),
            Some(LuaAst::LuaBlock(_)) => self.scoped(|this| this.visit_children(node)),
            Some(LuaAst::LuaClosureExpr(function)) => self.visit_function(&function),
            Some(LuaAst::LuaLocalStat(statement)) => {
                self.visit_children(node);
                let mut values = statement.get_value_exprs();
                for name in statement.get_local_name_list() {
                    self.declare(name.get_name_token(), values.next());
                }
            }
            Some(LuaAst::LuaLocalFuncStat(statement)) => {
                let name = statement.get_local_name().and_then(|name| name.get_name_token());
                self.declare(name, statement.get_closure().map(LuaExpr::ClosureExpr));
                self.visit_children(node);
            }
            Some(LuaAst::LuaFuncStat(_) | LuaAst::LuaAssignStat(_)) => self.visit_assignment(node),
            Some(LuaAst::LuaForStat(_) | LuaAst::LuaForRangeStat(_)) => self.visit_for(node),
            // The condition sees the locals of the body.
            Some(LuaAst::LuaRepeatStat(statement)) => self.scoped(|this| {
                if let Some(body) = statement.get_block() {
                    this.visit_children(body.syntax());
                }
                if let Some(condition) = statement.get_condition_expr() {
                    this.visit(condition.syntax());
                }
            }),
            _ => self.visit_children(node),
        }
    }

    fn visit_children(&mut self, node: &LuaSyntaxNode) {
        for child in node.children() {
            self.visit(&child);
        }
    }

    fn visit_assignment(&mut self, statement: &LuaSyntaxNode) {
        let mut is_target = true;
        for part in statement.children_with_tokens() {
            is_target &= part.kind() != LuaTokenKind::TkAssign.into();
            let Some(node) = part.into_node() else { continue };
            match LuaNameExpr::cast(node.clone()) {
                Some(name) => self.resolve(&name, is_target),
                None => self.visit(&node),
            }
        }
    }

    /// A loop's variables are seen by its body, but not by the expressions in its head.
    fn visit_for(&mut self, statement: &LuaSyntaxNode) {
        let (head, body): (Vec<_>, Vec<_>) =
            statement.children().partition(|child| LuaExpr::can_cast(child.kind().into()));
        head.iter().for_each(|expression| self.visit(expression));
        self.scoped(|this| {
            for token in statement.children_with_tokens().filter_map(|part| part.into_token()) {
                this.declare(LuaNameToken::cast(token), None);
            }
            body.iter().for_each(|block| this.visit(block));
        });
    }

    fn visit_function(&mut self, function: &LuaClosureExpr) {
        self.function_depth += 1;
        self.scoped(|this| {
            if is_method(function) {
                this.add_local("self", None, None);
            }
            for parameter in function.get_params_list().iter().flat_map(|list| list.get_params()) {
                this.declare(parameter.get_name_token(), None);
            }
            this.visit_children(function.syntax());
        });
        self.function_depth -= 1;
    }

    /// Runs `visit`, and then forgets the locals that it declared.
    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer_count = self.in_scope.len();
        visit(self);
        for index in self.in_scope.drain(outer_count..) {
            if let Some(same_name) = self.by_name.get_mut(&self.scopes.locals[index].name) {
                same_name.pop();
            }
        }
    }

    /// A broken file may lack the name.
    fn declare(&mut self, name: Option<LuaNameToken>, value: Option<LuaExpr>) {
        let Some(name) = name else { return };
        let offset = name.get_position().into();
        let variable = self.add_local(name.get_name_text(), Some(offset), value);
        self.scopes.by_offset.insert(offset, variable);
    }

    fn add_local(&mut self, name: &str, offset: Option<usize>, value: Option<LuaExpr>) -> Variable {
        let index = self.scopes.locals.len();
        let is_in_function = self.function_depth > 0;
        self.scopes.locals.push(Local {
            name: name.to_owned(),
            offset,
            value,
            is_in_function,
            is_used: false,
        });
        self.in_scope.push(index);
        self.by_name.entry(name.to_owned()).or_default().push(index);
        Variable::Local(index)
    }

    fn resolve(&mut self, name: &LuaNameExpr, is_assigned: bool) {
        let Some(name) = name.get_name_token() else { return };
        let variable = match self.by_name.get(name.get_name_text()).and_then(|locals| locals.last()) {
            Some(&index) => {
                self.scopes.locals[index].is_used = true;
                Variable::Local(index)
            }
            None => Variable::Global(name.get_name_text().to_owned()),
        };
        self.scopes.by_offset.insert(name.get_position().into(), variable.clone());
        self.scopes.uses.push(NameUse { name, variable, is_assigned });
    }
}

/// Whether it is declared as `function a:b()`, which gives it `self`.
fn is_method(function: &LuaClosureExpr) -> bool {
    match function.get_parent::<LuaFuncStat>().and_then(|statement| statement.get_func_name()) {
        Some(LuaVarExpr::IndexExpr(name)) => name.token_by_kind(LuaTokenKind::TkColon).is_some(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each use, with the number of its local in order of declaration, and `=` if it is assigned to.
    fn resolved(text: &str) -> String {
        let scopes = Scopes::of(&Tree::parse(text).unwrap());
        let describe = |used: &NameUse| {
            let sign = if used.is_assigned { "=" } else { "" };
            match &used.variable {
                Variable::Local(index) => format!("{}{index}{sign}", used.name.get_name_text()),
                Variable::Global(name) => format!("{name}{sign}"),
            }
        };
        scopes.uses().iter().map(describe).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn names_resolve_as_the_lua_manual_says() {
        let cases = [
            ("x = 1 do local x = x; x = x do local x = x end f(x) end f(x)", "x= x x0= x0 x0 f x0 f x"),
            ("local f = function() f() end local function g() g() end", "f g1"),
            ("for i = i, 2 do f(i) end f(i)", "i f i0 f i"),
            ("for k, v in k do f(k, v) end", "k f k0 v1"),
            ("repeat local done = 1 until done f(done)", "done0 f done"),
            ("if a then local a elseif a then local a else f(a) end", "a a f a"),
            ("function t:m(a) return self, a end function t.f() return self end", "t self0 a1 t self"),
            ("function f() end a.b, c = { d = e, [g] = 1 } goto h ::h::", "f= a c= e g"),
            ("local a <const>, b <close> = 1 return a, b", "a0 b1"),
        ];
        for (text, expected) in cases {
            assert_eq!(resolved(text), expected, "{text}");
        }
    }
}
