//! A journal's bytes, and the host that is restored from them.

use std::path::Path;

use super::script::{encoded, step, steps};
use super::stage::{Stage, TABLE, Viewer, rehearse};
use crate::games::CATALOGUE;
use crate::store::{Journal, parse_journal};
use crate::table::Wish;

/// The body goes into the file as it is. Under any other tag it gets a length and a checksum.
const RAW: u8 = 0;

pub fn run(input: &[u8]) -> usize {
    let mut file = Vec::new();
    for (tag, body) in steps(input) {
        if tag != RAW {
            file.extend((body.len() as u32).to_le_bytes());
            file.extend(crc32fast::hash(body).to_le_bytes());
        }
        file.extend(body);
    }
    let parse = |bytes| parse_journal(Path::new("journal"), bytes);
    let Ok((writings, length)) = parse(&file) else { return 0 };
    let kept = parse(&file[..length as usize]).unwrap();
    assert_eq!((&kept.0, kept.1), (&writings, length), "cutting off the torn end changed it");

    let Ok(mut stage) = Stage::restore(writings) else { return 0 };
    let mut players = [0, 1].map(|who| Viewer::new(who, Wish::Seat(who), stage.now));
    // Long enough for every grace to run out.
    for ticks in [0, 1, u8::MAX] {
        stage.wait(ticks);
        players.iter_mut().for_each(|player| drop(stage.serve(player)));
    }
    players[1].followed
}

/// Real-time rounds are not restored, so they give none.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (game, _) in (0..).zip(CATALOGUE).filter(|(_, game)| game.live().is_none()) {
        let (writings, folder) = (rehearse(game).journal, tempfile::tempdir().unwrap());
        let file = folder.path().join("journals").join(TABLE.to_string());
        let mut journal = Journal::create(folder.path(), TABLE).unwrap();
        let mut summed = step(RAW, &std::fs::read(&file).unwrap());
        summed.extend(writings.iter().flat_map(|writing| encoded(1, writing)));
        journal.append(&writings).unwrap();
        seeds.extend([summed, step(RAW, &std::fs::read(&file).unwrap())]);
    }
    seeds
}
