//! `match`: two computer players against each other, on one thread and with no table.

mod bout;
mod entrant;
mod score;

use std::collections::HashSet;
use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use self::bout::{Bout, Played};
use self::entrant::Entrant;
use self::score::{Counts, Outcome, Score};
use super::args::Match;
use super::output::{Failure, Output};
use crate::games::{Game, Rules};
use crate::i18n::tr;
use crate::reason::Reason;

/// After so many draws of used openings in a row, none is taken to remain.
const OPENING_TRIES: usize = 3000;

pub fn run(args: &Match, out: Output) -> Result<(), Failure> {
    let (game, rules) = args.game.resolve()?;
    let patience = Duration::try_from_secs_f64(args.patience).ok().filter(|t| t.as_secs() < 86_400);
    let patience = patience
        .ok_or_else(|| Failure::Usage(Reason::new("bad_wait").with("value", args.patience)))?;
    let enter = |name| Entrant::new(name, game, &rules, patience).map_err(Failure::Usage);
    let mut entrants = [enter(&args.a)?, enter(&args.b)?];

    let interrupted = Arc::new(AtomicBool::new(false));
    let flag = interrupted.clone();
    super::on_interrupt(move || flag.store(true, Ordering::Relaxed));
    let stopped = || interrupted.load(Ordering::Relaxed);

    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let (mut lots, mut used) = (fastrand::Rng::with_seed(seed), HashSet::new());
    let (mut score, mut opening, mut deal) = (Score::default(), Vec::new(), 0);
    let mut failure = None;
    for n in 1..=args.games {
        let first = usize::from(n % 2 == 0);
        if first == 0 {
            (opening, deal) = (fresh_opening(game, &rules, &mut lots, &mut used), lots.u64(..));
        }
        let progress = |plies: usize| {
            status(&tr!(out.lang, "match-progress", n = n, games = args.games, plies = plies));
        };
        let bout = Bout {
            game,
            rules: &rules,
            opening: &opening,
            deal,
            seed: lots.u64(..),
            first,
            move_ms: [args.move_ms, args.b_move_ms.unwrap_or(args.move_ms)],
            stopped: &stopped,
            progress: &progress,
        };
        let played = bout.play(&mut entrants);
        status(&" ".repeat(40));
        match played {
            Ok(Some(played)) => report(&bout, &played, args.games, &mut score, out)?,
            Ok(None) => failure = Some(Reason::new("match_stopped")),
            Err(reason) => failure = Some(reason),
        }
        if failure.is_some() {
            break;
        }
    }
    if score.all.games() > 0 {
        sum_up(&score, &entrants, seed, out)?;
    }
    failure.map_or(Ok(()), |reason| Err(reason.into()))
}

fn fresh_opening(
    game: &dyn Game,
    rules: &Rules,
    lots: &mut fastrand::Rng,
    used: &mut HashSet<Vec<String>>,
) -> Vec<String> {
    let mut opening = Vec::new();
    for _ in 0..OPENING_TRIES {
        opening = game.sample_opening(rules, lots.u64(..));
        if opening.is_empty() || used.insert(opening.clone()) {
            return opening;
        }
    }
    *used = [opening.clone()].into();
    opening
}

/// A line that the next one overwrites, where a person is watching.
fn status(text: &str) {
    if std::io::stderr().is_terminal() {
        let _ = write!(std::io::stderr(), "{text}\r");
    }
}

fn report(
    bout: &Bout,
    played: &Played,
    games: u32,
    score: &mut Score,
    out: Output,
) -> Result<(), Failure> {
    let (outcome, word) = match played.ending.winners.first().map(|&seat| bout.entrant_at(seat)) {
        Some(0) => (Outcome::Win, "win"),
        Some(_) => (Outcome::Loss, "loss"),
        None => (Outcome::Draw, "draw"),
    };
    score.add(outcome, &played.ending.reason);
    let (lang, n, plies) = (out.lang, score.all.games(), played.moves.len());
    let mut object = json!({"event": "game", "n": n, "a_seat": bout.first, "a": word});
    object = out.with_ending(object, Some(&played.ending));
    (object["plies"], object["start"]) = (json!(plies), json!(played.start));
    object["moves"] = json!(played.moves);
    if let Some(fault) = &played.fault {
        object["fault"] = json!({"reason": fault.code, "message": fault.message(lang)});
        out.warn(&fault.message(lang));
    }
    out.print(object, || {
        tr!(
            lang,
            "match-game",
            n = n,
            games = games,
            seat = bout.first,
            outcome = word,
            why = tr!(lang, &format!("ending-{}", played.ending.reason)),
            plies = plies,
            counts = counts_text(score.all, out)
        )
    })
}

fn counts_text(Counts([wins, draws, losses]): Counts, out: Output) -> String {
    tr!(out.lang, "match-counts", wins = wins, draws = draws, losses = losses)
}

fn sum_up(score: &Score, entrants: &[Entrant; 2], seed: u64, out: Output) -> Result<(), Failure> {
    let (lang, all) = (out.lang, score.all);
    let rounded = |value: f64, unit: f64| (value * unit).round() / unit;
    let ms = |time: Duration| rounded(time.as_secs_f64() * 1000.0, 10.0);
    let (mut object, mut lines) = (all.json(), Vec::new());
    object["score"] = json!(rounded(all.score(), 10_000.0));
    object["margin"] = json!(rounded(all.margin(), 10_000.0));
    object["seed"] = json!(seed);
    object["endings"] = Value::Object(Default::default());
    for (reason, &counts) in &score.by_reason {
        object["endings"][reason] = counts.json();
        let why = tr!(lang, &format!("ending-{reason}"));
        lines.push(tr!(lang, "match-ending", why = why, counts = counts_text(counts, out)));
    }
    for (side, entrant) in ["a", "b"].into_iter().zip(entrants) {
        let (longest, mean) = (ms(entrant.longest), ms(entrant.mean()));
        object[side] = json!({"name": entrant.name, "moves": entrant.moves,
            "illegal": entrant.illegal, "longest_ms": longest, "mean_ms": mean});
        lines.extend((entrant.moves > 0).then(|| {
            tr!(
                lang,
                "match-side",
                side = side.to_uppercase(),
                name = entrant.name.as_str(),
                mean = mean.to_string(),
                longest = longest.to_string(),
                illegal = entrant.illegal
            )
        }));
    }
    let [score, margin] = [all.score(), all.margin()].map(|share| format!("{:.1}", share * 100.0));
    let (counts, seed) = (counts_text(all, out), seed.to_string());
    lines.push(tr!(
        lang,
        "match-score",
        counts = counts,
        score = score,
        margin = margin,
        seed = seed
    ));
    out.print(object, || lines.join("\n"))
}
