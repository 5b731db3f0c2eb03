//! `spellen gotcha set`

use std::time::SystemTime;

use anyhow::{Context, Result};
use gotcha_host::site;
use gotcha_host::zone::Zone;
use serde_json::{Value, json};
use spellen::gotcha::{Game, Language, PlayError, Scoring, TeamRule, WinnerRule};

use super::arguments::{GameArg, languages, moment};
use super::deadline::deadlines_json;
use super::{sentences, teams};
use crate::output::{Answer, Output, Text, say};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spellen gotcha set spring.gotcha --url https://gotcha.example.org --title \"Spring Gotcha\"
  spellen gotcha set spring.gotcha --zone Europe/Brussels --starts \"2027-03-01 08:00\" --ends 2027-04-01

An empty text removes a setting. Without options, it shows the settings.")]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    /// Where players reach the site; cards, messages and mails then have each player's link
    #[arg(long)]
    url: Option<String>,
    /// What heads every page and mail
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// What every player is shown; it can have several lines
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    rules: Option<String>,
    /// The language in which players are addressed
    #[arg(long, value_parser = languages(), ignore_case = true)]
    lang: Option<Language>,
    /// News for every page, which is mailed once to each living player
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    announce: Option<String>,
    /// The time zone in which all times are read and shown, such as Europe/Brussels
    #[arg(long)]
    zone: Option<String>,
    /// When the hunt begins; a game that takes sign-ups is drawn then
    #[arg(long, value_name = "TIME")]
    starts: Option<String>,
    /// When the game is ended
    #[arg(long, value_name = "TIME")]
    ends: Option<String>,
    /// Who wins: the living player with the most kills, or whoever has the most points
    #[arg(long, value_name = "alive|points", value_parser = winner_rule)]
    winner: Option<WinnerRule>,
    /// The points for a kill, past ones included [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    kill_points: Option<i64>,
    /// The points for being killed, so a penalty is negative [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    death_points: Option<i64>,
    /// Until the draw: whether the players of a team hunt together, or are kept apart
    #[arg(long, value_name = "together|apart|none", value_parser = team_rule)]
    teams: Option<TeamRule>,
    /// The most members of a team that hunts together, fallen ones included
    #[arg(long, value_name = "N")]
    team_size: Option<String>,
    /// Give the organiser a new link, since the old one has leaked
    #[arg(long)]
    new_organiser_link: bool,
    /// Replace the link by which players sign up
    #[arg(long)]
    new_sign_up_link: bool,
}

impl Args {
    pub(super) fn run(self, out: Output) -> Result<Answer> {
        let ((), game) = self.game.update(|game, now| {
            self.set_texts(game)?;
            self.set_times(game, now)?;
            self.set_rules_of_play(game)?;
            if self.new_organiser_link {
                game.renew_organiser_token(now);
            }
            if self.new_sign_up_link {
                game.renew_sign_up_token(now)?;
            }
            Ok(())
        })?;

        out.answer(&to_json(&game), |text| {
            say_settings(text, &game);
            if self.new_organiser_link {
                say!(text, "The organiser's link is now {}", site::organiser_link(&game));
            }
            if self.new_sign_up_link {
                say!(text, "The link to sign up is now {}", site::sign_up_link(&game));
            }
        })
    }

    fn set_texts(&self, game: &mut Game) -> Result<()> {
        if let Some(url) = &self.url {
            game.set_url(url)?;
        }
        if let Some(title) = &self.title {
            game.set_title(title)?;
        }
        if let Some(rules) = &self.rules {
            game.set_rules(rules)?;
        }
        if let Some(text) = &self.announce {
            game.set_announcement(text)?;
        }
        if let Some(language) = self.lang {
            game.set_language(language);
        }
        Ok(())
    }

