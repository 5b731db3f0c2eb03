//! The serde form of a game: all that was decided, and nothing that follows from it.
//!
//! A game is always written in the newest format, and every earlier format is read. A field that is
//! not known is an error, so no version drops what a later one has stored.
//!
//! | format | adds |
//! |---|---|
//! | 2 | a kill by a player who was out; a replaced code; a later edition of a token; what was mailed; the [`Site`] |
//! | 3 | sign-ups; the [`Plan`]; a zone; an announcement; a winner by points; German; every event after `End` in `Outcome`; an end after the last kill |
//! | 4 | what is held; whether it was served; a deadline for the wanted; a kill after the end; a caller's id; who knows that they are wanted, or who tied; who was erased; the hashes of a sheet's rows; teams that hunt together; targets to avoid; a [`Scoring`] |
//!
//! A change to these types, or to the `Record`s in them, must leave old games readable. A new field
//! has a default, and is left out while it has that.

use std::collections::BTreeMap;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::chance::TICKETS;
use super::chunks::Chunks;
use super::event::{Outcome, Record, Seconds};
use super::schedule::Plan;
use crate::limits::{MAX_NAME, MAX_RULES, MAX_SHOWN, MAX_TEAM, MAX_TEXT};
use crate::player::within;
use crate::{Code, Language, Player, PlayerError, PlayerId, Scoring, WinnerRule};

/// The newest format.
pub(super) const FORMAT: u32 = 4;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a saved game", deny_unknown_fields)]
pub(super) struct Saved {
    pub(super) format: Format,
    pub(super) started: Seconds,
    /// The key of all later chance, such as new codes.
    pub(super) secret: [u8; 32],
    pub(super) language: Language,
    pub(super) apart: bool,
    pub(super) avoid: Chunks<[PlayerId; 2]>,
    pub(super) missions: Vec<String>,
    pub(super) shown: Vec<String>,
    /// The teams of the first ring. Its players have the lowest ids, and each later id has its join. Empty
    /// before the draw.
    pub(super) drawn: Chunks<PlayerId>,
    /// By id.
    pub(super) players: Chunks<Entry>,
    /// By id, from 1.
    pub(super) events: Chunks<Record>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) site: Site,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) sign_up: SignUp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) plan: Plan,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) zone: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) announcement: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) winner: WinnerRule,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_served: bool,
    /// Whether the players of a team hunt as one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) together: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) team_size: Option<usize>,
    /// Each hunter with a target that they may not have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) avoid_targets: Chunks<[PlayerId; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) scoring: Scoring,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    #[serde(deserialize_with = "StrictPlayer::deserialize")]
    pub(super) player: Player,
    pub(super) code: Code,
    /// The way in which they must be killed.
    pub(super) mission: Option<usize>,
    /// The target team of their last message, for as long as the rest of that message is still true.
    pub(super) told: Option<PlayerId>,
    /// The codes that they had, and that were replaced without being used.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) replaced_codes: Vec<Code>,
    /// Which of their tokens is the one that works.
    #[serde(rename = "token_renewals", default, skip_serializing_if = "is_default")]
    pub(super) token_edition: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) mailed: Option<Mailed>,
    /// If they signed up before the draw, their token follows from this and not from their id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ticket: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) must_hear_announcement: bool,
    /// The event that had made them wanted, if their last message said that they were.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) told_wanted: Option<usize>,
    /// Stands for the team-mates and the living targets in their last message. It is 0 without teams.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) told_members: u32,
    /// Whether `player` is only a label.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_erased: bool,
}

/// What a player's last letter was about.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Mailed {
    Target,
    Out,
    Ended {
        winner: Option<PlayerId>,
        #[serde(default, skip_serializing_if = "is_default")]
        round: u32,
        /// Stands for those who tied. It is 0 if there is a winner, and before format 4.
        #[serde(default, skip_serializing_if = "is_default")]
        tie: u32,
    },
}

/// What is kept of signing up, beside the players.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SignUp {
    /// How many were dealt.
    pub(super) tickets: u32,
    pub(super) link_edition: u32,
    /// Until the draw: by a hash of each row that came from a sheet, the ticket of its player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) rows: BTreeMap<String, u32>,
}

/// What the organiser has set for the pages and mails.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Site {
    pub(super) url: Option<String>,
    pub(super) title: Option<String>,
    pub(super) rules: Option<String>,
    #[serde(rename = "organiser_renewals")]
    pub(super) organiser_edition: u32,
}

