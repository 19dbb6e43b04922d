//! The seven-piece bag, whose state lets a program look past the previews.

use crate::host::game::Name;
use crate::host::play::Seat;

/// Its variables `bag` and `size` say what is left, and how many pieces a full bag holds.
const BAG_SCRIPT: &str = "scripts/randomizers/bag.lua";

/// What is left in the bag after the last preview, as a player who counts would know it. `None` unless
/// the pieces come straight from a bag of seven.
pub fn left_in_bag(seat: &Seat) -> Option<Vec<Name>> {
    let ruleset = seat.ruleset();
    let dealer = ruleset.rules.named("next piece").last()?.block.owner.path()?;
    let game = seat.game();
    if dealer != BAG_SCRIPT || game.queue.len() > game.previews {
        return None;
    }
    let variables = seat.variables_of(BAG_SCRIPT).filter(|it| it.get("size").as_int() == Some(7))?;
    let left = variables.get("bag").as_list().unwrap_or_default();
    left.iter().map(|name| Name::new(name.as_str()?)).collect()
}
