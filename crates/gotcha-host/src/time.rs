//! Times as people, forms and spreadsheets write them.

use std::str::FromStr;
use std::time::SystemTime;

use jiff::ZonedDateTime;
use jiff::civil::{Date, Time};
use jiff::tz::{Offset, TimeZone};
use spellen_text::{Brief, tidy};

use crate::zone::Zone;

/// How to read a date such as `05/10/2026`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// The fifth of October.
    DayFirst,
    /// The tenth of May.
    MonthFirst,
}

/// A date and time whose year, month and day may not be known yet.
///
/// ```
/// use gotcha_host::time::{DateOrder, WrittenTime};
/// use gotcha_host::zone::Zone;
///
/// let google = WrittenTime::parse("2026/10/05 9:15:00 p.m. CEST").unwrap();
/// let american = WrittenTime::parse("10/5/26 19:15 UTC").unwrap();
/// let zone = &Zone::system();
/// assert_eq!(google.resolve(DateOrder::DayFirst, zone), american.resolve(DateOrder::MonthFirst, zone));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WrittenTime {
    /// The three numbers of the date, as written.
    date: [i16; 3],
    is_year_first: bool,
    time: Time,
    /// Without one it is in the game's zone.
    offset: Option<Offset>,
}

/// Why a text is not a [`WrittenTime`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTimeError {
    /// It does not start with a date and perhaps a time of day.
    #[error("it cannot be read as a date and time")]
    NotATime,
    /// This follows the time of day, and is not a zone that can be read.
    #[error("the time zone {} cannot be read; write an offset such as GMT+2", Brief(.0))]
    Zone(String),
}

/// A time in a command or a form. It starts with the year, as any other order could mean two days.
/// A date alone is its midnight.
///
/// ```
/// use gotcha_host::time::TypedTime;
/// use gotcha_host::zone::Zone;
///
/// let brussels = &Zone::named("Europe/Brussels")?;
/// let moment = |text: &str| text.parse::<TypedTime>()?.in_zone(brussels);
/// assert_eq!(moment("2026-03-29 03:30")?, moment("2026-03-29T01:30Z")?);
/// assert!(moment("2026-03-29 02:30").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TypedTime(WrittenTime);

/// Why a text is not a [`TypedTime`], or that is no moment.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum TypedTimeError {
    #[error("write year-month-day, such as 2026-03-09 or \"2026-03-09 21:15\"")]
    NotATime,
    #[error("{}", ParseTimeError::Zone(.0.clone()))]
    Zone(String),
    #[error("there is no {time} in {zone}, as the clocks go forward then; choose another time")]
    Skipped { time: String, zone: String },
}

/// What typography makes of a hyphen. Google Forms writes the first, a true minus sign.
const DASHES: [char; 6] = ['\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}'];

/// The zones that Google Forms writes by name, and their hours east of UTC.
#[rustfmt::skip]
const ZONES: [(&str, i32); 22] = [
    ("z", 0), ("utc", 0), ("gmt", 0), ("wet", 0), ("west", 1), ("bst", 1), ("cet", 1), ("cest", 2),
    ("met", 1), ("mest", 2), ("eet", 2), ("eest", 3), ("est", -5), ("edt", -4), ("cst", -6),
    ("cdt", -5), ("mst", -7), ("mdt", -6), ("pst", -8), ("pdt", -7), ("mez", 1), ("mesz", 2),
];

impl WrittenTime {
    /// Reads a date, then perhaps a time of day with AM or PM, then perhaps a zone.
    /// [`str::parse`] does the same, and says what is wrong.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    /// Whether it reads the same in either [`DateOrder`], because it starts with the year.
    pub fn is_year_first(self) -> bool {
        self.is_year_first
    }

    /// The moment, if there is such a date. Of an hour that comes twice it is in the first.
    pub fn resolve(self, order: DateOrder, zone: &Zone) -> Option<SystemTime> {
        self.zoned(order, zone)?.timestamp().try_into().ok()
    }

    fn zoned(self, order: DateOrder, zone: &Zone) -> Option<ZonedDateTime> {
        let [year, month, day] = match (self.date, order) {
            (date, _) if self.is_year_first => date,
            ([day, month, year], DateOrder::DayFirst) => [year, month, day],
            ([month, day, year], DateOrder::MonthFirst) => [year, month, day],
        };
        let year = if year < 100 { 2000 + year } else { year };
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?;

        let zone = self.offset.map_or_else(|| zone.0.clone(), TimeZone::fixed);
        date.to_datetime(self.time).to_zoned_datetime(zone).ok()
    }
}

impl FromStr for WrittenTime {
    type Err = ParseTimeError;

