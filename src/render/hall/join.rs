//! The way into a table: asking for its address, waiting to be let in, and what went wrong.

use crate::client::{Explained, Identity, Session, Update};
use crate::i18n::tr;
use crate::net::{Listing, Password, Target};
use crate::reason::{Cause, Reason};
use crate::render::ui::palette::{CINNABAR, SOFT_INK};
use crate::render::ui::{Button, Column, Cut, Style, TextBox, Tint, Ui, vec2};
use crate::table::{PersonId, Wish};

const BOX: &str = "address.text";
/// Room for a whole pasted invitation.
const LONGEST_INVITATION: usize = 200;
/// Seconds before a dialog shows the wait. Most tables answer sooner, and it would only flash.
const PATIENCE: f64 = 0.3;

/// How a dialog of the hall ended.
pub enum Outcome {
    Entered(Box<Session>),
    Failed(Reason),
    /// The table wants a password.
    Locked(Request),
    /// What is there is no table.
    Tournament(Target),
    Lesson(Target),
    Cancelled,
}

/// A wish to enter another computer's table.
#[derive(Clone)]
pub struct Request {
    pub target: Target,
    pub wish: Wish,
    /// What to call the table.
    pub name: String,
}

/// A session that has not been let in yet.
pub struct Joining {
    /// What to ask again, if a password turns out to be needed.
    request: Option<Request>,
    session: Option<Session>,
    /// Whom to challenge from there, with their label.
    pub rival: Option<(PersonId, String)>,
    table: String,
    since: f64,
}

impl Joining {
    pub fn new(ui: &Ui, session: Session, table: String) -> Self {
        Self { request: None, session: Some(session), rival: None, table, since: ui.time() }
    }

    pub fn ask(
        ui: &Ui,
        identity: &Identity,
        request: Request,
        password: Option<Password>,
    ) -> Result<Self, Reason> {
        let session = identity.join(request.target, password, request.wish)?;
        Ok(Self { request: Some(request.clone()), ..Self::new(ui, session, request.name) })
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<Outcome> {
        let lang = ui.lang;
        ui.cover(ui.screen());
        let cancelled = !ui.is_before(self.since + PATIENCE)
            && ui.dialog("joining", &tr!(lang, "join-title"), 420.0, |ui, column| {
                self.show(ui, column);
                ui.dialog_buttons(column, None, Some(&tr!(lang, "ui-cancel"))).is_some()
            });
        if cancelled { Some(Outcome::Cancelled) } else { self.poll(ui) }
    }

    /// Takes updates up to `Joined`. The rest are for the table's screen.
    fn poll(&mut self, ui: &mut Ui) -> Option<Outcome> {
        ui.keep_moving();
        match self.session.as_mut()?.poll()? {
            Update::Joined(_) => {
                let mut session = self.session.take()?;
                if let Some((rival, name)) = self.rival.take() {
                    match session.challenge(rival) {
                        Ok(()) => ui.toast(tr!(ui.lang, "person-challenged", name = name)),
                        Err(reason) => ui.refuse(reason.message(ui.lang)),
                    }
                }
                Some(Outcome::Entered(session.into()))
            }
            Update::Closed(Explained { reason, .. }) => Some(match self.request.take() {
                Some(request) if reason.is(Cause::PasswordNeeded) => Outcome::Locked(request),
                Some(request) if reason.is(Cause::IsTournament) => {
                    Outcome::Tournament(request.target)
                }
                Some(request) if reason.is(Cause::IsLesson) => Outcome::Lesson(request.target),
                _ => Outcome::Failed(reason),
            }),
            _ => None,
        }
    }

    fn show(&self, ui: &mut Ui, column: &mut Column) {
        show_wait(ui, column, &tr!(ui.lang, "join-text", table = &self.table));
    }
}

/// A row with three beating dots.
pub fn show_wait(ui: &mut Ui, column: &mut Column, text: &str) {
    let mut row = column.row(28.0);
    let dots = row.cut_left(40.0);
    for dot in [0.0, 1.0, 2.0] {
        let beat = if ui.animate { (ui.time() * 6.0 - f64::from(dot)).sin() as f32 } else { 1.0 };
        let centre = vec2(dots.x + 4.0 + dot * 11.0, dots.center().y);
        ui.disc(centre, 3.0, CINNABAR.alpha(0.6 + 0.4 * beat));
    }
    ui.text(text, row, Style::BODY);
}

/// Asks for a table's address or its password. It stays open until the table lets us in, so that a
/// slip can be mended without typing it all again.
pub struct AskDialog {
    /// The table whose password is asked for.
    locked: Option<Request>,
    typed: TextBox,
    joining: Option<Joining>,
    /// With the text that earned it.
    refusal: Option<(String, Reason)>,
}

impl AskDialog {
    pub fn new(ui: &mut Ui, locked: Option<Request>) -> Self {
        ui.focus(BOX);
        let typed =
            TextBox::code(if locked.is_some() { Password::MOST } else { LONGEST_INVITATION });
        Self { locked, typed, joining: None, refusal: None }
    }

