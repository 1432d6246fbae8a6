//! The top of a tournament's screen: its bar and menu, and the line on what happens to oneself.

use super::dialogs::Dialog;
use super::view::View;
use super::{Action, Around, Click, PlanForm, button_right, entrants};
use crate::client::{game_name, wording};
use crate::i18n::tr;
use crate::render::top_bar;
use crate::render::ui::palette::{BLUSH, CINNABAR, INK, SOFT_INK};
use crate::render::ui::{
    Button, Cut, Icon, KeyCode, MenuItem, Rect, Shadow, Style, Tone, Ui, vec2,
};
use crate::tournament::{Request, Status};

pub fn bar(ui: &mut Ui, room: &mut Rect, view: &View, around: &Around) -> Option<Click> {
    let (lang, tournament) = (ui.lang, view.tournament);
    let back = match view.session {
        Some(_) if around.playing => "contest-to-board",
        Some(_) => "table-hall",
        None => "page-back",
    };
    let (mut bar, back) = top_bar::draw(ui, room, "tournament.back", &tr!(lang, back));
    let mut click = (back || ui.key(KeyCode::Escape)).then_some(Click::Act(Action::Back));
    let label = tr!(lang, "hall-more");
    let more = Button::quiet(&label).icon(Icon::More);
    let rect = bar.cut_right(ui.button_width(more, bar.h));
    let opens = ui.button("tournament.more", rect, more);
    let item = |name: &&str| MenuItem {
        apart: ["csv", "stop", "close", "return"].contains(name),
        ..MenuItem::new(format!("tournament.{name}"), tr!(lang, &format!("contest-menu-{name}")))
    };
    let chosen = ui.menu("tournament.more", rect, opens, || menu(view).iter().map(item).collect());
    click = chosen.and_then(|at| Some(choose(view, menu(view).get(at)?))).or(click);
    if view.session.is_some() {
        let help = tr!(lang, "help-title");
        if top_bar::button(ui, &mut bar, "tournament.help", Button::quiet(&help).icon(Icon::Help)) {
            click = Some(Click::Act(Action::Help));
        }
        let (label, busy) = (tr!(lang, "projector-title"), tr!(lang, "contest-projector-busy"));
        let project =
            Button::quiet(&label).icon(Icon::Screen).disabled(around.playing.then_some(&busy));
        if top_bar::button(ui, &mut bar, "tournament.projector", project) {
            click = Some(Click::Act(Action::Project));
        }
        if around.phones.button(ui, &mut bar, "tournament.phones", ui.compact()) {
            click = Some(Click::Act(Action::Phones));
        }
    }
    // The brush lacks most characters that people type.
    let width = ui.text(&tournament.title(lang), bar, Style::sans(18.0).bold());
    bar.cut_left(width + 14.0);
    let system = tr!(lang, &format!("system-{}", tournament.plan.system.code()));
    let rules = wording::summary(lang, tournament.game, &tournament.plan.setup.rules);
    top_bar::details(ui, bar, [game_name(lang, tournament.game.id()), system, rules]);
    click
}

fn menu(view: &View) -> Vec<&'static str> {
    let (tournament, organises) = (view.tournament, view.organises());
    let begun = !tournament.rounds.is_empty();
    let last = match view.session {
        None => "return",
        Some(session) if session.runs_here() => "close",
        Some(_) => "stop",
    };
    let items = [
        ("plan", organises),
        ("finish", organises && begun && !tournament.is_over()),
        ("csv", true),
        ("html", true),
        ("pgn", begun),
        (last, !view.playing),
    ];
    items.into_iter().filter(|(_, offered)| *offered).map(|(name, _)| name).collect()
}

fn choose(view: &View, name: &'static str) -> Click {
    let (lang, tournament) = (view.lang, view.tournament);
    Click::Open(match name {
        "plan" => Dialog::Plan(PlanForm::of(tournament).into()),
        "finish" => {
            let text = tr!(lang, "desk-finish-text", round = tournament.rounds.len());
            Dialog::Ask("desk-finish", text, Request::Finish)
        }
        "stop" | "close" => return Click::Act(Action::Stop),
        "return" => return Click::Act(Action::Return),
        extension => Dialog::export(view, extension),
    })
}

/// The one line on what happens to oneself, with the button that goes with it.
pub fn band(ui: &mut Ui, rect: Rect, view: &View, around: &Around) -> Option<Click> {
    let (lang, tournament, news) = (ui.lang, view.tournament, view.news());
    ui.card(rect, Shadow::Resting);
    if news.urgent {
        ui.fill(rect, 12.0, BLUSH);
    }
    let mut row = rect.inset(16.0, 0.0);
    let is_out = view
        .me
        .and_then(|me| tournament.player(me))
        .is_none_or(|it| it.status == Status::Withdrawn);
    let step = match view.session {
        None => {
            (!tournament.is_over()).then_some(("resume", "contest-menu-return", Action::Return))
        }
        Some(_) if around.playing => Some(("board", "contest-to-board", Action::Back)),
        Some(session) if !session.is_linked() => None,
        Some(session) if session.own_table().is_some() => {
            Some(("seat", "contest-seat", Action::Seat))
        }
        Some(_) if is_out && tournament.check_entries().is_ok() => Some((
            "enter",
            if view.organises() { "plan-form-play" } else { "contest-enter" },
            Action::Enter,
        )),
        Some(_) => None,
    };
    let mut click = None;
    if let Some((name, key, action)) = step {
        let label = tr!(lang, key);
        // The organiser's next step is at the desk.
        let aside = view.organises() && matches!(action, Action::Enter);
        let button = if aside { Button::outline(&label) } else { Button::primary(&label) };
        let clicked = button_right(ui, &mut row, &format!("tournament.{name}"), button, 40.0);
        click = clicked.then_some(Click::Act(action));
    } else if let Some(me) =
        view.me.filter(|&me| !tournament.is_over() && !entrants::choices(view, me).is_empty())
    {
        let label = tr!(lang, "contest-own-entry");
        let button = Button::outline(&label).icon(Icon::Down);
        let place = row.cut_right(ui.button_width(button, 36.0));
        click =
            entrants::menu(ui, view, ("tournament.own", place.centred(place.w, 36.0)), button, me);
    }
    row.cut_right(6.0);
    if tournament.paused && !tournament.is_over() {
        let right = vec2(row.right(), row.center().y);
        let width = ui.tag(&tr!(lang, "at-board-paused"), right, Tone::Urgent);
        row.cut_right(width + 8.0);
    }
    let (size, ink) =
        (if ui.compact() { 17.0 } else { 20.0 }, if news.urgent { CINNABAR } else { INK });
    let mut lines = row.centred(row.w, size + 30.0);
    ui.text(&news.headline, lines.cut_top(size + 9.0), Style::sans(size).bold().colour(ink));
    let (advice, style) = (around.call.as_ref().unwrap_or(&news.advice), Style::sans(13.0));
    ui.text(advice, lines, style.colour(if around.call.is_some() { CINNABAR } else { SOFT_INK }));
    if ui.measure(advice, style) > lines.w && ui.area("tournament.advice", lines).hovered {
        ui.tooltip(lines, advice);
    }
    click
}
