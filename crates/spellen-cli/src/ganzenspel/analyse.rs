//! `spellen ganzenspel analyse`

use anyhow::{Context, Result, bail, ensure};
use ganzenspel_studio::report::page;
use spellen::ganzenspel::{AnalyseError, AnalyseOptions, Figures, Forecast, Outline};

use super::arguments::{BoardArg, ExtrasArg, FromArg};
use super::json::OddsJson;
use super::odds_text;
use crate::output::{Answer, Output, counted, say, typed};
use crate::progress::Bar;
use crate::save::Audience;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  spellen ganzenspel analyse ganzenbord --players 3 --lengths --html odds.html")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// The number of players
    #[arg(long, value_name = "N")]
    players: usize,
    #[command(flatten)]
    from: FromArg,
    #[command(flatten)]
    extras: ExtrasArg,
    /// Refuse a problem that takes more memory than this
    #[arg(long, value_name = "GIB", default_value_t = 4.0)]
    memory: f64,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        ensure!(self.memory > 0.0, "--memory: give a number of GiB above 0, such as 8");
        let board = self.board.load()?;
        let html = self.extras.destination(&self.board)?;
        let lengths = self.extras.needs_lengths();
        let options = AnalyseOptions::new().lengths(lengths).landings(self.extras.needs_landings());
        let options = options.memory((self.memory * f64::from(1 << 30)) as u64);
        let from = self.from.squares()?;
        let options = match from.clone() {
            Some(squares) => options.starting_from(squares),
            None => options,
        };

        let mut bar = Bar::new("Solving");
        let odds =
            board.analyse_with(self.players, &options, move |progress| bar.show(progress.fraction));
        let squares = from.iter().flatten().map(u32::to_string).collect::<Vec<_>>().join(",");
        let from_flag = if from.is_some() { format!(" --from {squares}") } else { String::new() };
        let instead = format!(
            "spellen ganzenspel simulate {} --players {}{from_flag}",
            typed(&self.board.board),
            self.players
        );
        let odds = match odds {
            Ok(odds) => Forecast::Exact(odds),
            Err(AnalyseError::Setup(error)) => return Err(error).context(self.from.flags()),
            Err(error @ AnalyseError::Inexact) => {
                let outline = board.outline(self.players, from.as_deref())?;
                return without_odds(out, &error, outline, &instead);
            }
            Err(error @ AnalyseError::TooLarge { .. }) => {
                bail!("{error}; raise --memory, or run: {instead}")
            }
            Err(error) => bail!("{error}; for an estimate, run: {instead}"),
        };
        let figures = Figures::new(&self.board.title(&board), &board, &odds, 0)
            .starting_from(from)
            .timed(self.extras.seconds);
        html.map(|html| html.write(page(&figures).as_bytes(), Audience::Anyone)).transpose()?;
        out.answer(&OddsJson::new(&odds, self.extras.asked()), |text| {
            odds_text::tell(text, &figures, self.extras.landings);
            if lengths && odds.lengths().is_none() && odds.mean_turns().is_some() {
                say!(text, "The lengths are left out: this game is too slow or too large to follow turn by turn.");
            }
        })
    }
}

/// `instead` is the command that gives an estimate.
fn without_odds(
    out: Output,
    error: &AnalyseError,
    outline: Option<Outline>,
    instead: &str,
) -> Result<Answer> {
    let json = serde_json::json!({
        "win": null,
        "never": null,
        "mean_turns": null,
        "mean_throws": null,
        "error": error.to_string(),
        "shortest": outline.and_then(|it| it.shortest),
        "can_get_stuck": outline.map(|it| it.can_get_stuck),
    });
    let answer = out.answer(&json, |text| {
        say!(text, "No answer: {error}. For an estimate, run: {instead}");
        if let Some(Outline { shortest: Some(turns), can_get_stuck, .. }) = outline {
            let stuck = if can_get_stuck { "A game can get stuck" } else { "No game gets stuck" };
            say!(
                text,
                "This much is certain. {stuck}, and the shortest takes {}.",
                counted(turns, "turn")
            );
        }
    })?;
    Ok(answer.yes_if(false))
}
