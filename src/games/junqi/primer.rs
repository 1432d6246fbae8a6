//! Junqi's rules for a beginner, and the positions that show them.

use super::{Junqi, PLAYERS, Players, Rank, TWO_SIDED, legend};
use crate::games::legend::{Illustration, Passage};
use crate::games::{Layouts, Rules};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;

/// A position as the bottom seat sees it.
pub struct Figure {
    pub players: Players,
    pub position: &'static str,
    /// Shows the middle of the board, and not the bottom arm alone.
    pub wide: bool,
    /// The point of the piece whose moves are shown.
    pub mover: &'static str,
    /// The point of a hidden piece that bears a guess.
    pub guessed: &'static str,
}

pub const BOARD: Figure = Figure {
    players: Players::Two,
    position: "5:Fh1/5:Fh17 0 0",
    wide: false,
    mover: "",
    guessed: "",
};
pub const LAYOUT: Figure =
    Figure { position: "745391.2.6B5.184.B.76M312MFM23/745391.2.6B5.184.B.76M312MFM23 0", ..BOARD };
pub const ROAD: Figure = Figure { position: "5:8i4,Fh1/5:4h5,5j4 0 0", mover: "i4", ..BOARD };
pub const MARKS: Figure =
    Figure { position: "5:6g4,8i4,Fh1/5:9g6,5k5 0 0", guessed: "g6", ..BOARD };
pub const RAIL: Figure = Figure {
    players: Players::Four,
    position: "5:7g4,Fh1/5:5k6,4k7,3i9/5:6g11/5:4e7,5f9 0 0",
    wide: true,
    mover: "g4",
    guessed: "",
};
pub const ENGINEER: Figure =
    Figure { position: "5:1g4,Fh1/5:5k6,4k7,3i9/5:6g11/5:4e7,5f9 0 0", ..RAIL };

pub const FRONT: Figure = Figure {
    players: Players::Duel,
    position: "5:7g5,5j6,Fh1/5:6g14,4i12,8k13,Fh17 0 0",
    mover: "g5",
    ..RAIL
};

pub(super) fn passages(lang: Lang) -> Result<Vec<Passage>, Reason> {
    let text = |name| Passage::of(lang, &format!("help-junqi-{name}"), None);
    let shown =
        |(name, figure)| Ok(Passage { picture: Some(illustration(figure, lang)?), ..text(name) });
    let figures = [
        ("board", BOARD),
        ("layout", LAYOUT),
        ("road", ROAD),
        ("rail", RAIL),
        ("engineer", ENGINEER),
        ("front", FRONT),
    ];
    let rest = [ranks(lang), text("fight"), text("out"), text("drawn")];
    let rest = rest.into_iter().chain([Passage::of(lang, "junqi-help-trust", None)]);
    [Ok(text("aim"))].into_iter().chain(figures.map(shown)).chain(rest.map(Ok)).collect()
}

/// Who beats whom, and the character by which a small board shows each rank.
fn ranks(lang: Lang) -> Passage {
    let name = |rank: Rank| {
        tr!(lang, "junqi-signed", name = rank.name(lang), sign = legend::sign(rank, lang))
    };
    let ladder = Rank::ALL.into_iter().take(9).map(name).collect::<Vec<_>>().join(" > ");
    let others =
        [(Rank::Bomb, "bomb"), (Rank::Mine, "mine"), (Rank::Flag, "flag")].map(|(rank, key)| {
            tr!(
                lang,
                "phone-named",
                name = name(rank),
                about = tr!(lang, &format!("junqi-help-{key}"))
            )
        });
    let text = [&[tr!(lang, "junqi-help-order"), ladder], &others[..]].concat().join("\n");
    Passage { title: tr!(lang, "junqi-help-title"), text, picture: None }
}

fn illustration(figure: Figure, lang: Lang) -> Result<Illustration, Reason> {
    let mut rules = Rules::default();
    rules.set(PLAYERS.key, &figure.players.count().to_string());
    if figure.players == Players::Duel {
        rules.set(super::BOARD.key, TWO_SIDED);
    }
    let scene = Junqi.recall(&rules, figure.position, Some(0))?.scene(lang);
    let begun: &[&[&str]] = if figure.mover.is_empty() { &[] } else { &[&[figure.mover]] };
    let frame = match figure.players {
        Players::Duel => [[-4.65, -3.5], [4.65, 3.5]],
        _ if figure.wide => [[-5.7, -2.8], [5.7, 8.9]],
        _ => [[-4.4, 2.4], [4.4, 8.9]],
    };
    let picture = Illustration::new(scene, begun, &[]);
    Ok(Illustration { kinds: legend::kinds(lang), frame: Some(frame), ..picture })
}
