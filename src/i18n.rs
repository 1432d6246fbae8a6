//! The two languages, from the Fluent files in `assets/locales`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::packed::{packed, unpack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    Zh,
    En,
}

const SOURCES: [&[u8]; 2] = [packed!("locales/zh"), packed!("locales/en")];

/// Translates a message: `tr!(lang, "key")` or `tr!(lang, "key", name = value)`.
macro_rules! tr {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.text($key, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

impl Lang {
    /// Chinese if the system speaks any Chinese, and otherwise English.
    pub fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.to_ascii_lowercase().starts_with("zh") => Self::Zh,
            _ => Self::En,
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// The message `key`, or the key itself when a newer peer sent one that is unknown here.
    pub fn text<'a>(
        self,
        key: &str,
        values: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let values: FluentArgs = values.into_iter().collect();
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    /// Names in a sentence: "A, B and C".
    pub fn list(self, names: &[String]) -> String {
        match names {
            [most @ .., last] if !most.is_empty() => {
                most.join(&tr!(self, "list-comma")) + &tr!(self, "list-separator") + last
            }
            _ => names.concat(),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let id = ["zh", "en"][self as usize].parse::<unic_langid::LanguageIdentifier>();
            let mut bundle = FluentBundle::new_concurrent(vec![id.unwrap_or_default()]);
            // Isolation marks would show as boxes, and users' text has no direction characters.
            bundle.set_use_isolating(false);
            let text = String::from_utf8(unpack(SOURCES[self as usize]));
            let source = FluentResource::try_new(text.unwrap_or_default());
            bundle.add_resource_overriding(source.unwrap_or_else(|(partial, _)| partial));
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_one_and() {
        let names = ["A", "B", "C"].map(String::from);
        let lists = [0, 1, 2, 3].map(|count| Lang::En.list(&names[..count]));
        assert_eq!(lists, ["", "A", "A and B", "A, B and C"]);
        assert_eq!(Lang::Zh.list(&names), "A、B、C");
    }
}
