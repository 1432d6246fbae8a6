//! Who gets as far as the table: its password, the limits on guessing, and banned addresses.
//! No socket and no clock here.

use std::collections::{HashMap, HashSet, VecDeque};
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use crate::net::transport::Password;
use crate::net::transport::channel::Channel;
use crate::net::transport::password::Challenge;
use crate::reason::{Cause, Reason};
use crate::table::{LinkId, PersonId, ToGuest, ToHost, Wish};

const TRIES_SPAN: Duration = Duration::from_secs(60);
const TRIES_PER_ADDRESS: usize = 5;
const TRIES_PER_TABLE: usize = 30;
const MOST_KNOWN: usize = 4096;

/// Who is on a link that has not been let in.
#[derive(Clone, Copy)]
pub struct Caller {
    pub link: LinkId,
    pub id: PersonId,
    pub ip: Ipv4Addr,
    /// An earlier host let them in; someone at their address was removed.
    pub known: bool,
    pub barred: bool,
}

#[derive(Default)]
pub struct Admission {
    /// Until when the host may be about to leave for another table.
    pub shut: Option<Instant>,
    /// Until one of these has come, anyone else may only watch.
    pub expected: Vec<PersonId>,
    password: Option<Password>,
    /// Those let in before. Neither others' wrong guesses nor a roommate's ban keeps them out.
    known: HashSet<PersonId>,

    /// Each open challenge, with the greeting that waits on it.
    challenges: HashMap<LinkId, (Challenge, ToHost)>,
    wrong: VecDeque<(Instant, Ipv4Addr)>,
}

impl Admission {
    pub fn new(password: Option<Password>) -> Self {
        Self { password, ..Self::default() }
    }

    pub fn is_locked(&self) -> bool {
        self.password.is_some()
    }

    pub fn forget(&mut self, link: LinkId) {
        self.challenges.remove(&link);
    }

    /// Gives the greeting for the table once the caller may enter, and none until then.
    pub fn screen(
        &mut self,
        now: Instant,
        caller: Caller,
        channel: &mut Channel,
        message: ToHost,
    ) -> Result<Option<ToHost>, Reason> {
        if self.shut.is_some_and(|until| now < until) {
            return Err(Reason::of(Cause::TableClosed));
        }
        let known = caller.known || self.known.contains(&caller.id);
        // A fresh visit proves the password again, since it may come to guard the table with it.
        if known && matches!(&message, ToHost::Hello(hello) if hello.next.is_some()) {
            return Ok(Some(message));
        }
        if self.expected.contains(&caller.id) {
            self.expected.clear();
        } else if !self.expected.is_empty()
            && matches!(&message, ToHost::Hello(hello) if hello.wish != Wish::Watch)
        {
            return Err(Reason::new("table_reserved"));
        }
        if caller.barred && !known {
            return Err(Reason::new("address_removed"));
        }
        let caller = Caller { known, ..caller };
        let greeting = match (&self.password, message) {
            (None, greeting) => greeting,
            (Some(_), ToHost::Beat) => return Ok(None),
            (Some(password), greeting @ ToHost::Hello(_))
                if !self.challenges.contains_key(&caller.link) =>
            {
                let (challenge, share) = password.challenge(channel.binding());
                self.challenges.insert(caller.link, (challenge, greeting));
                channel.send(&ToGuest::Challenge(share));
                return Ok(None);
            }
            (Some(_), ToHost::Unlock { share, proof }) => {
                self.unlock(now, caller, &share, &proof)?
            }
            _ => return Err(Reason::new("malformed_frame")),
        };
        if self.known.len() < MOST_KNOWN {
            self.known.insert(caller.id);
        }
        Ok(Some(greeting))
    }

    fn unlock(
        &mut self,
        now: Instant,
        caller: Caller,
        share: &[u8],
        proof: &[u8],
    ) -> Result<ToHost, Reason> {
        let (challenge, greeting) =
            self.challenges.remove(&caller.link).ok_or_else(|| Reason::new("malformed_frame"))?;
        self.wrong.retain(|(when, _)| now < *when + TRIES_SPAN);
        // Past a limit even the right password is refused, or the answer would still tell.
        if !caller.known
            && self.wrong.iter().filter(|(_, ip)| *ip == caller.ip).count() >= TRIES_PER_ADDRESS
        {
            return Err(Reason::new("too_many_tries").with("most", TRIES_PER_ADDRESS));
        }
        if !caller.known && self.wrong.len() >= TRIES_PER_TABLE {
            return Err(Reason::new("table_tried_out").with("most", TRIES_PER_TABLE));
        }
        if challenge.accepts(share, proof) {
            return Ok(greeting);
        }
        self.wrong.extend((!caller.known).then_some((now, caller.ip)));
        Err(Reason::new("wrong_password"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Id;

    #[test]
    fn guesses_are_limited_for_each_address_and_for_the_table() {
        let password = |text| Password::new(text).unwrap().unwrap();
        let (mut admission, start) = (Admission::new(Some(password("right"))), Instant::now());
        let mut guess = |seconds, host, text| {
            let (challenge, share) = password("right").challenge(&[]);
            admission.challenges.insert(0, (challenge, ToHost::Beat));
            let Ok(ToHost::Unlock { share, proof }) = password(text).answer(&[], &share) else {
                panic!()
            };
            let caller = Caller {
                link: 0,
                id: Id([0; 32]),
                ip: Ipv4Addr::new(10, 0, 0, host),
                known: false,
                barred: false,
            };
            let answer =
                admission.unlock(start + Duration::from_secs(seconds), caller, &share, &proof);
            answer.map_or_else(|reason| reason.code, |_| "in".into())
        };
        (0..5).for_each(|_| assert_eq!(guess(0, 1, "wrong"), "wrong_password"));
        assert_eq!([guess(1, 1, "right"), guess(1, 2, "right")], ["too_many_tries", "in"]);
        (10..35).for_each(|host| assert_eq!(guess(2, host, "wrong"), "wrong_password"));
        assert_eq!([guess(59, 2, "right"), guess(60, 1, "right")], ["table_tried_out", "in"]);
    }
}