    /// The dialog's id, and the start of its messages' keys.
    fn topic(&self) -> &'static str {
        if self.locked.is_some() { "password" } else { "address" }
    }

    fn say(&self, ui: &Ui, part: &str) -> String {
        let table = self.locked.as_ref().map(|request| &request.name);
        tr!(ui.lang, &format!("{}-{part}", self.topic()), table = table)
    }

    fn knock(&self, ui: &Ui, identity: &Identity) -> Result<Joining, Reason> {
        let text = self.typed.text().trim();
        match self.locked.clone() {
            Some(request) => Joining::ask(ui, identity, request, Password::new(text)?),
            None => {
                let request =
                    Request { target: Target::parse(text)?, wish: Wish::Any, name: text.into() };
                Joining::ask(ui, identity, request, None)
            }
        }
    }

    /// The tournament or lesson that is meant, if the hall knows it and no table that could be.
    fn occasion(&self, identity: &Identity) -> Option<Outcome> {
        let target =
            Target::parse(self.typed.text().trim()).ok().filter(|_| self.locked.is_none())?;
        let (hall, is_meant) = (identity.hall(), |it: &&Listing| target.is_among(&it.addresses));
        let found = hall.tournaments.iter().chain(&hall.lessons).find(is_meant)?;
        let outcome = if found.is_lesson() { Outcome::Lesson } else { Outcome::Tournament };
        hall.tables.iter().find(is_meant).is_none().then(|| outcome(Target::Table(found.id)))
    }

    pub fn frame(&mut self, ui: &mut Ui, identity: &Identity) -> Option<Outcome> {
        let title = self.say(ui, "title");
        match ui.dialog(self.topic(), &title, 480.0, |ui, column| self.body(ui, column)) {
            Some(false) => return Some(Outcome::Cancelled),
            Some(true) if self.occasion(identity).is_some() => return self.occasion(identity),
            Some(true) => match self.knock(ui, identity) {
                Ok(joining) => self.joining = Some(joining),
                Err(reason) => self.refuse(ui, reason),
            },
            None => {}
        }
        match self.joining.as_mut()?.poll(ui)? {
            Outcome::Failed(reason) => self.refuse(ui, reason),
            outcome => return Some(outcome),
        }
        None
    }

    fn refuse(&mut self, ui: &mut Ui, reason: Reason) {
        (self.joining, self.refusal) = (None, Some((self.typed.text().to_owned(), reason)));
        ui.focus(BOX);
    }

    fn body(&mut self, ui: &mut Ui, column: &mut Column) -> Option<bool> {
        let lang = ui.lang;
        ui.paragraph(&self.say(ui, "why"), column, Style::BODY.colour(SOFT_INK));
        column.gap(14.0);
        let mut row = column.row(40.0);
        if ui.button(
            "address.paste",
            row.cut_right(72.0),
            Button::outline(&tr!(lang, "address-paste")),
        ) {
            self.typed.set("");
            ui.paste(&mut self.typed);
            ui.focus(BOX);
        }
        row.cut_right(8.0);
        let hint = self.say(ui, "hint");
        ui.text_box(BOX, row, &mut self.typed, &hint);

        self.refusal.take_if(|(text, _)| text != self.typed.text());
        if let Some(joining) = &self.joining {
            column.gap(8.0);
            joining.show(ui, column);
        } else if let Some((_, reason)) = &self.refusal {
            column.gap(8.0);
            ui.paragraph(&reason.message(lang), column, Style::sans(13.0).colour(CINNABAR));
        }
        let wait = match self.joining {
            Some(_) => Some(tr!(lang, "join-title")),
            None => self.typed.text().trim().is_empty().then(|| self.say(ui, "empty")),
        };
        let label = tr!(lang, "address-join");
        let join = Button::primary(&label).disabled(wait.as_deref());
        ui.dialog_buttons(column, Some(join), Some(&tr!(lang, "ui-cancel")))
    }
}
