//! Gomoku's chapter of the help.

use super::geometry::Geometry;
use super::marks;
use super::picture::Picture;
use crate::games::gomoku::primer::*;
use crate::reason::Reason;
use crate::render::help::Section::{Shown, Text};
use crate::render::help::{Diagram, Painter, Topic};
use crate::render::ui::Vec2;

const PITCH: f32 = 26.0;

pub const TOPICS: &[Topic] = &[
    Topic { title: "help-gomoku-basics", sections: &[Shown("help-gomoku-five", &FIVE)] },
    Topic {
        title: "help-gomoku-threats",
        sections: &[
            Shown("help-gomoku-four", &FOUR),
            Shown("help-gomoku-three", &THREE),
            Shown("help-gomoku-fork", &FORK),
        ],
    },
    Topic {
        title: "help-gomoku-variants",
        sections: &[
            Shown("help-gomoku-freestyle", &SIX_WIN),
            Shown("help-gomoku-renju", &OVERLINE),
            Shown("help-gomoku-standard", &SIX_IDLE),
        ],
    },
    Topic {
        title: "help-gomoku-fouls",
        sections: &[
            Shown("help-gomoku-double-three", &DOUBLE_THREE),
            Shown("help-gomoku-false-three", &FALSE_THREE),
            Shown("help-gomoku-double-four", &DOUBLE_FOUR),
            Shown("help-gomoku-overline", &OVERLINE),
        ],
    },
    Topic {
        title: "help-controls",
        sections: &[Text("help-gomoku-clicks"), Text("help-gomoku-marks")],
    },
];

impl Diagram for Figure {
    fn size(&self) -> Vec2 {
        Vec2::splat((2.0 * REACH * PITCH).ceil() + 6.0)
    }

    fn painter(&self) -> Result<Painter, Reason> {
        let (line, targets) = (self.line()?, self.targets()?);
        let picture = Picture::after(&line, line.moves().len());
        Ok(Box::new(move |ui, rect, _| {
            let geometry = Geometry { rect, pitch: PITCH };
            ui.on_board(|ui| {
                picture.iter().for_each(|picture| picture.draw(ui, geometry, false, 1.0));
                targets.iter().for_each(|&point| marks::target(ui, geometry, point));
            });
        }))
    }
}
