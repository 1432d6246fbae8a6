//! Block Battle's chapter of the help.

use super::{controls, tiles, well};
use crate::games::blocks::{COLUMNS, Example, Item, SKETCH_ROWS, Sketch, Title};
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
            Personal(controls::chart),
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
        let ground = rect.column(index, 2, ARROW);
        ui.fill(ground, 6.0, tiles::FIELD);
        let field = ground.inset(MARGIN, MARGIN);
        well::heap(ui, &grid, field, false);
        outline.inspect(|&piece| well::outline(ui, piece, field));
        piece.inspect(|&piece| well::falling(ui, piece, field));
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
