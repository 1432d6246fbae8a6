//! Writing a tournament for other programs.

use std::path::Path;

use crate::client::Identity;
use crate::reason::Reason;
use crate::store::{Record, exchange};
use crate::tournament::Tournament;

impl Identity {
    /// By the path's extension: `csv`, `html` or `pgn`. Only the organiser has every game's moves,
    /// and anyone else those that they played or watched.
    pub fn export_tournament(&self, tournament: &Tournament, path: &Path) -> Result<(), Reason> {
        let bytes = match &*exchange::extension(path) {
            "csv" => tournament.to_csv(self.lang),
            "html" | "htm" => tournament.to_page(self.lang).into(),
            "pgn" => {
                let mut files = Record::files_by_table(self.profile.folder());
                let refereed = self.profile.referee_folder(tournament.charter.referee);
                for (table, more) in Record::files_by_table(&refereed) {
                    files.entry(table).or_default().extend(more);
                }
                let game_at = |table| Record::best_of(files.get(&table)?)?.game_tree().ok();
                tournament.to_pgn(self.lang, &game_at)?.into()
            }
            _ => return Err(Reason::new("tournament_format").with("path", path.display())),
        };
        exchange::export(path, &bytes)
    }
}
