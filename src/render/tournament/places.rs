//! A profile's tournaments with the places won, each of which opens its table from the disk.

use super::podium::MEDALS;
use super::{Action, Around, TournamentScreen};
use crate::client::wording::SEPARATOR;
use crate::client::{Identity, game_name};
use crate::date;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::page::{self, Rows};
use crate::render::panel::panel;
use crate::render::ui::palette::{CINNABAR, INK, SOFT_INK, SUNK};
use crate::render::ui::{Cut, Icon, Rect, Style, Ui};
use crate::store::Kept;

const ROW: f32 = 48.0;

pub struct Places {
    /// Each with our place and the size of its field, once it is over.
    all: Vec<(Kept, Option<(u16, usize)>)>,
    faults: Vec<Reason>,
    rows: Rows,
    open: Option<(usize, Box<TournamentScreen>)>,
}

impl Places {
    pub fn read(identity: &Identity) -> Self {
        let (all, faults) = identity.tournaments();
        let placed = |kept: Kept| {
            let tournament = &kept.tournament;
            let own = tournament.player_of(identity.id()).and_then(|it| tournament.entrant_of(it));
            let own = own.filter(|&it| tournament.is_over() && tournament.has_been_paired(it));
            let place = own.and_then(|own| {
                let rows = tournament.standings();
                Some((rows.iter().find(|row| row.entrant == own)?.place, rows.len()))
            });
            (kept, place)
        };
        Self {
            all: all.into_iter().map(placed).collect(),
            faults,
            rows: Rows::default(),
            open: None,
        }
    }

    /// Cuts a panel from the bottom of `room`, unless there is nothing to show. A row has the id
    /// `profile.tournament.N`.
    pub fn list(&mut self, ui: &mut Ui, room: &mut Rect, identity: &Identity, gap: f32) {
        let (lang, count) = (ui.lang, self.all.len() + self.faults.len());
        if count == 0 {
            return;
        }
        let most = if ui.compact() { 2.5 } else { 4.5 };
        let rect = room.cut_bottom(48.0 + ROW * (count as f32).min(most));
        room.cut_bottom(gap);
        let mut body =
            panel(ui, rect, &tr!(lang, "contest-places"), &tr!(lang, "contest-places-note"));
        body.cut_bottom(6.0);
        let clicked =
            self.rows.draw(ui, "profile.tournament", body, (count, ROW), |ui, at, row| match self
                .all
                .get(at)
            {
                Some((kept, place)) => place_row(ui, row, kept, *place),
                None => {
                    let fault = self.faults[at - self.all.len()].message(lang);
                    ui.text(&fault, row, Style::sans(13.0).colour(CINNABAR));
                    if ui.is_hovered_within(&format!("profile.tournament.{at}")) {
                        ui.tooltip(row, &fault);
                    }
                }
            });
        let opened = clicked.filter(|&at| at < self.all.len());
        self.open = opened.map(|at| (at, TournamentScreen::new(identity.id()).into()));
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Draws the one that is open. Returns it if it is to be followed or run again.
    pub fn frame(&mut self, ui: &mut Ui, identity: &Identity) -> Option<Kept> {
        let (at, screen) = self.open.as_mut()?;
        let kept = &self.all[*at].0;
        let action = screen.frame(ui, identity, (&kept.tournament, None), &Around::default())?;
        self.open = None;
        matches!(action, Action::Return).then(|| kept.clone())
    }
}

fn place_row(ui: &mut Ui, mut row: Rect, kept: &Kept, place: Option<(u16, usize)>) {
    let (lang, tournament) = (ui.lang, &kept.tournament);
    let centre = row.cut_left(32.0).center();
    let medal = place.and_then(|(place, _)| MEDALS.get(usize::from(place) - 1).copied());
    ui.disc(centre, 15.0, medal.unwrap_or(SUNK));
    let ink = if medal.is_some() { INK.solid() } else { SOFT_INK };
    match place {
        Some((place, _)) => {
            _ = ui.text_at(&place.to_string(), centre, Style::BODY.bold().colour(ink).centre())
        }
        None => ui.icon(Icon::Cup, centre, 15.0, ink),
    }
    let result = match place {
        Some((place, count)) => tr!(lang, "contest-place-of", place = place, count = count),
        None if tournament.is_over() => tr!(lang, "contest-stage-over"),
        None => tr!(lang, "contest-now-unfinished"),
    };
    let width = ui.text(&result, row, Style::BODY.bold().right());
    row.cut_right(width);
    let system = tr!(lang, &format!("system-{}", tournament.plan.system.code()));
    let facts =
        [date::day(tournament.charter.opened), game_name(lang, tournament.game.id()), system];
    let title = tournament.title(lang);
    page::two_lines(
        ui,
        row.inset(10.0, 0.0),
        (&title, Style::BODY),
        (&facts.join(SEPARATOR), Style::CAPTION),
    );
}
