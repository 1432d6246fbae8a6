//! Points, tie-breaks and places.

use std::cmp::Reverse;

use super::card::{self, WIN};
use super::{EntrantNo, Lot, System, TieBreak, Tournament};
use crate::order::Order;

/// One entrant's line in the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// From 1. Those who are equal share one.
    pub place: u16,
    pub entrant: EntrantNo,
    pub points: u16,
    /// 对手分.
    pub opponents: u16,
    /// Twice 小分, which can end in a half.
    pub beaten_doubled: u32,
    /// The points against those with whom it was tied, if that told any of them apart.
    pub direct: Option<u16>,
    pub wins: u16,
    pub second_wins: u16,
    pub second_games: u16,
}

impl Row {
    /// As a table shows it. Head to head is empty where it decided nothing.
    pub fn text(&self, tie_break: TieBreak) -> String {
        let value = self.value(tie_break);
        match tie_break {
            TieBreak::Beaten => format!("{}{}", value / 2, ["", ".5"][value as usize % 2]),
            TieBreak::Direct if self.direct.is_none() => String::new(),
            _ => value.to_string(),
        }
    }

    fn value(&self, tie_break: TieBreak) -> u32 {
        match tie_break {
            TieBreak::Opponents => self.opponents.into(),
            TieBreak::Beaten => self.beaten_doubled,
            TieBreak::Direct => self.direct.unwrap_or(0).into(),
            TieBreak::Wins => self.wins.into(),
            TieBreak::SecondWins => self.second_wins.into(),
            TieBreak::SecondGames => self.second_games.into(),
        }
    }
}

impl Tournament {
    /// By the results that are in, the best first. It has those who are in or have been paired.
    pub fn standings(&self) -> Vec<Row> {
        let cards = self.cards();
        let card = |row: &Row| &cards[usize::from(row.entrant)];
        let mut rows = tally(&cards);
        rows.retain(|row| self.is_in(row.entrant) || !card::is_blank(card(row)));
        let merit = |row: &Row| match self.plan.system {
            System::Knockout => card::knocked_out_after(card(row)).map_or(u32::MAX, |it| it as u32),
            _ => row.points.into(),
        };
        split(&mut rows, 1, &merit, &mut |tied, place| {
            rank(tied, place, &self.plan.tie_breaks, &cards)
        });
        rows
    }

    /// The first three places, which more than three may share. Empty until it is over.
    pub fn podium(&self) -> Vec<Row> {
        let mut rows = if self.is_over() { self.standings() } else { Vec::new() };
        rows.retain(|row| row.place <= 3 && self.has_been_paired(row.entrant));
        rows
    }
}

/// A row for each card, with no place yet.
pub(super) fn tally(cards: &[Vec<Lot>]) -> Vec<Row> {
    let points: Vec<_> = cards.iter().map(|card| card::points(card)).collect();
    let paired = cards.iter().zip(&points).filter(|(card, _)| !card::is_blank(card));
    let lowest = paired.map(|(_, &points)| points).min().unwrap_or(0);
    let row = |(entrant, card): (EntrantNo, &Vec<Lot>)| {
        let mut row = Row { entrant, points: card::points(card), ..Row::default() };
        for lot in card {
            let Some(won) = lot.points() else { continue };
            row.wins += u16::from(won == WIN);
            let Some(meeting) = lot.meeting() else {
                row.opponents = row.opponents.saturating_add(lowest);
                continue;
            };
            let theirs = points[usize::from(meeting.opponent)];
            row.opponents = row.opponents.saturating_add(theirs);
            row.beaten_doubled += u32::from(theirs) * u32::from(won);
            if meeting.side == 1 && meeting.is_played() {
                row.second_games += 1;
                row.second_wins += u16::from(won == WIN);
            }
        }
        row
    };
    (0..).zip(cards).map(row).collect()
}

/// Sorts the rows, the greatest first, and hands on each run of equals with its place.
fn split(
    rows: &mut [Row],
    mut place: u16,
    value: &dyn Fn(&Row) -> u32,
    then: &mut dyn FnMut(&mut [Row], u16),
) {
    rows.order_by(|row| Reverse(value(row)));
    for tied in rows.chunk_by_mut(|a, b| value(a) == value(b)) {
        then(tied, place);
        place += tied.len() as u16;
    }
}

/// Gives places from `place` on to those whom nothing has told apart so far.
fn rank(tied: &mut [Row], place: u16, tie_breaks: &[TieBreak], cards: &[Vec<Lot>]) {
    let Some((&tie_break, later)) = tie_breaks.split_first().filter(|_| tied.len() > 1) else {
        return tied.iter_mut().for_each(|row| row.place = place);
    };
    if tie_break != TieBreak::Direct {
        let value = |row: &Row| row.value(tie_break);
        return split(tied, place, &value, &mut |tied, place| rank(tied, place, later, cards));
    }
    let Some(points) = among(tied, cards) else { return rank(tied, place, later, cards) };
    let value = |row: &Row| points[usize::from(row.entrant)];
    tied.iter_mut().for_each(|row| row.direct = row.direct.or(Some(value(row))));
    // Those who are still tied are fewer, and the games between them may now tell.
    split(tied, place, &|row| value(row).into(), &mut |tied, place| {
        rank(tied, place, tie_breaks, cards)
    });
}

/// By entrant, the points from the games between these. None unless all have met, and those
/// points differ.
fn among(tied: &[Row], cards: &[Vec<Lot>]) -> Option<Vec<u16>> {
    let mut points = vec![0; cards.len()];
    for row in tied {
        let own = usize::from(row.entrant);
        for other in tied.iter().filter(|other| other.entrant != row.entrant) {
            let games = card::meetings(&cards[own]).filter(|it| it.opponent == other.entrant);
            points[own] +=
                games.filter_map(|it| it.points()).map(u16::from).reduce(|a, b| a + b)?;
        }
    }
    let of = |row: &Row| points[usize::from(row.entrant)];
    tied.iter().any(|row| of(row) != of(&tied[0])).then_some(points)
}
