//! A game's serde form as the rows of three tables.
//!
//! Each player and each event is a row of JSON, and each other field a row of `game`. The tables
//! decide nothing themselves: the core checks and replays what they hold.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use gotcha_core::Game;
use rusqlite::Connection;
use serde_json::value::RawValue;

use super::error::StoreErrorKind;

/// `PRAGMA application_id`: "Gtch".
const APPLICATION_ID: u32 = 0x4774_6368;
const SCHEMA: &str = "
    CREATE TABLE game (field TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE players (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE events (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;";

/// A field that is a list, with a table of its own.
#[derive(Clone, Copy)]
struct Table {
    name: &'static str,
    first_id: i64,
}

const PLAYERS: Table = Table { name: "players", first_id: 0 };
const EVENTS: Table = Table { name: "events", first_id: 1 };

/// The JSON that a file holds.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct Rows {
    /// `PRAGMA user_version`.
    format: u32,
    fields: BTreeMap<String, String>,
    players: Vec<String>,
    events: Vec<String>,
}

/// A hash that stands in for [`Rows`]. Its key is random, so other rows have the same one only by a
/// chance of 1 in 2⁶⁴, whatever a player types.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Rows {
    /// Makes the empty tables of a new file.
    pub(super) fn create(db: &Connection) -> Result<Self, StoreErrorKind> {
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.execute_batch(SCHEMA)?;
        Ok(Self::default())
    }

    pub(super) fn read(db: &Connection) -> Result<Self, StoreErrorKind> {
        let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        let format = u32::try_from(pragma("user_version")?).unwrap_or(0);
        if pragma("application_id")? != i64::from(APPLICATION_ID) || format == 0 {
            return Err(StoreErrorKind::NotAGame);
        }
        if format > Game::FORMAT {
            return Err(StoreErrorKind::Newer(format));
        }

        let mut select = db.prepare("SELECT field, json FROM game")?;
        let fields = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(Self {
            format,
            fields: fields.collect::<Result<_, _>>()?,
            players: PLAYERS.read(db)?,
            events: EVENTS.read(db)?,
        })
    }

    pub(super) fn to_game(&self) -> Result<Game, StoreErrorKind> {
        let mut json = String::from("{");
        for (field, value) in &self.fields {
            json += &format!("{field:?}:{value},");
        }
        json.extend([r#""players":["#, &self.players.join(","), "],"]);
        json.extend([r#""events":["#, &self.events.join(","), "]}"]);
        Ok(serde_json::from_str(&json)?)
    }

    pub(super) fn from_game(game: &Game) -> Result<Self, StoreErrorKind> {
        let json = serde_json::to_string(game)?;
        let list = |value: &RawValue| {
            let items: Vec<&RawValue> = serde_json::from_str(value.get())?;
            serde_json::Result::Ok(items.iter().map(|item| item.get().to_owned()).collect())
        };

        let mut rows = Self { format: Game::FORMAT, ..Self::default() };
        for (field, value) in serde_json::from_str::<BTreeMap<&str, &RawValue>>(&json)? {
            match field {
                "players" => rows.players = list(value)?,
                "events" => rows.events = list(value)?,
                _ => _ = rows.fields.insert(field.to_owned(), value.get().to_owned()),
            }
        }
        Ok(rows)
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Fingerprint(KEY.hash_one(self))
    }

    /// Writes the rows that differ from `old`, which the file holds now.
    pub(super) fn write(&self, db: &Connection, old: &Self) -> Result<(), StoreErrorKind> {
        if self.format != old.format {
            self.write_format(db)?;
        }
        for (field, json) in &self.fields {
            if old.fields.get(field) != Some(json) {
                db.execute("INSERT OR REPLACE INTO game VALUES (?, ?)", (field, json))?;
            }
        }
        for field in old.fields.keys().filter(|&field| !self.fields.contains_key(field)) {
            db.execute("DELETE FROM game WHERE field = ?", [field])?;
        }

        PLAYERS.write(db, &self.players, &old.players)?;
        EVENTS.write(db, &self.events, &old.events)
    }

    pub(super) fn write_format(&self, db: &Connection) -> Result<(), StoreErrorKind> {
        Ok(db.pragma_update(None, "user_version", self.format)?)
    }
}

impl Table {
    fn read(self, db: &Connection) -> Result<Vec<String>, StoreErrorKind> {
        let mut select = db.prepare(&format!("SELECT id, json FROM {} ORDER BY id", self.name))?;
        let rows = select.query_map([], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?)))?;

        let mut list = Vec::new();
        for (expected, row) in (self.first_id..).zip(rows) {
            let (id, json) = row?;
            if id != expected {
                let cause = format!("row {expected} of {} is gone", self.name);
                return Err(StoreErrorKind::Damaged(cause));
            }
            list.push(json);
        }
        Ok(list)
    }

    fn write(self, db: &Connection, new: &[String], old: &[String]) -> Result<(), StoreErrorKind> {
        let mut insert =
            db.prepare(&format!("INSERT OR REPLACE INTO {} VALUES (?, ?)", self.name))?;
        for (index, json) in new.iter().enumerate() {
            if old.get(index) != Some(json) {
                insert.execute((self.first_id + index as i64, json))?;
            }
        }

        if new.len() < old.len() {
            let first_surplus = self.first_id + new.len() as i64;
            db.execute(&format!("DELETE FROM {} WHERE id >= ?", self.name), [first_surplus])?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_grow_and_shrink() {
        let db = Connection::open_in_memory().unwrap();
        let mut old = Rows::create(&db).unwrap();
        for length in [3, 5, 2, 0, 1] {
            let list: Vec<String> = (0..length).map(|number| number.to_string()).collect();
            let new = Rows { format: 1, players: list.clone(), events: list, ..Rows::default() };
            new.write(&db, &old).unwrap();
            assert!(Rows::read(&db).unwrap() == new, "{length} rows");
            old = new;
        }
    }
}
