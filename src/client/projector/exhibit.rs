//! One board in words, as its card has it.

use std::time::Duration;

use super::onlooker::Onlooker;
use super::reel::{Position, Reel};
use crate::client::wording::{table_title, translation};
use crate::client::{Session, game_name};
use crate::games::clock::Dial;
use crate::games::scene::Mark;
use crate::games::{Follower, Seat, Verdict, counting};
use crate::i18n::{Lang, tr};
use crate::net::Listing;
use crate::table::TableId;
use crate::tournament::{BoardNo, Outcome, Tournament};

pub struct Exhibit<'a> {
    pub table: TableId,
    /// A tournament's board, from 1.
    pub number: Option<BoardNo>,
    pub title: String,
    pub reel: &'a Reel,
    /// False while the table has not answered, when the board is shown bare.
    pub is_known: bool,
    pub round: Option<&'a dyn Follower>,
    pub plates: Vec<Plate>,
    /// Lies across the board: the result, or what holds the game up.
    pub banner: Option<String>,
    pub is_over: bool,
    /// The move's number, a check, or why the game has ended.
    pub note: String,
    pub is_check: bool,
}

/// A player's name and clock.
pub struct Plate {
    pub seat: Seat,
    pub name: String,
    pub clock: Option<Duration>,
    pub to_move: bool,
    pub is_away: bool,
    /// From 0 for a loss to 2 for a win.
    pub points: Option<u8>,
}

impl<'a> Exhibit<'a> {
    pub(super) fn in_hall(onlooker: &'a Onlooker, listing: Option<&Listing>, lang: Lang) -> Self {
        let people = match (onlooker.reel.players(), listing) {
            ([], Some(listing)) => &listing.summary.seats,
            (players, _) => players,
        };
        let names =
            (0..).zip(people).filter_map(|(seat, it)| Some((seat, it.as_ref()?.name_in(lang))));
        let title = match listing.filter(|it| !it.summary.setup.title.is_empty()) {
            Some(listing) => table_title(lang, &listing.summary),
            None => game_name(lang, onlooker.reel.game.id()),
        };
        Self::of(onlooker, title, names.collect(), lang)
    }

    pub(super) fn at_board(onlooker: &'a Onlooker, event: &Tournament, lang: Lang) -> Option<Self> {
        let mut boards = (1..).zip(&event.round()?.boards);
        let (number, board) = boards.find(|(_, it)| it.table() == Some(onlooker.table))?;
        let name = |(seat, player)| Some((seat, event.player(player)?.name.to_string()));
        let names = (0..).zip(event.seats(board.movers())).filter_map(name).collect();
        let title = tr!(lang, "projector-board", number = number);
        let mut exhibit = Self { number: Some(number), ..Self::of(onlooker, title, names, lang) };
        let Some(outcome) = onlooker.outcome.filter(|_| !onlooker.reel.owes_moves()) else {
            if board.is_sudden_death() && !exhibit.is_check && !exhibit.is_over {
                exhibit.note = tr!(lang, "sheet-draw-wins");
            }
            return Some(exhibit);
        };
        for plate in &mut exhibit.plates {
            plate.points = Some(outcome.points()[usize::from(plate.seat % 2)]);
            (plate.to_move, plate.is_away) = (false, false);
        }
        // The organiser has the last word.
        if onlooker.reel.end().and_then(|end| Outcome::of(event.game, &end.ending)) != Some(outcome)
        {
            let winner = outcome.points().iter().position(|&it| it == 2);
            let why = tr!(lang, &format!("outcome-{}", outcome.code()));
            let won = |side: usize| {
                let names = event.name(board.movers()[side], lang);
                tr!(lang, "result-win", names = names, count = event.side_size)
            };
            exhibit.banner = Some(match outcome {
                Outcome::Draw => tr!(lang, "result-draw"),
                _ => winner.map_or_else(|| why.clone(), won),
            });
            exhibit.note = if outcome.is_played() { String::new() } else { why };
        }
        Some(Self { is_over: true, is_check: false, ..exhibit })
    }

    fn of(onlooker: &'a Onlooker, title: String, names: Vec<(Seat, String)>, lang: Lang) -> Self {
        let Onlooker { reel, session, .. } = onlooker;
        let (end, turn) = (reel.end(), reel.turn());
        let state = session.as_ref().and_then(Session::state).filter(|_| !reel.has_ended());
        let plate = |(seat, name): (Seat, String)| Plate {
            seat,
            name,
            clock: onlooker.dials.get(usize::from(seat)).copied().flatten().map(reading),
            to_move: turn == Some(seat),
            is_away: state.is_some_and(|it| it.seated(seat).is_none() || it.is_away(seat)),
            points: end.and_then(|end| match end.ending.verdict {
                Verdict::Win => Some(2 * u8::from(end.ending.winners.contains(&seat))),
                Verdict::Draw => Some(1),
                Verdict::Void => None,
            }),
        };
        let in_danger = |it: &Position| it.scene.marks.iter().any(|it| it.1 == Mark::Danger);
        let check = reel.position.as_ref().filter(|it| end.is_none() && in_danger(it));
        let check = check.and_then(|_| translation(lang, &format!("{}-check", reel.game.id())));
        let moves = reel.position.as_ref().map(|it| counting::length(reel.game, it.plies.len()));
        let moves = moves.filter(|&it| it > 0).map(|it| counting::number_text(lang, reel.game, it));
        let holdup = match () {
            _ if !onlooker.has_seen || reel.has_ended() => None,
            _ if !onlooker.is_linked() => Some(tr!(lang, "projector-adrift")),
            _ if !reel.has_game() => Some(tr!(lang, "projector-gathering")),
            _ => None,
        };
        Self {
            table: onlooker.table,
            number: None,
            title,
            reel,
            is_known: onlooker.has_seen,
            round: session.as_ref().and_then(Session::round),
            plates: names.into_iter().map(plate).collect(),
            banner: end.map(|end| end.headline.clone()).or(holdup),
            is_over: end.is_some(),
            is_check: check.is_some(),
            note: end.map(|end| end.why.clone()).or(check).or(moves).unwrap_or_default(),
        }
    }
}

/// The total, or the move's own time where there is no total or it is spent.
fn reading(dial: Dial) -> Duration {
    dial.total.filter(|_| !dial.counting).unwrap_or(dial.turn)
}
