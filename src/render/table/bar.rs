//! The bar across the top of a table.

use super::TableAction;
use crate::client::{Captions, Session, wording};
use crate::i18n::tr;
use crate::net::code_of;
use crate::render::phones::Sign;
use crate::render::rules_form;
use crate::render::top_bar::{self, DETAIL};
use crate::render::ui::palette::{CINNABAR, PINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Ui};
use crate::store::{Settings, Volumes};
use crate::table::Fault;

/// Cuts the bar from the top of `area`, and says what was clicked.
pub fn draw(
    ui: &mut Ui,
    area: &mut Rect,
    session: &Session,
    settings: &Settings,
    (phones, in_tournament): (Sign, bool),
) -> TableAction {
    let (lang, compact, closed) = (ui.lang, ui.compact(), !session.is_open());
    let back = tr!(lang, if in_tournament { "at-board-back" } else { "table-hall" });
    let (mut bar, back) = top_bar::draw(ui, area, "table.back", &back);
    let mut action = if back { TableAction::Leave } else { TableAction::Stay };
    let (sound, horn) = match settings.heard() {
        Volumes::OFF => (tr!(lang, "table-muted"), Icon::Muted),
        _ => (tr!(lang, "table-sound"), Icon::Sound),
    };
    for (id, label, icon, click) in [
        ("table.settings", tr!(lang, "table-settings"), Icon::Gear, TableAction::OpenSettings),
        ("table.sound", sound, horn, TableAction::ToggleSound),
        ("table.help", tr!(lang, "help-rules"), Icon::Help, TableAction::OpenHelp),
    ] {
        let brief = compact && click == TableAction::ToggleSound;
        let button = if brief { Button::quiet("").tip(&label) } else { Button::quiet(&label) };
        if top_bar::button(ui, &mut bar, id, button.icon(icon)) {
            action = click;
        }
    }

    if phones.button(ui, &mut bar, "table.phones", compact) {
        action = TableAction::OpenPhones;
    }

    let Some(state) = session.state() else { return action };
    if let Some(address) = session.address() {
        let (label, tip) =
            (tr!(lang, "table-people", count = state.present.len()), tr!(lang, "people-title"));
        let people = Button::quiet(&label).icon(Icon::People).tip(&tip);
        if top_bar::button(ui, &mut bar, "table.people", people) {
            action = TableAction::OpenPeople;
        }
        let captions = Captions { session, state, lang };
        if let Some(title) = captions.board_title() {
            if !state.is_spent() {
                link_state(ui, &mut bar, session, closed);
            }
            top_bar::title(ui, &mut bar, &title);
            let (name, rules) =
                (&state.setup.title, wording::summary(lang, state.game, &state.setup.rules));
            match captions.sudden_death() {
                Some(rule) => _ = ui.text(&rule, bar, DETAIL.bold().colour(CINNABAR)),
                None => top_bar::details(ui, bar, [name.to_string(), rules]),
            }
            return action;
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
        link_state(ui, &mut bar, session, closed);
        let code = code_of(address);
        let tip = tr!(lang, "table-copy-tip", address = address.to_string());
        let mut label = tr!(lang, "table-code", code = &code);
        if !compact {
            label += &format!("{}{address}", rules_form::SEPARATOR);
        }
        let copy = Button::quiet(&label).icon(Icon::Copy).tip(&tip);
        let right = bar.right();
        if top_bar::button(ui, &mut bar, "table.copy", copy) {
            copy_code(ui, &code);
        }
        ui.keep_clear(Rect { x: bar.right(), w: right - bar.right(), ..bar });
    } else if session.is_private() {
        let (label, tip) = (tr!(lang, "table-open"), tr!(lang, "table-open-tip"));
        let open = Button::soft(&label).icon(Icon::People).tip(&tip);
        bar.cut_right(8.0);
        let rect = bar.cut_right(ui.button_width(open, 30.0));
        if ui.button("table.open", rect.centred(rect.w, 30.0), open) {
            action = TableAction::OpenToFriends;
        }
    }
    top_bar::title(ui, &mut bar, &tr!(lang, &format!("game-{}", state.game.id())));
    top_bar::details(ui, bar, [state.setup.title.to_string(), wording::rules_line(lang, state)]);
    action
}

pub fn copy_code(ui: &mut Ui, code: &str) {
    ui.copy(code);
    ui.toast(tr!(ui.lang, "table-copied", code = code));
}

fn link_state(ui: &mut Ui, bar: &mut Rect, session: &Session, closed: bool) {
    let offline = session.fault() == Some(Fault::OwnNetwork);
    let linked = session.is_linked() && !offline;
    let (key, dot, style) = match (linked, closed) {
        _ if offline => ("table-link-offline", CINNABAR, DETAIL.bold().colour(CINNABAR)),
        (true, _) => ("table-link-up", PINE, DETAIL),
        (false, false) => ("table-link-down", CINNABAR, DETAIL.bold().colour(CINNABAR)),
        (false, true) => ("table-link-closed", SOFT_INK, DETAIL),
    };
    let text = tr!(ui.lang, key);
    // A small window has no room to say that all is well.
    if linked && ui.compact() {
        let rect = bar.cut_right(24.0);
        if ui.area("table.link", rect).hovered {
            ui.tooltip(rect, &text);
        }
        return ui.disc(rect.center(), 3.5, dot);
    }
    let mut rect = bar.cut_right(ui.measure(&text, style) + 42.0);
    rect.cut_left(8.0);
    ui.disc(rect.cut_left(20.0).center(), 3.5, dot);
    ui.text(&text, rect, style);
}
