//! The pictures that can stand in for the characters, drawn on a square of 100.

use tiny_skia::{PathBuilder, Transform};

use crate::games::xiangqi::Role;
use crate::render::art::Canvas;
use crate::render::ui::{Color, Rect};
use Step::{Bend, Curve, Disc, Line, Start};

/// `Start` and `Disc` each begin a shape.
#[derive(Clone, Copy)]
enum Step {
    Start(f32, f32),
    Line(f32, f32),
    Bend(f32, f32, f32, f32),
    Curve(f32, f32, f32, f32, f32, f32),
    Disc(f32, f32, f32),
}

/// Layers that are painted in ink and in the ground's colour by turns.
type Picture = &'static [&'static [Step]];

pub fn paint(canvas: &mut Canvas, role: Role, room: Rect, ink_and_ground: [Color; 2]) {
    let picture = match role {
        Role::Chariot => CHARIOT,
        Role::Horse => HORSE,
        Role::Cannon => CANNON,
        Role::Elephant => ELEPHANT,
        Role::Advisor => ADVISOR,
        Role::Soldier => SOLDIER,
        Role::General => GENERAL,
    };
    let place = Transform::from_row(room.w / 100.0, 0.0, 0.0, room.h / 100.0, room.x, room.y);
    for (layer, colour) in picture.iter().zip(ink_and_ground.into_iter().cycle()) {
        for shape in layer.chunk_by(|_, next| !matches!(next, Start(..) | Disc(..))) {
            let mut path = PathBuilder::new();
            for step in shape {
                match *step {
                    Start(x, y) => path.move_to(x, y),
                    Line(x, y) => path.line_to(x, y),
                    Bend(a, b, x, y) => path.quad_to(a, b, x, y),
                    Curve(a, b, c, d, x, y) => path.cubic_to(a, b, c, d, x, y),
                    Disc(x, y, radius) => path.push_circle(x, y, radius),
                }
            }
            canvas.fill(path.finish().and_then(|path| path.transform(place)), colour);
        }
    }
}

#[rustfmt::skip]
const CHARIOT: Picture = &[
    &[
        Start(14., 27.), Bend(44., 2., 74., 27.), Start(42., 26.), Line(47., 26.), Line(47., 44.),
        Line(42., 44.), Start(18., 42.), Line(70., 42.), Line(70., 52.), Line(93., 46.),
        Line(94., 51.), Line(70., 59.), Line(70., 64.), Line(18., 64.),
    ],
    &[
        Disc(44., 68., 22.),
    ],
    &[
        Disc(44., 68., 19.),
    ],
    &[
        Disc(44., 68., 14.5),
    ],
    &[
        Start(42.5, 52.), Line(45.5, 52.), Line(45.5, 84.), Line(42.5, 84.), Start(28., 66.5),
        Line(60., 66.5), Line(60., 69.5), Line(28., 69.5), Start(32., 58.), Line(34., 56.),
        Line(56., 78.), Line(54., 80.), Start(54., 56.), Line(56., 58.), Line(34., 80.),
        Line(32., 78.), Disc(44., 68., 5.),
    ],
];

#[rustfmt::skip]
const HORSE: Picture = &[
    &[
        Start(28., 88.), Curve(27., 72., 42., 66., 46., 50.), Curve(42., 54., 36., 55., 32., 56.),
        Curve(29., 58., 27., 64., 22., 64.), Curve(16., 64., 10., 59., 11., 53.),
        Curve(14., 46., 22., 38., 25., 29.), Curve(27., 24., 31., 21., 34., 19.), Line(33., 7.),
        Line(43., 16.), Line(48., 6.), Line(52., 17.), Curve(74., 20., 84., 44., 80., 88.),
    ],
    &[
        Disc(34., 33., 3.2), Disc(17., 54., 1.8), Start(54., 24.),
        Curve(70., 32., 75., 54., 73., 82.), Line(70.5, 82.), Curve(72., 56., 67., 35., 53., 26.),
    ],
];

