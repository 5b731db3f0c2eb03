//! From a sign-up sheet to its players.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use gotcha_core::{Game, Player, Roster, RosterNote};
use spellen_text::has_visible_letter;

use super::error::{SheetError, SheetErrorKind, Warning};
use super::formats::{self, FileOptions, Layout, Reader, Source};
use super::table::{FindHeader, Row, Table};
use super::{headers, name_columns};
use crate::address::{self, TypedName};

/// How to read a sign-up sheet. Columns go by their headers.
#[derive(Clone, Copy, Debug, Default)]
pub struct SignUpOptions<'a> {
    /// The tab and the encoding.
    pub file: FileOptions<'a>,
    /// The columns that make up a name. By default the headers decide.
    pub name: &'a [String],
    /// The column with the teams.
    pub team: Option<&'a str>,
    /// The columns that players see of their target.
    pub show: &'a [String],
    /// Further such columns, which the sheet need not have.
    pub show_if_there: &'a [String],
}

/// The players of a sign-up sheet. See [`Draft`](crate::setup::Draft).
#[derive(Debug, Default)]
pub struct SignUps {
    /// In the sheet's order, each with its row number.
    pub players: Vec<(u32, Player)>,
    /// The headers of the columns that make up a name. A list has none.
    pub name_columns: Vec<String>,
    /// The header of the column with the addresses.
    pub email_column: Option<String>,
    /// The header of the column with the teams.
    pub team_column: Option<String>,
    /// The headers of the columns that players see.
    pub shown_columns: Vec<String>,
    /// The headers of the columns that nothing was taken from.
    pub unused_columns: Vec<String>,
    /// What was decided in reading the file.
    pub source: Source,
    /// What the organiser should look at.
    pub warnings: Vec<Warning>,
}

/// Where each part of a player is.
#[derive(Default)]
struct Columns {
    name: Vec<u32>,
    email: Option<u32>,
    team: Option<u32>,
    shown: Vec<u32>,
}

impl Columns {
    fn used(&self) -> Vec<u32> {
        [&self.name, &self.shown, self.email.as_slice(), self.team.as_slice()].concat()
    }
}

impl SignUpOptions<'_> {
    /// A row with an address is a player's, whatever else it says.
    fn find_header<'t>(&self, table: &'t Table) -> Option<Row<'t>> {
        let is_header = |row: &Row<'_>| match self.name {
            [] => row.cells().any(|(_, cell)| headers::name_part(cell).is_some()),
            names => headers::has_all(*row, names.iter().map(String::as_str)),
        };
        table.rows().filter(|_| !table.is_list).filter(is_header).find(|&row| !has_address(row))
    }

    fn chosen_columns(&self) -> impl Iterator<Item = &str> {
        self.name.iter().chain(self.show).map(String::as_str).chain(self.team)
    }
}

impl SignUps {
    /// Reads a sheet that is in memory, such as an upload, within the same limits as a file.
    ///
    /// The content decides the format. The `name` is never opened: it appears in errors, and its
    /// extension tells a CSV from a plain list. The `missions` count toward the size of the game.
    ///
    /// ```
    /// use gotcha_host::sheet::{SignUpOptions, SignUps};
    ///
    /// let upload = b"Voornaam;Naam\nAn;Maes\n";
    /// let sign_ups = SignUps::from_bytes("club.csv", upload, &SignUpOptions::default(), &[])?;
    /// assert_eq!(sign_ups.players[0].1.name, "An Maes");
    /// # Ok::<(), gotcha_host::sheet::SheetError>(())
    /// ```
    ///
    /// # Errors
    /// If it is no sheet of players, is over 64 MiB packed or unpacked, or makes too large a game.
    pub fn from_bytes(
        name: impl AsRef<Path>,
        bytes: &[u8],
        options: &SignUpOptions<'_>,
        missions: &[String],
    ) -> Result<Self, SheetError> {
        let name = name.as_ref();
        let find_header: FindHeader<'_> = &|table| options.find_header(table);
        Reader { options: options.file, ..Reader::new(Layout::of(name), find_header) }
            .parse(bytes)
            .and_then(|(table, source)| Self::from_table(&table, source, options, missions))
            .map_err(|kind| kind.at(name))
    }

