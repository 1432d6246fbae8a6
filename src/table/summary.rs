//! What a table tells the hall.

use serde::{Deserialize, Serialize};

use super::{Capabilities, Id, Person, Setup, Standing, TableState};
use crate::games::scene::Thumbnail;

/// A hash of the creator's key and a nonce.
pub type TableId = Id<12>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Setup,
    pub host: Person,
    pub seats: Vec<Option<Person>>,
    pub playing: bool,
    pub watching: u16,
    /// Plies so far in the running game.
    pub moves: u32,
    /// Entering needs a password. The table itself never learns it.
    pub locked: bool,
    /// By seat, as each player reports it. Empty where an announcement has no room for them.
    pub standings: Vec<Standing>,
    /// What a newcomer must understand. An announcement carries this and the next after the
    /// released fields.
    #[serde(skip)]
    pub needs: Capabilities,
    /// The running game, where the table shows it.
    #[serde(skip)]
    pub thumbnail: Option<Thumbnail>,
}

impl Summary {
    pub(super) fn of(state: &TableState) -> Self {
        let person = |seated: &Option<super::Seated>| seated.as_ref().map(|s| s.person.clone());
        Self {
            setup: state.setup.clone(),
            host: state.host.clone(),
            seats: state.seats.iter().map(person).collect(),
            playing: state.running().is_some(),
            watching: state.watchers().count() as u16,
            moves: state.running().map_or(0, |game| game.plies.len() as u32),
            locked: false,
            needs: state.needs,
            thumbnail: None,
            standings: (state.seats.iter())
                .map(|seat| seat.as_ref().map(|s| s.standing).unwrap_or_default())
                .collect(),
        }
    }
}
