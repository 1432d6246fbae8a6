//! The hero board and the ladder: the best three on a podium, the rest in a list, and one person's plot.

use super::{caption, figure, plot, podium};
use crate::client::{Identity, ladder_progress, ladder_rules};
use crate::games::{CATALOGUE, Game};
use crate::i18n::{Lang, tr};
use crate::order::Order;
use crate::render::page::{self, Frame, Rows};
use crate::render::pages::Turn;
use crate::render::records::RecordsPage;
use crate::render::rules_form::SEPARATOR;
use crate::render::ui::palette::{HAIRLINE, MINT, PINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, Ui};
use crate::store::ledger::{Hero, Ladder};
use crate::table::PersonId;

const PODIUM: usize = 3;

#[derive(Default)]
pub struct HeroBoard {
    /// The ladder is shown, and not this profile's own board.
    on_ladder: bool,
    /// A place in the catalogue. It starts at the game that was played last.
    game: Option<usize>,
    /// Whose plot is shown.
    chosen: Option<PersonId>,
    rows: Rows,
}

/// One game's people: those with a rated game first.
struct Ranking<'a> {
    game: &'static dyn Game,
    heroes: Vec<&'a Hero>,
    rated: usize,
    on_ladder: bool,
    identity: &'a Identity,
}

impl HeroBoard {
    pub fn frame(&mut self, ui: &mut Ui, identity: &Identity) -> Option<Turn> {
        let lang = ui.lang;
        let mut frame = Frame::draw(ui, "");
        self.choose_board(ui, frame.bar);
        let back = frame.back.then_some(Turn::Back);
        let Some(ledger) = frame.ledger(ui, identity.ledger_worker()) else { return back };
        let latest = ledger.games.iter().find(|brief| brief.unrated.is_none());
        let latest =
            CATALOGUE.iter().position(|game| latest.is_some_and(|it| it.game == game.id()));
        let index = self.game.get_or_insert(latest.unwrap_or(0));
        let (on_ladder, mut row) = (self.on_ladder, frame.room.cut_top(32.0));
        let has = |game: &dyn Game| !on_ladder || Ladder::games().any(|it| it.id() == game.id());
        let games = page::game_chips(lang, "heroes").into_iter().enumerate();
        if !has(CATALOGUE[*index]) {
            *index = 0;
        }
        for (at, (id, label)) in games.filter(|(at, _)| has(CATALOGUE[*at])) {
            let rect = row.cut_left(ui.chip_width(&label));
            row.cut_left(8.0);
            if ui.chip(&id, rect, &label, at == *index) {
                (*index, self.rows) = (at, Rows::default());
            }
        }
        let (game, ladder) = (CATALOGUE[*index], identity.ladder());
        let heroes = match &ladder {
            _ if !on_ladder => ledger.heroes(game),
            Some(ladder) => {
                let fault = ladder.fault.as_ref().map(|fault| fault.message(lang));
                let line = fault.unwrap_or_else(|| ladder_progress(lang, identity, ladder, game));
                ui.text(&line, row.inset(4.0, 0.0), Style::BODY.bold().colour(PINE).right());
                ladder.placed(game)
            }
            None => {
                page::notice(ui, frame.room, &tr!(lang, "ladder-reading"), "");
                return back;
            }
        };
        let mut heroes: Vec<_> = heroes.iter().collect();
        heroes.order_by(|hero| hero.games() == 0);
        let rated = heroes.partition_point(|hero| hero.games() > 0);
        let ranking = Ranking { game, heroes, rated, on_ladder, identity };

        let Frame { mut room, gap, .. } = frame;
        room.cut_top(gap);
        let list = room.cut_right((room.w * 0.38).round());
        room.cut_right(gap);
        let detail = room.cut_bottom(if ui.compact() { 172.0 } else { 220.0 });
        room.cut_bottom(gap);
        for card in [room, detail, list] {
            ui.card(card, Shadow::Resting);
        }
        let best = (0..rated.min(PODIUM)).map(|n| (ranking.heroes[n], ranking.name(n, lang)));
        let on_podium = podium::draw(ui, room, game, &best.collect::<Vec<_>>());
        let place = |id| ranking.heroes.iter().position(|hero| hero.person.id == id);
        let shown = self.chosen.and_then(place).or(place(identity.id()));
        let shown = shown.or((rated > 0).then_some(0));
        if let Some(place) = self.list(ui, list, &ranking, shown).or(on_podium) {
            self.chosen = Some(ranking.heroes[place].person.id);
        }
        ranking.detail(ui, detail.inset(16.0, 10.0), shown).or(back)
    }

    /// The two boards' names are the page's title.
    fn choose_board(&mut self, ui: &mut Ui, mut bar: Rect) {
        let (lang, before) = (ui.lang, usize::from(self.on_ladder));
        let (names, mut chosen) = ([tr!(lang, "heroes-title"), tr!(lang, "ladder-title")], before);
        let tabs = [(&*names[0], false), (&*names[1], false)];
        bar.x -= 14.0;
        ui.tabs("heroes.board", bar.cut_left(200.0), &tabs, &mut chosen);
        if chosen != before {
            (self.on_ladder, self.rows) = (chosen == 1, Rows::default());
        }
        bar.cut_left(16.0);
        let scope = if self.on_ladder { "ladder-scope" } else { "heroes-scope" };
        ui.text(&tr!(lang, scope), bar, Style::sans(13.0).colour(SOFT_INK));
    }