    /// The players without the numbers that tell namesakes apart, for [`Game::sign_up_rows`].
    pub fn unnumbered(&self) -> Vec<Player> {
        let numbered = self.warnings.iter().filter_map(|warning| match warning {
            Warning::Numbered { name, rows } => Some(rows.iter().map(move |row| (row, name))),
            _ => None,
        });
        let names: HashMap<&u32, &String> = numbered.flatten().collect();

        let unnumbered = |(row, player): &(u32, Player)| {
            let mut player = player.clone();
            player.name = names.get(row).map_or(player.name, |name| name.to_string());
            player
        };
        self.players.iter().map(unnumbered).collect()
    }

    pub(crate) fn read(
        path: &Path,
        options: &SignUpOptions<'_>,
        missions: &[String],
    ) -> Result<Self, SheetError> {
        let bytes = formats::load(path).map_err(|kind| kind.at(path))?;
        Self::from_bytes(path, &bytes, options, missions)
    }

    fn from_table(
        table: &Table,
        source: Source,
        options: &SignUpOptions<'_>,
        missions: &[String],
    ) -> Result<Self, SheetErrorKind> {
        let mut sign_ups = Self { source, warnings: table.warnings.clone(), ..Self::default() };

        // Without the chosen columns, the usual header serves to say which of them is not there.
        let usual_header = || SignUpOptions::default().find_header(table);
        let header = options.find_header(table).or_else(usual_header);
        let rows = table.body(header, &mut sign_ups.warnings);
        if let (true, Some(&Warning::HiddenRows(count))) =
            (rows.is_empty(), sign_ups.warnings.last())
        {
            return Err(SheetErrorKind::AllHidden(count));
        }
        let columns = match header {
            Some(header) => sign_ups.use_header(header, &rows, options)?,
            None => columns_without_header(table, options)?,
        };
        check_size(&rows, &columns, &sign_ups.shown_columns, missions)?;

        for row in rows {
            sign_ups.add_row(row, &columns)?;
        }
        if sign_ups.players.is_empty() {
            return Err(SheetErrorKind::NoPlayers);
        }
        sign_ups.settle_namesakes()?;
        sign_ups.warn_of_guessed_encoding();
        Ok(sign_ups)
    }

