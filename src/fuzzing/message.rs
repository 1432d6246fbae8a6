//! Messages to a real host or to a real guest. The first step's tag says which, and at what game.

use std::time::{Duration, Instant};

use super::script::{encoded, step, steps};
use super::stage::{SPEAKERS, Stage, Viewer, rehearse};
use crate::games::CATALOGUE;
use crate::table::Wish;

/// Any other tag is a speaker's number, before a message.
const WAIT: u8 = 0xFF;
const TO_GUEST: u8 = 0x80;

pub fn run(input: &[u8]) -> usize {
    let mut steps = steps(input);
    match steps.next() {
        Some((TO_GUEST.., _)) => to_guest(steps),
        Some((game, _)) => to_host(game, steps),
        None => 0,
    }
}

/// Whatever the others say, an honest spectator must be able to follow the host.
fn to_host<'a>(game: u8, steps: impl Iterator<Item = (u8, &'a [u8])>) -> usize {
    let mut stage = Stage::open(game);
    let mut spectator = Viewer::new(SPEAKERS, Wish::Watch, stage.now);
    for (tag, body) in steps {
        if tag == WAIT {
            stage.wait(body.first().copied().unwrap_or(1));
        } else {
            let who = tag % SPEAKERS;
            match postcard::from_bytes(body) {
                Ok(message) => stage.tell(who, message),
                Err(_) => stage.cut(who),
            }
            stage.drain(who);
        }
        stage.serve(&mut spectator).unwrap();
    }
    stage.host.summary();
    spectator.followed
}

fn to_guest<'a>(steps: impl Iterator<Item = (u8, &'a [u8])>) -> usize {
    let mut now = Instant::now();
    let mut player = Viewer::new(1, Wish::Seat(1), now);
    for (tag, body) in steps {
        if tag == WAIT {
            now += Duration::from_millis(250);
            player.look(now);
        } else if let Ok(message) = postcard::from_bytes(body)
            && player.hear(now, message).is_err()
        {
            break;
        }
        while player.guest.poll_send(now).is_some() {}
    }
    player.followed
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for game in 0..CATALOGUE.len() as u8 {
        let rehearsal = rehearse(game);
        let (mut up, mut down) = (step(game, &[]), step(TO_GUEST, &[]));
        for (said, heard) in rehearsal.said.iter().zip(&rehearsal.heard) {
            up.extend(said.iter().flat_map(|(who, message)| encoded(*who, message)));
            up.extend(step(WAIT, &[1]));
            down.extend(heard.iter().flat_map(|message| encoded(0, message)));
            down.extend(step(WAIT, &[]));
        }
        seeds.extend([up, down]);
    }
    seeds
}
