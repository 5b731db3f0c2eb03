//! A game's values in plain English. None names a time, since a game does not know its readers' zone.

#![warn(clippy::wildcard_enum_match_arm)]

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use spellen_text::{counted, grouped, listed};

use crate::{
    Batch, Deadline, Due, Ending, Event, EventKind, KeptApart, Kill, Letter, Message, News,
    Penalty, Phase, Score, Status, TeamScore, Wanted, WinnerRule,
};

/// So many names are spelled out in a sentence.
const MAX_NAMES: usize = 10;

/// `Event 3: An killed Bert.`
impl Display for Event {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Event {}: {}{}.", self.id, self.kind, if self.undone { " (undone)" } else { "" })
    }
}

/// A clause without a capital or a full stop: `the ring was shuffled`.
impl Display for EventKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let names = |players: &[String]| listed(players, MAX_NAMES);
        match self {
            Self::Kill { killer, victim } => write!(f, "{killer} killed {victim}"),
            Self::Leave { player } => write!(f, "{player} was taken out"),
            Self::Join { player } => write!(f, "{player} joined"),
            Self::Shuffle => f.write_str("the ring was shuffled"),
            Self::End => f.write_str("the game was ended"),
            Self::Pause => f.write_str("the game was paused"),
            Self::Resume => f.write_str("the game was resumed"),
            Self::Deadline { idle, players, shuffled } => {
                if players.is_empty() {
                    f.write_str("a deadline passed")?;
                } else if idle.is_some_and(Penalty::puts_out) {
                    write!(f, "a deadline put out {}", names(players))?;
                } else {
                    write!(f, "a deadline made {} wanted", names(players))?;
                }
                f.write_str(if *shuffled { ", and the ring was shuffled" } else { "" })
            }
            Self::Wanted { players, lifted } => match (players.is_empty(), lifted) {
                (true, false) => f.write_str("open season began"),
                (true, true) => f.write_str("everyone stopped being wanted"),
                (false, false) => write!(f, "{} became wanted", names(players)),
                (false, true) => write!(f, "{} stopped being wanted", names(players)),
            },
            Self::Revive { players } => write!(f, "{} came back into the ring", names(players)),
            Self::Award { player, points, reason } => {
                let verb = if *points < 0 { "lost" } else { "got" };
                write!(f, "{player} {verb} {}", counted(points.unsigned_abs(), "point"))?;
                reason.as_ref().map_or(Ok(()), |reason| write!(f, " ({reason})"))
            }
        }
    }
}

/// It names a target, so it is for the organiser.
impl Display for Kill {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { event, killer, victim, target, hunter, is_game_over, has_mates_left } = self;
        write!(f, "Event {event}: {killer} killed {victim}")?;
        if *is_game_over {
            f.write_str(".")
        } else if *has_mates_left {
            write!(f, ", and {hunter} still hunts {target}.")
        } else if hunter == killer {
            write!(f, ", and now hunts {target}.")
        } else {
            write!(f, ", and {hunter} now hunts {target}.")
        }
    }
}

/// A line for each kill and each claim that needs a look. It is for the organiser.
impl Display for Batch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for kill in &self.kills {
            writeln!(f, "{kill}")?;
        }
        for (index, faults) in &self.rejected {
            for fault in faults {
                writeln!(f, "Report {} is rejected: {fault}", index + 1)?;
            }
        }
        let [recorded, skipped] = [self.kills.len(), self.skipped.len()];
        write!(
            f,
            "Recorded {}, and skipped {} already dealt with.",
            counted(recorded, "kill"),
            counted(skipped, "report")
        )
    }
}

/// What it will do, as a clause: `the idle are out and the ring is shuffled`.
impl Display for Deadline {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let penalty = self.idle.map(|penalty| match penalty {
            Penalty::Out => "the idle are out",
            Penalty::Wanted => "the idle become wanted",
            Penalty::OutIfWanted => "those still wanted for idling are out",
        });
        let shuffle = self.shuffle.then_some("the ring is shuffled");
        f.write_str(&listed(penalty.into_iter().chain(shuffle), 2))
    }
}

impl Display for Due {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Started => f.write_str("The game has started."),
            Self::Recorded(event) => event.fmt(f),
            Self::Lapsed(_) => f.write_str("What was planned has lapsed, as the game was not drawn, or over."),
            Self::Held(_) => f.write_str("A deadline or the end is held for the organiser, since players may have been unable to report."),
            Self::Released(_) => f.write_str("What was held lies ahead again, as the clock was set back."),
        }
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(winner) = self.winner() else {
            let score = match self.rule {
                WinnerRule::Alive => counted(self.score, "kill"),
                WinnerRule::Points => points(self.score),
            };
            return write!(
                f,
                "It is a tie between {}, with {score} each.",
                listed(&self.leaders, MAX_NAMES)
            );
        };
        match (self.rule, self.next_score) {
            (WinnerRule::Alive, None) => write!(f, "{winner} is the last one left, and wins."),
            (WinnerRule::Alive, Some(_)) => {
                write!(f, "{winner} has the most kills among the living, and wins.")
            }
            (WinnerRule::Points, None) => {
                write!(f, "{winner} wins on points, with {}.", self.score)
            }
            (WinnerRule::Points, Some(next)) => {
                write!(f, "{winner} wins on points, with {} against {next}.", self.score)
            }
        }
    }
}

