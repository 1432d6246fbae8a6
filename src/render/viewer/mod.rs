//! The screen that replays a record of any game, and on which one without secrets is studied.
//!
//! [`Viewer`] owns the top bar, the [`Deck`] of controls and the dialogs. Between them a
//! turn-based game draws its [`TurnReplay`] beside the panels, and a real-time game its [`RoundReplay`].

mod bar;
mod board;
mod columns;
mod comment;
mod deck;
mod engine;
mod export;
mod graph;
mod lesson;
mod list;
mod naming;
mod notes;
mod players;
mod replay;
mod row;
mod saving;
mod sequel;
mod setup;
mod tools;
mod turns;

use std::path::{Path, PathBuf};

pub use self::board::{Board, Pose};
pub use self::deck::Track;
pub use self::graph::badge;
pub use self::lesson::Errand;
pub use self::replay::{
    FindReplays, PieceLook, Plane, Replays, RoundReplay, Still, Touch, TurnReplay,
};
pub use self::setup::SetUp;

use self::bar::Click;
use self::deck::Deck;
use self::export::Export;
use self::naming::Naming;
use self::saving::Saving;
use self::sequel::Sequel;
use self::turns::Turns;
use super::computer::ComputerForm;
use super::keeping::Keeping;
use super::ui::{Cut, KeyCode, Rect, Ui};
use crate::client::{Advice, Identity, Replay, Session};
use crate::games::{Game, GameTree, Rules};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::store::{Opponent, Record, Settings};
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
    Naming(Box<Naming>),
    Sequel(Box<Sequel>),
    SetUp(Box<SetUp>),
    Engine(Box<ComputerForm>),
}

pub struct Viewer {
    game: &'static dyn Game,
    /// None for another program's file, which does not say how it was timed or who saw what.
    rules: Option<Rules>,
    /// They also name an exported file.
    players: Vec<String>,
    /// By seat, until the first frame has brought the person at the screen to the front.
    people: Vec<Option<PersonId>>,
    body: Body,
    deck: Deck,
    /// When the disk last had all of the study.
    saved_at: f64,
    dialog: Option<Dialog>,
    /// The lone game of an opened file, which the bar offers to keep.
    pub keeping: Option<Keeping>,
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

    /// An edit makes a new study of it, and its own file stays as it is.
    pub fn of_tree(tree: GameTree, find: FindReplays) -> Result<Self, Reason> {
        Ok(Self::of_turns(Turns::new(Replay::new(tree)?, find)?))
    }

    /// A new study, at the usual start.
    pub fn fresh(game: &'static dyn Game, find: FindReplays) -> Result<Self, Reason> {
        Ok(Self::of_turns(Turns::new(Replay::fresh(game, Rules::default(), None)?, find)?))
    }

    /// A study of the library, as just read from the file that will follow its edits.
    pub fn of_study(tree: GameTree, path: PathBuf, find: FindReplays) -> Result<Self, Reason> {
        let mut turns = Turns::new(Replay::new(tree)?, find)?;
        turns.saving = Saving::of_file(path, &turns.replay)?;
        Ok(Self::of_turns(turns))
    }

    fn of_turns(turns: Turns) -> Self {
        Self::new(turns.game, Vec::new(), Body::Turns(turns.into()))
    }

    fn new(game: &'static dyn Game, players: Vec<String>, body: Body) -> Self {
        let deck = Deck::new(matches!(body, Body::Round(..)));
        let (rules, people, saved_at, dialog) = Default::default();
        Self { game, rules, people, players, body, deck, saved_at, dialog, keeping: None }
    }

    /// With this seat's side nearest.
    pub fn facing(mut self, seat: crate::games::Seat) -> Self {
        if let Body::Turns(turns) = &mut self.body {
            turns.bottom = seat;
        }
        self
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
        self.draw(ui, ui.screen(), Some(identity), Some(identity.profile.folder()), settings)
    }

    /// The same for someone who is at a table, and so cannot open another. Says whether it goes on.
    pub fn frame_at_table(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        session: &Session,
        settings: &mut Settings,
    ) -> bool {
        self.face(session.me());
        self.draw(ui, area, None, session.folder(), settings).is_none()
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
        folder: Option<&Path>,
        settings: &mut Settings,
    ) -> Option<ViewerAction> {
        self.attend(ui, folder);
        let click = self.bar(ui, &mut area, identity);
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
        let action = self.dialogs(ui, identity, settings);
        self.attend(ui, folder);
        action
    }

