//! The dialog that starts a table from the position shown: against the computer, or open to others.

use crate::client::{Explained, Identity, Replay, Session, Update};
use crate::games::{Game, Seat};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::computer::{ComputerForm, chosen};
use crate::render::ui::{Button, Column, Style, Ui};
use crate::store::Opponent;
use crate::table::{Setup, Title, Wish};

pub struct Sequel {
    game: &'static dyn Game,
    setup: Setup,
    /// One past the last means watching.
    seat: Seat,
    /// None for a table in the hall.
    form: Option<ComputerForm>,
    /// The table, until it has let us in.
    entering: Option<Box<Session>>,
}

impl Sequel {
    /// Against the computer if there is one that was chosen `last`.
    pub fn new(replay: &Replay, last: Option<&Opponent>) -> Result<Self, Reason> {
        let (game, (mut setup, seat)) = (replay.game_tree().game, replay.sequel()?);
        let title: String = replay.study().tag("Title").chars().take(Title::MOST).collect();
        setup.title = Title::new(&title).unwrap_or_default();
        let form = last.map(|last| ComputerForm::new(last, Some(game)));
        Ok(Self { game, setup, seat, form, entering: None })
    }

    /// Ends with the table, or with none if cancelled. `last` remembers the choice.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        identity: &Identity,
        last: &mut Opponent,
    ) -> Option<Option<Box<Session>>> {
        if let Some(session) = &mut self.entering {
            ui.cover(ui.screen());
            ui.keep_moving();
            match session.poll()? {
                Update::Joined(_) => return Some(self.entering.take()),
                Update::Closed(Explained { reason, .. }) => ui.refuse(reason.message(ui.lang)),
                _ => return None,
            }
            return Some(None);
        }
        let (lang, game, seat, is_open) = (ui.lang, self.game, &mut self.seat, self.form.is_none());
        let mut sides = |ui: &mut Ui, column: &mut Column| {
            let chip = |seat| {
                let side = tr!(lang, &format!("seat-{}-{seat}", game.id()));
                (format!("viewer.side.{seat}"), tr!(lang, "viewer-side", side = side))
            };
            let mut chips = Vec::from([0, 1].map(chip));
            chips.extend(
                is_open.then(|| ("viewer.side.none".into(), tr!(lang, "board-only-watch"))),
            );
            column.gap(6.0);
            *seat = ui.chips(column, &chips, (*seat).into()).map_or(*seat, |it| it as Seat);
            column.gap(8.0);
            let about = if is_open { "board-table-about" } else { "viewer-play-on-about" };
            ui.paragraph(&tr!(lang, about), column, Style::CAPTION);
        };
        let title = tr!(lang, "viewer-play-on");
        let agreed = match &mut self.form {
            Some(form) => form.dialog(ui, &title, sides),
            None => ui.dialog("sequel", &title, 480.0, |ui, column| {
                sides(ui, column);
                let (yes, no) = (tr!(lang, "create-open"), tr!(lang, "ui-cancel"));
                ui.dialog_buttons(column, Some(Button::primary(&yes)), Some(&no))
            }),
        };
        if !agreed? {
            return Some(None);
        }
        let (setup, seat) = (self.setup.clone(), self.seat);
        let entered = match &self.form {
            Some(form) => {
                *last = form.choice();
                identity.play_on(setup, seat, &chosen(last, game))
            }
            None => identity.host(
                setup,
                None,
                if seat < 2 { Wish::Seat(seat) } else { Wish::Watch },
                &[],
            ),
        };
        self.entering = entered.map(Box::new).map_err(|why| ui.refuse(why.message(lang))).ok();
        None
    }
}
