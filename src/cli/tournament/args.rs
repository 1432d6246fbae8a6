//! The options of `tournament`.

use crate::cli::args::{Chosen, help};
use crate::cli::output::Failure;
use crate::games::table_rules::FRIENDLY;
use crate::table::Title;
use crate::tournament::{Plan, System, TieBreak};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help("usage-tournament-host"), after_help = help("tournament-commands"))]
    Host(Host),
    #[command(about = help("usage-tournament-join"), after_help = help("tournament-commands"))]
    Join(Join),
    #[command(about = help("usage-tournament-resume"), after_help = help("tournament-commands"))]
    Resume(Stay),
    #[command(about = help("usage-tournament-list"))]
    List,
}

#[derive(clap::Args)]
pub struct Host {
    #[command(flatten)]
    game: Chosen,
    #[arg(long, default_value = "swiss", help = help("usage-system"))]
    system: System,
    #[arg(long, value_name = "N", help = help("usage-rounds"))]
    rounds: Option<u8>,
    #[arg(long, value_name = "TEXT", help = help("usage-tournament-title"))]
    title: Option<String>,
    #[arg(long, help = help("usage-twice"))]
    twice: bool,
    #[arg(long, value_name = "LIST", value_delimiter = ',', help = help("usage-tie-breaks"))]
    tie_breaks: Vec<TieBreak>,
    #[arg(long, value_name = "N", help = help("usage-bye-points"))]
    bye_points: Option<u8>,
    #[arg(long, value_name = "N", help = help("usage-team-size"))]
    team_size: Option<u8>,
    #[arg(long, help = help("usage-vetted"))]
    vetted: bool,
    #[arg(long, help = help("usage-friendly"))]
    friendly: bool,
    #[arg(long, help = help("usage-play"))]
    pub play: bool,
    #[command(flatten)]
    pub stay: Stay,
}

#[derive(clap::Args)]
pub struct Join {
    #[arg(help = help("usage-tournament-target"))]
    pub tournament: String,
    #[arg(long, value_name = "TEXT", help = help("usage-class"))]
    pub class: Option<String>,
    #[arg(long, conflicts_with_all = ["class", "auto"], help = help("usage-tournament-watch"))]
    pub watch: bool,
    #[command(flatten)]
    pub stay: Stay,
}

#[derive(clap::Args)]
pub struct Stay {
    #[arg(long, value_name = "LEVEL", help = help("usage-auto"))]
    pub auto: Option<String>,
    #[arg(long, help = help("usage-web-beside"))]
    pub web: bool,
}

impl Host {
    pub fn plan(&self) -> Result<Plan, Failure> {
        let (game, mut rules) = self.game.resolve()?;
        if self.friendly {
            rules.set(FRIENDLY.key, "on");
        }
        let title = Title::new(self.title.as_deref().unwrap_or_default());
        let usual = Plan::new(game, title.map_err(Failure::Usage)?, rules, self.system);
        let tie_breaks = Some(self.tie_breaks.clone()).filter(|order| !order.is_empty());
        let plan = Plan {
            rounds: self.rounds,
            twice: self.twice,
            tie_breaks: tie_breaks.unwrap_or(usual.tie_breaks),
            bye_points: self.bye_points.unwrap_or(usual.bye_points),
            team_size: self.team_size.unwrap_or(usual.team_size),
            vetted: self.vetted,
            ..usual
        };
        plan.check().map_err(Failure::Usage)?;
        Ok(plan)
    }
}
