//! The customary odds. One who gives pieces takes red, and one who gives moves or time takes black.

use super::{Color, Line, Move, Position, USUAL_START};
use crate::games::clock::{self, TIME_ODDS};
use crate::games::{GameTree, OpenGame, RuleKey, Rules};
use crate::i18n::Lang;
use crate::reason::Reason;

/// Red gives up the pieces on the left first.
const HANDICAPS: [(&str, &str); 3] = [
    ("horse", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"),
    ("horses", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKAB1R w"),
    ("chariot", "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1NBAKABNR w"),
];
/// 让九子: red has no soldiers, advisers or elephants.
const NINE: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/9/1C5C1/9/RN2K2NR w";
/// In 让二先, red makes so many moves before black's first.
pub(super) const HEAD_START: usize = 2;

/// One of the first release's handicaps, or a FEN.
pub const START: RuleKey = RuleKey {
    key: "start",
    choices: &["", HANDICAPS[0].0, HANDICAPS[1].0, HANDICAPS[2].0],
    free: true,
};
/// 让先, 让二先 and 让九子, which the first release lacks.
pub const ODDS: RuleKey =
    RuleKey { key: "odds", choices: &["", "move", "two-moves", "nine"], free: false };

/// The position in which a game under these rules begins.
pub fn start(rules: &Rules) -> Result<Position, Reason> {
    match (rules.get(&START), rules.get(&ODDS)) {
        ("", "nine") => NINE,
        ("", _) => USUAL_START,
        (text, "") => handicap(text).unwrap_or(text),
        _ => return Err(Reason::new("xiangqi_odds_twice")),
    }
    .parse()
}

fn handicap(name: &str) -> Option<&'static str> {
    HANDICAPS.iter().find(|(known, _)| *known == name).map(|(_, fen)| *fen)
}

/// The side that gives odds, if any are given.
pub(super) fn giver(rules: &Rules) -> Option<Color> {
    if handicap(rules.get(&START)).is_some() || rules.get(&ODDS) == "nine" {
        return Some(Color::Red);
    }
    (!rules.get(&ODDS).is_empty() || clock::is_set(rules, &TIME_ODDS)).then_some(Color::Black)
}

/// A game from `first`. Red has its head start only from the very beginning.
pub(super) fn line(rules: &Rules, first: Position) -> Line {
    let head_start = rules.get(&ODDS) == "two-moves" && USUAL_START.parse() == Ok(first.clone());
    if head_start { Line::with_head_start(first) } else { Line::new(first) }
}

/// Neither move of a head start may capture, or cross the river.
pub(super) fn check_head_start(position: &Position, m: Move) -> Result<(), Reason> {
    let stays = position.piece_at(m.to).is_none() && !m.to.across_river(Color::Red);
    if stays { Ok(()) } else { Err(Reason::new("xiangqi_head_start")) }
}

/// The game as other programs can read it. They know only moves in turn, so it starts where the
/// head start ends, with a comment that names those moves.
pub(super) fn without_head_start(tree: &GameTree) -> Result<GameTree, Reason> {
    let (mut line, mut tree, mut step) = (line(&tree.rules, tree.start.parse()?), tree.clone(), 0);
    while let Some(&next) = tree.steps[step].next.first().filter(|_| line.in_head_start()) {
        line.play(tree.steps[next].ply.as_ref().map_or("", |ply| &ply.text))?;
        step = next;
    }
    if step > 0 {
        tree.start = line.position();
        tree.steps[0].next = std::mem::take(&mut tree.steps[step].next);
        tree.remark(0, &format!("让二先：{}", line.notation(Lang::Zh).join(" ")));
    }
    Ok(tree)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::xiangqi::Xiangqi;
    use crate::games::{Budget, Game, Level, Referee};

    fn rules(pairs: &str) -> Rules {
        Rules::parse(pairs.split(',')).unwrap()
    }

    fn played(moves: &str) -> Box<dyn Referee> {
        let mut referee = Xiangqi.referee(&rules("odds=two-moves"), None).unwrap();
        moves.split_whitespace().for_each(|text| drop(referee.play(text).unwrap()));
        referee
    }

    #[test]
    fn a_head_start_is_two_quiet_moves_on_ones_own_side() {
        let turns = ["", "h2e2", "h2e2 h0g2", "h2e2 h0g2 h9g7"].map(|moves| played(moves).turn());
        assert_eq!(turns, [0, 0, 1, 0]);
        for (before, text) in [("", "h2h9"), ("", "h2h6"), ("h2e2", "e2e6"), ("c3c4", "c4c5")] {
            let mut referee = played(before);
            assert!(!referee.legal().contains(&text.into()), "{text}");
            assert_eq!(referee.play(text).unwrap_err().code, "xiangqi_head_start");
        }
        // Each cannon loses a capture and two points beyond the river.
        assert_eq!(played("").perft(1), 44 - 6);
        assert!(played("h2e2 h0g2 h9g7").play("e2e6").is_ok());
    }

    #[test]
    fn nine_pieces_are_the_soldiers_advisers_and_elephants() {
        let position = start(&rules("odds=nine")).unwrap().to_string();
        let red: String = position.chars().filter(char::is_ascii_uppercase).collect();
        assert_eq!(red, "CCRNKNR");
    }

    #[test]
    fn one_who_gives_odds_keeps_their_side() {
        let cases = [
            ("start=horse", Some(0)),
            ("odds=nine,time-odds=5", Some(0)),
            ("odds=move", Some(1)),
            ("odds=two-moves", Some(1)),
            ("time-odds=5", Some(1)),
            ("time-odds=off", None),
            ("start=3k5/9/9/9/9/9/9/9/9/R3K4 w", None),
        ];
        for (pairs, giver) in cases {
            let terms = Xiangqi.terms(&rules(pairs)).unwrap();
            assert_eq!((Xiangqi.giver(&rules(pairs)), terms.swap_sides), (giver, giver.is_none()));
        }
        let both = Xiangqi.terms(&rules("start=horse,odds=move"));
        assert_eq!(both.unwrap_err().code, "xiangqi_odds_twice");
    }

    #[test]
    fn every_level_keeps_to_a_head_start() {
        let rules = rules("odds=two-moves");
        for (skill, seed) in (1..=4).flat_map(|skill| (0..3).map(move |seed| (skill, seed))) {
            let mut view = Xiangqi.first_view(&rules).unwrap();
            let mut thinker = Xiangqi.thinker(Level::Skill(skill), &rules, seed);
            for seat in [0, 0, 1] {
                let text = thinker.choose(&*view, seat, Budget::ENDLESS).unwrap();
                let ply = view.predict(&text).unwrap().unwrap();
                assert_eq!(ply.seat, seat);
                view.apply(&ply).unwrap();
            }
        }
    }

    #[test]
    fn an_exported_head_start_reads_back_to_the_same_position() {
        let mut referee = played("");
        let mut tree = GameTree::new(&Xiangqi, rules("odds=two-moves"), referee.opening());
        for (last, text) in ["h2e2", "h0g2", "h9g7", "i0h0"].into_iter().enumerate() {
            tree.add(last, referee.play(text).unwrap()).unwrap();
        }
        for export in Xiangqi.exports().iter().filter(|export| export.id != "fen") {
            let mut read = Vec::new();
            let bytes = (export.write)(&tree).unwrap();
            Xiangqi.import(&bytes, &mut |game, _| (read.push(game.unwrap()), true).1).unwrap();
            let board = |position: String| position.split(" -").next().unwrap().to_owned();
            assert_eq!(board(read[0].replay().unwrap().position()), board(referee.position()));
            assert_eq!(read[0].steps[0].comment, "让二先：炮二平五 马二进三");
        }
    }
}
