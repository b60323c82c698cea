//! A time control as links and SGF write it: `300+3` or `30/move`, in seconds.

use rules::TimeControl;

const PER_MOVE: &str = "/move";

/// Empty for unlimited time.
pub fn write(control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => String::new(),
        TimeControl::Increment { seconds, increment } => format!("{seconds}+{increment}"),
        TimeControl::PerMove { seconds } => format!("{seconds}{PER_MOVE}"),
    }
}

pub fn read(text: &str) -> Option<TimeControl> {
    let text = text.replace(char::is_whitespace, "").to_ascii_lowercase();
    let positive = |number: &str| number.parse().ok().filter(|&seconds| seconds > 0);
    Some(match text.split_once('+') {
        Some((seconds, increment)) => TimeControl::Increment {
            seconds: positive(seconds)?,
            increment: increment.parse().ok()?,
        },
        None => TimeControl::PerMove {
            seconds: positive(text.strip_suffix(PER_MOVE)?)?,
        },
    })
}
