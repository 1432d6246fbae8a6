//! PGN in Chinese notation and UTF-8, with comments and variations.

use super::tokens::escape;
use crate::games::chronicle::bad_move;
use crate::games::xiangqi::{Color, Position, USUAL_START, notation};
use crate::games::{Chronicle, Reason, Verdict};

/// What is left to write. A stack of these takes the place of recursion.
enum Task {
    /// What follows a step, in this position, after so many plies.
    After(usize, Position, usize),
    /// A variation's first step, and where it starts from.
    Variation(usize, Position, usize),
    Close,
}

pub fn write_pgn(chronicle: &Chronicle) -> Result<String, Reason> {
    let start: Position = chronicle.start.parse()?;
    let result = match chronicle.ending.as_ref().map(|ending| (ending.verdict, &ending.winners[..]))
    {
        Some((Verdict::Win, [0])) => "1-0",
        Some((Verdict::Win, _)) => "0-1",
        Some((Verdict::Draw, _)) => "1/2-1/2",
        _ => "*",
    };
    let fen = (start != USUAL_START.parse()?).then_some(("FEN", &*chronicle.start));
    let tags = chronicle.tags.iter().map(|(name, value)| (&**name, &**value));
    let mut text = String::new();
    for (name, value) in
        [("Game", "Chinese Chess")].into_iter().chain(tags).chain([("Result", result)]).chain(fen)
    {
        let value = escape(value, &['\n', '\r', '\0']).replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }
    let comment = |step: usize| match &*chronicle.steps[step].comment {
        "" => String::new(),
        comment => format!("{{{}}} ", escape(comment, &['{', '}', '\0'])),
    };
    text += &format!("\n{}", comment(0));
    // Writes a step, and returns the position after it.
    let write = |text: &mut String, step: usize, position: &Position, plies: usize| {
        let spelt = chronicle.steps[step].ply.as_ref().map_or("", |ply| &ply.text);
        let m = spelt.parse().and_then(|m| position.check_move(m).map(|()| m));
        let m = m.map_err(|why| bad_move(plies + 1, spelt, &why))?;
        let round = (plies + start.turn() as usize) / 2 + 1;
        *text += &match position.turn() {
            Color::Red if text.ends_with(['\n', '(']) => format!("{round}. "),
            Color::Red => format!("\n{round}. "),
            Color::Black if text.ends_with(['\n', '(']) || text.ends_with(") ") => {
                format!("{round}... ")
            }
            Color::Black => String::new(),
        };
        *text += &format!("{} {}", notation::chinese(position, m), comment(step));
        Ok::<_, Reason>(position.after(m))
    };
    let mut tasks = vec![Task::After(0, start.clone(), 0)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Close => text += ") ",
            Task::Variation(step, position, plies) => {
                text.push('(');
                let after = write(&mut text, step, &position, plies)?;
                tasks.extend([Task::Close, Task::After(step, after, plies + 1)]);
            }
            Task::After(step, position, plies) => {
                let Some((&main, others)) = chronicle.steps[step].next.split_first() else {
                    continue;
                };
                tasks.push(Task::After(main, write(&mut text, main, &position, plies)?, plies + 1));
                tasks.extend(
                    others
                        .iter()
                        .rev()
                        .map(|&other| Task::Variation(other, position.clone(), plies)),
                );
            }
        }
    }
    Ok(format!("{text}\n{result}\n\n"))
}
