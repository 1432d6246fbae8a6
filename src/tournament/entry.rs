//! Who takes part: people, and the entrants that they make alone or in pairs.

use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::i18n::{Lang, tr};
use crate::order::Order;
use crate::table::{Nickname, PersonId, Portrait};

/// A place in [`Tournament::players`], which never changes.
pub type PlayerNo = u16;
/// A place in [`Tournament::entrants`]: the start number less one. The first round fixes it.
pub type EntrantNo = u16;

/// A wire type, and a stored one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// No two in a tournament are alike.
    pub name: Nickname,
    /// None for someone who plays on a real board.
    pub key: Option<PersonId>,
    pub portrait: Portrait,
    /// A class or a dormitory. It may be empty.
    pub team: Nickname,
    /// Only for seeding.
    pub rating: Option<u16>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    In,
    /// For the organiser to admit them.
    Waiting,
    /// In again after the next round has been paired.
    Skipping,
    Withdrawn,
}

/// Whoever is paired and ranked as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// Fewer than a side needs while someone lacks a partner.
    pub members: Vec<PlayerNo>,
    /// How many rounds had been paired when it was last admitted. Earlier forfeits are forgiven.
    pub admitted: usize,
    /// It is a pair by someone's wish, and not merely by the order of entry.
    pub chosen: bool,
}

impl Player {
    /// Someone who plays on a real board.
    pub fn named(name: Nickname) -> Self {
        let (portrait, team) = Default::default();
        Self { name, key: None, portrait, team, rating: None, status: Status::In }
    }

    pub fn has_place(&self) -> bool {
        matches!(self.status, Status::In | Status::Skipping)
    }
}

impl Tournament {
    pub fn player(&self, player: PlayerNo) -> Option<&Player> {
        self.players.get(usize::from(player))
    }

    pub fn player_of(&self, key: PersonId) -> Option<PlayerNo> {
        (0..).zip(&self.players).find(|(_, it)| it.key == Some(key)).map(|(number, _)| number)
    }

    /// Whatever the case of its letters.
    pub fn player_named(&self, name: &str) -> Option<PlayerNo> {
        let name = name.to_lowercase();
        (0..).zip(&self.players).find(|(_, it)| it.name.to_lowercase() == name).map(|it| it.0)
    }

    pub fn entrant_of(&self, player: PlayerNo) -> Option<EntrantNo> {
        (0..).zip(&self.entrants).find(|(_, it)| it.members.contains(&player)).map(|it| it.0)
    }

    pub fn members(&self, entrant: EntrantNo) -> impl Iterator<Item = &Player> {
        let members = self.entrants.get(usize::from(entrant)).into_iter();
        members.flat_map(|it| &it.members).filter_map(|&player| self.player(player))
    }

    /// A pair has both its names.
    pub fn name(&self, entrant: EntrantNo, lang: Lang) -> String {
        let names: Vec<_> = self.members(entrant).map(|player| &*player.name).collect();
        names.join(&tr!(lang, "tournament-pair-joiner"))
    }

    /// That of its first member who has one.
    pub fn team(&self, entrant: EntrantNo) -> Option<&str> {
        self.members(entrant).map(|player| &*player.team).find(|team| !team.is_empty())
    }

    /// Whether it has all its members, and none has withdrawn or waits to be admitted.
    pub fn is_in(&self, entrant: EntrantNo) -> bool {
        self.members(entrant).filter(|player| player.has_place()).count() == self.side_size
    }

    /// Those who are in, by start number.
    pub fn field(&self) -> Vec<EntrantNo> {
        (0..self.entrants.len() as EntrantNo).filter(|&it| self.is_in(it)).collect()
    }

    /// Whether it is to be in the next round.
    pub fn is_due(&self, entrant: EntrantNo) -> bool {
        self.is_in(entrant) && self.members(entrant).all(|player| player.status == Status::In)
    }

    /// Whether any round has given it a board or a bye.
    pub fn has_been_paired(&self, entrant: EntrantNo) -> bool {
        self.rounds.iter().any(|round| round.includes(entrant))
    }

    /// Finds an entrant for a player who has none, or none that is whole: beside someone who lacks
    /// a partner, or else alone.
    pub(super) fn place(&mut self, player: PlayerNo) {
        let own = self.entrant_of(player);
        if own.is_some_and(|own| self.is_in(own) || self.has_been_paired(own)) {
            return;
        }
        let is_single = |&entrant: &EntrantNo| {
            let members = &self.entrants[usize::from(entrant)].members;
            Some(entrant) != own
                && (1..self.side_size).contains(&members.len())
                && self.members(entrant).all(Player::has_place)
        };
        let sits = self.player(player).is_some_and(Player::has_place);
        match (0..self.entrants.len() as EntrantNo).find(is_single).filter(|_| sits) {
            Some(single) => self.move_player(player, Some(single)),
            None if own.is_none() => self.move_player(player, None),
            None => {}
        }
    }

    /// Someone who leaves a pair before it has played frees their partner for another.
    pub(super) fn part(&mut self, player: PlayerNo) {
        let Some(own) = self.entrant_of(player).filter(|&it| !self.has_been_paired(it)) else {
            return;
        };
        let members = &self.entrants[usize::from(own)].members;
        if let Some(&partner) = members.iter().find(|&&it| it != player) {
            self.move_player(player, None);
            self.place(partner);
        }
    }

    /// Makes a pair of these two. Their former partners make one too.
    pub(super) fn join(&mut self, first: PlayerNo, second: PlayerNo) {
        let (Some(own), Some(other)) = (self.entrant_of(first), self.entrant_of(second)) else {
            return;
        };
        let members = &self.entrants[usize::from(own)].members;
        let former = members.iter().copied().find(|&it| it != first && it != second);
        self.move_player(second, Some(own));
        if let Some(former) = former {
            self.move_player(former, Some(other));
            self.place(former);
        }
        self.entrants[usize::from(own)].chosen = true;
    }

    /// Into this entrant, or into one of their own.
    fn move_player(&mut self, player: PlayerNo, to: Option<EntrantNo>) {
        for entrant in self.entrants.iter_mut().filter(|it| it.members.contains(&player)) {
            entrant.members.retain(|&member| member != player);
            entrant.chosen = false;
        }
        let vacant = || self.entrants.iter().position(|it| it.members.is_empty());
        let at = to.map(usize::from).or_else(vacant).unwrap_or(self.entrants.len());
        if at == self.entrants.len() {
            self.entrants.push(Entrant::default());
        }
        self.entrants[at].members.push(player);
        self.entrants[at].admitted = self.rounds.len();
    }

    /// Orders the entrants for the first round: the higher rating first, and else as they came.
    pub(super) fn seed(&mut self) {
        let rank = |entrant: EntrantNo| {
            let ratings = self.members(entrant).filter_map(|player| player.rating);
            (!self.is_in(entrant), std::cmp::Reverse(ratings.map(u32::from).sum::<u32>()))
        };
        let mut order: Vec<_> = (0..self.entrants.len() as EntrantNo).collect();
        order.order_by(|&entrant| rank(entrant));
        let seeded = order.into_iter().map(|it| self.entrants[usize::from(it)].clone());
        self.entrants = seeded.filter(|entrant| !entrant.members.is_empty()).collect();
    }
}
