//! Follows the pointer from a press to a click or a drop.

use super::drag::BlockDrag;
use super::figures::{Handle, SlotLook};
use super::intent::Intent;
use super::palette::{PalettePane, PalettePress};
use super::script::ScriptPane;
use super::scrub::NumberScrub;
use super::{lookup, slots};
use crate::media::scene::{Rect, Spot};
use crate::tools::syntax::blocks::{Cargo, Edit, Filling, reporter_of};

/// A press becomes a drag when the pointer has gone this many pixels.
const DRAG_DISTANCE: f32 = 4.0;

/// What the main button is doing.
#[derive(Default)]
pub enum PointerHold {
    #[default]
    Nothing,
    OnScript {
        at: Spot,
        handle: Handle,
    },
    OnPalette {
        at: Spot,
        index: usize,
        grip: Spot,
    },
    Dragging(Box<BlockDrag>),
    Scrubbing(NumberScrub),
}

impl PointerHold {
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    /// Whether the press has become a drag.
    pub fn is_moving(&self) -> bool {
        matches!(self, Self::Dragging(_) | Self::Scrubbing(_))
    }

    pub fn press(&mut self, at: Spot, script: &ScriptPane, palette: &mut PalettePane) -> Option<Intent> {
        if let Some((_, intent)) = script.buttons().into_iter().find(|(area, _)| area.contains(at)) {
            return Some(intent);
        }
        if let Some(handle) = handle_at(script, at) {
            *self = Self::OnScript { at, handle };
            return None;
        }
        match palette.press(at)? {
            PalettePress::Block { index, grip } => *self = Self::OnPalette { at, index, grip },
            PalettePress::Button(intent) => return Some(intent),
        }
        None
    }

    /// With `is_alone`, a drag leaves the blocks below.
    pub fn move_to(&mut self, to: Spot, is_alone: bool, script: &mut ScriptPane, palette: &PalettePane) {
        match self {
            Self::OnScript { at, handle } if at.distance(to) > DRAG_DISTANCE => {
                *self = take_from_script(*at, to, handle, is_alone, script).unwrap_or_default();
            }
            Self::OnPalette { at, index, grip } if at.distance(to) > DRAG_DISTANCE => {
                let offered = palette.block(*index);
                let cargo = Cargo::Lua(offered.lua.clone());
                let drag = BlockDrag::new(cargo, std::slice::from_ref(&offered.block), *grip, script);
                *self = Self::Dragging(Box::new(drag));
            }
            _ => {}
        }
        match self {
            Self::Dragging(drag) => drag.move_to(to, script),
            Self::Scrubbing(scrub) => {
                let typing = (scrub.socket.clone(), scrub.text_at(to.x, script.metrics().scale));
                script.rearrange(|arrangement| arrangement.typing = Some(typing));
            }
            _ => {}
        }
    }

    pub fn release(&mut self, at: Spot, script: &mut ScriptPane, palette: Rect) -> Option<Intent> {
        match self.cancel(script) {
            Self::Nothing => None,
            Self::OnScript { handle, .. } => Some(Intent::Use(handle)),
            Self::OnPalette { index, .. } => Some(Intent::Try(index)),
            Self::Dragging(drag) => drag.let_go(palette).map(Intent::Edit),
            Self::Scrubbing(scrub) => {
                let text = scrub.text_at(at.x, script.metrics().scale);
                Some(Intent::Edit(Edit::Type { socket: scrub.socket, text }))
            }
        }
    }

    /// Puts everything back, and returns what was held.
    pub fn cancel(&mut self, script: &mut ScriptPane) -> Self {
        if self.is_moving() {
            script.rearrange(|arrangement| {
                arrangement.lifted = None;
                arrangement.ghost = None;
                arrangement.typing = None;
            });
        }
        std::mem::take(self)
    }
}

/// What is at a spot of the window.
pub fn handle_at(script: &ScriptPane, at: Spot) -> Option<Handle> {
    if !script.area.contains(at) {
        return None;
    }
    match remover_near(script, at) {
        Some((area, handle)) if area.contains(at) => Some(handle),
        _ => script.figures.handle_at(script.inside(at)),
    }
}

/// The small − that shows on a removable socket while the pointer is near it.
pub fn remover_near(script: &ScriptPane, at: Spot) -> Option<(Rect, Handle)> {
    let side = script.metrics().px(14.0);
    script.figures.slots().rev().filter(|(_, face)| face.is_removable).find_map(|(area, face)| {
        let area = area.moved(script.origin());
        let remover = Rect::around(Spot::new(area.end().x, area.y), side, side);
        (area.contains(at) || remover.contains(at)).then(|| (remover, Handle::Remove(face.range.clone())))
    })
}

/// A sideways drag on a number changes it, a name's pill gives a reporter, and all else lifts the block.
fn take_from_script(
    at: Spot,
    to: Spot,
    handle: &Handle,
    is_alone: bool,
    script: &mut ScriptPane,
) -> Option<PointerHold> {
    if let Handle::Slot(range) = handle {
        let socket = lookup::socket(&script.document, range)?;
        let (area, face) = script.figures.slot(range)?;
        if let Filling::Number(written) = &socket.filling
            && (to.x - at.x).abs() > (to.y - at.y).abs()
            && let Some(scrub) = NumberScrub::of(range.clone(), written, at.x)
        {
            return Some(PointerHold::Scrubbing(scrub));
        }
        if face.look == SlotLook::Pill
            && let Some(offered) = reporter_of(slots::text_of(socket), &script.document)
        {
            let grip = Spot::new(script.inside(at).x - area.x, script.inside(at).y - area.y);
            let drag = BlockDrag::new(Cargo::Lua(offered.lua), &[offered.block], grip, script);
            return Some(PointerHold::Dragging(Box::new(drag)));
        }
    }
    let range = script.figures.block_at(script.inside(at))?;
    Some(PointerHold::Dragging(Box::new(BlockDrag::lift(&range, is_alone, at, script)?)))
}
