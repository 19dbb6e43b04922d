//! Asks rules, and turns their answers into the host's own types.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, IntoLua, IntoLuaMulti, MultiValue, Value};

use super::api::{Answer, Event, Rule};
use super::ruleset::Body;
use super::scripts::Activity;
use super::{Block, Culprit, Fault, Layer, Place, Scripts, convert, shapes};
use crate::host::files::{Plain, suggest, text};
use crate::host::game::{BoardSize, Button, ButtonUse, Facing, Micros, PieceKind, Point, time};

/// What a piece did, for the rule `lock timer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Lands,
    Moves,
    Turns,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockTimerAnswer {
    Keep,
    Restart,
    Left(Micros),
}

impl Scripts {
    /// Lays a new answer over a rule in the load under way.
    pub(crate) fn add_rule(&self, name: &str, value: Value, block: Block) -> Result<(), Fault> {
        let below = self.loading().ruleset.rules.entry(name).last().cloned();
        let rule =
            self.loading().ruleset.rules.number(name).and_then(|number| Rule::ALL.get(number).copied());
        let info = value.as_function().map(Function::info);
        let arguments =
            info.map_or(0, |info| if info.is_vararg { u8::MAX } else { info.num_params.saturating_sub(1) });
        let body = if let Value::Function(function) = value {
            let asked_with = below
                .as_ref()
                .filter(|below| !below.is_constant())
                .map(|_| Rc::<RefCell<MultiValue>>::default());
            let (this, passed_on) = (self.this.clone(), asked_with.clone());
            let usual = self.lua().create_function(move |_, args: MultiValue| {
                let Some(scripts) = this.upgrade() else { return Ok(Value::Nil) };
                let args = passed_on
                    .as_ref()
                    .filter(|_| args.is_empty())
                    .map_or(args, |asked| asked.borrow().clone());
                let activity = if scripts.is_settling_board() { Activity::Settling } else { Activity::Rule };
                Ok(scripts.answer(rule, below.as_deref(), activity, args)?)
            })?;
            Body::Function { function, usual, asked_with }
        } else {
            rule.map_or(Ok(()), |rule| rule.check(&value))?;
            Body::Constant(value)
        };
        self.loading().ruleset.rules.entry(name).push(Rc::new(Layer { block, body, arguments }));
        Ok(())
    }

    /// Each layer's answer is checked, so that a fault names the file that gave it.
    fn answer(
        &self,
        rule: Option<Rule>,
        layer: Option<&Layer>,
        activity: Activity,
        args: impl IntoLuaMulti,
    ) -> Result<Value, Fault> {
        match layer.map(|layer| &layer.body) {
            None => self.fallback(rule),
            // These were checked as they were declared, before any piece was known.
            Some(Body::Constant(value)) if !value.is_table() && rule != Some(Rule::NextPiece) => {
                Ok(value.clone())
            }
            _ => self.read_answer(rule, layer, activity, args, |value| {
                rule.map_or(Ok(()), |rule| self.check(rule, &value)).map(|()| value)
            }),
        }
    }

    /// Gives a layer's answer to `read`, which must refuse one that does not suit the rule.
    fn read_answer<T>(
        &self,
        rule: Option<Rule>,
        layer: Option<&Layer>,
        activity: Activity,
        args: impl IntoLuaMulti,
        read: impl FnOnce(Value) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let Some(Layer { block, body, .. }) = layer else {
            return read(self.fallback(rule)?);
        };
        let answer = match body {
            // A mod may change the table that `usual` gives it, and must get a fresh one next time.
            Body::Constant(table @ Value::Table(_)) if rule.is_some() => {
                self.plain_answer(table).and_then(|plain| read((&plain).into_lua(self.lua())?))
            }
            Body::Constant(value) => read(value.clone()),
            Body::Function { function, usual, asked_with: None } => {
                self.within(block, activity, || read(function.call((usual, args))?))
            }
            Body::Function { function, usual, asked_with: Some(asked_with) } => {
                self.within(block, activity, || {
                    let args = args.into_lua_multi(self.lua())?;
                    asked_with.replace(args.clone());
                    read(function.call((usual, args))?)
                })
            }
        };
        answer.map_err(|fault| fault.or_at(&block.place).blame(Culprit::FreshCode))
    }

