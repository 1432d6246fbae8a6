//! What goes with a [`Scene`](super::scene::Scene) on a screen that knows no rule: the words
//! about a position, and the pages that teach the game.

use serde::Serialize;

use super::Seat;
use super::scene::{Scene, Xy};

/// One viewer's. Points are named as in the scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Legend {
    /// By seat: a few words on what it holds or has lost. Empty where there is nothing to say.
    pub seats: Vec<String>,
    /// What the mover is to tap next, by how many taps they have made.
    pub prompts: Vec<String>,
    pub button: Option<MoveButton>,
    /// Every point on the last move's way, where that tells something.
    pub trail: Vec<usize>,
    /// The kinds of piece, in a game whose labels are too long for a small board.
    pub kinds: Vec<PieceKind>,
    pub hidden: Vec<HiddenPiece>,
    /// The labels of the viewer's own fallen pieces, where the board does not tell them.
    pub losses: Vec<String>,
    /// Explains a mark on the board that a beginner would not know.
    pub note: Option<String>,
    /// What a tap on one of these points is answered with.
    pub refusals: Vec<(usize, String)>,
}

/// A move that has no points to tap, and that the mover can always make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MoveButton {
    pub text: String,
    pub label: String,
    /// The title and the text of the question that comes first.
    pub question: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PieceKind {
    /// As in a stored guess.
    pub code: char,
    /// Its label in the scene, and one character for it.
    pub label: String,
    pub sign: String,
}

/// A piece at which the viewer can guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HiddenPiece {
    pub point: usize,
    /// The same for the whole game.
    pub name: String,
    /// The codes of the kinds that it can still be.
    pub may_be: String,
}

/// What a ply is worth mentioning among the chat: a seat, and a message that names its player.
pub type Remark = (Seat, &'static str);

/// A part of a game's rules, for a beginner.
#[derive(Clone, Debug, Serialize)]
pub struct Passage {
    pub title: String,
    /// Each line is a paragraph.
    pub text: String,
    pub picture: Option<Illustration>,
}

impl Passage {
    /// The message `KEY` under the heading `KEY-title`.
    pub(super) fn of(lang: crate::i18n::Lang, key: &str, picture: Option<Illustration>) -> Self {
        let title = lang.text(&format!("{key}-title"), []);
        Self { title, text: lang.text(key, []), picture }
    }
}

/// A position with seat 0 at the bottom.
#[derive(Clone, Debug, Serialize)]
pub struct Illustration {
    pub scene: Scene,
    pub kinds: Vec<PieceKind>,
    /// The pieces whose moves are shown, where they can go, and where they cannot.
    pub held: Vec<usize>,
    pub targets: Vec<usize>,
    pub barred: Vec<usize>,
    /// The top left and bottom right corners, unless the whole board is shown.
    pub frame: Option<[Xy; 2]>,
}

impl Illustration {
    /// Shows the taps that can follow each of these beginnings, whose points are given by name.
    pub(super) fn new(mut scene: Scene, begun: &[&[&str]], barred: &[&str]) -> Self {
        let moves = std::mem::take(&mut scene.moves);
        let points = |names: &[&str]| -> Vec<usize> {
            let point = |name: &&str| scene.points.iter().position(|it| it.name == *name);
            names.iter().filter_map(point).collect()
        };
        let begun: Vec<_> = begun.iter().map(|names| points(names)).collect();
        let next = |taps: &Vec<usize>| {
            let after = moves.iter().filter_map(|it| it.taps.strip_prefix(&taps[..])?.first());
            after.copied().collect::<Vec<_>>()
        };
        let mut targets: Vec<_> = begun.iter().flat_map(next).collect();
        targets.sort_unstable();
        targets.dedup();
        let held = begun.iter().filter_map(|taps| taps.last().copied()).collect();
        Self { barred: points(barred), scene, kinds: Vec::new(), held, targets, frame: None }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::{CATALOGUE, find};
    use crate::i18n::Lang;

    #[test]
    fn every_game_has_a_primer_in_both_languages() {
        for (game, lang) in CATALOGUE.iter().flat_map(|game| [(game, Lang::Zh), (game, Lang::En)]) {
            let passages = game.primer(lang).unwrap();
            assert!(passages.len() > 5, "{}", game.id());
            for passage in passages {
                let words = passage.title + &passage.text;
                assert!(!words.contains("help-") && !words.contains('{'), "{words}");
            }
        }
    }

    #[test]
    fn a_primers_pictures_mark_what_the_windows_do() {
        let targets = |game| {
            let passages = find(game).unwrap().primer(Lang::En).unwrap().into_iter();
            passages.filter_map(|it| Some(it.picture?.targets.len())).collect::<Vec<_>>()
        };
        assert_eq!(targets("xiangqi")[2..8], [6, 13, 3, 4, 4, 4]);
        assert_eq!(targets("morris"), [0, 2, 0, 2, 3, 16, 0]);
        assert!(targets("junqi")[2..].iter().all(|&count| count > 0));
    }
}
