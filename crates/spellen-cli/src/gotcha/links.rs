//! `spellen gotcha links`

use anyhow::Result;
use gotcha_host::site;
use serde::Serialize;
use spellen::gotcha::{Game, Phase, PlayError};

use super::arguments::{GameArg, with_suggestions};
use crate::output::{Answer, Output, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha links spring.gotcha \"An Peeters\"")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Only these players
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

#[derive(Serialize)]
struct Json<'a> {
    organiser: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    sign_up: Option<String>,
    players: Vec<Link<'a>>,
}

#[derive(Serialize)]
struct Link<'a> {
    name: &'a str,
    link: String,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let game = self.game.read()?;
        let tokens = self.tokens(&game).map_err(|error| with_suggestions(error, &game))?;
        let link =
            |(name, token): (_, String)| Link { name, link: site::player_link(&game, &token) };
        let json = Json {
            organiser: site::organiser_link(&game),
            sign_up: (game.phase() == Phase::SignUp).then(|| site::sign_up_link(&game)),
            players: tokens.into_iter().map(link).collect(),
        };

        out.answer(&json, |text| {
            // The answer for one player is likely to be pasted to them.
            if self.names.is_empty() {
                say!(text, "For the organiser only: {}", json.organiser);
                if let Some(link) = &json.sign_up {
                    say!(text, "For anyone who wants to sign up: {link}");
                }
            }
            text.table("<<", json.players.iter().map(|it| [it.name.to_owned(), it.link.clone()]));
        })
    }

    fn tokens<'a>(&self, game: &'a Game) -> Result<Vec<(&'a str, String)>, PlayError> {
        if self.names.is_empty() {
            return Ok(game.tokens());
        }
        self.names.iter().map(|name| Ok((&*game.player(name)?.name, game.token(name)?))).collect()
    }
}
