//! How things stand at a table, in words that are the same on every screen.

use super::{Finale, Session, ending_text, fault_text, result_text, signing_text};
use crate::games::{Ending, Seat, Verdict};
use crate::i18n::{Lang, tr};
use crate::table::{Fault, Offer, OfferKind, Person, Seated, TableState, Unrated};

#[derive(Clone, Copy)]
pub struct Captions<'a> {
    pub session: &'a Session,
    pub state: &'a TableState,
    pub lang: Lang,
}

impl<'a> Captions<'a> {
    pub fn side_name(&self, seat: Seat) -> String {
        tr!(self.lang, &format!("seat-{}-{seat}", self.state.game.id()))
    }

    /// Their rating on the ladder, or else what they report. A computer's strength is in its name.
    pub fn rating_of(&self, seated: &Seated) -> Option<String> {
        let ladder = self.session.ladder_rating(seated.person.id);
        (!seated.person.is_bot())
            .then(|| super::rating_text(self.lang, self.state.game, ladder, seated.standing))
    }

    /// Who sits there; the side's name if the seat is empty or the screen is shared.
    pub fn player_name(&self, seat: Seat) -> String {
        let seated = self.state.seated(seat).filter(|_| !self.session.at_one_screen());
        seated.map_or_else(|| self.side_name(seat), |seated| seated.person.name_in(self.lang))
    }

    pub fn player_names(&self, seats: impl Iterator<Item = Seat>) -> String {
        self.lang.list(&seats.map(|seat| self.player_name(seat)).collect::<Vec<_>>())
    }

    /// For someone on a phone: whose guest they are, as far as the hall knows.
    pub fn guest_of(&self, person: &Person) -> Option<String> {
        person.portrait.is_phone().then(|| {
            let people = self.session.people_handle().view();
            super::guest_text(
                self.lang,
                people.person(person.id).and_then(|it| it.lender.as_deref()),
            )
        })
    }

    /// What keeps the next game from starting, as a title and as a sentence.
    pub fn waiting_for(&self) -> (String, String) {
        let lang = self.lang;
        let seats = || 0..self.state.terms.seats;
        let unready = |&seat: &u8| self.state.seated(seat).is_some_and(|seated| !seated.ready);
        let others: Vec<_> =
            (seats().filter(unready).filter(|&seat| !self.state.holds(self.session.me(), seat)))
                .map(|seat| self.player_name(seat))
                .collect();
        let mine = self.session.seat();
        let stage = match mine {
            _ if self.session.at_one_screen() => "shared",
            None if self.state.free_seat().is_some() => "seat",
            Some(_) if self.state.free_seat().is_some() => "players",
            Some(seat) if unready(&seat) && others.is_empty() => "you",
            Some(seat)
                if unready(&seat) && self.session.is_rematch() && self.state.terms.swap_sides =>
            {
                "swap"
            }
            Some(seat) if unready(&seat) => "all",
            _ => "others",
        };
        let title =
            self.board_title().unwrap_or_else(|| tr!(lang, "table-wait-title", stage = stage));
        if let Some(text) = self.board_waits() {
            return (title, text);
        }
        if let Some(place) = self.session.place_in_queue() {
            return (title, tr!(lang, "queue-waiting", place = place));
        }
        let names = lang.list(&others);
        (title, tr!(lang, "table-wait", stage = stage, names = names))
    }

    /// The latest game's ending, its headline, and its reason in words.
    pub fn result(&self) -> Option<(&'a Ending, String, String)> {
        let (lang, game) = (self.lang, self.state.latest.as_ref()?);
        let ending = game.ending.as_ref()?;
        let is_me =
            |&seat: &u8| game.player(seat).is_some_and(|player| player.id == self.session.me());
        let headline = match ending.winners.iter().any(is_me) && !self.session.at_one_screen() {
            true => tr!(lang, "table-you-win"),
            false => result_text(ending, self.state.game.id(), &game.players, lang),
        };
        let finale = Finale::of(self.state, self.session.round());
        let why = ending_text(ending, self.state.game.id(), &game.players, &finale, lang);
        Some((ending, headline, why))
    }

