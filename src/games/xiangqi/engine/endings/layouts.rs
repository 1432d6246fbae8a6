//! Numbers every layout of a table's pieces but the runner, and finds the moves between layouts.

use super::plan::{Kind, Plan};
use crate::games::xiangqi::{Bitboard, Color, Piece, Position, Role, Square, attacks};

/// A set of places for the runner: a bit for each point, and [`TAKEN`].
pub type Places = u128;
/// The runner's place once it has been captured.
pub const TAKEN: usize = Square::COUNT;
pub const ANYWHERE: Places = (2 << TAKEN) - 1;
/// No table that fits has more.
const MOST_KINDS: usize = 8;

/// A move of some piece other than the runner.
pub struct Step {
    pub to: Places,
    /// The points that it passes, or its leg or eye.
    pub path: Places,
    /// What it adds to the layout's number.
    shift: isize,
    by_cannon: bool,
}

/// One way in which the pieces of one kind stand.
#[derive(Default)]
pub struct Stance {
    points: Places,
    pub steps: Vec<Step>,
    /// The points that they attack but which the table keeps them from.
    beyond: Places,
    /// Each piece that can be captured, and what that takes from the layout's number.
    pub losses: Vec<(Square, usize)>,
}

/// One kind of piece, as one digit of a layout's number.
struct Digit {
    kind: Kind,
    unit: usize,
    /// Each of the kind's points, counted from 1.
    ordinals: [u8; Square::COUNT],
    stances: Vec<Stance>,
}

impl Digit {
    fn new(kind: &Kind, unit: usize) -> Self {
        let mut ordinals = [0; Square::COUNT];
        (1..).zip(kind.points).for_each(|(n, at)| ordinals[at.index()] = n);
        let mut digit = Self { kind: kind.clone(), unit, ordinals, stances: Vec::new() };
        let mut sets =
            Vec::from_iter((kind.piece.role != Role::General).then_some(Bitboard::EMPTY));
        for high in kind.points {
            sets.push(Bitboard::of(high));
            let lower = kind.points.into_iter().take_while(|&low| kind.count > 1 && low != high);
            sets.extend(lower.map(|low| Bitboard::of(low) | Bitboard::of(high)));
        }
        digit.stances = sets.into_iter().map(|points| digit.stance(points)).collect();
        digit
    }

    /// What pieces on these points add to a layout's number, in the order of `stances`.
    fn worth(&self, points: Bitboard) -> usize {
        let ordinals = points.into_iter().map(|at| usize::from(self.ordinals[at.index()]));
        let (low, high) = ordinals.fold((0, 0), |(_, low), high| (low, high));
        let pairs = self.kind.count > 1 && high > 0;
        let value = if pairs { 1 + high * (high - 1) / 2 + low } else { high };
        (value - usize::from(self.kind.piece.role == Role::General)) * self.unit
    }

    fn stance(&self, points: Bitboard) -> Stance {
        let (piece, worth) = (self.kind.piece, self.worth(points));
        let mut stance = Stance { points: points.0, ..Stance::default() };
        for from in points {
            let others = points & !Bitboard::of(from);
            if piece.role != Role::General {
                stance.losses.push((from, worth - self.worth(others)));
            }
            let reach = attacks::reach(piece, from, Bitboard::EMPTY);
            stance.beyond |= (reach & !self.kind.points).0;
            for to in reach & self.kind.points & !points {
                let gate =
                    from.offset((to.file() - from.file()) / 2, (to.rank() - from.rank()) / 2);
                let path = match piece.role {
                    Role::Horse | Role::Elephant => gate.into_iter().collect(),
                    Role::Chariot | Role::Cannon => attacks::between(from, to),
                    _ => Bitboard::EMPTY,
                };
                stance.steps.push(Step {
                    to: Bitboard::of(to).0,
                    path: path.0,
                    shift: self.worth(others | Bitboard::of(to)) as isize - worth as isize,
                    by_cannon: piece.role == Role::Cannon,
                });
            }
        }
        stance
    }
}

pub struct Layouts {
    pub plan: Plan,
    /// Red's kinds and then black's, each ending with its general.
    digits: Vec<Digit>,
    reds: usize,
}

/// Where all the pieces but the runner stand.
pub struct Layout<'a> {
    layouts: &'a Layouts,
    number: usize,
    stances: [&'a Stance; MOST_KINDS],
    sides: [Places; 2],
    pub occupied: Places,
    /// Whether two pieces share a point.
    pub clashes: bool,
}

