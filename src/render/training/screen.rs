//! A drill: its board with the solver's side nearest, and one or two columns of panels.

use super::side::Side;
use super::{Way, moves, panels};
use crate::client::training::{Card, Drill, Mood};
use crate::client::{Explained, Identity, Session, Update, game_name};
use crate::games::Level;
use crate::games::scene::Mark;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::page::Frame;
use crate::render::pages::Turn;
use crate::render::panel::gap;
use crate::render::sound::Sound;
use crate::render::ui::{Button, Cut, Icon, KeyCode, Rect, Scroll, Ui, vec2};
use crate::render::viewer::{Board, Pose, Viewer};
use crate::render::{catalogue, computer, top_bar};
use crate::store::Settings;

const NARROWEST: f32 = 280.0;
const WIDEST: f32 = 380.0;
const SIDE: f32 = 232.0;

/// What the solver asks for, other than a move.
pub enum Wish {
    Hint,
    Answer,
    TakeBack,
    Again,
    Next,
    Open(usize),
    Filter(crate::client::training::Filter),
    Study,
    /// A first game, after the course.
    Play,
}

pub struct Screen {
    pub drill: Drill,
    heading: String,
    board: Board,
    side: Side,
    moves: Scroll,
    /// The table, until it has let us in.
    entering: Option<Box<Session>>,
}

impl Screen {
    pub fn new(heading: String, drill: Drill) -> Result<Self, Reason> {
        let (board, moves) = (Board::new(drill.game(), catalogue::replays)?, Scroll::following());
        Ok(Self { drill, heading, board, side: Side::default(), moves, entering: None })
    }

    pub fn frame(&mut self, ui: &mut Ui, identity: &Identity, settings: &Settings) -> Option<Way> {
        self.drill.poll();
        let (lang, card) = (ui.lang, self.drill.card(ui.lang));
        let (left, board, mut right) = self.places(ui);
        // The board comes first, so that Escape puts a lifted piece down before it leaves.
        self.board(ui, board, &card, settings);
        let mut frame = Frame::draw(ui, &self.heading);
        let mut wish = self.bar(ui, &mut frame, &card, left.is_none());

        panels::task(ui, &mut right, &card);
        let colour = self.board.colour(self.drill.solver());
        wish = panels::verdict(ui, &mut right, &card, colour).or(wish);
        moves::draw(ui, right, &mut self.drill, &mut self.moves);
        wish = self.side.frame(ui, left, &self.drill, identity.training()).or(wish);
        let goes_on = card.over && (ui.key(KeyCode::Enter) || ui.key(KeyCode::Space));
        let wish = wish.or_else(|| super::buttons::way_on(&card).filter(|_| goes_on));
        let turn = wish.and_then(|wish| {
            self.grant(ui, wish, identity).map_err(|why| ui.refuse(why.message(lang))).ok()?
        });
        self.drill.trouble().into_iter().for_each(|why| ui.refuse(why.message(lang)));
        self.sound(ui);
        turn.or(frame.back.then_some(Turn::Back)).map(Way::Turn).or_else(|| self.enter(ui))
    }

    fn bar(&mut self, ui: &mut Ui, frame: &mut Frame, card: &Card, narrow: bool) -> Option<Wish> {
        let lang = ui.lang;
        let (label, early) = (tr!(lang, "learn-study"), tr!(lang, "learn-study-later"));
        let button = Button::quiet(&label).icon(Icon::Pen).disabled((!card.over).then_some(&early));
        let studies = frame.button(ui, "training.study", button);
        let label = self.side.title(lang, &self.drill);
        if narrow && frame.button(ui, "training.side", Button::quiet(&label).icon(Icon::Book)) {
            self.side.open();
        }
        let place = self.drill.tasks().map(|(all, at)| format!("{} / {}", at + 1, all.len()));
        let game = game_name(lang, self.drill.game().id());
        let game = Some(game).filter(|game| !self.heading.contains(game));
        top_bar::details(ui, frame.bar, game.into_iter().chain(place));
        studies.then_some(Wish::Study)
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, card: &Card, settings: &Settings) {
        let (drill, pictures) = (&mut self.drill, settings.pictures);
        let pose = Pose { bottom: drill.solver(), movable: card.can_move, pictures };
        let played = self.board.frame(ui, rect, drill.replay(), pose);
        ui.landmark(&format!("training.id.{}", drill.id()), rect);
        drill.drawings().iter().for_each(|drawing| self.board.sketch(ui, drawing));
        let (replay, is_judged) = (drill.replay(), [Mood::Right, Mood::Wrong, Mood::Solved]);
        let last = replay.played(replay.ply()).filter(|_| replay.ply() == drill.plies());
        if last.is_some_and(|it| it.seat == drill.solver())
            && is_judged.contains(&card.mood)
            && !card.can_move
            && let Ok(scene) = drill.view().map(|view| view.scene(ui.lang))
            && let Some(&(point, _)) = scene.marks.iter().find(|it| it.1 == Mark::MovedTo)
            && let Some(at) = self.board.point(&scene.points[point].name)
        {
            let radius = (rect.h / 48.0).max(10.0);
            panels::badge(ui, at + vec2(1.6, -1.6) * radius, radius, card.mood);
        }
        if let Some(text) = played {
            drill.play(&text).unwrap_or_else(|why| ui.refuse(why.message(ui.lang)));
            ui.keep_moving();
        }
    }

