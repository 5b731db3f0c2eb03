//! `spellen gotcha`

mod cards;
mod edit;
mod end;
mod idle;
mod join;
mod kill;
mod leave;
mod log;
mod messages;
mod new;
mod report;
mod ring;
mod shuffle;
mod status;
mod target;
mod undo;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use gotcha_host::store::Store;
use gotcha_host::time::local;
use gotcha_host::{pages, sheet};
use spellen::gotcha::Game;

use crate::interrupt;
use crate::output::{Answer, Output, Text, listed, say, typed};
use crate::save::Destination;

/// Gotcha (Assassin): run a live game from a sign-up sheet, in one file
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Example:\n  spellen gotcha new spring.gotcha sign-ups.csv")]
pub(crate) enum Command {
    /// Start a game from a sign-up sheet
    New(new::Args),
    /// Write the players' cards, to print and fold
    Cards(cards::Args),
    /// Write a mail-merge file for those who must be told
    Messages(messages::Args),
    /// Record a kill, or a sheet of them
    Kill(kill::Args),
    /// Show one player's target, mission and code
    Target(target::Args),
    /// Add a late player
    Join(join::Args),
    /// Take players out, to nobody's credit
    Leave(leave::Args),
    /// Take back the last event, or an older kill or leave
    Undo(undo::Args),
    /// Draw the living into a new ring
    Shuffle(shuffle::Args),
    /// Mend a name, an address or a shown column
    Edit(edit::Args),
    /// List the living who have made no kill since a date
    Idle(idle::Args),
    /// Close the game: the living player with the most kills wins
    End(end::Args),
    /// Show the scores, which can be published
    Status(status::Args),
    /// Write the scoreboard as a page, which can be published
    Report(report::Args),
    /// List all events, with their ids
    Log(log::Args),
    /// Show who hunts whom, for the organiser's eyes only
    Ring(ring::Args),
}

impl Command {
    pub(crate) fn run(self, out: Output) -> Result<Answer> {
        match self {
            Self::New(args) => args.run(out),
            Self::Cards(args) => args.run(out),
            Self::Messages(args) => args.run(out),
            Self::Kill(args) => args.run(out),
            Self::Target(args) => args.run(out),
            Self::Join(args) => args.run(out),
            Self::Leave(args) => args.run(out),
            Self::Undo(args) => args.run(out),
            Self::Shuffle(args) => args.run(out),
            Self::Edit(args) => args.run(out),
            Self::Idle(args) => args.run(out),
            Self::End(args) => args.run(out),
            Self::Status(args) => args.run(out),
            Self::Report(args) => args.run(out),
            Self::Log(args) => args.run(out),
            Self::Ring(args) => args.run(out),
        }
    }
}

#[derive(clap::Args)]
struct GameArg {
    /// The game's file
    game: PathBuf,
}

impl GameArg {
    fn read(&self) -> Result<Arc<Game>> {
        Ok(Store::open(&self.game)?.game()?)
    }

    fn update<T>(&self, change: impl FnOnce(&mut Game) -> Result<T>) -> Result<(T, Arc<Game>)> {
        let mut store = Store::open(&self.game)?;
        let mut transaction = store.begin()?;
        let result = change(&mut transaction.game)?;
        Ok((result, interrupt::deferred(|| transaction.commit())?))
    }

    fn output(&self, path: &Path) -> Result<Destination> {
        Destination::new(path, &self.game)
    }

    /// Ends the answer to a change with who has won, or who must be told.
    fn say_next(&self, text: &mut Text, game: &Game) {
        if game.is_over() {
            return say!(text, "{}", status::outcome(&game.status()));
        }
        if let news @ [_, ..] = &game.news()[..] {
            let names = listed(news.iter().map(|message| &message.name), 4);
            say!(
                text,
                "To tell {names}, run: spellen gotcha messages {} -o messages.csv",
                typed(&self.game)
            );
        }
    }
}
