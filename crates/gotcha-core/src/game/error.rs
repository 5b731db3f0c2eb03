//! Why a game did not start, or refused a move.

use std::time::SystemTime;

use spellen_text::{Brief, Hint};

use crate::limits::TOO_MUCH_TEXT;
use crate::{CodeError, PlayerError};

/// Why a [`Game`](crate::Game) cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum SetupError {
    /// Nobody plays.
    #[error("there are no players; a game needs at least one")]
    NoPlayers,
    /// Everyone is in this `team`, and teams hunt together.
    #[error(
        "everyone is in team {}, and a game needs two teams; check the column with the teams",
        Brief(team)
    )]
    OneTeam { team: String },
    /// The options ask for teams that hunt together, and that are kept apart.
    #[error("teams cannot both hunt together and be kept apart; choose one of the two")]
    TogetherAndApart,
    /// The player at this `index` of the list cannot play.
    #[error("{error}")]
    Player { index: usize, error: PlayerError },
    /// A mission or the name of a column is past [`Game::MAX_TEXT`](crate::Game::MAX_TEXT).
    #[error("{} is too long; shorten it to 1,000 characters", Brief(text))]
    TooLong { text: String },
    /// More than [`Game::MAX_SHOWN`](crate::Game::MAX_SHOWN) columns are to be shown.
    #[error("there are too many columns to show; choose up to 20")]
    TooManyColumns,
    /// The messages would pass [`Game::MAX_MESSAGES_SIZE`](crate::Game::MAX_MESSAGES_SIZE).
    #[error("{TOO_MUCH_TEXT}")]
    TooMuchText,
    /// The pair to avoid at this `index` names someone who does not play. The one-way pairs are counted after
    /// the others.
    #[error(
        "there is no player {} to avoid; {}",
        Brief(name),
        Hint(suggestion, "fix or drop the pair")
    )]
    AvoidsUnknown { index: usize, name: String, suggestion: Option<String> },
    /// The pair to avoid at this `index` names one player twice.
    #[error("{} is paired with themself; fix or drop the pair", Brief(name))]
    AvoidsSelf { index: usize, name: String },
    /// No ring was found that keeps the teams and pairs apart.
    #[error(transparent)]
    NoRing(#[from] NoRing),
}

/// Why no ring was drawn. All but [`GaveUp`](Self::GaveUp) prove that there is none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum NoRing {
    /// One team holds over half the players.
    #[error(
        "team {} has {members} of the {players} players, and over half cannot be kept apart; split it",
        Brief(team)
    )]
    TeamTooLarge { team: String, members: usize, players: usize },
    /// A player may stand next to too few others.
    #[error(
        "{} must avoid too many to have a hunter and a target; drop some of their pairs",
        Brief(name)
    )]
    Isolated { name: String },
    /// Every ring of a small game was ruled out.
    #[error("every ring breaks a team or a pair; drop some pairs")]
    Exhausted,
    /// The search of a large game with many pairs was stopped. There may be a ring.
    #[error("the search gave up, though there may be a ring; try again, or drop some pairs")]
    GaveUp,
}

