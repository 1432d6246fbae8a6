//! The rows of a form that set the time.

use super::{Choice, Draft, Row, Stepper};
use crate::client::wording::{clock_words, key_label, span};
use crate::games::clock::{self, CLOCK, COUNTDOWN, MOVE_LIMIT, TIME_ODDS};
use crate::games::{Clock, RuleKey};
use crate::i18n::{Lang, tr};
use crate::order::Order;

/// Each one's name, `clock`, `move-limit` and `countdown`. A game's default comes first.
const PRESETS: [[&str; 4]; 5] = [
    ["usual", "10+5", "off", "off"],
    ["5", "5+0", "60", "off"],
    ["10", "10+0", "60", "off"],
    ["20", "20+0", "180", "60"],
    ["off", "off", "off", "off"],
];

// What the steppers step through. Zero is none.
const MINUTES: &[u32] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120];
const INCREMENTS: &[u32] = &[0, 1, 2, 3, 5, 8, 10, 15, 20, 30, 60];
const LIMITS: &[u32] = &[0, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600];
const COUNTDOWNS: &[u32] = &[0, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const MOVE_SECONDS: &[u32] = &[5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180];
/// The giver's minutes, of which the greatest few below the total are offered.
const ODDS_MINUTES: [u32; 9] = [45, 30, 20, 15, 10, 5, 3, 2, 1];
const ODDS_OFFERED: usize = 4;

const SECOND: u32 = 1000;
const MINUTE: u32 = 60_000;

impl Draft {
    /// The total and the increment in milliseconds; zeros if there is no total.
    fn total(&self) -> (u32, u32) {
        let read = self.key(CLOCK).and_then(|key| clock::read_total(self.rules.get(key)).ok()?);
        read.unwrap_or_default()
    }

    fn amount(&self, key: &RuleKey, unit: u32) -> u32 {
        clock::amount(&self.rules, key, unit).ok().flatten().unwrap_or(0)
    }

    /// 读秒 follows a total, and time odds are a part of one.
    pub(super) fn drop_idle_times(&mut self) {
        let (total, _) = self.total();
        let odds_fit = self.amount(&TIME_ODDS, MINUTE) < total;
        self.rules.retain(|key, _| {
            (key != COUNTDOWN.key || total > 0) && (key != TIME_ODDS.key || odds_fit)
        });
    }

    pub(super) fn clock_row(&self, lang: Lang, key: &'static RuleKey) -> Row {
        let (start, increment) = self.total();
        let (limit, countdown) =
            (self.amount(&MOVE_LIMIT, SECOND), self.amount(&COUNTDOWN, SECOND));
        let choice = |[name, total, limit, countdown]: [&str; 4]| Choice {
            id: format!("{CLOCK}.{name}"),
            label: tr!(lang, &format!("rules-preset-{name}")),
            chosen: clock::read_total(total) == clock::read_total(self.rules.get(key))
                && [self.rules.get(&MOVE_LIMIT), self.rules.get(&COUNTDOWN)] == [limit, countdown],
            changes: self.changes(&[
                (CLOCK, total),
                (MOVE_LIMIT.key, limit),
                (COUNTDOWN.key, countdown),
            ]),
        };
        let mut presets = PRESETS;
        presets.order_by(|preset| preset[1] != key.choices[0]);

        let total = |start, increment| match start {
            0 => self.changes(&[(CLOCK, "off")]),
            _ => self.changes(&[(CLOCK, &clock::write_total(start, increment))]),
        };
        let seconds = |key: &RuleKey, ms: u32| match ms {
            0 => self.changes(&[(key.key, "off")]),
            _ => self.changes(&[(key.key, &(ms / SECOND).to_string())]),
        };
        let with_total = |steps| if start > 0 { steps } else { &[][..] };
        let steppers = vec![
            stepper(lang, "total", (start, MINUTES, MINUTE), |ms| total(ms, increment)),
            stepper(lang, "increment", (increment, with_total(INCREMENTS), SECOND), |ms| {
                total(start, ms)
            }),
            stepper(lang, MOVE_LIMIT.key, (limit, LIMITS, SECOND), |ms| seconds(&MOVE_LIMIT, ms)),
            stepper(lang, COUNTDOWN.key, (countdown, with_total(COUNTDOWNS), SECOND), |ms| {
                seconds(&COUNTDOWN, ms)
            }),
        ];
        let timed = Clock::of(&self.rules, key, 0).ok().filter(|clock| *clock != Clock::Off);
        Row {
            key: CLOCK,
            label: key_label(lang, self.game.id(), CLOCK),
            choices: presets.map(choice).into(),
            steppers,
            about: timed.map(|clock| clock_words(lang, clock)),
            ..Row::default()
        }
    }

    pub(super) fn move_seconds_row(&self, lang: Lang, key: &'static RuleKey) -> Row {
        let now = (self.amount(key, SECOND), MOVE_SECONDS, SECOND);
        let set = |ms: u32| self.changes(&[(key.key, &(ms / SECOND).to_string())]);
        let steppers = vec![stepper(lang, MOVE_LIMIT.key, now, set)];
        Row { steppers, typed: None, ..self.plain_row(lang, key) }
    }

    pub(super) fn time_odds_row(&self, lang: Lang) -> Option<Row> {
        let ((total, _), given) = (self.total(), self.amount(&TIME_ODDS, MINUTE));
        let less =
            ODDS_MINUTES.map(|minutes| minutes * MINUTE).into_iter().filter(|&ms| ms < total);
        let mut offered: Vec<_> = less.take(ODDS_OFFERED).collect();
        offered.extend(Some(given).filter(|ms| *ms > 0 && !offered.contains(ms)));
        let choice = |&ms: &u32| Choice {
            label: span(lang, ms),
            chosen: ms == given,
            ..self.choice(lang, &TIME_ODDS, &clock::minutes(ms).to_string())
        };
        let mut row = Row { rare: true, typed: None, ..self.plain_row(lang, &TIME_ODDS) };
        row.choices.extend(offered.iter().map(choice));
        row.about = (given > 0).then(|| {
            tr!(lang, "rules-time-odds-about", less = span(lang, given), more = span(lang, total))
        });
        (!offered.is_empty()).then_some(row)
    }
}

/// `now` is in milliseconds, and the `steps` in `unit`s of them.
fn stepper(
    lang: Lang,
    id: &'static str,
    (now, steps, unit): (u32, &[u32], u32),
    set: impl Fn(u32) -> super::Changes,
) -> Stepper {
    let mut steps = steps.iter().map(|step| step * unit);
    Stepper {
        id,
        label: tr!(lang, &format!("rules-step-{id}")),
        text: match now {
            0 => tr!(lang, &format!("rules-step-{id}-none")),
            _ if id == COUNTDOWN.key => tr!(lang, "rules-seconds", count = f64::from(now) / 1000.0),
            _ => span(lang, now),
        },
        less: steps.clone().rfind(|&step| step < now).map(&set),
        more: steps.find(|&step| step > now).map(&set),
    }
}
