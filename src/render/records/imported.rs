//! The games of opened files, listed as another thread reads them.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::row;
use crate::i18n::{Lang, tr};
use crate::render::catalogue;
use crate::render::page::{self, Frame, Rows};
use crate::render::pages::Turn;
use crate::render::ui::palette::{HAIRLINE, SOFT_INK};
use crate::render::ui::{Button, Cut, Rect, Shadow, Style, TextBox, Tone, Ui, vec2};
use crate::render::viewer::Viewer;
use crate::store::import::{self, Imported, Opened, Source};

pub struct ImportPage {
    /// Dropping it stops the thread.
    reading: Option<Receiver<(Imported, f32)>>,
    share: f32,
    stopped: bool,
    /// There are several files.
    named: bool,
    items: Vec<Imported>,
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
        let ((sender, reading), named) = (channel(), sources.len() > 1);
        std::thread::spawn(move || {
            import::read(sources, |item, share| sender.send((item, share)).is_ok())
        });
        Self {
            reading: Some(reading),
            share: 0.0,
            stopped: false,
            named,
            items: Vec::new(),
            found: Vec::new(),
            searched: 0,
            search: TextBox::words(32),
            faults: Vec::new(),
            tab: 0,
            rows: Default::default(),
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Option<Turn> {
        let lang = ui.lang;
        // A lone game needs no list: the viewer shows its warnings.
        if self.collect()
            && let [only] = &self.items[..]
        {
            return Some(Turn::Instead(view(only, ui.lang).into()));
        }
        let Frame { mut bar, mut room, gap, back } = Frame::draw(ui, &tr!(lang, "import-title"));
        let width =
            ui.tag(&tr!(lang, "import-unrated"), vec2(bar.right(), bar.center().y), Tone::Plain);
        bar.cut_right(width + 12.0);
        if let Some(first) = self.items.first().filter(|_| !self.named) {
            ui.text(&first.file, bar, Style::sans(13.0).colour(SOFT_INK));
        }
        self.status(ui, room.cut_top(36.0));
        room.cut_top(gap);
        let clicked = self.list(ui, room);
        clicked.map(|item| view(&self.items[item], ui.lang)).or(back.then_some(Turn::Back))
    }

    /// Takes what has been read. Says whether the reading has just come to its end.
    fn collect(&mut self) -> bool {
        while let Some(next) = self.reading.as_ref().map(Receiver::try_recv) {
            match next {
                Ok((item, share)) => {
                    self.faults.extend((0..item.faults.len()).map(|n| (self.items.len(), n)));
                    self.items.push(item);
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
            let count = self.items.iter().filter(|item| item.game.is_some()).count();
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
        let (lang, sought) = (ui.lang, self.search.text().trim().to_lowercase());
        let fits = |&place: &usize| {
            let game = self.items[place].game.iter();
            let words = game.flat_map(|it| it.players(lang).into_iter().chain(it.about.clone()));
            sought.is_empty() || { words }.any(|word| word.to_lowercase().contains(&sought))
        };
        self.found.extend((self.searched..self.items.len()).filter(fits));
        self.searched = self.items.len();

        ui.card(card, Shadow::Resting);
        let mut head = card.cut_top(44.0).inset(18.0, 0.0);
        ui.fill(Rect { y: head.bottom() - 1.0, h: 1.0, ..head }, 0.0, HAIRLINE);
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
                let (item, fault) = (&self.items[at(index).0], at(index).1);
                row::imported(ui, rect, item, item.faults.get(fault), self.named);
            },
        );
        clicked.map(|index| at(index).0)
    }
}

fn view(item: &Imported, lang: Lang) -> Turn {
    Turn::view(item.open().and_then(|opened| match opened {
        Opened::Own(record) => Viewer::of_record(&record, catalogue::replays, lang),
        Opened::Other(tree) => Viewer::of_tree(*tree, catalogue::replays),
    }))
}
