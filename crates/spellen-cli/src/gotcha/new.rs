//! `spellen gotcha new`

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use gotcha_host::setup::{Draft, DrawError, Files};
use gotcha_host::sheet::{SignUpOptions, SignUps, Warning};
use gotcha_host::store::Store;
use serde::Serialize;
use spellen::gotcha::{GameOptions, Language, NoRing};
use spellen_text::Brief;

use super::advice;
use super::arguments::{FileArgs, languages};
use crate::interrupt;
use crate::output::{Answer, Output, Text, counted, listed, say, typed, warn_all};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen gotcha new spring.gotcha sign-ups.xlsx --apart Team --show Study --missions missions.txt")]
pub(crate) struct Args {
    /// The file to make
    game: PathBuf,
    /// A .csv, .csv.zip, .xlsx or .ods with a header, or a .txt with one name a line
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
    /// The column with teams that hunt together, as one
    #[arg(long, value_name = "COLUMN", conflicts_with = "apart")]
    teams: Option<String>,
    /// The column with teams; nobody starts by hunting their own
    #[arg(long, value_name = "COLUMN")]
    apart: Option<String>,
    /// A sheet whose rows name a player, then those to keep apart from them
    #[arg(long, value_name = "SHEET")]
    avoid: Option<PathBuf>,
    /// A sheet whose rows name a player, then those whom they must not hunt, such as last year's ring
    #[arg(long, value_name = "SHEET")]
    avoid_target: Option<PathBuf>,
    /// Draw the same ring as in another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take the sheet's order as the ring
    #[arg(long, conflicts_with_all = ["seed", "apart", "avoid", "avoid_target"])]
    in_order: bool,
    /// The language in which players are addressed
    #[arg(long, default_value = "en", value_parser = languages(), ignore_case = true)]
    lang: Language,
    #[command(flatten)]
    file: FileArgs,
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
        let draft = self.read()?;
        let sign_ups = &draft.sign_ups;
        warn_about(&self.sheet, &sign_ups.warnings);
        for (path, pairs) in [(&self.avoid, &draft.pairs), (&self.avoid_target, &draft.hunts)] {
            if let Some(path) = path {
                warn_about(path, &pairs.warnings);
            }
        }

        let drawn = draft.draw(self.options(), SystemTime::now());
        let teams =
            drawn.as_ref().ok().filter(|game| game.has_teams()).map(|game| game.ring().len());
        let no_ring = match drawn {
            Ok(_) if self.dry_run => None,
            Ok(game) => {
                interrupt::deferred(|| Store::create(&self.game, &game))?;
                None
            }
            Err(DrawError::NoRing(reason)) => Some(reason),
            Err(error) => return Err(error.into()),
        };

        let json = Json {
            status: match no_ring {
                None => "drawn",
                Some(NoRing::GaveUp) => "gave_up",
                Some(_) => "impossible",
            },
            players: sign_ups.players.len(),
            columns: &sign_ups.name_columns,
            email_column: sign_ups.email_column.as_deref(),
            reason: no_ring.as_ref().map(NoRing::to_string),
        };
        let answer = out.answer(&json, |text| {
            say_what_was_read(text, sign_ups);
            if let Some(teams) = teams {
                say!(text, "They play in {}.", counted(teams, "team"));
            }
            self.say_result(text, no_ring.as_ref());
        })?;
        Ok(answer.yes_if(no_ring.is_none()))
    }

    fn read(&self) -> Result<Draft<'_>> {
        let files = Files {
            sign_ups: &self.sheet,
            avoid: self.avoid.as_deref(),
            avoid_targets: self.avoid_target.as_deref(),
            missions: self.missions.as_deref(),
        };
        let options = SignUpOptions {
            file: self.file.options(),
            name: &self.name,
            team: self.teams.as_deref().or(self.apart.as_deref()),
            show: &self.show,
            show_if_there: &[],
        };
        Ok(Draft::read(files, &options)?)
    }

    fn options(&self) -> GameOptions {
        GameOptions::new()
            .in_order(self.in_order)
            .seed(self.seed)
            .apart(self.apart.is_some())
            .teams(self.teams.is_some())
            .language(self.lang)
    }

    fn say_result(&self, text: &mut Text, no_ring: Option<&NoRing>) {
        let game = typed(&self.game);
        if let Some(reason) = no_ring {
            say!(text, "No ring was drawn: {reason}.");
        } else if self.dry_run {
            say!(text, "A ring can be drawn. Nothing was written; leave out --dry-run to start.");
        } else {
            say!(text, "The ring is in {game}. Keep that file private, and copy it for a backup.");
            say!(text, "To let players use their phones, run: spellen gotcha serve {game}");
            say!(text, "To print cards, run: spellen gotcha cards {game} -o cards.html");
            say!(text, "For a mail merge, run: spellen gotcha messages {game} -o messages.csv");
        }
    }
}

pub(super) fn warn_about(path: &Path, warnings: &[Warning]) {
    warn_all(warnings.iter().map(|it| format!("{}: {}", path.display(), advice::warning(it))));
}

fn say_what_was_read(text: &mut Text, sign_ups: &SignUps) {
    let mut read = format!("Read {}", counted(sign_ups.players.len(), "player"));
    if let Some(tab) = &sign_ups.source.tab {
        read += &format!(" from the tab {}", Brief(tab));
    }
    if sign_ups.name_columns.is_empty() {
        return say!(text, "{read}, one a line.");
    }

    let names = listed(sign_ups.name_columns.iter().map(|column| Brief(column)), usize::MAX);
    match &sign_ups.email_column {
        Some(column) => say!(text, "{read}: names from {names}, addresses from {}.", Brief(column)),
        None if sign_ups.players.iter().any(|(_, player)| player.email.is_some()) => {
            say!(text, "{read}: names and addresses from {names}.");
        }
        None => say!(text, "{read}: names from {names}, no addresses."),
    }
}
