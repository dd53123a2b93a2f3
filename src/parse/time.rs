//! Time stamps as logs write them, which is often without a year or a zone.

use jiff::civil::DateTime;
use jiff::tz::Offset;

/// Stands in for a missing year. It is a leap year, so that every day is valid.
pub const NO_YEAR: i16 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Since the epoch, taking a missing year as [`NO_YEAR`] and a missing zone as UTC.
    pub millis: i64,
    pub has_year: bool,
    /// Minutes east of UTC, if the stamp says.
    pub zone: Option<i16>,
}

impl Stamp {
    /// Seconds or milliseconds since the epoch, told apart by their size.
    pub fn from_epoch(number: f64) -> Option<Self> {
        let millis = if number > 1e11 {
            number
        } else {
            number * 1000.0
        };
        (1e11..1e13).contains(&millis).then_some(Self {
            millis: millis as i64,
            has_year: true,
            zone: Some(0),
        })
    }

    fn new(year: Option<i16>, month: i16, day: i16, clock: i64, zone: Option<i16>) -> Option<Self> {
        let midnight =
            DateTime::new(year.unwrap_or(NO_YEAR), month as i8, day as i8, 0, 0, 0, 0).ok()?;
        let midnight = Offset::UTC.to_timestamp(midnight).ok()?.as_millisecond();
        let millis = midnight + clock - i64::from(zone.unwrap_or(0)) * 60_000;
        Some(Self {
            millis,
            has_year: year.is_some(),
            zone,
        })
    }
}

fn digits(text: &str, count: usize) -> Option<(i16, &str)> {
    let mut value = 0;
    for digit in text.as_bytes().get(..count)? {
        if !digit.is_ascii_digit() {
            return None;
        }
        value = value * 10 + i16::from(digit - b'0');
    }
    Some((value, text.get(count..)?))
}

/// The number that two digits make.
fn pair(tens: u8, ones: u8) -> Option<i16> {
    (tens.is_ascii_digit() && ones.is_ascii_digit())
        .then(|| i16::from((tens - b'0') * 10 + (ones - b'0')))
}

/// `10:15:00`, with any fraction, as milliseconds since midnight.
pub fn clock(text: &str) -> Option<(i64, &str)> {
    let [h0, h1, b':', m0, m1, b':', s0, s1] = *text.as_bytes().first_chunk()? else {
        return None;
    };
    let (hour, minute, second) = (pair(h0, h1)?, pair(m0, m1)?, pair(s0, s1)?);
    let mut rest = text.get("10:15:00".len()..)?;
    let mut millis = ((i64::from(hour) * 60 + i64::from(minute)) * 60 + i64::from(second)) * 1000;
    if let Some(fraction) = rest.strip_prefix(['.', ',']) {
        let length = fraction.bytes().take_while(u8::is_ascii_digit).count();
        let places = fraction.bytes().take(length).zip([100, 10, 1]);
        millis += places
            .map(|(digit, place)| i64::from(digit - b'0') * place)
            .sum::<i64>();
        if length > 0 {
            rest = &fraction[length..];
        }
    }
    (hour < 24 && minute < 60 && second <= 60).then_some((millis, rest))
}

fn zone(text: &str) -> Option<(i16, &str)> {
    if let Some(rest) = text.strip_prefix('Z').or_else(|| text.strip_prefix(" UTC")) {
        return Some((0, rest));
    }
    let text = text
        .strip_prefix(' ')
        .filter(|rest| rest.get(1..).and_then(|r| digits(r, 4)).is_some())
        .unwrap_or(text);
    let (hours, rest) = digits(text.strip_prefix(['+', '-'])?, 2)?;
    let (minutes, rest) = digits(rest.strip_prefix(':').unwrap_or(rest), 2).unwrap_or((0, rest));
    let sign = if text.starts_with('-') { -1 } else { 1 };
    (hours <= 14).then_some((sign * (hours * 60 + minutes), rest))
}

/// `2024-03-05T10:15:00.123+01:00` and its relatives, at the start of `text`.
pub fn iso(text: &str) -> Option<(Stamp, &str)> {
    let [
        y0,
        y1,
        y2,
        y3,
        b'-' | b'/',
        m0,
        m1,
        b'-' | b'/',
        d0,
        d1,
        b'T' | b' ',
    ] = *text.as_bytes().first_chunk()?
    else {
        return None;
    };
    let (year, month, day) = (
        pair(y0, y1)? * 100 + pair(y2, y3)?,
        pair(m0, m1)?,
        pair(d0, d1)?,
    );
    let (clock, rest) = clock(text.get("2024-03-05T".len()..)?)?;
    let (zone, rest) = zone(rest).map_or((None, rest), |(zone, rest)| (Some(zone), rest));
    Some((Stamp::new(Some(year), month, day, clock, zone)?, rest))
}

