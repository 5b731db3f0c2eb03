//! The arguments that several commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gotcha_host::address;
use gotcha_host::address::TypedName;
use gotcha_host::mail_merge::with_a_target;
use gotcha_host::sheet::{Encoding, FileOptions};
use gotcha_host::store::{Change, Store};
use gotcha_host::time::TypedTime;
use gotcha_host::zone::Zone;
use spellen::gotcha::{Event, Fault, Game, Language, Phase, PlayError};
use spellen_text::Brief;

use super::sentences::{self, EventJson};
use crate::interrupt;
use crate::output::{Answer, Output, Text, listed, say, typed, warn};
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
    /// The game as it is now. What has fallen due is stored first, if the file can be written.
    pub(super) fn read(&self) -> Result<Arc<Game>> {
        let store = Store::open(&self.path)?;
        match interrupt::deferred(|| store.catch_up()) {
            Ok(due) => sentences::note_due(&due, &store.last_known()),
            Err(error) => warn(format_args!("what has fallen due is not stored yet: {error}")),
        }
        Ok(store.game()?)
    }

    /// As [`read`](Self::read), for a command that needs a ring.
    pub(super) fn read_drawn(&self) -> Result<Arc<Game>> {
        let game = self.read()?;
        check_drawn(&game)?;
        Ok(game)
    }

    /// Changes the game, given the time. Other commands wait meanwhile, and an error leaves the game
    /// as it was, but for what had fallen due.
    pub(super) fn update<T>(
        &self,
        change: impl FnOnce(&mut Game, SystemTime) -> Result<T>,
    ) -> Result<(T, Arc<Game>)> {
        self.change(|transaction| change(&mut transaction.game, transaction.now))
    }

    /// As [`update`](Self::update), for a command that must know what has just fallen due.
    pub(super) fn change<T>(
        &self,
        change: impl FnOnce(&mut Change<'_>) -> Result<T>,
    ) -> Result<(T, Arc<Game>)> {
        let store = Store::open(&self.path)?;
        let mut transaction = store.begin()?;
        sentences::note_due(&transaction.fell_due, &transaction.game);
        let result = change(&mut transaction);
        let result = result.map_err(|error| with_suggestions(error, &transaction.game))?;
        Ok((result, interrupt::deferred(|| transaction.commit())?))
    }

    /// Makes one event, and answers with it.
    pub(super) fn record(
        &self,
        out: Output,
        event: impl FnOnce(&mut Game, SystemTime) -> Result<Event, PlayError>,
    ) -> Result<Answer> {
        let (event, game) = self.update(|game, now| Ok(event(game, now)?))?;
        self.answer_with(&event, &game, out)
    }

    pub(super) fn answer_with(&self, event: &Event, game: &Game, out: Output) -> Result<Answer> {
        out.answer(&EventJson::of(event), |text| {
            text.line(event);
            self.say_next(text, game);
        })
    }

    pub(super) fn output(&self, path: &Path) -> Result<Destination> {
        Destination::new(path, &self.path)
    }

    /// As it can be typed in a command.
    pub(super) fn typed(&self) -> String {
        typed(&self.path)
    }

    /// Says what is held, and how to go on.
    pub(super) fn say_held(&self, text: &mut Text, game: &Game) {
        let zone = Zone::of(game);
        let times = listed(game.schedule().held.into_iter().map(|time| zone.minute(time)), 4);
        let game = self.typed();
        say!(
            text,
            "What was due at {times} is held, since players may have been unable to report."
        );
        say!(
            text,
            "Record any missed kills with --at. Then run: spellen gotcha resume {game} --held run (or drop)"
        );
    }

    /// Ends the answer to a change with who has won, or who must be told.
    pub(super) fn say_next(&self, text: &mut Text, game: &Game) {
        if game.is_held() {
            return self.say_held(text, game);
        }
        if let Some(ending) = game.ending() {
            return text.line(ending);
        }

        let letters = with_a_target(game.due_letters());
        if !letters.is_empty() {
            let names = listed(letters.iter().map(|letter| &letter.name), 4);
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

/// The moment, in the game's zone.
pub(super) fn moment(typed: TypedTime, game: &Game) -> Result<SystemTime> {
    Ok(typed.in_zone(&Zone::of(game))?)
}

pub(super) fn check_drawn(game: &Game) -> Result<(), PlayError> {
    if game.phase() == Phase::SignUp { Err(PlayError::NotDrawn) } else { Ok(()) }
}

pub(super) fn languages() -> impl TypedValueParser<Value = Language> {
    let tags = PossibleValuesParser::new(Language::ALL.iter().map(|language| language.tag()));
    tags.map(|tag| Language::from_tag(&tag).unwrap_or_default())
}

fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("name an encoding such as utf-8, windows-1252, macintosh or utf-16le")
}
