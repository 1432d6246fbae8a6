//! A text for one person, which the host who passes it on cannot read.
//!
//! It is a one-way Noise handshake to the X25519 form of that person's key. It does not prove who
//! wrote it.

use ed25519_dalek::{SigningKey, VerifyingKey};

use crate::table::PersonId;

const NOISE: &str = "Noise_N_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"lanting envelope";
/// A fresh public key, and a tag.
const OVERHEAD: usize = 32 + 16;

/// None if `to` is not a key, as a computer player's id need not be.
pub fn envelop(to: PersonId, text: &str) -> Option<Vec<u8>> {
    let key = VerifyingKey::from_bytes(&to.0).ok()?.to_montgomery();
    let mut noise = builder()?.remote_public_key(key.as_bytes()).ok()?.build_initiator().ok()?;
    let mut envelope = vec![0; OVERHEAD + text.len()];
    noise.write_message(text.as_bytes(), &mut envelope).ok()?;
    Some(envelope)
}

/// Opens one person's envelopes.
#[derive(Clone)]
pub struct Opener([u8; 32]);

impl Opener {
    pub fn new(key: &SigningKey) -> Self {
        Self(key.to_scalar_bytes())
    }

    pub fn open(&self, envelope: &[u8]) -> Option<String> {
        let mut noise = builder()?.local_private_key(&self.0).ok()?.build_responder().ok()?;
        let mut text = vec![0; envelope.len()];
        let length = noise.read_message(envelope, &mut text).ok()?;
        text.truncate(length);
        String::from_utf8(text).ok()
    }
}

fn builder<'a>() -> Option<snow::Builder<'a>> {
    snow::Builder::new(NOISE.parse().ok()?).prologue(PROLOGUE).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Id;

    #[test]
    fn only_its_addressee_opens_an_envelope() {
        let [ally, host] = [1, 2].map(|seed| SigningKey::from_bytes(&[seed; 32]));
        let (to, text) = (Id(ally.verifying_key().to_bytes()), "the flag is on the left");
        let envelope = envelop(to, text).unwrap();
        assert_eq!(Opener::new(&ally).open(&envelope).as_deref(), Some(text));
        assert_eq!(Opener::new(&host).open(&envelope), None);
        assert!(!envelope.windows(4).any(|bytes| bytes == b"flag"));
        assert_ne!(envelop(to, text).unwrap(), envelope, "the same layout would be recognised");
        for length in 0..envelope.len() {
            assert_eq!(Opener::new(&ally).open(&envelope[..length]), None);
        }
    }
}
