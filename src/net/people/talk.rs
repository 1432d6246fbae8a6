//! The hall's chat and invitations, with their limits on both sides.

use std::collections::{HashSet, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::{Happening, People};
use crate::net::discovery::{Body, Venue};
use crate::reason::Reason;
use crate::table::{ChatLine, Nickname, PersonId, Throttle};

pub const LOG_LINES: usize = 200;
/// Delay may bunch up words that kept to the limits, so a receiver's spans are this much shorter.
const LEEWAY: Duration = Duration::from_millis(500);
/// Before the same person may be invited again.
const INVITE_AGAIN: Duration = Duration::from_secs(20);
/// How many others may be invited in that time.
const MOST_INVITED: usize = 8;
pub const MOST_INVITATIONS: usize = 3;
const INVITATION_LIFE: Duration = Duration::from_secs(60);

pub struct Entry {
    pub serial: u64,
    pub who: PersonId,
    pub name: Nickname,
    pub what: Happening,
}

#[derive(Default)]
pub struct Talk {
    pub log: VecDeque<Entry>,
    pub muted: HashSet<PersonId>,
    /// Those received, oldest first.
    pub invitations: Vec<(PersonId, Venue, Instant)>,
    /// Whom we may not invite again yet, and until when.
    pub invited: Vec<(PersonId, Instant)>,
    /// Whose answer may still come, and until when.
    awaited: Vec<(PersonId, Instant)>,
    lines: Throttle,
    /// The view may differ from when this was last cleared.
    pub changed: bool,
}

impl Talk {
    pub fn note(&mut self, who: PersonId, name: Nickname, what: Happening) {
        if self.muted.contains(&who) {
            return;
        }
        let serial = self.log.back().map_or(1, |last| last.serial + 1);
        if self.log.len() == LOG_LINES {
            self.log.pop_front();
        }
        self.log.push_back(Entry { serial, who, name, what });
        self.changed = true;
    }

    pub fn expire(&mut self, now: Instant, is_here: impl Fn(PersonId) -> bool) {
        let before = self.invitations.len() + self.invited.len();
        self.invitations.retain(|(from, _, until)| now < *until && is_here(*from));
        self.invited.retain(|(_, until)| now < *until);
        self.awaited.retain(|(_, until)| now < *until);
        self.changed |= before != self.invitations.len() + self.invited.len();
    }

    /// Takes away someone's invitation. Returns whether there was one.
    pub fn dismiss(&mut self, from: PersonId) -> bool {
        self.changed = true;
        self.invitations.extract_if(.., |(who, ..)| *who == from).count() > 0
    }
}

impl People {
    /// Speaks to everyone.
    pub fn say(&mut self, now: Instant, text: &str) -> Result<(), Reason> {
        let text = ChatLine::new(text)?;
        self.talk.lines.chat(now)?;
        if let Some(me) = &self.me {
            self.talk.note(me.id, me.presence.name.clone(), Happening::Said(text.clone()));
        }
        self.tell(now, None, Body::Say(text));
        Ok(())
    }

    pub fn invite(&mut self, now: Instant, to: PersonId, venue: Venue) -> Result<(), Reason> {
        self.talk.expire(now, |id| self.roster.is_here(id));
        let seconds = INVITE_AGAIN.as_secs();
        if !self.roster.is_here(to) {
            return Err(Reason::new("invitee_gone"));
        } else if self.talk.invited.iter().any(|(id, _)| *id == to) {
            return Err(Reason::new("invited_already").with("seconds", seconds));
        } else if self.talk.invited.len() >= MOST_INVITED {
            let reason = Reason::new("invited_too_many").with("most", MOST_INVITED);
            return Err(reason.with("seconds", seconds));
        }
        self.talk.invited.push((to, now + INVITE_AGAIN));
        self.talk.awaited.push((to, now + INVITATION_LIFE + LEEWAY));
        self.talk.changed = true;
        self.tell(now, Some(to), Body::Invite { to, venue });
        Ok(())
    }

    /// Puts an invitation away. Its sender is told only of a refusal: a yes is seen at the table.
    pub fn answer(&mut self, now: Instant, from: PersonId, accept: bool) {
        if self.talk.dismiss(from) && !accept {
            self.tell(now, Some(from), Body::Decline { to: from });
        }
    }

    /// Hides someone's lines, past and future, and their invitations. They are not told.
    pub fn mute(&mut self, id: PersonId, muted: bool) {
        if muted {
            self.talk.muted.insert(id);
            self.talk.dismiss(id);
        } else {
            self.talk.changed |= self.talk.muted.remove(&id);
        }
    }

    pub fn is_muted(&self, id: PersonId) -> bool {
        self.talk.muted.contains(&id)
    }

    /// Takes a body that is news to the roster.
    pub(super) fn listen(&mut self, now: Instant, ip: Ipv4Addr, from: PersonId, body: Body) {
        let (Some(me), Some(known)) = (&self.me, self.roster.known.get_mut(&from)) else { return };
        let (talk, name) = (&mut self.talk, known.presence.name.clone());
        match body {
            Body::Say(text)
                if !text.is_empty()
                    && known.lines.admit(
                        now,
                        Throttle::CHAT_LINES,
                        Throttle::CHAT_SPAN - LEEWAY,
                    ) =>
            {
                talk.note(from, name, Happening::Said(text));
            }
            Body::Invite { to, mut venue }
                if to == me.id
                    && !talk.muted.contains(&from)
                    && known.invitations.admit(now, 1, INVITE_AGAIN - LEEWAY) =>
            {
                // The inviter's loopback is not ours.
                if venue.address.ip().is_loopback() {
                    venue.address = SocketAddrV4::new(ip, venue.address.port());
                }
                talk.dismiss(from);
                if talk.invitations.len() < MOST_INVITATIONS {
                    talk.invitations.push((from, venue, now + INVITATION_LIFE));
                }
            }
            Body::Decline { to }
                if to == me.id
                    && talk.awaited.extract_if(.., |(id, _)| *id == from).count() > 0 =>
            {
                talk.note(from, name, Happening::Declined);
            }
            _ => {}
        }
    }
}
