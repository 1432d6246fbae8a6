//! Eased values. They keep the window at full speed while they move, and obey [`Ui::animate`].

use std::collections::HashMap;
use std::hash::Hash;

use super::pace::BUSY_FRAME;
use super::{Ui, atlas};

struct Glide {
    from: f32,
    to: f32,
    since: f64,
}

/// A value that is not asked for in a frame is forgotten.
#[derive(Default)]
pub(super) struct Motion {
    last: HashMap<u64, Glide>,
    current: HashMap<u64, Glide>,
}

impl Motion {
    pub fn end_frame(&mut self) {
        self.last = std::mem::take(&mut self.current);
    }
}

impl Ui {
    /// Goes from 0 to 1, easing out, in the `millis` after `since` (a [`Ui::time`]).
    pub fn progress(&mut self, since: f64, millis: u32) -> f32 {
        // A frame is seen until the next one. Without this the first would show nothing new.
        let passed = self.time() + BUSY_FRAME.as_secs_f64() - since;
        let share = passed * 1000.0 / f64::from(millis);
        if !self.animate || share >= 1.0 {
            return 1.0;
        }
        self.keep_moving();
        1.0 - (1.0 - share.max(0.0) as f32).powi(3)
    }

    /// A value that follows `target`, taking `millis` for each change.
    pub fn ease(&mut self, key: impl Hash, target: f32, millis: u32) -> f32 {
        self.glide(atlas::name(key), target, target, millis)
    }

    /// Goes from 0 to 1 in the `millis` after `key` begins to be asked for.
    pub fn appear(&mut self, key: impl Hash, millis: u32) -> f32 {
        self.glide(atlas::name(("appear", key)), 0.0, 1.0, millis)
    }

    fn glide(&mut self, key: u64, first: f32, target: f32, millis: u32) -> f32 {
        let known = self.motion.current.remove(&key).or_else(|| self.motion.last.remove(&key));
        let mut glide = known.unwrap_or(Glide { from: first, to: first, since: f64::NEG_INFINITY });
        let mut value = glide.from + (glide.to - glide.from) * self.progress(glide.since, millis);
        if glide.to != target {
            glide = Glide { from: value, to: target, since: self.time() };
            value += (target - value) * self.progress(glide.since, millis);
        }
        self.motion.current.insert(key, glide);
        value
    }
}
