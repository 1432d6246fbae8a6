//! How a game is timed: 局时, 加秒, 步时, 读秒 and time odds.

use std::time::Duration;

use super::{Game, RuleKey, Rules, Seat};
use crate::reason::Reason;

/// The key of a game's total and increment. Each game has its own choices for it.
pub const CLOCK: &str = "clock";
/// 步时, in seconds: no move may take longer.
pub const MOVE_LIMIT: RuleKey = number("move-limit");
/// 读秒, in seconds: each move's time once the total is spent.
pub const COUNTDOWN: RuleKey = number("countdown");
/// The total of the one who gives odds, in minutes.
pub const TIME_ODDS: RuleKey = number("time-odds");

/// The longest value of those three, so that an announcement has room for them.
pub const NUMBER_BYTES: usize = 8;
const MINUTE: u32 = 60_000;

const fn number(key: &'static str) -> RuleKey {
    RuleKey { key, choices: &["off"], free: true }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Off,
    Total(Total),
    /// The same time for each move.
    PerMove {
        ms: u32,
    },
}

/// A total for each player, with an increment after each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub start_ms: u32,
    pub increment_ms: u32,
    pub limit_ms: Option<u32>,
    pub countdown_ms: Option<u32>,
    /// The seat that starts with less, and what it has.
    pub odds: Option<(Seat, u32)>,
}

/// What one seat's clock shows at some moment of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// What is left of the total, in a game that has one.
    pub total: Option<Duration>,
    /// Until the move is out of time.
    pub turn: Duration,
    /// The total is spent, and the game goes on in 读秒.
    pub counting: bool,
}

impl Clock {
    /// The clock of a game that lists `total` and this module's keys. `giver` gives any odds.
    pub fn of(rules: &Rules, total: &RuleKey, giver: Seat) -> Result<Self, Reason> {
        let limit_ms = amount(rules, &MOVE_LIMIT, 1000)?;
        let countdown_ms = amount(rules, &COUNTDOWN, 1000)?;
        let odds = amount(rules, &TIME_ODDS, MINUTE)?.map(|ms| (giver, ms));
        let text = rules.get(total);
        let (start_ms, increment_ms) = match read_total(text)? {
            Some((0, _)) if countdown_ms.is_none() => return Err(bad_clock(text, "zero")),
            read => read.unwrap_or_default(),
        };
        match odds {
            Some(_) if start_ms == 0 => Err(Reason::new("time_odds_untimed")),
            Some((_, less)) if less >= start_ms => Err(Reason::new("time_odds_not_less")),
            // With no total to spend, 读秒 is there from the first move.
            None if start_ms == 0 => {
                let each = limit_ms.into_iter().chain(countdown_ms).min();
                Ok(each.map_or(Self::Off, |ms| Self::PerMove { ms }))
            }
            _ => Ok(Self::Total(Total { start_ms, increment_ms, limit_ms, countdown_ms, odds })),
        }
    }

