//! Proving a table's password with SPAKE2, which gives an eavesdropper nothing to guess against,
//! and a false host or guest one guess for each connection.

use blake2::Blake2sMac256;
use blake2::digest::{KeyInit, Mac};
use spake2::{Ed25519Group, Identity, Spake2};

use crate::reason::Reason;
use crate::table::ToHost;

#[derive(Clone)]
pub struct Password(String);

/// The host's half of one exchange.
pub struct Challenge(Spake2<Ed25519Group>);

impl Password {
    pub const MOST: usize = 64;

    /// None for blank text. Spaces around it do not count, since nobody sees them.
    pub fn new(text: &str) -> Result<Option<Self>, Reason> {
        match text.trim() {
            "" => Ok(None),
            text if text.chars().count() > Self::MOST => {
                Err(Reason::new("password_too_long").with("most", Self::MOST))
            }
            text => Ok(Some(Self(text.to_owned()))),
        }
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// `binding` is the channel's handshake hash, so that a proof is of no use on another channel.
    pub(in crate::net) fn challenge(&self, binding: &[u8]) -> (Challenge, Vec<u8>) {
        let (password, guest, host) = self.parts(binding);
        let (exchange, share) = Spake2::start_b(&password, &guest, &host);
        (Challenge(exchange), share)
    }

    pub(in crate::net) fn answer(
        &self,
        binding: &[u8],
        challenge: &[u8],
    ) -> Result<ToHost, Reason> {
        let (password, guest, host) = self.parts(binding);
        let (exchange, share) = Spake2::<Ed25519Group>::start_a(&password, &guest, &host);
        let mac =
            confirmation(exchange, challenge).ok_or_else(|| Reason::new("malformed_frame"))?;
        Ok(ToHost::Unlock { share, proof: mac.finalize().into_bytes().to_vec() })
    }

    fn parts(&self, binding: &[u8]) -> (spake2::Password, Identity, Identity) {
        let side = |name: &[u8]| Identity::new(&[name, binding].concat());
        (spake2::Password::new(&self.0), side(b"lanting guest"), side(b"lanting host"))
    }
}

impl Challenge {
    pub fn accepts(self, share: &[u8], proof: &[u8]) -> bool {
        confirmation(self.0, share).is_some_and(|mac| mac.verify_slice(proof).is_ok())
    }
}

fn confirmation(exchange: Spake2<Ed25519Group>, their_share: &[u8]) -> Option<Blake2sMac256> {
    let mac = Blake2sMac256::new_from_slice(&exchange.finish(their_share).ok()?).ok()?;
    Some(mac.chain_update(b"lanting unlock"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_needs_the_same_password_on_the_same_channel() {
        let unlocks = |typed: &str, binding: &[u8]| {
            let (challenge, share) = Password::new("芝麻").unwrap().unwrap().challenge(b"channel");
            let answer = Password::new(typed).unwrap().unwrap().answer(binding, &share);
            let Ok(ToHost::Unlock { share, proof }) = answer else { return false };
            challenge.accepts(&share, &proof)
        };
        assert!(unlocks(" 芝麻 ", b"channel"));
        assert!(!unlocks("绿豆", b"channel") && !unlocks("芝麻", b"relayed"));
    }
}
