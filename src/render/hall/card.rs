//! One table in the hall.

use super::seating::{self, SEAT};
use crate::client::{Identity, rating_text, wording};
use crate::games::{Level, Seat};
use crate::i18n::tr;
use crate::net::Listing;
use crate::reason::Reason;
use crate::render::catalogue;
use crate::render::miniature::{Pieces, Preview};
use crate::render::rules_form::{self};
use crate::render::ui::palette::{BLUSH, CINNABAR, ON_FILL, SOFT_INK, SUNK};
use crate::render::ui::{
    Button, Column, Cut, Icon, Rect, Shadow, Style, Tint, Tone, Ui, Vec2, vec2,
};
use crate::table::{Person, Wish};

pub const HEIGHT: f32 = 250.0;
const NAME_WIDTH: f32 = 68.0;

pub enum Click {
    Join(Wish),
    Full,
    /// This program cannot play at the table.
    Unplayable(Reason),
}

/// The card's parts have the ids `ID.seat.N` and `ID.watch`.
pub fn draw(ui: &mut Ui, id: &str, rect: Rect, listing: &Listing, me: &Identity) -> Option<Click> {
    let (lang, table) = (ui.lang, &listing.summary);
    let body = ui.area(id, rect);
    if body.hovered {
        ui.hand_cursor();
    }
    let lifted = ui.is_hovered_within(id) && !listing.silent;
    ui.card(rect, if lifted { Shadow::Raised } else { Shadow::Resting });
    let inner = rect.inset(16.0, 0.0);
    let playable = table.setup.resolve();
    heading(ui, Rect { y: rect.y + 10.0, h: 30.0, ..inner }, listing);

    let (game, terms) = match playable {
        Ok(playable) => playable,
        Err(reason) => {
            let mut column = Column { x: inner.x + 8.0, y: rect.y + 100.0, width: inner.w - 16.0 };
            ui.paragraph(&reason.message(lang), &mut column, Style::BODY.colour(SOFT_INK).centre());
            return body.clicked.then_some(Click::Unplayable(reason));
        }
    };
    let seats = &table.seats[..table.seats.len().min(terms.seats.into())];
    let mut wish = ui.faded(if listing.silent { 0.4 } else { 1.0 }, |ui| {
        let middle = vec2(rect.center().x, rect.y + 122.0);
        let room = seating::table(middle, seats.len());
        let pieces = match &table.thumbnail {
            _ if table.moves == 0 => Pieces::AtTheStart,
            Some(thumbnail) => Pieces::Playing(thumbnail),
            None => Pieces::Unknown,
        };
        catalogue::draw_miniature(ui, room, Preview { game, rules: &table.setup.rules, pieces });
        if let Pieces::Unknown = pieces {
            ui.centred_tag(&tr!(lang, "card-not-shown"), middle, Tone::Plain);
        }
        let mut wish = None;
        for (index, sitter) in seats.iter().enumerate() {
            let (id, centre) =
                (format!("{id}.seat.{index}"), seating::seat(room, index, seats.len()));
            let side = tr!(lang, &format!("seat-{}-{index}", game.id()));
            let name = sitter.as_ref().map_or(side, |it| it.short_name_in(lang));
            let standing = sitter.as_ref().and_then(|person| match person.level() {
                Some(Level::Skill(level)) => Some(tr!(lang, "card-level", level = level)),
                Some(Level::Grade(grade)) => Some(tr!(lang, "card-grade", grade = grade)),
                Some(Level::Random) => None,
                None => {
                    let own = table.standings.get(index).copied();
                    let ladder = me.ladder_rating(game, person.id);
                    (ladder.is_some() || own.is_some())
                        .then(|| rating_text(lang, game, ladder, own.unwrap_or_default()))
                }
            });
            name_seat(ui, (&name, standing), sitter.is_some(), centre, middle, rect);
            let clicked = match sitter {
                Some(person) if person.id == me.id() => {
                    empty_seat(ui, &id, centre, &tr!(lang, "card-return"))
                }
                None if !table.playing => empty_seat(ui, &id, centre, &tr!(lang, "card-sit")),
                Some(person) => {
                    ui.portrait(&name, person.portrait, centre, 17.0);
                    false
                }
                None => {
                    ui.disc(centre, 17.0, SUNK);
                    false
                }
            };
            wish = clicked.then_some(Wish::Seat(index as Seat)).or(wish);
        }
        wish
    });

    let mut footer = Rect { y: rect.bottom() - 46.0, h: 36.0, ..inner };
    let label = tr!(lang, "card-watch");
    let watch = Button::soft(&label).icon(Icon::Eye);
    let width = ui.button_width(watch, 26.0);
    if table.setup.options.watchers
        && ui.button(&format!("{id}.watch"), footer.cut_right(width).centred(width, 30.0), watch)
    {
        wish = Some(Wish::Watch);
    }
    footer.cut_right(6.0);
    let rules = wording::summary(lang, game, &table.setup.rules);
    let whole = rules_form::draw_summary(ui, &rules, footer.cut_top(18.0), Style::CAPTION);
    ui.text(
        &wording::table_activity(lang, table, terms.undo, game.live().is_none()),
        footer,
        Style::CAPTION,
    );
    if body.hovered && ui.pointer().y > footer.y - 18.0 && !whole {
        ui.tooltip(footer.offset(vec2(0.0, -18.0)), &rules);
    }

    let has_room =
        |seat: &Option<Person>| seat.as_ref().map_or(!table.playing, |held| held.id == me.id());
    let anywhere = || if seats.iter().any(has_room) { Click::Join(Wish::Any) } else { Click::Full };
    wish.map(Click::Join).or_else(|| body.clicked.then(anywhere))
}

