//! A turn-based game as one viewer sees it, in a form that needs no rule to draw or to play on.
//!
//! Lengths are in the board's own unit, such as the step between two points. The origin is the
//! board's middle, x runs right and y down, and seat 0 is at the bottom.

use serde::{Deserialize, Serialize};

use super::Seat;

pub type Xy = [f32; 2];
/// 0xRRGGBB.
pub type Rgb = u32;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scene {
    pub art: Art,
    /// All else names a point by its place here. So does a [`Thumbnail`], which crosses the wire:
    /// the order never changes.
    pub points: Vec<Spot>,
    pub pieces: Vec<Figure>,
    pub marks: Vec<(usize, Mark)>,
    /// The legal moves, if this viewer can know them.
    pub moves: Vec<Gesture>,
}

/// The empty board, and what its pieces look like.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Art {
    pub size: Xy,
    pub material: Material,
    pub colour: Rgb,
    /// Painted in this order. A small picture does without the details.
    pub shapes: Vec<Shape>,
    pub details: Vec<Shape>,
    pub token: Token,
    pub token_width: f32,
    /// By seat.
    pub sides: Vec<Side>,
}

impl Art {
    /// Whether it is turned to whoever sits at it.
    pub fn has_sides(&self) -> bool {
        self.sides.iter().any(|side| side.turns > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Material {
    Wood,
    Cloth,
    Stone,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
pub enum Shape {
    Line {
        through: Vec<Xy>,
        width: f32,
        colour: Rgb,
    },
    /// Dashes and gaps of the same length.
    Dashes {
        through: Vec<Xy>,
        width: f32,
        colour: Rgb,
    },
    /// A rectangle with round corners, which may make it a circle.
    Area {
        centre: Xy,
        size: Xy,
        radius: f32,
        colour: Rgb,
    },
    Character {
        centre: Xy,
        size: f32,
        character: char,
        colour: Rgb,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    /// Pale and round, with its label in its side's colour.
    Disc,
    /// A block in its side's colour, with its label on it.
    Tile,
    /// A tile that is wider by half a unit, and so has room for a label of two characters.
    Plate,
    /// Round, in its side's colour.
    Stone,
    /// Picked up from the ground: a twig for the first side, and a pebble for the second.
    Pebble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Side {
    pub colour: Rgb,
    /// The quarter turns, clockwise, that bring this side to the bottom.
    pub turns: u8,
}

/// A point on which a piece can stand, with its name in moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spot {
    pub name: String,
    pub at: Xy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figure {
    pub point: usize,
    pub seat: Seat,
    /// Empty where pieces are all alike, or this one is hidden from the viewer.
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    MovedFrom,
    MovedTo,
    /// The piece here must be saved at once.
    Danger,
    /// Empty, and not to be played on.
    Blocked,
    /// Empty, and barred to the side to move. The legend says why.
    Forbidden,
    /// One of the pieces that have won.
    Winning,
}

/// A move, and the points that one taps to make it. One without taps needs a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Gesture {
    pub text: String,
    pub taps: Vec<usize>,
}

/// Whose piece stands on each of a scene's points, and where the last move ended. It has no room
/// for what a piece is, and so none for a secret. A wire type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumbnail {
    /// Four bits for each point, the low ones first: 0, [`BLOCKED`], or a seat plus 1.
    points: Vec<u8>,
    moved_to: Option<u16>,
}

const BLOCKED: u8 = 15;

impl Thumbnail {
    pub fn of(scene: &Scene) -> Self {
        let marked = |wanted| scene.marks.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
        let pieces = scene.pieces.iter().map(|piece| (piece.point, piece.seat + 1));
        let mut points = vec![0; scene.points.len().div_ceil(2)];
        for (point, value) in pieces.chain(marked(Mark::Blocked).map(|point| (point, BLOCKED))) {
            points[point / 2] |= value << (point % 2 * 4);
        }
        Self { points, moved_to: marked(Mark::MovedTo).next().map(|point| point as u16) }
    }

    /// Whose piece is on this point.
    pub fn seat_at(&self, point: usize) -> Option<Seat> {
        Some(self.value(point)).filter(|&value| value != BLOCKED)?.checked_sub(1)
    }

    pub fn is_blocked(&self, point: usize) -> bool {
        self.value(point) == BLOCKED
    }

    pub fn moved_to(&self) -> Option<usize> {
        self.moved_to.map(usize::from)
    }

    fn value(&self, point: usize) -> u8 {
        self.points.get(point / 2).map_or(0, |pair| (pair >> (point % 2 * 4)) & 15)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{CATALOGUE, Game, Rules, View, find};
    use crate::i18n::Lang;

    /// Shows `each` a random game, as one who sees everything and as a spectator.
    fn play(game: &dyn Game, seed: u64, mut each: impl FnMut(&dyn View, &dyn View)) {
        let (rules, mut lots) = (Rules::default(), fastrand::Rng::with_seed(seed));
        let seats = game.terms(&rules).unwrap().seats;
        let layouts = game.layouts().map(|all| (0..seats).map(|n| all.random(seed + u64::from(n))));
        let layouts: Vec<_> = layouts.into_iter().flatten().collect();
        let texts: Vec<_> = layouts.iter().map(String::as_str).collect();
        let dealt = game.layouts().map(|all| all.deal(&rules, &texts, 0));
        let mut referee = dealt.unwrap_or_else(|| game.referee(&rules, None)).unwrap();
        let mut views = [(); 2].map(|()| game.view(&rules, &referee.opening()).unwrap());
        (0..).zip(&texts).for_each(|(seat, layout)| views[0].learn(seat, layout).unwrap());
        for _ in 0..150 {
            each(&*views[0], &*views[1]);
            let Some(text) = lots.choice(referee.legal()).filter(|_| referee.ending().is_none())
            else {
                return;
            };
            let ply = referee.play(&text).unwrap();
            views.iter_mut().for_each(|view| view.apply(&ply).unwrap());
        }
    }

    #[test]
    fn a_scene_has_every_legal_move_as_the_points_that_spell_it() {
        for (game, seed) in
            CATALOGUE.iter().filter(|it| it.live().is_none()).flat_map(|it| [(it, 1), (it, 2)])
        {
            play(*game, seed, |view, _| {
                let Scene { art, points, pieces, moves, .. } = view.scene(Lang::Zh);
                let legal = view.turn().map(|_| view.legal()).unwrap_or_default();
                assert!(moves.iter().map(|it| &it.text).eq(&legal), "{}", view.position());
                for Gesture { text, taps } in moves.iter().filter(|it| it.text != "pass") {
                    let spelt: String = taps.iter().map(|&tap| &*points[tap].name).collect();
                    assert_eq!(spelt, text.replace(['-', 'x'], ""));
                    // Or a page could not tell when the move is complete.
                    assert_eq!(moves.iter().filter(|it| it.taps.starts_with(taps)).count(), 1);
                }
                let inside = |it: &Spot| {
                    (0..2).all(|n| it.at[n].abs() + art.token_width / 2.0 < art.size[n] / 2.0)
                };
                assert!(points.iter().all(inside));
                assert!(pieces.iter().all(|piece| usize::from(piece.seat) < art.sides.len()));
            });
        }
    }

    #[test]
    fn a_thumbnail_has_every_piece_and_is_the_same_whatever_the_viewer_knows() {
        for game in CATALOGUE.iter().filter(|game| game.live().is_none()) {
            play(*game, 3, |player, spectator| {
                let scene = player.scene(Lang::En);
                let thumbnail = Thumbnail::of(&scene);
                assert_eq!(thumbnail, Thumbnail::of(&spectator.scene(Lang::En)));
                let shown = (0..300).filter_map(|point| Some((point, thumbnail.seat_at(point)?)));
                assert!(shown.eq(scene.pieces.iter().map(|piece| (piece.point, piece.seat))));
            });
        }
    }

    #[test]
    fn a_spectators_scene_names_no_hidden_piece() {
        let flag = crate::games::junqi::Rank::Flag.name(Lang::Zh);
        play(find("junqi").unwrap(), 4, |player, spectator| {
            assert!(player.scene(Lang::Zh).pieces.iter().all(|piece| !piece.label.is_empty()));
            let Scene { pieces, moves, .. } = spectator.scene(Lang::Zh);
            // A marshal's fall shows its flag to everyone.
            assert!(
                pieces.iter().all(|it| it.label.is_empty() || it.label == flag) && moves.is_empty()
            );
        });
    }

    #[test]
    fn the_order_of_points_is_pinned() {
        for (game, count, first) in [
            ("xiangqi", 90, "a0 b0"),
            ("junqi", 129, "g17 h17"),
            ("morris", 24, "d7 g7"),
            ("gomoku", 225, "a15 b15"),
        ] {
            let points =
                find(game).unwrap().first_view(&Rules::default()).unwrap().scene(Lang::En).points;
            let names: Vec<_> = points.iter().map(|point| &*point.name).collect();
            assert_eq!((names.len(), &*names[..2].join(" ")), (count, first));
        }
    }
}
