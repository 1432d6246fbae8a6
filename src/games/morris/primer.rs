//! Cheng San Qi's rules for a beginner, and the positions that show them.

use super::{Line, VARIANT, scene};
use crate::games::legend::{Illustration, Passage};
use crate::games::scene::Figure as Piece;
use crate::games::{OpenGame, Rules};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

/// A moment of a game, with the first player at the bottom.
pub struct Figure {
    pub variant: &'static str,
    /// None for the empty board.
    pub start: Option<&'static str>,
    pub moves: &'static [&'static str],
    /// A step that closes a mill, and whose capture is yet to be chosen.
    pub closing: Option<&'static str>,
    /// The point of the piece whose moves are shown.
    pub selected: Option<&'static str>,
}

pub const PLACE: Figure = Figure {
    variant: "chengsan",
    start: None,
    moves: &["a1", "f4", "d1", "d6"],
    closing: None,
    selected: None,
};
pub const MILL: Figure = Figure { closing: Some("g1"), ..PLACE };
pub const BLOCKED: Figure = Figure { moves: &["a1", "f4", "d1", "d6", "g1xf4", "b6"], ..PLACE };
pub const SAFE: Figure = Figure {
    start: Some(".../ooo/.../x....o/..o/..x/xx. 0 0 0 0"),
    moves: &[],
    closing: Some("f2-g1"),
    ..PLACE
};
pub const SLIDE: Figure = Figure { closing: None, selected: Some("f2"), ..SAFE };
pub const FLY: Figure =
    Figure { variant: "nine", start: Some(".../ooo/.../.....o/..o/..x/xx. 0 0 0 0"), ..SLIDE };
pub const BLOCKADE: Figure =
    Figure { start: Some("x../.../.../ox...x/.../xxx/ooo 1 0 0 0"), selected: None, ..SLIDE };

pub fn rules(variant: &str) -> Result<Rules, Reason> {
    Rules::parse([format!("{}={variant}", VARIANT.key).as_str()])
}

pub(super) fn passages(lang: Lang) -> Result<Vec<Passage>, Reason> {
    let shown = [
        ("place", PLACE),
        ("mill", MILL),
        ("blocked", BLOCKED),
        ("safe", SAFE),
        ("slide", SLIDE),
        ("fly", FLY),
        ("lose", BLOCKADE),
    ];
    let passage = |(name, figure)| {
        Ok(Passage::of(lang, &format!("help-morris-{name}"), Some(illustration(figure)?)))
    };
    let about = |name| {
        let [name, about] =
            ["", "-about"].map(|it| tr!(lang, &format!("rule-morris-variant-{name}{it}")));
        tr!(lang, "phone-named", name = name, about = about)
    };
    let text = VARIANT.choices.iter().map(about).collect::<Vec<_>>().join("\n");
    let variants = Passage { title: tr!(lang, "help-morris-variants"), text, picture: None };
    let rest = [Passage::of(lang, "help-morris-drawn", None), variants];
    shown.into_iter().map(passage).chain(rest.map(Ok)).collect()
}

fn illustration(figure: Figure) -> Result<Illustration, Reason> {
    let mut line = Line::begin(&rules(figure.variant)?, figure.start)?;
    figure.moves.iter().try_for_each(|text| line.play(text).map(drop))?;
    let taps: Vec<_> =
        figure.closing.or(figure.selected).iter().flat_map(|it| it.split('-')).collect();
    let begun: &[&[&str]] = if taps.is_empty() { &[] } else { &[&taps] };
    let mut picture = Illustration::new(scene::of(&line), begun, &[]);
    if let (Some(_), [point]) = (figure.closing, &picture.held[..]) {
        let (points, pieces) = (&picture.scene.points, &mut picture.scene.pieces);
        pieces.retain(|piece| points[piece.point].name != taps[0]);
        pieces.push(Piece { point: *point, seat: line.turn(), label: String::new() });
        picture.scene.marks.clear();
    }
    Ok(picture)
}
