//! The arguments that several commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use gotcha_host::address::TypedName;
use gotcha_host::sheet::{Encoding, FileOptions};
use gotcha_host::store::Store;
use gotcha_host::{address, time};
use spellen::gotcha::{Fault, Game, PlayError};
use spellen_repr::Brief;

use super::sentences;
use crate::interrupt;
use crate::output::{Text, listed, say, typed, warn};
use crate::save::Destination;

#[derive(clap::Args)]
pub(super) struct GameArg {
    /// The game's file
    #[arg(value_name = "GAME")]
    pub(super) path: PathBuf,
}

#[derive(clap::Args)]
pub(super) struct FileArgs {
    /// The tab of a workbook, if not the first visible one with a header
    #[arg(long, value_name = "NAME")]
    tab: Option<String>,
    /// The encoding of a text file, if it is guessed wrongly: macintosh, utf-16le, …
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

impl GameArg {
    pub(super) fn read(&self) -> Result<Arc<Game>> {
        Ok(Store::open(&self.path)?.last_known())
    }

    /// Changes the game. Other commands wait meanwhile, and an error leaves the file as it was.
    pub(super) fn update<T>(
        &self,
        change: impl FnOnce(&mut Game) -> Result<T>,
    ) -> Result<(T, Arc<Game>)> {
        let store = Store::open(&self.path)?;
        let mut transaction = store.begin()?;
        let game = &mut transaction.game;
        let result = change(game).map_err(|error| with_suggestions(error, game))?;
        Ok((result, interrupt::deferred(|| transaction.commit())?))
    }

    pub(super) fn output(&self, path: &Path) -> Result<Destination> {
        Destination::new(path, &self.path)
    }

    /// As it can be typed in a command.
    pub(super) fn typed(&self) -> String {
        typed(&self.path)
    }

    /// Ends the answer to a change with who has won, or who must be told.
    pub(super) fn say_next(&self, text: &mut Text, game: &Game) {
        if game.is_over() {
            return text.line(sentences::outcome(&game.status()));
        }

        let news = game.news();
        if !news.is_empty() {
            let names = listed(news.iter().map(|message| &message.name), 4);
            let has_site = game.url().is_some();
            let game = self.typed();
            if has_site {
                say!(text, "There is news for {names}, on their pages and in the next mail.");
            } else {
                say!(text, "To tell {names}, run: spellen gotcha messages {game} -o messages.csv");
            }
        }
    }
}

impl FileArgs {
    pub(super) fn options(&self) -> FileOptions<'_> {
        FileOptions { tab: self.tab.as_deref(), encoding: self.encoding }
    }
}

/// An unknown name comes with one suggestion. The organiser gets all of them.
pub(super) fn with_suggestions(error: impl Into<anyhow::Error>, game: &Game) -> anyhow::Error {
    let error = error.into();
    let Some(PlayError::UnknownPlayer { name, .. }) = error.downcast_ref() else { return error };
    let suggestions = game.suggestions(name).into_iter().map(String::from).collect();
    Fault::UnknownPlayer { name: name.clone(), suggestions }.into()
}

/// An address, or nothing.
pub(super) fn address(typed: &str) -> Result<String> {
    Ok(address::typed(typed)?.unwrap_or_default().to_owned())
}

/// A typed name, and the address that was stuck to it.
pub(super) fn name_and_address(typed: &str) -> (String, Option<String>) {
    let TypedName { name, address, is_doubtful } = TypedName::read(typed);
    if is_doubtful {
        warn(format_args!(
            "{} seems to hold an address, and the name is published as {}; \
             if that is wrong, `spellen gotcha edit` changes it",
            Brief(typed),
            Brief(&name)
        ));
    }
    (name, address)
}

/// An empty word is mostly a script's variable that was never set.
pub(super) fn not_empty(typed: &str) -> Result<String> {
    ensure!(!typed.trim().is_empty(), "it is empty; fill it in, or leave the option out");
    Ok(typed.to_owned())
}

/// With the year first, as any other order could mean two days.
pub(super) fn moment(typed: &str) -> Result<SystemTime> {
    time::parse_year_first(typed)
        .context("write year-month-day, such as 2026-03-09 or \"2026-03-09 21:15\"")
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("name an encoding such as utf-8, windows-1252, macintosh or utf-16le")
}
