//! `spellen ganzenspel play`

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use spellen::ganzenspel::{Cup, Event, Game, SetupError, Throw, Turn};
use spellen_repr::Brief;

use super::BoardArg;
use crate::names::{Names, items};
use crate::output::{Answer, Output, Text, counted, say};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen ganzenspel play ganzenbord --players Jan,An --seed 7
  spellen ganzenspel play ganzenbord --players Jan,An --rolls Jan:4+5,An:2+3")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArg,
    /// The players in the order of their turns, with commas between them
    #[arg(long, value_name = "NAMES")]
    players: String,
    /// Throw the same dice as in another run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play just these turns, in this order, such as Jan:2,An:6 or Jan:4+5
    #[arg(long, conflicts_with_all = ["seed", "max_turns"])]
    rolls: Option<String>,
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
const MOST_EVENTS: usize = 4_000_000;

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let board = self.board.load()?;
        let players: Vec<&str> = items(&self.players).collect();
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
        } else {
            let mut cup = Cup::new(*seed.insert(crate::seed_or_random(self.seed)?));
            let mut events = 0;
            while !game.is_over()
                && game.turns().len() < self.max_turns as usize
                && events < MOST_EVENTS
            {
                events += game.play(cup.throw(board.dice()))?.events.len();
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
        out.answer(&json, |text| tell(text, &game, seed))
    }
}

fn play_roll(game: &mut Game, names: &Names<'_>, roll: &str) -> Result<()> {
    let (name, throw) =
        roll.rsplit_once(':').ok_or_else(|| anyhow!("write a name and a throw, as in Jan:2"))?;
    game.play_as(names.spelling(name), throw.parse::<Throw>()?)?;
    Ok(())
}

fn tell(text: &mut Text, game: &Game, seed: Option<u64>) {
    let row = |(number, turn): (usize, &Turn)| {
        let story: Vec<String> = turn
            .events
            .iter()
            .enumerate()
            .map(|(at, event)| words(game, turn, at, event))
            .collect();
        let throw = turn.throw.map(|throw| format!("throws {throw}")).unwrap_or_default();
        [format!("{number}."), game.players()[turn.seat].clone(), throw, story.join(", ")]
    };
    text.table("><<<", (1..).zip(game.turns()).map(row));
    let turns = counted(game.turns().len(), "turn");
    let seeded = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
    match game.winner() {
        Some(winner) => say!(text, "{winner} wins after {turns}{seeded}."),
        None if game.is_stuck() && game.turns().is_empty() => {
            say!(text, "Nobody can win: no throws lead from the start to the finish.");
        }
        None if game.is_stuck() => say!(text, "After {turns}, nobody can win from here{seeded}."),
        None => say!(text, "After {turns}, nobody has won yet{seeded}."),
    }
    say!(text, "{game}");
}

fn words(game: &Game, turn: &Turn, at: usize, event: &Event) -> String {
    let goose = if at > 0 { "a goose: " } else { "" };
    match *event {
        Event::Skipped { left: 0 } => "skips a turn".into(),
        Event::Skipped { left } => format!("skips a turn, with {left} more to go"),
        Event::Passed => format!("is trapped on {}", turn.from),
        Event::Opened { to } => format!("an opening: straight to {to}"),
        Event::Walked { to } => format!("{goose}walks to {to}"),
        Event::Bounced { to } => format!("{goose}bounces off the finish to {to}"),
        Event::Overshot => format!("{goose}would pass the finish, so stays on {}", turn.from),
        Event::Jumped { to } => format!("jumps to {to}"),
        Event::Returned { seat } => {
            format!("meets {} and returns to {}", game.players()[seat], turn.from)
        }
        Event::Displaced { seat, to } => format!("sends {} to {to}", game.players()[seat]),
        Event::Delayed { turns } => format!("must skip {}", counted(turns, "turn")),
        Event::Trapped => "falls into a trap".into(),
        Event::Won => "wins".into(),
        Event::Again => "throws again".into(),
        _ => format!("{event:?}"),
    }
}
