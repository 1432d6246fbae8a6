//! The right to announce a table's id, which passes from host to host.

use std::iter;

use blake2::{Blake2s256, Digest};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::table::{Id, PersonId, TableId};

/// With one more, the largest announcement would not fit a datagram.
const MOST_WARRANTS: usize = 3;
/// Keeps a warrant apart from all else that the same key signs.
const DOMAIN: &[u8] = b"lanting table warrant";

/// Public, and of use only with the holder's key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableCertificate {
    creator: PersonId,
    nonce: Id<16>,
    warrants: Vec<Warrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Warrant {
    to: PersonId,
    /// The previous holder's, in halves, since serde's arrays end at 32.
    signature: [Id<32>; 2],
}

impl TableCertificate {
    pub fn new(creator: PersonId, nonce: [u8; 16]) -> Self {
        Self { creator, nonce: Id(nonce), warrants: Vec::new() }
    }

    pub fn table(&self) -> TableId {
        let hash = Blake2s256::new().chain_update(self.creator.0).chain_update(self.nonce.0);
        let hash = hash.finalize();
        Id(std::array::from_fn(|at| hash[at]))
    }

    pub fn holder(&self) -> PersonId {
        self.warrants.last().map_or(self.creator, |warrant| warrant.to)
    }

    /// Whether the chain is short enough, and each holder has signed for the next.
    pub fn is_sound(&self) -> bool {
        self.warrants.len() <= MOST_WARRANTS
            && self.holders().zip(&self.warrants).all(
                |(from, Warrant { to, signature: [r, s] })| {
                    is_signed(from, &self.wording(*to), &Signature::from_components(r.0, s.0))
                },
            )
    }

    /// The certificate for `to`. Someone who has held it gets the chain as it was then. For anyone else
    /// there is none if the chain is full, or if `key` is not the holder's.
    pub fn grant(&self, key: &SigningKey, to: PersonId) -> Option<Self> {
        let mut certificate = self.clone();
        if let Some(length) = self.holders().position(|holder| holder == to) {
            certificate.warrants.truncate(length);
            return Some(certificate);
        }
        if self.warrants.len() >= MOST_WARRANTS || key.verifying_key().to_bytes() != self.holder().0
        {
            return None;
        }
        let signature = key.sign(&self.wording(to));
        let signature = [Id(*signature.r_bytes()), Id(*signature.s_bytes())];
        certificate.warrants.push(Warrant { to, signature });
        Some(certificate)
    }

    fn holders(&self) -> impl Iterator<Item = PersonId> {
        iter::once(self.creator).chain(self.warrants.iter().map(|warrant| warrant.to))
    }

    fn wording(&self, to: PersonId) -> Vec<u8> {
        [DOMAIN, &self.table().0, &to.0].concat()
    }
}

pub fn is_signed(signer: PersonId, bytes: &[u8], signature: &Signature) -> bool {
    VerifyingKey::from_bytes(&signer.0).is_ok_and(|key| key.verify_strict(bytes, signature).is_ok())
}

#[cfg(test)]
mod tests {
    use super::super::tests::{certificate, id, key};
    use super::*;

    #[test]
    fn a_certificate_is_passed_on_by_its_holder_and_cut_back_for_a_former_one() {
        let chain = [
            certificate(0, &[1]),
            certificate(0, &[1, 2]),
            certificate(0, &[1, 2, 3]),
            certificate(0, &[1, 2, 3, 4]),
        ];
        for (who, held) in (1..).zip(&chain) {
            assert!(held.is_sound());
            assert_eq!((held.holder(), held.table()), (id(who), chain[0].table()));
            assert_eq!(chain[3].grant(&key(4), id(who)).as_ref(), Some(held));
            let stored = serde_json::to_string(held).unwrap();
            assert_eq!(serde_json::from_str::<TableCertificate>(&stored).unwrap(), *held);
        }
        assert_eq!(chain[3].grant(&key(4), id(5)), None);
        assert_eq!(chain[1].grant(&key(9), id(5)), None);
    }

    #[test]
    fn a_warrant_holds_only_for_its_table_its_key_and_its_place() {
        let faults: [fn(&mut TableCertificate); 5] = [
            |certificate| certificate.nonce.0[0] ^= 1,
            |certificate| certificate.warrants[2].to = id(9),
            |certificate| certificate.warrants.swap(0, 1),
            |certificate| certificate.warrants = certificate.warrants.split_off(1),
            |certificate| {
                let signature = key(4).sign(&certificate.wording(id(5)));
                let signature = [Id(*signature.r_bytes()), Id(*signature.s_bytes())];
                certificate.warrants.push(Warrant { to: id(5), signature });
            },
        ];
        for (case, fault) in faults.into_iter().enumerate() {
            let mut certificate = certificate(0, &[1, 2, 3, 4]);
            fault(&mut certificate);
            assert!(!certificate.is_sound(), "{case}");
        }
    }
}