    /// The name of the classic mate that ended the latest game, and a sentence on it. A stalemate
    /// has none here, since its ending names it.
    pub fn mate(&self) -> Option<(String, String)> {
        let ending = self.state.latest.as_ref()?.ending.as_ref()?;
        let code = self.state.game.mate_name(self.session.view()?)?;
        let words = |suffix| tr!(self.lang, &format!("mate-{code}{suffix}"));
        (ending.verdict == Verdict::Win && ending.reason != code)
            .then(|| (words(""), words("-about")))
    }

    /// What the latest practice achieved, and for its player how that compares with their best.
    pub fn feat(&self) -> Option<[String; 2]> {
        let (feat, game) = self.session.round()?.feat().zip(self.state.latest.as_ref())?;
        // The ledger may or may not have this attempt yet.
        let better = self.session.best(&feat.goal).filter(|it| it.rank() < feat.figure.rank());
        let compared = match better {
            _ if game.seat_of(self.session.me()).is_none() => tr!(self.lang, "ending-goal_reached"),
            Some(best) => tr!(self.lang, "feat-best", figure = best.to_string()),
            None => tr!(self.lang, "feat-new-best"),
        };
        Some([feat.words(self.state.game.id(), self.lang), compared])
    }

    /// What one must do to win, for someone's first game.
    pub fn goal(&self) -> String {
        tr!(self.lang, &format!("goal-{}", self.state.game.id()), seats = self.state.terms.seats)
    }

    /// How the result stands, in a game that would count once it is confirmed.
    pub fn signing(&self) -> Option<(String, bool)> {
        let lang = self.lang;
        let (signing, game) = self.session.signing().zip(self.state.latest.as_ref())?;
        let text = || {
            signing_text(
                signing,
                self.state.game.id(),
                &game.players,
                Some(self.session.me()),
                lang,
            )
        };
        let objected = self.state.unrated() == Some(Unrated::Void) && signing.objection.is_some();
        (self.state.unrated().is_none() || objected).then(|| (text(), signing.confirmed))
    }

    pub fn cost_of_resigning(&self, seat: Seat) -> String {
        match self.state.terms.seats {
            _ if self.state.game.live().is_some() => tr!(self.lang, "table-resign-round-text"),
            2 => tr!(self.lang, "table-resign-text", side = self.side_name(seat)),
            _ => tr!(self.lang, "table-resign-out-text"),
        }
    }

    pub fn offer(&self, offer: &Offer) -> String {
        let (kind, name) = (offer.kind.code(), self.player_name(offer.seat));
        match self.state.holds(self.session.me(), offer.seat) {
            true => tr!(self.lang, "table-own-offer", kind = kind),
            false if offer.kind == OfferKind::Undo && self.state.undo_unrates() => {
                tr!(self.lang, "table-their-undo", name = name)
            }
            false => tr!(self.lang, "table-their-offer", kind = kind, name = name),
        }
    }

    /// What the game waits for, and whether that is a fault.
    pub fn holdup(&self) -> Option<(String, bool)> {
        let (lang, absence) = (self.lang, self.session.absence());
        let seconds = absence.map_or(0, |absence| absence.left.as_secs_f32().ceil() as u32);
        let fault =
            self.session.fault().filter(|it| *it == Fault::OwnNetwork || !self.session.is_linked());
        Some(match (fault, absence.map(|absence| absence.seat)) {
            // Its table goes with the round, and nobody waits for it.
            _ if self.state.is_spent() => return None,
            (Some(Fault::OwnNetwork), _) => (tr!(lang, "table-offline"), true),
            _ if self.board_holdup().is_some() => return self.board_holdup(),
            (_, Some(Some(seat))) => {
                let name = self.player_name(seat);
                (tr!(lang, "table-absent", name = name, seconds = seconds), true)
            }
            _ if self.session.is_open() && !self.session.is_linked() => {
                let why = fault_text(fault.unwrap_or(Fault::Unknown), &self.state.host, lang);
                let seconds = if self.session.playing().is_some() { seconds } else { 0 };
                (tr!(lang, "table-adrift", why = why, seconds = seconds), true)
            }
            _ if self.session.is_gathering() => (tr!(lang, "table-gathering"), false),
            _ => return None,
        })
    }
}
