//! What everyone has seen each piece do, and what a network makes of that.

use super::belief::Roster;
use super::by_rank::{ByRank, VALUES, dot, shares, times};
use super::map::{MAP, Occupancy, Spot, Ways, spot};
use super::network::{Inputs, Network};
use crate::games::junqi::{Battle, Kind, Outcome, Rank, Step};

/// One piece's past. Times are in plies, from 1, and 0 is never.
#[derive(Clone, Copy, Default)]
pub struct Past {
    /// Where it stands, or stood last.
    at: Spot,
    fallen: bool,
    pub moves: f32,
    first_move: usize,
    pub last_move: usize,
    /// When a neighbour first made room for it.
    freed: usize,
    pub wins: f32,
    /// The piece that it beat last, and the one that beat it.
    victim: Option<usize>,
    killer: Option<usize>,
    /// The standing of an enemy that has come up to it since its owner's last move.
    challenge: Option<usize>,
    /// Each by the enemy's [`Past::standing`].
    attacks: [f32; 4],
    approaches: [f32; 4],
    challenges: [f32; 4],
    flights: [f32; 4],
    attacked: [f32; 4],
    /// Its attacks on a piece that had only just moved.
    replies: f32,
    /// Its moves to back up a friend that had just moved or has won, and friends' to back it up.
    escorts: f32,
    escorted: f32,
    camps: f32,
    runs: f32,
    /// An engineer has flown at it.
    probed: bool,
}

impl Past {
    /// 0 for a piece that has not moved, 1 for one that has, 2 for a winner, and 3 for one that
    /// may be a mine.
    fn standing(&self) -> usize {
        match self.moves == 0.0 {
            true if MAP.cells[self.at].is_some_and(|(_, cell)| cell >= 20) => 3,
            _ if self.wins > 0.0 => 2,
            still => usize::from(!still),
        }
    }
}

pub struct Conduct<'a> {
    battle: &'a Battle,
    roster: &'a Roster,
    /// By piece.
    pub pasts: Vec<Past>,
    pub board: Occupancy,
    /// By arm and cell: the piece that started there.
    starters: [[Option<usize>; 30]; 4],
    /// By arm, for its owner and for others, by column: the moves that ended in its back half.
    traffic: [[[f32; 5]; 2]; 4],
}

impl<'a> Conduct<'a> {
    pub fn new(battle: &'a Battle, roster: &'a Roster) -> Self {
        let (pasts, board, starters) = (Vec::new(), Occupancy::EMPTY, [[None; 30]; 4]);
        let mut it = Self { battle, roster, pasts, board, starters, traffic: Default::default() };
        for (number, piece) in roster.pieces.iter().enumerate() {
            let at = spot(piece.id.0);
            it.pasts.push(Past { at, ..Past::default() });
            it.board.set(at, Some(number));
            if let Some((arm, cell)) = MAP.cells[at] {
                it.starters[usize::from(arm)][cell] = Some(number);
            }
        }
        for (ply, step) in (1..).zip(battle.history()) {
            it.follow(ply, step);
            for &(seat, _) in &step.ruling.exits {
                for piece in roster.armies[usize::from(seat)].clone() {
                    if !std::mem::replace(&mut it.pasts[piece].fallen, true) {
                        it.board.set(it.pasts[piece].at, None);
                    }
                }
            }
        }
        it
    }

    fn follow(&mut self, ply: usize, step: &Step) -> Option<()> {
        let Self { battle, roster, pasts, board, .. } = self;
        let (players, ways) = (battle.field().players(), Ways::of(battle.field().board()));
        let (piece, to) = (roster.number(step.mover?), spot(*step.path.last()?));
        let (mut past, round) = (pasts[piece], usize::from(players.count()));
        let (standing, fresh) = (past.standing(), |it: &Past| it.last_move + round >= ply.max(5));
        board.set(past.at, None);
        for neighbour in ways.rays[past.at].iter().filter_map(|ray| board.get(ray[0])) {
            if pasts[neighbour].freed == 0 {
                pasts[neighbour].freed = ply;
            }
        }
        if let Some(target) = board.get(to) {
            let (other, outcome) = (&mut pasts[target], step.ruling.outcome);
            past.attacks[other.standing()] += 1.0;
            past.replies += f32::from(fresh(other));
            other.attacked[standing] += 1.0;
            other.probed |= step.turned;
            (past.fallen, other.fallen) = (outcome.attacker_falls(), outcome.defender_falls());
            if outcome == Outcome::Win {
                (past.wins, past.victim, other.killer) =
                    (past.wins + 1.0, Some(target), Some(piece));
            } else if outcome == Outcome::Lose {
                (other.wins, other.victim, past.killer) =
                    (other.wins + 1.0, Some(piece), Some(target));
            }
            board.set(to, (!other.fallen).then_some(target));
        } else if let Some(enemy) = past.challenge {
            past.flights[enemy] += 1.0;
        }
        let sheltered = MAP.kinds[to] == Kind::Camp;
        past.first_move = if past.moves == 0.0 { ply } else { past.first_move };
        (past.at, past.moves, past.last_move) = (to, past.moves + 1.0, ply);
        past.camps += f32::from(sheltered);
        past.runs += f32::from(step.path.len() > 2);
        if !past.fallen {
            board.set(to, Some(piece));
            board.contacts(ways, to, |at, other| {
                let allied = players.allied(step.seat, roster.pieces[other].owner);
                let (other, exposed) = (&mut pasts[other], MAP.kinds[at] != Kind::Camp);
                if !allied {
                    past.approaches[other.standing()] += f32::from(!sheltered);
                    other.challenges[past.standing()] += f32::from(exposed);
                    other.challenge = exposed.then_some(past.standing());
                } else if exposed && (other.wins > 0.0 || fresh(other)) {
                    (past.escorts, other.escorted) = (past.escorts + 1.0, other.escorted + 1.0);
                }
            });
        }
        pasts[piece] = past;
        let army = roster.armies[usize::from(step.seat)].clone();
        pasts[army].iter_mut().for_each(|past| past.challenge = None);
        let (arm, cell) = MAP.cells[to].filter(|&(_, cell)| cell >= 15)?;
        let stranger = usize::from(arm != players.arm(step.seat));
        self.traffic[usize::from(arm)][stranger][cell % 5] += 1.0;
        Some(())
    }

