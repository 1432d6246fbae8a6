//! Pieces on points, with no promise that they make a legal position.

use super::{Bitboard, Color, Move, Piece, Role, Square, attacks, zobrist};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    hash: u64,
    by_color: [Bitboard; 2],
    by_role: [Bitboard; 7],
    roles: [Option<Role>; Square::COUNT],
}

impl Board {
    pub const EMPTY: Self = Self {
        hash: 0,
        by_color: [Bitboard::EMPTY; 2],
        by_role: [Bitboard::EMPTY; 7],
        roles: [None; Square::COUNT],
    };

    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.by_role[role as usize]
    }

    /// The pieces of one kind, of both sides.
    #[inline]
    pub fn kind(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = self.roles[square.index()]?;
        let color = if self.by_color[0].contains(square) { Color::Red } else { Color::Black };
        Some(Piece { color, role })
    }

    #[inline]
    pub fn general(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::General).first()
    }

    /// Puts a piece on a point, in place of any other.
    #[inline]
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.take(square);
        self.toggle(square, piece);
        self.roles[square.index()] = Some(piece.role);
    }

    #[inline]
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(square, piece);
        self.roles[square.index()] = None;
        Some(piece)
    }

    #[inline]
    fn toggle(&mut self, square: Square, piece: Piece) {
        self.by_color[piece.color as usize] ^= Bitboard::of(square);
        self.by_role[piece.role as usize] ^= Bitboard::of(square);
        self.hash ^= zobrist::key(piece, square);
    }

    /// The board once the move is made, whatever the rules say of it.
    #[inline(always)]
    pub fn after(&self, m: Move) -> Self {
        let mut board = self.clone();
        if let Some(piece) = board.take(m.from) {
            board.put(m.to, piece);
        }
        board
    }

    /// Where the piece on `from` could go if its general's safety did not matter.
    #[inline]
    pub fn reach(&self, from: Square) -> Bitboard {
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| {
            attacks::reach(piece, from, self.occupied()) & !self.side(piece.color)
        })
    }

    /// The pieces of `by` that would attack a general on `square`, the facing general included.
    #[inline]
    pub fn checkers_of(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let role = |role: Role| self.by_role[role as usize];
        let (open, behind) = attacks::slides(square, occupied);
        let attackers = open & (role(Role::Chariot) | role(Role::General))
            | behind & occupied & role(Role::Cannon)
            | attacks::through(attacks::horse_origins(square), occupied) & role(Role::Horse)
            | attacks::soldier_origins(by, square) & role(Role::Soldier);
        attackers & self.side(by)
    }

    /// The pieces that give check to `color`.
    pub fn checkers(&self, color: Color) -> Bitboard {
        let general = self.general(color);
        general.map_or(Bitboard::EMPTY, |at| self.checkers_of(at, !color, self.occupied()))
    }

    /// Whether the general of `color`, who makes the move, is out of check afterwards.
    #[inline]
    pub fn is_safe(&self, color: Color, m: Move) -> bool {
        let Some(general) = self.general(color) else { return true };
        let general = if general == m.from { m.to } else { general };
        let occupied = self.occupied() & !Bitboard::of(m.from) | Bitboard::of(m.to);
        !(self.checkers_of(general, !color, occupied) & !Bitboard::of(m.to)).any()
    }

    /// Whether the piece on `m.from` may make the move if it is that piece's turn.
    pub fn allows(&self, m: Move) -> bool {
        self.reach(m.from).contains(m.to)
            && self.piece_at(m.from).is_some_and(|piece| self.is_safe(piece.color, m))
    }
}
