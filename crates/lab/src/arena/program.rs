//! Another program, spoken to in the Gomocup protocol.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, bail};
use engine::Limits;
use rules::{Action, Game, Variant};

use super::player::Player;

pub struct Program {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    limits: Limits,
}

impl Program {
    pub fn launch(path: &Path, limits: Limits) -> anyhow::Result<Self> {
        let process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.with_context(|| format!("cannot run {}", path.display()))?;
        let (input, output) = process
            .stdin
            .take()
            .zip(process.stdout.take())
            .context("no pipes")?;
        Ok(Self {
            process,
            input,
            output: BufReader::new(output).lines(),
            limits,
        })
    }

    /// Sends lines, and returns the answer without the chatter before it.
    fn ask(&mut self, lines: &[String]) -> anyhow::Result<String> {
        self.input
            .write_all((lines.join("\r\n") + "\r\n").as_bytes())?;
        for line in &mut self.output {
            let line = line?;
            match line.split_whitespace().next() {
                None | Some("MESSAGE" | "DEBUG") => {}
                Some("ERROR" | "UNKNOWN") => bail!("the engine answered {line}"),
                Some(_) => return Ok(line),
            }
        }
        bail!("the engine has quit")
    }
}

impl Player for Program {
    fn start(&mut self, variant: Variant) -> anyhow::Result<()> {
        let milliseconds = self.limits.time.map_or(60_000, |time| time.as_millis());
        self.ask(&[
            format!("INFO rule {}", variant.rule().gomocup_code()),
            "INFO timeout_match 0".to_owned(),
            format!("INFO timeout_turn {milliseconds}"),
            format!("INFO max_node {}", self.limits.nodes.unwrap_or(0)),
            "INFO max_memory 25000000".to_owned(),
            format!("START {}", variant.size()),
        ])?;
        Ok(())
    }

    fn reply(&mut self, game: &Game, _seed: u64) -> anyhow::Result<Action> {
        let size = game.size();
        let stones = game.moves().filter_map(|(color, action)| {
            let (point, owner) = (action.point()?, if color == game.to_move() { 1 } else { 2 });
            Some(format!("{},{},{owner}", point.x, size.row_from_top(point)))
        });
        let lines: Vec<_> = ["BOARD".to_owned()]
            .into_iter()
            .chain(stones)
            .chain(["DONE".to_owned()])
            .collect();
        let answer = self.ask(&lines)?;
        let point = answer
            .split_once(',')
            .and_then(|(x, y)| size.point_from_top(x.trim().parse().ok()?, y.trim().parse().ok()?));
        point
            .map(Action::Place)
            .with_context(|| format!("{answer:?} is no move"))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