impl Status {
    /// Who has won, or else how many are left.
    pub fn headline(&self) -> String {
        if let Some(ending) = &self.ending {
            return ending.to_string();
        }
        let teams = match self.teams.iter().filter(|team| team.alive > 0).count() {
            0 => String::new(),
            count => format!(", in {}", counted(count, "team")),
        };
        let players = counted(self.players.len(), "player");
        let alive = format!("{} of {players} are alive{teams}.", grouped(self.alive));
        match self.phase {
            Phase::SignUp => {
                format!(
                    "The game takes sign-ups, and has {}{teams}.",
                    counted(self.alive, "player")
                )
            }
            Phase::Waiting => alive + " The game has not started yet.",
            Phase::Paused => alive + " The game is paused.",
            Phase::Running | Phase::Over => alive,
        }
    }
}

/// Before the draw it names nobody, since nobody has vetted the sign-ups.
impl Display for Status {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        if self.phase == Phase::SignUp {
            return Ok(());
        }
        if self.teams.is_empty() {
            return self
                .ranking()
                .iter()
                .try_for_each(|(rank, score)| write!(f, "\n{rank}. {score}"));
        }
        for (rank, team, members) in self.team_ranking() {
            write!(f, "\n{rank}. {team}")?;
            members.iter().try_for_each(|member| write!(f, "\n   {member}"))?;
        }
        Ok(())
    }
}

/// `Red: 2 kills, 5 points, 1 alive`
impl Display for TeamScore {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, counted(self.kills, "kill"))?;
        if self.points != self.kills as i64 {
            write!(f, ", {}", points(self.points))?;
        }
        if self.alive == 0 { f.write_str(", out") } else { write!(f, ", {} alive", self.alive) }
    }
}

/// A clause without a full stop: `An does not hunt Bert`.
impl Display for KeptApart {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { hunter, target, both_ways } = self;
        if *both_ways {
            write!(f, "{hunter} and {target} do not hunt each other")
        } else {
            write!(f, "{hunter} does not hunt {target}")
        }
    }
}

/// `An: 2 kills, 5 points, wanted`
impl Display for Score {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, counted(self.kills, "kill"))?;
        if self.points != self.kills as i64 {
            write!(f, ", {}", points(self.points))?;
        }
        f.write_str(match (self.alive, self.wanted) {
            (true, false) => "",
            (true, true) => ", wanted",
            (false, _) => ", out",
        })
    }
}

impl Display for Letter {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.news {
            News::Target(message) => message.fmt(f),
            News::NotStarted => {
                f.write_str("The game has not started yet. You get your target when it does.")
            }
            News::Announcement(text) => {
                write!(f, "The game has not started yet.\nFrom the organiser: {text}")
            }
            News::Out => {
                f.write_str("You are out of the game. If that is a mistake, tell the organiser.")
            }
            News::Ended { .. } => {
                f.write_str("The game is over.")?;
                self.ending.as_ref().map_or(Ok(()), |ending| write!(f, " {ending}"))
            }
        }
    }
}

/// Some lines that speak to its player.
impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "Your target is {}.", self.target)?;
        details(f, "", &self.about, self.mission.as_deref())?;
        for member in &self.target_members {
            writeln!(f, "- {}", member.name)?;
            details(f, "  ", &member.about, member.mission.as_deref())?;
        }
        if let Some(team) = self.team.as_ref().filter(|_| !self.mates.is_empty()) {
            writeln!(f, "Your team is {team}, with {}.", listed(&self.mates, MAX_NAMES))?;
        }
        write!(f, "Your code is {}. Keep it secret, and give it to whoever gets you.", self.code)?;
        if let Some(wanted) = self.wanted {
            write!(f, "\n{wanted}")?;
        }
        if let Some(link) = &self.link {
            write!(f, "\nYour own page: {link}")?;
        }
        self.announcement.as_ref().map_or(Ok(()), |text| write!(f, "\nFrom the organiser: {text}"))
    }
}

/// It speaks to the wanted player, and says what ends it.
impl Display for Wanted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ByDeadline => "You are wanted: anyone may get you, until your next kill.",
            Self::ByOrganiser => {
                "You are wanted: anyone may get you, until the organiser lifts that."
            }
            Self::OpenSeason => {
                "It is open season: anyone may get anyone, until the organiser ends that."
            }
        })
    }
}

/// A line for each column that is filled in, and one for the mission.
fn details(
    f: &mut Formatter<'_>,
    indent: &str,
    about: &BTreeMap<String, String>,
    mission: Option<&str>,
) -> fmt::Result {
    for (column, text) in about.iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(f, "{indent}{column}: {text}")?;
    }
    mission.map_or(Ok(()), |mission| writeln!(f, "{indent}Mission: {mission}"))
}

fn points(points: i64) -> String {
    format!("{points} point{}", if points.abs() == 1 { "" } else { "s" })
}