    fn use_header(
        &mut self,
        header: Row<'_>,
        rows: &[Row<'_>],
        options: &SignUpOptions<'_>,
    ) -> Result<Columns, SheetErrorKind> {
        let chosen = |typed: &str| headers::chosen(typed, header, rows);
        let all_chosen = |typed: &[String]| typed.iter().map(|typed| chosen(typed)).collect();
        let mut columns = Columns {
            name: match options.name {
                [] => name_columns::names(header, rows, &mut self.warnings),
                typed => all_chosen(typed),
            }?,
            email: name_columns::addresses(rows),
            team: options.team.map(chosen).transpose()?,
            shown: all_chosen(options.show)?,
        };
        columns.shown.extend(options.show_if_there.iter().filter_map(|typed| chosen(typed).ok()));

        self.name_columns = header.texts_in(&columns.name);
        self.email_column = columns.email.map(|column| header.cell(column).to_owned());
        self.team_column = columns.team.map(|column| header.cell(column).to_owned());
        self.shown_columns = header.texts_in(&columns.shown);
        let used = columns.used();
        let unused = header.cells().filter(|(column, _)| !used.contains(column));
        self.unused_columns = unused.map(|(_, header)| header.to_owned()).collect();
        Ok(columns)
    }

    fn add_row(&mut self, row: Row<'_>, columns: &Columns) -> Result<(), SheetErrorKind> {
        let mut parts = row.texts_in(&columns.name);
        parts.retain(|part| !part.is_empty());
        if !parts.iter().any(|part| has_visible_letter(part)) {
            self.warnings.push(Warning::NoName(row.number));
            return Ok(());
        }
        if parts == self.name_columns {
            self.warnings.push(Warning::HeaderAgain(row.number));
            return Ok(());
        }
        if row.continues(&columns.name) {
            self.warnings.push(Warning::MergedName(row.number));
            return Ok(());
        }
        // Rows that are there twice count once, so the exact limit is the game's to apply.
        if self.players.len() == 3 * Game::MAX_PLAYERS {
            return Err(SheetErrorKind::TooManyPlayers);
        }

        let mut player = self.name_and_address(row, parts.join(" "), columns)?;
        player.team = columns.team.map(|column| row.cell(column).to_owned());
        player.about =
            self.shown_columns.iter().cloned().zip(row.texts_in(&columns.shown)).collect();
        self.players.push((row.number, player));
        Ok(())
    }

    fn name_and_address(
        &mut self,
        row: Row<'_>,
        typed: String,
        columns: &Columns,
    ) -> Result<Player, SheetErrorKind> {
        let TypedName { name, address: address_in_name, is_doubtful } = TypedName::read(&typed);
        if name.is_empty() {
            return Err(SheetErrorKind::OnlyAnAddress(row.number));
        }
        if is_doubtful {
            self.warnings.push(Warning::DoubtfulName {
                row: row.number,
                typed,
                name: name.clone(),
            });
        }

        // In a column of names, the whole of `An/an@example.org` would pass for an address.
        let own_column = columns.email.filter(|column| !columns.name.contains(column));
        let text = own_column.map_or("", |column| row.cell(column));
        let mut player = Player::new(&name);
        player.email = address::parse(text).map(String::from).or(address_in_name);
        if player.email.is_none() && !["", "anonymous"].contains(&text) {
            self.warnings.push(Warning::BadAddress { row: row.number, text: text.into(), name });
        }
        Ok(player)
    }

    fn settle_namesakes(&mut self) -> Result<(), SheetErrorKind> {
        let (row_numbers, players): (Vec<u32>, Vec<Player>) = self.players.drain(..).unzip();
        let rows = |places: &[usize]| places.iter().map(|&place| row_numbers[place]).collect();
        let roster = Roster::new(players)
            .map_err(|error| SheetErrorKind::Namesakes { rows: rows(&error.places), error })?;

        for note in roster.notes {
            self.warnings.push(match note {
                RosterNote::SignedUpAgain { name, places } => {
                    Warning::SignedUpAgain { name, rows: rows(&places) }
                }
                RosterNote::Numbered { name, places } => {
                    Warning::Numbered { name, rows: rows(&places) }
                }
                RosterNote::SharedAddress { address, names } => {
                    Warning::SharedAddress { address, names }
                }
                _ => continue,
            });
        }
        let players = roster.players.into_iter();
        self.players = players.map(|(place, player)| (row_numbers[place], player)).collect();
        Ok(())
    }

    fn warn_of_guessed_encoding(&mut self) {
        let Some(encoding) = self.source.guessed_encoding else { return };
        let names = self.players.iter().map(|(_, player)| &player.name);
        let accented = names.filter(|name| !name.is_ascii()).take(3).cloned().collect();
        self.warnings.insert(0, Warning::GuessedEncoding { encoding, accented });
    }
}

/// A list of names, or a table that starts right away with a name and an address.
fn columns_without_header(
    table: &Table,
    options: &SignUpOptions<'_>,
) -> Result<Columns, SheetErrorKind> {
    let first = table.rows().next().ok_or(SheetErrorKind::Empty)?;
    if !table.is_list && !has_address(first) {
        return Err(SheetErrorKind::NoNameColumn(table.likely_headers()));
    }
    if let Some(column) = options.chosen_columns().next() {
        return Err(SheetErrorKind::NoColumns(column.to_owned()));
    }

    let used: BTreeSet<u32> = table.rows().flat_map(Row::cells).map(|(column, _)| column).collect();
    let is_address = |column| address::parse(first.cell(column)).is_some();
    match Vec::from_iter(used)[..] {
        [name] => Ok(Columns { name: vec![name], ..Columns::default() }),
        [name, email] | [email, name] if is_address(email) => {
            Ok(Columns { name: vec![name], email: Some(email), ..Columns::default() })
        }
        _ => Err(SheetErrorKind::WideWithoutHeader),
    }
}

fn has_address(row: Row<'_>) -> bool {
    row.cells().any(|(_, cell)| cell.contains('@') && TypedName::read(cell).address.is_some())
}

/// Each player's message holds a mission and every shown column with its header, so a small sheet
/// can make a huge game. The game checks that exactly, but by then the players would be in memory.
fn check_size(
    rows: &[Row<'_>],
    columns: &Columns,
    shown_headers: &[String],
    missions: &[String],
) -> Result<(), SheetErrorKind> {
    let size_of = |texts: &[String]| texts.iter().map(String::len).sum::<usize>();
    let per_player = size_of(shown_headers) + size_of(missions) / missions.len().max(1);
    let used = columns.used();

    let mut size = 0;
    for row in rows {
        size += per_player + used.iter().map(|&column| row.cell(column).len()).sum::<usize>();
        if size > Game::MAX_MESSAGES_SIZE {
            return Err(SheetErrorKind::TooMuchText);
        }
    }
    Ok(())
}
