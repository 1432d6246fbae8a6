//! `ladder`: the ratings that the whole hall shares.

use std::sync::mpsc::sync_channel;
use std::time::Duration;

use super::args::find_game;
use super::output::{Failure, Output};
use crate::client::{Launch, game_name, ladder_progress, ladder_rules};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::store::ledger::Ladder;

pub fn run(game: Option<&str>, wait: f64, launch: &Launch, out: Output) -> Result<(), Failure> {
    let chosen = game.map(find_game).transpose()?;
    let wait = Duration::try_from_secs_f64(wait)
        .map_err(|_| Failure::Usage(Reason::new("bad_wait").with("value", wait)))?;
    let identity = super::play::sign_in(launch, out)?;
    // An interrupt only cuts the wait short.
    let (stop, stopped) = sync_channel(1);
    let interrupt = stop.clone();
    super::on_interrupt(move || interrupt.try_send(()).unwrap_or_default());
    let _or_the_time_is_up = stopped.recv_timeout(wait);
    identity.net().check()?;
    let (ladder, lang) = (identity.current_ladder(), out.lang);
    if let Some(fault) = &ladder.fault {
        out.warn(&format!("{} [{}]", fault.message(lang), fault.code));
    }
    if let Some(game) = chosen.filter(|game| game.live().is_some()) {
        return out.say(&tr!(lang, "ladder-lacks", game = game_name(lang, game.id())));
    }
    let games = Ladder::games().filter(|game| chosen.is_none_or(|it| it.id() == game.id()));
    for game in games {
        out.say(&game_name(lang, game.id()))?;
        for (place, hero) in (1..).zip(ladder.placed(game)) {
            super::records::show(game, place, hero, out)?;
        }
        out.say(&format!("      {}", ladder_progress(lang, &identity, &ladder, game)))?;
    }
    out.say(&ladder_rules(lang))
}