    /// What the log holds for a seat at the start: its total, or else each move's time.
    pub fn start_ms(self, seat: Seat) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::Total(Total { odds: Some((giver, ms)), .. }) if giver == seat => Some(ms),
            Self::Total(Total { start_ms: ms, .. }) | Self::PerMove { ms } => Some(ms),
        }
    }

    /// How long a move may take that begins with `held_ms` in the log.
    pub fn allowed_ms(self, held_ms: u32) -> u32 {
        let Self::Total(Total { limit_ms, countdown_ms, .. }) = self else { return held_ms };
        held_ms.saturating_add(countdown_ms.unwrap_or(0)).min(limit_ms.unwrap_or(u32::MAX))
    }

    /// What the log holds after a move that took `used_ms`. A total that 读秒 has replaced stays
    /// spent, whatever the increment.
    pub fn after_move(self, held_ms: u32, used_ms: u32) -> u32 {
        match (self, held_ms.saturating_sub(used_ms)) {
            (Self::Total(Total { countdown_ms: Some(_), .. }), 0) => 0,
            (Self::Total(total), left) => left.saturating_add(total.increment_ms),
            // Time that a referee has added is for one move.
            (Self::PerMove { ms }, _) => ms,
            (Self::Off, _) => held_ms,
        }
    }

    pub fn dial(self, held_ms: u32, used: Duration) -> Dial {
        let left = |ms: u32| Duration::from_millis(ms.into()).saturating_sub(used);
        let turn = left(self.allowed_ms(held_ms));
        let Self::Total(Total { countdown_ms, .. }) = self else {
            return Dial { total: None, turn, counting: false };
        };
        let total = left(held_ms);
        Dial { total: Some(total), turn, counting: countdown_ms.is_some() && total.is_zero() }
    }

    /// As PGN's `TimeControl` tag has it, in seconds. 读秒 is a second period, of one move.
    pub fn to_pgn(self) -> String {
        let each = |ms: u32| format!("1/{}", ms.div_ceil(1000));
        match self {
            Self::Off => "-".into(),
            Self::Total(Total { start_ms, increment_ms, countdown_ms, .. }) => {
                let then = countdown_ms.map(|ms| format!(":{}", each(ms))).unwrap_or_default();
                format!("{}+{}{then}", start_ms.div_ceil(1000), increment_ms / 1000)
            }
            Self::PerMove { ms } => each(ms),
        }
    }

    pub fn of_pgn(text: &str) -> Option<Self> {
        let ms = |seconds: &str| seconds.parse::<u32>().ok()?.checked_mul(1000);
        if let Some(seconds) = text.strip_prefix("1/") {
            return Some(Self::PerMove { ms: ms(seconds)? });
        }
        let Some((start, rest)) = text.split_once('+') else {
            return (text == "-").then_some(Self::Off);
        };
        let (increment, countdown_ms) = match rest.split_once(":1/") {
            Some((increment, countdown)) => (increment, Some(ms(countdown)?)),
            None => (rest, None),
        };
        let (start_ms, increment_ms) = (ms(start)?, ms(increment)?);
        Some(Self::Total(Total { start_ms, increment_ms, countdown_ms, ..Total::default() }))
    }

    /// PGN's tags for this clock. `seat_tag` names a seat, as in `RedTimeControl`.
    pub fn tags(self, seat_tag: impl Fn(Seat) -> String) -> Vec<(String, String)> {
        let mut tags = vec![("TimeControl".to_owned(), self.to_pgn())];
        if let Self::Total(total) = self {
            tags.extend(total.odds.map(|(seat, start_ms)| {
                (seat_tag(seat) + "TimeControl", Self::Total(Total { start_ms, ..total }).to_pgn())
            }));
            tags.extend(
                total.limit_ms.map(|ms| ("MoveLimit".into(), ms.div_ceil(1000).to_string())),
            );
        }
        tags
    }
}

/// Reads `MINUTES+SECONDS` as milliseconds, or `off`. Minutes may have a fraction, and `+0` may be
/// left out. With no minutes, the first move has the increment.
pub fn read_total(text: &str) -> Result<Option<(u32, u32)>, Reason> {
    let plain = narrow(text);
    if plain.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    let (minutes, seconds) = plain.split_once('+').unwrap_or((&plain, "0"));
    let number = |part: &str| part.trim().parse::<f64>().ok().filter(|it| it.is_finite());
    let (minutes, seconds) =
        number(minutes).zip(number(seconds)).ok_or_else(|| bad_clock(text, "form"))?;
    if minutes != 0.0 && !(0.01..=600.0).contains(&minutes) {
        return Err(bad_clock(text, "minutes"));
    }
    if seconds.fract() != 0.0 || !(0.0..=600.0).contains(&seconds) {
        return Err(bad_clock(text, "seconds"));
    }
    let (start_ms, increment_ms) = ((minutes * 60_000.0).round() as u32, seconds as u32 * 1000);
    Ok(Some((if start_ms == 0 { increment_ms } else { start_ms }, increment_ms)))
}

/// A total and an increment as every release reads them.
pub fn write_total(start_ms: u32, increment_ms: u32) -> String {
    format!("{}+{}", minutes(start_ms), increment_ms / 1000)
}

/// With the fewest digits that give back the same milliseconds.
pub fn minutes(ms: u32) -> f64 {
    (f64::from(ms) / 0.6).round() / 100_000.0
}

