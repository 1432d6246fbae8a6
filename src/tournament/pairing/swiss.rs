//! A Swiss round, as the cheapest perfect matching of those who are due.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::colours::Colours;
use super::foresight;
use crate::order::Order;
use crate::tournament::{Change, Concession, EntrantNo, Lot, Tournament, card};

/// Two places in the ranking, the higher first. The place after the last is the bye.
pub type Two = [usize; 2];

struct Contender<'a> {
    entrant: EntrantNo,
    card: &'a [Lot],
    points: u32,
    byes: u32,
    colours: Colours,
    team: Option<&'a str>,
    /// How many have as many points, with itself.
    peers: usize,
}

/// What speaks against a board or a bye, the gravest first.
#[derive(Default)]
struct Cost {
    rematch: bool,
    earlier_byes: u32,
    bye_takers_points: u32,
    colour_breaches: u32,
    /// A game counts 2, and a forfeit 1.
    earlier_meetings: u32,
    gap_squared: u32,
    team_mates: bool,
    colour_clash: u32,
    /// How far it is from top half against bottom half.
    disorder: u32,
}

impl Cost {
    /// Each part has the bits for its sum over 128 boards after 254 rounds, so that no amount of
    /// one outweighs the part before it.
    fn weight(&self) -> i128 {
        let parts = [
            (self.rematch.into(), 8),
            (self.earlier_byes, 8),
            (self.bye_takers_points, 9),
            (self.colour_breaches, 9),
            (self.earlier_meetings, 16),
            (self.gap_squared, 25),
            (self.team_mates.into(), 8),
            (self.colour_clash, 9),
            (self.disorder, 24),
        ];
        parts.into_iter().fold(0, |weight, (part, bits)| (weight << bits) + i128::from(part))
    }
}

pub fn pair(tournament: &Tournament) -> Change {
    let cards = tournament.cards();
    let ranking = ranking(tournament, &cards);
    let size = ranking.len().next_multiple_of(2);
    let (mut weights, mut fresh) = (vec![0; size * size], vec![false; size * size]);
    for higher in 0..size {
        for lower in higher + 1..size {
            let cost = cost(&ranking, [higher, lower]);
            weights[higher * size + lower] = cost.weight();
            fresh[higher * size + lower] = !cost.rematch && cost.earlier_byes == 0;
        }
    }
    let mates = min_weight_perfect_matching(&weights, size).into_iter().enumerate();
    let best = mates.filter(|(own, mate)| own < mate).map(Two::from).collect();
    let later =
        usize::from(tournament.planned_rounds()).saturating_sub(tournament.rounds.len() + 1);
    let is_fresh = |[higher, lower]: Two| fresh[higher * size + lower];
    let weight = |[higher, lower]: Two| weights[higher * size + lower];
    round(&ranking, foresight::out_of_corner(best, later, &is_fresh, &weight))
}

/// By points, and then by start number.
fn ranking<'a>(tournament: &'a Tournament, cards: &'a [Vec<Lot>]) -> Vec<Contender<'a>> {
    let due = (0..).zip(cards).filter(|&(entrant, _)| tournament.is_due(entrant));
    let contender = |(entrant, card): (EntrantNo, &'a Vec<Lot>)| Contender {
        entrant,
        card,
        points: card::points(card).into(),
        byes: card.iter().filter(|lot| matches!(lot, Lot::Bye(_))).count() as u32,
        colours: Colours::of(card),
        team: tournament.team(entrant),
        peers: 0,
    };
    let mut ranking: Vec<_> = due.map(contender).collect();
    ranking.order_by(|it| Reverse(it.points));
    for group in ranking.chunk_by_mut(|a, b| a.points == b.points) {
        let peers = group.len();
        group.iter_mut().for_each(|it| it.peers = peers);
    }
    ranking
}

fn cost(ranking: &[Contender], [higher, lower]: Two) -> Cost {
    let (own, apart) = (&ranking[higher], lower - higher);
    let Some(other) = ranking.get(lower) else {
        let disorder = (apart * ranking.len()) as u32;
        let (earlier_byes, bye_takers_points) = (own.byes, own.points);
        return Cost { earlier_byes, bye_takers_points, disorder, ..Cost::default() };
    };
    let met = card::meetings(own.card).filter(|meeting| meeting.opponent == other.entrant);
    let earlier_meetings = met.map(|meeting| 1 + u32::from(meeting.is_played())).sum();
    // Between two scores, the last of the one meets the first of the other.
    let ideal = if own.points == other.points { own.peers / 2 } else { 1 };
    Cost {
        rematch: earlier_meetings > 0,
        colour_breaches: own.colours.breaches(other.colours),
        earlier_meetings,
        gap_squared: (own.points - other.points).pow(2),
        team_mates: own.team.is_some() && own.team == other.team,
        colour_clash: own.colours.clash(other.colours),
        disorder: 2 * apart.abs_diff(ideal).pow(2) as u32 + u32::from(apart < ideal),
        ..Cost::default()
    }
}

/// Gives out the sides, and names the rules that were given up. The leaders get the first boards.
fn round(ranking: &[Contender], matching: Vec<Two>) -> Change {
    let (mut boards, mut byes, mut conceded) = (Vec::new(), Vec::new(), Vec::new());
    for [higher, lower] in matching {
        let (own, cost) = (&ranking[higher], cost(ranking, [higher, lower]));
        conceded.extend(cost.rematch.then_some(Concession::Rematch));
        conceded.extend((cost.colour_breaches > 0).then_some(Concession::Colours));
        conceded.extend((cost.earlier_byes > 0).then_some(Concession::Bye));
        if let Some(other) = ranking.get(lower) {
            let leads = own.colours.moves_first(other.colours, boards.len());
            let [first, second] = if leads { [own, other] } else { [other, own] };
            boards.push([first.entrant, second.entrant]);
        } else {
            let passes_over = ranking.iter().any(|it| it.byes == 0 && it.points < own.points);
            conceded.extend((own.byes == 0 && passes_over).then_some(Concession::HigherBye));
            byes.push(own.entrant);
        }
    }
    let all = [Concession::Colours, Concession::HigherBye, Concession::Bye, Concession::Rematch];
    let concessions = all.into_iter().filter(|it| conceded.contains(it)).collect();
    Change::Paired { boards, byes, concessions }
}
