//! `spellen gotcha serve`

use std::sync::Arc;

use anyhow::Result;
use gotcha_host::site;
use gotcha_host::store::Store;
use spellen::gotcha::Game;

use super::arguments::GameArg;
use super::server::ServerArgs;
use crate::output::{self, Answer, Output, Text, say};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha serve spring.gotcha --listen 0.0.0.0:8080
  spellen gotcha serve spring.gotcha --smtp smtps://me@mail.example.org --from me@example.org

With --smtp it mails the news by itself. The password comes from SPELLEN_SMTP_PASSWORD.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    server: ServerArgs,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let store = Arc::new(Store::open(&self.game.path)?.with_patience(Store::SERVER_PATIENCE));
        self.server.bind()?.run(
            out,
            |text, url| self.greet(text, url, &store.last_known()),
            || vec![store.clone()],
            |listener, is_stopped| {
                site::serve(store.clone(), listener, is_stopped, |it| output::error(it))
            },
        )
    }

    /// It shows no link, since this output often ends up in a log.
    fn greet(&self, text: &mut Text, url: &str, game: &Game) {
        let file = self.game.typed();
        say!(text, "Serving {file} at {url}. Ctrl-C stops it.");
        say!(text, "For the organiser's link and the players', run: spellen gotcha links {file}");
        if game.url().is_none() {
            say!(
                text,
                "To put links on cards and in mails, run: spellen gotcha set {file} --url URL"
            );
        }
    }
}
