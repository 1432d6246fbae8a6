//! The bar across the top of a table.

use super::TableAction;
use crate::client::Session;
use crate::i18n::{Lang, tr};
use crate::net::code_of;
use crate::render::ui::palette::{CARD, CINNABAR, HAIRLINE, PINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Style, Ui};
use crate::render::{art, rules_form};
use crate::store::{Settings, Volumes};
use crate::table::TableState;

const DETAIL: Style = Style::sans(13.0).colour(SOFT_INK);

/// Cuts the bar from the top of `area`, and says what was clicked.
pub fn draw(
    ui: &mut Ui,
    area: &mut Rect,
    session: &Session,
    settings: &Settings,
    closed: bool,
) -> TableAction {
    let (lang, compact) = (ui.lang, ui.compact());
    let whole = area.cut_top(if compact { 44.0 } else { 52.0 });
    ui.fill(whole, 0.0, CARD);
    ui.fill(area.cut_top(1.0), 0.0, HAIRLINE);
    let mut bar = whole.inset(if compact { 12.0 } else { 24.0 }, (whole.h - 36.0) / 2.0);
    ui.sprite("small seal", bar.cut_left(26.0), |canvas| art::seal(canvas, "兰亭"));
    bar.cut_left(8.0);

    let mut action = TableAction::Stay;
    let hall = tr!(lang, "table-hall");
    let back = Button::quiet(&hall).icon(Icon::Left);
    let rect = bar.cut_left(ui.button_width(back, bar.h));
    if ui.button("table.back", rect, back) {
        action = TableAction::Leave;
    }
    ui.fill(bar.cut_left(17.0).centred(1.0, 20.0), 0.0, HAIRLINE);
    bar.cut_left(8.0);
    let (sound, horn) = match settings.heard() {
        Volumes::OFF => (tr!(lang, "table-muted"), Icon::Muted),
        _ => (tr!(lang, "table-sound"), Icon::Sound),
    };
    for (id, label, icon, click) in [
        ("table.settings", tr!(lang, "table-settings"), Icon::Gear, TableAction::OpenSettings),
        (
            "table.sound",
            if compact { String::new() } else { sound },
            horn,
            TableAction::ToggleSound,
        ),
        ("table.help", tr!(lang, "help-rules"), Icon::Help, TableAction::OpenHelp),
    ] {
        let button = Button::quiet(&label).icon(icon);
        let rect = bar.cut_right(ui.button_width(button, bar.h));
        if ui.button(id, rect, button) {
            action = click;
        }
    }

    let Some(state) = session.state() else { return action };
    if let Some(address) = session.address() {
        let (label, tip) =
            (tr!(lang, "table-people", count = state.present.len()), tr!(lang, "people-title"));
        let people = Button::quiet(&label).icon(Icon::People).tip(&tip);
        let rect = bar.cut_right(ui.button_width(people, bar.h));
        if ui.button("table.people", rect, people) {
            action = TableAction::OpenPeople;
        }
        if !closed && state.running().is_none() && state.free_seat().is_some() {
            let (label, tip) = (tr!(lang, "invite-button"), tr!(lang, "invite-title"));
            let invite = Button::soft(&label).icon(Icon::Plus).tip(&tip);
            bar.cut_right(4.0);
            let rect = bar.cut_right(ui.button_width(invite, 30.0));
            if ui.button("table.invite", rect.centred(rect.w, 30.0), invite) {
                action = TableAction::OpenInvite;
            }
        }
        link_state(ui, &mut bar, session.is_linked(), closed);
        let code = code_of(address);
        let tip = tr!(lang, "table-copy-tip", address = address.to_string());
        let mut label = tr!(lang, "table-code", code = &code);
        if !compact {
            label += &format!("{}{address}", rules_form::SEPARATOR);
        }
        let copy = Button::quiet(&label).icon(Icon::Copy).tip(&tip);
        let rect = bar.cut_right(ui.button_width(copy, bar.h));
        if ui.button("table.copy", rect, copy) {
            copy_code(ui, &code);
        }
    } else if session.is_private() {
        let (label, tip) = (tr!(lang, "table-open"), tr!(lang, "table-open-tip"));
        let open = Button::soft(&label).icon(Icon::People).tip(&tip);
        bar.cut_right(8.0);
        let rect = bar.cut_right(ui.button_width(open, 30.0));
        if ui.button("table.open", rect.centred(rect.w, 30.0), open) {
            action = TableAction::OpenDoor;
        }
    }
    let game = tr!(lang, &format!("game-{}", state.game.id()));
    let width = ui.text(&game, bar, Style::brush(22.0));
    bar.cut_left(width + 14.0);
    let title = Some(state.setup.title.to_string()).filter(|title| !title.is_empty());
    let details: Vec<_> = title.into_iter().chain([rules_line(lang, state)]).collect();
    let details = details.join(rules_form::SEPARATOR);
    ui.text(&details, bar, DETAIL);
    if ui.measure(&details, DETAIL) > bar.w && ui.area("table.details", bar).hovered {
        ui.tooltip(bar, &details);
    }
    action
}

pub fn copy_code(ui: &mut Ui, code: &str) {
    ui.copy(code);
    ui.toast(tr!(ui.lang, "table-copied", code = code));
}

/// The rules, and the options that are not the usual ones.
pub fn rules_line(lang: Lang, state: &TableState) -> String {
    let mut parts = vec![rules_form::summary(lang, state.game, &state.setup.rules)];
    let options = state.setup.options;
    parts.extend((state.terms.undo && !options.undo).then(|| tr!(lang, "table-no-undo")));
    parts.extend((!options.watchers).then(|| tr!(lang, "table-no-watching")));
    parts.extend(
        (options.watchers && !options.watchers_heard).then(|| tr!(lang, "table-watchers-unheard")),
    );
    parts.join(rules_form::SEPARATOR)
}

fn link_state(ui: &mut Ui, bar: &mut Rect, linked: bool, closed: bool) {
    let (key, dot, style) = match (linked, closed) {
        (true, _) => ("table-link-up", PINE, DETAIL),
        (false, false) => ("table-link-down", CINNABAR, DETAIL.bold().colour(CINNABAR)),
        (false, true) => ("table-link-closed", SOFT_INK, DETAIL),
    };
    let text = tr!(ui.lang, key);
    let mut rect = bar.cut_right(ui.measure(&text, style) + 42.0);
    rect.cut_left(8.0);
    ui.disc(rect.cut_left(20.0).center(), 3.5, dot);
    ui.text(&text, rect, style);
}
