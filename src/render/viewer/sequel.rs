//! The dialog that starts a game against the computer from the position shown.

use crate::client::{Explained, Identity, Outside, Replay, Session, Update};
use crate::games::{Game, Seat};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::computer::{ComputerForm, chosen};
use crate::render::ui::{Style, Ui};
use crate::store::Opponent;
use crate::table::Setup;

pub struct Sequel {
    game: &'static dyn Game,
    setup: Setup,
    seat: Seat,
    form: ComputerForm,
    /// The table, until it has let us in.
    entering: Option<Box<Session>>,
}

impl Sequel {
    pub fn new(replay: &Replay, last: &Opponent) -> Result<Self, Reason> {
        let (game, (setup, seat)) = (replay.game_tree().game, replay.sequel()?);
        let form = ComputerForm::new(last, Outside::is_made_for(game));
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
        let (lang, game, seat) = (ui.lang, self.game, &mut self.seat);
        let agreed = self.form.dialog(ui, &tr!(lang, "viewer-play-on"), |ui, column| {
            let chip = |seat| {
                let side = tr!(lang, &format!("seat-{}-{seat}", game.id()));
                (format!("viewer.side.{seat}"), tr!(lang, "viewer-side", side = side))
            };
            column.gap(6.0);
            if let Some(index) = ui.chips(column, &[0, 1].map(chip), (*seat).into()) {
                *seat = index as Seat;
            }
            column.gap(8.0);
            ui.paragraph(&tr!(lang, "viewer-play-on-about"), column, Style::CAPTION);
        })?;
        if !agreed {
            return Some(None);
        }
        *last = self.form.choice();
        let entered = identity.play_on(self.setup.clone(), self.seat, &chosen(last, game));
        self.entering = entered.map(Box::new).map_err(|why| ui.refuse(why.message(lang))).ok();
        None
    }
}
