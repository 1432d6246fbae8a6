//! The games of opened files, listed as another thread reads them.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError};

use super::collections::solve_button;
use super::{RecordsPage, Section, list, opener, row};
use crate::bell;
use crate::client::Librarian;
use crate::i18n::{Lang, tr};
use crate::render::keeping::Keeping;
use crate::render::page::{self, Frame, Rows};
use crate::render::pages::Turn;
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Button, Cut, Icon, Rect, Shadow, Style, TextBox, Tone, Ui, vec2};
use crate::render::{top_bar, training};
use crate::store::import::{self, Imported, Source};
use crate::store::library::Sought;

pub struct ImportPage {
    /// Dropping it stops the thread.
    reading: Option<Receiver<(Imported, f32)>>,
    share: f32,
    stopped: bool,
    /// There are several files.
    named: bool,
    /// Has the items.
    keeping: Keeping,
    /// How many of them are games.
    games: usize,
    /// The games that pass the search, of the first `searched` items.
    found: Vec<usize>,
    searched: usize,
    search: TextBox,
    /// An item, and one of its faults.
    faults: Vec<(usize, usize)>,
    /// The games, or the faults.
    tab: usize,
    rows: [Rows; 2],
}

impl ImportPage {
    pub fn start(sources: Vec<Source>) -> Self {
        let ((sender, reading), named) = (bell::channel(), sources.len() > 1);
        std::thread::spawn(move || {
            import::read(sources, |item, share| sender.send((item, share)).is_ok())
        });
        Self {
            reading: Some(reading),
            share: 0.0,
            stopped: false,
            named,
            games: 0,
            keeping: Keeping::default(),
            found: Vec::new(),
            searched: 0,
            search: TextBox::words(80),
            faults: Vec::new(),
            tab: 0,
            rows: Default::default(),
        }
    }

    /// Without a librarian, nothing is offered but the games.
    pub fn frame(&mut self, ui: &mut Ui, librarian: Option<&Librarian>) -> Option<Turn> {
        let lang = ui.lang;
        // A lone game needs no list: the viewer shows its warnings.
        if self.collect()
            && let [only] = &self.keeping.items[..]
        {
            let mut turn = view(only, ui.lang);
            if let Turn::Viewer(viewer) = &mut turn {
                viewer.keeping = librarian.map(|_| std::mem::take(&mut self.keeping));
            }
            return Some(Turn::Instead(turn.into()));
        }
        let Frame { mut bar, mut room, gap, back } = Frame::draw(ui, &tr!(lang, "import-title"));
        let turn = librarian.and_then(|librarian| self.buttons(ui, &mut bar, librarian));
        let width =
            ui.tag(&tr!(lang, "import-unrated"), vec2(bar.right(), bar.center().y), Tone::Plain);
        bar.cut_right(width + 12.0);
        if let Some(first) = self.keeping.items.first().filter(|_| !self.named) {
            ui.text(&first.file, bar, Style::sans(13.0).colour(SOFT_INK));
        }
        self.status(ui, room.cut_top(36.0));
        room.cut_top(gap);
        let clicked = self.list(ui, room);
        clicked
            .map(|item| view(&self.keeping.items[item], ui.lang))
            .or(turn)
            .or(back.then_some(Turn::Back))
    }

    fn buttons(&mut self, ui: &mut Ui, bar: &mut Rect, librarian: &Librarian) -> Option<Turn> {
        let lang = ui.lang;
        let obstacle = match self.keeping.follow(ui) {
            _ if self.reading.is_some() || self.stopped => Some("library-keep-unread"),
            _ if self.games == 0 => Some("library-keep-none"),
            writing => writing.then_some("library-keeping"),
        };
        let obstacle = obstacle.map(|key| tr!(lang, key));
        let mut turn = None;
        if let Some(id) = self.keeping.kept {
            let label = tr!(lang, "library-see");
            if top_bar::button(ui, bar, "import.see", Button::outline(&label).icon(Icon::Tick)) {
                let page = RecordsPage::on(Section::Collection(id));
                turn = Some(Turn::Instead(Turn::Records(page.into()).into()));
            }
        } else {
            let label = tr!(lang, "library-keep");
            let button = Button::primary(&label).icon(Icon::Book).disabled(obstacle.as_deref());
            if top_bar::button(ui, bar, "import.keep", button) {
                self.keeping.start(lang, librarian);
            }
        }
        bar.cut_right(8.0);
        if solve_button(ui, "import.solve", bar, obstacle.as_deref()) {
            let (name, items) = (self.keeping.name(lang), self.keeping.items.clone());
            turn = Some(training::solve_opened(name, items, lang));
        }
        turn
    }