    fn set_rules_of_play(&self, game: &mut Game) -> Result<()> {
        if let Some(rule) = self.winner {
            game.set_winner_rule(rule);
        }
        let Scoring { kill, death } = game.scoring();
        game.set_scoring(Scoring {
            kill: self.kill_points.unwrap_or(kill),
            death: self.death_points.unwrap_or(death),
        })?;

        if let Some(rule) = self.teams {
            game.set_team_rule(rule)?;
        }
        match self.team_size.as_deref().map(str::trim) {
            None => {}
            Some("") => game.set_team_size(None)?,
            Some(typed) => {
                game.set_team_size(Some(typed.parse().map_err(|_| PlayError::InvalidTeamSize)?))?
            }
        }
        Ok(())
    }

    /// The zone goes first, since the times are read in it.
    fn set_times(&self, game: &mut Game, now: SystemTime) -> Result<()> {
        match self.zone.as_deref().map(str::trim) {
            None => {}
            Some("") => game.set_zone("")?,
            Some(name) => game.set_zone(&Zone::named(name)?.name())?,
        }

        let time = |typed: &Option<String>, stored| -> Result<Option<SystemTime>> {
            match typed.as_deref().map(str::trim) {
                None => Ok(stored),
                Some("") => Ok(None),
                Some(typed) => Ok(Some(moment(typed.parse()?, game)?)),
            }
        };
        let stored = game.schedule();
        let start = time(&self.starts, stored.start).context("--starts")?;
        let end = time(&self.ends, stored.end).context("--ends")?;
        Ok(game.set_period(start, end, now)?)
    }
}

fn to_json(game: &Game) -> Value {
    let schedule = game.schedule();
    json!({
        "url": game.url(),
        "title": game.title(),
        "rules": game.rules(),
        "lang": game.language(),
        "announcement": game.announcement(),
        "zone": game.zone(),
        "starts": schedule.start.map(sentences::stamp),
        "ends": schedule.end.map(sentences::stamp),
        "deadlines": deadlines_json(&schedule.deadlines),
        "winner": game.winner_rule(),
        "kill_points": game.scoring().kill,
        "death_points": game.scoring().death,
        "teams": game.team_rule(),
        "team_size": game.team_size(),
    })
}

fn say_settings(text: &mut Text, game: &Game) {
    say!(text, "Site: {}", game.url().unwrap_or("none"));
    say!(text, "Title: {}", game.title().unwrap_or("none"));
    text.lines(&format!("Rules: {}", game.rules().unwrap_or("none")));
    if let Some(announcement) = game.announcement() {
        text.lines(&format!("Announcement: {announcement}"));
    }
    if game.winner_rule() == WinnerRule::Points {
        say!(text, "Winner: whoever has the most points");
    }
    if game.scoring() != Scoring::default() {
        let Scoring { kill, death } = game.scoring();
        say!(text, "Points: {kill} for a kill, and {death} for being killed");
    }
    if game.team_rule() != TeamRule::None {
        text.line(teams::rule(game));
    }

    let (zone, schedule) = (Zone::of(game), game.schedule());
    if game.zone().is_some() || game.next_due().is_some() {
        say!(text, "Zone: {}", zone.name());
    }
    for (label, time) in [("Start", schedule.start), ("End", schedule.end)] {
        if let Some(time) = time {
            say!(text, "{label}: {}", sentences::confirmed(time, &zone));
        }
    }
    for deadline in &schedule.deadlines {
        text.line(sentences::deadline(deadline, &zone));
    }
}

fn winner_rule(typed: &str) -> Result<WinnerRule> {
    match typed {
        "alive" | "" => Ok(WinnerRule::Alive),
        "points" => Ok(WinnerRule::Points),
        _ => anyhow::bail!("write alive or points"),
    }
}

fn team_rule(typed: &str) -> Result<TeamRule> {
    match typed {
        "together" => Ok(TeamRule::Together),
        "apart" => Ok(TeamRule::Apart),
        "none" | "" => Ok(TeamRule::None),
        _ => anyhow::bail!("write together, apart or none"),
    }
}