    /// The `counted` odds of a piece, corrected by `network` for how it has behaved.
    pub fn judge(&self, piece: usize, counted: &[ByRank], network: &Network) -> ByRank {
        if counted[piece].iter().any(|&chance| chance > 0.9999) {
            return counted[piece];
        }
        corrected(&counted[piece], network.run(self.inputs(piece, counted).given()).outputs)
    }

    pub fn inputs(&self, piece: usize, counted: &[ByRank]) -> Inputs {
        let (past, field, mut inputs) = (&self.pasts[piece], self.battle.field(), Inputs::new());
        let (players, owner) = (field.players(), self.roster.pieces[piece].owner);
        let (arm, start) = MAP.cells[spot(self.roster.pieces[piece].id.0)].unwrap_or_default();
        // Left is the side on which the piece started, or for the middle column the flag's.
        let starter = |cell: usize| self.starters[usize::from(arm)][cell];
        let chance = |cell, rank: Rank| starter(cell).map_or(0.0, |it| counted[it][rank as usize]);
        let flipped = start % 5 > 2 || start % 5 == 2 && chance(28, Rank::Flag) > 0.5;
        let side = |cell: usize| if flipped { cell / 5 * 5 + 4 - cell % 5 } else { cell };
        let flag = (chance(side(26), Rank::Flag) * 1.98 + 0.51) as usize;
        inputs.one_of(54, flag * 18 + start / 5 * 3 + side(start) % 5);
        inputs.numbers(&counted[piece]);

        let place = match MAP.cells[past.at] {
            Some((at, cell)) if at == arm => side(cell),
            Some((at, cell)) if players.count() == 4 && at % 2 == arm % 2 => 30 + cell / 10,
            Some((_, cell)) => 33 + cell / 5,
            None => 39,
        };
        inputs.one_of(40, place);
        let (still, camp) = (past.moves == 0.0, MAP.kinds[past.at] == Kind::Camp);
        inputs.facts(&[past.fallen, still, camp, past.probed, players.count() == 2]);
        let now = if past.fallen && !still { past.last_move } else { self.battle.history().len() };
        let span = |plies: usize| (plies as f32 / (25.0 * f32::from(players.count()))).sqrt();
        let idle = if still && past.freed > 0 { span(now - past.freed) } else { 0.0 };
        let rested = if still { 0.0 } else { span(now - past.last_move) };
        inputs.numbers(&[span(now), span(past.first_move), idle, rested]);
        let Past { moves, wins, replies, escorts, escorted, camps, runs, .. } = *past;
        inputs.numbers(&[moves, wins, replies, escorts, escorted, camps, runs].map(few));
        for counts in [past.attacks, past.approaches, past.challenges, past.flights, past.attacked]
        {
            inputs.numbers(&counts.map(few));
        }
        let value = |it: Option<usize>| it.map_or(0.0, |it| dot(&counted[it], &VALUES) / 50.0);
        inputs.numbers(&[value(past.victim), value(past.killer)]);

        // The mines and the flag show in what goes on around them.
        if start < 20 || !still {
            inputs.one_of(34, 34);
            return inputs;
        }
        for cell in (20..30).map(side) {
            let moved = starter(cell).is_some_and(|it| self.pasts[it].moves > 0.0);
            inputs.numbers(&[chance(cell, Rank::Mine), f32::from(moved)]);
        }
        for traffic in &self.traffic[usize::from(arm)] {
            inputs.numbers(&[0, 1, 2, 3, 4].map(|column| few(traffic[side(column)])));
        }
        let army = &self.pasts[self.roster.armies[usize::from(owner)].clone()];
        let held =
            |cell| army.iter().any(|it| !it.fallen && MAP.cells[it.at] == Some((arm, side(cell))));
        inputs.facts(&[16, 18, 21, 23].map(held));
        inputs
    }
}

/// The odds times the exponentials of a network's outputs.
pub fn corrected(odds: &ByRank, outputs: [wide::f32x8; 2]) -> ByRank {
    let limit = wide::f32x8::splat(12.0);
    let [a, b] = outputs.map(|it| it.fast_min(limit).fast_max(-limit).exp().to_array());
    shares(times(odds, &[a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], b[0], b[1], b[2], b[3]]))
}

/// A count as an input, in which the first few weigh most.
pub fn few(count: f32) -> f32 {
    2.0 * count / (count + 3.0)
}
