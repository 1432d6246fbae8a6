//! A tournament in the hall: a card as wide as the tables under it.

use super::button_right;
use crate::client::game_name;
use crate::client::wording::SEPARATOR;
use crate::i18n::{Lang, tr};
use crate::net::Listing;
use crate::render::ui::palette::{CINNABAR, GOLD, INK, OCHRE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, Tint, Tone, Ui, vec2};
use crate::table::{Setup, TableId};
use crate::tournament::{Poster, Tournament};

pub const HEIGHT: f32 = 68.0;

/// What the person at the screen has to do with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    None,
    /// The window follows it.
    Followed,
    /// It is unfinished, and this profile is its organiser or has entered.
    Organised,
    Entered,
}

#[derive(Clone)]
pub struct Card {
    pub id: TableId,
    tie: Tie,
    title: String,
    facts: String,
    poster: Poster,
    /// In place of the facts: what it holds for us now, and whether that is urgent.
    pub news: Option<(String, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Enter,
    /// Watch it, or go back to it.
    Open,
    /// Stop offering or following it.
    Dismiss,
}

impl Card {
    pub fn listed(lang: Lang, listing: &Listing) -> Option<Self> {
        let (setup, organiser) = (&listing.summary.setup, &listing.summary.host.name);
        Some(Self::new(lang, listing.id, (setup, organiser), listing.poster?, Tie::None))
    }

    pub fn known(lang: Lang, tournament: &Tournament, tie: Tie) -> Self {
        let (setup, charter) = (&tournament.plan.setup, &tournament.charter);
        Self::new(lang, charter.id, (setup, &charter.organiser_name), tournament.poster(), tie)
    }

    fn new(
        lang: Lang,
        id: TableId,
        (setup, organiser): (&Setup, &str),
        poster: Poster,
        tie: Tie,
    ) -> Self {
        let facts = [
            game_name(lang, &setup.game),
            tr!(lang, &format!("system-{}", poster.system.code())),
            tr!(lang, "contest-card-players", count = poster.players),
            tr!(lang, "sheet-organiser", name = organiser),
        ];
        let (title, facts) = (Tournament::title_of(setup, organiser, lang), facts.join(SEPARATOR));
        Self { id, tie, title, facts, poster, news: None }
    }

    /// Its buttons have the ids `ID.enter`, `ID.watch`, `ID.open`, `ID.resume` and `ID.dismiss`.
    pub fn draw(&self, ui: &mut Ui, id: &str, rect: Rect) -> Option<Choice> {
        let (lang, poster) = (ui.lang, self.poster);
        let body = ui.area(id, rect);
        if body.hovered {
            ui.hand_cursor();
        }
        ui.card(rect, if ui.is_hovered_within(id) { Shadow::Raised } else { Shadow::Resting });
        ui.outline(rect, 12.0, 1.5, GOLD.alpha(0.8));
        let mut row = rect.inset(14.0, 0.0);
        let centre = row.cut_left(42.0).center();
        ui.disc(centre, 21.0, GOLD.alpha(0.25));
        ui.icon(Icon::Cup, centre, 22.0, OCHRE);
        row.cut_left(12.0);

        let later = ("dismiss", "resume-later", Choice::Dismiss);
        let buttons = match self.tie {
            Tie::None if poster.takes_entries => {
                vec![
                    ("enter", "contest-enter", Choice::Enter),
                    ("watch", "card-watch", Choice::Open),
                ]
            }
            Tie::None => vec![(
                "watch",
                if poster.over { "contest-card-results" } else { "card-watch" },
                Choice::Open,
            )],
            Tie::Followed if poster.over => {
                vec![
                    ("open", "contest-card-results", Choice::Open),
                    ("dismiss", "contest-card-close", Choice::Dismiss),
                ]
            }
            Tie::Followed => vec![("open", "contest-card-open", Choice::Open)],
            Tie::Organised => vec![("resume", "contest-card-resume", Choice::Open), later],
            Tie::Entered => vec![("resume", "contest-card-open", Choice::Open), later],
        };
        let mut choice = body.clicked.then_some(Choice::Open);
        for (name, key, means) in buttons {
            let label = tr!(lang, key);
            let button = match name {
                "enter" | "resume" => Button::primary(&label),
                "dismiss" => Button::quiet(&label),
                _ => Button::soft(&label),
            };
            if button_right(ui, &mut row, &format!("{id}.{name}"), button, 36.0) {
                choice = Some(means);
            }
        }
        let (stage, tone) = match (poster.round, poster.rounds) {
            _ if poster.over => (tr!(lang, "contest-stage-over"), Tone::Plain),
            (0, _) => (tr!(lang, "contest-stage-entries"), Tone::Inviting),
            (round, all) => (
                tr!(lang, "contest-card-round", round = round, all = all.unwrap_or(round)),
                Tone::Good,
            ),
        };
        let mut lines = row.centred(row.w, 46.0);
        let mut top = lines.cut_top(26.0);
        let room = ui.measure(&stage, Style::CAPTION.bold()) + 28.0;
        let width = ui.text(
            &self.title,
            Rect { w: top.w - room, ..top },
            Style::sans(17.0).bold().colour(INK),
        );
        ui.tag(&stage, vec2(top.cut_left(width + room).right(), top.center().y), tone);
        let (text, urgent) =
            self.news.as_ref().map_or((&self.facts, false), |(text, urgent)| (text, *urgent));
        ui.text(text, lines, Style::sans(13.0).colour(if urgent { CINNABAR } else { SOFT_INK }));
        choice
    }
}