/// A [`Player`] on their own may come with other fields. In a game, those would be lost on saving.
#[derive(Deserialize)]
#[serde(remote = "Player", deny_unknown_fields)]
struct StrictPlayer {
    name: String,
    id: Option<String>,
    email: Option<String>,
    team: Option<String>,
    #[serde(default)]
    about: BTreeMap<String, String>,
}

/// The number of a format that this version reads. It is written as [`FORMAT`].
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(super) struct Format;

/// What is wrong with a saved game.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("player {0}: {1}")]
    Player(usize, PlayerError),
    #[error("event {0} cannot follow from the events before it")]
    Event(usize),
    #[error("`{0}` does not fit the rest of the game")]
    Field(&'static str),
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        match format {
            1..=FORMAT => Ok(Self),
            _ => Err(format!(
                "the game has format {format}, and this version reads up to {FORMAT}; upgrade it"
            )),
        }
    }
}

impl From<Format> for u32 {
    fn from(_: Format) -> Self {
        FORMAT
    }
}

impl Entry {
    pub(super) fn new(player: Player, code: Code, mission: Option<usize>) -> Self {
        Self {
            player,
            code,
            mission,
            told: None,
            replaced_codes: Vec::new(),
            token_edition: 0,
            mailed: None,
            ticket: None,
            must_hear_announcement: false,
            told_wanted: None,
            told_members: 0,
            is_erased: false,
        }
    }
}

impl Saved {
    /// A team has the name that its first member gave it.
    pub(super) fn team_name(&self, team: PlayerId) -> &str {
        let first = &self.players[team.index()].player;
        if self.together { first.team_or_name() } else { &first.name }
    }

    /// The number of players at the draw, or of the sign-ups before it. Each later player has a join.
    pub(super) fn players_at_the_draw(&self) -> usize {
        let joiner = |record: &Record| match record.outcome {
            Outcome::Join { player, .. } => Some(player.index()),
            _ => None,
        };
        let first_joiner = self.events.iter().find_map(joiner).unwrap_or(self.players.len());
        first_joiner.max(self.drawn.len())
    }

    /// Checks what replaying does not: the texts, and the ids outside the events.
    pub(super) fn check(&self) -> Result<(), Damage> {
        let require = |holds: bool, field| if holds { Ok(()) } else { Err(Damage::Field(field)) };
        let is_known = |id: &PlayerId| id.index() < self.players.len();
        let fits = |text: &String| within(text, MAX_TEXT).is_ok();

        require(self.avoid.iter().flatten().all(is_known), "avoid")?;
        require(self.avoid_targets.iter().flatten().all(is_known), "avoid_targets")?;
        require(!(self.together && self.apart), "together")?;
        require(self.team_size.is_none_or(|size| (1..=MAX_TEAM).contains(&size)), "team_size")?;
        require(self.scoring.is_in_range(), "scoring")?;
        require(self.missions.iter().all(fits), "missions")?;
        require(self.shown.iter().all(fits) && self.shown.len() <= MAX_SHOWN, "shown")?;
        require(self.site.url.iter().all(|url| url.len() <= MAX_NAME), "url")?;
        require(self.site.title.iter().all(|title| within(title, MAX_NAME).is_ok()), "title")?;
        require(self.site.rules.iter().all(|rules| within(rules, MAX_RULES).is_ok()), "rules")?;
        require(self.zone.iter().all(|zone| within(zone, MAX_NAME).is_ok()), "zone")?;
        require(self.announcement.iter().all(fits), "announcement")?;
        require(self.plan.is_sound(), "plan")?;
        require(self.sign_up.tickets <= TICKETS, "sign_up")?;

        // A withdrawal would move the ids that these refer to, and change a link without a ticket.
        let is_sign_up = |entry: &Entry| entry.ticket.is_some() && entry.told.is_none();
        let has_pairs = !(self.avoid.is_empty() && self.avoid_targets.is_empty());
        let has_only_sign_ups = !has_pairs && self.players.iter().all(is_sign_up);
        require(!self.drawn.is_empty() || has_only_sign_ups, "drawn")?;

        let mut tickets = HashSet::default();
        for (index, entry) in self.players.iter().enumerate() {
            let checked =
                entry.player.checked(&self.shown).map_err(|error| Damage::Player(index, error))?;
            require(checked == entry.player, "players")?;
            require(entry.mission.is_none_or(|mission| mission < self.missions.len()), "mission")?;
            require(entry.told.iter().all(is_known), "told")?;
            let is_own = |ticket| ticket < self.sign_up.tickets && tickets.insert(ticket);
            require(entry.ticket.is_none_or(is_own), "ticket")?;
            require(self.announcement.is_some() || !entry.must_hear_announcement, "announcement")?;
        }
        Ok(())
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
