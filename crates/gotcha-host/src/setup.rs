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
    /// The hunters, each with the targets that they must not get.
    pub avoid_targets: Option<&'a Path>,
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
/// let files = Files { sign_ups: path, avoid: None, avoid_targets: None, missions: None };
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
    /// Those that hold one way.
    pub hunts: Pairs,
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
        let read = |path: Option<&Path>| {
            path.map_or_else(|| Ok(Pairs::default()), |path| Pairs::read(path, &sign_ups))
        };
        let (pairs, hunts) = (read(files.avoid)?, read(files.avoid_targets)?);
        Ok(Self { sign_ups, pairs, hunts, missions, files })
    }

    /// Draws the ring, with a secret from the operating system. The draft adds its pairs, missions
    /// and shown columns to the options.
    ///
    /// # Errors
    /// If a player or a pair is wrong, or there is no ring.
    pub fn draw(&self, options: GameOptions, now: SystemTime) -> Result<Game, DrawError> {
        let options = options
            .avoid(self.pairs.pairs.iter().map(|(_, [one, other])| (one, other)))
            .avoid_targets(self.hunts.pairs.iter().map(|(_, [hunter, target])| (hunter, target)))
            .missions(&self.missions)
            .show(&self.sign_ups.shown_columns);
        let players = self.sign_ups.players.iter().map(|(_, player)| player.clone());
        Game::new(players, &options, secret()?, now)
            .map(in_this_zone)
            .map_err(|error| self.located(error))
    }

    /// Points at the row that an error is about.
    fn located(&self, error: SetupError) -> DrawError {
        let pairs = [(self.files.avoid, &self.pairs), (self.files.avoid_targets, &self.hunts)];
        let mut rows_of_pairs = pairs.into_iter().flat_map(|(path, read)| {
            read.pairs.iter().filter_map(move |(row, _)| Some((path?, *row)))
        });
        let place = match &error {
            SetupError::NoRing(reason) => return DrawError::NoRing(reason.clone()),
            SetupError::Player { index, .. } => {
                Some((self.files.sign_ups, self.sign_ups.players[*index].0))
            }
            SetupError::AvoidsUnknown { index, .. } | SetupError::AvoidsSelf { index, .. } => {
                rows_of_pairs.nth(*index)
            }
            _ => None,
        };
        match place {
            Some((path, row)) => DrawError::Sheet(SheetErrorKind::Row { row, error }.at(path)),
            None => DrawError::Setup(error),
        }
    }
}
