//! `spellen gotcha set`

use anyhow::Result;
use gotcha_host::site;

use super::arguments::GameArg;
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen gotcha set spring.gotcha --url https://gotcha.example.org --title \"Spring Gotcha\"

An empty text removes a setting. Without options, it shows the settings.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Where players reach the site; cards, messages and mails then have each player's link
    #[arg(long)]
    url: Option<String>,
    /// What heads every page and mail
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// What every player is shown; it can have several lines
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    rules: Option<String>,
    /// Give the organiser a new link, since the old one has leaked
    #[arg(long)]
    new_organiser_link: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let ((), game) = self.game.update(|game| {
            if let Some(url) = &self.url {
                game.set_url(url)?;
            }
            if let Some(title) = &self.title {
                game.set_title(title)?;
            }
            if let Some(rules) = &self.rules {
                game.set_rules(rules)?;
            }
            if self.new_organiser_link {
                game.renew_organiser_token();
            }
            Ok(())
        })?;

        let json =
            serde_json::json!({"url": game.url(), "title": game.title(), "rules": game.rules()});
        out.answer(&json, |text| {
            say!(text, "Site: {}", game.url().unwrap_or("none"));
            say!(text, "Title: {}", game.title().unwrap_or("none"));
            text.lines(&format!("Rules: {}", game.rules().unwrap_or("none")));
            if self.new_organiser_link {
                say!(text, "The organiser's link is now {}", site::organiser_link(&game));
            }
        })
    }
}
