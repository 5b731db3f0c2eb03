//! `spellen gotcha messages`

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use spellen::gotcha::Message;
use spellen_repr::fold;

use super::GameArg;
use crate::output::{Answer, Output, counted, listed, say, warn};
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  spellen gotcha messages spring.gotcha -o messages.csv")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// List all the living, not only those with news
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    messages: &'a [Message],
}

const COLUMNS: [&str; 5] = ["name", "email", "target", "mission", "code"];

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let file = self.game.output(&self.output)?;
        // The file comes first. If the command is cut off after that, the next lists them again.
        let (messages, _) = self.game.update(|game| {
            let messages = if self.all { game.messages() } else { game.news() };
            file.write(&mail_merge(&messages, game.shown())?, Audience::Owner)?;
            game.mark_told();
            Ok(messages)
        })?;
        let unreachable: Vec<&str> =
            messages.iter().filter(|it| it.email.is_none()).map(|it| &*it.name).collect();
        if !unreachable.is_empty() {
            warn(format_args!(
                "there is no address for {}; tell them in another way",
                listed(unreachable, 10)
            ));
        }
        out.answer(&Json { messages: &messages }, |text| {
            match (messages.len(), self.output.display()) {
                (0, file) => say!(
                    text,
                    "Nobody has news, so {file} holds only a header. Add --all to list everyone."
                ),
                (count, file) => say!(
                    text,
                    "Wrote {} to {file}. Send them now: the next run lists only what is new.",
                    counted(count, "message")
                ),
            }
        })
    }
}

/// With a byte-order mark, by which Excel knows UTF-8.
fn mail_merge(messages: &[Message], shown: &[String]) -> Result<Vec<u8>> {
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let header = |column: &String| {
        inert(&if COLUMNS.contains(&&*fold(column)) {
            format!("target {column}")
        } else {
            column.clone()
        })
    };
    file.write_record(COLUMNS.map(String::from).into_iter().chain(shown.iter().map(header)))?;
    for Message { name, email, target, mission, code, about, .. } in messages {
        let [email, mission] = [email, mission].map(|text| text.as_deref().unwrap_or(""));
        let about = shown.iter().map(|column| &*about[column]);
        file.write_record(
            [name, email, target, mission, &code.to_string()].into_iter().chain(about).map(inert),
        )?;
    }
    Ok(file.into_inner()?)
}

/// An apostrophe keeps a spreadsheet from reading a formula. One that is set to semicolons also
/// starts a cell after each of those.
fn inert(cell: &str) -> String {
    let part = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(part).collect()
}
