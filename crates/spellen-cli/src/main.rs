//! The `spellen` command. It reads arguments and files, calls the libraries, and prints.

mod ganzenspel;
mod gotcha;
mod interrupt;
mod load;
mod names;
mod output;
mod progress;
mod ruilmarkt;
mod save;

use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::output::{Answer, Output};

/// Three games: the odds of a race game, the shortest way to trade, and a live game of Gotcha
#[derive(Parser)]
#[command(
    name = "spellen",
    bin_name = "spellen",
    version,
    after_help = "\
Example:
  spellen ganzenspel play ganzenbord --players Jan,An

Exit status: 0 when done, 1 when the answer is no, 2 when the input is refused."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document in place of text
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Ganzenspel(ganzenspel::Command),
    #[command(subcommand)]
    Ruilmarkt(Box<ruilmarkt::Command>),
    #[command(subcommand)]
    Gotcha(gotcha::Command),
    /// Print the script with which a shell completes these commands
    #[command(after_help = "Example:\n  source <(spellen completions bash)")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let Cli { command, json } =
        Cli::try_parse().unwrap_or_else(|error| with_both_spellings(error).exit());
    let out = Output { json };
    let answer = match command {
        Command::Ganzenspel(command) => command.run(out),
        Command::Ruilmarkt(command) => command.run(out),
        Command::Gotcha(command) => command.run(out),
        Command::Completions { shell } => completions(shell, out),
    };
    match answer {
        Ok(Answer::Done) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Adds a tip to the refusal of a count such as `1.000`.
fn with_both_spellings(mut error: clap::Error) -> clap::Error {
    let typed = error.get(ContextKind::InvalidValue).map(ToString::to_string);
    if let Some(tip) = typed.and_then(|typed| spellen_text::ambiguous_thousand(&typed)) {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn completions(shell: Shell, out: Output) -> anyhow::Result<Answer> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "spellen", &mut script);
    if out.json {
        return out.answer(&serde_json::json!({"script": String::from_utf8(script)?}), |_| {});
    }
    output::print(&script)
}

/// The seed that was asked for, or else one from the operating system that is short to type.
fn seed_or_random(seed: Option<u64>) -> anyhow::Result<u64> {
    seed.map_or_else(|| getrandom::u32().map(u64::from), Ok).map_err(anyhow::Error::msg)
}
