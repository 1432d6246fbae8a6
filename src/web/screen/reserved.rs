//! What is different at a tournament's board.

use serde_json::{Value, json};

use super::buttons::Button;
use crate::client::Captions;
use crate::i18n::{Lang, tr};
use crate::web::ask::Ask;

pub fn of(captions: Captions) -> Option<Value> {
    Some(json!({
        "heading": captions.board_title()?,
        "table": captions.session.table(),
        "paused": captions.session.is_paused(),
        "suddenDeath": captions.sudden_death(),
    }))
}

pub fn way_back(lang: Lang) -> Button {
    Button::labelled("to-tournament", tr!(lang, "table-tournament"), Ask::Leave)
}