    /// Keeps the lesson, the file and the bar up with the study.
    fn attend(&mut self, ui: &mut Ui, folder: Option<&Path>) {
        let Body::Turns(turns) = &mut self.body else { return };
        turns.follow_lesson(ui, folder);
        turns.catch_up(ui);
        turns.keep(ui, folder);
        (self.game, self.players) = (turns.game, turns.names.iter().flatten().cloned().collect());
        self.rules.take_if(|_| turns.is_replaced);
        if std::mem::take(&mut turns.wants_naming) {
            self.dialog = Some(Dialog::Naming(Naming::new(ui, turns).into()));
        }
    }

    fn open(
        &mut self,
        ui: &mut Ui,
        click: Click,
        board: Rect,
        settings: &Settings,
    ) -> Result<Option<Dialog>, Reason> {
        let (lang, name) = (ui.lang, self.file_name(ui.lang));
        Ok(match (click, &mut self.body) {
            (Click::Picture, _) => Some(Dialog::Export(Export::picture(ui, board, &name)?.into())),
            (Click::Record(format), Body::Turns(turns)) => {
                let export = Export::record(lang, &turns.replay.study().tidy(), format, &name)?;
                Some(Dialog::Export(export.into()))
            }
            (Click::Fen, Body::Turns(turns)) => {
                export::copy_position(ui, &turns.replay).map(|()| None)?
            }
            (Click::PlayOn(computer), Body::Turns(turns)) => {
                let last = computer.then_some(&settings.computer);
                Some(Dialog::Sequel(Sequel::new(&turns.replay, last)?.into()))
            }
            (Click::SetUp, Body::Turns(turns)) => {
                let (rules, position) =
                    (turns.replay.plain_rules(), turns.replay.position(turns.replay.ply()));
                let mut set_up = SetUp::new(turns.game, rules, &position, turns.find)?;
                set_up.bottom = turns.bottom;
                Some(Dialog::SetUp(set_up.into()))
            }
            (Click::New(game, variant), Body::Turns(turns)) => {
                let mut rules = Rules::default();
                variant.into_iter().for_each(|variant| rules.set(bar::VARIANT, variant));
                turns.begin(ui, Replay::fresh(game, rules, None)?, Saving::default());
                None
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
        if let Body::Turns(turns) = &mut self.body
            && std::mem::take(&mut turns.wants_engine)
        {
            let last =
                Opponent { use_engine: settings.outside_analysis, ..settings.computer.clone() };
            self.dialog = Some(Dialog::Engine(ComputerForm::new(&last, None).into()));
        }
        let session = match (self.dialog.as_mut()?, &mut self.body) {
            (Dialog::Export(export), _) => export.frame(ui).map(|()| None)?,
            (Dialog::Sequel(sequel), _) => sequel.frame(ui, identity?, &mut settings.computer)?,
            (Dialog::Naming(naming), Body::Turns(turns)) => {
                naming.frame(ui, turns).map(|()| None)?
            }
            (Dialog::SetUp(set_up), Body::Turns(turns)) => {
                let begun = set_up.frame(ui)?.map(|position| {
                    Replay::fresh(turns.game, turns.replay.plain_rules(), Some(&position))
                });
                match begun {
                    Some(Ok(replay)) => turns.begin(ui, replay, Saving::wanted()),
                    Some(Err(why)) => ui.refuse(why.message(ui.lang)),
                    None => {}
                }
                turns.bottom = set_up.bottom;
                None
            }
            (Dialog::Engine(form), Body::Turns(turns)) => {
                if form.engine_dialog(ui, &tr!(ui.lang, "board-engine"))? {
                    let Opponent { use_engine, engine, .. } = form.choice();
                    (settings.outside_analysis, turns.advice) = (use_engine, Advice::default());
                    if use_engine {
                        settings.computer.engine = engine;
                    }
                }
                None
            }
            (_, Body::Round(..)) => None,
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
