//! The hall's top bar and status line.

use crate::games::Game;
use crate::i18n::tr;
use crate::render::art;
use crate::render::layouts::OpenLibrary;
use crate::render::phones::Sign;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{CARD, CINNABAR, HAIRLINE, INK, PINE, SOFT_INK, SUNK};
use crate::render::ui::{Button, Cut, Icon, Rect, Style, Tint, Ui, vec2};
use crate::store::Profile;

#[derive(Clone, Copy)]
pub enum Click {
    Study,
    Records,
    Heroes,
    Projector,
    Help,
    Phones,
    Settings,
    Sound,
    Profile,
    Quick(&'static dyn Game),
    Create,
    Organise,
    Address,
    OneScreen,
    /// With the grade that was suggested, if that is taken.
    Computer(super::solo::Solo, Option<u8>),
    Level,
    Practice(&'static dyn Game),
    Library(&'static dyn Game, OpenLibrary),
}

pub fn top_bar(
    ui: &mut Ui,
    bar: Rect,
    margin: f32,
    profile: &Profile,
    phones: Sign,
) -> Option<Click> {
    let (lang, compact, name) = (ui.lang, ui.compact(), &**profile.name());
    ui.fill(bar, 0.0, CARD);
    ui.fill(Rect { y: bar.bottom(), h: 1.0, ..bar }, 0.0, HAIRLINE);
    let mut row = bar.inset(margin, 0.0);
    let seal = if compact { vec2(24.0, 34.0) } else { vec2(32.0, 45.0) };
    ui.sprite("logo", row.cut_left(seal.x).centred(seal.x, seal.y), |c| art::seal(c, "兰亭"));
    row.cut_left(12.0);
    let width =
        ui.text(&tr!(lang, "hall-name"), row, Style::brush(if compact { 22.0 } else { 28.0 }));
    row.cut_left(width + 12.0);

    let hint = tr!(lang, "hall-profile-hint");
    let width = ui.measure(name, Style::BODY.bold()).max(ui.measure(&hint, Style::CAPTION));
    let mut me = row.cut_right(width + 60.0).inset(0.0, if compact { 2.0 } else { 6.0 });
    let response = ui.control("hall.name", me, 8.0);
    let shade = ui.ease("hall.name", if response.hovered { 0.06 } else { 0.0 }, 100);
    ui.fill(me, 8.0, INK.alpha(shade));
    let radius = if compact { 15.0 } else { 17.0 };
    ui.portrait(name, profile.portrait(), me.cut_left(50.0).center(), radius);
    ui.text(name, me.offset(vec2(0.0, -9.0)), Style::BODY.bold());
    ui.text(&hint, me.offset(vec2(0.0, 10.0)), Style::CAPTION);
    ui.fill(row.cut_right(25.0).centred(1.0, 24.0), 0.0, HAIRLINE);

    let mut clicked = response.clicked.then_some(Click::Profile);
    for (id, label, icon, click) in [
        ("hall.settings", tr!(lang, "settings-title"), Icon::Gear, Click::Settings),
        ("hall.help", tr!(lang, "help-title"), Icon::Help, Click::Help),
        ("hall.records", tr!(lang, "records-title"), Icon::Book, Click::Records),
        ("hall.study", tr!(lang, "learn-title"), Icon::Cap, Click::Study),
    ] {
        let button = Button::quiet(&label).icon(icon);
        let width = ui.button_width(button, 36.0);
        let rect = row.cut_right(width).centred(width, 36.0);
        clicked = ui.button(id, rect, button).then_some(click).or(clicked);
    }
    let lends = phones.button(ui, &mut row, "hall.phones", false);
    let (tagline, style) = (tr!(lang, "hall-tagline"), Style::sans(13.0).colour(SOFT_INK));
    if ui.measure(&tagline, style) < row.w {
        ui.text(&tagline, row.offset(vec2(0.0, 3.0)), style);
    }
    lends.then_some(Click::Phones).or(clicked)
}

/// `network` describes this computer's addresses, or with `Err` what is wrong.
pub fn status_line(
    ui: &mut Ui,
    bar: Rect,
    margin: f32,
    network: Result<String, String>,
    tables: usize,
) -> Option<Click> {
    ui.fill(bar, 0.0, SUNK);
    let mut row = bar.inset(margin, 0.0);
    let (tip, icon) = match ui.speaker.is_silent() {
        true => (tr!(ui.lang, "hall-unmute"), Icon::Muted),
        false => (tr!(ui.lang, "hall-mute"), Icon::Sound),
    };
    let horn = Button::quiet("").icon(icon).tip(&tip);
    let clicked = ui.button("hall.sound", row.cut_right(32.0).inset(0.0, 1.0), horn);
    row.cut_right(8.0);
    let help = [tr!(ui.lang, "hall-found", count = tables), tr!(ui.lang, "hall-missing-hint")];
    let width = ui.text(&help.join(SEPARATOR), row, Style::CAPTION.right());
    row.cut_right(width + 24.0);
    let (text, dot, style) = match network {
        Ok(text) => (text, PINE, Style::CAPTION),
        Err(text) => (text, CINNABAR, Style::CAPTION.colour(CINNABAR)),
    };
    ui.disc(row.cut_left(16.0).center() - vec2(4.0, 0.0), 3.5, dot);
    ui.text(&text, row, style);
    if ui.measure(&text, style) > row.w && ui.area("hall.network", row).hovered {
        ui.tooltip(row, &text);
    }
    clicked.then_some(Click::Sound)
}
