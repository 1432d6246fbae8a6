//! Gomocup's protocol, which Gomoku's engines speak. It calls such an engine a brain.

use std::time::Duration;

use super::process::{Process, Silence};
use super::{History, Outside, START, listen};
use crate::games::gomoku::{Gomoku, Line, Point, SIDE, Variant};
use crate::games::{Game, Open};
use crate::order::Order;
use crate::reason::Reason;

#[derive(Default)]
pub struct Brain {
    process: Option<Process>,
    /// Its board is no longer empty.
    has_moved: bool,
}

impl Brain {
    pub fn of(game: &dyn Game) -> Option<Self> {
        (game.id() == Gomoku.id()).then(Self::default)
    }
}

impl Outside {
    /// A brain need not know `RESTART`, so each game gets a new process.
    pub(super) fn prepare_brain(&mut self, unwanted: &dyn Fn() -> bool) -> Result<(), Reason> {
        let process = self.take_brain(true, unwanted)?;
        self.brain = Some(Brain { process: Some(process), has_moved: false });
        Ok(())
    }

    fn take_brain(&mut self, unused: bool, unwanted: &dyn Fn() -> bool) -> Result<Process, Reason> {
        let brain = self.brain.replace(Brain::default()).filter(|it| !(unused && it.has_moved));
        if let Some(process) = brain.and_then(|it| it.process) {
            return Ok(process);
        }
        let (mut process, time) = (self.spawn()?, self.at_most(START + self.patience));
        process.say(&format!("START {SIDE}"));
        let is_ready = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        match listen(&process, time, unwanted, |line| self.reply(line, is_ready(line))) {
            Ok(reply) => reply.map(|()| process),
            Err(Silence::Late) => Err(self.named(Reason::new("engine_not_gomocup"))),
            Err(other) => Err(self.explain(other, &mut process, time)),
        }
    }

    pub(super) fn ask_brain(
        &mut self,
        History { view, .. }: History,
        millis: u32,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<String, Reason> {
        let line = Open::<Line>::inside(view).ok_or_else(|| Reason::new("no_game"))?;
        let commands = question(line, millis);
        let mut process = self.take_brain(commands.ends_with("BEGIN"), unwanted)?;
        process.say(&commands);
        let time = self.at_most(Duration::from_millis(millis.into()) + self.patience);
        let hear = |line: &str| self.reply(line, numbers(line).map(|it| (it, line.to_owned())));
        let ([column, row], said) = listen(&process, time, unwanted, hear)
            .map_err(|silence| self.explain(silence, &mut process, time))??;
        let point = column.try_into().ok().zip(row.try_into().ok());
        let ply = point.and_then(|(x, y)| view.predict(&Point::at(x, y)?.to_string()).ok()?);
        let ply =
            ply.ok_or_else(|| self.named(Reason::new("engine_illegal")).with("move", said))?;
        self.brain = Some(Brain { process: Some(process), has_moved: true });
        Ok(ply.text)
    }

    /// The answer, or the brain's refusal. Its other lines are only remarks.
    fn reply<T>(&self, line: &str, answer: Option<T>) -> Option<Result<T, Reason>> {
        let refusal = || Err(self.named(Reason::new("engine_refused")).with("text", line));
        answer.map(Ok).or_else(|| line.starts_with("ERROR").then(refusal))
    }
}

/// The whole board each time, so that an undo needs nothing of its own.
fn question(line: &Line, millis: u32) -> String {
    let position = line.last();
    let rule = match position.variant() {
        Variant::Freestyle => 0,
        Variant::Standard => 1,
        Variant::Renju => 4,
    };
    let mut stones: Vec<_> = Point::all().filter(|&it| position.owner(it).is_some()).collect();
    // In the order of play, from which a brain tells who is black. A set position's stones come
    // first, and take turns as far as they can.
    let mut counts = [0; 2];
    stones.order_by(|&point| {
        let seat = usize::from(position.owner(point).unwrap_or_default());
        let ply = line.moves().iter().position(|&it| it == point);
        counts[seat] += usize::from(ply.is_none());
        (ply, counts[seat], seat)
    });
    let stone = |&point: &Point| {
        let whose = if position.owner(point) == Some(position.turn()) { 1 } else { 2 };
        format!("{},{},{whose}\n", point.column(), point.row())
    };
    let board = match stones.is_empty() {
        true => "BEGIN".to_owned(),
        false => format!("BOARD\n{}DONE", stones.iter().map(stone).collect::<String>()),
    };
    format!(
        "INFO rule {rule}\nINFO timeout_turn {millis}\nINFO timeout_match 0\nINFO time_left {}\n{board}",
        i32::MAX
    )
}

fn numbers(line: &str) -> Option<[i64; 2]> {
    let (column, row) = line.split_once(',')?;
    Some([column.trim().parse().ok()?, row.trim().parse().ok()?])
}
