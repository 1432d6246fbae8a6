//! Gomoku's rules for a beginner, and the positions that show them.

use super::{Line, Point, VARIANT, scene};
use crate::games::legend::{Illustration, Passage};
use crate::games::{OpenGame, Rules};
use crate::i18n::Lang;
use crate::reason::Reason;

/// How much of the board a figure shows, from its middle.
pub const REACH: f32 = 4.6;

/// A game's first moves, which all lie within [`REACH`].
pub struct Figure {
    pub variant: &'static str,
    pub moves: &'static str,
    /// The points that the text speaks of.
    pub targets: &'static str,
}

const fn figure(variant: &'static str, moves: &'static str, targets: &'static str) -> Figure {
    Figure { variant, moves, targets }
}

pub const FIVE: Figure = figure("freestyle", "h8 h9 i9 g9 g7 i8 j10 k11 f6", "");
pub const FOUR: Figure = figure("freestyle", "h8 f8 g8 h9 i8 g7 j8", "k8");
pub const THREE: Figure = figure("freestyle", "h8 h9 g8 i7 i8", "f8 j8");
pub const FORK: Figure = figure("freestyle", "g8 e8 f8 g9 h8 h7 i9 g6 i10 j7", "i8");
pub const DOUBLE_THREE: Figure = figure("renju", "h8 g9 g8 h7 i9 f6 i10 k7", "");
pub const DOUBLE_FOUR: Figure = figure("renju", "g7 e7 f7 i11 h7 g9 i8 g6 i9 k8 i10 f10", "");
pub const OVERLINE: Figure = figure("renju", "f8 g9 g8 h7 h8 j9 j8 f6 k8 k6", "");
pub const FALSE_THREE: Figure = figure("renju", "h8 e8 g8 k8 i9 f6 i10 h7", "i8");
pub const SIX_WIN: Figure = figure("freestyle", "f8 g9 g8 h7 h8 j9 j8 f6 k8 k6 i8", "");
pub const SIX_IDLE: Figure = Figure { variant: "standard", ..SIX_WIN };

impl Figure {
    pub fn line(&self) -> Result<Line, Reason> {
        let mut rules = Rules::default();
        rules.set(VARIANT.key, self.variant);
        let mut line = Line::begin(&rules, None)?;
        self.moves.split_whitespace().try_for_each(|text| line.play(text).map(drop))?;
        Ok(line)
    }

    pub fn targets(&self) -> Result<Vec<Point>, Reason> {
        self.targets.split_whitespace().map(str::parse).collect()
    }

    fn illustration(&self) -> Result<Illustration, Reason> {
        Ok(Illustration {
            targets: self.targets()?.into_iter().map(Point::index).collect(),
            frame: Some([[-REACH; 2], [REACH; 2]]),
            ..Illustration::new(scene::of(&self.line()?), &[], &[])
        })
    }
}

pub(super) fn passages(lang: Lang) -> Result<Vec<Passage>, Reason> {
    let shown = |(name, figure): (&str, Figure)| {
        Ok(Passage::of(lang, &format!("help-gomoku-{name}"), Some(figure.illustration()?)))
    };
    let figures = [
        ("five", FIVE),
        ("four", FOUR),
        ("three", THREE),
        ("fork", FORK),
        ("freestyle", SIX_WIN),
        ("standard", SIX_IDLE),
        ("renju", OVERLINE),
        ("double-three", DOUBLE_THREE),
        ("false-three", FALSE_THREE),
        ("double-four", DOUBLE_FOUR),
        ("overline", OVERLINE),
    ];
    figures.into_iter().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_win_only_in_freestyle_and_a_false_three_is_allowed() {
        let ends = |figure: Figure| figure.line().unwrap().ending().is_some();
        assert_eq!([SIX_WIN, SIX_IDLE].map(ends), [true, false]);
        assert_eq!(FALSE_THREE.line().unwrap().play(FALSE_THREE.targets), Ok("i8".into()));
        let unhemmed = Figure { moves: "h8 e8 g8 k6 i9 f6 i10 h7", ..FALSE_THREE };
        assert_eq!(unhemmed.line().unwrap().play("i8").unwrap_err().code, "gomoku_double_three");
    }
}
