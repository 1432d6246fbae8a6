//! The bar across the top of the viewer.

use super::saving::State;
use super::turns::Turns;
use super::{Body, Viewer};
use crate::client::{Identity, game_name, wording};
use crate::games::{CATALOGUE, Export, Game};
use crate::i18n::{Lang, tr};
use crate::render::top_bar;
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Ui};
use crate::study::Study;

/// Seconds for which a write goes unmentioned.
const QUICK: f64 = 0.4;
/// The rule whose choices are offered for a new study.
pub const VARIANT: &str = "variant";

#[derive(Clone, Copy)]
pub enum Click {
    Back,
    /// Against the computer, or else at a table in the hall.
    PlayOn(bool),
    SetUp,
    Fen,
    Record(&'static Export),
    Picture,
    /// With a variant other than its usual one.
    New(&'static dyn Game, Option<&'static str>),
}

impl Viewer {
    /// Cuts the bar from the top of `area`. One who is at a table has no `identity` to open another.
    pub(super) fn bar(
        &mut self,
        ui: &mut Ui,
        area: &mut Rect,
        identity: Option<&Identity>,
    ) -> Option<Click> {
        let lang = ui.lang;
        let way_out = match self.lesson().filter(|it| it.partner().is_none()) {
            Some(lesson) if lesson.teaches() => "lesson-end",
            Some(_) => "lesson-leave",
            None => "viewer-back",
        };
        let (mut bar, back) = top_bar::draw(ui, area, "viewer.back", &tr!(lang, way_out));
        let mut click = back.then_some(Click::Back);

        if let Some(turns) = self.study() {
            turns.lesson_buttons(ui, &mut bar, identity);
            if identity.is_some() && turns.is_judged() && turns.class.is_none() {
                click = play_on(ui, &mut bar).or(click);
            }
        }
        let bare = self.study().is_some();
        // A file would hold the answer.
        if self.study().is_none_or(|turns| !turns.is_asked()) {
            click = self.tools(ui, &mut bar, bare).or(click);
        }
        let offered = identity.is_some_and(|it| self.offer_keeping(ui, &mut bar, it));
        if let Body::Turns(turns) = &mut self.body
            && turns.replay.is_editable()
            && !turns.is_pupil()
        {
            if !offered {
                save(ui, &mut bar, turns, &mut self.saved_at);
            }
            if turns.game.arranger().is_some() {
                let (label, tip) = (tr!(lang, "board-set-up"), tr!(lang, "board-set-up-tip"));
                let button = Button::quiet(&label).icon(Icon::Grid).tip(&tip);
                let sets_up = top_bar::button(ui, &mut bar, "study.set-up", button);
                click = sets_up.then_some(Click::SetUp).or(click);
            }
            click = begin(ui, &mut bar).or(click);
        }

        top_bar::title(ui, &mut bar, &tr!(lang, &format!("game-{}", self.game())));
        if self.study().is_some_and(|turns| turns.review_status(ui, bar)) {
            return click;
        }
        let rules = self.rules.as_ref().map(|rules| wording::summary(lang, self.game, rules));
        let taught = self.classroom().map(|(lesson, replay, _)| lesson.title(replay, lang));
        let title = taught.or_else(|| self.study()?.title());
        let is_game = !self.players.is_empty() || !bare;
        let kind = || tr!(lang, if is_game { "viewer-title" } else { "board-title" });
        let parts = [title.unwrap_or_else(kind), self.players()];
        top_bar::details(ui, bar, parts.into_iter().chain(rules));
        click
    }

    /// Says whether it does. An edit ends the offer, since a study keeps itself.
    fn offer_keeping(&mut self, ui: &mut Ui, bar: &mut Rect, identity: &Identity) -> bool {
        let is_study =
            self.study().is_some_and(|it| it.is_replaced || it.saving.state() != State::Unsaved);
        let Some(keeping) = self.keeping.as_mut().filter(|_| !is_study) else { return false };
        keeping.follow(ui);
        let (label, kept) = (tr!(ui.lang, "library-keep"), tr!(ui.lang, "library-is-kept"));
        if keeping.kept.is_some() {
            top_bar::button(ui, bar, "viewer.kept", Button::quiet(&kept).icon(Icon::Tick));
        } else if top_bar::button(ui, bar, "viewer.keep", Button::quiet(&label).icon(Icon::Book)) {
            keeping.start(ui.lang, identity.librarian());
        }
        true
    }

    /// What is shown, if it can be edited.
    pub(super) fn study(&mut self) -> Option<&mut Turns> {
        match &mut self.body {
            Body::Turns(turns) if turns.replay.is_editable() => Some(turns),
            _ => None,
        }
    }

    fn players(&self) -> String {
        let mut names = self.players.clone();
        names.dedup();
        names.join(" – ")
    }

