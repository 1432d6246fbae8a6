//! Games in which each player brings a secret layout.

use super::{Ply, Referee, Rules, Seat, View};
use crate::reason::Reason;

/// What such a game adds to [`super::Game`]. A layout is text, as on the command line.
pub trait Layouts: Sync {
    /// The layout in its canonical spelling, or the rule that it breaks.
    fn check(&self, text: &str) -> Result<String, Reason>;

    /// Good layouts for a beginner, never none: each one's translation key, and its text.
    fn starters(&self) -> Vec<(String, String)>;

    /// A sensible layout, the same for the same seed.
    fn random(&self, seed: u64) -> String;

    /// `seat`'s layout with the pieces on two points of the scene exchanged, or why not.
    fn swap(
        &self,
        rules: &Rules,
        seat: Seat,
        text: &str,
        points: [usize; 2],
    ) -> Result<String, Reason>;

    /// The layout with left and right exchanged.
    fn mirror(&self, text: &str) -> Result<String, Reason>;

    /// Whether `viewer` may see `owner`'s layout during a game. No seat means a spectator.
    fn sees(&self, rules: &Rules, viewer: Option<Seat>, owner: Seat) -> bool;

    /// Starts a game from each seat's layout.
    fn deal(
        &self,
        rules: &Rules,
        layouts: &[&str],
        first: Seat,
    ) -> Result<Box<dyn Referee>, Reason>;

    /// The referee after `plies`, for a new host who has only the `known` layouts, one entry a seat.
    /// It takes the announced facts on trust. It always knows the turn, who is in and the ending,
    /// and lets a seat resign. It judges moves once every seat that is still in has its layout.
    fn rebuild(
        &self,
        rules: &Rules,
        opening: &str,
        known: &[Option<&str>],
        plies: &[Ply],
    ) -> Result<Box<dyn Referee>, Reason>;

    /// A recorded game as `viewer` began it, or with everything shown. `start` has every secret.
    fn recall(
        &self,
        rules: &Rules,
        start: &str,
        viewer: Option<Seat>,
    ) -> Result<Box<dyn View>, Reason>;

    /// The extension of other programs' layout files.
    fn extension(&self) -> &'static str;

    /// Reads and checks such a file.
    fn decode(&self, bytes: &[u8]) -> Result<String, Reason>;

    fn encode(&self, text: &str) -> Result<Vec<u8>, Reason>;
}