    /// Returns the place that was clicked.
    fn list(
        &mut self,
        ui: &mut Ui,
        mut card: Rect,
        ranking: &Ranking,
        shown: Option<usize>,
    ) -> Option<usize> {
        let (lang, game, first) = (ui.lang, ranking.game, ranking.rated.min(PODIUM));
        let head = card.cut_top(48.0).inset(18.0, 0.0);
        ui.text(&tr!(lang, "heroes-rest"), head, Style::brush(17.0));
        let count = tr!(lang, "heroes-count", count = ranking.heroes.len());
        ui.text(&count, head, Style::CAPTION.right());
        let foot = card.cut_bottom(62.0).inset(18.0, 0.0);
        ui.fill(Rect { h: 1.0, ..foot }, 0.0, HAIRLINE);
        let rules = if game.live().is_some() { "heroes-rules-points" } else { "heroes-rules" };
        let rules = if ranking.on_ladder { ladder_rules(lang) } else { tr!(lang, rules) };
        ui.paragraph(&rules, &mut page::column(foot.inset(0.0, 10.0)), Style::CAPTION);
        if ranking.heroes.len() == first {
            let heading = if first == 0 { "heroes-empty" } else { "heroes-no-more" };
            let advice = match ranking.on_ladder {
                false => "heroes-empty-advice",
                true if ranking.identity.is_on_ladder() => "ladder-empty-advice",
                true => "ladder-off-advice",
            };
            page::notice(ui, card, &tr!(lang, heading), &tr!(lang, advice));
        }
        let rows = (ranking.heroes.len() - first, 54.0);
        let clicked = self.rows.draw(ui, "heroes.row", card, rows, |ui, index, mut row| {
            let (place, hero) = (first + index, ranking.heroes[first + index]);
            if shown == Some(place) {
                ui.fill(row.inset(-8.0, 2.0), 8.0, MINT);
            }
            let number = if place < ranking.rated { (place + 1).to_string() } else { "–".into() };
            ui.text(&number, row.cut_left(32.0), Style::BODY.colour(SOFT_INK).centre());
            let name = &hero.person.name;
            ui.portrait(name, hero.person.portrait, row.cut_left(48.0).center(), 16.0);
            let style = if hero.games() > 0 { Style::sans(17.0).bold() } else { Style::CAPTION };
            let width = ui.text(&figure(hero, game, lang), row, style.right());
            row.cut_right(width + 8.0);
            let (name, caption) = (ranking.name(place, lang), caption(hero, game, lang));
            page::two_lines(ui, row, (&name, Style::BODY.bold()), (&caption, Style::CAPTION));
        });
        clicked.map(|index| first + index)
    }
}

impl Ranking<'_> {
    /// With the start of the key, where two have one nickname.
    fn name(&self, place: usize, lang: Lang) -> String {
        let own = |hero: &Hero| hero.person.id == self.identity.id();
        let (hero, mine) = (self.heroes[place], self.identity.profile.name());
        let name = &hero.person.name;
        let equal = |other: &&&Hero| name == if own(other) { mine } else { &other.person.name };
        match self.heroes.iter().filter(equal).count() {
            _ if own(hero) => tr!(lang, "heroes-me", name = &**mine),
            1 => name.to_string(),
            _ => format!("{name} #{}", &hero.person.id.to_string()[..4]),
        }
    }

    fn detail(&self, ui: &mut Ui, mut room: Rect, place: Option<usize>) -> Option<Turn> {
        let (lang, mut head, mut turn) = (ui.lang, room.cut_top(32.0), None);
        let title =
            if self.game.live().is_some() { "standing-plot-points" } else { "standing-plot" };
        let width = ui.text(&tr!(lang, title), head, Style::brush(17.0));
        head.cut_left(width + 12.0);
        if let Some(place) = place {
            let label = tr!(lang, "heroes-games");
            let button = Button::quiet(&label).icon(Icon::Book);
            let rect = head.cut_right(ui.button_width(button, head.h));
            // The ladder's results come without their moves.
            if !self.on_ladder && ui.button("heroes.games", rect, button) {
                let other =
                    Some(&self.heroes[place].person).filter(|it| it.id != self.identity.id());
                turn = Some(Turn::Records(RecordsPage::of(self.game, other).into()));
            }
            let mut words = vec![self.name(place, lang)];
            words
                .extend((place < self.rated).then(|| tr!(lang, "heroes-place", place = place + 1)));
            words.push(figure(self.heroes[place], self.game, lang));
            ui.text(&words.join(SEPARATOR), head, Style::BODY.colour(SOFT_INK));
        }
        room.cut_top(4.0);
        match place {
            None if self.on_ladder => plot::blank(ui, room, &tr!(lang, "ladder-no-plot")),
            _ => plot::draw(ui, room, self.game, place.map(|place| self.heroes[place])),
        }
        turn
    }
}
