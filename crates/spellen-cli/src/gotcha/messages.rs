//! `spellen gotcha messages`

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use gotcha_host::mail_merge::{self, with_a_target};
use serde::Serialize;
use spellen::gotcha::{Message, Phase};

use super::arguments::{GameArg, check_drawn};
use crate::interrupt;
use crate::output::{Answer, Output, counted, listed, say, warn};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha messages spring.gotcha -o messages.csv")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The file to write; an older one with rows moves to a numbered name
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// List all the living, not only those with news
    #[arg(long)]
    all: bool,
    /// Between the cells: ";" is for Dutch and Belgian Excel
    #[arg(long, value_name = "CHARACTER", default_value = ",", value_parser = separator)]
    separator: u8,
}

#[derive(Serialize)]
struct Json<'a> {
    messages: &'a [Message],
    /// Where the older file went.
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        self.game.output(&self.output)?;
        let file = self.output.display();

        // The file comes first. If the command is cut off after that, the next lists them again.
        let ((messages, kept), game) = self.game.update(|game, now| {
            check_drawn(game)?;
            let letters =
                with_a_target(if self.all { game.all_letters() } else { game.due_letters() });
            let messages = mail_merge::messages_of(&letters);
            let write = || mail_merge::write(&self.output, game, &messages, self.separator);
            let kept =
                interrupt::deferred(write).with_context(|| format!("{file}: cannot write it"))?;
            // With --all, these may be letters that are not due yet.
            for letter in &letters {
                game.mark_sent(letter);
            }
            mail_merge::mark_merged(game, now);
            Ok((messages, kept.map(|path| path.display().to_string())))
        })?;

        let unreachable = messages.iter().filter(|message| message.email.is_none());
        let unreachable = listed(unreachable.map(|message| &message.name), 10);
        if !unreachable.is_empty() {
            warn(format_args!("there is no address for {unreachable}; tell them in another way"));
        }

        let json = Json { messages: &messages, kept };
        out.answer(&json, |text| {
            if let Some(kept) = &json.kept {
                say!(text, "The older {file} is now {kept}. If you have not sent it, do that first.");
            }
            if game.is_over() {
                say!(text, "The game is over, so {file} holds only a header.");
            } else if messages.is_empty() && game.phase() == Phase::Waiting {
                say!(text, "The game has not started, so {file} holds only a header. Add --all to send the targets ahead.");
            } else if messages.is_empty() {
                say!(text, "Nobody has news, so {file} holds only a header. Add --all to list everyone.");
            } else {
                let messages = counted(messages.len(), "message");
                say!(text, "Wrote {messages} to {file}. Send them now: the next run lists only what is new.");
            }
        })
    }
}

fn separator(typed: &str) -> Result<u8> {
    match typed {
        "," | ";" | "\t" => Ok(typed.as_bytes()[0]),
        _ => bail!("choose a comma, a semicolon or a tab"),
    }
}