/// Why a [`Game`](crate::Game) refused. It is as it was, apart from what had fallen due.
///
/// No message gives away a target or a code, so a bot can pass it on to whoever asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum PlayError {
    /// Nobody has this name.
    #[error("there is no player {}; {}", Brief(name), Hint(suggestion, "name one who plays"))]
    UnknownPlayer { name: String, suggestion: Option<String> },
    /// Nobody has this [id](crate::Player::id).
    #[error("that account does not play in this game")]
    UnknownId,
    /// The player is out.
    #[error("{} is out of the game, since event {event}", Brief(name))]
    Out { name: String, event: usize },
    /// The player was [erased](crate::Game::erase), and `name` is their label.
    #[error("{} stands for a player who was erased, and that cannot be undone", Brief(name))]
    Erased { name: String },
    /// One player or team is left, or the game was ended.
    #[error("the game is over")]
    Over,
    /// A claim names no killer, victim or code.
    #[error("a kill needs a killer, a victim or a code")]
    EmptyClaim,
    /// A claim in a list names only a killer, so it could not be told from one that was made before.
    #[error("a kill in a list needs a victim or a code")]
    NoVictim,
    /// The text is no code.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The code is nobody's.
    #[error("nobody in this game has that code; read it from the card again")]
    UnknownCode,
    /// The code was used for a kill.
    #[error("that code was used, in event {event}; a code works once")]
    UsedCode { event: usize },
    /// The code's owner has been given another.
    #[error("that code was replaced by a new one; ask its owner for that")]
    ReplacedCode,
    /// A kill outside the ring lacks its killer or its victim.
    #[error("a kill outside the ring needs a killer, and a victim or a code")]
    IncompleteOutside,
    /// The killer and the victim are one player.
    #[error("{} cannot be both the killer and the victim", Brief(name))]
    OwnKiller { name: String },
    /// The killer and the victim are in one team.
    #[error("team-mates cannot kill each other; check the killer and the victim")]
    TeamMates,
    /// A claim names no killer, and the team that hunts the victim has several living members.
    #[error("several players hunt that victim; name the killer")]
    SeveralHunters,
    /// A claim names only the killer, whose target is a team with several living members.
    #[error("that killer hunts several players; name the victim, or give their code")]
    SeveralTargets,
    /// The time of a kill is before the start of the game, or in the future.
    #[error("a kill's time must be between the start of the game and now")]
    ImpossibleTime,
    /// A kill is not dated before the end, which has passed or is held.
    #[error("the game's end has passed, so a kill counts only with a time before it")]
    AfterTheEnd,
    /// The code is someone else's than the victim's.
    #[error("that is not the code of {}; check the name and the code", Brief(victim))]
    WrongCode { victim: String },
    /// The killer hunts someone else.
    #[error("{} hunts someone else; check the killer, and the victim or code", Brief(killer))]
    WrongTarget { killer: String },
    /// A claim names only a killer, who also made the last kill. It may have been sent twice.
    #[error(
        "the last event is a kill by {} too; for a second kill, add the victim or their code",
        Brief(killer)
    )]
    Repeated { killer: String },
    /// A player cannot join, or cannot be changed so.
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// One player is named twice.
    #[error("{} is named twice; name each player once", Brief(name))]
    NamedTwice { name: String },
    /// All the living would leave.
    #[error("that would leave nobody; one player must stay, or else end the game")]
    NobodyLeft,
    /// The text cannot be the address of a site.
    #[error(
        "{} is not the address of a site; write one such as https://gotcha.example.org",
        Brief(url)
    )]
    InvalidUrl { url: String },
    /// No event stands.
    #[error("there is no event to undo")]
    NothingToUndo,
    /// The last event is no longer the one that the caller meant.
    #[error("something has just fallen due, so the last event may not be the one that you mean")]
    JustFellDue,
    /// No event has this id.
    #[error("there is no event {event}; the log has their ids")]
    UnknownEvent { event: usize },
    /// The event was taken back before.
    #[error("event {event} was undone already")]
    UndoneAlready { event: usize },
    /// Only a kill, a leave or an award can be taken back from under later events.
    #[error(
        "event {event} is not a kill, a leave or an award, and later events rest on it; undo those first"
    )]
    NotLast { event: usize },
    /// The player whom this `event` took out has come back by a later `revival`.
    #[error(
        "{} was revived after event {event}, in event {revival}; undo that one first",
        Brief(name)
    )]
    Revived { name: String, event: usize, revival: usize },
    /// The game takes sign-ups, and has no ring.
    #[error("the game still takes sign-ups, and has no ring until its draw")]
    NotDrawn,
    /// Sign-up has closed.
    #[error("the ring has been drawn, so sign-up has closed")]
    Drawn,
    /// A draw needs two players.
    #[error("a draw needs two players; wait for more sign-ups")]
    TooFewToDraw,
    /// The start lies ahead.
    #[error("the game has not started yet")]
    NotStarted,
    /// The start has passed, and cannot be moved.
    #[error("the game has started, so its start cannot be changed; pause it instead")]
    Started,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// A deadline or the end is [held](crate::Held).
    #[error("a deadline or the end is held; first choose whether to run it or drop it")]
    Held,
    /// There is nothing to run or drop.
    #[error("no deadline or end is held")]
    NothingHeld,
    /// There is no pause to end.
    #[error("the game is not paused")]
    NotPaused,
    /// This `time` for the schedule has passed.
    #[error("that time has passed; choose one that lies ahead")]
    NotAhead { time: SystemTime },
    /// The end would not be after the start.
    #[error("the end must be after the start; move one of the two")]
    EndBeforeStart,
    /// A deadline would do nothing.
    #[error("a deadline must deal with the idle, shuffle the ring, or do both")]
    EmptyDeadline,
    /// No deadline waits at this time.
    #[error("no deadline waits at that time")]
    UnknownDeadline,
    /// More than [`Game::MAX_DEADLINES`](crate::Game::MAX_DEADLINES) would wait.
    #[error("there are too many deadlines; up to 1,000 can wait")]
    TooManyDeadlines,
    /// A list of players is empty.
    #[error("nobody is named; name at least one player")]
    NobodyNamed,
    /// Everyone is wanted, so one player cannot stop being so.
    #[error("it is open season, so everyone stays wanted until it is lifted for all")]
    OpenSeason,
    /// A living player cannot be revived.
    #[error("{} is alive; name only players who are out", Brief(name))]
    Alive { name: String },
    /// Nobody is out, except those who left.
    #[error("there is nobody to revive; those who were taken out come back only by name")]
    NobodyToRevive,
    /// The points are 0, or past [`Game::MAX_AWARD`](crate::Game::MAX_AWARD).
    #[error("an award is a whole number from -1,000 to 1,000, other than 0")]
    InvalidAward,
    /// The points of a [`Scoring`](crate::Scoring) are past [`Game::MAX_AWARD`](crate::Game::MAX_AWARD).
    #[error("the points for a kill or a death are a whole number from -1,000 to 1,000")]
    InvalidScoring,
    /// The size of a team is 0, or past [`Game::MAX_TEAM`](crate::Game::MAX_TEAM).
    #[error("the size of a team is a whole number from 1 to 100")]
    InvalidTeamSize,
    /// The game's teams do not hunt together.
    #[error("this game is not played in teams")]
    NoTeams,
    /// Everyone who has signed up is in one team.
    #[error("a draw needs two teams; wait for another to sign up, or move a player")]
    TooFewTeams,
}