/// The same clock in the first release's spelling, if it has another.
pub fn respelt(text: &str) -> Option<String> {
    let (minutes, seconds) = text.split_once(['+', '＋']).unwrap_or((text, "0"));
    let released = minutes.trim().parse::<f64>().is_ok_and(|minutes| minutes > 0.0)
        && seconds.trim().parse::<u32>().is_ok();
    match read_total(text).ok().filter(|_| !released && !text.eq_ignore_ascii_case("off"))? {
        Some((start_ms, increment_ms)) => Some(write_total(start_ms, increment_ms)),
        None => Some("off".into()),
    }
}

/// One of this module's keys in milliseconds, of which its value counts `unit`s. Zero is `off`.
pub fn amount(rules: &Rules, key: &RuleKey, unit: u32) -> Result<Option<u32>, Reason> {
    let text = rules.get(key);
    let plain = narrow(text);
    if plain.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    let (range, refusal) = match unit {
        MINUTE => (0.01..=600.0, Reason::new("bad_minutes")),
        _ => (0.1..=3600.0, Reason::new("bad_seconds")),
    };
    match plain.parse::<f64>() {
        Ok(0.0) => Ok(None),
        Ok(count) if range.contains(&count) && plain.len() > NUMBER_BYTES => {
            Err(Reason::new("rule_too_long").with("key", key.key).with("most", NUMBER_BYTES))
        }
        Ok(count) if range.contains(&count) => Ok(Some((count * f64::from(unit)).round() as u32)),
        _ => Err(refusal.with("key", key.key).with("value", text)),
    }
}

/// The same rules with half the time. An untimed game stays so.
pub fn hastened(game: &dyn Game, rules: &Rules) -> Rules {
    let mut faster = rules.clone();
    for key in game.rule_keys() {
        let halved = match (key.key, read_total(rules.get(key))) {
            (CLOCK, Ok(Some((start_ms, increment_ms)))) => {
                write_total(start_ms / 2, increment_ms.div_ceil(2000) * 1000)
            }
            _ => match narrow(rules.get(key)).parse::<f64>() {
                Ok(number) => (number / 2.0).to_string(),
                Err(_) => continue,
            },
        };
        let mut trial = faster.clone();
        trial.set(key.key, &halved);
        // Only a number that sets the clock, and nothing else, is a time.
        if let (Ok(old), Ok(new)) = (game.terms(&faster), game.terms(&trial))
            && old.clock != new.clock
            && old.seats == new.seats
        {
            faster = trial;
        }
    }
    faster
}

/// Whether one of this module's keys is anything but `off`.
pub fn is_set(rules: &Rules, key: &RuleKey) -> bool {
    amount(rules, key, 1000) != Ok(None)
}

/// Undoes the full-width forms that a Chinese keyboard types.
pub fn narrow(text: &str) -> String {
    let narrow = |typed| match typed {
        '。' => '.',
        '！'..='～' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
        _ => typed,
    };
    text.chars().map(narrow).collect()
}

