//! Carrying out a front end's commands.

use std::collections::VecDeque;
use std::time::Instant;

use super::Session;
use crate::client::{Command, Explained, Update};
use crate::games::{self, Rules, Seat, View};
use crate::i18n::tr;
use crate::net::Venue;
use crate::reason::{Cause, Reason};
use crate::table::{
    Action, ChatLine, OfferKind, Options, PersonId, Request, Ruling, Seal, Setup, Standing, Title,
};

const LONGEST_MOVE: usize = 64;
/// A host drops a guest that has twice as many answers waiting.
const MOST_UNANSWERED: usize = 256;

/// What the table has yet to answer.
#[derive(Default)]
pub(super) struct Pending {
    /// Oldest first.
    sent: VecDeque<Sent>,
    /// The game with our own move made.
    pub predicted: Option<Box<dyn View>>,
    /// When we made the move that is on its way.
    pub moved: Option<Instant>,
    /// The practice that is to leave no record, by its place in the log.
    pub scrapped: Option<u64>,
}

#[derive(PartialEq)]
enum Sent {
    Move,
    Chat,
    Seal(Seal),
    Entrust,
    /// Nobody asked for it, so nobody is told of its refusal.
    Draft,
    Other,
}

impl Pending {
    pub fn is_empty(&self) -> bool {
        self.sent.is_empty()
    }
}

impl Session {
    /// Returns at once. A refusal comes back as an update.
    pub fn send(&mut self, command: Command) {
        let chat = matches!(command, Command::Say(_) | Command::Whisper(_));
        if let Err(reason) = self.try_send(command) {
            self.refuse(reason, chat);
        }
    }

    /// Like [`Self::send`], but returns a refusal that needs no word from the table.
    pub fn try_send(&mut self, command: Command) -> Result<(), Reason> {
        let action = match command {
            Command::Mute(id, muted) => {
                let _changed = if muted { self.muted.insert(id) } else { self.muted.remove(&id) };
                return Ok(());
            }
            Command::Layout(cells) => return self.choose_layout(cells.as_deref()),
            _ if self.phase.is_closed() => return Err(Reason::of(Cause::TableClosed)),
            Command::Claim if self.phase.lost_since().is_some() => return self.claim_alone(),
            Command::GoOn => return self.go_on(),
            Command::Serve => return self.serve(),
            Command::Entrust(entrusted) => return self.entrust(entrusted),
            Command::Move(text) if self.is_entrusted() => {
                self.entrust(false)?;
                Action::Move(text)
            }
            Command::Hint => return self.ask_hint(),
            Command::Invite(to) => return self.invite(to),
            Command::SeatBot(seat, computer) => return self.seat_bot(seat, &computer),
            Command::OpenToFriends => {
                self.visit.publish();
                return Ok(());
            }
            Command::Sit(seat) => Action::Sit(seat),
            Command::Stand => Action::Stand,
            Command::Ready(ready) => Action::Ready(ready),
            Command::Move(text) => Action::Move(text),
            Command::Say(text) => Action::Say(text),
            Command::Resign => Action::Resign,
            Command::Scrap => {
                let practice = self.replica.as_ref().filter(|it| it.state.terms.seats == 1);
                self.pending.scrapped = practice.map(|replica| replica.game_index);
                Action::Resign
            }
            Command::Offer(kind) => Action::Offer(kind),
            Command::Answer(accept) => Action::Answer(accept),
            Command::Leave => Action::Leave,
            Command::Team(seat, team) => Action::Team(seat, team),
            Command::Handicap(seat, handicap) => Action::Handicap(seat, handicap),
            Command::Claim => Action::Claim,
            Command::Relieve => Action::Relieve(tr!(self.lang, "bot-name")),
            Command::Configure { rules, options } => {
                let game = self.state().ok_or_else(|| Reason::new("not_host"))?.game.id();
                self.configuring(game.to_owned(), rules, options)?
            }
            Command::Switch { game, rules, options } => self.configuring(game, rules, options)?,
            Command::Queue(joins) => Action::Ask(Request::Queue(joins)),
            Command::Swap(seat) => Action::Ask(Request::Swap(seat)),
            Command::KeepSeat => Action::Ask(Request::KeepSeat),
            Command::SitBehind(seat) => Action::Ask(Request::Behind(seat)),
            Command::LetBehind(id, agreed) => Action::Ask(Request::AnswerBehind(id, agreed)),
            Command::Whisper(text) => Action::Ask(Request::Whisper(text)),
            Command::Shuffle => Action::Shuffle,
            Command::Unseat(seat) => Action::Unseat(seat),
            Command::Remove(id) => Action::Remove(id),
        };
        self.submit(action)
    }

