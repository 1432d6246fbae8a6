//! What a comment or a tag cannot hold is written as `&#N;`, which other programs just show.

/// Control characters are always special, since they could steer a terminal. A tab is not, and a
/// line end only if `is_special` says so.
pub fn escape(text: &str, is_special: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let steers = letter.is_control() && !matches!(letter, '\n' | '\t');
        if steers || is_special(letter) || text[at..].starts_with("&#") {
            escaped += &format!("&#{};", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

pub fn unescape(text: &str) -> String {
    let mut parts = text.split("&#");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let coded = part
            .split_once(';')
            .and_then(|(n, rest)| Some((char::from_u32(n.parse().ok()?)?, rest)));
        match coded {
            Some((letter, rest)) => plain.extend([letter].into_iter().chain(rest.chars())),
            None => plain.extend(["&#", part]),
        }
    }
    plain
}
