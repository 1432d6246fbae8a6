//! The secure channel, without its socket: the header, a Noise handshake, then framed messages.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::Serialize;
use serde::de::DeserializeOwned;
use snow::{HandshakeState, TransportState};

use super::header::{self, HEADER};
use crate::reason::{Cause, Reason};
use crate::table::{Id, PersonId, ToGuest};

const NOISE: &str = "Noise_XX_25519_ChaChaPoly_BLAKE2s";
const SIGNED_AS: &[u8] = b"lanting noise key";
const FRAME_BYTES: usize = 16 * 1024;
const FRAME_BYTES_BEFORE_ADMISSION: usize = 1024;
const TAG_BYTES: usize = 16;
/// Kinds from here up are optional: a program that does not know one skips it.
const FIRST_OPTIONAL_KIND: u8 = 0x80;

/// A Noise key, and a profile's signature that makes it the profile's own.
#[derive(Clone)]
pub struct Credentials {
    secret: Vec<u8>,
    proof: Vec<u8>,
}

impl Credentials {
    pub fn new(key: &SigningKey) -> Result<Self, Reason> {
        let pair = builder()?.generate_keypair().map_err(handshake_failed)?;
        let signature = key.sign(&[SIGNED_AS, &pair.public].concat()).to_bytes();
        let proof = [&key.verifying_key().to_bytes()[..], &signature].concat();
        Ok(Self { secret: pair.private, proof })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Guest,
    Host,
}

enum Stage {
    Handshake(Box<HandshakeState>),
    Open(TransportState),
    Over,
}

pub struct Channel {
    side: Side,
    stage: Stage,
    proof: Vec<u8>,
    header_read: bool,
    peer: Option<PersonId>,
    binding: Vec<u8>,
    /// Set by the host's caller; it raises the frame limit.
    pub admitted: bool,
    pub inbox: Vec<u8>,
    pub outbox: Vec<u8>,
}

impl Channel {
    pub fn new(side: Side, credentials: &Credentials) -> Result<Self, Reason> {
        let keyed = builder()?.local_private_key(&credentials.secret);
        let built = keyed.and_then(|noise| noise.prologue(&HEADER)).and_then(|noise| match side {
            Side::Guest => noise.build_initiator(),
            Side::Host => noise.build_responder(),
        });
        Ok(Self {
            side,
            stage: Stage::Handshake(Box::new(built.map_err(handshake_failed)?)),
            proof: credentials.proof.clone(),
            header_read: false,
            peer: None,
            binding: Vec::new(),
            admitted: false,
            inbox: Vec::new(),
            outbox: HEADER.to_vec(),
        })
    }

    /// Who is at the other end, once messages can be sent.
    pub fn peer(&self) -> Option<PersonId> {
        self.peer.filter(|_| matches!(self.stage, Stage::Open(_)))
    }

    /// The handshake's hash, which both ends of this channel have and no other.
    pub fn binding(&self) -> &[u8] {
        &self.binding
    }

    /// Whether a program of this version has answered.
    pub fn is_answered(&self) -> bool {
        self.header_read
    }

    /// Does nothing unless the channel is open.
    pub fn send(&mut self, message: &impl Serialize) {
        match postcard::to_stdvec(message) {
            Ok(plain) => self.send_bytes(&plain),
            Err(error) => log::error!("cannot encode a message: {error}"),
        }
    }

    pub fn send_bytes(&mut self, plain: &[u8]) {
        let Stage::Open(noise) = &mut self.stage else { return };
        let mut sealed = vec![0; plain.len() + TAG_BYTES];
        match noise.write_message(plain, &mut sealed) {
            Ok(_) => frame(&mut self.outbox, &sealed),
            Err(error) => log::error!("cannot seal a message: {error}"),
        }
    }

    /// The host's last word. With no keys yet it is an empty frame and then the code, in the clear.
    pub fn refuse(&mut self, reason: Reason) {
        if self.peer().is_some() {
            self.send(&ToGuest::Closed(reason));
        } else {
            frame(&mut self.outbox, &[]);
            frame(&mut self.outbox, reason.code.as_bytes());
        }
        self.stage = Stage::Over;
    }