    fn from_str(text: &str) -> Result<Self, ParseTimeError> {
        let text = tidy(text).replace(DASHES, "-");
        let mut cursor = Cursor(&text);

        let is_year_first = cursor.digits_ahead() == 4;
        let date = cursor.date().ok_or(ParseTimeError::NotATime)?;
        cursor.skip(&[' ', ',', 't', 'T']);
        let time = match cursor.0 {
            "" => Time::midnight(),
            _ => cursor.time_of_day().ok_or(ParseTimeError::NotATime)?,
        };
        let offset = match cursor.0 {
            "" => None,
            zone => Some(offset_of(zone).ok_or_else(|| ParseTimeError::Zone(zone.to_owned()))?),
        };
        Ok(Self { date, is_year_first, time, offset })
    }
}

impl TypedTime {
    /// The moment, in this zone unless one was typed.
    ///
    /// # Errors
    /// If the zone's clocks skip that time, as they do when summer time begins.
    pub fn in_zone(self, zone: &Zone) -> Result<SystemTime, TypedTimeError> {
        let zoned = self.0.zoned(DateOrder::DayFirst, zone).ok_or(TypedTimeError::NotATime)?;
        if zoned.time() != self.0.time {
            let time = zoned.date().to_datetime(self.0.time).strftime("%Y-%m-%d %H:%M").to_string();
            return Err(TypedTimeError::Skipped { time, zone: zone.name() });
        }
        zoned.timestamp().try_into().map_err(|_| TypedTimeError::NotATime)
    }
}

impl FromStr for TypedTime {
    type Err = TypedTimeError;

    fn from_str(text: &str) -> Result<Self, TypedTimeError> {
        let written: WrittenTime = text.parse().map_err(|error| match error {
            ParseTimeError::NotATime => TypedTimeError::NotATime,
            ParseTimeError::Zone(zone) => TypedTimeError::Zone(zone),
        })?;
        let is_a_date = written.zoned(DateOrder::DayFirst, &Zone(TimeZone::UTC)).is_some();
        (written.is_year_first && is_a_date)
            .then_some(Self(written))
            .ok_or(TypedTimeError::NotATime)
    }
}

/// A name, an offset such as `+02:00`, or both, as in `GMT+2`.
fn offset_of(zone: &str) -> Option<Offset> {
    let (name, shift) = zone.split_at(zone.find(['+', '-']).unwrap_or(zone.len()));
    let named_hours = match name.trim() {
        "" => 0,
        name => ZONES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1,
    };

    let minutes = match (named_hours, shift) {
        (hours, "") => 60 * hours,
        (0, shift) => minutes_of(shift)?,
        // `EST-5` could repeat the zone's offset, or add to it.
        _ => return None,
    };
    Offset::from_seconds(60 * minutes).ok()
}

/// `+2`, `-03:30` or `-0330`.
fn minutes_of(shift: &str) -> Option<i32> {
    let sign = if shift.starts_with('-') { -1 } else { 1 };
    let mut cursor = Cursor(shift.strip_prefix(['+', '-'])?.trim_start());

    let is_compact = cursor.digits_ahead() > 2;
    let number = cursor.number()?;
    let (hours, minutes) = if is_compact {
        (number / 100, number % 100)
    } else {
        (number, cursor.number_after(&[':']).unwrap_or(0))
    };
    (cursor.0.is_empty() && minutes < 60)
        .then(|| sign * (60 * i32::from(hours) + i32::from(minutes)))
}

/// The text that is yet to be read.
struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn date(&mut self) -> Option<[i16; 3]> {
        let marks = ['-', '/', '.'];
        Some([self.number()?, self.number_after(&marks)?, self.number_after(&marks)?])
    }

    fn time_of_day(&mut self) -> Option<Time> {
        let mut hour = self.number()?;
        let minute = self.number_after(&[':', '.', 'u', 'U', 'h', 'H'])?;
        let second = self.number_after(&[':', '.']).unwrap_or(0);
        if let Some(fraction) = self.0.strip_prefix('.') {
            self.0 = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
        }
        self.skip(&[' ']);

        for (half, hours) in [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)] {
            if let Some((word, rest)) = self.0.split_at_checked(half.len())
                && word.eq_ignore_ascii_case(half)
            {
                hour = Some(hour).filter(|&hour| hour <= 12)? % 12 + hours;
                self.0 = rest.trim_start();
            }
        }
        Time::new(hour.try_into().ok()?, minute.try_into().ok()?, second.try_into().ok()?, 0).ok()
    }

    fn digits_ahead(&self) -> usize {
        self.0.bytes().take_while(u8::is_ascii_digit).count()
    }

    fn number(&mut self) -> Option<i16> {
        let (digits, rest) = self.0.split_at(self.digits_ahead());
        let number = digits.parse().ok()?;
        self.0 = rest;
        Some(number)
    }

    /// Reads nothing unless both the mark and the number are there.
    fn number_after(&mut self, marks: &[char]) -> Option<i16> {
        let mut ahead = Self(self.0.strip_prefix(marks)?);
        let number = ahead.number()?;
        *self = ahead;
        Some(number)
    }

    fn skip(&mut self, marks: &[char]) {
        self.0 = self.0.trim_start_matches(marks);
    }
}