    /// The ways to take the game away, cut from the bar's right. They are `bare` icons among many.
    fn tools(&self, ui: &mut Ui, bar: &mut Rect, bare: bool) -> Option<Click> {
        // A FEN is copied, and needs no file.
        let formats: Vec<_> = self.game.exports().iter().filter(|it| it.id != "fen").collect();
        let lang = ui.lang;
        let mut tool = |ui: &mut Ui, name: &str, icon| {
            let (label, right) = (tr!(lang, &format!("viewer-{name}")), bar.right());
            let button = if bare { Button::quiet("").tip(&label) } else { Button::quiet(&label) };
            let clicked = top_bar::button(ui, bar, &format!("viewer.{name}"), button.icon(icon));
            (clicked, Rect { x: bar.right(), w: right - bar.right(), ..*bar })
        };
        let picture = tool(ui, "picture", Icon::Picture).0.then_some(Click::Picture);
        if formats.is_empty() {
            return picture;
        }
        let (opens, anchor) = tool(ui, "record", Icon::Download);
        let item = |&&Export { id, .. }: &&Export| {
            MenuItem::new(format!("viewer.{id}"), tr!(lang, &format!("export-{id}")))
        };
        let chosen = ui.menu("viewer.record", anchor, opens, || formats.iter().map(item).collect());
        let fen = tool(ui, "fen", Icon::Copy).0.then_some(Click::Fen);
        picture.or(fen).or(chosen.map(|index| Click::Record(formats[index])))
    }

    pub(super) fn file_name(&mut self, lang: Lang) -> String {
        let title = self.study().and_then(|turns| turns.title()).unwrap_or_else(|| self.players());
        let title: String = title.chars().take(48).collect();
        format!("{} {title}", tr!(lang, &format!("game-{}", self.game()))).trim().to_owned()
    }
}

/// The button that says whether the study is saved, and names it.
fn save(ui: &mut Ui, bar: &mut Rect, turns: &mut Turns, saved_at: &mut f64) {
    let state = turns.saving.state();
    if state != State::Writing {
        *saved_at = ui.time();
    }
    let (key, tip) = match state {
        State::Unsaved => ("board-save", "board-name-tip"),
        State::Failing => ("board-unsaved", "board-unsaved-tip"),
        State::Writing if !ui.is_before(*saved_at + QUICK) => ("board-saving", "board-saved-tip"),
        State::Writing | State::Saved => ("board-saved", "board-saved-tip"),
    };
    let [label, tip] = [key, tip].map(|key| tr!(ui.lang, key));
    let button = match state {
        State::Failing => Button::danger(&label),
        State::Unsaved => Button::quiet(&label).icon(Icon::Book),
        _ => Button::quiet(&label).icon(Icon::Tick),
    };
    // One width for all, so that its neighbours stand still.
    let rect = bar.cut_right(96.0);
    turns.wants_naming |= ui.button("study.save", rect, button.tip(&tip));
    if turns.is_saved() {
        ui.landmark("study.saved", rect);
    }
}

/// The ways to a table.
fn play_on(ui: &mut Ui, bar: &mut Rect) -> Option<Click> {
    let lang = ui.lang;
    let (label, tip) = (tr!(lang, "board-play-on"), tr!(lang, "viewer-play-on-tip"));
    let button = Button::soft(&label).tip(&tip);
    let rect = bar.cut_right(ui.button_width(button, 32.0)).inset(0.0, 2.0);
    bar.cut_right(8.0);
    let item = |(name, icon)| {
        MenuItem::new(format!("play-on.{name}"), tr!(lang, &format!("board-against-{name}")))
            .icon(icon)
    };
    let items = || [("computer", Icon::Screen), ("others", Icon::People)].map(item).into();
    let opens = ui.button("viewer.play-on", rect, button);
    ui.menu("viewer.play-on", rect, opens, items).map(|index| Click::PlayOn(index == 0))
}

/// The ways to another study.
fn begin(ui: &mut Ui, bar: &mut Rect) -> Option<Click> {
    let (lang, label, right) = (ui.lang, tr!(ui.lang, "board-new"), bar.right());
    let opens = top_bar::button(ui, bar, "study.new", Button::quiet(&label).icon(Icon::Plus));
    let anchor = Rect { x: bar.right(), w: right - bar.right(), ..*bar };
    let games = CATALOGUE.iter().copied().filter(|&game| Study::check_game(game).is_ok());
    let mut choices = games.flat_map(|game| {
        let key = game.rule_keys().iter().find(|it| it.key == VARIANT);
        let others = key.into_iter().flat_map(|key| &key.choices[1..]).map(|&it| Some(it));
        [None].into_iter().chain(others).map(move |variant| (game, variant))
    });
    let item = |(game, variant): (&dyn Game, Option<&str>)| {
        let (id, name) = (game.id(), game_name(lang, game.id()));
        let Some(variant) = variant else {
            let apart = id != CATALOGUE[0].id();
            return MenuItem { apart, ..MenuItem::new(format!("study.new.{id}"), name) };
        };
        let label = tr!(lang, &format!("rule-{id}-{VARIANT}-{variant}"));
        MenuItem::new(format!("study.new.{id}.{variant}"), name + wording::SEPARATOR + &label)
    };
    let chosen = ui.menu("study.new", anchor, opens, || choices.clone().map(item).collect());
    choices.nth(chosen?).map(|(game, variant)| Click::New(game, variant))
}
