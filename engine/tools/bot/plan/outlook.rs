//! The game as the bot imagines it: which pieces it may play next, and what each placement is worth.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::field::Field;
use super::{Choice, Position, Streak, judge};
use crate::host::game::{Facing, Name, Piece, Point};
use crate::host::search::hints::{Hints, Sketch, Sketches};
use crate::host::search::rows::{self, bits, shifted};
use crate::host::search::{Finish, Mover, Scratch, Spot};

/// A board, and how the bot means to get there.
pub struct Plan {
    rows: Vec<u64>,
    /// Pieces are indices into [`Outlook::pieces`].
    hold: Option<usize>,
    /// How many pieces of the queue it has used.
    used: usize,
    run: Run,
    pub first: Option<Choice>,
}

/// What a plan has earned so far.
#[derive(Clone, Copy)]
struct Run {
    worth: f32,
    streak: Streak,
}

/// A piece that a plan can play next, and what that leaves.
#[derive(Clone, Copy)]
pub struct Deal {
    piece: usize,
    by_hold: bool,
    hold: Option<usize>,
    used: usize,
}

#[derive(Clone, Copy)]
pub struct Step {
    deal: Deal,
    spot: Spot,
    is_spin: bool,
}

/// A piece, with the mode's drawings for it.
struct Known {
    mover: Mover,
    spins: Vec<(Facing, Sketch)>,
    /// Each with a cell that is under an overhang.
    setups: Vec<(Facing, Sketch, Point)>,
}

pub struct Outlook<'a> {
    position: &'a Position,
    hints: &'a Hints,
    field: Field,
    /// Each kind where it appears, then the piece in play where it is.
    pieces: Vec<Known>,
    /// The piece in play first.
    queue: Vec<usize>,
    /// The cells that new pieces cover.
    doorway: Vec<(usize, u64)>,
    rows: Vec<u64>,
    spare: [Vec<u64>; 2],
}

impl Plan {
    /// The same for plans that lead to the same position.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.rows, self.hold, self.used, self.run.streak.chain).hash(&mut hasher);
        hasher.finish()
    }
}

impl Known {
    fn new(piece: &Piece, position: &Position) -> Self {
        let variants = |sketches: &Sketches, quarters| -> Vec<(Facing, Sketch)> {
            let own = sketches.get(&piece.name()).into_iter().flatten();
            own.flat_map(|sketch| sketch.variants(&piece.kind, quarters)).collect()
        };
        let anchored =
            |(facing, sketch): (Facing, Sketch)| sketch.sheltered_cell().map(|at| (facing, sketch, at));
        Self {
            mover: Mover::new(piece, position.board.size(), position.controls),
            spins: variants(&position.hints.spins, 4),
            setups: variants(&position.hints.setups, 1).into_iter().filter_map(anchored).collect(),
        }
    }

    fn find_setup(&self, rows: &[u64], full: u64) -> Option<Spot> {
        let overhangs =
            rows.windows(2).enumerate().rev().map(|(index, pair)| (index as i32 + 1, pair[1] & !pair[0]));
        overhangs.filter(|(_, sheltered)| *sheltered != 0).find_map(|(y, sheltered)| {
            self.setups.iter().find_map(|(facing, sketch, at)| {
                let column = bits(sketch.matches(rows, full, y - at.y, shifted(sheltered, -at.x))).next()?;
                Some(Spot { corner: Point::new(column + 1, y - at.y), facing: *facing })
            })
        })
    }
}

impl<'a> Outlook<'a> {
    /// What losing is worth: less than any board that is still in play.
    pub const DEFEAT: f32 = -1000.0;

    pub fn new(position: &'a Position) -> Self {
        let (hints, size) = (&*position.hints, position.board.size());
        let pieces = position.kinds.iter().chain([&position.piece]).map(|piece| Known::new(piece, position));
        let previews = position.queue.iter().map_while(|name| index_of(position, *name));
        let mut doorway = Vec::new();
        for piece in
            position.kinds.iter().filter(|piece| piece.cells().all(|(at, _)| position.board.contains(at)))
        {
            rows::stamp(&mut doorway, piece.shape(), Spot::of(piece).corner);
        }
        Self {
            position,
            hints,
            field: Field::new(size, &position.barriers(), hints),
            pieces: pieces.collect(),
            queue: [position.kinds.len()].into_iter().chain(previews).collect(),
            doorway: doorway.into_iter().enumerate().filter(|(_, mask)| *mask != 0).collect(),
            rows: Vec::new(),
            spare: Default::default(),
        }
    }

    pub fn known_pieces(&self) -> usize {
        self.queue.len()
    }

    pub fn start(&self) -> Plan {
        Plan {
            rows: rows::trimmed(self.position.board.masks()).to_vec(),
            hold: self.position.hold.and_then(|name| index_of(self.position, name)),
            used: 0,
            run: Run { worth: 0.0, streak: self.position.streak },
            first: None,
        }
    }

    /// From now on, plans are one lock further on.
    pub fn move_on(&mut self) {
        self.field = self.field.next();
    }

