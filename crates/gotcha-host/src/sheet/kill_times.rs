//! The times in a sheet of kills, whose dates may have the day or the month first.

use std::time::SystemTime;

use spellen_text::Brief;

use crate::time::{DateOrder, ParseTimeError, WrittenTime};
use crate::zone::Zone;

/// Why a kill does not get the time that its row gives.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeProblem {
    /// The cell is empty, or is not a date.
    #[error("{} cannot be read as a date and time", Brief(.0))]
    Unreadable(String),
    /// The cell has a date and a time, and ends in this zone, which cannot be read.
    #[error("{}", ParseTimeError::Zone(.0.clone()))]
    Zone(String),
    /// All rows fit the game either way.
    #[error("{} could have the day or the month first", Brief(.0))]
    Ambiguous(String),
    /// Either way some row does not fit the game.
    #[error("with the day or the month first, some rows are before the game or in the future")]
    NoOrderFits,
    /// The order is known, and this row does not fit the game.
    #[error("{} is not between the start of the game and now", Brief(.0))]
    Impossible(String),
}

/// The time of each cell. Without an `order`, the one counts in which every date `is_possible`.
pub(super) fn read(
    cells: &[&str],
    order: Option<DateOrder>,
    zone: &Zone,
    is_possible: impl Fn(SystemTime) -> bool,
) -> Vec<Result<SystemTime, TimeProblem>> {
    let written: Vec<_> = cells.iter().map(|cell| parse(cell)).collect();
    let resolve =
        |time: WrittenTime, order| time.resolve(order, zone).filter(|&time| is_possible(time));

    let fits_all = |&order: &DateOrder| {
        let mut in_doubt = written.iter().flatten().filter(|time| !time.is_year_first());
        in_doubt.all(|&time| resolve(time, order).is_some())
    };
    let orders: Vec<DateOrder> = match order {
        Some(order) => vec![order],
        None => [DateOrder::DayFirst, DateOrder::MonthFirst].into_iter().filter(fits_all).collect(),
    };

    let time_of = |(&cell, time): (&&str, Result<WrittenTime, TimeProblem>)| {
        let time = time?;
        let order = match orders[..] {
            _ if time.is_year_first() => DateOrder::DayFirst,
            [] => return Err(TimeProblem::NoOrderFits),
            [one, other] if time.resolve(one, zone) != time.resolve(other, zone) => {
                return Err(TimeProblem::Ambiguous(cell.to_owned()));
            }
            [order, ..] => order,
        };
        resolve(time, order).ok_or_else(|| TimeProblem::Impossible(cell.to_owned()))
    };
    cells.iter().zip(written).map(time_of).collect()
}

fn parse(cell: &str) -> Result<WrittenTime, TimeProblem> {
    cell.parse().map_err(|error| match error {
        ParseTimeError::NotATime => TimeProblem::Unreadable(cell.to_owned()),
        ParseTimeError::Zone(zone) => TimeProblem::Zone(zone),
    })
}
