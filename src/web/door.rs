//! The two keys that let a new phone in, and the limit on guessing them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

use crate::entropy;
use crate::reason::Reason;
use crate::store::Keys;
use crate::table::{Id, Throttle};

/// Wrong keys in a minute, from one address and from all. A code then lasts weeks of guessing.
pub const GUESSES: usize = 5;
pub const ALL_GUESSES: usize = 30;
const MINUTE: Duration = Duration::from_secs(60);

pub fn new_keys() -> Result<Keys, Reason> {
    Ok(Keys {
        token: Id(entropy::bytes()?),
        code: format!("{:06}", entropy::number()? % 1_000_000),
    })
}

#[derive(Default)]
pub struct Door {
    by_address: HashMap<IpAddr, Throttle>,
    all: Throttle,
}

impl Door {
    /// The token cannot be guessed, so it works however many wrong keys others have tried.
    pub fn check(
        &mut self,
        now: Instant,
        from: IpAddr,
        keys: &Keys,
        key: &str,
    ) -> Result<(), Reason> {
        // An input method types wide digits, and the window shows the code in two halves.
        let key: String = key.nfkc().filter(|c| !c.is_whitespace() && *c != '-').collect();
        let is = |right: &str| bool::from(right.as_bytes().ct_eq(key.as_bytes()));
        if is(&keys.token.to_string()) {
            return Ok(());
        }
        self.by_address.retain(|_, guesses| !guesses.has_room(now, 1, MINUTE));
        let own = self.by_address.entry(from).or_default();
        if !own.has_room(now, GUESSES, MINUTE) || !self.all.has_room(now, ALL_GUESSES, MINUTE) {
            return Err(Reason::new("phone_guesses"));
        }
        if is(&keys.code) {
            return Ok(());
        }
        own.count(now);
        self.all.count(now);
        Err(if key.len() > 12 {
            Reason::new("phone_old_qr")
        } else {
            Reason::new("phone_wrong_code")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys() -> Keys {
        Keys { token: Id([0xab; 12]), code: "012345".into() }
    }

    #[test]
    fn a_code_is_taken_as_people_type_it() {
        let check = |key| Door::default().check(Instant::now(), [10, 0, 0, 1].into(), &keys(), key);
        for key in ["012345", " 012 345\n", "012-345", "０１２　３４５", "012－345"] {
            assert_eq!(check(key), Ok(()), "{key}");
        }
        for key in ["", "12345", "0123456", "012346"] {
            assert_eq!(check(key).unwrap_err().code, "phone_wrong_code", "{key}");
        }
        assert_eq!(check("abababababababababababac").unwrap_err().code, "phone_old_qr");
    }

    #[test]
    fn guesses_are_limited_for_each_address_and_in_all_but_never_bar_the_token() {
        let (mut door, now) = (Door::default(), Instant::now());
        let mut check = |when, host: usize, key: &str| {
            door.check(when, [10, 0, 0, host as u8].into(), &keys(), key).map_err(|why| why.code)
        };
        for host in 0..ALL_GUESSES / GUESSES {
            assert_eq!(check(now, host, "012345"), Ok(()));
            for _ in 0..GUESSES {
                assert_eq!(check(now, host, "000000"), Err("phone_wrong_code".into()));
            }
            assert_eq!(check(now, host, "012345"), Err("phone_guesses".into()));
        }
        assert_eq!(check(now, 99, "012345"), Err("phone_guesses".into()));
        assert_eq!(check(now, 0, &"ab".repeat(12)), Ok(()));
        assert_eq!(check(now + MINUTE, 0, "012345"), Ok(()));
    }
}
