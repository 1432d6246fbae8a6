//! Invitations that await an answer. They float above any screen, and leave it its keys and clicks.

use super::rules_form::draw_summary;
use super::sound::Sound;
use super::ui::palette::{CINNABAR, SOFT_INK};
use super::ui::{Button, Cut, Icon, Rect, Shadow, Style, Tint, Ui};
use crate::client::{Identity, game_name, invitation_rules};
use crate::i18n::tr;
use crate::net::{Happening, Invitation};
use crate::table::PersonId;

const WIDTH: f32 = 560.0;
const HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct Invitations {
    /// Those whose invitations have been sounded.
    sounded: Vec<PersonId>,
    /// The last line of the hall's chat that was searched for a refusal.
    serial: u64,
}

impl Invitations {
    /// Returns one that was accepted. While `busy` they wait.
    pub fn frame(&mut self, ui: &mut Ui, identity: &Identity, busy: bool) -> Option<Invitation> {
        let (lang, view, seen) = (ui.lang, identity.people(), self.serial);
        for line in view.log.iter().filter(|line| line.serial > seen) {
            self.serial = line.serial;
            if line.what == Happening::Declined {
                ui.toast(tr!(lang, "invite-declined", name = &line.label));
            }
        }
        if busy {
            return None;
        }
        if view.invitations.iter().any(|invitation| !self.sounded.contains(&invitation.from)) {
            ui.speaker.play(Sound::Offer);
        }
        self.sounded = view.invitations.iter().map(|invitation| invitation.from).collect();
        if !ui.is_uncovered() {
            return None;
        }
        let (mut room, mut accepted) = (ui.screen(), None);
        room.cut_bottom(36.0);
        for (index, invitation) in view.invitations.iter().enumerate() {
            let rect = room.cut_bottom(HEIGHT + 8.0).centred(WIDTH, HEIGHT);
            let opacity = ui.appear(("invitation", invitation.from), 220);
            let id = format!("invitation.{index}");
            match ui.faded(opacity, |ui| card(ui, &id, rect, invitation, identity)) {
                Some(true) => accepted = Some(invitation.clone()),
                Some(false) => identity.people_handle().answer(invitation.from, false),
                None => {}
            }
        }
        accepted
    }
}

fn card(
    ui: &mut Ui,
    id: &str,
    rect: Rect,
    invitation: &Invitation,
    identity: &Identity,
) -> Option<bool> {
    let (lang, view) = (ui.lang, identity.people());
    ui.cover(rect);
    ui.card(rect, Shadow::Raised);
    ui.outline(rect, 12.0, 1.5, CINNABAR.alpha(0.7));
    let mut row = rect.inset(14.0, 12.0);
    let presence = &view.person(invitation.from)?.presence;
    ui.portrait(&invitation.label, presence.portrait, row.cut_left(36.0).center(), 18.0);
    row.cut_left(12.0);
    let (join, decline) = (tr!(lang, "invite-join"), tr!(lang, "invite-decline"));
    let mut answer = None;
    for (name, yes, button) in
        [("join", true, Button::primary(&join)), ("decline", false, Button::outline(&decline))]
    {
        let room = row.cut_right(ui.button_width(button, 36.0).max(68.0));
        row.cut_right(8.0);
        if ui.button(&format!("{id}.{name}"), room.centred(room.w, 36.0), button) {
            answer = Some(yes);
        }
    }
    let hall = identity.hall();
    if let Some(rules) = invitation_rules(lang, invitation, &hall) {
        let below = row.cut_bottom(19.0);
        if !draw_summary(ui, &rules, below, Style::sans(13.0).colour(SOFT_INK))
            && ui.area(&format!("{id}.rules"), below).hovered
        {
            ui.tooltip(below, &rules);
        }
    }
    let width = ui.text(&invitation.label, Rect { w: row.w * 0.4, ..row }, Style::BODY.bold());
    row.cut_left(width + 6.0);
    let text = tr!(lang, "invite-text", game = game_name(lang, &invitation.venue.game));
    let width = ui.text(&text, row, Style::BODY);
    row.cut_left(width);
    if hall.tables.iter().any(|table| table.id == invitation.venue.table && table.summary.locked) {
        ui.icon(Icon::Lock, row.cut_left(22.0).center(), 14.0, SOFT_INK);
    }
    answer
}
