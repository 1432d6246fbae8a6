//! What a game with secret layouts gives the hall.

use std::path::Path;

use super::ui::Ui;

/// Opens a profile's library, given its folder and any layout that is in use at a table.
pub type OpenLibrary = fn(&Ui, &Path, Option<&str>) -> Box<dyn LayoutLibrary>;

/// The dialog in which a game's layouts are kept.
pub trait LayoutLibrary {
    /// Ends with the layout to use, or with none if closed.
    fn frame(&mut self, ui: &mut Ui) -> Option<Option<String>>;
}
