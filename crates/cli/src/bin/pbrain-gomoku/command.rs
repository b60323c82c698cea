//! The manager's lines, parsed into commands.

use std::{
    fmt,
    io::{BufRead, Read},
    str::FromStr,
};

use rules::{Point, Size};

use crate::Refusal;

/// The rest of a longer line is dropped, which the protocol allows.
const LONGEST_LINE: u64 = 1024;

pub enum Command {
    Start(u32),
    Restart,
    Begin,
    Turn(Square),
    Board(Vec<(Square, Owner)>),
    Swap2Board(Vec<Square>),
    Takeback(Square),
    /// None for a key that means nothing here.
    Info(Option<(Setting, i64)>),
    About,
    End,
}

#[derive(Clone, Copy)]
pub enum Setting {
    TurnTime,
    MatchTime,
    TimeLeft,
    Memory,
    Rule,
    Nodes,
    Threads,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

/// A column and a row, from 0 at the top left.
#[derive(Clone, Copy, Debug)]
pub struct Square(u32, u32);

impl Square {
    pub fn of(point: Point, size: Size) -> Self {
        Self(point.x.into(), size.row_from_top(point).into())
    }

    pub fn point(self, size: Size) -> Result<Point, Refusal> {
        size.point_from_top(self.0, self.1)
            .ok_or(Refusal::OffBoard(self))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// The commands in a stream, up to its end.
pub struct Commands<R>(pub R);

impl<R: BufRead> Iterator for Commands<R> {
    type Item = Result<Command, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.line()?;
        let (word, rest) = first_word(&line);
        Some(match word.to_ascii_uppercase().as_str() {
            "START" => numbers(rest, "a size").map(|[size]| Command::Start(size)),
            "RESTART" => Ok(Command::Restart),
            "BEGIN" => Ok(Command::Begin),
            "TURN" => square(rest).map(Command::Turn),
            "BOARD" => self.block(stone)?.map(Command::Board),
            "SWAP2BOARD" => self.block(square)?.map(Command::Swap2Board),
            "TAKEBACK" => square(rest).map(Command::Takeback),
            "INFO" => setting(rest).map(Command::Info),
            "ABOUT" => Ok(Command::About),
            "END" => Ok(Command::End),
            _ => Err(Refusal::Unknown(word.to_owned())),
        })
    }
}

impl<R: BufRead> Commands<R> {
    /// The next line that is not blank.
    fn line(&mut self) -> Option<String> {
        loop {
            let mut bytes = Vec::new();
            self.0
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut bytes)
                .ok()?;
            if *bytes.last()? != b'\n' {
                self.0.skip_until(b'\n').ok()?;
            }
            if !bytes.trim_ascii().is_empty() {
                return Some(String::from_utf8_lossy(bytes.trim_ascii()).into_owned());
            }
        }
    }

    /// The lines up to `DONE`, all read even after a bad one. None if the session ends first.
    fn block<T>(
        &mut self,
        parse: fn(&str) -> Result<T, Refusal>,
    ) -> Option<Result<Vec<T>, Refusal>> {
        let mut items = Vec::new();
        loop {
            match self.line()? {
                line if line.eq_ignore_ascii_case("END") => return None,
                line if line.eq_ignore_ascii_case("DONE") => {
                    return Some(items.into_iter().collect());
                }
                // One more than the largest board holds is enough to be refused.
                line if items.len() <= Size::MAX.area() => items.push(parse(&line)),
                _ => {}
            }
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn numbers<T: FromStr, const N: usize>(
    text: &str,
    expected: &'static str,
) -> Result<[T; N], Refusal> {
    let numbers: Option<Vec<T>> = text
        .split(',')
        .map(|word| word.trim().parse().ok())
        .collect();
    (numbers.and_then(|numbers| numbers.try_into().ok()))
        .ok_or_else(|| Refusal::Malformed(expected, text.to_owned()))
}

fn square(text: &str) -> Result<Square, Refusal> {
    numbers(text, "x,y").map(|[x, y]| Square(x, y))
}

fn stone(text: &str) -> Result<(Square, Owner), Refusal> {
    const EXPECTED: &str = "x,y,1 or x,y,2";
    match numbers(text, EXPECTED)? {
        [x, y, 1] => Ok((Square(x, y), Owner::Brain)),
        [x, y, 2] => Ok((Square(x, y), Owner::Opponent)),
        _ => Err(Refusal::Malformed(EXPECTED, text.to_owned())),
    }
}

fn setting(text: &str) -> Result<Option<(Setting, i64)>, Refusal> {
    let (key, value) = first_word(text);
    let setting = match key.to_ascii_lowercase().as_str() {
        "timeout_turn" => Setting::TurnTime,
        "timeout_match" => Setting::MatchTime,
        "time_left" => Setting::TimeLeft,
        "max_memory" => Setting::Memory,
        "rule" => Setting::Rule,
        "max_node" => Setting::Nodes,
        "thread_num" => Setting::Threads,
        "" => return Err(Refusal::Malformed("a key and a value", text.to_owned())),
        _ => return Ok(None),
    };
    numbers(value, "a number").map(|[value]| Some((setting, value)))
}
