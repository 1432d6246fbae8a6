//! Choosing a second person: a partner, an opponent, or someone to change places with.

use super::Click;
use super::dialogs::Dialog;
use super::view::View;
use crate::i18n::tr;
use crate::render::page::Rows;
use crate::render::ui::palette::{BLUSH, PAPER, SOFT_INK};
use crate::render::ui::{Button, Cut, Style, TextBox, Ui};
use crate::table::Nickname;
use crate::tournament::{EntrantNo, Outcome, PlayerNo, Request};

#[derive(Clone, Copy)]
pub enum Purpose {
    Partner,
    Swap,
    PairUp,
}

pub struct Picker {
    purpose: Purpose,
    first: PlayerNo,
    chosen: Option<PlayerNo>,
    search: TextBox,
    rows: Rows,
}

/// One who can be chosen, with their name and a note.
type Candidate = (PlayerNo, String, String);

impl Picker {
    pub fn open(purpose: Purpose, first: PlayerNo) -> Click {
        let (search, rows) = (TextBox::words(Nickname::MOST), Rows::default());
        Click::Open(Dialog::Pick(Self { purpose, first, chosen: None, search, rows }.into()))
    }

    pub fn frame(&mut self, ui: &mut Ui, view: &View) -> Option<Option<Request>> {
        let lang = ui.lang;
        let (key, mut candidates, request): (_, _, fn(PlayerNo, PlayerNo) -> Request) = match self
            .purpose
        {
            Purpose::Partner => ("contest-entry-partner", self.partners(view), Request::Partner),
            Purpose::Swap => ("desk-swap", self.rivals(view, true), Request::Swap),
            Purpose::PairUp => ("desk-pair", self.rivals(view, false), Request::PairUp),
        };
        let sought = self.search.text().trim().to_lowercase();
        candidates.retain(|(_, name, _)| name.to_lowercase().contains(&sought));
        self.chosen.take_if(|chosen| candidates.iter().all(|it| it.0 != *chosen));
        let agreed = ui.dialog("pick", &tr!(lang, key), 480.0, |ui, column| {
            let text = tr!(lang, &format!("{key}-text"), name = view.player_name(self.first));
            ui.paragraph(&text, column, Style::sans(13.0).colour(SOFT_INK));
            column.gap(10.0);
            ui.text_box(
                "pick.search",
                column.row(34.0),
                &mut self.search,
                &tr!(lang, "contest-search"),
            );
            column.gap(8.0);
            let rect = column.row(234.0);
            ui.fill(rect, 8.0, PAPER);
            if candidates.is_empty() {
                ui.text(
                    &tr!(lang, "contest-nobody-found"),
                    rect,
                    Style::BODY.colour(SOFT_INK).centre(),
                );
            }
            let clicked = self.rows.draw(
                ui,
                "pick.row",
                rect,
                (candidates.len(), 36.0),
                |ui, at, mut row| {
                    let (player, name, note) = &candidates[at];
                    let chosen = self.chosen == Some(*player);
                    if chosen {
                        ui.fill(row.inset(-8.0, 2.0), 8.0, BLUSH);
                    }
                    let width =
                        ui.text(name, row, if chosen { Style::BODY.bold() } else { Style::BODY });
                    row.cut_left(width + 12.0);
                    ui.text(note, row, Style::CAPTION.right());
                },
            );
            self.chosen = clicked.map(|at| candidates[at].0).or(self.chosen);
            let (label, none) = (tr!(lang, "ui-ok"), tr!(lang, "contest-choose-first"));
            let yes = Button::primary(&label).disabled(self.chosen.is_none().then_some(&none));
            ui.dialog_buttons(column, Some(yes), Some(&tr!(lang, "ui-cancel")))
        })?;
        Some(self.chosen.filter(|_| agreed).map(|second| request(self.first, second)))
    }

    fn partners(&self, view: &View) -> Vec<Candidate> {
        let tournament = view.tournament;
        let free = (0..).zip(&tournament.entrants).filter(|(number, entrant)| {
            let spoken_for = entrant.chosen && !entrant.members.contains(&self.first);
            !tournament.has_been_paired(*number) && (view.organises() || !spoken_for)
        });
        let candidate = |&number: &PlayerNo| {
            let player =
                tournament.player(number).filter(|it| it.has_place() && number != self.first)?;
            Some((number, player.name.to_string(), player.team.to_string()))
        };
        free.flat_map(|(_, entrant)| &entrant.members).filter_map(candidate).collect()
    }

    /// Those who have no board in the latest round, and with `seated` those whose game is unplayed.
    fn rivals(&self, view: &View, seated: bool) -> Vec<Candidate> {
        let (lang, tournament) = (view.lang, view.tournament);
        let own = tournament.entrant_of(self.first);
        let candidate = |entrant: EntrantNo| {
            let round = tournament.round()?;
            let note = match round.board_of(entrant) {
                Some(number) => {
                    let played =
                        tournament.board(number)?.outcome().is_some_and(Outcome::is_played);
                    (seated && !played).then(|| tr!(lang, "contest-board", board = number + 1))?
                }
                None if round.byes.contains(&entrant) => tr!(lang, "lot-bye"),
                None => tr!(lang, "contest-unpaired"),
            };
            Some((view.member(entrant), view.name(entrant), note))
        };
        tournament.field().into_iter().filter(|&it| Some(it) != own).filter_map(candidate).collect()
    }
}
