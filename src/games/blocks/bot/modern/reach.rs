//! Where a piece can go, and by which keys.

use super::board::{Board, Form, WIDTH, below};
use crate::games::blocks::{Input, Piece, Spin};

/// No route is longer, so a piece never runs out of time on the ground.
const MOST_KEYS: u8 = 12;
const KEYS: [Input; 6] = {
    use Input::*;
    [Clockwise, Counterclockwise, Left, Right, HalfTurn, Sink]
};

/// A piece, and the spin that it would be if it locked there.
#[derive(Clone, Copy)]
pub struct Place {
    pub piece: Piece,
    pub spin: Option<Spin>,
}

impl Place {
    /// Equal for places that lock alike.
    fn outcome(self) -> impl PartialEq {
        let form = Form::of(self.piece);
        (self.piece.shape, form.like, form.corner(self.piece), self.spin)
    }
}

/// A set of one shape's places.
#[derive(Default)]
struct Seen([[[u32; WIDTH]; 4]; 3]);

impl Seen {
    /// Says whether it is new. `turns` stands for the piece's own.
    #[inline(always)]
    fn insert(&mut self, Place { piece, spin }: Place, turns: u8) -> bool {
        let (x, y) = Form::of(piece).corner(piece);
        let rows = &mut self.0[spin.map_or(2, |spin| spin as usize)][usize::from(turns % 4)][x];
        std::mem::replace(rows, *rows | 1 << y) >> y & 1 == 0
    }

    /// The same, but turns that give the same cells are one.
    fn insert_cells(&mut self, place: Place) -> bool {
        self.insert(place, Form::of(place.piece).like)
    }
}

/// What a key makes of a piece, and where that would land.
fn press(board: &Board, piece: Piece, key: Input) -> Option<(Piece, Place)> {
    let turn = |quarters| piece.kicked(quarters, |it| board.fits(it)).map(|it| (it.0, Some(it.1)));
    let shift = |right| Some((piece.shifted(right, 0), None)).filter(|it| board.fits(it.0));
    let (moved, kick) = match key {
        Input::Left => shift(-1)?,
        Input::Right => shift(1)?,
        Input::Clockwise => turn(1)?,
        Input::HalfTurn => turn(2)?,
        Input::Counterclockwise => turn(3)?,
        _ => Some((board.dropped(piece), None)).filter(|it| it.0 != piece)?,
    };
    let piece = board.dropped(moved);
    let kick = kick.filter(|_| piece == moved);
    let spin = kick.and_then(|kick| Spin::of(piece, kick, |x, y| board.is_filled(x, y)));
    Some((moved, Place { piece, spin }))
}

struct Step {
    piece: Piece,
    lands: Place,
    /// The step before, and the key that led here from it.
    from: usize,
    key: Input,
    keys: u8,
    sunk: bool,
}

/// All that keys can make of the falling piece, by the fewest of them.
pub struct Routes(Vec<Step>);

impl Routes {
    pub fn new(board: &Board, piece: Piece) -> Self {
        let (mut steps, mut seen) = (Vec::with_capacity(160), Seen::default());
        if board.fits(piece) {
            let lands = Place { piece: board.dropped(piece), spin: None };
            steps.push(Step { piece, lands, from: 0, key: Input::Drop, keys: 0, sunk: false });
            seen.insert(Place { piece, spin: None }, piece.turns);
        }
        let mut from = 0;
        while let Some(&Step { piece, keys, lands, sunk, .. }) = steps.get(from) {
            // Once it has sunk it keeps to the ground, where gravity cannot spoil the route.
            let choices = if sunk && piece != lands.piece { &[Input::Sink][..] } else { &KEYS };
            for &key in choices.iter().filter(|_| keys < MOST_KEYS) {
                if let Some((piece, lands)) = press(board, piece, key)
                    && seen.insert(Place { piece, spin: lands.spin }, piece.turns)
                {
                    let sunk = sunk || key == Input::Sink;
                    steps.push(Step { piece, lands, from, key, keys: keys + 1, sunk });
                }
            }
            from += 1;
        }
        Self(steps)
    }

    /// Each place once, with the number of keys that it takes.
    pub fn places(&self) -> impl Iterator<Item = (Place, u8)> {
        let mut seen = Seen::default();
        self.0.iter().filter(move |it| seen.insert_cells(it.lands)).map(|it| (it.lands, it.keys))
    }

    /// The keys to a place, the last first, each with the piece as it is before that key.
    pub fn to(&self, place: Place) -> Option<Vec<(Piece, Input)>> {
        let mut step = self.0.iter().find(|step| step.lands.outcome() == place.outcome())?;
        let mut route = vec![(step.piece, Input::Drop)];
        while step.keys > 0 {
            route.push((self.0[step.from].piece, step.key));
            step = &self.0[step.from];
        }
        Some(route)
    }
}

/// A quick list of the places for a piece that is yet to come: straight drops, and the tucks and
/// spins that lead from them under a roof. Each has the number of cells that it leaves open below.
pub fn foresee(board: &Board, piece: Piece, places: &mut Vec<(Place, i32)>) {
    let (heights, mut seen) = (board.heights(), Seen::default());
    // The roofed cells that are open to one side.
    let (mut mouths, mut any) = ([0; WIDTH], 0);
    for x in 0..WIDTH {
        let beside = heights[x.saturating_sub(1)].min(heights[(x + 1).min(WIDTH - 1)]);
        mouths[x] = !board.0[x] & below(heights[x]) & !below(beside);
        any |= mouths[x];
    }
    places.clear();
    let mut open = Vec::new();
    for turns in 0..4 {
        let form = Form::of(Piece { turns, ..piece });
        for x in (0..=WIDTH - form.width).take_while(|_| form.like == turns || any != 0) {
            let (mut y, mut sum) = (0, 0);
            for n in 0..form.width {
                let rests = heights[x + n] - form.floors[n];
                (y, sum) = (y.max(rests), sum + rests);
            }
            let piece = Piece { turns, x: x as i8 - form.left, y: y as i8 - form.bottom, ..piece };
            let place = Place { piece, spin: None };
            if form.like == turns {
                places.push((place, y * form.width as i32 - sum));
            }
            if any != 0 {
                seen.insert_cells(place);
                let near = &mouths[x.saturating_sub(1)..(x + form.width + 1).min(WIDTH)];
                if near.iter().any(|mouth| mouth & 7 << y >> 1 != 0) {
                    open.push(piece);
                }
            }
        }
    }
    while let Some(piece) = open.pop() {
        for &key in &KEYS[..4] {
            if let Some((_, place)) = press(board, piece, key)
                && seen.insert_cells(place)
            {
                places.push((place, 0));
                open.push(place.piece);
            }
        }
    }
}
