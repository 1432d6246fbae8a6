//! Rules and listed tables in words, the same on every screen.

use crate::games::clock::{self, CLOCK, COUNTDOWN, MOVE_LIMIT, TIME_ODDS, Total};
use crate::games::counting;
use crate::games::table_rules::{FRIENDLY, GIVER};
use crate::games::{Clock, Game, Level, Rules, Seat};
use crate::i18n::{Lang, tr};
use crate::net::Listing;
use crate::table::{Summary, TableState};

/// What a game calls its clock if it always gives the same time for each move.
pub const MOVE_SECONDS: &str = "move-seconds";
pub const SEPARATOR: &str = " · ";

pub fn is_clock(key: &str) -> bool {
    [CLOCK, MOVE_SECONDS, MOVE_LIMIT.key, COUNTDOWN.key, TIME_ODDS.key].contains(&key)
}

/// The clock and every other rule that is not at its default, in one line. A default is named too
/// if it has the message `rule-GAME-KEY-usual`. The line may be cut short, so a game whose other
/// rules matter more lists its clock last.
pub fn summary(lang: Lang, game: &dyn Game, rules: &Rules) -> String {
    let clock = game.terms(rules).ok().filter(|_| game.live().is_none()).map(|terms| terms.clock);
    let keys = game
        .rule_keys()
        .iter()
        .filter(|key| !is_clock(key.key) && ![GIVER, FRIENDLY].contains(key));
    let others =
        keys.filter(|key| game.applies(key, rules)).filter_map(|key| match game.rule(key, rules) {
            value if value == game.usual(key, rules) => {
                translation(lang, &format!("rule-{}-{}-usual", game.id(), key.key))
                    .filter(|_| value == key.choices[0])
            }
            value if key.choices.contains(&value) => {
                Some(value_label(lang, game.id(), key.key, value))
            }
            _ => Some(tr!(lang, "rules-custom", rule = key_label(lang, game.id(), key.key))),
        });
    let mut parts: Vec<_> = others.collect();
    if let Some(Clock::Total(Total { odds: Some((seat, ms)), .. })) = clock {
        let side = tr!(lang, &format!("seat-{}-{seat}", game.id()));
        parts.insert(0, tr!(lang, "rules-time-odds", side = side, time = span(lang, ms)));
    }
    // Odds are what a stranger must know before sitting down.
    let clock_last =
        game.giver(rules).is_some() || game.rule_keys().iter().skip(1).any(|key| key.key == CLOCK);
    if let Some(clock) = clock {
        parts.insert(if clock_last { parts.len() } else { 0 }, clock_words(lang, clock));
    }
    if rules.is_on(&FRIENDLY) {
        parts.insert(0, value_label(lang, game.id(), FRIENDLY.key, "on"));
    }
    parts.join(SEPARATOR)
}

/// For the card of a seat that gives odds.
pub fn gives_odds(lang: Lang, state: &TableState, seat: Seat) -> Option<String> {
    (state.game.giver(&state.setup.rules) == Some(seat)).then(|| tr!(lang, "table-gives-odds"))
}

/// For the card of a seat that has one.
pub fn handicap(lang: Lang, state: &TableState, seat: Seat) -> Option<String> {
    let handicap = state.seated(seat)?.stance.handicap;
    (handicap > 0).then(|| tr!(lang, "blocks-handicap-level", level = handicap))
}

/// The rules, and the options that are not the usual ones.
pub fn rules_line(lang: Lang, state: &TableState) -> String {
    let mut parts = vec![summary(lang, state.game, &state.setup.rules)];
    let options = state.setup.options;
    parts.extend((state.terms.undo && !options.undo).then(|| tr!(lang, "table-no-undo")));
    parts.extend((!options.watchers).then(|| tr!(lang, "table-no-watching")));
    parts.extend(
        (options.watchers && !options.watchers_heard).then(|| tr!(lang, "table-watchers-unheard")),
    );
    parts.join(SEPARATOR)
}

