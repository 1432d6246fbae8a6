//! The hall's chat and invitations, with their limits on both sides.

use std::collections::{HashSet, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::{Duration, Instant};

use super::{Happening, Local, People};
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

    fn receive_invitation(&mut self, now: Instant, from: PersonId, venue: Venue) {
        self.dismiss(from);
        if self.invitations.len() < MOST_INVITATIONS && !self.muted.contains(&from) {
            self.invitations.push((from, venue, now + INVITATION_LIFE));
        }
    }

    fn receive_refusal(&mut self, from: PersonId, name: Nickname) {
        if self.awaited.extract_if(.., |(id, _)| *id == from).count() > 0 {
            self.note(from, name, Happening::Declined);
        }
    }

    /// Takes away someone's invitation. Returns whether there was one.
    pub fn dismiss(&mut self, from: PersonId) -> bool {
        self.changed = true;
        self.invitations.extract_if(.., |(who, ..)| *who == from).count() > 0
    }
}

impl People {
    /// Speaks to everyone.
    pub fn say(&mut self, now: Instant, who: PersonId, text: &str) -> Result<(), Reason> {
        let text = ChatLine::new(text)?;
        let Some(local) = self.locals.get_mut(&who) else { return Ok(()) };
        local.talk.lines.chat(now)?;
        let name = local.presence.name.clone();
        self.note_for_all(who, &name, &Happening::Said(text.clone()));
        self.tell(now, who, None, Body::Say(text));
        Ok(())
    }

    pub fn invite(
        &mut self,
        now: Instant,
        who: PersonId,
        to: PersonId,
        venue: Venue,
    ) -> Result<(), Reason> {
        self.expire_talk(now);
        let online = self.is_online(to) && to != who;
        let local = self.locals.get_mut(&who).filter(|_| online);
        let talk = &mut local.ok_or_else(|| Reason::new("invitee_gone"))?.talk;
        let seconds = INVITE_AGAIN.as_secs();
        if talk.invited.iter().any(|(id, _)| *id == to) {
            return Err(Reason::new("invited_already").with("seconds", seconds));
        } else if talk.invited.len() >= MOST_INVITED {
            let reason = Reason::new("invited_too_many").with("most", MOST_INVITED);
            return Err(reason.with("seconds", seconds));
        }
        talk.invited.push((to, now + INVITE_AGAIN));
        talk.awaited.push((to, now + INVITATION_LIFE + LEEWAY));
        talk.changed = true;
        match self.locals.get_mut(&to) {
            Some(invitee) => invitee.talk.receive_invitation(now, who, venue),
            None => self.tell(now, who, Some(to), Body::Invite { to, venue }),
        }
        Ok(())
    }

    /// Puts an invitation away. Its sender is told only of a refusal: a yes is seen at the table.
    pub fn answer(&mut self, now: Instant, who: PersonId, inviter: PersonId, accept: bool) {
        let Some(local) = self.locals.get_mut(&who) else { return };
        if local.talk.dismiss(inviter) && !accept {
            let name = local.presence.name.clone();
            match self.locals.get_mut(&inviter) {
                Some(inviter) => inviter.talk.receive_refusal(who, name),
                None => self.tell(now, who, Some(inviter), Body::Decline { to: inviter }),
            }
        }
    }

    /// Those whom this person has invited, and who have neither declined nor let it lapse.
    pub fn awaited(&self, now: Instant, who: PersonId) -> Vec<PersonId> {
        let all = self.locals.get(&who).into_iter().flat_map(|local| &local.talk.awaited);
        all.filter(|(id, until)| now < *until && self.is_online(*id)).map(|(id, _)| *id).collect()
    }

    /// Hides someone's lines, past and future, and their invitations. They are not told.
    pub fn mute(&mut self, who: PersonId, other: PersonId, muted: bool) {
        let Some(Local { talk, .. }) = self.locals.get_mut(&who) else { return };
        if muted {
            talk.muted.insert(other);
            talk.dismiss(other);
        } else {
            talk.changed |= talk.muted.remove(&other);
        }
    }

    pub fn is_muted(&self, who: PersonId, other: PersonId) -> bool {
        self.locals.get(&who).is_some_and(|local| local.talk.muted.contains(&other))
    }

    pub(super) fn note_for_all(&mut self, who: PersonId, name: &Nickname, what: &Happening) {
        self.locals.values_mut().for_each(|local| local.talk.note(who, name.clone(), what.clone()));
    }

    pub(super) fn expire_talk(&mut self, now: Instant) {
        let here: Vec<_> = self.locals.keys().copied().collect();
        for local in self.locals.values_mut() {
            local.talk.expire(now, |id| here.contains(&id) || self.roster.is_here(id));
        }
    }

    /// Takes a body that is news to the roster.
    pub(super) fn listen(&mut self, now: Instant, ip: Ipv4Addr, from: PersonId, body: Body) {
        let Some(known) = self.roster.known.get_mut(&from) else { return };
        let name = known.presence.name.clone();
        match body {
            Body::Say(text)
                if !text.is_empty()
                    && known.lines.admit(
                        now,
                        Throttle::CHAT_LINES,
                        Throttle::CHAT_SPAN - LEEWAY,
                    ) =>
            {
                self.note_for_all(from, &name, &Happening::Said(text));
            }
            Body::Invite { to, mut venue } => {
                let Some(Local { talk, .. }) = self.locals.get_mut(&to) else { return };
                known.invited.retain(|(_, until)| now < *until);
                let again = known.invited.iter().any(|(id, _)| *id == to);
                if !again && !talk.muted.contains(&from) {
                    known.invited.push((to, now + INVITE_AGAIN - LEEWAY));
                    // The inviter's loopback is not ours.
                    if venue.address.ip().is_loopback() {
                        venue.address = SocketAddrV4::new(ip, venue.address.port());
                    }
                    talk.receive_invitation(now, from, venue);
                }
            }
            Body::Decline { to } => {
                if let Some(local) = self.locals.get_mut(&to) {
                    local.talk.receive_refusal(from, name);
                }
            }
            _ => {}
        }
    }
}
