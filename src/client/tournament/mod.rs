//! Following a tournament: requests in, updates out, and the way to its boards.
//!
//! The organiser's own front end follows it like anyone's, over a link to its own port. The
//! tournament itself runs on the [`Organiser`]'s thread.

mod export;
mod follow;
mod message;
mod organiser;
mod seating;
mod ways;

use std::collections::VecDeque;
use std::net::SocketAddrV4;
use std::sync::mpsc::Receiver;

use self::message::{ToFollower, ToOrganiser};
use self::organiser::Organiser;
use self::seating::Seating;
use super::recorder::Recorder;
use super::{Explained, Identity};
use crate::i18n::Lang;
use crate::net::{FollowerHandle, FollowerNews, NetHandle};
use crate::reason::Reason;
use crate::table::{ChatLine, Nickname, PersonId, Standing};
use crate::tournament::{
    BoardNo, BoardState, Change, Floor, Player, PlayerNo, Request, Status, Tournament,
};

/// Requests that wait for a link, or for their answers.
const MOST_REQUESTS: usize = 256;

/// When one is handed out, the tournament is as just after what caused it.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentUpdate {
    /// We are in touch, and have its history. Always first, unless `Closed` is. `Entrants`
    /// follows, and then `Paired` or `Standings` if it has begun.
    Opened,
    /// Who is in has changed, or their order, names, teams or partners.
    Entrants,
    Replanned,
    /// A round has begun, or its pairing has been corrected.
    Paired,
    /// A board has a result, or is to be played again. `round` counts from 0.
    Decided {
        round: u8,
        board: BoardNo,
    },
    /// The latest round's last result is in, or a result has been corrected, or the latest round
    /// has been made the last.
    Standings,
    Announced(ChatLine),
    Paused(bool),
    Link {
        up: bool,
    },
    /// Our oldest request has been carried out. Its changes have come before this.
    Done,
    Refused(Explained),
    /// Something could not be saved. The tournament goes on.
    Trouble(Reason),
    /// Nothing follows.
    Closed(Explained),
}

enum Mail {
    Link(FollowerNews),
    Trouble(Reason),
}

type Post = super::post::Post<Mail>;

/// Dropping it is absence. The organiser's stops the tournament until it is resumed.
pub struct TournamentSession {
    me: PersonId,
    /// Of the messages in its updates.
    pub lang: Lang,
    link: FollowerHandle,
    organiser: Option<Organiser>,
    net: NetHandle,
    recorder: Recorder,
    post: Post,
    inbox: Receiver<Mail>,
    /// The referee's key and address, from when it answers until the link is lost.
    peer: Option<(PersonId, SocketAddrV4)>,
    address: Option<SocketAddrV4>,
    tournament: Option<Tournament>,
    floor: Floor,
    /// What has come of the log and is not followed yet. With `afresh` it replaces what we have.
    unread: VecDeque<Change>,
    afresh: bool,
    opened: bool,
    linked: bool,
    closed: bool,
    /// Oldest first. So many of them have been sent on this link.
    requests: VecDeque<Request>,
    sent: usize,
    /// Whether the disk lacks something that matters, and our own status as it has it.
    unsaved: bool,
    kept_as: Option<Status>,
    seating: Seating,
    updates: VecDeque<TournamentUpdate>,
}

impl TournamentSession {
    /// The next update, if there is one. It never waits. Call it at each ring, and once a second.
    pub fn poll(&mut self) -> Option<TournamentUpdate> {
        while self.updates.is_empty() && !self.closed {
            if !self.afresh
                && let Some(change) = self.unread.pop_front()
            {
                self.follow(change);
                continue;
            }
            match self.inbox.try_recv() {
                Ok(Mail::Link(news)) => self.take(news),
                Ok(Mail::Trouble(reason)) => {
                    self.updates.push_back(TournamentUpdate::Trouble(reason))
                }
                Err(_) => {
                    self.net.check().unwrap_or_else(|reason| self.close(reason));
                    self.save();
                    self.hand_in();
                    break;
                }
            }
        }
        self.updates.pop_front()
    }

