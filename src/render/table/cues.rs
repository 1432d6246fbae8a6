//! What a table sounds like, whatever its game.
//!
//! A frame plays at most one move and one other cue, so catching up makes no burst.

use std::time::Duration;

use super::GameScreen;
use super::players::HURRY;
use crate::client::{Session, Update};
use crate::games::{Ending, Seat, Verdict};
use crate::render::sound::{Sound, Speaker};
use crate::table::{Incident, PersonId};

/// Of the cues of one frame, the first in this order is played.
const ORDER: [Sound; 9] = {
    use Sound::*;
    [Win, Loss, Draw, Start, Offer, YourTurn, Went, Came, Chat]
};
/// Lets a move be heard before what follows from it.
const AFTER_MOVE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Cues {
    /// Our own move was heard when it was predicted, and the host has yet to confirm it.
    ahead: bool,
    moved: Option<Sound>,
    others: Vec<Sound>,
    /// The seconds left at the last warning.
    warned: Option<u64>,
    /// Our clock was in 读秒 when it last ran.
    counting: bool,
}

impl Cues {
    /// Notes an update, with the session as just after it.
    pub fn follow(&mut self, update: &Update, session: &Session, board: &dyn GameScreen) {
        let Some(state) = session.state() else { return };
        let mine = |seat| state.holds(session.me(), seat);
        let one_screen = (0..state.terms.seats).all(mine);
        let seat = session.seat().filter(|_| !one_screen);
        self.others.extend(match update {
            Update::Moved { ply, .. } => {
                if !(std::mem::take(&mut self.ahead) && mine(ply.seat)) {
                    self.moved = session.view().and_then(|view| board.sound(view));
                }
                (session.is_my_turn() && !mine(ply.seat) && !session.is_entrusted())
                    .then_some(Sound::YourTurn)
            }
            // A real-time game has its own countdown.
            Update::Started { .. } => state.game.live().is_none().then_some(Sound::Start),
            Update::Over(over) => of_ending(&over.ending, seat),
            Update::Offered { seat: by, .. } if !mine(*by) => seat.map(|_| Sound::Offer),
            Update::Chat { from, .. } | Update::Whisper { from, .. } if from.id != session.me() => {
                Some(Sound::Chat)
            }
            Update::Incident { what, .. } => of_incident(*what, session.me()),
            Update::Came(_) | Update::Returned(_) => Some(Sound::Came),
            Update::Went(_) | Update::Dropped(_) | Update::Closed(_) => Some(Sound::Went),
            _ => None,
        });
    }

    /// Plays what the frame has brought.
    pub fn play(&mut self, speaker: &Speaker, session: &Session, board: &dyn GameScreen) {
        let predicted = session.predicted();
        if !std::mem::replace(&mut self.ahead, predicted.is_some()) {
            self.moved = predicted.and_then(|view| board.sound(view)).or(self.moved);
        }
        let delay = self.moved.take().map_or(Duration::ZERO, |sound| {
            speaker.play(sound);
            AFTER_MOVE
        });
        if let Some(sound) = ORDER.into_iter().find(|sound| self.others.contains(sound)) {
            speaker.play_after(sound, delay);
        }
        self.others.clear();

        let pressed = session.is_my_turn() && session.is_linked() && predicted.is_none();
        let dial = session.turn().filter(|_| pressed).and_then(|seat| session.dial(seat));
        // The end of the total is heard once, since it does not end the game.
        let spent = dial.is_some_and(|dial| {
            !std::mem::replace(&mut self.counting, dial.counting) && dial.counting
        });
        if self.warns(dial.map(|dial| dial.turn)) || spent {
            speaker.play(Sound::LowTime);
        }
    }

    /// Whether our running clock has entered another of its last seconds.
    fn warns(&mut self, left: Option<Duration>) -> bool {
        let second = left.filter(|&left| left < HURRY).map(|left| left.as_secs());
        std::mem::replace(&mut self.warned, second) != second && second.is_some()
    }
}

/// Only what needs an answer, or gives one a seat, is heard.
fn of_incident(incident: Incident, me: PersonId) -> Option<Sound> {
    match incident {
        Incident::AskedToSwap(_, id) | Incident::AskedBehind(_, id) if id == me => {
            Some(Sound::Offer)
        }
        Incident::Seated(id) | Incident::MadeWay(_, id) if id == me => Some(Sound::YourTurn),
        _ => None,
    }
}

/// `seat` is none for someone who took no one side.
fn of_ending(ending: &Ending, seat: Option<Seat>) -> Option<Sound> {
    match ending.verdict {
        Verdict::Win if seat.is_some_and(|seat| !ending.winners.contains(&seat)) => {
            Some(Sound::Loss)
        }
        Verdict::Win => Some(Sound::Win),
        Verdict::Draw => Some(Sound::Draw),
        Verdict::Void => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_last_ten_seconds_warns_once() {
        let mut cues = Cues::default();
        let frames = (0..1500).rev().map(|hundredths| Duration::from_millis(10 * hundredths));
        let warnings = frames.filter(|&left| cues.warns(Some(left))).map(|left| left.as_secs());
        assert!(warnings.eq((0..10).rev()));
        assert!(!cues.warns(None));
    }

    #[test]
    fn only_a_loser_hears_a_loss() {
        let heard = [Some(0), Some(1), None].map(|seat| of_ending(&Ending::win("", vec![1]), seat));
        assert_eq!(heard, [Sound::Loss, Sound::Win, Sound::Win].map(Some));
        assert_eq!(of_ending(&Ending::draw(""), Some(0)), Some(Sound::Draw));
    }
}
