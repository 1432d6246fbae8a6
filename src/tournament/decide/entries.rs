//! Who comes, who goes, and who plays with whom.

use crate::reason::Reason;
use crate::table::{Nickname, PersonId};
use crate::tournament::{Change, MOST_PLAYERS, Player, PlayerNo, Status, System, Tournament};

impl Tournament {
    /// Whether a newcomer could still be paired.
    pub fn check_entries(&self) -> Result<(), Reason> {
        let last = self.plan.rounds.is_some_and(|all| self.rounds.len() >= usize::from(all));
        if self.is_over() {
            Err(Reason::new("tournament_over"))
        } else if !self.rounds.is_empty() && (self.plan.system != System::Swiss || last) {
            Err(Reason::new("tournament_entries_closed"))
        } else {
            Ok(())
        }
    }

    pub(super) fn has_begun(&self, player: PlayerNo) -> bool {
        self.entrant_of(player).is_some_and(|entrant| self.has_been_paired(entrant))
    }

    pub(super) fn enter(&mut self, key: PersonId, player: Player) -> Result<(), Reason> {
        let vetted = self.plan.vetted && key != self.charter.organiser;
        let status = if vetted { Status::Waiting } else { Status::In };
        if let Some(number) = self.player_of(key) {
            if self.known(number)?.status != Status::Withdrawn {
                return Ok(());
            }
            self.check_entries()?;
            // Whoever was put out must not walk back in.
            let lets_back = key == self.charter.organiser || self.rounds.is_empty() && !vetted;
            let status = if lets_back { Status::In } else { Status::Waiting };
            return self.apply(Change::Status(number, status));
        }
        let name = Nickname::new(&player.name)?;
        let listed = self.player_named(&name).filter(|&number| !self.has_begun(number));
        // The organiser has listed them by name.
        if let Some(number) = listed
            && let listed @ Player { key: None, .. } = self.known(number)?.clone()
        {
            let team = if listed.team.is_empty() { player.team } else { listed.team };
            let (rating, portrait) = (listed.rating.or(player.rating), player.portrait);
            let player = Player { key: Some(key), rating, team, portrait, ..listed };
            self.apply(Change::Described(number, player.clone()))?;
            // They may have been struck off the list since.
            return self.enter(key, player);
        }
        self.check_room()?;
        let name = self.unlike_others(name);
        self.apply(Change::Entered(Player { name, key: Some(key), status, ..player }))
    }

    /// A name that is there already only takes the team and the rating, so that a list can be
    /// pasted again.
    pub(super) fn add(&mut self, player: Player) -> Result<(), Reason> {
        let name = Nickname::new(&player.name)?;
        let Some(number) = self.player_named(&name) else {
            self.check_room()?;
            let player = Player { name, key: None, status: Status::In, ..player };
            return self.apply(Change::Entered(player));
        };
        let known = self.known(number)?.clone();
        let team = if player.team.is_empty() { known.team.clone() } else { player.team };
        let described = Player { team, rating: player.rating.or(known.rating), ..known.clone() };
        if described != known {
            self.apply(Change::Described(number, described))?;
        }
        self.admit(number)
    }

    fn check_room(&self) -> Result<(), Reason> {
        if self.players.len() >= MOST_PLAYERS {
            return Err(Reason::new("tournament_full").with("most", MOST_PLAYERS));
        }
        self.check_entries()
    }

    fn unlike_others(&self, name: Nickname) -> Nickname {
        let numbered = (2..).map(|count| {
            let mark = format!("({count})");
            let stem: String = name.chars().take(Nickname::MOST - mark.len()).collect();
            Nickname::from(stem + &mark)
        });
        let mut names = [name.clone()].into_iter().chain(numbered);
        names.find(|name| self.player_named(name).is_none()).unwrap_or_default()
    }

    pub(super) fn admit(&mut self, player: PlayerNo) -> Result<(), Reason> {
        if self.known(player)?.has_place() {
            return Ok(());
        }
        if !self.has_begun(player) {
            self.check_entries()?;
        }
        self.apply(Change::Status(player, Status::In))
    }

    /// A game that they have yet to finish is lost by forfeit.
    pub(super) fn withdraw(&mut self, player: PlayerNo) -> Result<(), Reason> {
        if self.known(player)?.status == Status::Withdrawn {
            return Ok(());
        }
        if self.is_over() {
            return Err(Reason::new("tournament_over"));
        }
        self.apply(Change::Status(player, Status::Withdrawn))?;
        self.forfeit_the_withdrawn()
    }

    pub(super) fn skip(&mut self, player: PlayerNo, skips: bool) -> Result<(), Reason> {
        if self.plan.system != System::Swiss {
            return Err(Reason::new("tournament_swiss_only"));
        }
        let (known, status) =
            (self.entered(player)?, if skips { Status::Skipping } else { Status::In });
        if known.status == status { Ok(()) } else { self.apply(Change::Status(player, status)) }
    }

    pub(super) fn partner(&mut self, first: PlayerNo, second: PlayerNo) -> Result<(), Reason> {
        self.entered(first).and(self.entered(second))?;
        if self.side_size == 1 {
            Err(Reason::new("tournament_no_pairs"))
        } else if first == second {
            Err(Reason::new("tournament_same_player"))
        } else if self.has_begun(first) || self.has_begun(second) {
            Err(Reason::new("tournament_begun"))
        } else {
            self.apply(Change::Partnered(first, second))
        }
    }

    /// Whether a player has chosen a partner other than `suitor`, or has been chosen.
    pub(super) fn is_spoken_for(&self, player: PlayerNo, suitor: PlayerNo) -> bool {
        let mut pairs = self.entrants.iter().filter(|entrant| entrant.chosen);
        pairs.any(|it| it.members.contains(&player) && !it.members.contains(&suitor))
    }
}
