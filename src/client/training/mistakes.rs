//! Finding one's own blunders in one's recent games, on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;

use super::{Task, Training};
use crate::bell;
use crate::client::Identity;
use crate::games::{self, Analyst, Appraisal, Budget, Seat, View};
use crate::i18n::Lang;
use crate::order::Order;
use crate::reason::Reason;
use crate::store::Record;
use crate::store::ledger::Ledger;
use crate::store::training::Mistake;

/// Nodes for every position of a game, and then for those that look like blunders.
const GLANCE: u64 = 5_000;
pub const CLOSE_LOOK: u64 = 100_000;
/// How much of the lead, from -1 to 1, a move must throw away at each of the two.
const SUSPECT: f32 = 0.2;
const BLUNDER: f32 = 0.3;
/// In a game that is as lost as this, no move is worth finding.
const HOPELESS: f32 = -0.6;
const RECENT_GAMES: usize = 20;
const MOST_OF_A_GAME: usize = 3;
const MOST_KEPT: usize = 200;
/// Longer games are searched this far.
const MOST_PLIES: usize = 400;

#[derive(Default)]
struct Desk {
    /// In hundredths of a game.
    done: AtomicUsize,
    dismissed: AtomicBool,
}

/// Dropping it stops the search. The games that it has finished stay searched.
pub struct MistakeSearch {
    desk: Arc<Desk>,
    games: usize,
    thread: Option<JoinHandle<()>>,
}

/// How often a window shows how far the search is, and looks for its end.
const PROGRESS_EVERY: std::time::Duration = std::time::Duration::from_millis(100);

impl MistakeSearch {
    /// Through those of the latest games that were not searched before.
    pub fn start(identity: &Identity, ledger: &Ledger) -> Result<Self, Reason> {
        let is_judged =
            |id| games::find(id).is_ok_and(|it| it.layouts().is_none() && it.live().is_none());
        let games = ledger.games.iter().filter(|it| it.plies > 0 && is_judged(&it.game));
        let own = games.filter_map(|it| Some((ledger.path(it), it.seat_of(identity.id())?)));
        Self::through(identity.training(), own.take(RECENT_GAMES).collect(), identity.lang)
    }

    pub(super) fn through(
        training: &Training,
        mut games: Vec<(PathBuf, Seat)>,
        lang: Lang,
    ) -> Result<Self, Reason> {
        games.retain(|(path, _)| !training.desk().progress.searched.contains(&name(path)));
        let (count, desk, training) = (games.len(), Arc::<Desk>::default(), training.clone());
        let shared = desk.clone();
        let work = move || {
            for (n, (path, seat)) in games.into_iter().enumerate() {
                let tell = |share| shared.done.store(100 * n + share, Relaxed);
                let found = search(&path, seat, lang, &shared.dismissed, &tell);
                if shared.dismissed.load(Relaxed) {
                    return;
                }
                // A record that cannot be read is reported by the library, and tried again here.
                found.into_iter().for_each(|found| training.add_mistakes(name(&path), found));
            }
        };
        Ok(Self { desk, games: count, thread: Some(super::spawn("mistakes", Box::new(work))?) })
    }

    /// While it goes on: the game that it has reached, of how many, and the share that is done.
    pub fn progress(&self) -> Option<(usize, usize, f32)> {
        let done = self.desk.done.load(Relaxed);
        let share = done as f32 / (100 * self.games.max(1)) as f32;
        let goes_on = self.games > 0 && self.thread.as_ref().is_some_and(|it| !it.is_finished());
        if goes_on {
            bell::within(PROGRESS_EVERY);
        }
        goes_on.then_some((done / 100 + 1, self.games, share))
    }
}

impl Drop for MistakeSearch {
    fn drop(&mut self) {
        self.desk.dismissed.store(true, Relaxed);
        let _ended = self.thread.take().map(JoinHandle::join);
    }
}

