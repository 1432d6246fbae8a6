//! A phone's tournaments: entering and following them, and being taken to their boards.

use super::Phone;
use crate::client::Session;
use crate::net::Target;
use crate::reason::Reason;
use crate::table::TableId;
use crate::web::ask::TournamentAsk;
use crate::web::following::{self, Following};
use crate::web::screen::tournament::{self as screen, Outlook};
use crate::web::screen::{NOTHING, Part};

/// Each is a connection. Someone may be in one that takes weeks, and in another tonight.
pub const MOST_FOLLOWED: usize = 4;

impl Phone<'_> {
    /// Follows again those that it has entered and that are not over.
    pub(super) fn recall_tournaments(&mut self, viewed: Option<TableId>) -> Result<(), Reason> {
        let (kept, faults) = self.identity.tournaments();
        faults.iter().for_each(|fault| self.refuse(fault));
        let open = kept.iter().map(|it| &it.tournament).filter(|it| !it.is_over());
        let open = Vec::from_iter(open.map(|it| it.charter.id).take(MOST_FOLLOWED - 1));
        self.kept = kept;
        for id in open.into_iter().chain(viewed) {
            self.follow_tournament(id)?;
        }
        self.viewed = viewed;
        Ok(())
    }

    fn follow_tournament(&mut self, id: TableId) -> Result<&mut Following, Reason> {
        if let Some(at) = self.followed.iter().position(|it| it.id == id) {
            return Ok(&mut self.followed[at]);
        }
        if self.followed.len() >= MOST_FOLLOWED {
            let is_idle = |it: &Following| !(it.concerns() && it.session.is_linked());
            let full = || Reason::new("phone_tournaments").with("most", MOST_FOLLOWED);
            self.drop_tournament(self.followed.iter().rposition(is_idle).ok_or_else(full)?);
        }
        let session = match self.kept.iter().find(|it| it.tournament.charter.id == id) {
            Some(kept) => self.identity.return_to(kept.clone())?,
            None => self.identity.follow_tournament(Target::Table(id))?,
        };
        self.followed.insert(0, Following::new(id, session));
        Ok(&mut self.followed[0])
    }

    fn drop_tournament(&mut self, at: usize) {
        let gone = self.followed.remove(at);
        if let Some(kept) = gone.kept() {
            self.kept.retain(|it| it.tournament.charter.id != gone.id);
            self.kept.push(kept);
        }
        if self.viewed == Some(gone.id) {
            self.view(None);
        }
        self.shown = None;
    }

    /// Chooses the page that is shown while the phone is at no table.
    fn view(&mut self, id: Option<TableId>) {
        (self.viewed, self.shown) = (id, None);
        self.keep_place(self.place);
    }

    fn viewed(&mut self) -> Result<&mut Following, Reason> {
        let viewed = self.followed.iter_mut().find(|it| Some(it.id) == self.viewed);
        viewed.ok_or_else(|| Reason::new("tournament_not_found"))
    }

    fn open_tournament(&mut self, id: TableId) -> Result<&mut Following, Reason> {
        self.follow_tournament(id)?;
        self.view(Some(id));
        let is_free = |it: &Session| it.state().is_some() && it.playing().is_none();
        if !self.is_at_own_board() && self.sitting.as_ref().is_none_or(|it| is_free(&it.session)) {
            self.give_up_search();
            self.step_away();
        }
        self.viewed()
    }

    pub(super) fn obey_tournament(&mut self, ask: TournamentAsk) -> Result<(), Reason> {
        match ask {
            TournamentAsk::Open(id) => _ = self.open_tournament(id)?,
            TournamentAsk::Enter { id, team } => {
                let team = following::team(&team)?;
                self.open_tournament(id)?.entering = Some(team);
            }
            TournamentAsk::Close => match &mut self.sitting {
                Some(sitting) if sitting.looks_away => {
                    (sitting.looks_away, sitting.changed) = (false, true);
                }
                _ => self.view(None),
            },
            TournamentAsk::LookAway => {
                let board = self.sitting.as_ref().and_then(|it| it.session.reservation());
                let id = board.ok_or_else(|| Reason::new("tournament_no_table"))?.tournament;
                self.follow_tournament(id)?;
                self.view(Some(id));
                self.sitting.iter_mut().for_each(|sitting| sitting.looks_away = true);
            }
            TournamentAsk::Watch(board) => {
                if self.is_at_own_board() {
                    return Err(Reason::new("phone_own_board"));
                }
                self.viewed()?.check_link()?;
                self.make_way()?;
                let viewed = self.followed.iter().find(|it| Some(it.id) == self.viewed);
                let session = viewed.map(|it| it.session.watch(&self.identity, board));
                session.transpose()?.into_iter().for_each(|session| self.sit(session));
            }
            TournamentAsk::Go => {
                let at = self.called_away().ok_or_else(|| Reason::new("tournament_no_table"))?;
                return self.take_seat(at);
            }
            TournamentAsk::Noted => {
                let heard = self.followed.iter_mut().find(|it| it.announcement().is_some());
                if let Some(it) = heard {
                    it.noted = it.session.tournament().map(|it| it.announcements.len());
                }
            }
            TournamentAsk::Rejoin => {
                self.viewed()?.check_link()?;
                let viewed = self.followed.iter_mut().find(|it| Some(it.id) == self.viewed);
                viewed.into_iter().for_each(|it| it.session.enter(&self.identity, <_>::default()));
            }
            TournamentAsk::Own(change) => {
                let viewed = self.viewed()?;
                viewed.check_link()?;
                viewed.session.send(change.request(viewed.session.player())?);
            }
        }
        Ok(())
    }

    fn is_at_own_board(&self) -> bool {
        let is_own = |visit: &Session| self.followed.iter().any(|it| it.awaits_at(visit));
        self.sitting.as_ref().is_some_and(|it| is_own(&it.session))
    }

    /// Whether a call of this tournament would take the phone from a game that is none of its own.
    fn is_busy_outside(&self, following: &Following) -> bool {
        let visit = self.sitting.as_ref().map(|it| &it.session).filter(|it| !following.holds(it));
        visit.is_some_and(|it| it.playing().is_some() || self.is_at_own_board())
    }

    /// The tournament whose board waits while the phone is in another game.
    fn called_away(&self) -> Option<usize> {
        let calls = |it: &Following| it.session.is_linked() && it.session.own_table().is_some();
        self.followed.iter().position(|it| self.is_busy_outside(it) && calls(it))
    }

    fn take_seat(&mut self, at: usize) -> Result<(), Reason> {
        (self.search, self.request, self.locked, self.rival) = (None, None, None, None);
        self.viewed = Some(self.followed[at].id);
        let aside = self.sitting.take_if(|it| it.session.can_be_put_aside());
        if aside.is_some_and(|it| it.session.put_aside()) {
            self.say("aside-kept");
        }
        // At a board that the referee has replaced there is nothing to resign.
        self.sitting
            .take_if(|it| it.session.playing().is_some() && self.followed[at].holds(&it.session));
        self.leave(true);
        self.return_to_hall();
        let session = self.followed[at].session.take_seat(&self.identity)?;
        self.sit(session);
        Ok(())
    }

    pub(super) fn mind_tournaments(&mut self) {
        for at in (0..self.followed.len()).rev() {
            for notice in self.followed[at].poll(&self.identity) {
                self.notify(notice);
            }
            let (it, visit) = (&self.followed[at], self.sitting.as_ref().map(|it| &it.session));
            let board = visit.filter(|visit| it.holds(visit));
            let wanted = self.viewed == Some(it.id) || board.is_some() || it.concerns();
            if !wanted || !it.session.is_open() {
                self.drop_tournament(at);
            } else if board.is_some_and(|visit| it.is_done_with(visit)) {
                self.leave(true);
            } else if !self.is_busy_outside(it) && self.followed[at].session.is_called(visit) {
                self.take_seat(at).unwrap_or_else(|reason| self.refuse(&reason));
            }
        }
        self.mind_ticket();
    }

    /// A tournament that is in reach calls the phone to its game, or has settled it.
    fn mind_ticket(&mut self) {
        let Some(ticket) = &self.unfinished else { return };
        let mut linked = self.followed.iter().filter(|it| it.session.is_linked());
        let Some(game) = linked.find_map(|it| it.game_at(ticket.table)) else { return };
        if game.outcome.is_some() && self.sitting.is_none() {
            self.identity.abandon(ticket);
            let rest = self.identity.unfinished().unwrap_or_default();
            self.unfinished = rest.filter(|it| it.table != ticket.table);
        } else {
            self.unfinished = None;
        }
    }

    /// Whether an organiser counts on this phone for a coming round.
    pub(super) fn is_expected(&self) -> bool {
        self.followed.iter().any(|it| it.session.is_linked() && self.outlook(it).is_expected())
    }

    fn outlook<'a>(&self, following: &'a Following) -> Outlook<'a> {
        let Following { session, .. } = following;
        Outlook {
            tournament: session.tournament(),
            me: session.player(),
            linked: session.is_linked(),
            entering: following.is_entering(),
            seated: self.sitting.as_ref().is_some_and(|it| it.looks_away),
            lang: self.identity.lang,
        }
    }

    /// The tournament whose page is in sight.
    fn in_sight(&self) -> Option<&Following> {
        let viewed = self.followed.iter().find(|it| Some(it.id) == self.viewed)?;
        let shows = match &self.sitting {
            None => self.search.is_none(),
            Some(it) if it.session.state().is_none() => viewed.awaits_at(&it.session),
            Some(it) => it.looks_away,
        };
        shows.then_some(viewed)
    }

    /// Those that may have changed. The tables of the page are made only when they have.
    pub(super) fn tournament_parts(&mut self, afresh: bool) -> Vec<Part> {
        let (lang, in_sight) = (self.identity.lang, self.in_sight());
        let (id, changed) = (in_sight.map(|it| it.id), self.followed.iter().any(|it| it.changed));
        let mut parts = vec![screen::floor(in_sight.map(|it| &it.session))];
        if afresh || changed || id != self.last_in_sight {
            match in_sight {
                Some(it) => parts.extend(screen::page(it.id, self.outlook(it))),
                None => parts.extend(screen::PAGE_PARTS.map(|name| (name, NOTHING.into()))),
            }
            let followed = self.followed.iter().filter(|it| it.session.player().is_some());
            let followed = followed.filter_map(|it| it.session.tournament());
            let own = followed.chain(self.kept.iter().map(|it| &it.tournament));
            parts.push(screen::history(own.collect(), self.line.id, lang));
        }
        let call = self.called_away().zip(self.sitting.as_ref());
        let call = call.map(|(at, it)| (self.outlook(&self.followed[at]), &it.session));
        parts.push(screen::call(call));
        let mut followed = self.followed.iter();
        let announced = followed.find_map(|it| it.session.tournament().zip(it.announcement()));
        parts.push(screen::announcement(announced, lang));
        self.last_in_sight = id;
        self.followed.iter_mut().for_each(|it| it.changed = false);
        parts
    }
}
