//! Block Battle's chapter of the help.

use super::{controls, handicap, tiles, well};
use crate::games::blocks::{
    COLUMNS, Clear, Example, Item, MODERN, MODERN_NUMBERS, MOST_HANDICAP, SKETCH_ROWS, Sketch,
    Spin, Title,
};
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::help::Section::{Drawn, Personal, Shown, Text};
use crate::render::help::{Diagram, Painter, Topic, grid};
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Column, Cut, Icon, Rect, Style, Ui, Vec2, vec2};

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "help-blocks-basics",
        sections: &[
            Text("help-blocks-aim"),
            Shown("help-blocks-clear", &Example::Clear),
            Shown("help-blocks-attack", &Example::Attack),
            Text("help-blocks-practice"),
        ],
    },
    Topic {
        title: "help-controls",
        sections: &[
            Text("help-blocks-keys"),
            Personal(|ui, column, settings| controls::chart(ui, column, settings, false)),
            Text("help-blocks-handling"),
        ],
    },
    Topic {
        title: "help-blocks-harming",
        sections: &[Text("help-blocks-gain"), Drawn(|ui, column| items(ui, column, false))],
    },
    Topic {
        title: "help-blocks-helping",
        sections: &[Drawn(|ui, column| items(ui, column, true))],
    },
    Topic {
        title: "help-blocks-pressure",
        sections: &[Text("help-blocks-queue"), Text("help-blocks-overtime")],
    },
    Topic {
        title: "help-blocks-scoring",
        sections: &[Text("help-blocks-teams"), Text("help-blocks-points"), Drawn(titles)],
    },
    Topic {
        title: "help-blocks-modern-title",
        sections: &[
            Text("help-blocks-modern"),
            Text("help-blocks-table"),
            Drawn(attacks),
            Drawn(combos),
            Shown("help-blocks-spins", &Example::Spin),
            Text("help-blocks-cancelling"),
            Text("help-blocks-aiming"),
            Text("help-blocks-tuning"),
            Personal(|ui, column, settings| controls::chart(ui, column, settings, true)),
        ],
    },
    Topic {
        title: "help-blocks-training",
        sections: &[
            Text("help-blocks-goals"),
            Text("help-blocks-bests"),
            Text("help-blocks-handicap"),
            Drawn(handicaps),
        ],
    },
];

const TILE: f32 = 13.0;
const MARGIN: f32 = 4.0;
const FIELD: Vec2 =
    vec2(COLUMNS as f32 * TILE + 2.0 * MARGIN, SKETCH_ROWS as f32 * TILE + 2.0 * MARGIN);
const ARROW: f32 = 24.0;

impl Diagram for Example {
    fn size(&self) -> Vec2 {
        vec2(2.0 * FIELD.x + ARROW, FIELD.y)
    }

    fn painter(&self) -> Result<Painter, Reason> {
        let example = *self;
        Ok(Box::new(move |ui, rect, _| before_and_after(ui, rect, example)))
    }
}

fn before_and_after(ui: &mut Ui, rect: Rect, example: Example) {
    for (index, Sketch { grid, piece, outline }) in example.sketches().into_iter().enumerate() {
        let (size, place) = (grid.size(), rect.column(index, 2, ARROW));
        let ground = place.centred(size.columns as f32 * TILE + 2.0 * MARGIN, place.h);
        ui.fill(ground, 6.0, tiles::FIELD);
        let field = ground.inset(MARGIN, MARGIN);
        // Among glazes the T would be hard to find.
        well::heap(ui, &grid, field, matches!(example, Example::Spin));
        outline.inspect(|&piece| well::outline(ui, piece, field, size));
        piece.inspect(|&piece| well::falling(ui, piece, field, size));
    }
    ui.icon(Icon::Right, rect.center(), 14.0, SOFT_INK);
}

