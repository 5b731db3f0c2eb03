//! `spellen gotcha new`

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, anyhow};
use gotcha_host::store::Store;
use serde::Serialize;
use spellen::gotcha::{Game, GameOptions, Language, NoRing, SetupError};
use spellen_repr::{Brief, fold};

use super::sheet::{self, Choices, SignUps};
use crate::interrupt;
use crate::output::{Answer, Output, Text, counted, listed, say, typed, warn_all};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen gotcha new spring.gotcha sign-ups.xlsx --apart Team --show Study --missions missions.txt")]
pub(crate) struct Args {
    /// The file to make
    game: PathBuf,
    /// A .csv or .xlsx with a header, or a .txt with one name a line
    sheet: PathBuf,
    /// The column with the names; repeat it to join several
    #[arg(long, value_name = "COLUMN")]
    name: Vec<String>,
    /// A column that players see of their target; can be repeated
    #[arg(long, value_name = "COLUMN")]
    show: Vec<String>,
    /// A file with one way to be killed a line
    #[arg(long, value_name = "FILE")]
    missions: Option<PathBuf>,
    /// The column with teams; nobody starts by hunting their own
    #[arg(long, value_name = "COLUMN")]
    apart: Option<String>,
    /// A sheet with a header, then pairs who must not start by hunting each other
    #[arg(long, value_name = "SHEET")]
    avoid: Option<PathBuf>,
    /// Draw the same ring as in another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take the sheet's order as the ring
    #[arg(long, conflicts_with_all = ["seed", "apart", "avoid"])]
    in_order: bool,
    /// The language of the cards and the report
    #[arg(long, default_value = "en", value_parser = ["en", "nl"], ignore_case = true)]
    lang: String,
    /// Say what would happen, and write nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    status: &'a str,
    players: usize,
    columns: &'a [String],
    email_column: Option<&'a str>,
    reason: Option<String>,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        Store::check_free(&self.game)?;
        let choices = Choices { name: &self.name, apart: self.apart.as_deref(), show: &self.show };
        let sign_ups = SignUps::read(&self.sheet, &choices)?;
        warn_all(
            sign_ups.warnings.iter().map(|warning| format!("{}: {warning}", self.sheet.display())),
        );
        let drawn = self.draw(&sign_ups)?;
        if let (Ok(game), false) = (&drawn, self.dry_run) {
            interrupt::deferred(|| Store::create(&self.game, game))?;
        }
        let json = Json {
            status: match drawn {
                Ok(_) => "drawn",
                Err(NoRing::GaveUp) => "gave_up",
                Err(_) => "impossible",
            },
            players: sign_ups.players.len(),
            columns: &sign_ups.name_columns,
            email_column: sign_ups.email_column.as_deref(),
            reason: drawn.as_ref().err().map(NoRing::to_string),
        };
        Ok(out
            .answer(&json, |text| self.tell(text, &sign_ups, drawn.as_ref().err()))?
            .yes_if(drawn.is_ok()))
    }

    fn draw(&self, sign_ups: &SignUps) -> Result<Result<Game, NoRing>> {
        let players = || sign_ups.players.iter().map(|(_, player)| player);
        let pairs = self.avoid.as_deref().map(|path| {
            let names: HashSet<_> = players().map(|player| fold(&player.name)).collect();
            sheet::pairs(path, |name| names.contains(&*fold(name)))
        });
        let (pair_rows, pairs): (Vec<u32>, Vec<_>) =
            pairs.transpose()?.into_iter().flatten().unzip();
        let options = GameOptions::new()
            .in_order(self.in_order)
            .seed(self.seed)
            .apart(self.apart.is_some())
            .avoid(pairs)
            .missions(self.missions.as_deref().map(sheet::lines).transpose()?.unwrap_or_default())
            .show(&sign_ups.shown_columns)
            .language(if self.lang.eq_ignore_ascii_case("nl") {
                Language::Dutch
            } else {
                Language::English
            });
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(anyhow::Error::msg)?;
        match Game::new(players().cloned(), &options, secret, SystemTime::now()) {
            Ok(game) => Ok(Ok(game)),
            Err(SetupError::NoRing(reason)) => Ok(Err(reason)),
            Err(SetupError::Player { index, error }) => {
                Err(anyhow!("{}: row {}: {error}", self.sheet.display(), sign_ups.players[index].0))
            }
            Err(
                ref error @ (SetupError::AvoidsUnknown { index, .. }
                | SetupError::AvoidsSelf { index, .. }),
            ) => Err(anyhow!(
                "{}: row {}: {error}",
                self.avoid.clone().unwrap_or_default().display(),
                pair_rows[index]
            )),
            Err(error) => Err(error.into()),
        }
    }

    fn tell(&self, text: &mut Text, sign_ups: &SignUps, no_ring: Option<&NoRing>) {
        let (players, game) = (counted(sign_ups.players.len(), "player"), typed(&self.game));
        match &sign_ups.name_columns[..] {
            [] => say!(text, "Read {players}, one a line."),
            columns => {
                let names = listed(columns.iter().map(|column| Brief(column)), usize::MAX);
                let addresses = sign_ups
                    .email_column
                    .as_ref()
                    .map(|column| format!("addresses from {}", Brief(column)));
                say!(
                    text,
                    "Read {players}: names from {names}, {}.",
                    addresses.unwrap_or("no addresses".into())
                );
            }
        }
        match no_ring {
            Some(reason) => say!(text, "No ring was drawn: {reason}."),
            None if self.dry_run => say!(
                text,
                "A ring can be drawn. Nothing was written; leave out --dry-run to start."
            ),
            None => {
                say!(
                    text,
                    "The ring is in {game}. Keep that file private, and copy it for a backup."
                );
                say!(text, "To print cards, run: spellen gotcha cards {game} -o cards.html");
                say!(text, "To mail everyone, run: spellen gotcha messages {game} -o messages.csv");
            }
        }
    }
}
