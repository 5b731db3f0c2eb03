//! `spellen gotcha serve`

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use gotcha_host::mail::{Courier, MailError, Report};
use gotcha_host::site;
use gotcha_host::store::Store;
use spellen::gotcha::Game;

use super::arguments::GameArg;
use super::mail::{SmtpArgs, failures};
use crate::interrupt;
use crate::output::{self, Answer, Output, Text, counted, say, warn, warn_all};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha serve spring.gotcha --listen 0.0.0.0:8080
  spellen gotcha serve spring.gotcha --smtp smtps://me@mail.example.org --from me@example.org

With --smtp it mails the news by itself. The password comes from SPELLEN_SMTP_PASSWORD.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The address and port; 0.0.0.0:8080 lets in the local network, and port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    #[command(flatten)]
    smtp: SmtpArgs,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let courier = self.smtp.mailer()?.map(Courier::new);
        let store = Arc::new(Store::open(&self.game.path)?.with_patience(Store::SERVER_PATIENCE));
        let listener = TcpListener::bind(self.listen).with_context(|| {
            format!("cannot listen on {}; choose another with --listen", self.listen)
        })?;
        let url = format!("http://{}", listener.local_addr()?);

        interrupt::on_request(|is_stopped| {
            let json = serde_json::json!({"url": url});
            out.answer(&json, |text| self.greet(text, &url, &store.last_known()))?;

            let has_ended = AtomicBool::new(false);
            std::thread::scope(|threads| {
                if let Some(courier) = courier {
                    let is_stopped = || is_stopped() || has_ended.load(Ordering::Relaxed);
                    let store = &store;
                    threads
                        .spawn(move || courier.run(store, &is_stopped, |run| log_mail(run, out)));
                }
                let served =
                    site::serve(store.clone(), listener, is_stopped, |it| output::error(it));
                has_ended.store(true, Ordering::Relaxed);
                served.context("cannot start the server")
            })?;
            Ok(Answer::Done)
        })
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

fn log_mail(run: Result<Report, MailError>, out: Output) {
    let report = match run {
        Ok(report) => report,
        Err(error) => return warn(format_args!("the mail must wait: {error}")),
    };
    if !report.sent.is_empty() {
        _ = out.talk(|text| say!(text, "Sent {}.", counted(report.sent.len(), "mail")));
    }
    warn_all(failures(&report));
}
