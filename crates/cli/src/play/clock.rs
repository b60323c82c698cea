//! A time control as people write it.

use rules::TimeControl;

#[derive(Debug, thiserror::Error)]
#[error("not a time control such as 5+3 or 30s")]
pub struct NotAClock;

/// `5+3` is minutes and the seconds that each turn adds, `5` adds none, and `90s+2` starts with
/// seconds. `30s` alone is for each move.
pub fn parse(typed: &str) -> Result<TimeControl, NotAClock> {
    let plain: String = typed.chars().map(text::plain).collect();
    control(&plain.replace(' ', "")).ok_or(NotAClock)
}

fn control(plain: &str) -> Option<TimeControl> {
    if plain == "none" {
        return Some(TimeControl::Unlimited);
    }
    let (start, added) = plain.split_once('+').unzip();
    let start = start.unwrap_or(plain);
    let in_seconds = start.strip_suffix('s');
    let seconds = match in_seconds {
        Some(seconds) => seconds.parse().ok(),
        None => (start.trim_end_matches('m').parse::<u16>().ok()?).checked_mul(60),
    };
    let seconds = seconds.filter(|&seconds| seconds > 0)?;
    if in_seconds.is_some() && added.is_none() {
        return Some(TimeControl::PerMove { seconds });
    }
    let increment = added.unwrap_or("0").trim_end_matches('s').parse().ok()?;
    Some(TimeControl::Increment { seconds, increment })
}
