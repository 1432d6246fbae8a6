//! The boards in sight. Only those are watched.

use std::time::{Duration, Instant};

use super::onlooker::Onlooker;
use super::programme::Programme;
use super::reel::{REST, Reel};
use crate::client::Session;
use crate::net::{HallView, Listing};
use crate::table::TableId;

/// On one page.
const MOST: usize = 16;
/// How long one of the hall's tables stays after its game.
const LINGER: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Wall {
    /// In the order of their places.
    pub onlookers: Vec<Onlooker>,
    /// The only one in sight.
    pub enlarged: Option<TableId>,
    /// Finished boards, which make way where there are several pages.
    pub retired: Vec<TableId>,
    /// Those whose hosts have sent us away.
    shunned: Vec<TableId>,
}

impl Wall {
    /// Keeps a place at those of `tables` that are on the programme's page, and at no other.
    pub fn arrange(
        &mut self,
        now: Instant,
        mut tables: Vec<TableId>,
        programme: &mut Programme,
        reel_for: &dyn Fn(TableId) -> Option<Reel>,
    ) {
        self.enlarged.take_if(|table| !tables.contains(table));
        if tables.len() > MOST && !tables.iter().all(|table| self.retired.contains(table)) {
            tables.retain(|table| !self.retired.contains(table));
        }
        programme.pages = tables.len().div_ceil(MOST).max(1);
        let in_sight = match &self.enlarged {
            Some(table) => std::slice::from_ref(table),
            None => page_of(&tables, programme.page(), programme.pages),
        };
        let mut before = std::mem::take(&mut self.onlookers);
        for &table in in_sight {
            let known = before.iter().position(|it| it.table == table).map(|at| before.remove(at));
            self.onlookers
                .extend(known.or_else(|| Some(Onlooker::new(now, table, reel_for(table)?))));
        }
    }

    pub fn at(&self, table: TableId) -> Option<&Onlooker> {
        self.onlookers.iter().find(|it| it.table == table)
    }

    /// Whether the page should stay: a board is enlarged, or a game's end is being told.
    pub fn holds(&self, now: Instant) -> bool {
        let ends = |it: &Onlooker| it.reel.has_ended() && !it.reel.has_rested(now, REST);
        self.enlarged.is_some() || self.onlookers.iter().any(ends)
    }

    /// The hall's tables that anyone may watch, while they play and for a while after.
    pub fn hall_tables(&mut self, now: Instant, hall: &HallView) -> Vec<TableId> {
        self.shunned.extend(self.onlookers.iter().filter(|it| it.removed).map(|it| it.table));
        let stays = |it: &Onlooker| it.reel.has_game() && !it.reel.has_rested(now, LINGER);
        let wanted = |it: &&Listing| {
            let table = &it.summary;
            let is_open = !table.locked && table.setup.options.watchers;
            is_open && (table.playing && !it.silent || self.at(it.id).is_some_and(stays))
        };
        let mut tables: Vec<_> = hall.tables.iter().filter(wanted).map(|it| it.id).collect();
        for (place, it) in self.onlookers.iter().enumerate() {
            let is_gone = hall.tables.iter().all(|listing| listing.id != it.table);
            // A table's goodbye to the hall may overtake its game's end.
            let is_there =
                it.is_linked() && it.session.as_ref().and_then(Session::table) == Some(it.table);
            if is_gone && (is_there || it.reel.has_ended()) && stays(it) {
                tables.insert(place.min(tables.len()), it.table);
            }
        }
        tables.retain(|table| !self.shunned.contains(table));
        tables
    }
}

/// The pages are about equally full.
fn page_of(tables: &[TableId], page: usize, pages: usize) -> &[TableId] {
    &tables[tables.len() * page / pages..tables.len() * (page + 1) / pages]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{CATALOGUE, Rules};
    use crate::i18n::Lang;
    use crate::table::Id;

    #[test]
    fn pages_show_every_unfinished_board_once_and_watch_no_other() {
        let (now, all) = (Instant::now(), Vec::from_iter((0..40).map(|n| Id([n; _]))));
        let (mut wall, mut programme) = (Wall::default(), Programme::new(now));
        let mut pages = |wall: &mut Wall, count| -> Vec<Vec<TableId>> {
            let reel_for = |_| Some(Reel::new(CATALOGUE[0], &Rules::default(), Lang::En));
            let page = |_| {
                wall.arrange(now, all.clone(), &mut programme, &reel_for);
                programme.turn(now, true);
                wall.onlookers.iter().map(|it| it.table).collect()
            };
            (0..count).map(page).collect()
        };
        let shown = pages(&mut wall, 3);
        assert_eq!(shown.iter().map(Vec::len).collect::<Vec<_>>(), [13, 13, 14]);
        assert_eq!(shown.concat(), all);
        wall.retired = all[..24].to_vec();
        assert_eq!(pages(&mut wall, 2), [&all[24..], &all[24..]]);
        wall.enlarged = Some(all[30]);
        assert_eq!(pages(&mut wall, 1), [[all[30]]]);
    }
}
