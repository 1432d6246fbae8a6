//! A web page, or a scrap of one, as the text that a browser would show.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

const SIGNS: [&str; 6] = ["</", "<br", "<BR", "<p>", "<P>", "&nbsp;"];
const BLOCKS: &str = "br p div li dt dd tr table pre hr title blockquote h1 h2 h3 h4 h5 h6";

/// A PGN's comments may hold markup, which stays as it is.
pub fn is_one(text: &str) -> bool {
    !text.trim_start().starts_with('[') && SIGNS.iter().any(|sign| text.contains(sign))
}

pub fn text(page: &str) -> String {
    let (mut shown, mut is_code) = (String::new(), false);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, _: Span<()>| {
        match event {
            CallbackEvent::String { value } if !is_code => shown += &String::from_utf8_lossy(value),
            CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
                let opens = matches!(event, CallbackEvent::OpenStartTag { .. });
                is_code = opens && matches!(name, b"script" | b"style");
                let breaks = BLOCKS.split(' ').any(|block| block.as_bytes() == name);
                if name == b"br" || (breaks && !shown.ends_with('\n')) {
                    shown.push('\n');
                } else if matches!(name, b"td" | b"th") {
                    shown.push(' ');
                }
            }
            _ => {}
        }
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(page, emitter).for_each(drop);
    shown
}