    fn sound(&mut self, ui: &Ui) {
        let sound = match self.drill.cue() {
            Some(Mood::Right) => Sound::Single,
            Some(Mood::Wrong) => Sound::Refused,
            Some(Mood::Solved) => Sound::Triple,
            Some(Mood::Failed) => Sound::Loss,
            _ => return,
        };
        // After the move's own.
        ui.speaker.play_after(sound, std::time::Duration::from_millis(140));
    }

    fn grant(
        &mut self,
        ui: &mut Ui,
        wish: Wish,
        identity: &Identity,
    ) -> Result<Option<Turn>, Reason> {
        let drill = &mut self.drill;
        let renews = matches!(wish, Wish::Again | Wish::Next | Wish::Open(_) | Wish::Filter(_));
        match wish {
            Wish::Hint => drill.hint(),
            Wish::Answer => drill.show_answer(),
            Wish::TakeBack => drill.take_back(),
            Wish::Again => drill.again()?,
            Wish::Next => drill.advance()?,
            Wish::Open(place) => drill.open(place)?,
            Wish::Filter(filter) => drill.set_filter(filter)?,
            Wish::Study => {
                let viewer = Viewer::of_tree(drill.study(ui.lang)?, catalogue::replays)?;
                return Ok(Some(Turn::Viewer(viewer.facing(drill.solver()).into())));
            }
            Wish::Play => {
                let setup = computer::untimed(drill.game());
                let weakest = Level::offered(drill.game()).first().copied();
                let weakest = weakest.unwrap_or(Level::Random);
                self.entering = Some(identity.against(setup, &weakest.into())?.into());
            }
        }
        if renews {
            self.board = Board::new(drill.game(), catalogue::replays)?;
        }
        ui.keep_moving();
        Ok(None)
    }

    fn enter(&mut self, ui: &mut Ui) -> Option<Way> {
        let session = self.entering.as_mut()?;
        ui.cover(ui.screen());
        ui.keep_moving();
        match session.poll()? {
            Update::Joined(_) => return self.entering.take().map(Way::Table),
            Update::Closed(Explained { reason, .. }) => ui.refuse(reason.message(ui.lang)),
            _ => return None,
        }
        self.entering = None;
        None
    }

    /// The left column if there is room for one, the board, and the right column.
    fn places(&self, ui: &Ui) -> (Option<Rect>, Rect, Rect) {
        let (compact, mut area) = (ui.compact(), ui.screen());
        area.cut_top(top_bar::height(ui));
        let margin = if compact { vec2(12.0, 8.0) } else { vec2(24.0, 14.0) };
        let (room, gap) = (area.inset(margin.x, margin.y), gap(ui) + 6.0);
        let size = self.board.fit(room.size() - vec2(NARROWEST + gap, 0.0), compact);
        let spare = room.w - size.x - gap;
        let side = if spare >= NARROWEST + gap + SIDE { SIDE + gap } else { 0.0 };
        let width = (spare - side).min(WIDEST).floor();
        let mut row = room.centred(side + size.x + gap + width, room.h);
        row.move_to(row.point().round());
        let right = row.cut_right(width);
        row.cut_right(gap);
        let mut board = row.cut_right(size.x).centred(size.x, size.y);
        board.move_to(board.point().round());
        ((side > 0.0).then(|| row.cut_left(SIDE)), board, right)
    }
}
