//! The evening at a table, in words that are the same on every screen.

use super::Captions;
use crate::games::table_rules::WINNER_STAYS;
use crate::i18n::tr;
use crate::order::Order;
use crate::table::{Person, Score};

impl Captions<'_> {
    /// Who waits for a seat, if anyone does.
    pub fn queue(&self) -> Option<String> {
        let queue = self.session.evening()?.queue.iter().filter_map(|&id| self.state.person(id));
        let names: Vec<_> = queue.map(|it| it.name_in(self.lang)).collect();
        (!names.is_empty()).then(|| tr!(self.lang, "queue-line", names = self.lang.list(&names)))
    }

    /// What queueing would bring a latecomer.
    pub fn queue_offer(&self) -> String {
        let ahead = self.session.evening().map_or(0, |evening| evening.queue.len());
        let custom = if self.state.setup.rules.is_on(&WINNER_STAYS) { "winner" } else { "free" };
        tr!(self.lang, "queue-offer", custom = custom, place = ahead + 1)
    }

    /// Those who played the latest game, each with their evening so far. A team comes together.
    pub fn scores(&self) -> Vec<(&Person, Score)> {
        let Some((evening, game)) = self.session.evening().zip(self.state.latest.as_ref()) else {
            return Vec::new();
        };
        let mut players: Vec<_> = (0..).zip(&game.players).collect();
        let own = game.seat_of(self.session.me()).map(|seat| self.state.game.side(seat));
        players.order_by(|(seat, _)| {
            let side = self.state.game.side(*seat);
            (Some(side) != own, side)
        });
        let players = players.into_iter().filter_map(|(_, player)| player.as_ref());
        players.filter_map(|player| Some((player, evening.score(player.id)?))).collect()
    }

    /// In one line: as a match score where two sides have met only each other.
    pub fn score(&self) -> Option<String> {
        if self.state.reservation.is_some() {
            return None;
        }
        let (lang, scores) = (self.lang, self.scores());
        let (left, right) = scores.split_at(scores.len() / 2);
        let (one, other) = (left.first()?.1, right.first()?.1);
        let alike = |side: &[(&Person, Score)], wins, losses| {
            side.iter().all(|(_, it)| (it.wins, it.draws, it.losses) == (wins, one.draws, losses))
        };
        let sides =
            left.len() == right.len() && (left.len() == 1 || self.state.game.live().is_none());
        if sides && alike(left, one.wins, other.wins) && alike(right, other.wins, one.wins) {
            let names = |side: &[(&Person, Score)]| {
                lang.list(&side.iter().map(|(who, _)| who.short_name_in(lang)).collect::<Vec<_>>())
            };
            // Four names would not fit the line.
            let ours = left.len() > 1 && left.iter().any(|(who, _)| who.id == self.session.me());
            let [left, right] = match ours {
                true => ["score-us", "score-them"].map(|key| tr!(lang, key)),
                false => [left, right].map(names),
            };
            return Some(tr!(
                lang,
                "score-match",
                left = left,
                one = one.wins,
                other = other.wins,
                right = right,
                draws = one.draws
            ));
        }
        let each = scores.iter().map(|(who, it)| {
            tr!(
                lang,
                "score-each",
                name = who.short_name_in(lang),
                wins = it.wins,
                losses = it.losses,
                draws = it.draws
            )
        });
        Some(tr!(
            lang,
            "score-line",
            scores = each.collect::<Vec<_>>().join(super::wording::SEPARATOR)
        ))
    }

    /// Who holds the table, where the winner stays.
    pub fn champion(&self) -> Option<String> {
        let scores =
            self.scores().into_iter().filter(|_| self.state.setup.rules.is_on(&WINNER_STAYS));
        let (who, score) = scores.max_by_key(|(_, score)| score.streak)?;
        (score.streak > 1).then(|| {
            tr!(self.lang, "score-streak", name = who.name_in(self.lang), count = score.streak)
        })
    }

    /// What the latest game did to our rating, and whether that is a gain.
    pub fn rating_change(&self) -> Option<(String, bool)> {
        let (score, change) = self.session.rating_change()?;
        let kind = if self.state.game.live().is_some() { "points" } else { "rating" };
        let (score, signed) = (score.to_string(), format!("{change:+}"));
        Some((
            tr!(self.lang, "rating-change", kind = kind, score = score, change = signed),
            change >= 0,
        ))
    }
}