    /// Takes what has been read. Says whether the reading has just come to its end.
    fn collect(&mut self) -> bool {
        while let Some(next) = self.reading.as_ref().map(Receiver::try_recv) {
            match next {
                Ok((item, share)) => {
                    self.faults
                        .extend((0..item.faults.len()).map(|n| (self.keeping.items.len(), n)));
                    self.games += usize::from(item.game.is_some());
                    Arc::get_mut(&mut self.keeping.items)
                        .map(|items| items.push(item))
                        .unwrap_or_default();
                    self.share = share;
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return self.reading.take().is_some(),
            }
        }
        false
    }

    fn status(&mut self, ui: &mut Ui, mut row: Rect) {
        let (lang, before) = (ui.lang, self.search.text().to_owned());
        ui.text_box(
            "import.search",
            row.cut_right(260.0),
            &mut self.search,
            &tr!(lang, "import-search"),
        );
        if before != self.search.text() {
            (self.found, self.searched, self.tab) = (Vec::new(), 0, 0);
            self.rows[0] = Rows::default();
        }
        let percent = (self.share * 100.0).round() as u32;
        if self.reading.is_none() {
            let count = self.games;
            let text = match self.stopped {
                true => tr!(lang, "import-stopped", count = count, percent = percent),
                false => tr!(lang, "import-done", count = count),
            };
            ui.text(&text, row, Style::BODY);
            return;
        }
        ui.keep_moving();
        ui.text(&tr!(lang, "import-reading", percent = percent), row.cut_left(120.0), Style::BODY);
        page::progress_bar(ui, row.cut_left(360.0).centred(360.0, 8.0), self.share);
        row.cut_left(16.0);
        if ui.button("import.stop", row.cut_left(88.0), Button::outline(&tr!(lang, "ui-cancel"))) {
            (self.reading, self.stopped) = (None, true);
        }
    }

    /// Returns the item that was clicked.
    fn list(&mut self, ui: &mut Ui, mut card: Rect) -> Option<usize> {
        let (lang, sought) = (ui.lang, Sought::new(self.search.text()));
        let card_of =
            |place: usize| (place, self.keeping.items[place].game.as_ref().map(|it| &it.card));
        self.found.extend(sought.among((self.searched..self.keeping.items.len()).map(card_of)));
        self.searched = self.keeping.items.len();

        ui.card(card, Shadow::Resting);
        let mut head = list::head(ui, &mut card);
        let games = tr!(lang, "import-games", count = self.found.len());
        let faults = tr!(lang, "import-faults", count = self.faults.len());
        let tabs = [(&*games, false), (&*faults, !self.faults.is_empty())];
        ui.tabs("import.tab", head.cut_left(300.0), &tabs, &mut self.tab);
        let (count, none) = match self.tab {
            0 => (self.found.len(), "records-no-match"),
            _ => (self.faults.len(), "import-no-faults"),
        };
        if count == 0 && self.reading.is_none() {
            page::notice(ui, card, &tr!(lang, none), "");
        }
        let at =
            |index: usize| if self.tab == 0 { (self.found[index], 0) } else { self.faults[index] };
        let rows = (count, row::HEIGHT);
        let clicked = self.rows[self.tab].draw(
            ui,
            "import.row",
            card.inset(0.0, 4.0),
            rows,
            |ui, index, rect| {
                let (item, fault) = (&self.keeping.items[at(index).0], at(index).1);
                row::imported(ui, rect, item, item.faults.get(fault), self.named);
            },
        );
        clicked.map(|index| at(index).0)
    }
}

fn view(item: &Imported, lang: Lang) -> Turn {
    Turn::view(item.open().and_then(|opened| opener::viewer(opened, lang)))
}
