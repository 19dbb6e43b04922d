//! Asks rules: the winning layer first, and those below it through `usual`.

mod questions;
mod set_rules;

use std::iter;
use std::rc::Rc;

use mlua::{Function, IntoLua, IntoLuaMulti, MultiValue, Value};

use super::api::{AnswerKind, Rule};
use super::context::SeatContext;
use super::ruleset::LayerBody;
use super::runtime::{Activity, DefinitionKind, NewLayer};
use super::{Block, Culprit, Fault, Place, RuleLayer, Ruleset, convert};
use crate::host::files::{Plain, suggest};
pub use questions::{Contact, LockTimerAnswer, Questions};
pub use set_rules::SetRules;

/// Answers any rule with a Lua value, by running its layers. [`Questions`] puts the host's types on top.
///
/// Each layer's answer is checked as it is given, so that a fault names the file that gave it.
#[derive(Clone, Copy)]
pub struct Rules<'a>(pub(super) &'a Rc<SeatContext>);

/// What lies beneath the first layer of a rule.
#[derive(Clone)]
enum Bottom {
    /// One of the host's rules, which has its own default and check.
    Host(Rule),
    /// A rule of the scripts' own, with its default.
    Own(Value),
}

impl Bottom {
    fn of(ruleset: &Ruleset, name: &str) -> Self {
        match ruleset.rules.number(name).and_then(|number| Rule::ALL.get(number)) {
            Some(rule) => Self::Host(*rule),
            None => {
                let definition = ruleset.definitions.find(DefinitionKind::Rule, name);
                Self::Own(definition.map_or(Value::Nil, |definition| definition.default.clone()))
            }
        }
    }
}

/// What a new layer of a rule goes on top of.
pub struct Beneath {
    name: String,
    bottom: Bottom,
    layer: Option<Rc<RuleLayer>>,
    /// The check from the rule's definition, for the new layer's answers.
    check: Option<Function>,
}

