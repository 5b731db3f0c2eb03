//! From an organiser's files to a new game.

use std::path::Path;
use std::time::SystemTime;

use gotcha_core::{Game, GameOptions, NoRing, SetupError};

use crate::sheet::{self, Pairs, SheetError, SheetErrorKind, SignUpOptions, SignUps};
use crate::zone::Zone;

/// The files from which a game starts.
#[derive(Clone, Copy, Debug)]
pub struct Files<'a> {
    /// The sign-up sheet.
    pub sign_ups: &'a Path,
    /// The pairs to avoid.
    pub avoid: Option<&'a Path>,
    /// One mission a line.
    pub missions: Option<&'a Path>,
}

/// A game that has been read, but not drawn.
///
/// ```
/// # use std::time::SystemTime;
/// use gotcha_core::GameOptions;
/// use gotcha_host::setup::{Draft, Files};
/// use gotcha_host::sheet::SignUpOptions;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = &folder.path().join("sign-ups.csv");
/// std::fs::write(path, "Voornaam;Naam\nAn;Maes\nBert;Claes\n")?;
/// let files = Files { sign_ups: path, avoid: None, missions: None };
/// let draft = Draft::read(files, &SignUpOptions::default())?;
///
/// let game = draft.draw(GameOptions::new(), SystemTime::now())?;
/// assert_eq!(game.message("an maes")?.target, "Bert Claes");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Draft<'a> {
    /// The players.
    pub sign_ups: SignUps,
    /// The pairs to avoid.
    pub pairs: Pairs,
    missions: Vec<String>,
    files: Files<'a>,
}

/// Why a [`Draft`] did not become a game.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    /// The input is fine, but no ring was found for it.
    #[error(transparent)]
    NoRing(NoRing),
    /// A row of one of the sheets is wrong.
    #[error(transparent)]
    Sheet(SheetError),
    /// Something else in the input is.
    #[error(transparent)]
    Setup(SetupError),
    /// The system has no random bytes for the game's secret.
    #[error("there is no randomness for the game's secret: {0}")]
    Randomness(getrandom::Error),
}

/// Makes a game that takes sign-ups, with a secret from the operating system.
///
/// # Errors
/// If an option is wrong.
pub fn open(options: &GameOptions, now: SystemTime) -> Result<Game, DrawError> {
    Game::open(options, secret()?, now).map(in_this_zone).map_err(DrawError::Setup)
}

/// With a zone of its own, a game keeps its times when it moves to another machine.
fn in_this_zone(mut game: Game) -> Game {
    _ = game.set_zone(&Zone::system_name().unwrap_or_default());
    game
}

fn secret() -> Result<[u8; 32], DrawError> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(DrawError::Randomness)?;
    Ok(secret)
}

impl<'a> Draft<'a> {
    /// Reads the files.
    ///
    /// # Errors
    /// If one cannot be read, or the game would be too large to play.
    pub fn read(files: Files<'a>, options: &SignUpOptions<'_>) -> Result<Self, SheetError> {
        let missions = files.missions.map(sheet::missions).transpose()?.unwrap_or_default();
        let sign_ups = SignUps::read(files.sign_ups, options, &missions)?;
        let pairs = files.avoid.map(|path| Pairs::read(path, &sign_ups)).transpose()?;
        Ok(Self { sign_ups, pairs: pairs.unwrap_or_default(), missions, files })
    }

    /// Draws the ring, with a secret from the operating system. The draft adds its pairs, missions
    /// and shown columns to the options.
    ///
    /// # Errors
    /// If a player or a pair is wrong, or there is no ring.
    pub fn draw(&self, options: GameOptions, now: SystemTime) -> Result<Game, DrawError> {
        let options = options
            .avoid(self.pairs.pairs.iter().map(|(_, [one, other])| (one, other)))
            .missions(&self.missions)
            .show(&self.sign_ups.shown_columns);
        let players = self.sign_ups.players.iter().map(|(_, player)| player.clone());
        Game::new(players, &options, secret()?, now)
            .map(in_this_zone)
            .map_err(|error| self.located(error))
    }

    /// Points at the row that an error is about.
    fn located(&self, error: SetupError) -> DrawError {
        let (path, row) = match (&error, self.files.avoid) {
            (SetupError::NoRing(reason), _) => return DrawError::NoRing(reason.clone()),
            (SetupError::Player { index, .. }, _) => {
                (self.files.sign_ups, self.sign_ups.players[*index].0)
            }
            (
                SetupError::AvoidsUnknown { index, .. } | SetupError::AvoidsSelf { index, .. },
                Some(path),
            ) => (path, self.pairs.pairs[*index].0),
            _ => return DrawError::Setup(error),
        };
        DrawError::Sheet(SheetErrorKind::Row { row, error }.at(path))
    }
}
