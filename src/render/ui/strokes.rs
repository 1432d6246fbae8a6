//! Every press and release of a key, for a game played in real time.
//!
//! Unlike the toolkit's keys, all that arrived since the last frame are given at once.

use super::{KeyCode, Ui};

/// No system starts to repeat a key sooner, in seconds, and a tap is over by then.
const SOONEST_REPEAT: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Press(KeyCode),
    Release(KeyCode),
    /// The keyboard went elsewhere, and releases may never be heard of.
    Lost,
}

#[derive(Default)]
pub(super) struct Strokes {
    pub arrived: Vec<Stroke>,
    /// The keys that are down, and since when. The system's own mark on a repeat is wrong for a
    /// key that came up in another window.
    held: Vec<(KeyCode, f64)>,
    pub fresh: Vec<Stroke>,
}

impl Strokes {
    /// Makes what has arrived this frame's strokes, less the system's repeats.
    pub fn advance(&mut self, now: f64) {
        self.fresh.clear();
        let mut arrived = self.arrived.drain(..).peekable();
        while let Some(stroke) = arrived.next() {
            let since = |code| self.held.iter().find(|held| held.0 == code).map(|held| held.1);
            match stroke {
                Stroke::Press(code) if since(code).is_some() => continue,
                Stroke::Press(code) => self.held.push((code, now)),
                Stroke::Release(code) => {
                    // Some X servers repeat by a release with a press right behind it.
                    let long = since(code).is_some_and(|since| now - since >= SOONEST_REPEAT);
                    if long && arrived.next_if_eq(&Stroke::Press(code)).is_some() {
                        continue;
                    }
                    self.held.retain(|held| held.0 != code);
                }
                Stroke::Lost => self.held.clear(),
            }
            self.fresh.push(stroke);
        }
    }
}

impl Ui {
    /// Takes this frame's strokes in order, and keeps the keys `used` from the toolkit until a
    /// frame does not ask. While a dialog above the caller or a text box has the keyboard, there
    /// is only [`Stroke::Lost`].
    pub fn strokes(&mut self, used: impl IntoIterator<Item = KeyCode>) -> Vec<Stroke> {
        if !self.dialogs.on_top() || self.caret.typing {
            return vec![Stroke::Lost];
        }
        self.input.claim(used);
        std::mem::take(&mut self.input.strokes.fresh)
    }
}

#[cfg(test)]
mod tests {
    use super::KeyCode::{Left, Space, X};
    use super::Stroke::{Lost, Press, Release};
    use super::*;

    fn frame(strokes: &mut Strokes, now: f64, arrived: &[Stroke]) -> Vec<Stroke> {
        strokes.arrived.extend(arrived);
        strokes.advance(now);
        strokes.fresh.clone()
    }

    #[test]
    fn a_slow_frame_gets_every_stroke_in_order_even_a_double_tap() {
        let taps = [Press(Left), Release(Left), Press(Left), Press(X), Release(Left), Press(Space)];
        let mut strokes = Strokes::default();
        assert_eq!(frame(&mut strokes, 5.0, &taps), taps);
        assert_eq!(frame(&mut strokes, 5.1, &[]), []);
    }

    #[test]
    fn the_system_repeats_nothing_in_either_manner() {
        let mut strokes = Strokes::default();
        assert_eq!(frame(&mut strokes, 1.0, &[Press(X)]), [Press(X)]);
        assert_eq!(frame(&mut strokes, 1.5, &[Press(X), Press(X)]), []);
        assert_eq!(frame(&mut strokes, 1.6, &[Release(X), Press(X), Release(X), Press(X)]), []);
        assert_eq!(frame(&mut strokes, 1.7, &[Release(X), Press(X), Release(X)]), [Release(X)]);
    }

    #[test]
    fn a_key_that_came_up_in_another_window_works_again() {
        let mut strokes = Strokes::default();
        assert_eq!(frame(&mut strokes, 1.0, &[Press(Left), Lost]), [Press(Left), Lost]);
        assert_eq!(frame(&mut strokes, 2.0, &[Press(Left)]), [Press(Left)]);
    }
}
