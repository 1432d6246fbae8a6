//! A beam search through the pieces that the player can see.

use super::board::{Board, WIDTH};
use super::reach::{Place, Routes, foresee};
use super::taste::{Fact, Taste};
use crate::games::blocks::bot::CAPRICE;
use crate::games::blocks::dice::Dice;
use crate::games::blocks::modern::MODERN_NUMBERS;
use crate::games::blocks::{Clear, Field, Opening, Piece, Shape, Size, Spin, Streak};

const ROWS: i32 = Size::MODERN.rows as i32;
/// Above this a stack is in danger.
const SAFE: i32 = 9;
const OUT: i32 = -10_000_000;
/// What a key costs, and the most that chance adds to a choice. A row of attack is about 1,000.
const KEY: i32 = 15;
const WHIM: usize = 60;
/// For the first pieces chance adds more, and the search is too shallow to undo it.
const FIRST_WHIM: usize = 2000;
/// Each later lock counts for so many percent less, or gains would be put off for ever.
const IMPATIENCE: i32 = 2;
/// A later piece is not tried where it clears nothing and leaves more cells open below it.
const WORST_GAP: i32 = 2;

/// How many pieces are placed in thought, and how many stacks are kept after each. The work is at
/// most their product.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: usize,
    pub width: usize,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub holds: bool,
    pub place: Place,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    held: Option<Piece>,
    /// How many pieces of the queue are used.
    used: usize,
    streak: Streak,
    /// Rows that wait, and rows that have risen. No player sees where their holes will be, so
    /// they only add to the height.
    waiting: i32,
    risen: i32,
    /// By the locks so far, and with the stack.
    gained: i32,
    worth: i32,
    first: Choice,
}

struct Search<'a> {
    taste: &'a Taste,
    opening: &'a Opening,
    /// The falling piece and the previews.
    queue: Vec<Piece>,
    ply: i32,
    width: usize,
    /// The best first.
    kept: Vec<Node>,
}

/// The first moves of the best lines, best first. None only if the piece does not fit.
pub fn choices(
    field: &Field,
    opening: &Opening,
    taste: &Taste,
    effort: Effort,
    dice: &mut Dice,
) -> Vec<Choice> {
    let queue = [field.piece].into_iter().chain(field.previews(opening)).collect();
    let mut search = Search { taste, opening, queue, ply: 0, width: effort.width, kept: vec![] };
    let (due, later) = field.rising(opening);
    let root = Node {
        board: Board::of(&field.grid),
        held: field.held,
        used: 0,
        streak: field.duel.streak,
        waiting: (due + later) as i32,
        risen: 0,
        gained: 0,
        worth: 0,
        first: Choice { holds: false, place: Place { piece: field.piece, spin: None } },
    };
    let (whim, depth) = match field.counts.pieces {
        0..CAPRICE => (FIRST_WHIM, effort.depth.min(2)),
        _ => (WHIM, effort.depth),
    };
    for (holds, taken) in [false, true].into_iter().zip(search.take(&root)) {
        let Some((piece, node)) = taken.filter(|_| !holds || field.may_hold(opening)) else {
            continue;
        };
        for (place, keys) in Routes::new(&root.board, piece).places() {
            let gained = dice.below(whim) as i32 - KEY * (i32::from(keys) + i32::from(holds));
            search.lock(&Node { gained, first: Choice { holds, place }, ..node }, place, 0);
        }
    }
    for _ in 1..depth.min(search.queue.len() + usize::from(field.held.is_some())) {
        search.deepen();
    }
    search.kept.iter().map(|node| node.first).collect()
}

