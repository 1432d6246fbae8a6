//! Xiangqi's chapter of the help.

use super::geometry::{Geometry, PIECE_RADIUS, SIZE};
use super::pieces::PieceSet;
use super::{marks, surface};
use crate::games::Rules;
use crate::games::xiangqi::{self, Color, Move, Position, Square};
use crate::reason::Reason;
use crate::render::help::Section::{Shown, Text};
use crate::render::help::{Diagram, Painter, Topic};
use crate::render::ui::palette::CINNABAR;
use crate::render::ui::{Cut, Rect, Ui, Vec2, vec2};

const UNIT: f32 = 0.5;

pub const TOPICS: &[Topic] = &[
    Topic { title: "help-xiangqi-basics", sections: &[Shown("help-xiangqi-aim", &START)] },
    Topic {
        title: "help-xiangqi-pieces",
        sections: &[
            Shown("help-xiangqi-chariot", &CHARIOT),
            Shown("help-xiangqi-horse", &HORSE),
            Shown("help-xiangqi-cannon", &CANNON),
            Shown("help-xiangqi-elephant", &ELEPHANT),
            Shown("help-xiangqi-advisor", &ADVISOR),
            Shown("help-xiangqi-general", &GENERAL),
            Shown("help-xiangqi-soldier", &SOLDIER),
        ],
    },
    Topic {
        title: "help-xiangqi-winning",
        sections: &[Shown("help-xiangqi-mate", &MATE), Shown("help-xiangqi-facing", &FACING)],
    },
    Topic {
        title: "help-xiangqi-draws",
        sections: &[
            Text("help-xiangqi-repetition"),
            Text("help-xiangqi-chase"),
            Text("help-xiangqi-drawn"),
        ],
    },
    Topic { title: "help-xiangqi-reading", sections: &[Shown("help-xiangqi-notation", &OPENING)] },
    Topic {
        title: "help-controls",
        sections: &[Text("help-xiangqi-moving"), Text("help-xiangqi-marks")],
    },
];

/// A position with red at the bottom.
struct Figure {
    /// Empty for the usual start.
    fen: &'static str,
    /// How many ranks are shown, from red's side.
    ranks: u8,
    /// The points of the pieces whose moves are shown.
    movers: Points,
    /// The points that are crossed out.
    barred: Points,
    last: Option<&'static str>,
}

type Points = &'static [&'static str];

const START: Figure = Figure { fen: "", ranks: 10, movers: &[], barred: &[], last: None };
const CHARIOT: Figure = half("4k4/4a4/9/9/9/9/9/1R4n2/9/1N2K4", &["b2"], &[]);
const HORSE: Figure = half("4k4/4a4/9/9/9/9/2P1p4/2N6/9/4K4", &["c2"], &["b4", "d4"]);
const CANNON: Figure = half("4k4/4a4/9/9/9/9/9/1C2B2r1/9/4K4", &["b2"], &[]);
const ELEPHANT: Figure = half("4k4/4a4/9/9/9/9/5n3/4B4/9/3K5", &["e2"], &["g4"]);
const ADVISOR: Figure = half("4k4/4a4/9/9/9/9/9/9/4A4/4K4", &["e1"], &[]);
const GENERAL: Figure = half("4k4/4a4/9/9/9/9/9/9/4K4/9", &["e1"], &[]);
const SOLDIER: Figure =
    Figure { fen: "4k4/4a4/9/9/6P2/9/2P6/9/9/4K4", ranks: 7, movers: &["c3", "g5"], ..START };
const FACING: Figure =
    Figure { fen: "3k5/9/9/9/9/9/9/9/4K4/9", movers: &["e1"], barred: &["d1"], ..START };
const MATE: Figure = Figure { fen: "1R2k4/R8/9/9/9/9/9/9/9/3K5 b", last: Some("b5b9"), ..START };
const OPENING: Figure = Figure {
    fen: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b",
    last: Some("h2e2"),
    ..START
};

/// Red's side of the river.
const fn half(fen: &'static str, movers: Points, barred: Points) -> Figure {
    Figure { fen, ranks: 5, movers, barred, last: None }
}

impl Figure {
    fn position(&self) -> Result<Position, Reason> {
        if self.fen.is_empty() { xiangqi::start(&Rules::default()) } else { self.fen.parse() }
    }

    fn movers(&self) -> Vec<Square> {
        squares(self.movers)
    }

    /// Where the movers can go, and where they are barred from.
    fn targets(&self, position: &Position) -> [Vec<Square>; 2] {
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

impl Diagram for Figure {
    fn size(&self) -> Vec2 {
        let whole = Geometry { rect: Rect::new(0.0, 0.0, SIZE.x, SIZE.y), bottom: Color::Red };
        // Half a board ends at the river's far bank.
        let top = match self.ranks {
            10 => 0.0,
            ranks => whole.grid(0.0, 9.1 - f32::from(ranks)).y,
        };
        (vec2(SIZE.x, SIZE.y - top) * UNIT).round()
    }

    fn painter(&self) -> Result<Painter, Reason> {
        let (position, movers) = (self.position()?, self.movers());
        let last = self.last.map(str::parse::<Move>).transpose()?;
        let [open, barred] = self.targets(&position);
        Ok(Box::new(move |ui, rect, settings| {
            let height = SIZE.y * UNIT;
            let board = Rect { y: rect.bottom() - height, h: height, ..rect };
            let geometry = Geometry { rect: board, bottom: Color::Red };
            let set = PieceSet { radius: PIECE_RADIUS * UNIT, pictures: settings.pictures };
            let with_shadow = Rect { h: rect.h + 16.0, ..rect.inset(-10.0, 0.0) };
            ui.clipped(with_shadow, |ui| {
                surface::draw(ui, geometry);
                last.into_iter().for_each(|last| marks::last_move(ui, geometry, last));
                if let Some(general) = position.checked_general() {
                    marks::check(ui, geometry.point(general), UNIT);
                }
                movers.iter().for_each(|&at| marks::selection(ui, geometry.point(at), UNIT));
                for (at, piece) in Square::all().filter_map(|at| Some((at, position.piece_at(at)?)))
                {
                    set.draw(ui, piece, geometry.point(at));
                }
                for &to in &open {
                    marks::target(ui, geometry, to, position.piece_at(to).is_some(), false);
                }
                barred.iter().for_each(|&to| cross(ui, geometry.point(to)));
            });
        }))
    }
}

fn cross(ui: &mut Ui, centre: Vec2) {
    for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
        ui.line(centre - arm, centre + arm, 3.0, CINNABAR);
    }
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
