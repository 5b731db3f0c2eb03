//! From a sign-up sheet to its players.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use gotcha_core::{Game, Player, PlayerError};
use spellen_repr::{Brief, fold};

use super::{Row, Sheet, columns};
use spellen_repr::listed;

/// The columns that were asked for by name.
#[derive(Default)]
pub struct Choices<'a> {
    pub name: &'a [String],
    pub apart: Option<&'a str>,
    pub show: &'a [String],
}

#[derive(Default)]
pub struct SignUps {
    /// In the sheet's order, each with its row number.
    pub players: Vec<(u32, Player)>,
    /// The headers of the columns that were used.
    pub name_columns: Vec<String>,
    pub email_column: Option<String>,
    pub shown_columns: Vec<String>,
    pub warnings: Vec<String>,
}

impl Choices<'_> {
    pub(super) fn is_header(&self, row: Row<'_>) -> bool {
        match self.name {
            [] => row.cells().any(|(_, cell)| columns::part(cell).is_some()),
            names => names.iter().all(|name| row.cells().any(|(_, cell)| fold(cell) == fold(name))),
        }
    }
}

impl SignUps {
    pub fn read(path: &Path, choices: &Choices<'_>) -> Result<Self> {
        super::read(path, &|row| choices.is_header(row), |sheet| Self::new(sheet, choices))
    }

    pub(super) fn new(sheet: &Sheet, choices: &Choices<'_>) -> Result<Self> {
        ensure!(!sheet.rows.is_empty(), "the sheet is empty; it needs at least one player");
        let mut sign_ups = if sheet.is_list {
            Self::from_list(sheet, choices)
        } else {
            Self::from_table(sheet, choices)
        }?;
        ensure!(
            !sign_ups.players.is_empty(),
            "there are no players under the header; a game needs at least one"
        );
        sign_ups.settle_namesakes()?;
        Ok(sign_ups)
    }

    fn from_list(sheet: &Sheet, choices: &Choices<'_>) -> Result<Self> {
        if let Some(column) =
            choices.name.iter().chain(choices.show).map(String::as_str).chain(choices.apart).next()
        {
            bail!(
                "this is a plain list, so it has no column {}; use a sheet with a header",
                Brief(column)
            );
        }
        ensure!(sheet.rows.len() <= Game::MAX_PLAYERS, PlayerError::TooManyPlayers);
        Ok(Self {
            players: sheet.rows().map(|row| (row.number, row.cell(0).into())).collect(),
            ..Self::default()
        })
    }

    fn from_table(sheet: &Sheet, choices: &Choices<'_>) -> Result<Self> {
        // Without the chosen columns, the usual header serves to say which of them is not there.
        let usual = || sheet.split(&|row| Choices::default().is_header(row));
        let Some((header, rows)) = sheet.split(&|row| choices.is_header(row)).or_else(usual) else {
            let typed = if choices.name.is_empty() {
                "the names".into()
            } else {
                listed(choices.name.iter().map(|name| Brief(name)), 5)
            };
            bail!(
                "no header names a column for {typed}; add one, or choose with --name from {}",
                sheet.likely_headers()
            );
        };
        let chosen = |flag, names: &[String]| {
            names
                .iter()
                .map(|name| columns::chosen(flag, name, header, &rows))
                .collect::<Result<Vec<_>>>()
        };
        let name = if choices.name.is_empty() {
            columns::name(header, &rows)
        } else {
            chosen("--name", choices.name)
        }?;
        let team = choices
            .apart
            .map(|team| columns::chosen("--apart", team, header, &rows))
            .transpose()?;
        let (shown, email) = (chosen("--show", choices.show)?, columns::address(&rows));

        let headers = |columns: &[u32]| {
            columns.iter().map(|&column| header.cell(column).to_owned()).collect::<Vec<_>>()
        };
        let (name_columns, shown_columns, email_column) =
            (headers(&name), headers(&shown), headers(email.as_slice()).pop());
        let mut sign_ups = Self { name_columns, email_column, shown_columns, ..Self::default() };
        for row in rows {
            let parts: Vec<&str> = name
                .iter()
                .map(|&column| row.cell(column))
                .filter(|part| !part.is_empty())
                .collect();
            if parts.is_empty() || parts == sign_ups.name_columns {
                let cause = if parts.is_empty() { "has no name" } else { "repeats the header" };
                sign_ups.warnings.push(format!("row {} {cause}, and is skipped", row.number));
                continue;
            }
            // Rows that are there twice count once, so the exact limit is the game's to apply.
            ensure!(sign_ups.players.len() < 3 * Game::MAX_PLAYERS, PlayerError::TooManyPlayers);
            let mut player = Player::new(parts.join(" "));
            let address = email.map_or("", |column| row.cell(column));
            player.email = columns::as_address(address).map(String::from);
            if player.email.is_none() && !["", "anonymous"].contains(&address) {
                sign_ups.warnings.push(format!(
                    "row {}: {} is no address, so {} has none",
                    row.number,
                    Brief(address),
                    Brief(&player.name)
                ));
            }
            player.team = team.map(|column| row.cell(column).to_owned());
            player.about = shown
                .iter()
                .map(|&column| (header.cell(column).to_owned(), row.cell(column).to_owned()))
                .collect();
            sign_ups.players.push((row.number, player));
        }
        Ok(sign_ups)
    }

    /// One name and address is one player. One name with several addresses is several.
    fn settle_namesakes(&mut self) -> Result<()> {
        let mut by_name = BTreeMap::<String, Vec<usize>>::new();
        for (at, (_, player)) in self.players.iter().enumerate() {
            by_name.entry(fold(&player.name).into_owned()).or_default().push(at);
        }
        let mut counts = vec![true; self.players.len()];
        for group in by_name.values().filter(|group| group.len() > 1) {
            let name = self.players[group[group.len() - 1]].1.name.clone();
            let (shown, rows) =
                (Brief(&name), listed(group.iter().map(|&at| self.players[at].0), 20));
            let mut addresses = HashSet::new();
            for &at in group.iter().rev() {
                let Some(address) = &self.players[at].1.email else {
                    bail!(
                        "{shown} stands in rows {rows}, and not each has an address to tell them apart; drop a row, or make the names differ"
                    );
                };
                counts[at] = addresses.insert(address.to_lowercase());
            }
            if addresses.len() < group.len() {
                self.warnings.push(format!(
                    "{shown} signed up more than once (rows {rows}); the last row counts"
                ));
            }
            if addresses.len() > 1 {
                let is_free =
                    |number: &usize| !by_name.contains_key(&*fold(&format!("{name} ({number})")));
                for (&at, number) in
                    group.iter().filter(|&&at| counts[at]).zip((1..).filter(is_free))
                {
                    self.players[at].1.name += &format!(" ({number})");
                }
                self.warnings.push(format!("namesakes called {shown} (rows {rows}) got a number; `spellen gotcha edit` gives a better name"));
            }
        }
        let mut counts = counts.into_iter();
        self.players.retain(|_| counts.next() == Some(true));
        Ok(())
    }
}
