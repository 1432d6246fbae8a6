//! Xiangqi's rules for a beginner, and the positions that show them.

use super::{Line, Move, Position, Square, scene};
use crate::games::Rules;
use crate::games::legend::{Illustration, Passage};
use crate::games::scene::Mark;
use crate::i18n::Lang;
use crate::reason::Reason;

/// A position with red at the bottom.
pub struct Figure {
    /// Empty for the usual start.
    fen: &'static str,
    /// How many ranks are shown, from red's side.
    pub ranks: u8,
    /// The points of the pieces whose moves are shown.
    movers: Points,
    /// The points that are crossed out.
    barred: Points,
    pub last: Option<&'static str>,
}

type Points = &'static [&'static str];

pub const START: Figure = Figure { fen: "", ranks: 10, movers: &[], barred: &[], last: None };
pub const CHARIOT: Figure = half("4k4/4a4/9/9/9/9/9/1R4n2/9/1N2K4", &["b2"], &[]);
pub const HORSE: Figure = half("4k4/4a4/9/9/9/9/2P1p4/2N6/9/4K4", &["c2"], &["b4", "d4"]);
pub const CANNON: Figure = half("4k4/4a4/9/9/9/9/9/1C2B2r1/9/4K4", &["b2"], &[]);
pub const ELEPHANT: Figure = half("4k4/4a4/9/9/9/9/5n3/4B4/9/3K5", &["e2"], &["g4"]);
pub const ADVISOR: Figure = half("4k4/4a4/9/9/9/9/9/9/4A4/4K4", &["e1"], &[]);
pub const GENERAL: Figure = half("4k4/4a4/9/9/9/9/9/9/4K4/9", &["e1"], &[]);
pub const SOLDIER: Figure =
    Figure { fen: "4k4/4a4/9/9/6P2/9/2P6/9/9/4K4", ranks: 7, movers: &["c3", "g5"], ..START };
pub const FACING: Figure =
    Figure { fen: "3k5/9/9/9/9/9/9/9/4K4/9", movers: &["e1"], barred: &["d1"], ..START };
pub const MATE: Figure =
    Figure { fen: "1R2k4/R8/9/9/9/9/9/9/9/3K5 b", last: Some("b5b9"), ..START };
pub const OPENING: Figure = Figure {
    fen: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b",
    last: Some("h2e2"),
    ..START
};

/// Red's side of the river.
const fn half(fen: &'static str, movers: Points, barred: Points) -> Figure {
    Figure { fen, ranks: 5, movers, barred, last: None }
}

impl Figure {
    pub fn position(&self) -> Result<Position, Reason> {
        if self.fen.is_empty() { super::start(&Rules::default()) } else { self.fen.parse() }
    }

    pub fn movers(&self) -> Vec<Square> {
        squares(self.movers)
    }

    /// Where the movers can go, and where they are barred from.
    pub fn targets(&self, position: &Position) -> [Vec<Square>; 2] {
        let movers = self.movers();
        let reached = |&to: &Square| {
            movers.iter().any(|&from| position.check_move(Move { from, to }).is_ok())
        };
        [Square::all().filter(reached).collect(), squares(self.barred)]
    }
}

fn squares(points: Points) -> Vec<Square> {
    Square::all().filter(|square| points.contains(&square.to_string().as_str())).collect()
}

pub(super) fn passages(lang: Lang) -> Result<Vec<Passage>, Reason> {
    let passage = |(name, figure): (&str, Option<Figure>)| {
        let picture = figure.map(illustration).transpose()?;
        Ok(Passage::of(lang, &format!("help-xiangqi-{name}"), picture))
    };
    let all = [
        ("aim", Some(START)),
        ("chariot", Some(CHARIOT)),
        ("horse", Some(HORSE)),
        ("cannon", Some(CANNON)),
        ("elephant", Some(ELEPHANT)),
        ("advisor", Some(ADVISOR)),
        ("general", Some(GENERAL)),
        ("soldier", Some(SOLDIER)),
        ("mate", Some(MATE)),
        ("facing", Some(FACING)),
        ("repetition", None),
        ("chase", None),
        ("drawn", None),
        ("notation", Some(OPENING)),
    ];
    all.into_iter().map(passage).collect()
}

fn illustration(figure: Figure) -> Result<Illustration, Reason> {
    let mut scene = scene::of(&Line::new(figure.position()?));
    if let Some(Move { from, to }) = figure.last.map(str::parse).transpose()? {
        scene.marks.extend([(from.index(), Mark::MovedFrom), (to.index(), Mark::MovedTo)]);
    }
    let [right, bottom] = scene.art.size.map(|length| length / 2.0);
    let frame = [[-right, 4.6 - f32::from(figure.ranks)], [right, bottom]];
    let begun: Vec<_> = figure.movers.iter().map(std::slice::from_ref).collect();
    let picture = Illustration::new(scene, &begun, figure.barred);
    Ok(Illustration { frame: (figure.ranks < 10).then_some(frame), ..picture })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_diagrams_show_what_their_texts_say() {
        let counts = |it: Figure| it.targets(&it.position().unwrap()).map(|points| points.len());
        let figures = [HORSE, ELEPHANT, ADVISOR, GENERAL, SOLDIER, FACING];
        assert_eq!(figures.map(counts), [[6, 2], [3, 1], [4, 0], [4, 0], [4, 0], [3, 1]]);
        let mate = MATE.position().unwrap();
        assert!(mate.checked_general().is_some() && mate.legal_moves().is_empty());
    }

    #[test]
    fn the_points_crossed_out_are_those_that_the_rule_shown_bars() {
        for (figure, rule) in
            [(HORSE, "horse_leg"), (ELEPHANT, "elephant_eye"), (FACING, "generals_facing")]
        {
            let (position, from) = (figure.position().unwrap(), figure.movers()[0]);
            let refusal = |to| position.check_move(Move { from, to }).err().map(|why| why.code);
            let barred = Square::all().filter(|&to| refusal(to) == Some(format!("xiangqi_{rule}")));
            assert!(barred.eq(squares(figure.barred)), "{rule}");
        }
    }
}