/// systemd's `Tue 2024-03-05 10:15:00 CET`. A zone's letters are passed over, since they are ambiguous.
pub fn with_weekday(text: &str) -> Option<(Stamp, &str)> {
    const DAYS: [&str; 7] = ["Mon ", "Tue ", "Wed ", "Thu ", "Fri ", "Sat ", "Sun "];
    let (day, date) = text.split_at_checked(DAYS[0].len())?;
    if !DAYS.contains(&day) {
        return None;
    }
    let (mut stamp, rest) = iso(date)?;
    if stamp.zone.is_some() {
        return Some((stamp, rest));
    }
    let rest = rest.strip_prefix(' ')?;
    let (name, after) = rest.split_at(rest.find(' ')?);
    // A zone with no letters is called `+03`.
    if let Some((minutes, _)) = zone(name) {
        stamp.millis -= i64::from(minutes) * 60_000;
        stamp.zone = Some(minutes);
    }
    Some((stamp, after))
}

/// `1709633700.123456`.
pub fn epoch_micros(text: &str) -> Option<(Stamp, &str)> {
    let (number, rest) = text.split_at_checked("1709633700.123456".len())?;
    let (seconds, micros) = number.split_at_checked("1709633700".len())?;
    let micros: u32 = micros.strip_prefix('.')?.parse().ok()?;
    let seconds: u32 = seconds.parse().ok()?;
    let millis = f64::from(seconds) * 1000.0 + f64::from(micros / 1000);
    Some((Stamp::from_epoch(millis)?, rest))
}

/// The assisted agent's `05-03-2024 10:15:00`.
pub fn day_first(text: &str) -> Option<Stamp> {
    let (day, rest) = digits(text, 2)?;
    let (month, rest) = digits(rest.strip_prefix('-')?, 2)?;
    let (year, rest) = digits(rest.strip_prefix('-')?, 4)?;
    Stamp::new(
        Some(year),
        month,
        day,
        clock(rest.strip_prefix(' ')?)?.0,
        None,
    )
}

/// klog's `0305 10:15:00.123456`.
pub fn klog(text: &str) -> Option<(Stamp, &str)> {
    let (month, rest) = digits(text, 2)?;
    let (day, rest) = digits(rest, 2)?;
    let (clock, rest) = clock(rest.strip_prefix(' ')?)?;
    Some((Stamp::new(None, month, day, clock, None)?, rest))
}

/// `Mar 05 10:15:00`. With a month in another language, the time is unknown.
pub fn syslog(text: &str) -> Option<(Option<Stamp>, &str)> {
    const MONTHS: [&str; 12] = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ];
    const LONGEST_MONTH: usize = 20;
    let head = &text.as_bytes()[..text.len().min(LONGEST_MONTH)];
    let (month, rest) = text.split_at(memchr::memchr(b' ', head)?);
    let rest = rest.trim_ascii_start();
    let (day, rest) = digits(rest, 2).or_else(|| digits(rest, 1))?;
    let (clock, rest) = clock(rest.strip_prefix(' ')?)?;
    let month = MONTHS
        .iter()
        .position(|name| name.eq_ignore_ascii_case(month));
    Some((
        month.and_then(|month| Stamp::new(None, month as i16 + 1, day, clock, None)),
        rest,
    ))
}

/// What `date` prints: `Tue Mar  5 10:15:00 UTC 2024`. Only a numeric zone, or UTC, is understood.
pub fn date_command(text: &str) -> Option<Stamp> {
    let (stamp, rest) = syslog(text.split_once(' ')?.1)?;
    let year: i16 = rest.split_whitespace().last()?.parse().ok()?;
    let civil = Offset::UTC.to_datetime(jiff::Timestamp::from_millisecond(stamp?.millis).ok()?);
    let zone = zone(rest)
        .or_else(|| zone(rest.trim_start()))
        .map(|(zone, _)| zone);
    Stamp::new(
        Some(year),
        civil.month().into(),
        civil.day().into(),
        stamp?.millis.rem_euclid(86_400_000),
        zone,
    )
}