    /// The next piece, and the one that a hold would give in its place.
    pub fn deals(&self, plan: &Plan) -> impl Iterator<Item = Deal> + use<> {
        let (next, used) = (self.queue.get(plan.used).copied(), plan.used + 1);
        let straight = next.map(|piece| Deal { piece, by_hold: false, hold: plan.hold, used });
        let hold = next.and_then(|piece| index_of(self.position, self.pieces[piece].mover.kind().name));
        let swapped = match plan.hold {
            Some(piece) => (plan.hold != hold).then_some(Deal { piece, by_hold: true, hold, used }),
            None => self.queue.get(used).map(|&piece| Deal { piece, by_hold: true, hold, used: used + 1 }),
        };
        let can_hold =
            if plan.first.is_none() { self.position.can_hold_now() } else { self.position.has_hold };
        straight.into_iter().chain(swapped.filter(|_| can_hold))
    }

    /// Each kind of piece, as if it came next.
    pub fn guesses(&self, plan: &Plan) -> impl Iterator<Item = Deal> + use<> {
        let (hold, used) = (plan.hold, plan.used);
        (0..self.position.kinds.len()).map(move |piece| Deal { piece, by_hold: false, hold, used })
    }

    /// Scores every placement of a piece.
    pub fn try_each(
        &mut self,
        plan: &Plan,
        deal: Deal,
        scratch: &mut Scratch,
        mut visit: impl FnMut(f32, Step),
    ) {
        let (mut rows, mut spare) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.spare));
        let known = &self.pieces[deal.piece];
        let reach = known.mover.reach(&plan.rows, scratch);
        reach.each(|spot| {
            let corner = 1 << (spot.corner.x - 1);
            let is_drawn = |(facing, sketch): &(Facing, Sketch)| {
                *facing == spot.facing
                    && sketch.matches(&plan.rows, self.field.full, spot.corner.y, corner) != 0
            };
            let step =
                Step { deal, spot, is_spin: known.spins.iter().any(is_drawn) && reach.ends_in_turn(spot) };
            let run = self.play(plan, step, &mut rows);
            let in_chain = if run.streak.chain { self.hints.weights.in_chain } else { 0.0 };
            visit(run.worth + in_chain + self.prospects(&mut rows, &mut spare), step);
        });
        (self.rows, self.spare) = (rows, spare);
    }

    pub fn after(&self, plan: &Plan, step: Step) -> Plan {
        let (mut rows, Step { deal, spot, is_spin }) = (Vec::new(), step);
        let run = self.play(plan, step, &mut rows);
        let (piece, finish) =
            (self.pieces[deal.piece].mover.kind().name, if is_spin { Finish::Turn } else { Finish::Anyhow });
        let first = plan.first.or(Some(Choice { hold: deal.by_hold, piece, spot, finish }));
        Plan { rows, hold: deal.hold, used: deal.used, run, first }
    }

    /// Leaves the board after the step in `rows`.
    #[inline]
    fn play(&self, plan: &Plan, step: Step, rows: &mut Vec<u64>) -> Run {
        let (hints, known, corner) = (self.hints, &self.pieces[step.deal.piece], step.spot.corner);
        let shape = known.mover.kind().shape(step.spot.facing);
        rows.clone_from(&plan.rows);
        let cleared = self.field.lock(rows, shape, corner);
        let mut run = Run { streak: plan.run.streak.after(cleared, step.is_spin, hints), ..plan.run };
        run.worth += hints.weights.landing * (corner.y as f32 + (shape.height() - 1) as f32 / 2.0);
        // Modes differ on how much of a piece may stick out, so the bot keeps all of it in.
        run.worth +=
            Self::DEFEAT / 4.0 * (corner.y + shape.height() - 1 - self.field.size.height).clamp(0, 2) as f32;
        run.worth += if self.field.crushes(shape, corner) { Self::DEFEAT / 2.0 } else { 0.0 };
        if !known.spins.is_empty() && (!step.is_spin || cleared == 0) {
            run.worth += hints.weights.wasted_spins;
        }
        if cleared > 0 {
            run.worth += if step.is_spin { &hints.spin_clears } else { &hints.clears }.of(cleared);
            run.worth += hints.combos.of(run.streak.combo);
            run.worth += if run.streak.chain && plan.run.streak.chain { hints.chain_bonus } else { 0.0 };
            run.worth += if rows.is_empty() { hints.all_clear } else { 0.0 };
        }
        run
    }

    /// What a board is worth. One with a setup is judged as it will be when that has been used.
    #[inline]
    fn prospects(&self, rows: &mut Vec<u64>, spare: &mut [Vec<u64>; 2]) -> f32 {
        let (hints, field) = (self.hints, &self.field);
        let is_blocked =
            self.doorway.iter().any(|(index, mask)| rows.get(*index).is_some_and(|row| row & mask != 0));
        let mut score = if is_blocked { Self::DEFEAT / 2.0 } else { 0.0 };
        if hints.turn.is_some() {
            return score + judge::turning(rows, field, &hints.weights, spare);
        }
        let mut with_setups =
            self.pieces[..self.position.kinds.len()].iter().filter(|known| !known.setups.is_empty());
        if let Some((known, spot)) =
            with_setups.find_map(|known| Some((known, known.find_setup(rows, field.full)?)))
        {
            spare[0].clone_from(rows);
            let cleared = field.lock(&mut spare[0], known.mover.kind().shape(spot.facing), spot.corner);
            score += hints.setup_clears.of(cleared);
            if cleared > 0 {
                std::mem::swap(rows, &mut spare[0]);
            }
        }
        score + judge::upright(rows, field, &hints.weights)
    }
}

fn index_of(position: &Position, name: Name) -> Option<usize> {
    position.kinds.iter().position(|piece| piece.name() == name)
}
