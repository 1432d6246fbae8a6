//! Calls a player back to a window in the background, by its title and the task bar.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::EventHandler;

use super::keeps_keyboard;
use super::system::Frame;
use crate::i18n::{Lang, tr};

pub struct Alert {
    subscriber: usize,
    attention: Attention,
    title: String,
    /// Looked for when first needed.
    frame: Option<Frame>,
}

impl Alert {
    /// Needs the window to be open, with its usual title in `lang`.
    pub fn new(lang: Lang) -> Self {
        let (subscriber, title) = (register_input_subscriber(), tr!(lang, "window-title"));
        Self { subscriber, attention: Attention::default(), title, frame: None }
    }

    /// Once a frame. `call` is what the table wants of its player, if anything.
    pub fn update(&mut self, lang: Lang, call: Option<String>) {
        let was_urgent = self.attention.urgent;
        repeat_all_miniquad_input(&mut self.attention, self.subscriber);
        self.attention.hear(call.is_some());
        let title = match call.filter(|_| self.attention.away) {
            Some(call) => tr!(lang, "window-title-call", call = call),
            None => tr!(lang, "window-title"),
        };
        if title == self.title && was_urgent == self.attention.urgent {
            return;
        }
        self.frame = self.frame.take().or_else(Frame::find);
        if let Some(frame) = &self.frame {
            frame.set_title(&title);
            if was_urgent != self.attention.urgent {
                frame.set_urgent(self.attention.urgent);
            }
        }
        self.title = title;
    }
}

#[derive(Default)]
struct Attention {
    away: bool,
    called: bool,
    urgent: bool,
}

impl Attention {
    /// A player who turns away during a call has seen it, so only a new one is urgent.
    fn hear(&mut self, called: bool) {
        self.urgent = self.away && called && (self.urgent || !self.called);
        self.called = called;
    }
}

/// miniquad reports the focus as minimising and restoring.
impl EventHandler for Attention {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn window_minimized_event(&mut self) {
        self.away = !keeps_keyboard();
    }

    fn window_restored_event(&mut self) {
        self.away = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_that_comes_in_the_background_is_urgent() {
        let mut attention = Attention::default();
        for (step, (away, called, urgent)) in [
            (false, true, false),
            (true, true, false),
            (true, false, false),
            (true, true, true),
            (true, true, true),
            (false, true, false),
            (true, true, false),
        ]
        .into_iter()
        .enumerate()
        {
            attention.away = away;
            attention.hear(called);
            assert_eq!(attention.urgent, urgent, "step {step}");
        }
    }
}