impl Layouts {
    pub fn new(plan: Plan) -> Self {
        let (mut digits, mut unit) = (Vec::new(), plan.size());
        for kind in &plan.kinds {
            unit /= kind.ways();
            digits.push(Digit::new(kind, unit));
        }
        let reds = plan.kinds.iter().filter(|kind| kind.piece.color == Color::Red).count();
        Self { plan, digits, reds }
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Layout<'_> {
        let (mut stances, mut sides) = ([&self.digits[0].stances[0]; MOST_KINDS], [0; 2]);
        let (mut rest, mut occupied, mut clashes) = (number as u32, 0, false);
        for (digit, stance) in self.digits.iter().zip(&mut stances) {
            *stance = &digit.stances[(rest / digit.unit as u32) as usize];
            rest %= digit.unit as u32;
            clashes |= occupied & stance.points != 0;
            occupied |= stance.points;
            sides[digit.kind.piece.color as usize] |= stance.points;
        }
        Layout { layouts: self, number, stances, sides, occupied, clashes }
    }

    /// The number of the position's layout and the runner's place, were red's general on `general`.
    /// None if the table lacks one of its pieces.
    pub fn find(&self, position: &Position, general: Square) -> Option<(usize, usize)> {
        let (plan, red) = (&self.plan, |role| Piece { color: Color::Red, role });
        let runner: Bitboard = plan.seen(position, red(plan.runner)).first().into_iter().collect();
        let (mut number, mut found) = (0, runner.len() + plan.left_out(position).len());
        for digit in &self.digits {
            let points = match digit.kind.piece == red(Role::General) {
                true => Bitboard::of(general),
                false => plan.seen(position, digit.kind.piece) & !runner,
            };
            if points.len() > digit.kind.count || (points & !digit.kind.points).any() {
                return None;
            }
            (number, found) = (number + digit.worth(points), found + points.len());
        }
        let place = runner.first().map_or(TAKEN, Square::index);
        (found == position.board().occupied().len()).then_some((number, place))
    }
}

impl Layout<'_> {
    #[inline(always)]
    pub fn of(&self, color: Color) -> &[&Stance] {
        match color {
            Color::Red => &self.stances[..self.layouts.reds],
            Color::Black => &self.stances[self.layouts.reds..self.layouts.digits.len()],
        }
    }

    /// The number of the layout that a step of `color` leads to, if it may end where it does.
    #[inline(always)]
    pub fn after(&self, color: Color, step: &Step) -> Option<usize> {
        let moved = self.number.wrapping_add_signed(step.shift);
        if step.to & self.occupied == 0 {
            return Some(moved);
        }
        if step.to & self.sides[color as usize] != 0 {
            return None;
        }
        let mut losses = self.of(!color).iter().flat_map(|stance| &stance.losses);
        losses.find(|(at, _)| Bitboard::of(*at).0 == step.to).map(|(_, less)| moved - less)
    }

    /// The runner's places that let the step pass. On the step's last point it is captured.
    #[inline(always)]
    pub fn clear(&self, step: &Step) -> Places {
        let screens = step.path & self.occupied;
        let single = screens & screens.wrapping_sub(1) == 0;
        match (step.by_cannon, step.to & self.occupied != 0, screens == 0) {
            (false, _, true) => !step.path,
            (true, false, true) => !(step.path | step.to),
            (true, false, false) if single => step.to,
            (true, true, true) => step.path,
            (true, true, false) if single => !step.path,
            _ => 0,
        }
    }

    /// The points from which the runner could go to `to`, or capture there.
    #[inline(always)]
    pub fn origins(&self, to: Square, captures: bool) -> Places {
        let occupied = Bitboard(self.occupied);
        match self.layouts.plan.runner {
            Role::Cannon if captures => attacks::slides(to, occupied).1.0,
            Role::Chariot | Role::Cannon => attacks::slides(to, occupied).0.0,
            Role::Horse => attacks::through(attacks::horse_origins(to), occupied).0,
            _ => attacks::soldier_origins(Color::Red, to).0,
        }
    }

    /// The runner's places with which it cannot be the turn of `color`, since they are occupied or
    /// the other general could be captured.
    pub fn impossible(&self, color: Color) -> Places {
        let general = |color| Bitboard(self.of(color).last()?.points).first();
        let Some((own, other)) = general(color).zip(general(!color)).filter(|_| !self.clashes)
        else {
            return ANYWHERE;
        };
        let (mut places, file) = (self.occupied, attacks::between(own, other).0);
        if own.file() == other.file() && file & self.occupied == 0 {
            places |= !file;
        }
        if color == Color::Red {
            places |= self.origins(other, true);
        }
        for stance in self.of(color) {
            if Bitboard(stance.beyond).contains(other) {
                return ANYWHERE;
            }
            for step in stance.steps.iter().filter(|step| step.to == Bitboard::of(other).0) {
                places |= self.clear(step);
            }
        }
        places & ANYWHERE
    }
}