fn items(ui: &mut Ui, column: &mut Column, helping: bool) {
    let lang = ui.lang;
    for item in Item::ALL.into_iter().filter(|item| item.helps() == helping) {
        let example = Example::Item(item);
        let mut row = column.row(FIELD.y);
        let figure = row.cut_left(example.size().x);
        if ui.visible(figure).is_some() {
            before_and_after(ui, figure, example);
        }
        row.cut_left(24.0);
        let mut beside = Column { x: row.x, y: row.y, width: row.w };
        let mut head = beside.row(32.0);
        tiles::item(ui, item, head.cut_left(32.0));
        head.cut_left(10.0);
        ui.text(&tr!(lang, &format!("blocks-item-{}", item.code())), head, Style::brush(19.0));
        beside.gap(7.0);
        let effect = tr!(lang, &format!("help-blocks-{}", item.code()));
        ui.paragraph(&effect, &mut beside, Style::sans(15.0));
        column.y = column.y.max(beside.y) + 14.0;
    }
}

fn titles(ui: &mut Ui, column: &mut Column) {
    let lang = ui.lang;
    let mut names = vec![tr!(lang, "help-blocks-rank"), tr!(lang, Title::Apprentice.key())];
    let below = tr!(lang, "help-blocks-below", points = Title::EARNED[0].1);
    let mut points = vec![tr!(lang, "help-blocks-points-title"), below];
    for (title, from) in Title::EARNED {
        names.push(tr!(lang, title.key()));
        points.push(tr!(lang, "help-blocks-from", points = from));
    }
    grid(ui, column, 96.0, &[names, points]);
}

fn attacks(ui: &mut Ui, column: &mut Column) {
    let lang = ui.lang;
    let line = |key, spin, all_clear, most| {
        let sent = |rows| {
            let clear = Clear { rows, spin, combo: 1, back_to_back: false, all_clear };
            let sent = MODERN_NUMBERS.attack(&clear, &MODERN.attack);
            if rows > most { "–".into() } else { sent.to_string() }
        };
        [tr!(lang, key)].into_iter().chain((1..=4).map(sent)).collect()
    };
    let head = (1..=4).map(|rows| tr!(lang, "blocks-call-rows", rows = rows));
    let rows = [
        [tr!(lang, "help-blocks-sent")].into_iter().chain(head).collect(),
        line("help-blocks-plain", None, false, 4),
        line("blocks-call-spin", Some(Spin::Full), false, 3),
        line("blocks-call-mini", Some(Spin::Mini), false, 1),
        line("blocks-call-empty", None, true, 4),
    ];
    grid(ui, column, 160.0, &rows);
}

/// Clears that add the same share a column.
fn combos(ui: &mut Ui, column: &mut Column) {
    let (lang, table) = (ui.lang, MODERN_NUMBERS.combo_attack);
    let mut rows = [vec![tr!(lang, "help-blocks-in-a-row")], vec![tr!(lang, "help-blocks-added")]];
    let mut last = 0;
    for run in table.chunk_by(|a, b| a == b) {
        let first = last + 1;
        last += run.len();
        rows[0].push(match run.len() {
            _ if last == table.len() => format!("{first}+"),
            1 => first.to_string(),
            _ => format!("{first}–{last}"),
        });
        rows[1].push(run[0].to_string());
    }
    grid(ui, column, 160.0, &rows);
}

fn handicaps(ui: &mut Ui, column: &mut Column) {
    let lang = ui.lang;
    let mut rows = ["blocks-handicap", "help-blocks-attack-left", "help-blocks-row-every"]
        .map(|key| vec![tr!(lang, key)]);
    for level in 1..=MOST_HANDICAP {
        let (percent, seconds) = handicap::terms(level);
        rows[0].push(level.to_string());
        rows[1].push(format!("{percent}%"));
        rows[2].push(seconds.map_or("–".into(), |it| tr!(lang, "blocks-seconds", count = it)));
    }
    grid(ui, column, 160.0, &rows);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Lang;

    #[test]
    fn every_item_is_explained() {
        for item in Item::ALL {
            assert!(Lang::Zh.has(&format!("help-blocks-{}", item.code())), "{item:?}");
        }
    }
}
