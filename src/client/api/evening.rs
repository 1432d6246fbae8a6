//! The evening at a table, as a front end is told of it.

use serde::Serialize;

use crate::games::Seat;
use crate::i18n::{Lang, tr};
use crate::table::{Evening, Incident, Person, PersonId, TableState};

/// Of those who are here or have a seat, by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EveningNews {
    queue: Vec<String>,
    scores: Vec<Score>,
    swaps: Vec<Swap>,
    behind: Vec<Behind>,
    entrusted: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Score {
    name: String,
    id: PersonId,
    wins: u16,
    draws: u16,
    losses: u16,
    streak: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Swap {
    from: Seat,
    with: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Behind {
    name: String,
    seat: Seat,
    agreed: Option<bool>,
}

impl EveningNews {
    pub(in crate::client) fn of(evening: &Evening, state: &TableState) -> Self {
        let name = |id| state.person(id).map(Person::label);
        let score = |score: &crate::table::Score| {
            let crate::table::Score { person: id, wins, draws, losses, streak } = *score;
            Some(Score { name: name(id)?, id, wins, draws, losses, streak })
        };
        let swap = |it: &crate::table::Swap| {
            Some(Swap { from: state.seat_of(it.from)?, with: state.seat_of(it.with)? })
        };
        let behind = |it: &crate::table::Behind| {
            Some(Behind { name: name(it.person)?, seat: it.seat, agreed: it.agreed })
        };
        Self {
            queue: evening.queue.iter().copied().filter_map(name).collect(),
            scores: evening.scores.iter().filter_map(score).collect(),
            swaps: evening.swaps.iter().filter_map(swap).collect(),
            behind: evening.behind.iter().filter_map(behind).collect(),
            entrusted: evening.entrusted.iter().filter_map(|&id| state.seat_of(id)).collect(),
        }
    }
}

pub(super) fn incident_text(incident: Incident, name: String, other: String, lang: Lang) -> String {
    let key = match incident {
        Incident::Queued(_) => "incident-queued",
        Incident::Seated(_) => "incident-seated",
        Incident::MadeWay(..) => "incident-made-way",
        Incident::AskedToSwap(..) => "incident-asked-swap",
        Incident::DeclinedSwap(..) => "incident-declined-swap",
        Incident::Swapped(..) => "incident-swapped",
        Incident::AskedBehind(..) => "incident-asked-behind",
        Incident::DeclinedBehind(..) => "incident-declined-behind",
        Incident::LetBehind(..) => "incident-let-behind",
        Incident::Entrusted(_, true) => "incident-entrusted",
        Incident::Entrusted(_, false) => "incident-took-over",
    };
    tr!(lang, key, name = name, other = other)
}
