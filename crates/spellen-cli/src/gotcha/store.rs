//! A game in one SQLite file.
//!
//! The file holds the library's serde form and decides nothing itself. Each player and each event
//! is a row of JSON, and each other field a row of `game`. A command reads all rows and writes
//! those that changed, in one transaction. The rollback journal, unlike a write-ahead log, leaves
//! the whole game in the one file, so a copy of it is a backup.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rusqlite::{Connection, MAIN_DB, OpenFlags, TransactionBehavior};
use serde_json::value::RawValue;
use spellen::gotcha::Game;

use crate::{interrupt, save};

/// `PRAGMA user_version`. It rises with the tables or with [`Game::FORMAT`].
const VERSION: i32 = 1;
/// `PRAGMA application_id`: "Gtch".
const APPLICATION: i32 = 0x4774_6368;
/// The fields that are lists with a table of their own, and the id of their first row.
const LISTS: [(&str, i64); 2] = [("players", 0), ("events", 1)];
const SCHEMA: &str = "
    CREATE TABLE game (field TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE players (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE events (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;";

/// Makes a new file. It appears whole or not at all.
pub(super) fn create(path: &Path, game: &Game) -> Result<()> {
    let mut db = Connection::open_in_memory()?;
    db.pragma_update(None, "application_id", APPLICATION)?;
    db.pragma_update(None, "user_version", VERSION)?;
    db.execute_batch(SCHEMA)?;
    let transaction = db.transaction()?;
    Rows::default().write(&transaction, game)?;
    transaction.commit()?;
    save::create(path, &db.serialize(MAIN_DB)?)
}

pub(super) fn read(path: &Path) -> Result<Game> {
    let read = || Rows::read(&*open(path)?.transaction()?)?.game();
    read().map_err(|error| about(path, error))
}

/// Changes a game. Other commands wait meanwhile, and an error leaves the file as it was.
pub(super) fn update<T>(
    path: &Path,
    change: impl FnOnce(&mut Game) -> Result<T>,
) -> Result<(T, Game)> {
    let about = |error| about(path, error);
    let mut db = open(path).map_err(about)?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate);
    let transaction = transaction.map_err(|error| about(error.into()))?;
    let rows = Rows::read(&transaction).map_err(about)?;
    let mut game = rows.game().map_err(about)?;
    let result = change(&mut game)?;
    let write = || {
        rows.write(&transaction, &game)?;
        anyhow::Ok(transaction.commit()?)
    };
    interrupt::deferred(write).context("nothing was changed").map_err(about)?;
    Ok((result, game))
}

/// Whether this is an SQLite file, as every game is.
pub(crate) fn is_database(path: &Path) -> bool {
    let mut start = [0; 16];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == b"SQLite format 3\0"
}

fn open(path: &Path) -> Result<Connection> {
    if !path.exists() {
        bail!("there is no such game; start one with `spellen gotcha new`");
    }
    File::open(path).context("cannot open it")?;
    if !is_database(path) {
        bail!("this is not a Gotcha game; name the file that `spellen gotcha new` made");
    }
    // An absolute path cannot be mistaken for a `file:` address.
    let db =
        Connection::open_with_flags(std::path::absolute(path)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(Duration::from_secs(60))?;
    db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF;",
    )?;
    Ok(db)
}

fn about(path: &Path, error: anyhow::Error) -> anyhow::Error {
    use rusqlite::ErrorCode::{
        CannotOpen, DatabaseBusy, DatabaseCorrupt, DiskFull, NotADatabase, ReadOnly,
    };
    let cause = match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(DiskFull) => "the disk is full, so nothing was changed; make room and try again",
        Some(ReadOnly | CannotOpen) => "it or its folder is read-only, so nothing was changed",
        Some(DatabaseBusy) => "another program keeps it locked; close that and try again",
        Some(DatabaseCorrupt | NotADatabase) => "the game is damaged; go on from a backup",
        _ => return error.context(path.display().to_string()),
    };
    anyhow!("{}: {cause}", path.display())
}

/// The JSON that a file holds.
#[derive(Default)]
struct Rows {
    fields: BTreeMap<String, String>,
    lists: [Vec<String>; 2],
}

impl Rows {
    fn read(db: &Connection) -> Result<Self> {
        let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        match (pragma("application_id")?, pragma("user_version")?) {
            (APPLICATION, VERSION) => {}
            (APPLICATION, newer @ VERSION..) => {
                bail!(
                    "the game has format {newer}, and this version reads up to {VERSION}; upgrade spellen"
                )
            }
            _ => bail!(
                "this database is not a Gotcha game; name the file that `spellen gotcha new` made"
            ),
        }
        let mut select = db.prepare("SELECT field, json FROM game")?;
        let fields = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let mut rows =
            Self { fields: fields.collect::<Result<_, _>>()?, lists: Default::default() };
        for ((table, first), list) in LISTS.into_iter().zip(&mut rows.lists) {
            let mut select = db.prepare(&format!("SELECT id, json FROM {table} ORDER BY id"))?;
            for (wanted, row) in
                (first..).zip(select.query_map([], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?)))?)
            {
                match row? {
                    (id, json) if id == wanted => list.push(json),
                    _ => bail!(
                        "the game is damaged: row {wanted} of {table} is gone; go on from a backup"
                    ),
                }
            }
        }
        Ok(rows)
    }

    fn game(&self) -> Result<Game> {
        let fields = self.fields.iter().map(|(field, json)| format!("{field:?}:{json}"));
        let lists = LISTS
            .iter()
            .zip(&self.lists)
            .map(|((field, _), rows)| format!("{field:?}:[{}]", rows.join(",")));
        serde_json::from_str(&format!("{{{}}}", fields.chain(lists).collect::<Vec<_>>().join(",")))
            .map_err(|error| anyhow!("the game is damaged: {error}; go on from a backup"))
    }

    /// Writes the rows in which `game` differs. A game's lists never shrink.
    fn write(&self, db: &Connection, game: &Game) -> Result<()> {
        let json = serde_json::to_string(game)?;
        for (field, json) in serde_json::from_str::<BTreeMap<&str, &RawValue>>(&json)? {
            let Some(list) = LISTS.iter().position(|&(table, _)| table == field) else {
                if self.fields.get(field).is_none_or(|old| old != json.get()) {
                    db.execute("INSERT OR REPLACE INTO game VALUES (?, ?)", (field, json.get()))?;
                }
                continue;
            };
            let mut insert =
                db.prepare(&format!("INSERT OR REPLACE INTO {field} VALUES (?, ?)"))?;
            for (at, row) in
                serde_json::from_str::<Vec<&RawValue>>(json.get())?.into_iter().enumerate()
            {
                if self.lists[list].get(at).is_none_or(|old| old != row.get()) {
                    insert.execute((LISTS[list].1 + at as i64, row.get()))?;
                }
            }
        }
        Ok(())
    }
}
