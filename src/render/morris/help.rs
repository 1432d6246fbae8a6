//! Cheng San Qi's chapter of the help.

use super::geometry::Geometry;
use super::picture::Picture;
use crate::games::OpenGame;
use crate::games::morris::primer::*;
use crate::games::morris::{Line, Move, Point, VARIANT, Variant};
use crate::i18n::{Lang, tr};
use crate::reason::Reason;
use crate::render::help::Section::{Drawn, Shown, Text};
use crate::render::help::{Diagram, Painter, Topic, grid};
use crate::render::ui::{Column, Ui, Vec2};

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "help-morris-basics",
        sections: &[Shown("help-morris-place", &PLACE), Shown("help-morris-mill", &MILL)],
    },
    Topic {
        title: "help-morris-taking",
        sections: &[Shown("help-morris-blocked", &BLOCKED), Shown("help-morris-safe", &SAFE)],
    },
    Topic {
        title: "help-morris-moving",
        sections: &[Shown("help-morris-slide", &SLIDE), Shown("help-morris-fly", &FLY)],
    },
    Topic {
        title: "help-morris-end",
        sections: &[Shown("help-morris-lose", &BLOCKADE), Text("help-morris-drawn")],
    },
    Topic {
        title: "help-morris-variants",
        sections: &[Drawn(variants), Text("help-morris-switches")],
    },
    Topic {
        title: "help-controls",
        sections: &[Text("help-morris-clicks"), Text("help-morris-call-off")],
    },
];

impl Figure {
    fn play(&self) -> Result<(Line, Picture), Reason> {
        let mut line = Line::begin(&rules(self.variant)?, self.start)?;
        let mut picture = Picture::of(line.last());
        for text in self.moves {
            let before = *line.last();
            line.play(text)?;
            picture.play(&before, text.parse()?);
        }
        let position = line.last();
        if let Some(closing) = self.closing.map(str::parse::<Move>).transpose()? {
            position.check_step(closing.step)?;
            picture.play(position, closing);
            picture.takeable = position.takeable();
        }
        if let Some(from) = self.selected.and_then(Point::named) {
            (picture.selected, picture.targets) = (Some(from), position.targets(Some(from)));
        }
        Ok((line, picture))
    }
}

impl Diagram for Figure {
    fn size(&self) -> Vec2 {
        Vec2::splat(276.0)
    }

    fn painter(&self) -> Result<Painter, Reason> {
        let (_, picture) = self.play()?;
        Ok(Box::new(move |ui, rect, _| picture.draw(ui, Geometry { rect, bottom: 0 })))
    }
}

/// The variants side by side, as the rules have them.
fn variants(ui: &mut Ui, column: &mut Column) {
    let lang = ui.lang;
    let mut rows = [
        tr!(lang, "rule-morris-variant"),
        tr!(lang, "help-morris-pieces"),
        tr!(lang, "rule-morris-diagonals"),
        tr!(lang, "help-morris-blocked-title"),
        tr!(lang, "help-morris-in-mills"),
        tr!(lang, "help-morris-double"),
        tr!(lang, "help-morris-flying"),
        tr!(lang, "help-morris-first"),
    ]
    .map(|head| vec![head]);
    for (name, rules) in VARIANT.choices.iter().filter_map(|name| Some((name, rules(name).ok()?))) {
        let cells = cells(lang, name, Variant::of(&rules));
        rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
    }
    grid(ui, column, 168.0, &rows);
}

fn cells(lang: Lang, name: &str, variant: Variant) -> [String; 8] {
    let whether = |yes| if yes { tr!(lang, "help-yes") } else { tr!(lang, "help-no") };
    let in_mills = match (variant.mills_protect, variant.takes_from_all_mills) {
        (false, _) => tr!(lang, "help-morris-in-mills-taken"),
        (true, true) => tr!(lang, "help-morris-in-mills-last"),
        (true, false) => tr!(lang, "help-morris-in-mills-safe"),
    };
    [
        tr!(lang, &format!("rule-morris-variant-{name}")),
        variant.pieces.to_string(),
        whether(variant.diagonals),
        whether(variant.blocks),
        in_mills,
        variant.double_takes.to_string(),
        whether(variant.flying),
        tr!(lang, &format!("seat-morris-{}", variant.slides_first)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_diagrams_show_what_their_texts_say() {
        let marks = |figure: Figure| {
            let (_, it) = figure.play().unwrap();
            (it.mills.len(), it.takeable.size(), it.blocked.len(), it.targets.size())
        };
        let expected = [(1, 2, 0, 0), (0, 0, 1, 0), (1, 2, 0, 0), (0, 0, 0, 3), (0, 0, 0, 16)];
        assert_eq!([MILL, BLOCKED, SAFE, SLIDE, FLY].map(marks), expected);
        assert_eq!(BLOCKADE.play().unwrap().0.ending().unwrap().reason, "blockade");
    }
}
