//! The computer player that was chosen last, and the grade that one's results call for.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::games::{Game, Level};

/// After so many losses in a row the grade below is suggested.
const LOSSES: i8 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Opponent {
    pub level: u8,
    /// For a game with grades. Until one is chosen, the level says which.
    pub grade: Option<u8>,
    pub run: Run,
    /// An outside engine's path, which is kept while it is not in use.
    pub engine: String,
    pub use_engine: bool,
}

impl Default for Opponent {
    fn default() -> Self {
        Self {
            level: 2,
            grade: None,
            run: Run::default(),
            engine: String::new(),
            use_engine: false,
        }
    }
}

impl Opponent {
    /// From 1 to 5, whatever the file said.
    pub fn skill(&self) -> u8 {
        self.level.clamp(1, 5)
    }

    pub fn grade(&self) -> u8 {
        self.grade.unwrap_or(Level::grade_of(self.level)).clamp(1, Level::GRADES)
    }

    pub fn level_in(&self, game: &dyn Game) -> Level {
        if game.has_grades() { Level::Grade(self.grade()) } else { Level::Skill(self.skill()) }
    }

    /// None once another grade has been chosen than the results are against.
    pub fn suggested(&self) -> Option<u8> {
        self.run.next().filter(|_| self.run.grade == self.grade() && !self.use_engine)
    }
}

/// One's latest results, against one grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub grade: u8,
    /// Wins in a row, or if negative losses.
    pub streak: i8,
}

impl Run {
    /// A win is `Greater`.
    pub fn after(self, grade: u8, result: Ordering) -> Self {
        let step = result as i8;
        let goes_on = grade == self.grade && self.streak.signum() == step;
        Self { grade, streak: if goes_on { self.streak.saturating_add(step) } else { step } }
    }

    /// The grade to try instead, if any.
    pub fn next(self) -> Option<u8> {
        let step = i8::from(self.streak > 0) - i8::from(self.streak <= -LOSSES);
        let next = self.grade.checked_add_signed(step)?;
        (step != 0 && (1..=Level::GRADES).contains(&next)).then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_suggests_the_grade_above_and_two_losses_the_one_below() {
        for (games, next) in [
            ("", None),
            ("+4", Some(5)),
            ("-4", None),
            ("-4 -4", Some(3)),
            ("+4 -4", None),
            ("-4 =4 -4", None),
            ("-5 -4", None),
            ("-4 -4 +4", Some(5)),
            ("-1 -1 -1", None),
            ("+12", None),
        ] {
            let run = games.split_whitespace().fold(Run::default(), |run, game| {
                run.after(game[1..].parse().unwrap(), "-=+".find(&game[..1]).cmp(&Some(1)))
            });
            assert_eq!(run.next(), next, "{games}");
        }
    }

    #[test]
    fn settings_without_a_grade_get_that_of_their_level() {
        let read = |json| serde_json::from_str::<Opponent>(json).unwrap();
        assert_eq!(read(r#"{"level":5,"engine":"","use_engine":false}"#).grade(), 12);
        assert_eq!(read(r#"{"level":1}"#).grade(), 1);
        let odd = read(r#"{"grade":255,"run":{"grade":255,"streak":9}}"#);
        assert_eq!((odd.grade(), odd.suggested()), (12, None));
    }
}
