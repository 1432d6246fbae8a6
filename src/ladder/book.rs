//! All that one program holds of the ladder. What it keeps depends on what has come, not on when.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Card, DAY, Item, Mark};
use crate::table::{GameId, Id, PersonId};

/// Of results, and of cards. Beyond so many, the oldest goes.
const MOST: [usize; 2] = [100_000, 50_000];

pub struct Book {
    items: BTreeMap<Mark, Item>,
    /// By shelf.
    counts: [usize; 2],
    most: [usize; 2],
    sum: u128,
    cards: HashMap<PersonId, Mark>,
    unlisted: HashSet<PersonId>,
    /// Someone has left the ladder, and their results are still here.
    unswept: bool,
    /// Rises with each change.
    pub edition: u64,
    /// Rises when someone comes back to the ladder.
    pub returns: u64,
    /// What has been accepted and is not on the disk yet.
    pub unsaved: Vec<Mark>,
}

impl Default for Book {
    fn default() -> Self {
        Self::holding(MOST)
    }
}

impl Book {
    pub(super) fn holding(most: [usize; 2]) -> Self {
        Self {
            items: BTreeMap::new(),
            counts: [0; 2],
            most,
            sum: 0,
            cards: HashMap::new(),
            unlisted: HashSet::new(),
            unswept: false,
            edition: 0,
            returns: 0,
            unsaved: Vec::new(),
        }
    }

    /// Takes an item from anybody, if it is new and true. `wall` is the time in milliseconds since
    /// 1970.
    pub fn accept(&mut self, wall: u64, bytes: &[u8]) -> bool {
        let Some((mark, item, keys)) = Item::read(bytes) else { return false };
        let good = self.wants(wall, mark, item.signers())
            && self.allows(mark, &keys)
            && item.is_signed_by(&keys);
        if good {
            self.keep(mark, item);
            self.unsaved.push(mark);
        }
        good
    }

    /// Takes an item from our own disk, whose signatures were checked when it was put there.
    pub fn restore(&mut self, bytes: &[u8]) -> Option<(Mark, u8)> {
        let (mark, item, keys) = Item::read(bytes)?;
        let signers = item.signers();
        if self.wants(u64::MAX, mark, signers) && self.allows(mark, &keys) {
            self.keep(mark, item);
        }
        Some((mark, signers))
    }

    /// Drops the results of those who have left. That reads them all, so it is not done for each.
    pub fn sweep(&mut self) {
        if std::mem::take(&mut self.unswept) {
            let gone = |item: &Item| item.claim().is_some_and(|it| !self.lists(&it.keys));
            let gone = self.results().filter(|(_, item)| gone(item)).map(|(mark, _)| *mark);
            gone.collect::<Vec<_>>().into_iter().for_each(|mark| self.remove(mark));
        }
    }

    /// By their starting times.
    pub fn results(&self) -> impl Iterator<Item = (&Mark, &Item)> {
        self.items.range(..Mark::first(Mark::CARDS, 0))
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Item> {
        self.items.values()
    }

    pub fn item(&self, mark: Mark) -> Option<&Item> {
        self.items.get(&mark)
    }

    pub fn card(&self, id: PersonId) -> Option<Card> {
        self.signed_card(id)?.card()
    }

    /// Whether a result of this game with these signers is worth reading from its record.
    pub fn misses(&self, wall: u64, id: GameId, keys: &[PersonId], signers: u8) -> bool {
        let from = Mark::first(Mark::RESULTS, id.started);
        let last = Mark { hash: Id([u8::MAX; 16]), ..from };
        let covers = |item: &Item| {
            signers & !item.signers() == 0
                && item.claim().is_some_and(|it| it.id == id && it.keys == keys)
        };
        self.wants(wall, last, signers)
            && self.lists(keys)
            && !self.items.range(from..=last).any(|(_, item)| covers(item))
    }

    pub(super) fn signed_card(&self, id: PersonId) -> Option<&Item> {
        self.item(*self.cards.get(&id)?)
    }

    /// Empty if the ends are the wrong way round.
    pub(super) fn between(&self, from: Mark, to: Mark) -> impl Iterator<Item = (Mark, u8)> {
        self.items.range(from..to.max(from)).map(|(mark, item)| (*mark, item.signers()))
    }

    /// Equal in two programs that hold the same.
    pub(super) fn digest(&self) -> Id<16> {
        Id(self.sum.to_le_bytes())
    }

    /// One from the future is left for then, or it would outlast every true one.
    pub(super) fn wants(&self, wall: u64, mark: Mark, signers: u8) -> bool {
        let shelf = usize::from(mark.shelf);
        let Some(&most) = self.most.get(shelf) else { return false };
        match self.items.get(&mark) {
            Some(held) => signers & !held.signers() != 0,
            None if mark.time > wall.saturating_add(DAY) => false,
            None => self.counts[shelf] < most || self.oldest(mark.shelf) < Some(mark),
        }
    }

    fn allows(&self, mark: Mark, keys: &[PersonId]) -> bool {
        match mark.shelf {
            Mark::RESULTS => self.lists(keys),
            _ => self.cards.get(&keys[0]).is_none_or(|held| *held < mark),
        }
    }

    fn lists(&self, keys: &[PersonId]) -> bool {
        !keys.iter().any(|key| self.unlisted.contains(key))
    }

    fn oldest(&self, shelf: u8) -> Option<Mark> {
        self.items.range(Mark::first(shelf, 0)..).next().map(|(mark, _)| *mark)
    }

    fn keep(&mut self, mark: Mark, mut item: Item) {
        if let Some(card) = (mark.shelf == Mark::CARDS).then(|| item.card()).flatten() {
            self.returns += u64::from(card.listed && self.unlisted.contains(&card.id));
            if let Some(&former) = self.cards.get(&card.id) {
                self.remove(former);
            }
            self.cards.insert(card.id, mark);
            self.unswept |= !card.listed && self.unlisted.insert(card.id);
        } else if let Some(held) = self.items.get(&mark) {
            item = held.joined(&item);
            self.remove(mark);
        }
        let shelf = usize::from(mark.shelf);
        self.sum = self.sum.wrapping_add(weight(mark, item.signers()));
        self.items.insert(mark, item);
        self.counts[shelf] += 1;
        self.edition += 1;
        if self.counts[shelf] > self.most[shelf] {
            self.oldest(mark.shelf).into_iter().for_each(|oldest| self.remove(oldest));
        }
    }

    fn remove(&mut self, mark: Mark) {
        let Some(item) = self.items.remove(&mark) else { return };
        self.sum = self.sum.wrapping_sub(weight(mark, item.signers()));
        self.counts[usize::from(mark.shelf)] -= 1;
        self.edition += 1;
        if let Some(card) = item.card() {
            self.cards.remove(&card.id);
            self.unlisted.remove(&card.id);
        }
    }
}

/// A sum, so that it can be kept up as items come and go.
pub(super) fn digest_of(items: impl Iterator<Item = (Mark, u8)>) -> Id<16> {
    let weights = items.map(|(mark, signers)| weight(mark, signers));
    Id(weights.fold(0, u128::wrapping_add).to_le_bytes())
}

fn weight(mark: Mark, signers: u8) -> u128 {
    u128::from_le_bytes(mark.hash.0).wrapping_mul(signers.into())
}
