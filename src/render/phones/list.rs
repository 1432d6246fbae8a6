//! The dialog's list: the phones that ask for a profile back, and those that are on.

use super::Dialog;
use super::dialog::Click;
use crate::client::activity_text;
use crate::i18n::tr;
use crate::render::ui::palette::{BLUSH, CINNABAR, PAPER};
use crate::render::ui::{Button, Cut, Rect, Style, Ui};
use crate::table::{Nickname, PersonId, Portrait};
use crate::web::{Guest, Lender, MOST_PHONES};

const ROW: f32 = 40.0;

impl Dialog {
    pub(super) fn list(&mut self, ui: &mut Ui, rect: Rect, lender: &Lender) -> Option<Click> {
        let (lang, phones, claims) = (ui.lang, lender.phones(), lender.claims());
        ui.fill(rect, 8.0, PAPER);
        let mut room = rect.inset(12.0, 4.0);
        let head = room.cut_top(32.0);
        ui.text(&tr!(lang, "phones-list"), head, Style::BODY.bold());
        ui.text(&format!("{} / {MOST_PHONES}", phones.len()), head, Style::CAPTION.right());
        if phones.is_empty() && claims.is_empty() {
            ui.text(&tr!(lang, "phones-none"), room, Style::CAPTION.centre());
        }
        let (height, removing) =
            ((phones.len() + 2 * claims.len()) as f32 * ROW, &mut self.removing);
        ui.scroll(
            "phones.scroll",
            room.inset(-8.0, 0.0),
            height,
            &mut self.scroll,
            |ui, content| {
                let (mut content, mut clicked) = (content.inset(8.0, 0.0), None);
                for (index, (id, name)) in claims.iter().enumerate() {
                    let answer = claim(ui, index, content.cut_top(2.0 * ROW).inset(0.0, 2.0), name);
                    clicked = answer.map(|granted| Click::Answer(*id, granted)).or(clicked);
                }
                for (index, guest) in phones.iter().enumerate() {
                    let removed = phone(ui, index, content.cut_top(ROW), guest, removing);
                    clicked = removed.then_some(Click::Remove(guest.id)).or(clicked);
                }
                clicked
            },
        )
    }
}

fn claim(ui: &mut Ui, index: usize, rect: Rect, name: &Nickname) -> Option<bool> {
    ui.fill(rect, 8.0, BLUSH);
    let (lang, mut room) = (ui.lang, rect.inset(10.0, 6.0));
    let title = tr!(lang, "phones-claim", name = &**name);
    ui.text(&title, room.cut_top(30.0), Style::BODY.bold().colour(CINNABAR));
    let mut answer = None;
    for (granted, name) in [(true, "allow"), (false, "refuse")] {
        let label = tr!(lang, &format!("phones-{name}"));
        let button = if granted { Button::primary(&label) } else { Button::outline(&label) };
        let place = room.cut_right(80.0).centred(74.0, 30.0);
        answer = ui
            .button(&format!("phones.claim.{index}.{name}"), place, button)
            .then_some(granted)
            .or(answer);
    }
    ui.text(&tr!(lang, "phones-claim-hint"), room, Style::CAPTION);
    answer
}

/// Says whether it is to be removed.
fn phone(
    ui: &mut Ui,
    index: usize,
    mut row: Rect,
    guest: &Guest,
    removing: &mut Option<PersonId>,
) -> bool {
    let (lang, asked) = (ui.lang, *removing == Some(guest.id));
    let label = tr!(lang, if asked { "people-remove-sure" } else { "people-remove" });
    let button = if asked { Button::primary(&label) } else { Button::danger(&label) };
    let place = row.cut_right(88.0).centred(88.0, 30.0);
    let clicked = ui.button(&format!("phones.{index}.remove"), place, button);
    row.cut_right(12.0);
    ui.portrait(&guest.name, Portrait::PHONE, row.cut_left(28.0).center(), 14.0);
    row.cut_left(10.0);
    let width = match guest.away {
        true => ui.text(&tr!(lang, "phones-away"), row, Style::CAPTION.colour(CINNABAR).right()),
        false => ui.text(&activity_text(lang, &guest.activity), row, Style::CAPTION.right()),
    };
    row.cut_right(width + 8.0);
    ui.text(&guest.name, row, Style::BODY);
    clicked && removing.replace(guest.id).is_some_and(|_| asked)
}