impl Training {
    /// The newest game's first.
    pub fn mistakes(&self) -> Vec<Task> {
        self.desk().progress.mistakes.iter().filter_map(Task::of_mistake).collect()
    }

    fn add_mistakes(&self, record: String, found: Vec<Mistake>) {
        self.change(|progress| {
            let all = &mut progress.mistakes;
            all.retain(|old| found.iter().all(|new| new.position != old.position));
            all.extend(found);
            all.order_by(|it| (u64::MAX - it.ended, it.number));
            all.truncate(MOST_KEPT);
            progress.searched.insert(0, record);
            progress.searched.truncate(MOST_KEPT);
        });
    }
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// `tell` gets the hundredths that are done.
fn search(
    path: &Path,
    seat: Seat,
    lang: Lang,
    dismissed: &AtomicBool,
    tell: &dyn Fn(usize),
) -> Option<Vec<Mistake>> {
    let record = Record::load(path).ok()?;
    let (game, mut rules) = (record.setup.recorded_game().ok()?, record.setup.rules.clone());
    let used = || if dismissed.load(Relaxed) { f32::INFINITY } else { 0.0 };
    let mut eye = Eye { analyst: game.analyst()?, seat, budget: Budget { used: &used } };
    let (mut view, mut suspects) = (game.view(&rules, &record.opening).ok()?, Vec::new());
    let plies = &record.plies[..record.plies.len().min(MOST_PLIES)];
    for (n, ply) in plies.iter().enumerate() {
        tell(80 * n / plies.len());
        let before = (ply.seat == seat).then(|| (view.position(), eye.look(&*view, GLANCE)));
        view.apply(ply).ok()?;
        if let Some((position, Some(before))) = before
            && let Some(after) = eye.look(&*view, GLANCE)
            && before.lead > HOPELESS
            && before.lead - after.lead >= SUSPECT
        {
            suspects.push((position, n, before.lead - after.lead));
        }
    }
    // A position has the odds in it.
    rules.retain(|key, _| !["odds", "start"].contains(&key));
    suspects.order_by(|it| (it.2 * -1000.0) as i32);
    let mut others = (0..).zip(&record.players).filter(|(at, _)| *at != seat);
    let against = others.find_map(|(_, it)| Some(it.as_ref()?.name_in(lang))).unwrap_or_default();
    let confirm = |(position, n, _): (String, usize, f32)| {
        let (mut view, played) = (game.view(&rules, &position).ok()?, &plies[n]);
        let Appraisal { lead, best, .. } = eye.look(&*view, CLOSE_LOOK)?;
        view.apply(played).ok()?;
        let is_blunder = lead > HOPELESS && lead - eye.look(&*view, CLOSE_LOOK)?.lead >= BLUNDER;
        Some(Mistake {
            game: game.id().into(),
            rules: rules.clone(),
            position,
            played: played.text.clone(),
            best: best.filter(|best| is_blunder && *best != played.text)?,
            lead,
            record: name(path),
            against: against.clone(),
            ended: record.ended,
            number: games::counting::numbers(game, plies[..=n].iter().map(|it| it.seat)).last()?,
        })
    };
    let suspects = suspects.into_iter().take(3 * MOST_OF_A_GAME);
    Some(suspects.filter_map(confirm).take(MOST_OF_A_GAME).collect())
}

struct Eye<'a> {
    analyst: Box<dyn Analyst>,
    seat: Seat,
    budget: Budget<'a>,
}

impl Eye<'_> {
    /// With the lead of our seat, whoever is to move. None if the game has ended.
    fn look(&mut self, view: &dyn View, nodes: u64) -> Option<Appraisal> {
        let mover = view.turn().filter(|_| !self.budget.is_spent())?;
        let found = self.analyst.appraise(view, nodes, self.budget)?;
        Some(Appraisal { lead: if mover == self.seat { found.lead } else { -found.lead }, ..found })
    }
}
