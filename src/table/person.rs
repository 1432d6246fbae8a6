//! Who is at a table.

use serde::{Deserialize, Serialize};

use super::{Id, Nickname, Portrait};
use crate::games::Level;
use crate::i18n::{Lang, tr};

/// A profile's Ed25519 public key: its identity, and its claim on a seat.
pub type PersonId = Id<32>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: Nickname,
    /// 1, or more for someone whose nickname was already at the table.
    pub namesake: u16,
    /// The level of a computer player, which whoever hosts runs. Never a grade: see
    /// [`Self::level`].
    pub bot: Option<Level>,
    #[serde(default)]
    pub portrait: Portrait,
}

impl Person {
    /// Someone who is not a computer, and has chosen no portrait.
    pub fn new(id: PersonId, name: Nickname) -> Self {
        Self { id, name, namesake: 1, bot: None, portrait: Portrait::default() }
    }

    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// How well a computer plays. A grade travels in the nickname, beside the nearest level, so
    /// that the first release can show it, and as a new host play on for it.
    pub fn level(&self) -> Option<Level> {
        let level = self.bot?;
        let digits = self.name.trim_matches(|it: char| !it.is_ascii_digit());
        let named =
            |grade: u8, lang: Lang| tr!(lang, "bot-name-grade", grade = grade) == *self.name;
        let grade = digits.parse().ok().filter(|grade| (1..=Level::GRADES).contains(grade));
        let grade = grade.filter(|&grade| named(grade, Lang::Zh) || named(grade, Lang::En));
        Some(grade.map_or(level, Level::Grade))
    }

    /// The nickname that differs from every other at the table, and is the same in every program.
    /// People are shown [`Self::name_in`].
    pub fn label(&self) -> String {
        match self.namesake {
            0 | 1 => self.name.to_string(),
            n => format!("{}({n})", self.name),
        }
    }

    /// As shown to a reader of `lang`. A computer's nickname is in the language of whoever seated
    /// it, so it is named by its letter and its level instead.
    pub fn name_in(&self, lang: Lang) -> String {
        let name = self.short_name_in(lang);
        match self.level() {
            Some(Level::Grade(grade)) => tr!(lang, "bot-with-grade", name = name, grade = grade),
            Some(Level::Skill(level)) if !self.is_engine() => {
                tr!(lang, "bot-with-level", name = name, level = level)
            }
            _ => name,
        }
    }

    /// Without a computer's level, for where there is little room.
    pub fn short_name_in(&self, lang: Lang) -> String {
        if !self.is_bot() {
            return self.label();
        }
        let letter = tr!(lang, "bot-letters").chars().nth(self.namesake.saturating_sub(1).into());
        let letter = letter.map_or_else(|| self.namesake.to_string(), String::from);
        match self.is_engine() {
            true if self.namesake <= 1 => tr!(lang, "bot-name-engine"),
            true => tr!(lang, "bot-engine-lettered", letter = letter),
            false => tr!(lang, "bot-lettered", letter = letter),
        }
    }

    /// Whether a command that takes a name means this person.
    pub fn answers_to(&self, name: &str) -> bool {
        let shown = |lang| [self.name_in(lang), self.short_name_in(lang)].contains(&name.into());
        self.label() == name || [Lang::Zh, Lang::En].into_iter().any(shown)
    }

    /// Whether a computer would be shown like the other, whatever their labels. No two computers
    /// share a letter.
    pub fn resembles(&self, other: &Self) -> bool {
        match (self.is_bot(), other.is_bot()) {
            (true, true) => self.namesake == other.namesake,
            (true, false) => self.answers_to(&other.label()),
            (false, true) => other.resembles(self),
            (false, false) => false,
        }
    }

    /// Only its nickname tells an outside engine from the level that would take over from it.
    fn is_engine(&self) -> bool {
        [Lang::Zh, Lang::En].into_iter().any(|lang| tr!(lang, "bot-name-engine") == *self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bot(name: &str, level: Level, namesake: u16) -> Person {
        Person { bot: Some(level), namesake, ..Person::new(Id([1; 32]), name.to_owned().into()) }
    }

    #[test]
    fn a_computer_is_named_in_the_readers_language() {
        let names = |person: Person| [Lang::Zh, Lang::En].map(|lang| person.name_in(lang));
        assert_eq!(names(bot("电脑2级", Level::Skill(2), 3)), ["电脑丙·2级", "Bot C (Lv 2)"]);
        assert_eq!(names(bot("Bot level 5", Level::Skill(5), 1)), ["电脑甲·5级", "Bot A (Lv 5)"]);
        assert_eq!(names(bot("Computer", Level::Random, 11)), ["电脑11", "Bot 11"]);
        assert_eq!(names(bot("外部引擎", Level::Skill(5), 1)), ["外部引擎", "Engine"]);
        assert_eq!(names(bot("Engine", Level::Skill(5), 2)), ["引擎乙", "Engine B"]);
        let human = Person { bot: None, ..bot("电脑2级", Level::Random, 2) };
        assert_eq!(names(human), ["电脑2级(2)", "电脑2级(2)"]);
    }

    /// Logs and records hold these nicknames, so their wording must stay.
    #[test]
    fn a_grade_is_read_from_the_nickname_of_a_computer_alone() {
        for name in ["电脑7档", "Bot grade 7"] {
            let graded = bot(name, Level::Skill(3), 2);
            assert_eq!(graded.level(), Some(Level::Grade(7)));
            let names = [Lang::Zh, Lang::En].map(|lang| graded.name_in(lang));
            assert_eq!(names, ["电脑乙·7档", "Bot B (Gr 7)"]);
            assert_eq!(Person { bot: None, ..graded }.level(), None);
        }
        for name in ["电脑3级", "Bot grade 0", "Bot grade 13", "7"] {
            assert_eq!(bot(name, Level::Skill(3), 1).level(), Some(Level::Skill(3)));
        }
    }

    #[test]
    fn a_computer_answers_to_its_label_and_to_what_is_shown() {
        let third = bot("电脑2级", Level::Skill(2), 3);
        for name in ["电脑2级(3)", "电脑丙·2级", "电脑丙", "Bot C (Lv 2)", "Bot C"] {
            assert!(third.answers_to(name), "{name}");
        }
        assert!(!third.answers_to("Bot A") && !third.answers_to("电脑2级"));
        assert!(third.resembles(&bot("Bot level 4", Level::Skill(4), 3)));
        assert!(!third.resembles(&bot("电脑2级", Level::Skill(2), 2)));
    }
}