    /// Just after `Opened`: the updates that tell how things stood then.
    pub fn poll_opening(&mut self) -> Option<TournamentUpdate> {
        self.updates.pop_front()
    }

    /// Has `ring` called, on another thread, whenever there is something to poll.
    pub fn on_news(&self, ring: impl Fn() + Send + 'static) {
        self.post.set_bell(Box::new(ring));
    }

    /// Returns at once. It is answered by `Done` or `Refused`, once there is a link.
    pub fn send(&mut self, request: Request) {
        if self.requests.len() >= MOST_REQUESTS {
            return self.refuse(Reason::new("too_many_commands").with("most", MOST_REQUESTS));
        }
        self.requests.push_back(request);
        self.send_requests();
    }

    /// Enters this profile, with its class or dormitory if that is not empty.
    pub fn enter(&mut self, identity: &Identity, team: Nickname) {
        let player = Player::named(identity.profile.name().clone());
        self.send(Request::Enter(Player { team, portrait: identity.profile.portrait(), ..player }));
    }

    /// None until `Opened`, unless this profile has kept it from before.
    pub fn tournament(&self) -> Option<&Tournament> {
        self.tournament.as_ref()
    }

    /// How a board of the latest round stands. It lags by up to a second.
    pub fn board_state(&self, board: BoardNo) -> Option<&BoardState> {
        self.floor.boards.get(usize::from(board)).filter(|_| self.linked)
    }

    /// Whether this player's program is in touch with the organiser's.
    pub fn is_online(&self, player: PlayerNo) -> bool {
        self.linked && self.floor.online.get(usize::from(player)) == Some(&true)
    }

    /// Our own number, if we have entered.
    pub fn player(&self) -> Option<PlayerNo> {
        self.tournament()?.player_of(self.me)
    }

    /// Whether the organiser's requests are ours to make.
    pub fn organises(&self) -> bool {
        self.tournament().is_some_and(|it| it.charter.organiser == self.me)
    }

    /// Whether dropping this stops the tournament.
    pub fn runs_here(&self) -> bool {
        self.organiser.is_some()
    }

    pub fn is_linked(&self) -> bool {
        self.linked
    }

    /// False after `Closed`.
    pub fn is_open(&self) -> bool {
        !self.closed
    }

    pub fn awaits_answer(&self) -> bool {
        !self.requests.is_empty()
    }

    /// Where others can reach it.
    pub fn address(&self) -> Option<SocketAddrV4> {
        let here = |it: &Organiser| SocketAddrV4::new(self.net.hall().address(), it.port);
        self.organiser.as_ref().map(here).or(self.address)
    }

    fn send_requests(&mut self) {
        while self.linked
            && let Some(mut request) = self.requests.get(self.sent).cloned()
        {
            if let Request::Enter(player) = &mut request {
                player.rating = self.own_rating();
            }
            self.link.send(ToOrganiser::Ask(request).encode());
            self.sent += 1;
        }
    }

    /// For seeding: the ladder's, or else by our own games.
    fn own_rating(&self) -> Option<u16> {
        let game = self.tournament()?.game;
        let ladder = self.recorder.ladder.rating(game, self.me).and_then(|it| it.try_into().ok());
        match self.recorder.ledger.standing(game, self.me) {
            Standing::Rating { rating, .. } => ladder.or(Some(rating)),
            _ => ladder,
        }
    }

    fn refuse(&mut self, reason: Reason) {
        self.updates.push_back(TournamentUpdate::Refused(Explained::new(reason, self.lang)));
    }

    fn close(&mut self, reason: Reason) {
        (self.closed, self.linked) = (true, false);
        self.updates.push_back(TournamentUpdate::Closed(Explained::new(reason, self.lang)));
    }
}

impl Drop for TournamentSession {
    fn drop(&mut self) {
        self.save();
    }
}
