//! A game's serde form as the rows of three tables.
//!
//! Each player and each event is a row of JSON, and each other field a row of `game`. The tables
//! decide nothing themselves: the core checks and replays what they hold.

use std::collections::BTreeMap;

use gotcha_core::{Game, ListChanges};
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde_json::value::RawValue;

use super::error::StoreErrorKind;

/// `PRAGMA application_id`: "Gtch".
const APPLICATION_ID: u32 = 0x4774_6368;
const SCHEMA: &str = "
    CREATE TABLE game (field TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE players (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE events (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;";
const SET_FIELD: &str =
    "INSERT INTO game VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2 WHERE json != ?2";
/// The one row of `game` that is not a field of the game. It holds a [`Revision`].
const REVISION: &str = "revision";

/// A field that is a list, with a table of its own.
#[derive(Clone, Copy)]
struct Table {
    name: &'static str,
    first_id: i64,
}

const PLAYERS: Table = Table { name: "players", first_id: 0 };
const EVENTS: Table = Table { name: "events", first_id: 1 };

/// A random number that each change replaces. It tells a file from its copies and from its earlier
/// self without reading the other rows. Files of formats before 4 have none.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Revision(String);

/// Fills a new file.
pub(super) fn create(db: &Connection, game: &Game) -> Result<(), StoreErrorKind> {
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.execute_batch(SCHEMA)?;
    write(db, game, None).map(drop)
}

/// Checks that this is a game that can be read, and gives its revision.
pub(super) fn revision(db: &Connection) -> Result<Option<Revision>, StoreErrorKind> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let format = u32::try_from(pragma("user_version")?).unwrap_or(0);
    if pragma("application_id")? != i64::from(APPLICATION_ID) || format == 0 {
        return Err(StoreErrorKind::NotAGame);
    }
    if format > Game::FORMAT {
        return Err(StoreErrorKind::Newer(format));
    }

    let found = db.query_row("SELECT json FROM game WHERE field = ?", [REVISION], |row| row.get(0));
    Ok(found.optional()?.filter(|_| format == Game::FORMAT).map(Revision))
}

pub(super) fn read(db: &Connection) -> Result<Game, StoreErrorKind> {
    let mut json = String::from("{");
    let mut select = db.prepare("SELECT field, json FROM game WHERE field != ?")?;
    for row in select.query_map([REVISION], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (field, value): (String, String) = row?;
        json += &format!("{field:?}:{value},");
    }
    PLAYERS.read_into(&mut json, db)?;
    json.push(',');
    EVENTS.read_into(&mut json, db)?;
    json.push('}');
    Ok(serde_json::from_str(&json)?)
}

/// Writes the rows that differ from those of the `stored` game, or without one all rows. Gives the
/// file's new revision, or `None` if there was nothing to write.
pub(super) fn write(
    db: &Connection,
    game: &Game,
    stored: Option<&Game>,
) -> Result<Option<Revision>, StoreErrorKind> {
    let changes = game.changes_since(stored);
    let rows_before = db.total_changes();
    if let Some(settings) = changes.settings() {
        write_settings(db, &serde_json::to_string(&settings)?)?;
    }
    PLAYERS.write(db, changes.players())?;
    EVENTS.write(db, changes.events())?;
    if db.total_changes() == rows_before && stored.is_some() {
        return Ok(None);
    }
    renew_revision(db).map(Some)
}

/// This also writes the file's header, as every commit does.
pub(super) fn renew_revision(db: &Connection) -> Result<Revision, StoreErrorKind> {
    let random = getrandom::u64().map_err(|error| StoreErrorKind::Write(error.into()))?;
    let revision = random.to_string();
    db.execute(SET_FIELD, (REVISION, &revision))?;
    db.pragma_update(None, "user_version", Game::FORMAT)?;
    Ok(Revision(revision))
}

/// Empties the tables, and overwrites every page that they have ever used.
///
/// Old text can linger between the rows of a page, and in the pages that an earlier version freed.
/// So those are taken into use and freed again, which `secure_delete` does with zeros. `VACUUM` would
/// do the same, but not within the change's own transaction.
pub(super) fn wipe(db: &Connection) -> Result<(), StoreErrorKind> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let free_bytes = pragma("freelist_count")? * pragma("page_size")?;
    db.execute("INSERT INTO game VALUES ('filler', hex(zeroblob(?)))", [free_bytes / 2])?;
    Ok(db.execute_batch("DELETE FROM game; DELETE FROM players; DELETE FROM events;")?)
}

fn write_settings(db: &Connection, json: &str) -> Result<(), StoreErrorKind> {
    let mut fields: BTreeMap<&str, &RawValue> = serde_json::from_str(json)?;
    fields.retain(|&field, _| field != PLAYERS.name && field != EVENTS.name);

    let mut set = db.prepare(SET_FIELD)?;
    for (field, value) in &fields {
        set.execute((field, value.get()))?;
    }
    let kept = serde_json::to_string(&Vec::from_iter(fields.into_keys().chain([REVISION])))?;
    db.execute("DELETE FROM game WHERE field NOT IN (SELECT value FROM json_each(?))", [kept])?;
    Ok(())
}

impl Table {
    /// Adds the list to `json`, as a field.
    fn read_into(self, json: &mut String, db: &Connection) -> Result<(), StoreErrorKind> {
        let mut select = db.prepare(&format!("SELECT id, json FROM {} ORDER BY id", self.name))?;
        let rows = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;

        *json += &format!("{:?}:[", self.name);
        for (expected, row) in (self.first_id..).zip(rows) {
            let (id, item): (i64, String) = row?;
            if id != expected {
                let cause = format!("row {expected} of {} is gone", self.name);
                return Err(StoreErrorKind::Damaged(cause));
            }
            json.extend([if id == self.first_id { "" } else { "," }, &item]);
        }
        json.push(']');
        Ok(())
    }

    fn write(
        self,
        db: &Connection,
        list: ListChanges<impl Serialize>,
    ) -> Result<(), StoreErrorKind> {
        let id = |index: usize| self.first_id + index as i64;
        let mut insert =
            db.prepare(&format!("INSERT OR REPLACE INTO {} VALUES (?, ?)", self.name))?;
        for (index, item) in list.changed {
            insert.execute((id(index), serde_json::to_string(&item)?))?;
        }
        db.execute(&format!("DELETE FROM {} WHERE id >= ?", self.name), [id(list.len)])?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use gotcha_core::GameOptions;

    use super::*;

    #[test]
    fn lists_and_settings_grow_and_shrink() {
        let db = Connection::open_in_memory().unwrap();
        let empty = Game::open(&GameOptions::new(), [7; 32], UNIX_EPOCH).unwrap();
        create(&db, &empty).unwrap();

        let mut old = empty.clone();
        for players in [3, 300, 2, 0, 1] {
            let mut new = empty.clone();
            (0..players).for_each(|at| new.sign_up(format!("P{at}"), UNIX_EPOCH).unwrap());
            assert!(write(&db, &new, Some(&old)).unwrap().is_some());
            assert!(write(&db, &new, Some(&new)).unwrap().is_none());
            assert_eq!(read(&db).unwrap(), new, "{players} players");
            old = new;
        }
    }
}
