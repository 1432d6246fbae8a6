//! The row of buttons, and next to it any open offer or warning.

use super::Table;
use super::changing::Changing;
use super::questions::Question;
use crate::client::Command;
use crate::i18n::{Lang, tr};
use crate::render::miniature::unturnable;
use crate::render::panel::gap;
use crate::render::ui::palette::{BLUSH, CINNABAR, INK};
use crate::render::ui::{Button, Column, Cut, Rect, Shadow, Style, Ui};
use crate::table::{Offer, OfferKind};

/// What a button needs beside its label. With less, the buttons take two rows.
const TIGHTEST: f32 = 15.0;

/// A button of the row.
#[derive(Clone, PartialEq)]
pub(super) enum Control {
    Act(Command),
    /// Leaves the finished game, to lay out for the next.
    Arrange,
    /// The game's own button.
    Own,
    Behind,
    Hint,
    Resign,
    Rules,
    Flip,
    /// From a board that has had its game.
    Tournament,
}

/// A column, and the end from which it is used up.
pub(super) struct Stack<'a> {
    column: &'a mut Rect,
    cut: fn(&mut Rect, f32) -> Rect,
}

impl<'a> Stack<'a> {
    /// From the bottom, over whatever is there.
    pub fn covering(column: &'a mut Rect) -> Self {
        Self { column, cut: Rect::cut_bottom }
    }

    fn take(&mut self, ui: &Ui, height: f32) -> Rect {
        let rect = (self.cut)(self.column, height);
        (self.cut)(self.column, gap(ui));
        rect
    }
}

