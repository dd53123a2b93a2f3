//! A length of time, as rule files and flags write it: `90s`, `15m` or `1h30m`.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

/// About 31 years. Anything shorter can be added to a timestamp or an `Instant` without overflow.
const TOO_LONG: SignedDuration = SignedDuration::from_secs(1_000_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Duration {
    pub millis: i64,
}

/// Every number in `text` needs a unit. The error says what was expected.
pub fn parse_duration(text: &str) -> Result<std::time::Duration, &'static str> {
    match text.parse::<SignedDuration>() {
        Ok(time) if time.is_negative() => Err("expected a time that is not negative"),
        Ok(time) if time >= TOO_LONG => Err("expected a time of less than a billion seconds"),
        Ok(time) => Ok(time.unsigned_abs()),
        Err(_) => Err("expected a time such as 90s, 15m or 1h30m"),
    }
}

impl TryFrom<String> for Duration {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let time = parse_duration(&text).map_err(|expected| format!("`{text}`: {expected}"))?;
        Ok(Self {
            millis: time.as_millis() as i64,
        })
    }
}

impl From<Duration> for String {
    fn from(duration: Duration) -> Self {
        format!("{}ms", duration.millis)
    }
}
