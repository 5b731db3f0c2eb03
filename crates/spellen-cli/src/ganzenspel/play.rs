//! `spellen ganzenspel play`

use anyhow::{Context, Result, anyhow, ensure};
use serde::Serialize;
use spellen::ganzenspel::{Board, Cup, Game, SetupError, Turn};
use spellen_text::Brief;

use super::arguments::BoardArg;
use super::ask::{Table, typed_throw};
use crate::names::{Names, items};
use crate::output::{Answer, Output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel play ganzenbord --players Jan,An --seed 7
  spellen ganzenspel play oca --players 3 --ask
  spellen ganzenspel play ganzenbord --players Jan,An --rolls Jan:4+5,An:2+3")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// The players in the order of their turns, with commas between them, or their number
    #[arg(long, value_name = "NAMES")]
    players: String,
    /// Throw the same dice as in another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play just these turns, in this order, such as Jan:2,An:6 or Jan:4+5; a card can be named
    #[arg(long, conflicts_with_all = ["seed", "max_turns"])]
    rolls: Option<String>,
    /// Play at the table: ask before each throw, and show the odds after it
    #[arg(long, conflicts_with = "rolls")]
    ask: bool,
    /// Stop a game that is still running after this many turns
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_turns: u32,
}

#[derive(Serialize)]
struct Json<'a> {
    players: Vec<Position<'a>>,
    winner: Option<&'a str>,
    stuck: bool,
    seed: Option<u64>,
    turns: &'a [Turn],
}

#[derive(Serialize)]
struct Position<'a> {
    name: &'a str,
    square: u32,
}

/// A run of geese can be a million squares long, so the turns alone do not bound the story.
const MAX_EVENTS: usize = 4_000_000;

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let board = self.board.load()?;
        let players = player_names(&self.players)?;
        let players: Vec<&str> = players.iter().map(String::as_str).collect();
        let names = Names::new(players.iter().copied())
            .map_err(|[name, _]| SetupError::NameTwice { name: name.to_owned() })
            .context("--players")?;
        let mut game = Game::new(&board, &players).context("--players")?;
        let mut seed = None;
        if let Some(rolls) = &self.rolls {
            for roll in items(rolls) {
                play_roll(&mut game, &names, roll)
                    .with_context(|| format!("--rolls, at {}", Brief(roll)))?;
            }
        } else if self.ask {
            let cup = Cup::new(*seed.insert(crate::seed_or_random(self.seed)?));
            Table::new(&mut game, cup, out).play(self.max_turns as usize)?;
        } else {
            let mut cup = Cup::new(*seed.insert(crate::seed_or_random(self.seed)?));
            let mut events = 0;
            while !game.is_over()
                && game.turns().len() < self.max_turns as usize
                && events < MAX_EVENTS
            {
                events += game.throw_and_play(&mut cup)?.events.len();
            }
        }
        let players = game.positions().map(|(name, square)| Position { name, square }).collect();
        let json = Json {
            players,
            winner: game.winner(),
            stuck: game.is_stuck(),
            seed,
            turns: game.turns(),
        };
        out.answer(&json, |text| {
            if !self.ask {
                text.table("><<<", told(&game, 0));
            }
            let used = seed.filter(|_| !game.turns().is_empty());
            let seeded = used.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
            text.line(format!("{}{seeded}.", game.outcome()));
            text.line(&game);
        })
    }
}

/// A row for each turn from `first` on, counted from 0: its number, player, throw and what happened.
pub(super) fn told(game: &Game, first: usize) -> impl Iterator<Item = [String; 4]> {
    let turns = (1..).zip(game.stories()).skip(first);
    turns.map(|(number, it)| {
        [format!("{number}."), it.player().to_owned(), it.thrown(), it.events()]
    })
}

/// A number by itself stands for that many players, named 1, 2 and so on.
fn player_names(typed: &str) -> Result<Vec<String>> {
    let Ok(count) = typed.trim().parse::<usize>() else {
        return Ok(items(typed).map(String::from).collect());
    };
    let most = Board::MAX_PLAYERS;
    ensure!((1..=most).contains(&count), "--players: give 1 to {most} players");
    Ok((1..=count).map(|seat| seat.to_string()).collect())
}

fn play_roll(game: &mut Game, names: &Names<'_>, roll: &str) -> Result<()> {
    let (name, throw) =
        roll.rsplit_once(':').ok_or_else(|| anyhow!("write a name and a throw, as in Jan:2"))?;
    let name = names.spelling(name);
    game.play_as(name, typed_throw(game, name, throw)?)?;
    Ok(())
}
