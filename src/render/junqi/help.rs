//! Junqi's chapter of the help.

use super::geometry::Geometry;
use super::pieces::{self, Face};
use super::{ranks, signs, surface};
use crate::games::junqi::primer::*;
use crate::games::junqi::{self, Board, Players, Point};
use crate::reason::Reason;
use crate::render::help::Section::{Drawn, Shown, Text};
use crate::render::help::{Diagram, Painter, Topic};
use crate::render::ui::{Rect, Ui, Vec2, vec2};

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "help-junqi-basics",
        sections: &[
            Text("help-junqi-aim"),
            Shown("help-junqi-board", &BOARD),
            Shown("help-junqi-layout", &LAYOUT),
        ],
    },
    Topic {
        title: "junqi-help-moves-title",
        sections: &[
            Shown("help-junqi-road", &ROAD),
            Shown("help-junqi-rail", &RAIL),
            Shown("help-junqi-engineer", &ENGINEER),
            Shown("help-junqi-front", &FRONT),
        ],
    },
    Topic {
        title: "junqi-help-title",
        sections: &[Drawn(|ui, column| ranks::draw(ui, column, 0)), Text("help-junqi-fight")],
    },
    Topic {
        title: "help-junqi-end",
        sections: &[Text("help-junqi-out"), Text("help-junqi-drawn")],
    },
    Topic {
        title: "help-controls",
        sections: &[Text("help-junqi-moving"), Shown("help-junqi-marks", &MARKS)],
    },
    Topic {
        title: "help-junqi-trust",
        sections: &[Text("junqi-help-trust"), Text("help-junqi-referee")],
    },
];

impl Diagram for Figure {
    fn size(&self) -> Vec2 {
        if self.wide { vec2(332.0, 374.0) } else { vec2(278.0, 254.0) }
    }

    fn painter(&self) -> Result<Painter, Reason> {
        let Self { players, position, wide, mover, guessed } = *self;
        let field = junqi::read_position(players, position)?;
        let named = |name| Point::all().find(|point| point.to_string() == name);
        let (mover, guessed) = (named(mover), named(guessed));
        Ok(Box::new(move |ui, rect, _| {
            ui.clipped(rect, |ui| {
                let geometry = ground(ui, rect, wide, players);
                for (point, piece) in field.pieces() {
                    let face = match piece.owner {
                        0 => Face::Up(piece.rank),
                        _ if Some(point) == guessed => Face::Guess(piece.rank),
                        owner => Face::Back { ally: players.allied(0, owner) },
                    };
                    if Some(point) == mover {
                        signs::held(ui, geometry, point, (piece.owner, face), false);
                    } else {
                        pieces::draw(ui, geometry.piece(geometry.point(point)), piece.owner, face);
                    }
                }
                for to in mover.into_iter().flat_map(|from| field.reach(from)) {
                    signs::target(ui, geometry, to, field.piece_at(to).is_some(), false);
                }
            });
        }))
    }
}

fn ground(ui: &mut Ui, rect: Rect, wide: bool, players: Players) -> Geometry {
    if !wide {
        return surface::lone_arm(ui, rect).geometry;
    }
    let (board, bottom) = (players.board(), 0);
    let geometry = match board {
        Board::Cross => {
            Geometry { board, centre: rect.point() + vec2(192.0, 92.0), unit: 0.75, bottom }
        }
        Board::TwoSided => Geometry { board, centre: rect.center(), unit: 0.9, bottom },
    };
    surface::draw(ui, rect, geometry, players);
    geometry
}