/// Without any time odds.
pub fn clock_words(lang: Lang, clock: Clock) -> String {
    let seconds = |ms| f64::from(ms) / 1000.0;
    let Total { start_ms, increment_ms, limit_ms, countdown_ms, odds } = match clock {
        Clock::Off => return tr!(lang, "rules-untimed"),
        Clock::PerMove { ms } => return tr!(lang, "rules-per-move", seconds = seconds(ms)),
        Clock::Total(total) => total,
    };
    let (total, added) = (span(lang, start_ms), increment_ms / 1000);
    let plain = limit_ms.is_none() && countdown_ms.is_none() && odds.is_none();
    let parts = [
        Some(match (plain, added) {
            (true, 0) => tr!(lang, "rules-clock", total = total),
            (true, _) => tr!(lang, "rules-clock-increment", total = total, seconds = added),
            (false, _) => tr!(lang, "rules-total", total = total, seconds = added),
        }),
        limit_ms.map(|ms| tr!(lang, "rules-move-limit", time = span(lang, ms))),
        countdown_ms.map(|ms| tr!(lang, "rules-countdown", seconds = seconds(ms))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR)
}

/// In minutes if they are whole, and else in seconds.
pub fn span(lang: Lang, ms: u32) -> String {
    match ms % 60_000 {
        0 if ms > 0 => tr!(lang, "rules-minutes", count = ms / 60_000),
        _ => tr!(lang, "rules-seconds", count = f64::from(ms) / 1000.0),
    }
}

pub fn key_label(lang: Lang, game: &str, key: &str) -> String {
    rule_text(lang, game, key).unwrap_or_else(|| key.to_owned())
}

pub fn value_label(lang: Lang, game: &str, key: &str, value: &str) -> String {
    if key == CLOCK && clock::read_total(value) == Ok(None) {
        return clock_words(lang, Clock::Off);
    }
    rule_text(lang, game, &format!("{key}-{}", or_default(value)))
        .unwrap_or_else(|| value.to_owned())
}

/// What a choice means, where its label needs that.
pub fn value_about(lang: Lang, game: &str, key: &str, value: &str) -> Option<String> {
    rule_text(lang, game, &format!("{key}-{}-about", or_default(value)))
}

/// The game's own words for a rule, or else those that all games share.
pub fn rule_text(lang: Lang, game: &str, name: &str) -> Option<String> {
    translation(lang, &format!("rule-{game}-{name}"))
        .or_else(|| translation(lang, &format!("rule-{name}")))
}

pub fn or_default(value: &str) -> &str {
    if value.is_empty() { "default" } else { value }
}

pub fn translation(lang: Lang, key: &str) -> Option<String> {
    lang.has(key).then(|| tr!(lang, key))
}

pub fn level_name(lang: Lang, level: Level) -> String {
    match level {
        Level::Random => tr!(lang, "bot-name"),
        Level::Skill(skill) => {
            let name = tr!(lang, &format!("computer-name-{skill}"));
            tr!(lang, "computer-level", level = skill, name = name)
        }
        Level::Grade(grade) => {
            tr!(
                lang,
                "grade-label",
                grade = grade,
                name = tr!(lang, &format!("grade-name-{grade}"))
            )
        }
    }
}

/// What the table is called: its title, or else after its host.
pub fn table_title(lang: Lang, table: &Summary) -> String {
    match table.setup.title.is_empty() {
        true => tr!(lang, "card-untitled", host = table.host.label()),
        false => table.setup.title.to_string(),
    }
}

/// In a word or two, and whether that is an invitation to sit down.
pub fn table_status(lang: Lang, listing: &Listing) -> (String, bool) {
    let table = &listing.summary;
    let playable = table.setup.resolve().ok().map(|(game, _)| game);
    match table.seats.iter().filter(|seat| seat.is_none()).count() {
        _ if listing.silent => (tr!(lang, "card-silent"), false),
        _ if playable.is_none() => (tr!(lang, "card-update"), false),
        _ if table.playing => (tr!(lang, "card-playing"), false),
        0 => (tr!(lang, "card-full"), false),
        // A real-time game starts with seats empty.
        free if playable.and_then(Game::live).is_some() => {
            (tr!(lang, "card-free", count = free), true)
        }
        free => (tr!(lang, "card-waiting", count = free), true),
    }
}

pub fn table_activity(lang: Lang, table: &Summary, undoable: bool, by_turns: bool) -> String {
    let game = crate::games::find(&table.setup.game).ok().filter(|_| by_turns && table.moves > 0);
    let undo = if table.setup.options.undo { "card-undo" } else { "card-no-undo" };
    let parts = [
        game.map(|it| counting::number_text(lang, it, counting::length(it, table.moves as usize))),
        (undoable && !table.playing).then(|| tr!(lang, undo)),
        (table.watching > 0).then(|| tr!(lang, "card-watching", count = table.watching)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::find;

    #[test]
    fn a_summary_words_the_clock_and_what_differs() {
        let line = |lang, pairs: &[&str]| {
            summary(lang, find("xiangqi").unwrap(), &Rules::parse(pairs).unwrap())
        };
        assert_eq!(line(Lang::Zh, &[]), "每方 10 分钟，每步加 5 秒");
        assert_eq!(line(Lang::Zh, &["clock=off", "start=horse"]), "让单马 · 不限时");
        assert_eq!(
            line(Lang::Zh, &["clock=20", "move-limit=180", "countdown=60", "friendly=on"]),
            "友谊赛 · 局时 20 分钟 · 步时 3 分钟 · 读秒 60 秒"
        );
        assert_eq!(
            line(Lang::Zh, &["time-odds=3", "odds=move", "giver=host"]),
            "让时：黑方 3 分钟 · 让先 · 局时 10 分钟加 5 秒"
        );
        assert_eq!(line(Lang::En, &["clock=0.5"]), "30 s each");
        let junqi =
            |pair| summary(Lang::Zh, find("junqi").unwrap(), &Rules::parse([pair]).unwrap());
        assert_eq!(junqi("move-seconds=45"), "每步 45 秒 · 四暗");
        assert_eq!(junqi("sight=team"), "每步 30 秒 · 双明");
        let rules = Rules::parse(["variant=dasan", "diagonals=off"]).unwrap();
        assert_eq!(summary(Lang::Zh, find("morris").unwrap(), &rules), "打三棋 · 无斜线 · 不限时");
    }
}
