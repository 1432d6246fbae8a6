//! Ladders of truly signed results, written as `docs/formats.md` says.

use std::path::Path;
use std::sync::LazyLock;

use ed25519_dalek::{Signer, SigningKey};
use serde_json::Value;

use super::Peer;

/// 1 September 2025, in milliseconds.
const TERM: u64 = 1_756_684_800_000;
const MINUTE: u64 = 60_000;
const MOST_PEOPLE: usize = 2000;
const SURNAMES: &str = "王李张刘陈杨黄赵吴周";
const NAMES: [&str; 7] = ["青竹", "北风", "小鹿", "听雨", "白鹭", "子墨", "一诺"];

fn key(who: usize) -> &'static SigningKey {
    static KEYS: LazyLock<Vec<SigningKey>> = LazyLock::new(|| {
        let secret = |who: usize| std::array::from_fn(|at| (who >> (at % 2 * 8)) as u8);
        (0..MOST_PEOPLE).map(|who| SigningKey::from_bytes(&secret(who))).collect()
    });
    &KEYS[who]
}

fn public(key: &SigningKey) -> [u8; 32] {
    key.verifying_key().to_bytes()
}

fn framed(statement: &impl serde::Serialize, signers: &[&SigningKey]) -> Vec<u8> {
    let statement = postcard::to_stdvec(statement).unwrap();
    let mut item = vec![(1 << signers.len()) - 1];
    item.extend(signers.iter().flat_map(|key| key.sign(&statement).to_bytes()));
    item.extend(statement);
    [&(item.len() as u16).to_le_bytes()[..], &crc32fast::hash(&item).to_le_bytes(), &item].concat()
}

/// The `n`th game of Xiangqi of the term, which the first of the two wins.
fn result(n: usize, players: [&SigningKey; 2]) -> Vec<u8> {
    let (id, rules) = (([7u8; 12], n, TERM + 3 * MINUTE * n as u64), vec![("clock", "10+5")]);
    let (keys, ending) = (players.map(public).to_vec(), Some((0u8, vec![0u8], "checkmate")));
    let statement = ("lanting result", id, "xiangqi", 1u16, rules, keys, [9u8; 32], ending, true);
    framed(&statement, &players)
}

fn card(who: usize) -> Vec<u8> {
    let name = format!("{}{}", SURNAMES.chars().nth(who % 10).unwrap(), NAMES[who % 7]);
    let portrait = ((who % 18) as u8, 0u8);
    framed(&("lanting card", TERM, public(key(who)), name, portrait, true), &[key(who)])
}

/// A data folder's ladder, being made.
pub struct Results(Vec<u8>);

impl Results {
    /// The games with these numbers between so many people, and the cards of their players.
    pub fn among(people: usize, games: impl Iterator<Item = usize>) -> Self {
        let mut bytes = b"LANTING ladder 1\n12345678".to_vec();
        let mut named = vec![false; people];
        for n in games {
            let mut lots = fastrand::Rng::with_seed(n as u64);
            let one = lots.usize(..people);
            let mut players = [one, (one + lots.usize(1..people)) % people];
            // The lower number is the stronger player.
            if lots.bool() {
                players.sort();
            }
            bytes.extend(result(n, players.map(key)));
            let new = players.into_iter().filter(|who| !std::mem::replace(&mut named[*who], true));
            bytes.extend(new.flat_map(card));
        }
        Self(bytes)
    }

    /// Adds a win over each of three of them for every profile in a data folder.
    pub fn placing(mut self, folder: &Path) -> Self {
        for profile in std::fs::read_dir(folder.join("profiles")).unwrap() {
            let text = std::fs::read_to_string(profile.unwrap().path().join("profile")).unwrap();
            let profile: Value = serde_json::from_str(text.split_once('\n').unwrap().1).unwrap();
            let secret = profile["key"].as_str().unwrap().as_bytes();
            let secret = data_encoding::HEXLOWER.decode(secret).unwrap().try_into().unwrap();
            let own = SigningKey::from_bytes(&secret);
            self.0.extend((0..3).flat_map(|other| result(other, [&own, key(other)])));
        }
        self
    }

    pub fn write(&self, folder: &Path) {
        std::fs::create_dir_all(folder).unwrap();
        std::fs::write(folder.join("ladder"), &self.0).unwrap();
    }
}

/// What a `ladder` command prints, once it has ended well.
pub fn ladder_rows(mut command: Peer) -> Vec<Value> {
    assert_eq!(command.finish(), Some(0));
    std::mem::take(&mut command.seen)
}
