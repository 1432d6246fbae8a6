//! How well a computer player plays.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::reason::Reason;

/// A wire type: variants are only ever appended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Any legal move, at once.
    Random,
    /// From 1, which loses to a beginner, to 5.
    Skill(u8),
    /// From 1, a beginner, to [`Self::GRADES`], which is level 5, in a game that has such finer
    /// steps. The first release cannot read it, so a log or a record has [`Self::plain`] instead.
    Grade(u8),
}

/// By level: the grade that is about as strong.
const GRADE_OF_SKILL: [u8; 5] = [1, 3, 6, 9, 12];

impl Level {
    pub const ALL: [Self; 6] = [
        Self::Random,
        Self::Skill(1),
        Self::Skill(2),
        Self::Skill(3),
        Self::Skill(4),
        Self::Skill(5),
    ];

    pub const GRADES: u8 = 12;

    /// The grade that stands for a level.
    pub fn grade_of(skill: u8) -> u8 {
        GRADE_OF_SKILL[usize::from(skill.clamp(1, 5) - 1)]
    }

    /// The nearest of levels 1 to 5. None for `random`.
    pub fn skill(self) -> Option<u8> {
        match self {
            Self::Random => None,
            Self::Skill(skill) => Some(skill),
            Self::Grade(grade) => (1..=5).min_by_key(|&it| Self::grade_of(it).abs_diff(grade)),
        }
    }

    /// The nearest that is no grade.
    pub fn plain(self) -> Self {
        self.skill().map_or(Self::Random, Self::Skill)
    }

    /// The steps that a person is offered in a game, from the weakest.
    pub fn offered(game: &dyn Game) -> Vec<Self> {
        match game.has_grades() {
            true => (1..=Self::GRADES).map(Self::Grade).collect(),
            false => game.levels().iter().copied().filter(|&it| it != Self::Random).collect(),
        }
    }

    /// Reads one that the game has, or while the game is unknown one that any may have.
    pub fn parse(text: &str, game: Option<&dyn Game>) -> Result<Self, Reason> {
        let mut levels = game.map_or(&Self::ALL[..], Game::levels).to_vec();
        if game.is_none_or(Game::has_grades) {
            levels.extend((1..=Self::GRADES).map(Self::Grade));
        }
        Self::among(&levels, text)
    }

    /// The one of `levels` that is spelt so.
    pub fn among(levels: &[Self], text: &str) -> Result<Self, Reason> {
        let names: Vec<_> = levels.iter().map(Self::to_string).collect();
        let found = names.iter().position(|name| name.eq_ignore_ascii_case(text));
        let unknown =
            || Reason::new("unknown_level").with("level", text).with("known", names.join(", "));
        found.map(|at| levels[at]).ok_or_else(unknown)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Skill(skill) => skill.fmt(f),
            Self::Grade(grade) => write!(f, "g{grade}"),
        }
    }
}
