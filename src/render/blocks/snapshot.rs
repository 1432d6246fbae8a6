//! A round as one person sees it in one frame.

use super::controls::{Action, Controls};
use super::news::News;
use super::result::signed;
use crate::games::blocks::{Field, Opening, Player, TICKS_PER_SECOND, Title};
use crate::games::{Figure, Seat, Team};
use crate::i18n::{Lang, tr};
use crate::order::Order;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{OUTLINE, PAPER};
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};
use crate::table::{Person, Seated, TableState};

pub struct Snapshot<'a> {
    pub player: &'a Player,
    pub opening: &'a Opening,
    /// None in the record viewer.
    pub state: Option<&'a TableState>,
    pub players: &'a [Option<Person>],
    pub running: bool,
    pub paused: bool,
    /// The attempt is being thrown away for another.
    pub wiped: bool,
    pub friendly: bool,
    /// By seat, once the round has ended and counted.
    pub points: &'a [i32],
    pub news: &'a News,
    /// The seat on which the person at the screen began the round.
    pub me: Option<Seat>,
    pub controls: Controls,
    /// The seats of phones that are locked or out of reach.
    pub dozing: Vec<Seat>,
    /// The player's own at the round's goal, before this attempt.
    pub best: Option<Figure>,
}

impl<'a> Snapshot<'a> {
    /// Every field, in the order of their keys.
    pub fn fields(&self) -> Vec<&'a Field> {
        let mut fields: Vec<_> =
            self.opening.seats().filter_map(|seat| self.player.field(seat)).collect();
        fields.order_by(|field| self.distance(field.seat));
        fields
    }

    /// Cuts from the left of `row` the key that aims an item at this seat.
    pub fn cut_key(&self, ui: &mut Ui, seat: Seat, row: &mut Rect) {
        let label = self.controls.label(Action::Use(self.distance(seat)), ui.lang);
        let width = (ui.measure(&label, Style::BODY.bold()) + 10.0).max(23.0);
        keycap(ui, &label, row.cut_left(width).centred(width, 21.0), 14.0);
        row.cut_left(7.0);
    }

    /// How many seats after one's own this one comes.
    fn distance(&self, seat: Seat) -> usize {
        let seats = self.opening.teams.len();
        (usize::from(seat) + seats - usize::from(self.me.unwrap_or(0))) % seats
    }

    pub fn team(&self, seat: Seat) -> Team {
        self.opening.teams.get(usize::from(seat)).copied().flatten().unwrap_or(0)
    }

    fn person(&self, seat: Seat) -> Option<&'a Person> {
        self.players.get(usize::from(seat))?.as_ref()
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.state.zip(self.person(seat)).is_some_and(|(state, it)| !state.is_present(it.id))
    }

    pub fn name(&self, lang: Lang, seat: Seat) -> String {
        self.person(seat).map(|it| it.name_in(lang)).unwrap_or_default()
    }

    pub fn short_name(&self, lang: Lang, seat: Seat) -> String {
        self.person(seat).map(|it| it.short_name_in(lang)).unwrap_or_default()
    }

    /// Whether it matters whom a modern attack goes to.
    pub fn has_choice_of_enemies(&self) -> bool {
        self.opening.is_modern() && self.opening.seats().count() > 2
    }

    /// Who gets this field's next attack, where that is worth showing.
    pub fn target(&self, field: &Field) -> Option<Seat> {
        field
            .target(self.opening)
            .filter(|_| self.has_choice_of_enemies() && self.running && !field.out)
    }

    pub fn has_handicap(&self) -> bool {
        self.opening.seats().any(|seat| self.opening.handicap(seat) > 0)
    }

    /// The seat's player as they sit now, which after the round may be elsewhere.
    pub fn seated(&self, seat: Seat) -> Option<&'a Seated> {
        self.state?.seated(self.state?.seat_of(self.person(seat)?.id)?)
    }

    pub fn standing(&self, lang: Lang, seat: Seat) -> String {
        // A record knows no titles, and tells how the round ended in their place.
        if let Some(&points) = self.points.get(usize::from(seat)).filter(|_| self.state.is_none()) {
            let place = self.player.round().place(seat, self.opening).unwrap_or(0);
            return match self.counts() {
                true => tr!(lang, "viewer-round-result", place = place, points = signed(points)),
                false => tr!(lang, "heroes-place", place = place),
            };
        }
        self.seated(seat).map(|seated| standing(lang, seated.standing.points())).unwrap_or_default()
    }

    /// Whether the round's points are added to anyone's own. Those that are not are not shown.
    pub fn counts(&self) -> bool {
        !self.friendly && !self.has_handicap() && !self.players.iter().flatten().any(Person::is_bot)
    }

    pub fn is_running(&self) -> bool {
        self.running
    }
}

/// A title and the points that earn it.
pub fn standing(lang: Lang, points: i32) -> String {
    tr!(lang, Title::of(points).key())
        + SEPARATOR
        + &tr!(lang, "blocks-points", points = points.to_string().replace('-', "−"))
}

/// Pieces a second, and attack a minute.
pub fn rates(field: &Field, opening: &Opening) -> [String; 2] {
    let (pieces, attack) = field.rates(opening);
    [format!("{pieces:.2}"), format!("{attack:.1}")]
}

/// Minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

pub fn keycap(ui: &mut Ui, label: &str, rect: Rect, size: f32) {
    ui.fill(rect.offset(vec2(0.0, 2.0)), 6.0, OUTLINE);
    ui.fill(rect, 6.0, PAPER);
    ui.text(label, rect, Style::sans(size).bold().centre());
}