fn bad_clock(text: &str, why: &str) -> Reason {
    Reason::new("bad_clock").with("value", text).with("why", why)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOTAL: RuleKey = RuleKey { key: CLOCK, choices: &["10+5"], free: true };

    fn clock(pairs: &str) -> Result<Clock, Reason> {
        Clock::of(&Rules::parse(pairs.split(',')).unwrap(), &TOTAL, 1)
    }

    #[test]
    fn a_replay_halves_every_time_and_nothing_else() {
        for (game, rules, faster) in [
            ("xiangqi", "clock=10+5,move-limit=60", "clock=5+3,move-limit=30"),
            ("xiangqi", "clock=off", "clock=off"),
            ("junqi", "players=4", "players=4,move-seconds=15"),
            ("blocks", "previews=4,seats=2", "previews=4,seats=2"),
        ] {
            let [rules, faster] = [rules, faster].map(|it| Rules::parse(it.split(',')).unwrap());
            assert_eq!(hastened(crate::games::find(game).unwrap(), &rules), faster);
        }
    }

    #[test]
    fn a_total_is_read_or_its_fault_is_named() {
        let read = ["10+5", "0.5", "3 ＋ 2", "１．５＋２", "0+30", "OFF"].map(read_total);
        let totals =
            [(600_000, 5000), (30_000, 0), (180_000, 2000), (90_000, 2000), (30_000, 30_000)];
        assert_eq!(read[..5], totals.map(|total| Ok(Some(total))));
        assert_eq!(read[5], Ok(None));
        let faults = [
            ("", "form"),
            ("NaN+1", "form"),
            ("10+", "form"),
            ("0+0", "zero"),
            ("-1+2", "minutes"),
            ("0.001+2", "minutes"),
            ("1e9+0", "minutes"),
            ("5+2.5", "seconds"),
            ("5+9999999999", "seconds"),
        ];
        for (text, why) in faults {
            assert_eq!(clock(&format!("clock={text}")), Err(bad_clock(text, why)));
        }
    }

    #[test]
    fn what_the_first_release_cannot_read_is_respelt() {
        let spelt =
            ["0+30", "0+1", "１０＋５", "5+2.0", "ｏｆｆ"].map(|text| respelt(text).unwrap());
        assert_eq!(spelt, ["0.5+30", "0.01667+1", "10+5", "5+2", "off"]);
        assert_eq!(["10+5", "3 ＋ 2", "0.5", "OFF", "soon"].map(respelt), [const { None }; 5]);
        for ms in (1..=600).map(|seconds| seconds * 1000) {
            assert_eq!(read_total(&write_total(ms, ms)), Ok(Some((ms, ms))));
        }
    }

    #[test]
    fn the_other_keys_are_read_or_refused() {
        let each = |ms| Ok(Clock::PerMove { ms });
        assert_eq!(clock("clock=off,move-limit=0.5"), each(500));
        assert_eq!(clock("clock=0,countdown=30,move-limit=60"), each(30_000));
        assert_eq!(clock("clock=off,countdown=0,move-limit=OFF"), Ok(Clock::Off));
        let odds = clock("time-odds=2.5").unwrap();
        assert_eq!([0, 1].map(|seat| odds.start_ms(seat)), [Some(600_000), Some(150_000)]);
        let refusals = [
            ("move-limit=soon", "bad_seconds"),
            ("countdown=-1", "bad_seconds"),
            ("countdown=3601", "bad_seconds"),
            ("move-limit=000000030", "rule_too_long"),
            ("time-odds=inf", "bad_minutes"),
            ("time-odds=10", "time_odds_not_less"),
            ("time-odds=5,clock=off", "time_odds_untimed"),
        ];
        for (pairs, code) in refusals {
            assert_eq!(clock(pairs).unwrap_err().code, code, "{pairs}");
        }
    }

    #[test]
    fn a_move_has_the_total_and_then_the_countdown_within_its_limit() {
        let clock = clock("clock=1+5,move-limit=40,countdown=30").unwrap();
        assert_eq!([60_000, 4000, 0].map(|held| clock.allowed_ms(held)), [40_000, 34_000, 30_000]);
        assert_eq!([3000, 4000, 20_000].map(|used| clock.after_move(4000, used)), [6000, 0, 0]);
        let seconds = Duration::from_secs;
        let dial = |total, turn, counting| Dial {
            total: Some(seconds(total)),
            turn: seconds(turn),
            counting,
        };
        assert_eq!(clock.dial(4000, seconds(1)), dial(3, 33, false));
        assert_eq!(clock.dial(4000, seconds(10)), dial(0, 24, true));
    }

    #[test]
    fn a_clock_is_written_for_pgn_in_seconds() {
        let cases = [
            ("clock=10+5", "600+5"),
            ("clock=10,countdown=30", "600+0:1/30"),
            ("clock=off,move-limit=30", "1/30"),
            ("clock=off", "-"),
        ];
        for (pairs, text) in cases {
            let clock = clock(pairs).unwrap();
            assert_eq!((&*clock.to_pgn(), Clock::of_pgn(text)), (text, Some(clock)));
        }
        assert_eq!(["15-5-15", "600+0:1/", "600+0:40/7200"].map(Clock::of_pgn), [None; 3]);
        let tags = clock("time-odds=3,move-limit=60").unwrap().tags(|_| "Black".into());
        let expected =
            [("TimeControl", "600+5"), ("BlackTimeControl", "180+5"), ("MoveLimit", "60")];
        assert_eq!(tags, expected.map(|(name, value)| (name.to_owned(), value.to_owned())));
    }
}
