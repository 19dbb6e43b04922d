//! Looks ahead through the previews and hold, keeping the best few boards after each piece.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Position;
use super::outlook::{Outlook, Plan, Step};
use crate::host::game::Name;
use crate::host::search::hints::BoardTurn;
use crate::host::search::{Finish, Scratch, Spot};

/// How hard the bot thinks, from 1 to 5. It counts boards, never time, so it is repeatable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Strength(u8);

/// For each strength: how many pieces it looks at, and how many boards it judges for each.
const EFFORTS: [(usize, usize); 5] = [(1, 0), (2, 300), (4, 1500), (6, 6000), (7, 40_000)];

/// About the fewest placements that a piece has, so that enough boards are kept to use up the effort.
const FEWEST_PLACEMENTS: usize = 24;

impl Strength {
    pub const QUICKEST: Self = Self(1);
    pub const STRONGEST: Self = Self(EFFORTS.len() as u8);
}

impl Default for Strength {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<i64> for Strength {
    type Error = String;

    fn try_from(level: i64) -> Result<Self, String> {
        let known = u8::try_from(level).ok().filter(|level| (1..=Self::STRONGEST.0).contains(level));
        known.map(Self).ok_or_else(|| format!("strength runs from 1 to {}", Self::STRONGEST.0))
    }
}

impl From<Strength> for i64 {
    fn from(strength: Strength) -> Self {
        strength.0.into()
    }
}

/// Where a piece should go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// Whether a hold comes first.
    pub hold: bool,
    pub piece: Name,
    pub spot: Spot,
    pub finish: Finish,
}

/// The best placement, if the piece has any.
pub fn choose(position: &Position, strength: Strength) -> Option<Choice> {
    let (depth, effort) = EFFORTS[usize::from(strength.0) - 1];
    let is_foreseeable = position.hints.turn != Some(BoardTurn::Random);
    let mut outlook = Outlook::new(position);
    let known = if is_foreseeable { outlook.known_pieces().min(depth) } else { 1 };
    let (mut plans, mut scratch) = (vec![outlook.start()], Scratch::default());
    for _ in 0..known {
        let longer = extend(&plans, &mut outlook, effort, &mut scratch);
        if longer.is_empty() {
            return plans[0].first;
        }
        plans = longer;
        outlook.move_on();
    }
    if is_foreseeable && known < depth {
        return best_for_any_piece(&plans, &mut outlook, effort * (depth - known), &mut scratch).first;
    }
    plans[0].first
}

/// The best plans that are one piece longer, best first.
fn extend(plans: &[Plan], outlook: &mut Outlook, effort: usize, scratch: &mut Scratch) -> Vec<Plan> {
    let mut steps: Vec<(f32, usize, Step)> = Vec::with_capacity(effort);
    for (index, plan) in plans.iter().enumerate() {
        for deal in outlook.deals(plan) {
            outlook.try_each(plan, deal, scratch, |score, step| steps.push((score, index, step)));
        }
        if steps.len() >= effort {
            break;
        }
    }
    // Ties go by the order found, so that no choice depends on how the sort works.
    let mut order: Vec<(i32, u32)> =
        steps.iter().zip(0..).map(|((score, ..), index)| (rank(*score), index)).collect();
    let kept = 1 + effort / FEWEST_PLACEMENTS;
    if order.len() > 4 * kept {
        order.select_nth_unstable(4 * kept);
        order.truncate(4 * kept);
    }
    order.sort_unstable();
    let mut seen = HashSet::new();
    let longer = order
        .iter()
        .map(|(_, index)| &steps[*index as usize])
        .map(|(_, plan, step)| outlook.after(&plans[*plan], *step));
    longer.filter(|plan| seen.insert(plan.fingerprint())).take(kept).collect()
}

/// Beyond the previews: the plan that does best on average, whichever piece comes.
fn best_for_any_piece<'a>(
    plans: &'a [Plan],
    outlook: &mut Outlook,
    effort: usize,
    scratch: &mut Scratch,
) -> &'a Plan {
    let (mut best, mut judged) = ((f32::MIN, &plans[0]), 0);
    for plan in plans {
        let mut total = 0.0;
        for deal in outlook.guesses(plan) {
            let mut most = Outlook::DEFEAT;
            outlook.try_each(plan, deal, scratch, |score, _| (most, judged) = (most.max(score), judged + 1));
            total += most;
        }
        if total > best.0 {
            best = (total, plan);
        }
        if judged >= effort {
            break;
        }
    }
    best.1
}

/// Lower is better.
fn rank(score: f32) -> i32 {
    (score * -1024.0) as i32
}
