//! `records` and `heroes`: a profile's games, and what they add up to.

use serde_json::json;

use super::args::find_game;
use super::output::{Failure, Output};
use crate::client::{Launch, result_text, signing_text};
use crate::date;
use crate::games::{CATALOGUE, Game};
use crate::i18n::{Lang, tr};
use crate::store::ledger::{Brief, Hero, Ledger};
use crate::table::Person;

/// The oldest first, so that the latest stay in sight.
pub fn records(launch: &Launch, out: Output) -> Result<(), Failure> {
    let ledger = read(launch, out)?;
    for brief in ledger.games.iter().rev() {
        let (path, players) = (ledger.path(brief), || brief.players.iter().map(Option::as_ref));
        let object = json!({
            "record": path.to_string_lossy(),
            "game": brief.game,
            "players": players().map(|player| player.map(Person::label)).collect::<Vec<_>>(),
            "player_ids": players().map(|player| player.map(|it| it.id)).collect::<Vec<_>>(),
            "ended": brief.ended,
            "rated": brief.unrated.is_none(),
            "unrated": brief.unrated.map(|cause| cause.code()),
            "feat": brief.feat,
            "confirmed": brief.is_confirmed(),
            "objection": brief.signing.and_then(|it| it.objection).map(|(_, why)| why.code()),
        });
        let ending = brief.left.is_none().then_some(&brief.ending);
        out.print(out.with_ending(object, ending), || {
            format!("{}\n  {}", describe(brief, out.lang), path.display())
        })?;
    }
    if ledger.games.is_empty() {
        out.say(&tr!(out.lang, "records-none"))?;
    }
    Ok(())
}

fn describe(brief: &Brief, lang: Lang) -> String {
    let names: Vec<_> = brief.seated().map(|(_, player)| player.name_in(lang)).collect();
    let mut parts = vec![
        date::minute(brief.ended),
        tr!(lang, &format!("game-{}", brief.game)),
        names.join(" / "),
        match brief.left {
            Some(_) => tr!(lang, "ending-left_early"),
            None => match &brief.feat {
                Some(feat) => feat.words(&brief.game, lang),
                None => result_text(&brief.ending, &brief.game, &brief.players, lang),
            },
        },
    ];
    parts.extend(brief.unrated.map(|cause| tr!(lang, "records-unrated", why = cause.text(lang))));
    let doubt = brief.doubted().map(|it| signing_text(it, &brief.game, &brief.players, None, lang));
    parts.extend(doubt);
    parts.join("  ")
}

pub fn heroes(game: Option<&str>, launch: &Launch, out: Output) -> Result<(), Failure> {
    let chosen = game.map(find_game).transpose()?.map(|game| [game]);
    let games = chosen.as_ref().map_or(CATALOGUE, |one| one);
    let ledger = read(launch, out)?;
    let mut played = games.iter().filter(|game| !ledger.heroes(**game).is_empty()).peekable();
    if played.peek().is_none() {
        out.say(&tr!(out.lang, "records-none"))?;
    }
    for &game in played {
        out.say(&tr!(out.lang, &format!("game-{}", game.id())))?;
        for (place, hero) in (1..).zip(ledger.heroes(game)) {
            show(game, place, hero, out)?;
        }
    }
    Ok(())
}

pub fn show(game: &dyn Game, place: usize, hero: &Hero, out: Output) -> Result<(), Failure> {
    let (Hero { person, wins, losses, draws, .. }, lang) = (hero, out.lang);
    let mut object = json!({
        "game": game.id(),
        "name": person.name,
        "id": person.id,
        "rating": hero.score(),
        "wins": wins,
        "losses": losses,
        "draws": draws,
        "provisional": hero.is_provisional(),
    });
    let mut standing = hero.standing().text(game, lang);
    if game.live().is_some() {
        (object["points"], object["title"]) = (json!(hero.score()), json!(standing));
        standing = format!("{} {standing}", hero.score());
    }
    out.print(object, || {
        let tally = tr!(lang, "standing-tally", wins = *wins, losses = *losses, draws = *draws);
        format!("{place:4}  {} #{}  {standing}  {tally}", person.name, &person.id.to_string()[..4])
    })
}

/// It takes no lock, so a profile that is in use can be read.
fn read(launch: &Launch, out: Output) -> Result<Ledger, Failure> {
    let mut warnings = Vec::new();
    let folder = launch.store.folder_of(launch.name.as_ref(), &mut warnings);
    let ledger = folder.map(|folder| Ledger::read(&folder)).unwrap_or_default();
    for fault in warnings.iter().chain(&ledger.faults) {
        out.warn(&format!("{} [{}]", fault.message(out.lang), fault.code));
    }
    Ok(ledger)
}
