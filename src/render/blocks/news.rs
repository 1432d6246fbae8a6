//! What has lately happened in a round, kept for as long as it shows.

use std::collections::VecDeque;

use crate::games::Seat;
use crate::games::blocks::{Clear, Deed, Happening, Item, Landing, Piece};

pub const LINES_KEPT: usize = 40;
/// Seconds in which rows that rise count as one rise.
const TOGETHER: f64 = 0.03;
/// Seconds after which a flight is surely over.
const FLOWN: f64 = 1.0;

/// A field's latest changes, each with its `Ui::time`.
#[derive(Default)]
pub struct Stirs {
    pub dropped: Option<(Piece, f64)>,
    pub cleared: Option<(Vec<usize>, f64)>,
    /// By so many rows; downwards if negative.
    pub rose: Option<(f32, f64)>,
    pub shaken: Option<f64>,
    pub out: Option<f64>,
    pub struck: Option<Strike>,
}

/// A modern clear or spin, as in [`Deed::Struck`].
pub struct Strike {
    pub clear: Clear,
    pub attack: u32,
    pub cancelled: u32,
    pub since: f64,
}

pub struct Flight {
    pub from: Seat,
    pub to: Seat,
    /// None for rows sent by a clear.
    pub item: Option<Item>,
    pub since: f64,
}

pub enum Line {
    Used {
        from: Seat,
        to: Seat,
        item: Item,
    },
    /// In the classic style `to` is only the first of several.
    Attacked {
        from: Seat,
        to: Seat,
        rows: u32,
    },
    Struck(Seat, Clear),
    Out(Seat),
    Overtime,
}

#[derive(Default)]
pub struct News {
    stirs: [Stirs; 6],
    pub flights: Vec<Flight>,
    pub log: VecDeque<Line>,
    pub overtime: Option<f64>,
    /// The latest line of chat, kept apart because the log moves too fast to read it there.
    pub said: Option<(String, String)>,
}

impl News {
    pub fn stirs(&self, seat: Seat) -> &Stirs {
        &self.stirs[usize::from(seat) % self.stirs.len()]
    }

    fn write(&mut self, line: Line) {
        if self.log.len() == LINES_KEPT {
            self.log.pop_front();
        }
        self.log.push_back(line);
    }

    pub fn note(&mut self, happening: Happening, now: f64) {
        self.flights.retain(|flight| now < flight.since + FLOWN);
        match happening {
            Happening::Did(seat, deed) => self.deed(seat, deed, now),
            Happening::Attacked { from, to, rows } => {
                // One clear attacks every enemy, and is told once.
                let same = |it: &Flight| it.from == from && it.item.is_none() && it.since == now;
                if !self.flights.iter().any(same) {
                    self.write(Line::Attacked { from, to, rows });
                }
                self.flights.push(Flight { from, to, item: None, since: now });
            }
            Happening::Overtime => {
                self.overtime = Some(now);
                self.write(Line::Overtime);
            }
        }
    }

    fn deed(&mut self, seat: Seat, deed: Deed, now: f64) {
        let Some(stirs) = self.stirs.get_mut(usize::from(seat)) else { return };
        match deed {
            Deed::Locked { piece, dropped: true } => stirs.dropped = Some((piece, now)),
            Deed::Cleared { rows, .. } => {
                (stirs.cleared, stirs.dropped) = (Some((rows, now)), None)
            }
            Deed::Landed(Landing::Row(_)) => {
                let earlier = stirs.rose.filter(|(_, since)| now < since + TOGETHER);
                stirs.rose = Some((earlier.map_or(0.0, |(rows, _)| rows) + 1.0, now));
                stirs.dropped = None;
            }
            Deed::Lowered(rows) => stirs.rose = Some((-(rows as f32), now)),
            Deed::Landed(_) | Deed::Settled => stirs.shaken = Some(now),
            Deed::Used { item, target } => {
                self.flights.push(Flight { from: seat, to: target, item: Some(item), since: now });
                self.write(Line::Used { from: seat, to: target, item });
            }
            Deed::Struck { clear, attack, cancelled } => {
                stirs.struck = Some(Strike { clear, attack, cancelled, since: now });
                if clear.is_notable() {
                    self.write(Line::Struck(seat, clear));
                }
            }
            Deed::Finished => stirs.out = Some(now),
            Deed::Out => {
                stirs.out = Some(now);
                self.write(Line::Out(seat));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_on_several_enemies_flies_to_each_and_is_told_once() {
        let mut news = News::default();
        for (to, now) in [(1, 1.0), (2, 1.0), (1, 1.5), (2, 1.5)] {
            news.note(Happening::Attacked { from: 0, to, rows: 2 }, now);
        }
        assert_eq!((news.flights.len(), news.log.len()), (4, 2));
    }
}