    fn fallback(&self, rule: Option<Rule>) -> Result<Value, Fault> {
        Ok(rule.map_or(Ok(Value::Nil), |rule| rule.fallback(self.lua(), &self.game()))?)
    }

    fn check(&self, rule: Rule, value: &Value) -> Result<(), Fault> {
        if rule.answer() == Answer::PieceName {
            self.dealt_piece(value).map(drop)
        } else {
            Ok(rule.check(value)?)
        }
    }

    fn dealt_piece(&self, name: &Value) -> Result<Option<Arc<PieceKind>>, Fault> {
        Rule::NextPiece.check(name)?;
        let kind = (!name.is_nil()).then(|| self.known_piece(name)).transpose();
        Ok(kind.map_err(|why| format!("the rule \"next piece\" must name a piece, but {why}"))?)
    }

    /// Like [`Self::ask`], for an answer that is too costly to check first and read afterwards.
    fn ask_and_read<T>(
        &self,
        rule: Rule,
        args: impl IntoLuaMulti,
        read: impl FnOnce(Value) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.read_answer(Some(rule), self.ruleset().winning(rule), Activity::Rule, args, read)
    }

    pub(crate) fn ask_named(&self, name: &str, args: MultiValue) -> Result<Value, Fault> {
        let ruleset = self.ruleset();
        let unknown = || {
            format!(
                "no script has a rule called \"{name}\".{}",
                suggest::did_you_mean(name, ruleset.rules.iter().map(|(name, _)| name))
            )
        };
        let number = ruleset.rules.number(name).ok_or_else(unknown)?;
        let rule = Rule::ALL.get(number).copied();
        // The rules that move cells may do so for anyone who could move them.
        let settles = matches!(rule, Some(Rule::Settle | Rule::Fall))
            && matches!(self.activity(), Activity::Handler | Activity::Settling);
        let activity = if settles { Activity::Settling } else { Activity::Rule };
        self.answer(rule, ruleset.rules.numbered(number).last().map(Rc::as_ref), activity, args)
    }

    pub(crate) fn ask(&self, rule: Rule, args: impl IntoLuaMulti) -> Result<Value, Fault> {
        let activity =
            if matches!(rule, Rule::Settle | Rule::Fall) { Activity::Settling } else { Activity::Rule };
        self.answer(Some(rule), self.ruleset().winning(rule), activity, args)
    }

    /// Whether any script names a rule's `position`th argument, from 1. If none does, it need not be built.
    pub(crate) fn takes_argument(&self, rule: Rule, position: u8) -> bool {
        self.ruleset.borrow().layers(rule).iter().any(|layer| layer.arguments >= position)
    }

    pub fn ask_yes(&self, rule: Rule, args: impl IntoLuaMulti) -> Result<bool, Fault> {
        Ok(self.ask(rule, args)?.as_boolean() == Some(true))
    }

    pub fn ask_number(&self, rule: Rule) -> Result<f64, Fault> {
        Ok(convert::number(&self.ask(rule, ())?).unwrap_or_default())
    }

    pub fn ask_delay(&self, rule: Rule) -> Result<Micros, Fault> {
        self.ask_number(rule).map(time::from_seconds)
    }

    pub fn ask_next_piece(&self) -> Result<Option<Arc<PieceKind>>, Fault> {
        self.ask_and_read(Rule::NextPiece, (), |name| self.dealt_piece(&name))
    }

    /// The corner for [`crate::host::game::Piece::new`].
    pub fn ask_spawn(&self, kind: &PieceKind) -> Result<Point, Fault> {
        let shape = kind.shape(Facing::Up);
        self.ask_and_read(Rule::Spawn, (self.word(&kind.name)?, shape.width(), shape.height()), |place| {
            let corner = convert::point_under(&place, [self.word("x")?, self.word("y")?]);
            Ok(corner.ok_or_else(|| Rule::Spawn.refusal(&place))?)
        })
    }