    /// Asks for no more of the table than the change needs.
    fn configuring(&self, game: String, rules: Rules, options: Options) -> Result<Action, Reason> {
        let Setup { rules, .. } = Setup::new(games::find(&game)?, Title::default(), rules, options);
        games::find(&game)?.terms(&rules)?;
        Ok(match self.state().is_some_and(|state| state.game.id() == game) {
            true => Action::Configure { rules, options },
            false => Action::Switch { game, rules, options },
        })
    }

    pub(super) fn submit(&mut self, action: Action) -> Result<(), Reason> {
        if self.pending.sent.len() >= MOST_UNANSWERED && action != Action::Leave {
            return Err(Reason::new("too_many_commands").with("most", MOST_UNANSWERED));
        }
        let seat = self.acting_seat(&action);
        check(&action)?;
        self.note_consent(&action);
        if action == Action::Ready(true)
            && let Some(seal) = self.commit()?
        {
            self.pending.sent.push_back(Sent::Seal(seal));
            return Ok(());
        }
        if let Action::Move(text) = action {
            self.pending.moved.get_or_insert_with(Instant::now);
            self.pending.sent.push_back(Sent::Move);
            // First, so that it travels while we work out its result.
            self.visit.submit(seat, Action::Move(text.clone()));
            self.predict(seat, &text);
            return Ok(());
        }
        self.pending.sent.push_back(match action {
            Action::Say(_) | Action::Ask(Request::Whisper(_)) => Sent::Chat,
            Action::Ask(Request::Entrust(true)) => Sent::Entrust,
            Action::Ask(Request::Draft { .. }) => Sent::Draft,
            _ => Sent::Other,
        });
        self.visit.submit(seat, action);
        Ok(())
    }

    /// The table has answered our oldest command.
    pub(super) fn take_answer(&mut self, refusal: Option<Reason>) {
        let sent = self.pending.sent.pop_front();
        match sent {
            Some(Sent::Move) => (self.pending.predicted, self.pending.moved) = (None, None),
            Some(Sent::Seal(seal)) if refusal.is_some() => self.secrets.take_back(seal),
            Some(Sent::Entrust) if refusal.is_some() => self.trustee = None,
            Some(Sent::Draft) => return,
            _ => {}
        }
        if let Some(reason) = refusal {
            self.refuse(reason, sent == Some(Sent::Chat));
        }
    }

    fn refuse(&mut self, reason: Reason, chat: bool) {
        let why = Explained::at(self.state(), reason, self.lang);
        self.updates.push_back(Update::Refused { why, chat });
    }

    /// Tells the table our standing if it has changed. The table shows it beside our name.
    pub(in crate::client) fn report(&mut self, standing: Standing) {
        if self.told.standing != standing && self.submit(Action::Standing(standing)).is_ok() {
            self.told.standing = standing;
        }
    }

    /// For the referee of a tournament's board.
    pub(in crate::client) fn rule(&mut self, ruling: Ruling) {
        let _asked_again_if_it_matters = self.submit(Action::Rule(ruling));
    }

    fn invite(&mut self, to: PersonId) -> Result<(), Reason> {
        let (state, table) =
            self.state().zip(self.table()).ok_or_else(|| Reason::of(Cause::TableClosed))?;
        let address = self.address().ok_or_else(|| Reason::new("invite_private"))?;
        if state.reservation.is_some() {
            return Err(Reason::new("tournament_board"));
        }
        if state.is_present(to) {
            return Err(Reason::new("invitee_here"));
        }
        let people = self.people_handle();
        people.invite(to, Venue { table, game: state.game.id().to_owned().into(), address })?;
        let name = people.view().person(to).map(|person| person.label.clone()).unwrap_or_default();
        self.updates.push_back(Update::Invited { name, id: to });
        Ok(())
    }

    /// Someone who holds several seats acts for the one to move, and undoes the last move.
    fn acting_seat(&self, action: &Action) -> Option<Seat> {
        let state = self.state()?;
        let game = state.running()?;
        let meant = match action {
            Action::Offer(OfferKind::Undo) => game.plies.last().map(|ply| ply.seat),
            _ => self.turn(),
        };
        meant.filter(|&seat| state.holds(self.me, seat)).or(self.seat())
    }

    /// Shows our own move at once. The host has the last word: it may know of moves that have yet
    /// to arrive here.
    fn predict(&mut self, seat: Option<Seat>, text: &str) {
        if seat.is_some() && seat == self.turn() && self.pending.predicted.is_none() {
            self.pending.predicted = self.view().and_then(|view| {
                let (ply, mut ahead) = (view.predict(text).ok()??, view.duplicate());
                ahead.apply(&ply).ok().map(|()| ahead)
            });
        }
    }
}

/// Refuses what is sure to be refused, or could not be sent.
fn check(action: &Action) -> Result<(), Reason> {
    match action {
        Action::Say(text) | Action::Ask(Request::Whisper(text)) => ChatLine::new(text).map(drop),
        Action::Move(text) if text.len() > LONGEST_MOVE => Err(Reason::new("move_too_long")),
        _ => Ok(()),
    }
}
