//! Private marks on hidden pieces, and what the fights prove about them. Nothing here is sent.

use super::geometry::Geometry;
use super::notebook::Notebook;
use super::pieces::{self, Face};
use crate::games::junqi::{Battle, Piece, PieceId, Rank, Ranks};
use crate::i18n::{Lang, tr};
use crate::render::ui::palette::PINE;
use crate::render::ui::{Button, Cut, KeyCode, Rect, Shadow, Style, Tint, Ui, Vec2, vec2};

const CELL: Vec2 = vec2(48.0, 36.0);
const PADDING: f32 = 8.0;

#[derive(Default)]
pub struct Guesses {
    pub notebook: Notebook,
    /// The piece whose menu is open.
    asking: Option<PieceId>,
}

impl Guesses {
    pub fn of(&self, piece: PieceId) -> Option<Rank> {
        self.notebook.of(piece)
    }

    pub fn ask(&mut self, piece: PieceId) {
        self.asking = Some(piece);
    }

    /// The tooltip of a hovered piece. In English a shown rank is a number, and so needs one too.
    pub fn explain(&self, ui: &mut Ui, rect: Rect, battle: &Battle, piece: Piece) {
        match piece.rank {
            None => ui.tooltip(rect, &proven(ui.lang, battle.possible(piece.id))),
            Some(rank) if ui.lang == Lang::En => ui.tooltip(rect, &rank.name(ui.lang)),
            Some(_) => {}
        }
    }

    /// The open menu, beside its piece. Its choices' ids are `junqi.guess.9` and so on.
    pub fn menu(&mut self, ui: &mut Ui, room: Rect, geometry: Geometry, battle: &Battle) {
        let asked = |(_, piece): &(_, Piece)| Some(piece.id) == self.asking && piece.rank.is_none();
        let Some((point, piece)) = battle.field().pieces().find(asked) else {
            return self.asking = None;
        };
        let dismissed = ui.area("junqi.guess.outside", ui.screen()).pressed;
        self.asking.take_if(|_| dismissed || ui.key(KeyCode::Escape) || ui.key(KeyCode::Menu));
        let (lang, beside) = (ui.lang, geometry.piece(geometry.point(point)).inset(-4.0, -4.0));
        ui.outline(beside, 8.0, 2.5, PINE.solid());
        let size = CELL * vec2(4.0, 3.0) + vec2(0.0, 32.0) + 2.0 * PADDING;
        let fits = beside.right() + size.x + 8.0 < room.right();
        let x = if fits { beside.right() + 4.0 } else { beside.x - size.x - 4.0 };
        let y = (beside.y - 40.0).min(room.bottom() - size.y - 4.0).max(room.y + 4.0);
        let rect = Rect::new(x, y, size.x, size.y);
        ui.cover(rect);
        ui.card(rect, Shadow::Raised);

        let mut inner = rect.inset(PADDING, PADDING);
        let (mut head, clear) =
            (inner.cut_top(32.0).inset(4.0, 2.0), tr!(lang, "junqi-mark-clear"));
        if self.of(piece.id).is_some()
            && ui.button("junqi.guess.clear", head.cut_right(56.0), Button::outline(&clear))
        {
            self.notebook.mark(piece.id, None);
            self.asking = None;
        }
        ui.text(&tr!(lang, "junqi-mark-title"), head, Style::sans(13.0).bold());
        let possible = battle.possible(piece.id);
        for ranks in Rank::ALL.chunks(4) {
            let row = inner.cut_top(CELL.y);
            for (index, &rank) in ranks.iter().enumerate() {
                let cell = row.column(index, 4, 0.0);
                let response = ui.control(&format!("junqi.guess.{}", rank.letter()), cell, 8.0);
                if response.hovered || self.of(piece.id) == Some(rank) {
                    ui.fill(cell, 8.0, PINE.alpha(0.25));
                }
                if response.hovered && lang == Lang::En {
                    ui.tooltip(cell, &rank.name(lang));
                }
                let tile = cell.centred(38.0, 26.0);
                pieces::draw(ui, tile, piece.owner, Face::Up(rank));
                if !possible.contains(rank) {
                    pieces::veil(ui, tile);
                }
                if response.clicked {
                    self.notebook.mark(piece.id, Some(rank));
                    self.asking = None;
                }
            }
        }
    }
}

/// Names what a piece can be, or what it cannot be if that is shorter.
fn proven(lang: Lang, possible: Ranks) -> String {
    let (can, cannot): (Vec<_>, Vec<_>) =
        Rank::ALL.into_iter().partition(|&rank| possible.contains(rank));
    let (key, ranks) = match (can.len(), cannot.len()) {
        (0, _) | (_, 0) => return tr!(lang, "junqi-proven-nothing"),
        (1, _) => ("junqi-proven-is", can),
        (few, many) if few <= many => ("junqi-proven-among", can),
        _ => ("junqi-proven-not", cannot),
    };
    let names: Vec<_> = ranks.into_iter().map(|rank| rank.name(lang)).collect();
    tr!(lang, key, ranks = names.join(&tr!(lang, "list-comma")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_proven_is_said_the_shorter_way() {
        let words = |ranks: &[Rank]| proven(Lang::Zh, ranks.iter().copied().collect());
        assert_eq!(words(&Rank::ALL), "还看不出它是什么。");
        assert_eq!(words(&Rank::ALL[..1]), "它一定是司令。");
        assert_eq!(words(&Rank::ALL[..2]), "它只可能是：司令、军长。");
        assert_eq!(words(&Rank::ALL[..10]), "它不可能是：地雷、军旗。");
    }
}
