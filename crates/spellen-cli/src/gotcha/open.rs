//! `spellen gotcha open`

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;
use gotcha_host::store::Store;
use gotcha_host::{setup, sheet, site};
use spellen::gotcha::{GameOptions, Language};

use super::arguments::languages;
use crate::interrupt;
use crate::output::{Answer, Output, say, typed};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spellen gotcha open spring.gotcha --title \"Spring Gotcha\" --ask Study"
)]
pub(crate) struct Args {
    /// The file to make
    game: PathBuf,
    /// What heads every page and mail
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The language in which players are addressed
    #[arg(long, default_value = "en", value_parser = languages(), ignore_case = true)]
    lang: Language,
    /// A question on the form, whose answer the player's hunter sees; can be repeated
    #[arg(long, value_name = "COLUMN")]
    ask: Vec<String>,
    /// A file with one way to be killed a line
    #[arg(long, value_name = "FILE")]
    missions: Option<PathBuf>,
    /// Play in teams: the first member names one, and gets a link for the others
    #[arg(long)]
    teams: bool,
    /// The most members of a team, fallen ones included
    #[arg(long, value_name = "N", requires = "teams")]
    team_size: Option<usize>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let missions = self.missions.as_deref().map(sheet::missions).transpose()?;
        let options = GameOptions::new()
            .language(self.lang)
            .teams(self.teams)
            .show(self.ask)
            .missions(missions.unwrap_or_default());
        let mut game = setup::open(&options, SystemTime::now())?;
        game.set_title(self.title.as_deref().unwrap_or(""))?;
        game.set_team_size(self.team_size)?;
        interrupt::deferred(|| Store::create(&self.game, &game))?;

        let json = serde_json::json!({"phase": game.phase(), "sign_up": site::sign_up_link(&game)});
        out.answer(&json, |text| {
            let game = typed(&self.game);
            say!(text, "{game} takes sign-ups. Keep that file private, and copy it for a backup.");
            say!(text, "To let players sign up, run: spellen gotcha serve {game}");
            say!(text, "For the link to give them, run: spellen gotcha links {game}");
        })
    }
}
