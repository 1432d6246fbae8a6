//! Keeping a person's guesses at hidden pieces. A failure comes back as an update.

use std::sync::mpsc::{Receiver, channel};

use super::Session;
use crate::client::recorder::Chore;
use crate::store::guesses::Marks;
use crate::table::Seal;

impl Session {
    /// What names the latest game, if it has secret layouts.
    pub fn seals(&self) -> Option<&[Seal]> {
        Some(&self.state()?.latest.as_ref()?.seals[..]).filter(|seals| !seals.is_empty())
    }

    /// Sets or clears a mark in the latest game.
    pub fn keep_guess(&self, piece: String, rank: Option<String>) {
        if let Some(seals) = self.seals() {
            self.save_meanwhile(Chore::KeepGuess { seals: seals.to_vec(), piece, rank });
        }
    }

    /// Returns at once. The latest game's marks arrive when they have been read.
    pub fn recall_guesses(&self) -> Receiver<Marks> {
        let (asker, marks) = channel();
        if let Some(seals) = self.seals() {
            self.save_meanwhile(Chore::RecallGuesses(seals.to_vec(), asker));
        }
        marks
    }
}
