//! Finding the results in profiles' own records that the ladder lacks.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::ladder::{Book, Item};
use crate::store::Record;
use crate::store::ledger::Ledger;
use crate::table::{GameId, PersonId};

/// Files read at a time, so that the exchange goes on meanwhile.
const BATCH: usize = 16;

#[derive(Default)]
pub struct OwnRecords {
    /// Each with how many of its games have been looked at.
    ledgers: BTreeMap<PersonId, (Arc<Ledger>, usize)>,
    /// Those whose signatures did not bear them out, with who signed.
    refused: HashSet<(GameId, u8)>,
    returns: u64,
}

impl OwnRecords {
    pub fn set(&mut self, of: PersonId, ledger: Option<Arc<Ledger>>) {
        match ledger {
            Some(ledger) => self.ledgers.insert(of, (ledger, 0)),
            None => self.ledgers.remove(&of),
        };
    }

    /// Returns whether there are more to look at.
    pub fn offer_some(&mut self, wall: u64, book: &mut Book) -> bool {
        // Whoever is back on the ladder gets their games back from those who played them.
        if std::mem::replace(&mut self.returns, book.returns) != book.returns {
            self.ledgers.values_mut().for_each(|(_, seen)| *seen = 0);
        }
        let mut read = 0;
        for (ledger, seen) in self.ledgers.values_mut() {
            while let Some(brief) = ledger.games.get(*seen) {
                if read == BATCH {
                    return true;
                }
                *seen += 1;
                let Some((id, signing)) = brief.id().zip(brief.signing) else { continue };
                let keys: Vec<_> = brief.seated().map(|(_, player)| player.id).collect();
                let name = (id, signing.signers());
                if brief.unrated.is_none()
                    && book.misses(wall, id, &keys, signing.signers())
                    && !self.refused.contains(&name)
                {
                    read += 1;
                    let proof = Record::load(&ledger.path(brief)).ok().and_then(Record::proof);
                    let result =
                        proof.map(|it| Item::result(&it.start, &it.course, &it.signatures));
                    if result.is_some_and(|result| !book.accept(wall, &result)) {
                        self.refused.insert(name);
                    }
                }
            }
        }
        false
    }
}
