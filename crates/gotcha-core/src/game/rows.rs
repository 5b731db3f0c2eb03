//! Signing up the rows of a sheet that grows, and is read again and again.

use std::time::SystemTime;

use foldhash::{HashMap, HashSet};
use spellen_text::{has_visible_letter, name_key};

use super::chance;
use crate::roster::{address_key, without_number};
use crate::{Game, PlayError, Player, PlayerId};

/// A new row is compared with so many namesakes, so that a sheet of only namesakes is read in time.
const MAX_NAMESAKES: usize = 100;

/// What [`Game::sign_up_rows`] made of a row. Each `name` is the one that the player has in the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum RowOutcome {
    /// A new player. A namesake of another has a number after their `name`.
    New { name: String },
    /// A player who is in already. So many of their missing `answers` were filled in.
    Known { name: String, answers: usize },
    /// As `Known`, but only by their name, since the row or the player has no address.
    SameName { name: String, answers: usize },
    /// An earlier sheet had this row, and its player has been removed since.
    Removed,
}

/// Why [`Game::sign_up_rows`] refused. It signed nobody up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct RowError {
    /// The place of the row in the list.
    pub index: usize,
    /// What is wrong with it.
    pub error: PlayError,
}

/// Those who had signed up before a sheet came.
struct Earlier {
    by_ticket: HashMap<u32, PlayerId>,
    /// By [`name_key`], with and without the number of a namesake.
    by_name: HashMap<String, Vec<PlayerId>>,
    /// The tickets of those who have a row of their own, and so are not the namesake in another.
    with_a_row: HashSet<u32>,
}

/// # Signing up from a sheet
impl Game {
    /// Signs up each row that is not a player yet, and fills in the answers and teams that the others lack.
    ///
    /// A row is a player if its name and address are theirs, or were in an earlier call. So a player
    /// who has been renamed or removed does not come back. The game remembers only a hash of each
    /// row, and only until the draw.
    ///
    /// ```
    /// # use std::time::SystemTime;
    /// # use gotcha_core::*;
    /// # let now = SystemTime::now();
    /// let mut game = Game::open(&GameOptions::new(), [7; 32], now)?;
    /// let sheet = [Player::new("An").email("an@example.org"), Player::new("An").email("maes@example.org")];
    /// game.sign_up_rows(&sheet[..1], now)?;
    ///
    /// let outcomes = game.sign_up_rows(&sheet, now)?;
    /// assert_eq!(outcomes[1], RowOutcome::New { name: "An (2)".into() });
    /// assert_eq!(game.alive(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`sign_up`](Self::sign_up), except that a name may be taken.
    pub fn sign_up_rows(
        &mut self,
        rows: &[Player],
        now: SystemTime,
    ) -> Result<Vec<RowOutcome>, RowError> {
        self.carry_out_due(now);
        self.check_not_drawn().map_err(|error| RowError { index: 0, error })?;

        let hashes: Vec<String> = rows.iter().map(|row| self.hash_of(row)).collect();
        let mut earlier = Earlier::of(self, &hashes);
        let mut numbers = HashMap::default();
        let mut game = self.clone();
        let take = |(index, (row, hash))| {
            game.take_row(row, hash, &mut earlier, &mut numbers, now)
                .map_err(|error| RowError { index, error })
        };
        let outcomes: Vec<_> =
            rows.iter().zip(hashes).enumerate().map(take).collect::<Result<_, _>>()?;
        game.fill_in_teams(rows, &outcomes)?;
        *self = game;
        Ok(outcomes)
    }

    /// `numbers` has the last number that each name was given.
    fn take_row(
        &mut self,
        row: &Player,
        hash: String,
        earlier: &mut Earlier,
        numbers: &mut HashMap<String, usize>,
        now: SystemTime,
    ) -> Result<RowOutcome, PlayError> {
        let known =
            match self.saved.sign_up.rows.get(&hash).map(|ticket| earlier.by_ticket.get(ticket)) {
                Some(None) => return Ok(RowOutcome::Removed),
                Some(Some(&id)) => Some(id),
                None => earlier.same_person(self, row),
            };

        let (id, outcome) = if let Some(id) = known {
            (id, RowOutcome::Known { name: self.name(id).into(), answers: self.fill_in(id, row)? })
        } else if let Some(id) = earlier.same_name(self, row) {
            (
                id,
                RowOutcome::SameName {
                    name: self.name(id).into(),
                    answers: self.fill_in(id, row)?,
                },
            )
        } else {
            let name = self.free_name(&row.name, numbers.entry(name_key(&row.name)).or_insert(1));
            // In a sheet, a team-mate may have given this player's name as their team.
            let team = row.team.clone().filter(|team| has_visible_letter(team));
            let team = team.or_else(|| self.find_team(&name).map(|_| name.clone()));
            self.sign_up(Player { name, team, ..row.clone() }, now)?;
            let id = PlayerId::at(self.saved.players.len() - 1);
            (id, RowOutcome::New { name: self.name(id).into() })
        };

        let ticket = self.ticket_of(id);
        earlier.by_ticket.insert(ticket, id);
        earlier.with_a_row.insert(ticket);
        self.saved.sign_up.rows.insert(hash, ticket);
        Ok(outcome)
    }

