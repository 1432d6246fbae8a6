//! One's own field, and what the host has yet to confirm of it.

use super::outbox::Outbox;
use super::round::Lane;
use super::wire::{Report, Stretch};
use super::{Field, Input};

pub(super) struct Own {
    pub field: Field,
    pub era: u32,
    /// The tick at which we took the field from the host.
    began: u32,
    /// The field as the host last confirmed it in this era.
    pub confirmed: Field,
    /// The field after each of the player's placements since then.
    pub placed: Vec<Field>,
    pub outbox: Outbox,
    /// Where the next report starts, its inputs, and whether a piece has locked in it.
    pub from: u32,
    pub steps: Vec<(u32, Input)>,
    pub locked: bool,
}

impl Own {
    pub fn new(lane: &Lane) -> Self {
        Self {
            field: lane.field.clone(),
            era: lane.era,
            began: lane.field.tick,
            confirmed: lane.field.clone(),
            placed: Vec::new(),
            outbox: Outbox::default(),
            from: lane.field.tick,
            steps: Vec::new(),
            locked: false,
        }
    }

    pub fn confirm(&mut self, field: &Field) {
        self.confirmed.clone_from(field);
        self.placed.retain(|placed| placed.counts.pieces > field.counts.pieces);
        self.outbox.confirm(field.tick);
    }

    /// Whether any report of this era has reached the host.
    pub fn is_heard(&self) -> bool {
        self.confirmed.tick > self.began
    }

    /// Reports wait for a tick, so that a confirmed tick tells which of them have arrived. Only
    /// a field that is out will have none.
    pub fn has_report(&self) -> bool {
        self.field.tick > self.from || (self.field.out && !self.steps.is_empty())
    }

    /// All since the last report.
    pub fn report(&mut self) -> Report {
        let from = std::mem::replace(&mut self.from, self.field.tick);
        let stretch = Stretch { steps: std::mem::take(&mut self.steps), ticks: self.from - from };
        let hash = std::mem::take(&mut self.locked).then(|| self.field.hash());
        Report { era: self.era, from, stretch, hash }
    }
}
