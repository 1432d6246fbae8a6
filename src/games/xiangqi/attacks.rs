//! Where each kind of piece reaches, from tables built on first use.

use std::array::from_fn;
use std::sync::LazyLock;

use super::{Bitboard, Color, Piece, Role, Square};

const STRAIGHT: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

type PerSquare<T> = [T; Square::COUNT];

/// Points that are reached only while `gate` (a horse's leg, an elephant's eye) is empty.
#[derive(Clone, Copy, Default)]
pub struct Leap {
    pub gate: Bitboard,
    pub reach: Bitboard,
}

/// What a piece sees along one rank or file, a bit a point.
#[derive(Clone, Copy, Default)]
struct Sight {
    /// Up to and including the first piece each way.
    open: u16,
    /// The second piece each way.
    screened: u16,
}

struct Tables {
    /// By place on the line, then by the line's occupancy. Ranks use the first nine bits.
    sight: Vec<[Sight; 1024]>,
    /// Ten bits laid along file a.
    along_file: [Bitboard; 1024],
    lines: PerSquare<Bitboard>,
    horse: PerSquare<[Leap; 4]>,
    horse_origins: PerSquare<[Leap; 4]>,
    elephant: PerSquare<[Leap; 4]>,
    advisor: PerSquare<Bitboard>,
    general: PerSquare<Bitboard>,
    soldier: [PerSquare<Bitboard>; 2],
    soldier_origins: [PerSquare<Bitboard>; 2],
}

static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| {
    let soldier = Color::ALL.map(|color| per_square(|from| soldier_steps(color, from)));
    Box::new(Tables {
        sight: (0..10).map(|place| from_fn(|occupied| sight(place, occupied))).collect(),
        along_file: from_fn(|bits| {
            let ranks = (0..10).filter(|rank| bits >> rank & 1 == 1);
            ranks.filter_map(|rank| Square::at(0, rank)).collect()
        }),
        lines: per_square(|from| {
            Square::all()
                .filter(|to| to.file() == from.file() || to.rank() == from.rank())
                .collect()
        }),
        horse: per_square(|from| {
            STRAIGHT
                .map(|(x, y)| leap(from, (x, y), &[(2 * x + y, 2 * y + x), (2 * x - y, 2 * y - x)]))
        }),
        horse_origins: per_square(|to| {
            DIAGONAL.map(|(x, y)| leap(to, (x, y), &[(2 * x, y), (x, 2 * y)]))
        }),
        elephant: per_square(|from| {
            let bank = |square: Square| square.across_river(Color::Red);
            let own_bank = Square::all().filter(|&to| bank(to) == bank(from)).collect();
            DIAGONAL
                .map(|(x, y)| leap(from, (x, y), &[(2 * x, 2 * y)]))
                .map(|leap| Leap { reach: leap.reach & own_bank, ..leap })
        }),
        advisor: per_square(|from| palace_steps(from, &DIAGONAL)),
        general: per_square(|from| palace_steps(from, &STRAIGHT)),
        soldier_origins: soldier.each_ref().map(|steps| {
            per_square(|to| Square::all().filter(|from| steps[from.index()].contains(to)).collect())
        }),
        soldier,
    })
});

fn per_square<T>(value: impl Fn(Square) -> T) -> PerSquare<T> {
    from_fn(|index| value(Square::from_index(index)))
}

fn steps(from: Square, offsets: &[(i8, i8)]) -> Bitboard {
    offsets.iter().filter_map(|&(files, ranks)| from.offset(files, ranks)).collect()
}

fn leap(from: Square, gate: (i8, i8), offsets: &[(i8, i8)]) -> Leap {
    Leap { gate: steps(from, &[gate]), reach: steps(from, offsets) }
}

fn palace_steps(from: Square, offsets: &[(i8, i8)]) -> Bitboard {
    let reach = steps(from, offsets).into_iter();
    reach.filter(|to| to.in_palace(Color::Red) || to.in_palace(Color::Black)).collect()
}

fn soldier_steps(color: Color, from: Square) -> Bitboard {
    let offsets = [(0, if color == Color::Red { 1 } else { -1 }), (1, 0), (-1, 0)];
    steps(from, if from.across_river(color) { &offsets } else { &offsets[..1] })
}

fn sight(place: i32, occupied: usize) -> Sight {
    let mut sight = Sight::default();
    for direction in [-1, 1] {
        let mut passed = 0;
        for at in (1..).map(|n| place + n * direction).take_while(|at| (0..10).contains(at)) {
            let taken = occupied >> at & 1;
            match (passed, taken) {
                (0, _) => sight.open |= 1 << at,
                (1, 1) => sight.screened |= 1 << at,
                _ => {}
            }
            passed += taken;
        }
    }
    sight
}

/// The points in plain sight along the rank and file of `from`, and the pieces behind one screen.
#[inline]
pub fn slides(from: Square, occupied: Bitboard) -> (Bitboard, Bitboard) {
    let tables = &**TABLES;
    let (file, rank) = (from.file() as usize, from.rank() as usize);
    let column = occupied.0 >> file;
    // A file's first eight points lie nine bits apart, so one multiplication gathers them.
    let low = (column as u64 & 0x8040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101) >> 56;
    let high = (column >> 64) as u64;
    let on_file = tables.sight[rank][(low | high & 0x100 | high >> 8 & 0x200) as usize];
    let on_rank = tables.sight[file][(occupied.0 >> (9 * rank)) as usize & 0x1ff];
    let place = |on_rank: u16, on_file: u16| {
        let along = tables.along_file[usize::from(on_file & 0x3ff)].0;
        Bitboard(u128::from(on_rank & 0x1ff) << (9 * rank) | along << file)
    };
    (place(on_rank.open, on_file.open), place(on_rank.screened, on_file.screened))
}

#[inline]
pub fn through(leaps: &[Leap; 4], occupied: Bitboard) -> Bitboard {
    let mut reach = Bitboard::EMPTY;
    for leap in leaps {
        if !(leap.gate & occupied).any() {
            reach |= leap.reach;
        }
    }
    reach
}

/// Where `piece` can go from `from`, counting every piece that it meets as an enemy.
#[inline]
pub fn reach(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    let (tables, at) = (&**TABLES, from.index());
    match piece.role {
        Role::Chariot => slides(from, occupied).0,
        Role::Cannon => {
            let (open, screened) = slides(from, occupied);
            open & !occupied | screened
        }
        Role::Horse => through(&tables.horse[at], occupied),
        Role::Elephant => through(&tables.elephant[at], occupied),
        Role::Advisor => tables.advisor[at],
        Role::General => tables.general[at],
        Role::Soldier => tables.soldier[piece.color as usize][at],
    }
}

/// The points from which a horse attacks `to`, by the leg that they share.
#[inline]
pub fn horse_origins(to: Square) -> &'static [Leap; 4] {
    &TABLES.horse_origins[to.index()]
}

/// The points from which a soldier of this colour attacks `to`.
#[inline]
pub fn soldier_origins(color: Color, to: Square) -> Bitboard {
    TABLES.soldier_origins[color as usize][to.index()]
}

/// The rank and the file through a point.
#[inline]
pub fn lines(square: Square) -> Bitboard {
    TABLES.lines[square.index()]
}

/// The points strictly between two points that share a rank or a file.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let (low, high) = (a.index().min(b.index()), a.index().max(b.index()));
    lines(a) & lines(b) & Bitboard(((1 << high) - 1) & !((2 << low) - 1))
}