impl Table<'_> {
    /// Cuts the room that it needs, and a gap above that, from the bottom of `column`.
    pub fn controls(&mut self, ui: &mut Ui, column: &mut Rect) {
        self.stack(ui, &mut Stack { column, cut: Rect::cut_bottom }, None);
    }

    /// Likewise from the top, with a button of the game's own for the player to move. That has the
    /// id `table.OWN` and the messages `table-OWN` and `table-OWN-tip`. Says whether it was clicked.
    pub fn controls_on_top(&mut self, ui: &mut Ui, column: &mut Rect, own: &'static str) -> bool {
        self.stack(ui, &mut Stack { column, cut: Rect::cut_top }, Some(own))
    }

    fn stack(&mut self, ui: &mut Ui, stack: &mut Stack, own: Option<&'static str>) -> bool {
        let mut choices = self.choices(ui, own);
        let width = |choice| ui.measure(&self.label(ui.lang, choice), Style::BODY) + TIGHTEST;
        let crowded = choices.iter().map(width).sum::<f32>() > stack.column.w;
        let rest =
            (crowded && choices.len() > 1).then(|| choices.split_off(choices.len().div_ceil(2)));
        let mut pressed = None;
        for choices in [choices].into_iter().chain(rest) {
            let row = stack.take(ui, 36.0);
            pressed = self.buttons(ui, row, choices, own).or(pressed);
        }
        let offer = self.turn().and(self.state.running()).and_then(|it| it.offer.as_ref());
        // A new host's request has its own card over the board.
        if let Some(offer) = offer.filter(|offer| offer.kind != OfferKind::Takeover) {
            self.offer(ui, stack, offer);
        }
        self.requests(ui, stack);
        if self.has_result() && !ui.compact() {
            let height = self.result_height(ui, stack.column.w).min(stack.column.h);
            let rect = stack.take(ui, height);
            let opacity = ui.appear("result", 180);
            ui.faded(opacity, |ui| {
                ui.card(rect, Shadow::Raised);
                self.result_body(ui, rect);
            });
        }
        if let Some(warning) = self.view.filter(|_| self.may_move()).and_then(|view| view.warning())
        {
            alert(ui, stack, &warning.message(ui.lang), true, 0.0);
        }
        pressed.is_some_and(|control| self.press(control))
    }

    /// The buttons that make sense now, each with the name of its id and of its label.
    fn choices(&self, ui: &Ui, own: Option<&'static str>) -> Vec<(&'static str, Control)> {
        let mut choices = Vec::new();
        if self.between_games() {
            // As a rule a card has that button, and a real-time game shows it beside its seats.
            let carded = self.lobby_shows() || self.is_arranging() || self.result_shows(ui);
            choices.extend(self.view.filter(|_| !carded).and(self.next_step()));
            let roomy = choices.is_empty();
            if self.is_host() {
                choices.push(("rules", Control::Rules));
            }
            if self.is_host() && !self.at_one_screen() && roomy {
                choices.push(("shuffle", Control::Act(Command::Shuffle)));
            }
        } else if self.playing().is_some() {
            choices.extend(own.map(|name| (name, Control::Own)));
            choices.extend(self.session.plays_computer().then_some(("hint", Control::Hint)));
            let kinds = [OfferKind::Undo, OfferKind::Draw, OfferKind::Restart].into_iter();
            let offers = kinds.filter(|&kind| self.state.allows(kind));
            choices.extend(offers.map(|kind| (kind.code(), Control::Act(Command::Offer(kind)))));
            let entrusts = self.session.may_entrust() && !self.session.is_entrusted();
            choices.extend(entrusts.then_some(("entrust", Control::Act(Command::Entrust(true)))));
            choices.push(("resign", Control::Resign));
        } else {
            choices.extend(self.queue_step());
            choices.extend(self.seats_to_sit_behind().first().map(|_| ("behind", Control::Behind)));
            choices.push(("flip", Control::Flip));
        }
        if choices.is_empty() {
            choices.push(("flip", Control::Flip));
        }
        choices
    }

    /// The message that says why this button is of no use now.
    fn obstacle(&self, control: &Control) -> Option<&'static str> {
        let game = self.state.running();
        let moved = game.is_some_and(|game| game.plies.iter().any(|ply| self.holds(ply.seat)));
        match control {
            Control::Flip => unturnable(self.state.game, &self.state.setup.rules),
            Control::Arrange | Control::Tournament => None,
            _ if !self.session.is_linked() => Some("table-link-lost"),
            Control::Own | Control::Act(Command::Offer(OfferKind::Undo)) if self.is_gathering() => {
                Some("reason-layouts_missing")
            }
            Control::Own if self.session.is_paused() => Some("reason-game_paused"),
            Control::Own | Control::Hint if !self.may_move() => Some("reason-not_your_turn"),
            Control::Hint if self.session.awaits_hint() => Some("table-thinking"),
            Control::Act(Command::Offer(_)) if game?.offer.is_some() => {
                Some("reason-offer_pending")
            }
            Control::Act(Command::Offer(OfferKind::Undo)) if !moved => {
                Some("reason-nothing_to_undo")
            }
            _ => None,
        }
    }

    fn label(&self, lang: Lang, (name, control): &(&str, Control)) -> String {
        match control {
            Control::Flip => self.turn_label(lang),
            Control::Rules if !self.at_one_screen() => tr!(lang, "table-switch"),
            _ => tr!(lang, &format!("table-{name}")),
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        choices: Vec<(&'static str, Control)>,
        own: Option<&'static str>,
    ) -> Option<Control> {
        let (lang, mut pressed) = (ui.lang, None);
        let labels: Vec<_> = choices.iter().map(|choice| self.label(lang, choice)).collect();
        let tip = own.map(|name| tr!(lang, &format!("table-{name}-tip"))).unwrap_or_default();
        let entrusting = tr!(lang, "table-entrust-tip");
        let widths: Vec<_> = labels.iter().map(|label| ui.measure(label, Style::BODY)).collect();
        let padding = (row.w + 6.0 - widths.iter().sum::<f32>()) / widths.len() as f32 - 6.0;
        for (((name, control), label), width) in choices.into_iter().zip(&labels).zip(widths) {
            let button = match control {
                Control::Resign => Button::danger(label),
                Control::Own => Button::outline(label).tip(&tip),
                Control::Act(Command::Entrust(_)) => Button::outline(label).tip(&entrusting),
                Control::Act(Command::Ready(true)) | Control::Arrange | Control::Tournament => {
                    Button::primary(label)
                }
                _ => Button::outline(label),
            };
            let obstacle = self.obstacle(&control).map(|key| tr!(lang, key));
            let rect = row.cut_left(width + padding);
            row.cut_left(6.0);
            let clicked =
                ui.button(&format!("table.{name}"), rect, button.disabled(obstacle.as_deref()));
            if control == Control::Behind {
                self.behind_menu(ui, rect, clicked);
            } else if clicked {
                pressed = Some(control);
            }
        }
        pressed
    }

    /// Does what a button asks, or says that this is left to the game.
    pub(super) fn press(&mut self, control: Control) -> bool {
        match control {
            Control::Own => return true,
            Control::Arrange => {
                (self.memory.lobby, self.memory.moves.reviewing) = Default::default()
            }
            // With nobody else to ask, one slip of the mouse would end the game.
            Control::Act(Command::Offer(kind))
                if kind != OfferKind::Undo && self.at_one_screen() =>
            {
                self.memory.question = Some(Question::Agree(kind));
            }
            Control::Act(Command::Offer(OfferKind::Restart)) if self.session.plays_computer() => {
                self.memory.question = Some(Question::Agree(OfferKind::Restart));
            }
            Control::Act(Command::Offer(OfferKind::Undo)) if self.state.undo_unrates() => {
                self.memory.question = Some(Question::Agree(OfferKind::Undo));
            }
            Control::Hint => self.commands.push(Command::Hint),
            Control::Act(action) => self.commands.push(action),
            Control::Resign => self.memory.question = Some(Question::Resign),
            Control::Rules => {
                self.memory.question = Some(Question::Rules(Changing::new(self.state)))
            }
            Control::Flip => self.turn_board(),
            Control::Tournament => self.memory.wants_tournament = true,
            Control::Behind => {}
        }
        false
    }

    fn offer(&mut self, ui: &mut Ui, stack: &mut Stack, offer: &Offer) {
        let (lang, text) = (ui.lang, self.captions(ui.lang).offer(offer));
        let answers: &[(&str, bool)] = match self.playing() {
            Some(seat) if seat == offer.seat => &[("withdraw", false)],
            Some(seat) if !offer.agreed.contains(&seat) => &[("decline", false), ("accept", true)],
            _ => &[],
        };
        let votes =
            [("table-offer-agreed", true), ("table-offer-awaited", false)].map(|(key, agreed)| {
                let seats = (0..self.state.terms.seats).filter(|&seat| self.is_in(seat));
                let seats = seats.filter(|seat| offer.agreed.contains(seat) == agreed);
                tr!(lang, key, names = self.player_names(lang, seats))
            });
        let votes = if self.state.terms.seats > 2 { &votes[..] } else { &[] };
        let width = stack.column.w - 28.0;
        let lines: Vec<_> =
            votes.iter().flat_map(|vote| ui.wrap(vote, width, 0.0, Style::CAPTION)).collect();
        let line = Style::CAPTION.line_height();
        let room = lines.len() as f32 * line + if answers.is_empty() { 0.0 } else { 40.0 };
        let mut room = alert(ui, stack, &text, answers.len() > 1, room);
        for text in lines {
            ui.text(text, room.cut_top(line), Style::CAPTION);
        }
        let row = room.cut_bottom(32.0);
        for (index, &(name, accept)) in answers.iter().enumerate() {
            let label = tr!(lang, &format!("table-{name}"));
            let button = if accept { Button::primary(&label) } else { Button::outline(&label) };
            if ui.button(&format!("offer.{name}"), row.column(index, answers.len(), 8.0), button) {
                self.commands.push(Command::Answer(accept));
            }
        }
    }
}

/// Cuts a card with `text` from `stack`, and returns `room` left under the text.
pub(super) fn alert(ui: &mut Ui, stack: &mut Stack, text: &str, urgent: bool, room: f32) -> Rect {
    let style = if urgent { Style::BODY.bold().colour(CINNABAR) } else { Style::BODY.colour(INK) };
    let lines = ui.wrap(text, stack.column.w - 28.0, 0.0, style).len() as f32;
    let rect = stack.take(ui, lines * style.line_height() + room + 22.0);
    ui.cover(rect);
    ui.card(rect, Shadow::Resting);
    if urgent {
        ui.fill(rect, 12.0, BLUSH);
        ui.outline(rect, 12.0, 1.0, CINNABAR);
    }
    let mut inner = rect.inset(14.0, 11.0);
    ui.paragraph(text, &mut Column { x: inner.x, y: inner.y, width: inner.w }, style);
    inner.cut_bottom(room)
}
