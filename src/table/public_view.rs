//! The running game as anyone in the hall may see it.

use super::TableState;
use crate::games::scene::Thumbnail;
use crate::games::{Ply, Rules, Seat, View};
use crate::i18n::Lang;

/// A spectator's view, which is never shown a layout. It catches up only when it is asked.
#[derive(Default)]
pub struct PublicView(Option<Followed>);

struct Followed {
    game: &'static str,
    rules: Rules,
    opening: String,
    plies: Vec<Ply>,
    view: Box<dyn View>,
    thumbnail: Option<Thumbnail>,
}

impl PublicView {
    /// None between games, in a real-time game, and at a table that lets nobody watch.
    pub fn thumbnail(&mut self, state: &TableState) -> Option<Thumbnail> {
        let Followed { view, thumbnail, .. } =
            self.follow(state.setup.options.watchers.then_some(state)?)?;
        Some(thumbnail.get_or_insert_with(|| Thumbnail::of(&view.scene(Lang::Zh))).clone())
    }

    /// The seat to move in the running game.
    pub(super) fn turn(&mut self, state: &TableState) -> Option<Seat> {
        self.follow(state)?.view.turn()
    }

    fn follow(&mut self, state: &TableState) -> Option<&mut Followed> {
        let game = state.running()?;
        let (rules, opening) = (&state.setup.rules, &game.opening);
        let leads_here = |it: &Followed| {
            (it.game, &it.rules, &it.opening) == (state.game.id(), rules, opening)
                && game.plies.starts_with(&it.plies)
        };
        let mut followed = self.0.take().filter(leads_here).or_else(|| {
            let view = state.game.view(rules, opening).ok()?;
            let (rules, opening) = (rules.clone(), opening.clone());
            Some(Followed {
                game: state.game.id(),
                rules,
                opening,
                plies: Vec::new(),
                view,
                thumbnail: None,
            })
        })?;
        for ply in &game.plies[followed.plies.len()..] {
            followed.view.apply(ply).ok()?;
            followed.plies.push(ply.clone());
            followed.thumbnail = None;
        }
        Some(self.0.insert(followed))
    }
}
