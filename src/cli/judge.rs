//! `judge` and `perft`: the rules, without a table.

use serde_json::json;

use super::args::Played;
use super::output::{Failure, Output};
use crate::client::{Finale, ending_text, result_text};
use crate::games::{Ply, Referee};
use crate::i18n::tr;

pub fn judge(args: &Played, out: Output) -> Result<(), Failure> {
    let (game, _) = args.game.resolve()?;
    let (referee, plies) = play(args)?;
    let (position, ending, lang) = (referee.position(), referee.ending(), out.lang);
    let mut object =
        json!({"position": position, "turn": referee.turn(), "legal": referee.legal()});
    if game.layouts().is_some() {
        object["outcomes"] = plies.iter().map(Ply::outcome).collect();
    }
    out.print(out.with_ending(object, ending.as_ref()), || {
        let verdict = match &ending {
            Some(ending) => {
                let finale = Finale { last: plies.last().map(|it| it.seat), ..Finale::default() };
                let why = ending_text(ending, game.id(), &[], &finale, lang);
                tr!(
                    lang,
                    "notice-over",
                    result = result_text(ending, game.id(), &[], lang),
                    why = why
                )
            }
            None => {
                let side = tr!(lang, &format!("seat-{}-{}", game.id(), referee.turn()));
                tr!(lang, "terminal-to-move", side = side, moves = referee.legal().join(" "))
            }
        };
        format!("{}\n{position}\n{verdict}", referee.diagram(lang).trim_end())
    })
}

pub fn perft(args: &Played, depth: u32, out: Output) -> Result<(), Failure> {
    let nodes = play(args)?.0.perft(depth);
    out.print(json!({"nodes": nodes}), || nodes.to_string())
}

fn play(args: &Played) -> Result<(Box<dyn Referee>, Vec<Ply>), Failure> {
    let (game, rules) = args.game.resolve()?;
    let mut referee = game.referee(&rules, args.position.as_deref())?;
    let gap = |c: char| c.is_whitespace() || matches!(c, ',' | '，' | '\u{feff}');
    let moves = args.moves.split(gap).filter(|text| !text.is_empty());
    let plies = (1..).zip(moves).map(|(n, text)| {
        referee.play(text).map_err(|why| Failure::Illegal { n, text: text.to_owned(), why })
    });
    let plies = plies.collect::<Result<_, _>>()?;
    Ok((referee, plies))
}
