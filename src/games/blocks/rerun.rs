//! A recorded round, which can be wound to any tick.

use super::{Deed, Happening, Opening, Player};
use crate::games::Follower;
use crate::reason::Reason;

/// Winding replays at most so many messages, from a snapshot.
const SNAPSHOT_EVERY: usize = 100;

pub struct Rerun {
    /// A spectator.
    player: Player,
    /// The arbiter's messages, each after the round's clock once it is taken.
    messages: Vec<(u32, Vec<u8>)>,
    /// The round before every [`SNAPSHOT_EVERY`]th message.
    snapshots: Vec<Vec<u8>>,
    taken: usize,
    /// Attacks, items, knockouts and overtime, by tick.
    events: Vec<(u32, Happening)>,
}

impl Rerun {
    /// Checks the whole stream, and stands at its end.
    pub fn new(opening: Opening, stream: Vec<Vec<u8>>) -> Result<Self, Reason> {
        let mut player = Player::new(opening, None);
        let (mut messages, mut snapshots, mut events) = (Vec::new(), Vec::new(), Vec::new());
        let mut tick = 0;
        for (index, bytes) in stream.into_iter().enumerate() {
            if index.is_multiple_of(SNAPSHOT_EVERY) {
                snapshots.push(player.round().snapshot(player.opening()));
            }
            player.receive(0, &bytes).map_err(|_| Reason::new("replay_damaged"))?;
            tick = player.tick().max(tick);
            events.extend(player.take_news().filter(is_notable).map(|news| (tick, news)));
            messages.push((tick, bytes));
        }
        match messages.len() {
            0 => Err(Reason::new("replay_empty")),
            taken => Ok(Self { player, messages, snapshots, taken, events }),
        }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The first tick and the last. A spectator who came late has no earlier ones.
    pub fn span(&self) -> (u32, u32) {
        (self.messages[0].0, self.messages[self.messages.len() - 1].0)
    }

    pub fn events(&self) -> &[(u32, Happening)] {
        &self.events
    }

    /// Shows the round as it stood at `tick`. Returns what happened on the way, if that was a
    /// short one forwards.
    pub fn wind(&mut self, tick: u32) -> Option<Vec<Happening>> {
        let wanted = self.messages.partition_point(|(at, _)| *at <= tick).max(1);
        let near = (self.taken..self.taken + SNAPSHOT_EVERY / 2).contains(&wanted);
        if !near {
            let snapshot = (wanted - 1) / SNAPSHOT_EVERY;
            let _checked_at_first = self.player.receive(0, &self.snapshots[snapshot]);
            self.taken = snapshot * SNAPSHOT_EVERY;
        }
        for (_, bytes) in &self.messages[std::mem::replace(&mut self.taken, wanted)..wanted] {
            let _checked_at_first = self.player.receive(0, bytes);
        }
        Some(self.player.take_news().collect()).filter(|_| near)
    }
}

fn is_notable(news: &Happening) -> bool {
    !matches!(news, Happening::Did(_, deed) if !matches!(deed, Deed::Used { .. } | Deed::Out))
}