    pub fn ask_button(&self, button: Button) -> Result<ButtonUse, Fault> {
        Ok(match self.ask(Rule::Button, button.name())? {
            Value::Boolean(true) => ButtonUse::Usual,
            Value::Boolean(false) => ButtonUse::Off,
            _ => ButtonUse::Script,
        })
    }

    pub fn ask_lock_timer(&self, contact: Contact, new_low: bool) -> Result<LockTimerAnswer, Fault> {
        let what = self.word(["lands", "moves", "turns", "blocked"][contact as usize])?;
        let answer = self.ask(Rule::LockTimer, (what, new_low))?;
        Ok(match convert::number(&answer) {
            Some(seconds) => LockTimerAnswer::Left(time::from_seconds(seconds)),
            None if answer.as_string().is_some_and(|word| word == "restart") => LockTimerAnswer::Restart,
            None => LockTimerAnswer::Keep,
        })
    }

    pub fn ask_board(&self) -> Result<BoardSize, Fault> {
        if self.ruleset().layers(Rule::Board).is_empty() {
            let cause = "this mode has no board. Add require \"guideline\", or rule(\"board\", { width = 10, height = 20 })";
            return Err(Fault::new(cause).at(&self.ruleset().mode_place()));
        }
        self.read_table(Rule::Board, |table| shapes::board_size("the rule \"board\"", &table))
    }

    pub fn ask_pieces(&self) -> Result<Vec<PieceKind>, Fault> {
        let scale = self.ask_number(Rule::PieceScale)? as i32;
        let kinds = self.read_table(Rule::Pieces, |table| shapes::pieces(&table))?;
        // A piece that would go over the limit of cells grows as far as it can.
        let grown = |kind: PieceKind| (2..=scale).rev().find_map(|scale| kind.scaled(scale)).unwrap_or(kind);
        Ok(kinds.into_iter().map(grown).collect())
    }

    /// Takes up the rule `sounds`. It is data, so that a move makes its sound without running a script.
    pub fn adopt_sounds(&self) -> Result<(), Fault> {
        let sounds = self.read_table(Rule::Sounds, |table| {
            let wanted =
                "the rule \"sounds\" must pair events with sounds, as in { [\"piece moves\"] = \"move\" }";
            let names = Event::ALL.iter().map(|event| event.name());
            let mut sounds = vec![None; Event::ALL.len()];
            for (event, sound) in table.as_map().ok_or(wanted)? {
                let event = event.to_string();
                let index = names.clone().position(|name| name == event);
                let index = index.ok_or_else(|| suggest::unknown("event", &event, names.clone()))?;
                sounds[index] = Some(text::harmless(&text::shorten(sound.as_str().ok_or(wanted)?, 200)));
            }
            Ok(sounds)
        })?;
        self.cues.event_sounds.replace(sounds);
        Ok(())
    }

    /// Asks a rule that answers a table, and places whatever `read` finds wrong at the rule's line.
    pub fn read_table<T>(
        &self,
        rule: Rule,
        read: impl FnOnce(Plain) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let answer = match self.ruleset().winning(rule).map(|layer| &layer.body) {
            Some(Body::Constant(table)) => table.clone(),
            _ => self.ask(rule, ())?,
        };
        self.plain_answer(&answer)
            .and_then(|table| Ok(read(table)?))
            .map_err(|fault| fault.or_at(&self.place_of(rule)))
    }

    pub(crate) fn place_of(&self, rule: Rule) -> Place {
        self.ruleset().winning(rule).map(|layer| layer.block.place.clone()).unwrap_or_default()
    }

    fn plain_answer(&self, table: &Value) -> Result<Plain, Fault> {
        let plain =
            convert::to_plain(table).map_err(|why| format!("this rule must answer plain data, but {why}"))?;
        self.charge(convert::cost(&plain))?;
        Ok(plain)
    }
}
