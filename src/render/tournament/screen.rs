//! A tournament's screen: what happens to oneself, the lists, and the panels beside them.

use super::dialogs::Dialog;
use super::heading::{band, bar};
use super::names::NamesDialog;
use super::pairings::Pairings;
use super::view::{Tally, View};
use super::{Action, Click, News, entrants, side, standings};
use crate::client::{Identity, TournamentSession, TournamentUpdate};
use crate::i18n::{Lang, tr};
use crate::render::page::{self, Rows};
use crate::render::panel::{COLUMN, gap};
use crate::render::phones::Sign;
use crate::render::ui::palette::HAIRLINE;
use crate::render::ui::{Cut, Rect, Scroll, Shadow, TextBox, Ui};
use crate::table::{Nickname, PersonId};
use crate::tournament::{Status, Tournament};

const PAIRINGS: usize = 0;
const STANDINGS: usize = 1;
const ENTRANTS: usize = 2;
/// With fewer people every name is in sight.
const SEARCH_FROM: usize = 9;

/// What the window has beside the tournament.
#[derive(Default)]
pub struct Around {
    pub phones: Sign,
    /// Our own game runs out of sight, and wants this of us.
    pub playing: bool,
    pub call: Option<String>,
}

pub struct TournamentScreen {
    me: PersonId,
    tally: Tally,
    /// None until the tournament is known.
    tab: Option<usize>,
    search: TextBox,
    pairings: Pairings,
    /// Of the standings, the entrants and the teams.
    lists: [Rows; 3],
    announcements: Scroll,
    dialog: Option<Dialog>,
}

impl TournamentScreen {
    pub fn new(me: PersonId) -> Self {
        let (tally, pairings, lists, announcements) = Default::default();
        let search = TextBox::words(Nickname::MOST);
        Self { me, tally, tab: None, search, pairings, lists, announcements, dialog: None }
    }

    /// Turns to the list that an update has changed.
    pub fn follow(&mut self, update: &TournamentUpdate, tournament: &Tournament) {
        match update {
            TournamentUpdate::Opened | TournamentUpdate::Link { .. } => {
                self.tally = Tally::default()
            }
            TournamentUpdate::Paired => {
                (self.tab, self.pairings) = (Some(PAIRINGS), Pairings::default())
            }
            TournamentUpdate::Standings if tournament.is_over() => self.tab = Some(STANDINGS),
            _ => {}
        }
    }

    /// The same as at the top of the screen, for others to show.
    pub fn news(&mut self, lang: Lang, session: &TournamentSession) -> Option<News> {
        let tournament = session.tournament()?;
        self.tally.refresh(tournament);
        let (me, session, sought) = (session.player(), Some(session), String::new());
        Some(
            View { tournament, session, me, tally: &self.tally, lang, sought, playing: false }
                .news(),
        )
    }

    /// While the organiser has yet to answer.
    pub fn connecting(ui: &mut Ui) -> Option<Action> {
        let frame = page::Frame::draw(ui, &tr!(ui.lang, "at-board-back"));
        let [heading, advice] =
            ["contest-connecting", "contest-connecting-advice"].map(|key| tr!(ui.lang, key));
        page::notice(ui, frame.room, &heading, &advice);
        frame.back.then_some(Action::Back)
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        identity: &Identity,
        (tournament, session): (&Tournament, Option<&TournamentSession>),
        around: &Around,
    ) -> Option<Action> {
        self.tally.refresh(tournament);
        let tally = std::mem::take(&mut self.tally);
        let view = View {
            tournament,
            session,
            me: tournament.player_of(self.me),
            tally: &tally,
            lang: ui.lang,
            sought: self.search.text().trim().to_lowercase(),
            playing: around.playing,
        };
        let (mut room, gap, compact) = (ui.screen(), gap(ui), ui.compact());
        let in_bar = bar(ui, &mut room, &view, around);
        let mut room = room.inset(if compact { 12.0 } else { 24.0 }, gap + 4.0);
        let column = room.cut_right(if compact { 236.0 } else { COLUMN });
        room.cut_right(gap);
        let in_band = band(ui, room.cut_top(if compact { 62.0 } else { 76.0 }), &view, around);
        room.cut_top(gap);
        let in_lists = self.lists(ui, room, &view);
        let beside = side::draw(ui, column, &view, &mut self.announcements);
        let pasted = (view.organises() && ui.paste_key())
            .then(|| Click::Open(Dialog::Names(NamesDialog::new(ui).into())));
        let mut click = in_bar.or(in_band).or(in_lists).or(beside).or(pasted);
        if let Some(answer) = self.dialog.as_mut().and_then(|it| it.frame(ui, &view, identity)) {
            (self.dialog, click) = (None, answer);
        }
        self.tally = tally;
        if session.is_some_and(|it| it.awaits_answer() && it.is_linked()) {
            ui.keep_moving();
        }
        match click? {
            Click::Act(action) => return Some(action),
            Click::Open(dialog) => self.dialog = Some(dialog),
        }
        None
    }

    fn lists(&mut self, ui: &mut Ui, mut card: Rect, view: &View) -> Option<Click> {
        let (lang, tournament) = (ui.lang, view.tournament);
        ui.card(card, Shadow::Resting);
        let mut head = card.cut_top(44.0).inset(12.0, 0.0);
        ui.fill(Rect { y: head.bottom() - 1.0, h: 1.0, ..head }, 0.0, HAIRLINE);
        let count = tournament.players.iter().filter(|it| it.has_place()).count();
        let knocks =
            view.organises() && tournament.players.iter().any(|it| it.status == Status::Waiting);
        let labels = ["pairings", "standings", "entrants", "teams"]
            .map(|name| tr!(lang, &format!("contest-tab-{name}"), count = count));
        let tabs = labels.iter().enumerate().map(|(at, it)| (&**it, at == ENTRANTS && knocks));
        let tabs: Vec<_> = tabs.take(3 + usize::from(!view.tally.teams.is_empty())).collect();
        let tab = self.tab.get_or_insert(match tournament.round() {
            None => ENTRANTS,
            Some(_) if tournament.is_over() => STANDINGS,
            Some(_) => PAIRINGS,
        });
        *tab = (*tab).min(tabs.len() - 1);
        ui.tabs("tournament.tab", head.cut_left(108.0 * tabs.len() as f32), &tabs, tab);
        if tournament.players.len() >= SEARCH_FROM {
            let rect = head.cut_right(190.0).centred(190.0, 30.0);
            ui.text_box("tournament.search", rect, &mut self.search, &tr!(lang, "contest-search"));
        }
        card.cut_bottom(6.0);
        let [ranks, people, teams] = &mut self.lists;
        match *tab {
            PAIRINGS => return self.pairings.draw(ui, card, view),
            ENTRANTS => return entrants::draw(ui, card, view, people),
            STANDINGS => standings::draw(ui, card, view, ranks),
            _ => standings::teams(ui, card, view, teams),
        }
        None
    }
}
