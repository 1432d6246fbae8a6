//! The table's dialogs. At most one is open.

use super::changing::Changing;
use super::computer::Seating;
use super::people::People;
use super::{Table, TableAction};
use crate::client::Command;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::ui::{Button, Column, Cut, Rect, Scroll, Style, Ui};
use crate::table::OfferKind;

pub enum Question {
    Resign,
    /// Ending or restarting a game where nobody else would object, or an undo that unrates it.
    Agree(OfferKind),
    /// Leaving or quitting has a cost.
    Go(TableAction),
    /// Leaving or quitting would end a game that nobody else can host, or hold up its result.
    NoHeir(TableAction),
    /// The two ways out of a game whose host stays out of reach.
    ClaimAlone,
    GoOn,
    Rules(Changing),
    People(People),
    Invite(Scroll),
    Seating(Seating),
    /// Why an outside engine was given up.
    Engine(Reason),
    SeatDenied(Reason),
    Closed(Reason),
}

impl Table<'_> {
    /// Shows the open dialog. `wanted` comes back as it is, unless it has to be asked about.
    pub(super) fn questions(&mut self, ui: &mut Ui, mut wanted: TableAction) -> TableAction {
        if matches!(wanted, TableAction::Leave | TableAction::Quit)
            && (self.session.cost_of_going().is_some() || self.session.owes_result())
        {
            let heirless = self.session.lacks_heir() || self.session.owes_result();
            self.memory.question =
                Some(if heirless { Question::NoHeir(wanted) } else { Question::Go(wanted) });
            wanted = TableAction::Stay;
        }
        if wanted == TableAction::OpenPeople {
            self.memory.question = Some(Question::People(People::default()));
            wanted = TableAction::Stay;
        }
        if wanted == TableAction::OpenInvite {
            self.memory.question = Some(Question::Invite(Scroll::default()));
            wanted = TableAction::Stay;
        }
        if let Some(trouble) = self.memory.troubles.get(self.memory.troubles_told) {
            let (title, ok) = (tr!(ui.lang, "table-trouble-title"), tr!(ui.lang, "ui-understood"));
            let answer = ui.confirm("ask.trouble", &title, &trouble.message(ui.lang), &ok, None);
            self.memory.troubles_told += usize::from(answer.is_some());
            return wanted;
        }
        let Some(mut question) = self.memory.question.take().filter(|open| self.still_asks(open))
        else {
            return wanted;
        };
        let Some(yes) = self.ask(ui, &mut question) else {
            self.memory.question = Some(question);
            return wanted;
        };
        match (question, yes) {
            (Question::Resign, true) => self.commands.push(Command::Resign),
            (Question::Agree(kind), true) => self.commands.push(Command::Offer(kind)),
            (Question::Rules(changing), true) => self.commands.extend(changing.command()),
            (Question::ClaimAlone, true) => self.commands.push(Command::Claim),
            (Question::GoOn, true) => self.commands.push(Command::GoOn),
            (Question::Go(TableAction::Leave), true) if self.session.is_needed() => {
                return TableAction::Serve;
            }
            (Question::Go(action) | Question::NoHeir(action), true) => return action,
            (Question::SeatDenied(_), false) | (Question::Closed(_), true) => {
                return TableAction::Leave;
            }
            _ => {}
        }
        wanted
    }

    /// A game may begin or end, and a link or a host may change, while a dialog is open.
    fn still_asks(&self, question: &Question) -> bool {
        match question {
            Question::Resign | Question::Agree(_) => self.playing().is_some(),
            Question::ClaimAlone | Question::GoOn => {
                self.session.absence().is_some_and(|absence| absence.copyable)
            }
            Question::Rules(..) => self.between_games() && self.is_host(),
            Question::NoHeir(_) => self.state.running().is_some() || self.session.owes_result(),
            Question::Invite(_) => self.playing().is_none(),
            Question::SeatDenied(_) => self.session.seat().is_none(),
            Question::Seating(seating) => self.may_seat(seating),
            _ => true,
        }
    }

    fn ask(&mut self, ui: &mut Ui, question: &mut Question) -> Option<bool> {
        let lang = ui.lang;
        let say = |key: &str| tr!(lang, key);
        let (name, text, yes, no) = match question {
            Question::Rules(changing) => return self.ask_rules(ui, changing),
            Question::SeatDenied(reason) if self.session.may_queue() => {
                return self.ask_to_queue(ui, reason);
            }
            Question::Invite(scroll) => return self.ask_invite(ui, scroll),
            Question::People(people) => return self.ask_people(ui, people),
            Question::Seating(seating) => return self.ask_seating(ui, seating),
            Question::NoHeir(action) => return self.ask_no_heir(ui, action),
            Question::Engine(reason) => {
                let text = tr!(lang, "computer-takes-over", why = reason.message(lang));
                ("engine", text, "ui-understood", None)
            }
            Question::Resign => {
                let seat = self.turn().filter(|&seat| self.holds(seat)).or(self.session.seat())?;
                (
                    "resign",
                    self.captions(lang).cost_of_resigning(seat),
                    "table-resign",
                    Some("table-play-on"),
                )
            }
            Question::Agree(OfferKind::Draw) => {
                ("draw", say("table-draw-text"), "table-agree", Some("table-play-on"))
            }
            Question::Agree(OfferKind::Undo) => {
                ("undo", say("table-undo-text"), "table-undo", Some("table-play-on"))
            }
            Question::Agree(_) => {
                ("restart", say("table-restart-text"), "table-restart", Some("table-play-on"))
            }
            Question::ClaimAlone => {
                ("claim", say("table-claim-text"), "table-claim", Some("table-keep-waiting"))
            }
            Question::GoOn => {
                ("go-on", say("table-go-on-text"), "table-go-on", Some("table-keep-waiting"))
            }
            Question::Go(action) => {
                let text = self.session.cost_of_going().map(say).unwrap_or_default();
                match action {
                    TableAction::Quit => ("quit", text, "table-quit", Some("table-stay")),
                    _ => ("leave", text, "table-leave", Some("table-stay")),
                }
            }
            Question::SeatDenied(reason) => {
                ("denied", reason.message(lang), "table-watch", Some("table-to-hall"))
            }
            Question::Closed(reason) => {
                let text = match self.result(lang) {
                    Some((_, result, why)) => {
                        let cause = reason.message(lang);
                        let signing =
                            self.captions(lang).signing().map(|(text, _)| format!("\n{text}"));
                        tr!(lang, "table-closed-after", cause = cause, result = result, why = why)
                            + &signing.unwrap_or_default()
                    }
                    None => reason.message(lang),
                };
                let played = self.plies() > 0 || self.view.is_none() && self.result(lang).is_some();
                ("closed", text, "table-to-hall", played.then_some("table-see-board"))
            }
        };
        let title = say(&format!("table-{name}-title"));
        ui.confirm(&format!("ask.{name}"), &title, &text, &say(yes), no.map(say).as_deref())
    }

    /// Choosing to serve on puts that in the place of `action`.
    fn ask_no_heir(&self, ui: &mut Ui, action: &mut TableAction) -> Option<bool> {
        let lang = ui.lang;
        let role = if self.playing().is_some() { "plays" } else { "watches" };
        let (title, text) = match self.state.running() {
            Some(_) => ("table-no-heir-title", tr!(lang, "table-no-heir-text", role = role)),
            None => ("table-result-owed-title", tr!(lang, "table-result-owed-text")),
        };
        let [serve, stay, anyway] =
            ["table-serve", "table-stay", "table-go-anyway"].map(|key| tr!(lang, key));
        ui.dialog("ask.no-heir", &tr!(lang, title), 540.0, |ui, column| {
            ui.paragraph(&text, column, Style::BODY);
            let goes = third_button(ui, column, "ask.no-heir.go", Button::danger(&anyway));
            let serves = ui.dialog_buttons(column, Some(Button::primary(&serve)), Some(&stay));
            if serves == Some(true) {
                *action = TableAction::Serve;
            }
            serves.or(goes.then_some(true))
        })
    }

    /// A latecomer may queue, only watch, or go.
    fn ask_to_queue(&mut self, ui: &mut Ui, reason: &Reason) -> Option<bool> {
        let lang = ui.lang;
        let [title, queue, watch, leave] =
            ["table-denied-title", "table-queue", "table-watch", "table-to-hall"]
                .map(|key| tr!(lang, key));
        ui.dialog("ask.denied", &title, 460.0, |ui, column| {
            ui.paragraph(&reason.message(lang), column, Style::BODY);
            ui.paragraph(&self.captions(lang).queue_offer(), column, Style::BODY);
            let (goes, button) = (Button::outline(&leave), Button::primary(&queue));
            let goes = third_button(ui, column, "ask.denied.leave", goes);
            let queues = ui.dialog_buttons(column, Some(button), Some(&watch));
            self.commands.extend((queues == Some(true)).then_some(Command::Queue(true)));
            queues.map(|_| true).or(goes.then_some(false))
        })
    }
}

/// In the row of a dialog's two buttons, but apart from them.
fn third_button(ui: &mut Ui, column: &Column, id: &str, button: Button) -> bool {
    let mut row = Rect { x: column.x, y: column.y + 20.0, w: column.width, h: 36.0 };
    let width = ui.button_width(button, row.h);
    ui.button(id, row.cut_left(width), button)
}
