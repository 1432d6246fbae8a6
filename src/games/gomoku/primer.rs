//! Gomoku's rules for a beginner, and the positions that show them.

use super::{Line, VARIANT, scene};
use crate::games::legend::{Illustration, Passage};
use crate::games::{OpenGame, Rules};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

/// A game's first moves, which all lie within four steps of the middle.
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

impl Figure {
    pub fn line(&self) -> Result<Line, Reason> {
        let mut rules = Rules::default();
        rules.set(VARIANT.key, self.variant);
        let mut line = Line::begin(&rules, None)?;
        self.moves.split_whitespace().try_for_each(|text| line.play(text).map(drop))?;
        Ok(line)
    }

    fn illustration(&self) -> Result<Illustration, Reason> {
        let targets = self.targets.split_whitespace().map(|it| it.parse().map(super::Point::index));
        Ok(Illustration {
            targets: targets.collect::<Result<_, _>>()?,
            frame: Some([[-4.6; 2], [4.6; 2]]),
            ..Illustration::new(scene::of(&self.line()?), &[], &[])
        })
    }
}

pub(super) fn passages(lang: Lang) -> Result<Vec<Passage>, Reason> {
    let shown = |(name, figure): (&str, Figure)| {
        Ok(Passage::of(lang, &format!("gomoku-primer-{name}"), Some(figure.illustration()?)))
    };
    let about = |name| {
        let [name, about] =
            ["", "-about"].map(|it| tr!(lang, &format!("rule-gomoku-variant-{name}{it}")));
        tr!(lang, "phone-named", name = name, about = about)
    };
    let text = VARIANT.choices.iter().map(about).collect::<Vec<_>>().join("\n");
    let variants = Passage { title: tr!(lang, "gomoku-primer-variants"), text, picture: None };
    let basics = [("five", FIVE), ("four", FOUR), ("three", THREE), ("fork", FORK)];
    let fouls =
        [("double-three", DOUBLE_THREE), ("double-four", DOUBLE_FOUR), ("overline", OVERLINE)];
    basics.map(shown).into_iter().chain([Ok(variants)]).chain(fouls.map(shown)).collect()
}
