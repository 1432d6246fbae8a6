//! All the games in one file.

use crate::games::{Ending, GameTree};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::table::TableId;
use crate::tournament::{Board, Outcome, Tournament};

impl Tournament {
    /// Every game that has a result, by round and board. `game_at` gives the one that was played
    /// at a table. A game without moves is its tags and its result.
    pub fn to_pgn(
        &self,
        lang: Lang,
        game_at: &dyn Fn(TableId) -> Option<GameTree>,
    ) -> Result<String, Reason> {
        let mut pgn = String::new();
        for (round, boards) in (1..).zip(&self.rounds) {
            for (number, board) in (1..).zip(&boards.boards) {
                for (at, game) in board.games.iter().enumerate() {
                    let Some(outcome) = game.outcome else { continue };
                    let mut tree = game.played_at.and_then(game_at).unwrap_or_else(|| self.blank());
                    let own = std::mem::take(&mut tree.tags);
                    tree.tag("Event", &self.title(lang));
                    tree.tag("Round", &format!("{round}"));
                    tree.tag("Board", &format!("{number}"));
                    self.tag_players(&mut tree, board, at);
                    self.tag_ruling(&mut tree, outcome, lang);
                    for (name, value) in own {
                        if !tree.tags.iter().any(|(known, _)| *known == name) {
                            tree.tag(&name, &value);
                        }
                    }
                    pgn += &write(&tree, outcome).map_err(|why| {
                        let reason = Reason::new("tournament_pgn").with("round", round);
                        reason.with("board", number).because(&why)
                    })?;
                }
            }
        }
        Ok(pgn)
    }

    fn blank(&self) -> GameTree {
        let rules = &self.plan.setup.rules;
        // A game with secret layouts has no start of its own, and one in real time has no referee.
        let referee = self.game.referee(rules, None).ok().filter(|_| self.game.layouts().is_none());
        GameTree::new(self.game, rules.clone(), referee.map(|it| it.position()).unwrap_or_default())
    }

    fn tag_players(&self, tree: &mut GameTree, board: &Board, game: usize) {
        if game > 0 {
            tree.tag("Replay", &game.to_string());
        }
        let players =
            self.seats(board.movers_in(game)).into_iter().filter_map(|it| self.player(it));
        for (seat, player) in players.enumerate() {
            let tag = self.game.seat_tag(seat);
            tree.tag(&tag, &player.name);
            tree.tag(&(tag + "Team"), &player.team);
        }
    }

    /// The organiser's word outranks what happened at the table.
    fn tag_ruling(&self, tree: &mut GameTree, outcome: Outcome, lang: Lang) {
        let at_table = tree.ending.as_ref().map(|ending| Outcome::of(self.game, ending));
        if !outcome.is_played() {
            tree.tag("Termination", "forfeit");
        } else if at_table.is_some_and(|it| it != Some(outcome)) {
            tree.tag("Termination", "adjudication");
            tree.remark(0, &tr!(lang, "ending-ruled"));
        }
        tree.ending = match outcome.points() {
            [0, 0] => None,
            [_, 0] => Some(Ending::win("recorded", vec![0])),
            [0, _] => Some(Ending::win("recorded", vec![1])),
            _ => Some(Ending::draw("recorded")),
        };
    }
}

/// In the game's own PGN if it has one, and else with the moves as the command line has them.
fn write(tree: &GameTree, outcome: Outcome) -> Result<String, Reason> {
    if let Some(export) = tree.game.exports().iter().find(|it| it.extension == "pgn") {
        return Ok(String::from_utf8_lossy(&(export.write)(tree)?).into());
    }
    let score = match outcome.points() {
        [0, 0] => "*",
        [_, 0] => "1-0",
        [0, _] => "0-1",
        _ => "1/2-1/2",
    };
    let rules: Vec<_> = tree.rules.iter().map(|(key, value)| format!("{key}={value}")).collect();
    let rules = rules.join(" ");
    let own = tree.tags.iter().map(|(name, value)| (&**name, &**value));
    let last = [("Result", score), ("Rules", &rules), ("Position", &tree.start)];
    let mut text = String::new();
    for (name, value) in [("Game", tree.game.id())].into_iter().chain(own).chain(last) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        if !value.is_empty() {
            text += &format!("[{name} \"{value}\"]\n");
        }
    }
    text.push('\n');
    for (number, ply) in (1..).zip(tree.main_line()) {
        text += &match &*ply.facts {
            "" => format!("{number}. {}\n", ply.text),
            facts => format!("{number}. {} {{{facts}}}\n", ply.text),
        };
    }
    Ok(format!("{text}{score}\n\n"))
}
