//! A journal's bytes, the node that is restored from them, and what other voters then say to it.

use std::path::Path;
use std::time::Instant;

use super::script::{encoded, step, steps};
use super::stage::{TABLE, TICK, id, name, rehearse};
use crate::games::CATALOGUE;
use crate::store::{Journal, parse_journal};
use crate::table::{
    Action, Event, Guest, JournalContents, JournalFrame, News, Node, OfferKind, Wish,
};

/// The body goes into the file as it is. Under any other tag it gets a length and a checksum.
const RAW: u8 = 0;
/// From this tag up, the body is a vote and no part of the file.
const VOTE: u8 = 0x80;

pub fn run(input: &[u8]) -> usize {
    let mut file = Vec::new();
    for (tag, body) in steps(input).filter(|(tag, _)| *tag < VOTE) {
        if tag != RAW {
            file.extend((body.len() as u32).to_le_bytes());
            file.extend(crc32fast::hash(body).to_le_bytes());
        }
        file.extend(body);
    }
    let parse = |bytes| parse_journal(Path::new("journal"), bytes);
    let Ok((frames, length)) = parse(&file) else { return 0 };
    let kept = parse(&file[..length as usize]).unwrap();
    assert_eq!((&kept.0, kept.1), (&frames, length), "cutting off the torn end changed it");

    let contents = JournalContents::read(frames.clone());
    drop((contents.finished(TABLE, id(0), true), contents.compacted()));

    let (mut now, mut node) = (Instant::now(), restored(0, frames));
    let mut votes = steps(input).filter(|(tag, _)| *tag >= VOTE);
    let mut moves = 0;
    for tick in 0..24 {
        now += TICK;
        for (tag, body) in votes.by_ref().take(2) {
            postcard::from_bytes(body)
                .into_iter()
                .for_each(|vote| node.handle_vote(now, id(tag % 4), vote));
        }
        if tick == 20 {
            node.guest.make_do();
            let _unless_it_has_a_host = node.reopen(now, crate::table::Id([8; 12]));
        }
        if let Some(action) = act(&node, tick) {
            node.guest.submit(None, action);
        }
        node.settle(now);
        node.poll_write(now).into_iter().for_each(|batch| node.handle_saved(batch.number));
        (1..4).for_each(|who| drop(node.poll_vote(now, id(who))));
        let moved = |news: &News| matches!(news, News::Entry { entry, .. } if matches!(entry.event, Event::Moved { .. }));
        moves += std::iter::from_fn(|| node.poll_news()).filter(moved).count();
    }
    moves
}

/// Whatever the entries say, their new host must be able to referee on from them.
fn act(node: &Node, tick: u8) -> Option<Action> {
    let state = node.state()?;
    Some(match tick % 8 {
        1 | 2 => {
            let game = state.running()?;
            let mut view = state.game.view(&state.setup.rules, &game.opening).ok()?;
            game.plies.iter().try_for_each(|ply| view.apply(ply)).ok()?;
            Action::Move(view.legal().pop().unwrap_or_else(|| "pass".into()))
        }
        3 => Action::Offer(OfferKind::Undo),
        4 => Action::Answer(true),
        5 => Action::Claim,
        6 if tick > 20 => Action::Resign,
        _ => return None,
    })
}

fn restored(who: u8, journal: Vec<JournalFrame>) -> Node {
    let mut node = Node::new(id(who), Guest::new(&name(), Some(TABLE), Wish::Watch, 1), 1);
    node.restore(Instant::now(), TABLE, journal);
    node
}

/// Real-time rounds are not restored, so they give none.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (game, _) in (0..).zip(CATALOGUE).filter(|(_, game)| game.live().is_none()) {
        let (mut frames, folder) = (rehearse(game).journal, tempfile::tempdir().unwrap());
        frames.push(JournalFrame::Finals(frames.len() as u64 - 6));
        let file = folder.path().join("journals").join(TABLE.to_string());
        let mut journal = Journal::create(folder.path(), TABLE).unwrap();
        let mut summed = step(RAW, &std::fs::read(&file).unwrap());
        summed.extend(frames.iter().flat_map(|frame| encoded(1, frame)));
        for who in 1..4 {
            let vote = restored(who, frames.clone()).poll_vote(Instant::now(), id(0));
            summed.extend(vote.iter().flat_map(|vote| encoded(VOTE + who, vote)));
        }
        journal.append(&frames).unwrap();
        seeds.extend([summed, step(RAW, &std::fs::read(&file).unwrap())]);
    }
    seeds
}