    /// The next whole message in the inbox. After an error the channel is of no more use.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Reason> {
        if !self.header_read {
            if self.inbox.len() < HEADER.len() {
                return Ok(None);
            }
            self.inbox = header::strip(&self.inbox).map_err(header::Mismatch::reason)?.to_vec();
            self.header_read = true;
            self.shake()?;
        }
        while let Some(frame) = self.take_frame()? {
            let mut plain = vec![0; frame.len()];
            match &mut self.stage {
                Stage::Handshake(noise) => {
                    let length =
                        noise.read_message(&frame, &mut plain).map_err(handshake_failed)?;
                    if let Some(key) = noise.get_remote_static() {
                        self.peer = Some(owner(key, &plain[..length]).ok_or_else(bad_handshake)?);
                    }
                    self.shake()?;
                }
                Stage::Open(noise) => {
                    let length = noise.read_message(&frame, &mut plain).map_err(|_| malformed())?;
                    if plain[..length].first().is_none_or(|&kind| kind < FIRST_OPTIONAL_KIND) {
                        return postcard::from_bytes(&plain[..length])
                            .map(Some)
                            .map_err(|_| malformed());
                    }
                }
                Stage::Over => {}
            }
        }
        Ok(None)
    }

    /// Sends the next handshake message if it is our turn, and opens the channel after the last.
    fn shake(&mut self) -> Result<(), Reason> {
        let Stage::Handshake(mut noise) = std::mem::replace(&mut self.stage, Stage::Over) else {
            return Ok(());
        };
        if noise.is_my_turn() && !noise.is_handshake_finished() {
            // The guest's first message is in the clear, so its proof waits for its second.
            let first = self.side == Side::Guest && self.peer.is_none();
            let payload = if first { &[][..] } else { &self.proof };
            let mut message = [0; FRAME_BYTES_BEFORE_ADMISSION];
            let length = noise.write_message(payload, &mut message).map_err(handshake_failed)?;
            frame(&mut self.outbox, &message[..length]);
        }
        self.stage = if noise.is_handshake_finished() {
            self.binding = noise.get_handshake_hash().to_vec();
            Stage::Open(noise.into_transport_mode().map_err(handshake_failed)?)
        } else {
            Stage::Handshake(noise)
        };
        Ok(())
    }

    fn take_frame(&mut self) -> Result<Option<Vec<u8>>, Reason> {
        let trusted = self.admitted || (self.side == Side::Guest && self.peer().is_some());
        let most = if trusted { FRAME_BYTES } else { FRAME_BYTES_BEFORE_ADMISSION };
        let Some(body) = peek_frame(&self.inbox, most)? else { return Ok(None) };
        if body.is_empty() && self.side == Side::Guest {
            let Some(code) = peek_frame(&self.inbox[2..], most)? else { return Ok(None) };
            return Err(Reason::of(Cause::TurnedAway).with("code", String::from_utf8_lossy(code)));
        }
        let body = body.to_vec();
        self.inbox.drain(..2 + body.len());
        Ok(Some(body))
    }
}

fn peek_frame(bytes: &[u8], most: usize) -> Result<Option<&[u8]>, Reason> {
    let Some((length, rest)) = bytes.split_first_chunk() else { return Ok(None) };
    let length = usize::from(u16::from_be_bytes(*length));
    if length > most {
        return Err(Reason::new("oversized_frame").with("bytes", length).with("most", most));
    }
    Ok(rest.get(..length))
}

fn frame(outbox: &mut Vec<u8>, body: &[u8]) {
    outbox.extend((body.len() as u16).to_be_bytes());
    outbox.extend(body);
}

/// The profile that signed `noise_key`.
fn owner(noise_key: &[u8], proof: &[u8]) -> Option<PersonId> {
    let (key, signature) = proof.split_first_chunk()?;
    let signature = Signature::from_slice(signature).ok()?;
    let signed = [SIGNED_AS, noise_key].concat();
    VerifyingKey::from_bytes(key).ok()?.verify_strict(&signed, &signature).ok()?;
    Some(Id(*key))
}

fn builder<'a>() -> Result<snow::Builder<'a>, Reason> {
    NOISE.parse().map(snow::Builder::new).map_err(handshake_failed)
}

fn handshake_failed(error: snow::Error) -> Reason {
    log::debug!("handshake: {error}");
    bad_handshake()
}

fn bad_handshake() -> Reason {
    Reason::new("bad_handshake")
}

fn malformed() -> Reason {
    Reason::new("malformed_frame")
}