#[rustfmt::skip]
const CANNON: Picture = &[
    &[
        Start(16., 52.), Line(78., 20.), Line(77., 17.), Line(83., 14.), Line(93., 35.),
        Line(87., 38.), Line(85., 35.), Line(28., 75.), Curve(14., 81., 6., 60., 16., 52.),
        Disc(9., 70., 4.5), Start(40., 68.), Line(46., 78.), Line(14., 90.), Line(11., 84.),
    ],
    &[
        Disc(50., 68., 23.), Start(68., 22.), Line(70.5, 21.), Line(80., 41.), Line(77.5, 42.),
    ],
    &[
        Disc(50., 68., 20.),
    ],
    &[
        Disc(50., 68., 14.5),
    ],
    &[
        Start(48.5, 52.), Line(51.5, 52.), Line(51.5, 84.), Line(48.5, 84.), Start(34., 66.5),
        Line(66., 66.5), Line(66., 69.5), Line(34., 69.5), Start(38., 58.), Line(40., 56.),
        Line(62., 78.), Line(60., 80.), Start(60., 56.), Line(62., 58.), Line(40., 80.),
        Line(38., 78.), Disc(50., 68., 5.),
    ],
];

#[rustfmt::skip]
const ELEPHANT: Picture = &[
    &[
        Start(32., 20.), Curve(39., 17., 46., 19., 51., 23.), Curve(68., 19., 88., 23., 90., 44.),
        Line(95., 60.), Line(92., 61.), Line(88., 52.), Line(87., 82.), Line(74., 82.),
        Line(73., 66.), Curve(67., 68., 61., 68., 56., 67.), Line(55., 82.), Line(42., 82.),
        Line(40., 60.), Curve(35., 60., 30., 57., 26., 53.), Curve(22., 58., 21., 65., 24., 72.),
        Curve(25., 76., 23., 80., 18., 79.), Curve(9., 72., 8., 58., 11., 45.),
        Curve(12., 32., 20., 22., 32., 20.),
    ],
    &[
        Disc(25., 37., 2.8), Start(38., 26.), Curve(58., 24., 57., 55., 40., 55.), Line(36., 47.),
        Line(38., 46.), Line(42., 52.), Curve(53., 50., 54., 27., 38., 29.), Start(29., 51.),
        Curve(24., 58., 16., 59., 8., 55.), Line(9., 52.), Curve(16., 54., 22., 53., 26., 48.),
    ],
];

#[rustfmt::skip]
const ADVISOR: Picture = &[
    &[
        Start(50., 10.), Curve(60., 17., 72., 20., 83., 20.), Curve(85., 54., 76., 78., 50., 93.),
        Curve(24., 78., 15., 54., 17., 20.), Curve(28., 20., 40., 17., 50., 10.),
    ],
    &[
        Start(50., 78.), Line(45., 70.), Line(45., 45.), Line(35., 45.), Line(35., 39.),
        Line(47., 39.), Line(47., 31.), Line(53., 31.), Line(53., 39.), Line(65., 39.),
        Line(65., 45.), Line(55., 45.), Line(55., 70.), Disc(50., 28., 5.),
    ],
];

#[rustfmt::skip]
const SOLDIER: Picture = &[
    &[
        Disc(42., 23., 11.), Start(27., 19.), Curve(30., 2., 54., 2., 57., 19.), Start(29., 38.),
        Line(55., 38.), Line(64., 47.), Line(73., 45.), Line(73., 53.), Line(61., 56.),
        Line(55., 50.), Line(55., 60.), Line(59., 72.), Line(54., 72.), Line(56., 90.),
        Line(46., 90.), Line(42., 73.), Line(38., 90.), Line(28., 90.), Line(30., 72.),
        Line(25., 72.), Line(29., 60.), Start(71., 26.), Line(75., 26.), Line(75., 88.),
        Line(71., 88.), Start(73., 6.), Line(80., 22.), Line(73., 30.), Line(66., 22.),
    ],
    &[
        Disc(25., 54., 16.5), Start(29., 19.), Line(55., 19.), Line(55., 21.), Line(29., 21.),
    ],
    &[
        Disc(25., 54., 14.),
    ],
    &[
        Disc(25., 54., 3.5),
    ],
];

#[rustfmt::skip]
const GENERAL: Picture = &[
    &[
        Start(22., 68.), Line(13., 32.), Line(35., 50.), Line(50., 22.), Line(65., 50.),
        Line(87., 32.), Line(78., 68.), Start(22., 73.), Line(78., 73.), Line(78., 83.),
        Line(22., 83.), Disc(13., 29., 6.), Disc(50., 18., 7.), Disc(87., 29., 6.),
    ],
    &[
        Start(50., 47.), Line(55., 55.), Line(50., 63.), Line(45., 55.),
    ],
];
