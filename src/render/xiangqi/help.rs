//! Xiangqi's chapter of the help.

use super::geometry::{Geometry, PIECE_RADIUS, SIZE};
use super::pieces::PieceSet;
use super::{marks, surface};
use crate::games::xiangqi::primer::*;
use crate::games::xiangqi::{Color, Move, Square};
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
            let draw = |ui: &mut Ui| {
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
            };
            ui.clipped(with_shadow, |ui| ui.on_board(draw));
        }))
    }
}

fn cross(ui: &mut Ui, centre: Vec2) {
    for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
        ui.line(centre - arm, centre + arm, 3.0, CINNABAR);
    }
}
