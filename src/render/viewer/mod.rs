//! The screen that replays a record of any game.
//!
//! [`Viewer`] owns the top bar, the [`Deck`] of controls and the dialogs. Between them a
//! turn-based game draws its [`TurnReplay`] beside the panels, and a real-time game its [`RoundReplay`].

mod bar;
mod deck;
mod engine;
mod export;
mod graph;
mod list;
mod notes;
mod players;
mod replay;
mod row;
mod sequel;
mod turns;

pub use self::deck::Track;
pub use self::graph::badge;
pub use self::replay::{FindReplays, Replays, RoundReplay, Still, TurnReplay};

use self::bar::Click;
use self::deck::Deck;
use self::export::Export;
use self::sequel::Sequel;
use self::turns::Turns;
use super::ui::{Cut, KeyCode, Rect, Ui};
use crate::client::{Identity, Session};
use crate::games::{Game, GameTree, Rules};
use crate::i18n::Lang;
use crate::reason::Reason;
use crate::store::{Record, Settings};
use crate::table::PersonId;

/// What the window should do after a frame of the viewer.
pub enum ViewerAction {
    Back,
    /// Show this table. Keep the viewer, and come back to it when the table is left.
    Enter(Box<Session>),
}

enum Body {
    Turns(Box<Turns>),
    /// With the tick shown, counted from the round's first.
    Round(Box<dyn RoundReplay>, usize),
}

enum Dialog {
    Export(Box<Export>),
    Sequel(Box<Sequel>),
}

pub struct Viewer {
    game: &'static dyn Game,
    /// None for another program's file, which does not say how it was timed or who saw what.
    rules: Option<Rules>,
    /// The players, which also name an exported file.
    title: String,
    /// By seat, until the first frame has brought the person at the screen to the front.
    people: Vec<Option<PersonId>>,
    body: Body,
    deck: Deck,
    dialog: Option<Dialog>,
}

impl Viewer {
    pub fn of_record(record: &Record, find: FindReplays, lang: Lang) -> Result<Self, Reason> {
        let game = record.setup.recorded_game()?;
        let rules = Some(record.setup.rules.clone());
        let people = record.players.iter().map(|player| Some(player.as_ref()?.id)).collect();
        let Replays::Round(open) = replays(game, find)? else {
            return Ok(Self { rules, people, ..Self::of_tree(record.game_tree_in(lang)?, find)? });
        };
        let names = record.players.iter().flatten().map(|player| player.name_in(lang));
        let body = Body::Round(open(record)?, 0);
        Ok(Self { rules, people, ..Self::new(game, names.collect(), body) })
    }

    pub fn of_tree(tree: GameTree, find: FindReplays) -> Result<Self, Reason> {
        let game = tree.game;
        let Replays::Turns(board) = replays(game, find)? else {
            return Err(Reason::new("no_turns"));
        };
        let turns = Turns::new(tree, board())?;
        let names = turns.names.iter().flatten().cloned().collect();
        Ok(Self::new(game, names, Body::Turns(turns.into())))
    }

    fn new(game: &'static dyn Game, mut names: Vec<String>, body: Body) -> Self {
        names.dedup();
        let deck = Deck::new(matches!(body, Body::Round(..)));
        Self {
            game,
            rules: None,
            people: Vec::new(),
            title: names.join(" – "),
            body,
            deck,
            dialog: None,
        }
    }

    /// The id of the game shown.
    pub fn game(&self) -> &'static str {
        self.game.id()
    }

    /// Fills the window.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        identity: &Identity,
        settings: &mut Settings,
    ) -> Option<ViewerAction> {
        self.face(identity.id());
        self.draw(ui, ui.screen(), Some(identity), settings)
    }

    /// The same for someone who is at a table, and so cannot open another. Says whether it goes on.
    pub fn frame_at_table(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        me: PersonId,
        settings: &mut Settings,
    ) -> bool {
        self.face(me);
        self.draw(ui, area, None, settings).is_none()
    }

    fn face(&mut self, me: PersonId) {
        let mut seats = (0..).zip(std::mem::take(&mut self.people));
        let Some((seat, _)) = seats.find(|&(_, id)| id == Some(me)) else { return };
        match &mut self.body {
            Body::Turns(turns) => turns.bottom = seat,
            Body::Round(round, _) => round.watch(seat),
        }
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        identity: Option<&Identity>,
        settings: &mut Settings,
    ) -> Option<ViewerAction> {
        let click = self.bar(ui, &mut area, identity.is_some());
        let board = match &mut self.body {
            Body::Turns(turns) => turns.frame(ui, area, &mut self.deck, settings),
            Body::Round(round, at) => {
                let strip = area.cut_bottom(Deck::HEIGHT);
                *at =
                    self.deck.frame(ui, strip, round.track(*at), |ui, rect| round.marks(ui, rect));
                round.frame(ui, area, *at, settings);
                area
            }
        };
        let click = click.or_else(|| ui.key(KeyCode::Escape).then_some(Click::Back));
        if let Some(click) = click {
            self.deck.pause();
            if matches!(click, Click::Back) {
                return Some(ViewerAction::Back);
            }
            match self.open(ui, click, board, settings) {
                Ok(dialog) => self.dialog = dialog,
                Err(reason) => ui.refuse(reason.message(ui.lang)),
            }
        }
        self.dialogs(ui, identity, settings)
    }

    fn open(
        &self,
        ui: &mut Ui,
        click: Click,
        board: Rect,
        settings: &Settings,
    ) -> Result<Option<Dialog>, Reason> {
        let (lang, name) = (ui.lang, self.file_name(ui.lang));
        Ok(match (click, &self.body) {
            (Click::Picture, _) => Some(Dialog::Export(Export::picture(ui, board, &name)?.into())),
            (Click::Record(format), Body::Turns(turns)) => {
                let export = Export::record(lang, turns.replay.game_tree(), format, &name)?;
                Some(Dialog::Export(export.into()))
            }
            (Click::Fen, Body::Turns(turns)) => {
                export::copy_position(ui, &turns.replay).map(|()| None)?
            }
            (Click::PlayOn, Body::Turns(turns)) => {
                Some(Dialog::Sequel(Sequel::new(&turns.replay, &settings.computer)?.into()))
            }
            _ => None,
        })
    }

    fn dialogs(
        &mut self,
        ui: &mut Ui,
        identity: Option<&Identity>,
        settings: &mut Settings,
    ) -> Option<ViewerAction> {
        let session = match self.dialog.as_mut()? {
            Dialog::Export(export) => export.frame(ui).map(|()| None)?,
            Dialog::Sequel(sequel) => sequel.frame(ui, identity?, &mut settings.computer)?,
        };
        self.dialog = None;
        if let (Some(_), Body::Turns(turns)) = (&session, &mut self.body) {
            turns.rest();
        }
        session.map(ViewerAction::Enter)
    }
}

fn replays(game: &dyn Game, find: FindReplays) -> Result<Replays, Reason> {
    find(game.id()).ok_or_else(|| Reason::new("unknown_game").with("game", game.id()))
}
