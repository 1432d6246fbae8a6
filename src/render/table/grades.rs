//! After a game against a grade: keeping count, and the offer of the next grade.

use super::Table;
use crate::client::wording::level_name;
use crate::client::{Command, Computer};
use crate::games::{Level, Seat, Verdict};
use crate::i18n::{Lang, tr};
use crate::render::computer::run_text;
use crate::render::ui::{Button, Rect, Ui};
use crate::store::{Opponent, Run};
use crate::table::PersonId;

/// What the finished game says of one's grade.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Showing {
    /// It has yet to be looked at.
    #[default]
    Unread,
    Nothing,
    /// It was won with hints or undos.
    Helped,
    Counted(Run),
}

/// A change of grade at this table, while the last computer player is on its way out.
pub struct Relay {
    leaver: PersonId,
    seat: Seat,
    grade: u8,
}

impl Table<'_> {
    /// Counts a game once it has ended, and seats the grade that was asked for.
    pub(super) fn mind_grade(&mut self) {
        if self.has_result() && self.memory.lobby.showing == Showing::Unread {
            self.memory.lobby.showing = self.showing().unwrap_or(Showing::Nothing);
            if let Showing::Counted(run) = self.memory.lobby.showing {
                self.opponent = Some(Opponent { run, ..self.settings.computer.clone() });
            }
        }
        self.memory.relay.take_if(|_| self.state.running().is_some());
        let gone = self.memory.relay.take_if(|relay| self.state.person(relay.leaver).is_none());
        if let Some(Relay { seat, grade, .. }) = gone {
            let computer = Computer::from(Level::Grade(grade));
            self.commands.extend([Command::SeatBot(seat, computer), Command::Ready(true)]);
        }
    }

    /// None unless we played a grade on even terms, and each side moved.
    fn showing(&self) -> Option<Showing> {
        let (game, rules, played) =
            (self.state.game, &self.state.setup.rules, self.state.latest.as_ref()?);
        let (own, ending) = (played.seat_of(self.session.me())?, played.ending.as_ref()?);
        let Level::Grade(grade) = played.players.iter().flatten().find_map(|it| it.level())? else {
            return None;
        };
        let even = game.giver(rules).is_none() && !game.is_set_position(rules);
        let result = match ending.verdict {
            _ if !even || !game.has_grades() || played.plies.len() < 2 => return None,
            Verdict::Win if ending.winners.contains(&own) => 1,
            Verdict::Win => -1,
            Verdict::Draw => 0,
            Verdict::Void => return None,
        };
        Some(match result > 0 && played.hints + played.undos > 0 {
            true if grade < Level::GRADES => Showing::Helped,
            true => Showing::Nothing,
            false => Showing::Counted(self.settings.computer.run.after(grade, result.cmp(&0))),
        })
    }

    /// The line of the result's card that is about grades.
    pub(super) fn grade_note(&self, lang: Lang) -> Option<String> {
        match self.memory.lobby.showing {
            Showing::Helped => Some(tr!(lang, "grade-helped")),
            Showing::Counted(run) => run.next().map(|_| run_text(lang, run)),
            _ => None,
        }
    }

    /// The change that is suggested, while we can make it here.
    pub(super) fn next_grade(&self) -> Option<Relay> {
        let Showing::Counted(run) = self.memory.lobby.showing else { return None };
        let free = self.is_host() && self.between_games() && self.session.seat().is_some();
        let seat = (0..self.state.terms.seats).find(|&seat| free && self.state.is_bot(seat))?;
        Some(Relay { leaver: self.state.seated(seat)?.person.id, seat, grade: run.next()? })
    }

    pub(super) fn grade_button(&mut self, ui: &mut Ui, rect: Rect, relay: Relay) {
        let label =
            tr!(ui.lang, "grade-try", grade = level_name(ui.lang, Level::Grade(relay.grade)));
        if ui.button("lobby.grade", rect, Button::danger(&label)) {
            self.commands.push(Command::Unseat(relay.seat));
            let (grade, last) = (Some(relay.grade), self.settings.computer.clone());
            self.opponent = Some(Opponent { grade, ..last });
            self.memory.relay = Some(relay);
        }
    }
}