fn heading(ui: &mut Ui, mut row: Rect, listing: &Listing) {
    let (lang, table) = (ui.lang, &listing.summary);
    let (status, inviting) = wording::table_status(lang, listing);
    let tone = if inviting { Tone::Inviting } else { Tone::Plain };
    let width = ui.tag(&status, vec2(row.right() + 2.0, row.center().y), tone);
    row.cut_right(width + 4.0);
    if table.locked {
        ui.icon(Icon::Lock, row.cut_right(22.0).center(), 16.0, SOFT_INK);
    }
    let key = format!("game-{}", table.setup.game);
    let game = tr!(lang, if lang.has(&key) { &key } else { "card-unknown-game" });
    let style = Style::brush(19.0);
    let width = ui.text(&game, row, if listing.silent { style.colour(SOFT_INK) } else { style });
    row.cut_left(width + 8.0);
    let (title, style) = (wording::table_title(lang, table), Style::sans(13.0).colour(SOFT_INK));
    ui.text(&title, row.offset(vec2(0.0, 1.0)), style);
    if row.contains(ui.pointer())
        && ui.is_hovered_within("hall.table")
        && ui.measure(&title, style) > row.w
    {
        ui.tooltip(row, &title);
    }
}

/// Names go under the seats at the sides, and outside those above and below the table.
fn name_seat(
    ui: &mut Ui,
    (name, standing): (&str, Option<String>),
    taken: bool,
    centre: Vec2,
    middle: Vec2,
    card: Rect,
) {
    let style = if taken { Style::sans(13.0) } else { Style::CAPTION };
    let mut row = Rect { y: centre.y - 10.0, h: 20.0, ..card.inset(8.0, 0.0) };
    if centre.y == middle.y {
        let rect = Rect::around(centre + vec2(0.0, 33.0), NAME_WIDTH, 20.0);
        let [first, rest] = two_lines(ui, name, rect.w, style);
        ui.text(first, rect, style.centre());
        ui.text(rest, rect.offset(vec2(0.0, 16.0)), style.centre());
        let above = Rect::around(centre - vec2(0.0, 29.0), NAME_WIDTH + 8.0, 16.0);
        ui.text(&standing.unwrap_or_default(), above, Style::CAPTION.centre());
        return;
    }
    let (rect, style, caption) = match centre.x < middle.x {
        true => (row.cut_left(centre.x - 24.0 - row.x), style.right(), Style::CAPTION.right()),
        false => (row.cut_right(row.right() - centre.x - 24.0), style, Style::CAPTION),
    };
    let shift = vec2(0.0, if standing.is_some() { 8.0 } else { 0.0 });
    ui.text(name, rect.offset(-shift), style);
    ui.text(&standing.unwrap_or_default(), rect.offset(shift), caption);
}

/// The first line of `text`, and all the rest. One long word is not split.
fn two_lines<'a>(ui: &mut Ui, text: &'a str, width: f32, style: Style) -> [&'a str; 2] {
    let first = ui.wrap(text, width, 0.0, style).first().copied().unwrap_or_default();
    let rest = text.strip_prefix(first).unwrap_or_default();
    let letter = |character: char| character.is_ascii_alphanumeric();
    if first.ends_with(letter) && rest.starts_with(letter) {
        [text, ""]
    } else {
        [first, rest.trim_start()]
    }
}

fn empty_seat(ui: &mut Ui, id: &str, centre: Vec2, label: &str) -> bool {
    let response = ui.control(id, Rect::around(centre, SEAT, SEAT), SEAT / 2.0);
    let hover = ui.ease(id, f32::from(u8::from(response.hovered)), 100);
    let radius = SEAT / 2.0 + 2.0 * hover;
    ui.disc(centre, radius + 5.0 * hover, CINNABAR.alpha(0.16 * hover));
    ui.disc(centre, radius, BLUSH.mix(CINNABAR.solid(), hover));
    ui.dashed_ring(centre, SEAT / 2.0 - 0.5, 1.4, 18, CINNABAR);
    ui.text_at(
        label,
        centre,
        Style::sans(13.0).bold().colour(CINNABAR.mix(ON_FILL, hover)).centre(),
    );
    response.clicked
}