impl Rules<'_> {
    /// What a ruleset that is being loaded has so far of the rule that a script declares at `place`.
    pub fn beneath(self, ruleset: &Ruleset, name: &str, place: &Place) -> mlua::Result<Beneath> {
        let definition = ruleset.definitions.find(DefinitionKind::Rule, name);
        Ok(Beneath {
            name: name.to_owned(),
            bottom: Bottom::of(ruleset, name),
            layer: ruleset.rules.named(name).last().cloned(),
            check: definition.map_or(Ok(None), |definition| self.0.runtime.check_of(definition, place))?,
        })
    }

    /// Makes a value or a function into a layer. A value is checked at once.
    pub fn new_layer(self, beneath: Beneath, value: Value, block: Block) -> Result<RuleLayer, Fault> {
        let Beneath { name, bottom, layer, check } = beneath;
        let Value::Function(body) = value else {
            match (bottom, check) {
                (Bottom::Host(rule), _) => rule.check(&value)?,
                (Bottom::Own(_), Some(check)) => check.call(&value)?,
                (Bottom::Own(_), None) => {}
            }
            return Ok(RuleLayer { block, body: LayerBody::Constant(value), arguments: 0 });
        };
        let info = body.info();
        let arguments = if info.is_vararg { u8::MAX } else { info.num_params.saturating_sub(1) };
        let below_takes_arguments = layer.as_ref().is_some_and(|below| !below.is_constant());
        let below = self.asker_of(name, bottom, layer, &block)?;
        let body = if below_takes_arguments || check.is_some() {
            LayerBody::Stacked(self.0.runtime.stack(NewLayer {
                body,
                below,
                below_takes_arguments,
                check,
            })?)
        } else {
            LayerBody::Bare { function: body, usual: below }
        };
        Ok(RuleLayer { block, body, arguments })
    }

    /// A script's `set_rule`, called at `place`. Nil takes the file's value back.
    pub fn set(self, name: &str, value: &Plain, place: Place) -> Result<(), Fault> {
        let ruleset = self.0.ruleset();
        let known = || ruleset.rules.iter().map(|(name, _)| name);
        // A script may invent a rule by setting it, but a near miss is far likelier to be a slip.
        if ruleset.rules.number(name).is_none() && suggest::nearest(name, known()).is_some() {
            return Err(format!(
                "no script has a rule called \"{name}\".{}",
                suggest::did_you_mean(name, known())
            )
            .into());
        }
        let beneath = self.beneath(&ruleset, name, &place)?;
        match beneath.bottom {
            Bottom::Host(Rule::Board) => {
                return Err(Fault::new(
                    "the rule \"board\" is asked only as a game starts. To change the size now, write game.board = game.board:resized { width = 6, height = 20 }",
                ));
            }
            Bottom::Host(rule) if rule.is_kept() => self.0.set_rules.note_kept_change(),
            _ => {}
        }
        let file = place.file.clone();
        let text = file.path().and_then(|path| ruleset.sources.files.get(&path).cloned());
        let layer = || self.new_layer(beneath, value.into_lua(self.0.lua())?, Block::in_play(place, text));
        self.0.set_rules.set(&ruleset, &file, name, (!value.is_nil()).then(layer).transpose()?)
    }

    /// A script's `ask`.
    pub fn ask_named(self, name: &str, args: MultiValue) -> Result<Value, Fault> {
        let ruleset = self.0.ruleset();
        let number = ruleset.rules.number(name);
        let declared = number.and_then(|number| ruleset.rules.numbered(number).last()).map(Rc::as_ref);
        let set = self.0.set_rules.between(|| name, declared, None);
        let layer = set.as_deref().or(declared);
        let bottom = match number.and_then(|number| Rule::ALL.get(number)) {
            Some(rule) => Bottom::Host(*rule),
            // The default matters only when there is no layer, and finding it takes a search.
            None if layer.is_some() => Bottom::Own(Value::Nil),
            None if number.is_some() => Bottom::of(&ruleset, name),
            None => {
                let hint = suggest::did_you_mean(name, ruleset.rules.iter().map(|(name, _)| name));
                return Err(format!("no script has a rule called \"{name}\".{hint}").into());
            }
        };
        // The rules that move cells may do so for anyone who could move them.
        let settles = matches!(bottom, Bottom::Host(rule) if rule.may_change_board())
            && matches!(self.0.runtime.activity(), Activity::Handler | Activity::Settling);
        self.answer(&bottom, layer, if settles { Activity::Settling } else { Activity::Rule }, args)
    }

    /// Asks one of the host's rules.
    pub fn ask(self, rule: Rule, args: impl IntoLuaMulti) -> Result<Value, Fault> {
        let activity = if rule.may_change_board() { Activity::Settling } else { Activity::Rule };
        self.answer(&Bottom::Host(rule), self.winning(rule).as_deref(), activity, args)
    }

    /// Like [`Self::ask`], for an answer that is too costly to check first and read afterwards.
    /// `read` must refuse one that does not suit the rule.
    pub fn ask_and_read<T>(
        self,
        rule: Rule,
        args: impl IntoLuaMulti,
        read: impl FnOnce(Value) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.read_answer(&Bottom::Host(rule), self.winning(rule).as_deref(), Activity::Rule, args, read)
    }

    /// Asks a rule that answers a table, and places whatever `read` finds wrong at the rule's line.
    pub fn ask_table<T>(self, rule: Rule, read: impl FnOnce(Plain) -> Result<T, String>) -> Result<T, Fault> {
        let answer = match self.winning(rule).as_ref().map(|layer| &layer.body) {
            Some(LayerBody::Constant(table)) => table.clone(),
            _ => self.ask(rule, ())?,
        };
        self.to_plain(&answer).and_then(|table| Ok(read(table)?)).map_err(|fault| self.place_at(rule, fault))
    }

    /// Places a fault at the winning layer of a rule, if it has no place.
    pub fn place_at(self, rule: Rule, fault: Fault) -> Fault {
        match self.winning(rule) {
            Some(layer) => fault.or_at(&layer.block.place),
            None => fault,
        }
    }

    /// Whether any script names a rule's `position`th argument, from 1. If none does, it need not be built.
    pub fn takes_argument(self, rule: Rule, position: u8) -> bool {
        self.0.ruleset().layers(rule).iter().any(|layer| layer.arguments >= position)
    }

    /// The layer that answers one of the host's rules, if any script does.
    fn winning(self, rule: Rule) -> Option<Rc<RuleLayer>> {
        let declared = self.0.ruleset().layers(rule).last().cloned();
        self.0.set_rules.between(|| rule.name(), declared.as_deref(), None).or(declared)
    }

    /// The `usual` of the layer that `asker` declares over `layer`.
    fn asker_of(
        self,
        name: String,
        bottom: Bottom,
        layer: Option<Rc<RuleLayer>>,
        asker: &Block,
    ) -> mlua::Result<Function> {
        let context = Rc::downgrade(self.0);
        let asker = Some(asker.files_ended);
        self.0.lua().create_function(move |_, args: MultiValue| {
            let Some(context) = context.upgrade() else { return Ok(Value::Nil) };
            let is_settling = context.runtime.activity() == Activity::Settling;
            let activity = if is_settling { Activity::Settling } else { Activity::Rule };
            let set = context.set_rules.between(|| &name, layer.as_deref(), asker);
            Ok(Rules(&context).answer(&bottom, set.as_deref().or(layer.as_deref()), activity, args)?)
        })
    }

    fn answer(
        self,
        bottom: &Bottom,
        layer: Option<&RuleLayer>,
        activity: Activity,
        args: impl IntoLuaMulti,
    ) -> Result<Value, Fault> {
        let check = |value: Value| match bottom {
            Bottom::Host(rule) if rule.answer() == AnswerKind::PieceName => {
                Questions(self).dealt_piece(&value).map(|_| value)
            }
            Bottom::Host(rule) => Ok(rule.check(&value).map(|()| value)?),
            Bottom::Own(_) => Ok(value),
        };
        match layer {
            None => self.default(bottom),
            Some(_) => self.read_answer(bottom, layer, activity, args, check),
        }
    }

    /// Gives a layer's answer to `read`.
    fn read_answer<T>(
        self,
        bottom: &Bottom,
        layer: Option<&RuleLayer>,
        activity: Activity,
        args: impl IntoLuaMulti,
        read: impl FnOnce(Value) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let Some(RuleLayer { block, body, .. }) = layer else { return read(self.default(bottom)?) };
        let answer = match body {
            LayerBody::Constant(value) => self.fresh(bottom, value).and_then(read),
            LayerBody::Bare { function, usual } => {
                self.0.run(iter::once(block), activity, || read(function.call((usual, args))?))
            }
            LayerBody::Stacked(function) => {
                self.0.run(iter::once(block), activity, || read(function.call(args)?))
            }
        };
        answer.map_err(|fault| fault.or_at(&block.place).blame(Culprit::FreshCode))
    }

    fn default(self, bottom: &Bottom) -> Result<Value, Fault> {
        match bottom {
            Bottom::Host(rule) => Ok(rule.default(self.0.lua(), &self.0.game())?),
            Bottom::Own(default) => self.fresh(bottom, default),
        }
    }

    /// A constant for one asker, who may change it without changing the next answer.
    fn fresh(self, bottom: &Bottom, constant: &Value) -> Result<Value, Fault> {
        match (constant, bottom) {
            (Value::Table(_), Bottom::Host(_)) => Ok((&self.to_plain(constant)?).into_lua(self.0.lua())?),
            (Value::Table(table), Bottom::Own(_)) if !self.0.engine.shares_constant_tables() => {
                Ok(self.0.runtime.copy(table)?)
            }
            _ => Ok(constant.clone()),
        }
    }

    fn to_plain(self, table: &Value) -> Result<Plain, Fault> {
        let plain =
            convert::to_plain(table).map_err(|why| format!("this rule must answer plain data, but {why}"))?;
        self.0.runtime.sandbox.meter.check_clock();
        self.0.runtime.charge(convert::cost(&plain))?;
        Ok(plain)
    }
}
