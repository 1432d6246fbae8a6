//! A player's choices for one style, and how they are kept in the settings.
//!
//! Each style has its own keys and shadow, and both share the repeat.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::keymap::{Action, CLASSIC, CLOCKWISE, Keymap};
use super::names;
use crate::games::blocks::Repeat;
use crate::i18n::Lang;
use crate::store::Settings;

pub(super) const GAME: &str = "blocks";
const MODERN: &str = "modern";
/// In ticks. 0 is instant.
pub(super) const DELAYS: RangeInclusive<u32> = 0..=30;
pub(super) const INTERVALS: RangeInclusive<u32> = 0..=10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    pub(super) modern: bool,
    pub(super) keys: Keymap,
    pub(super) repeat: Repeat,
    /// Whether to show where the piece would land.
    pub shadow: bool,
}

impl Controls {
    pub(super) fn usual(modern: bool) -> Self {
        let keys = Keymap::of(if modern { CLOCKWISE } else { CLASSIC });
        Self { modern, keys, repeat: Repeat::default(), shadow: modern }
    }

    /// Whatever is missing or makes no sense keeps its default.
    pub fn of(settings: &Settings, modern: bool) -> Self {
        let mut controls = Self::usual(modern);
        let stored = settings.games.get(GAME).unwrap_or(&Value::Null);
        let own = if modern { &stored[MODERN] } else { stored };
        if modern && !own.is_object() {
            // Keys that were chosen before there were two styles serve both.
            let classic = Self::of(settings, false).keys;
            controls.keys = if classic == Keymap::of(CLASSIC) { controls.keys } else { classic };
        } else {
            controls.keys.read(own);
        }
        let Repeat { delay, every, soft } = &mut controls.repeat;
        for (ticks, name, range) in
            [(delay, "delay", DELAYS), (every, "interval", INTERVALS), (soft, "soft", INTERVALS)]
        {
            let number = stored[name].as_u64().and_then(|number| number.try_into().ok());
            *ticks = number.filter(|number| range.contains(number)).unwrap_or(*ticks);
        }
        controls.shadow = own["shadow"].as_bool().unwrap_or(controls.shadow);
        controls
    }

    /// The other style's keys are written too, so that they never follow these.
    pub(super) fn store(&self, settings: &mut Settings) {
        let other = Self::of(settings, !self.modern);
        let styles = if self.modern { [&other, self] } else { [self, &other] };
        let [mut stored, modern] = styles.map(|style| {
            let mut own = style.keys.stored();
            own["shadow"] = style.shadow.into();
            own
        });
        stored[MODERN] = modern;
        let Repeat { delay, every, soft } = self.repeat;
        for (name, ticks) in [("delay", delay), ("interval", every), ("soft", soft)] {
            stored[name] = ticks.into();
        }
        settings.games.insert(GAME.to_owned(), stored);
    }

    /// What is printed on the first key of `action`.
    pub fn label(&self, action: Action, lang: Lang) -> String {
        let bound = self.keys.bound().find(|bound| bound.1 == action);
        bound.map_or_else(|| "–".into(), |(code, _)| names::label(code, lang))
    }
}