impl Search<'_> {
    /// The piece to place and what is then in hand: without holding, and with it.
    fn take(&self, node: &Node) -> [Option<(Piece, Node)>; 2] {
        let (next, used) = (self.queue.get(node.used).copied(), node.used + 1);
        let swapped = match node.held {
            _ if !self.opening.hold => None,
            Some(held) if next.is_some_and(|next| next.shape == held.shape) => None,
            Some(held) => Some((held, Node { held: next, used, ..*node })),
            None => {
                self.queue.get(used).map(|&it| (it, Node { held: next, used: used + 1, ..*node }))
            }
        };
        [next.map(|next| (next, Node { used, ..*node })), swapped]
    }

    /// Places one more piece on each stack that is kept, unless none can take one.
    fn deepen(&mut self) {
        let before = std::mem::replace(&mut self.kept, Vec::with_capacity(self.width + 1));
        let mut places = Vec::with_capacity(64);
        self.ply += 1;
        for node in before.iter().filter(|node| node.worth > OUT / 2) {
            for (piece, node) in self.take(node).into_iter().flatten() {
                foresee(&node.board, piece, &mut places);
                places.iter().for_each(|&(place, gap)| self.lock(&node, place, gap));
            }
        }
        if self.kept.is_empty() {
            self.kept = before;
        }
    }

    fn lock(&mut self, before: &Node, Place { piece, spin }: Place, gap: i32) {
        let mut board = before.board;
        let rows = board.lock(piece);
        if rows == 0 && gap > WORST_GAP {
            return;
        }
        let (taste, mut node, heights) = (self.taste, Node { board, ..*before }, board.heights());
        let mut stack = 0;
        for top in heights {
            stack = stack.max(top);
        }
        let clear = node.streak.lock(rows, spin, rows > 0 && stack == 0);
        let mut gain = match (rows, clear.spin, piece.shape) {
            (1, Some(Spin::Full), _) => taste[Fact::SpinSingle],
            (2.., Some(_), _) => 0,
            (4, ..) => taste[Fact::Four],
            (_, _, Shape::T) => taste[Fact::WastedT],
            (_, _, Shape::I) => taste[Fact::WastedI],
            _ => 0,
        };
        if rows == 0 {
            let rise = node.waiting.min(self.opening.numbers.rows_per_landing as i32);
            (node.waiting, node.risen) = (node.waiting - rise, node.risen + rise);
            gain += rise * taste[Fact::Risen];
        } else {
            let sends = |clear| MODERN_NUMBERS.attack(&clear, &self.opening.numbers.attack) as i32;
            let (attack, single) = (sends(clear), sends(Clear { combo: 1, ..clear }));
            node.waiting = (node.waiting - attack).max(0);
            gain += attack * taste[Fact::Attack] + (attack - single) * taste[Fact::ComboAttack];
            if node.streak.hard == 0 {
                gain += taste[Fact::PlainClear] + rows as i32 * taste[Fact::PlainRow];
            }
        }

        let top = stack + node.risen + node.waiting.min(ROWS);
        let danger = (top - SAFE).max(0).pow(2);
        // New pieces appear in the top two rows of the middle columns.
        let blocked = || heights[3..WIDTH - 3].iter().any(|top| top + node.risen > ROWS - 2);
        if top > ROWS - 2 && (stack + node.risen > ROWS || blocked()) {
            gain += OUT;
        }
        node.gained += gain - gain / 100 * IMPATIENCE * self.ply + danger * taste[Fact::Peril];
        node.worth = node.gained
            + top * taste[Fact::Top]
            + danger * taste[Fact::Danger]
            + self.in_hand(&node)
            + taste.stack(&board, &heights, self.t_wait(&node));
        if self.kept.get(self.width - 1).is_none_or(|last| node.worth > last.worth) {
            self.keep(node);
        }
    }

    #[inline(always)]
    fn in_hand(&self, node: &Node) -> i32 {
        let held = match node.held.map(|held| held.shape) {
            Some(Shape::T) => self.taste[Fact::HeldT],
            Some(Shape::I) => self.taste[Fact::HeldI],
            _ => 0,
        };
        held + i32::from(node.streak.hard > 0) * self.taste[Fact::BackToBack]
            + node.streak.combo.min(8) as i32 * self.taste[Fact::Combo]
    }

    /// How many pieces come before a T. For one that is not in sight it is a guess.
    #[inline(always)]
    fn t_wait(&self, node: &Node) -> i32 {
        let coming = self.queue.get(node.used..).unwrap_or_default();
        let unseen = coming.len() + if self.opening.bags { 3 } else { 9 };
        match node.held {
            Some(Piece { shape: Shape::T, .. }) => 0,
            _ => coming.iter().position(|piece| piece.shape == Shape::T).unwrap_or(unseen) as i32,
        }
    }

    /// Of two ways to one stack only the better is kept.
    fn keep(&mut self, node: Node) {
        let shape = |node: &Node| node.held.map(|held| held.shape);
        let same = |other: &Node| other.board == node.board && shape(other) == shape(&node);
        match self.kept.iter().position(same) {
            Some(twin) if self.kept[twin].worth >= node.worth => return,
            Some(twin) => _ = self.kept.remove(twin),
            None => self.kept.truncate(self.width - 1),
        }
        self.kept.insert(self.kept.partition_point(|other| other.worth >= node.worth), node);
    }
}
