//! What happens to one phone in a tournament now, and what it can do about its entry.

use serde_json::{Value, json};

use crate::client::wording::SEPARATOR;
use crate::i18n::{Lang, tr};
use crate::tournament::{EntrantNo, Lot, PlayerNo, Row, Status, System, Tournament};

/// A tournament as one phone stands to it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    /// None until the organiser has first answered.
    pub tournament: Option<&'a Tournament>,
    pub me: Option<PlayerNo>,
    pub linked: bool,
    /// Its entry is on the way.
    pub entering: bool,
    /// It has a seat at a board, from which it looks away.
    pub seated: bool,
    pub lang: Lang,
}

/// The phone's player, who has entered.
#[derive(Clone, Copy)]
struct Own<'a> {
    tournament: &'a Tournament,
    me: PlayerNo,
    entrant: EntrantNo,
    status: Status,
}

impl Own<'_> {
    fn is_knocked_out(self) -> bool {
        self.tournament.plan.system == System::Knockout
            && self.tournament.card(self.entrant).iter().any(|lot| lot.points() == Some(0))
    }

    fn partner(self) -> Option<String> {
        let members = &self.tournament.entrants.get(usize::from(self.entrant))?.members;
        let partner = self.tournament.player(*members.iter().find(|&&it| it != self.me)?)?;
        Some(partner.name.to_string())
    }
}

impl<'a> Outlook<'a> {
    fn own(self) -> Option<Own<'a>> {
        let (tournament, me) = self.tournament.zip(self.me)?;
        let (entrant, status) = (tournament.entrant_of(me)?, tournament.player(me)?.status);
        Some(Own { tournament, me, entrant, status })
    }

    /// Whether it may yet be given a board.
    pub fn is_expected(self) -> bool {
        self.own().is_some_and(|it| it.status != Status::Withdrawn && !it.tournament.is_over())
    }

    /// The state's name. Its words are `phone-now-STATE` and `phone-then-STATE`.
    fn state(self, tournament: &Tournament) -> &'static str {
        let Some(own) = self.own() else {
            return match () {
                _ if tournament.is_over() => "over",
                _ if !self.linked => "unreachable",
                _ if self.entering => "entering",
                _ if tournament.check_entries().is_ok() => "open",
                _ => "closed",
            };
        };
        let (card, began) = (tournament.card(own.entrant), tournament.has_been_paired(own.entrant));
        let board = tournament.board_of(own.me).and_then(|it| tournament.board(it));
        let board = board.filter(|board| board.outcome().is_none());
        match (own.status, board) {
            _ if tournament.is_over() && began => "placed",
            _ if tournament.is_over() => "over",
            _ if !self.linked => "unreachable",
            (Status::Withdrawn, _) => "withdrawn",
            (Status::Waiting, _) => "unadmitted",
            (_, Some(board)) if tournament.is_real_board(board) => "real",
            (_, Some(board)) if board.games.len() > 1 => "replay",
            (_, Some(_)) => "board",
            _ if !tournament.is_in(own.entrant) && began => "deserted",
            _ if !tournament.is_in(own.entrant) => "single",
            _ if own.is_knocked_out() => "out",
            (Status::Skipping, _) => "skipping",
            _ => match card.last() {
                None => "entered",
                Some(Lot::Absent) => "unpaired",
                Some(Lot::Bye(_)) => "bye",
                Some(Lot::Game(_)) => "played",
            },
        }
    }

    /// One line on what happens now, and one on what follows.
    pub(super) fn now(self, rows: &[Row]) -> Option<Value> {
        let (tournament, own, lang) = (self.tournament?, self.own(), self.lang);
        let state = self.state(tournament);
        let lot = own.and_then(|it| tournament.card(it.entrant).pop()).unwrap_or(Lot::Absent);
        let row = rows.iter().find(|row| own.is_some_and(|it| it.entrant == row.entrant));
        let (board, opponent) = (lot.meeting())
            .map_or((0, String::new()), |it| (it.board + 1, tournament.name(it.opponent, lang)));
        let seat = self.me.and_then(|me| tournament.seat_of(me)).unwrap_or(0);
        let side = tr!(lang, &format!("seat-{}-{seat}", tournament.game.id()));
        let left = tournament.round().map_or(0, |round| round.open_boards().count());
        let words = |line: &str| {
            tr!(
                lang,
                &format!("phone-{line}-{state}"),
                round = tournament.rounds.len(),
                board = board,
                opponent = &*opponent,
                side = &*side,
                result = lot.text(lang),
                left = left,
                place = row.map_or(0, |row| row.place),
                count = rows.len(),
                points = row.map_or(0, |row| row.points),
                name = &*tournament.charter.organiser_name,
            )
        };
        Some(json!({"state": state, "text": words("now"), "then": words("then")}))
    }

    /// How the phone's entry stands, and which of its changes the organiser would grant.
    pub(super) fn entry(self) -> Option<Value> {
        let (own, lang) = (self.own()?, self.lang);
        let Own { tournament, entrant, status, .. } = own;
        let (player, began) = (tournament.player(own.me)?, tournament.has_been_paired(entrant));
        let (goes_on, takes_entries) = (!tournament.is_over(), tournament.check_entries().is_ok());
        let is_in = goes_on && status != Status::Withdrawn && !own.is_knocked_out();
        let skips = tournament.plan.system == System::Swiss && takes_entries && player.has_place();
        let facts = [
            Some(player.name.to_string()),
            Some(player.team.to_string()).filter(|team| !team.is_empty()),
            own.partner().map(|name| tr!(lang, "phone-event-partner", name = name)),
        ];
        let round = |(round, lot): (u16, Lot)| {
            let opponent = lot.meeting().map(|it| tournament.name(it.opponent, lang));
            json!([tr!(lang, "sheet-round", round = round), lot.text(lang), opponent])
        };
        Some(json!({
            "facts": Vec::from_iter(facts.into_iter().flatten()).join(SEPARATOR),
            "team": (is_in && !began).then_some(&player.team),
            "partners": tournament.side_size > 1 && is_in && player.has_place() && !began,
            "skipping": skips.then_some(status == Status::Skipping),
            "withdraws": is_in.then(|| match began {
                true => tr!(lang, "phone-event-withdraw-text"),
                false => tr!(lang, "phone-event-withdraw-early"),
            }),
            "rejoins": status == Status::Withdrawn && takes_entries,
            "rounds": Vec::from_iter((1..).zip(tournament.card(entrant)).map(round)),
        }))
    }
}
