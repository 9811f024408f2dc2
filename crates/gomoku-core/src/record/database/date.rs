//! Dates, as far as a record gives them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::support::excerpt::excerpt;

/// A year, a month or a day. It prints as `2024`, `2024-05` or `2024-05-01`.
///
/// It parses from the spellings that records have, such as `2024.05.01 09:30`, `2024/5/1`,
/// `20240501`, `2024年5月1日` and `31.05.2024`. Of `01/05/2024`, which may be in January or in May,
/// only the year is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

/// The text is not a [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date such as 2024, 2024-05 or 2024-05-01")]
pub struct ParseDateError(String);

const MONTHS: RangeInclusive<u8> = 1..=12;
const DAYS: RangeInclusive<u8> = 1..=31;

/// A day as its year, month and day, which sort in order of time.
pub(super) type Day = (u16, u8, u8);

impl Date {
    pub(super) fn first_day(self) -> Day {
        (self.year, self.month.unwrap_or(*MONTHS.start()), self.day.unwrap_or(*DAYS.start()))
    }

    pub(super) fn last_day(self) -> Day {
        (self.year, self.month.unwrap_or(*MONTHS.end()), self.day.unwrap_or(*DAYS.end()))
    }

    /// `None` if a part is out of range. Records write an unknown month or day as 0.
    fn new(year: &str, month: Option<&str>, day: Option<&str>) -> Option<Date> {
        let part =
            |text: Option<&str>, range: RangeInclusive<u8>| match text.map_or(Ok(0), str::parse) {
                Ok(0) => Some(None),
                Ok(number) if range.contains(&number) => Some(Some(number)),
                _ => None,
            };
        let month = part(month, MONTHS)?;
        Some(Date { year: year.parse().ok()?, month, day: month.and(part(day, DAYS)?) })
    }
}

impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Date, ParseDateError> {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
        let date = match numbers.take(3).collect::<Vec<_>>()[..] {
            [all, ..] if all.len() == 8 => Date::new(&all[..4], Some(&all[4..6]), Some(&all[6..])),
            [year, ref rest @ ..] if year.len() == 4 => {
                Date::new(year, rest.first().copied(), rest.get(1).copied())
            }
            [first, second, year] if year.len() == 4 => {
                let readings = [(first, second), (second, first)]
                    .map(|(month, day)| Date::new(year, Some(month), Some(day)));
                match readings {
                    [Some(one), Some(other)] if one != other => Date::new(year, None, None),
                    [one, other] => one.or(other),
                }
            }
            [_, year, ..] if year.len() == 4 => Date::new(year, None, None),
            _ => None,
        };
        date.ok_or_else(|| ParseDateError(excerpt(text)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        self.month.into_iter().chain(self.day).try_for_each(|part| write!(f, "-{part:02}"))
    }
}
