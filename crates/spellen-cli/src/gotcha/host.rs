//! `spellen gotcha host`

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use gotcha_host::folder::{Folder, Reach};
use gotcha_host::site;

use super::server::ServerArgs;
use crate::output::{self, Answer, Output, Text, say, typed, warn};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha host games --listen 0.0.0.0:8080
  spellen gotcha host games --url https://gotcha.example.org --smtp smtps://me@mail.example.org --from me@example.org
  spellen gotcha host games --link

With --smtp it mails the news by itself. The password comes from SPELLEN_SMTP_PASSWORD.")]
pub(crate) struct Args {
    /// The folder with the games; it is made if it is not there
    folder: PathBuf,
    #[command(flatten)]
    server: ServerArgs,
    /// Where players reach this server, if that is through a reverse proxy
    #[arg(long, value_parser = Reach::url)]
    url: Option<Reach>,
    /// Only show the link to the host's page
    #[arg(long)]
    link: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let mut folder = Folder::open(&self.folder, |error| output::error(error))?;
        if self.link {
            let guess = Reach::listening(self.server.listen);
            let url = self.url.as_ref().map(Reach::base).or(folder.last_url());
            let link = folder.host_link(url.unwrap_or(guess.base()));
            return out.answer(&serde_json::json!({"link": link}), |text| text.line(&link));
        }

        let server = self.server.bind()?;
        let reach = self.url.clone().unwrap_or_else(|| Reach::listening(server.address));
        folder.publish_at(reach.clone())?;
        if reach.is_only_this_machine() && server.sends_mail() {
            warn("the links in mails will work only on this machine; add --url");
        }

        let folder = Arc::new(folder);
        server.run(
            out,
            |text, _| self.greet(text, &folder, &reach),
            || folder.tend(),
            |listener, is_stopped| site::host(folder.clone(), listener, is_stopped),
        )
    }

    /// Only a terminal gets the host's link. Any other output is likely to end up in a log.
    fn greet(&self, text: &mut Text, folder: &Folder, reach: &Reach) {
        let name = typed(&self.folder);
        say!(text, "Hosting {name} at {}. Ctrl-C stops it.", reach.base());
        if reach.is_only_this_machine() {
            say!(
                text,
                "No phone can reach it. For those on your network, add --listen 0.0.0.0:8080"
            );
        }
        if !std::io::stdout().is_terminal() {
            return say!(text, "For the link to your page, run: spellen gotcha host {name} --link");
        }

        let link = folder.host_link(reach.base());
        say!(text, "Your page, which opens every game: {link}");
        // Without a browser, the link above will do.
        _ = open::that_detached(link);
    }
}