    /// Gives the number of answers that were missing.
    fn fill_in(&mut self, id: PlayerId, row: &Player) -> Result<usize, PlayError> {
        let old = &self.saved.players[id.index()].player;
        let mut new = old.clone();
        for (column, answer) in row.checked(self.shown())?.about {
            new.about.entry(column).or_insert(answer);
        }

        let count = new.about.len() - old.about.len();
        if count > 0 {
            self.replace_player(id, new)?;
        }
        Ok(count)
    }

    /// Gives the known players who have no team that of their row.
    fn fill_in_teams(&mut self, rows: &[Player], outcomes: &[RowOutcome]) -> Result<(), RowError> {
        let mut last_filled = None;
        for (index, (row, outcome)) in rows.iter().zip(outcomes).enumerate() {
            let (RowOutcome::Known { name, .. } | RowOutcome::SameName { name, .. }) = outcome
            else {
                continue;
            };
            let refusal = |error: PlayError| RowError { index, error };
            let id = self.find(name).map_err(refusal)?;
            let team = row.checked(self.shown()).map_err(|error| refusal(error.into()))?.team;
            let has_mates = self.state.ring.members(id).count() > 1;
            if team.is_some() && self.saved.players[id.index()].player.team.is_none() && !has_mates
            {
                self.saved.players[id.index()].player.team = team;
                last_filled = Some(index);
            }
        }
        let Some(index) = last_filled else { return Ok(()) };
        self.check_teams().map_err(|error| RowError { index, error: error.into() })
    }

    fn free_name(&self, name: &str, last_number: &mut usize) -> String {
        let mut free = name.to_owned();
        while self.state.directory.alike(&free).next().is_some() {
            *last_number += 1;
            free = format!("{name} ({last_number})");
        }
        free
    }

    fn hash_of(&self, row: &Player) -> String {
        let address = address_key(row).unwrap_or_default();
        chance::keyed_hash(self.saved.secret, &format!("{}\n{address}", name_key(&row.name)))
    }

    fn ticket_of(&self, id: PlayerId) -> u32 {
        self.saved.players[id.index()].ticket.expect("each sign-up has a ticket")
    }
}

impl Earlier {
    fn of(game: &Game, hashes: &[String]) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::default();
        for id in game.ids() {
            let name = game.name(id);
            for name in [name].into_iter().chain(without_number(name)) {
                by_name.entry(name_key(name)).or_default().push(id);
            }
        }

        let by_ticket = game.ids().map(|id| (game.ticket_of(id), id)).collect();
        let remembered = hashes.iter().filter_map(|hash| game.saved.sign_up.rows.get(hash));
        Self { by_ticket, by_name, with_a_row: remembered.copied().collect() }
    }

    fn same_person(&self, game: &Game, row: &Player) -> Option<PlayerId> {
        let address = address_key(row)?;
        self.namesakes(row).find(|id| {
            address_key(&game.saved.players[id.index()].player).as_ref() == Some(&address)
        })
    }

    /// A namesake whom no address tells apart from this row.
    fn same_name(&self, game: &Game, row: &Player) -> Option<PlayerId> {
        let has_no_address = |id: &PlayerId| game.saved.players[id.index()].player.email.is_none();
        let is_free = |id: &PlayerId| !self.with_a_row.contains(&game.ticket_of(*id));
        self.namesakes(row)
            .filter(is_free)
            .find(|id| address_key(row).is_none() || has_no_address(id))
    }

    fn namesakes(&self, row: &Player) -> impl Iterator<Item = PlayerId> + use<'_> {
        self.by_name.get(&name_key(&row.name)).into_iter().flatten().take(MAX_NAMESAKES).copied()
    }
}
