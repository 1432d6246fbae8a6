//! The fuzz target for frames: one end of a channel, and a peer that holds real keys.

use std::sync::LazyLock;

use ed25519_dalek::SigningKey;
use serde::de::DeserializeOwned;

use crate::fuzzing::script::{encoded, step, steps};
use crate::net::transport::channel::{Channel, Credentials, Side};
use crate::reason::Reason;
use crate::table::{ToGuest, ToHost};

/// The body arrives as it is.
const RAW: u8 = 0;
/// The peer takes its turn in the handshake. The body is XORed onto what it sends.
const SHAKE: u8 = 1;
/// The peer encrypts the body.
const SEAL: u8 = 2;
const ADMIT: u8 = 3;

/// A whole frame, its length, and the empty frame that comes before a refusal.
const MOST_BUFFERED: usize = 16 * 1024 + 4;

static CREDENTIALS: LazyLock<[Credentials; 2]> = LazyLock::new(|| {
    [1, 2].map(|seed| Credentials::new(&SigningKey::from_bytes(&[seed; 32])).unwrap())
});

/// The first step's tag says which end listens.
pub fn run(input: &[u8]) -> usize {
    let mut steps = steps(input);
    match steps.next() {
        Some((0, _)) => listen::<ToHost>([Side::Host, Side::Guest], steps),
        _ => listen::<ToGuest>([Side::Guest, Side::Host], steps),
    }
}

fn listen<'a, T: DeserializeOwned>(
    sides: [Side; 2],
    steps: impl Iterator<Item = (u8, &'a [u8])>,
) -> usize {
    let [mut own, mut peer] = [0, 1].map(|n| Channel::new(sides[n], &CREDENTIALS[n]).unwrap());
    let mut received = 0;
    for (tag, body) in steps {
        match tag % 4 {
            RAW => own.inbox.extend(body),
            SHAKE => {
                peer.inbox.append(&mut own.outbox);
                drop(peer.receive::<()>());
                peer.outbox.iter_mut().zip(body).for_each(|(byte, mask)| *byte ^= mask);
                own.inbox.append(&mut peer.outbox);
            }
            SEAL => {
                peer.send_bytes(body);
                own.inbox.append(&mut peer.outbox);
            }
            _ => own.admitted = own.peer().is_some(),
        }
        if let Err(reason) = drain::<T>(&mut own, &mut received) {
            own.refuse(reason);
            break;
        }
        assert!(own.inbox.len() <= MOST_BUFFERED, "{} bytes wait", own.inbox.len());
    }
    let signer = SigningKey::from_bytes(&[2; 32]).verifying_key().to_bytes();
    assert!(own.peer().is_none_or(|id| id.0 == signer), "the peer passed for another");
    received
}

fn drain<T: DeserializeOwned>(own: &mut Channel, received: &mut usize) -> Result<(), Reason> {
    while own.receive::<T>()?.is_some() {
        assert!(own.peer().is_some(), "a message came from nobody");
        *received += 1;
    }
    Ok(())
}

pub fn seeds() -> Vec<Vec<u8>> {
    let shaken = [step(SHAKE, &[0; 8]), step(SHAKE, &[0; 200]), step(SHAKE, &[0; 200])].concat();
    let rest = [step(ADMIT, &[]), step(SEAL, &[0x80; 1100]), step(RAW, b"\0\0\0\x04full")].concat();
    let sides = [
        (0, encoded(SEAL, &ToHost::Stream(vec![1, 2, 3]))),
        (1, encoded(SEAL, &ToGuest::Stream(vec![1, 2, 3]))),
    ];
    sides.map(|(side, message)| [&step(side, &[])[..], &shaken, &message, &rest].concat()).into()
}
