use std::{
    io::{self, Write},
    time::Duration,
};

use clap::value_parser;
use ninefold_lab::solve::TimedSolver;
use ninefold_rules::{Move, Position, Rules};

/// Print win, draw or loss for the side to move, and a move that proves it
#[derive(clap::Args)]
pub struct Solve {
    /// standard, most-boards, open-boards or classic
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The position to solve
    #[arg(long)]
    position: String,
    /// Print "unknown" after this many seconds
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u64).range(1..))]
    seconds: u64,
    /// Megabytes for the transposition table; more helps a long solve
    #[arg(long, default_value_t = 32, value_parser = value_parser!(u32).range(1..=1 << 20))]
    hash: u32,
    /// The threads to solve on. With one, the move is the same every time
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Also print a line of play that keeps the result
    #[arg(long)]
    line: bool,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let position = Position::parse(self.rules, &self.position)?;
        anyhow::ensure!(
            position.outcome().is_none(),
            "the game is over: there is nothing to solve"
        );

        let limit = Duration::from_secs(self.seconds);
        let solver = TimedSolver::new(self.hash as usize, self.threads.into(), limit)?;
        let mut output = io::stdout();

        let Some(solution) = solver.solve(&position) else {
            return Ok(writeln!(output, "unknown")?);
        };
        let result = match solution.outcome.winner() {
            Some(winner) if winner == position.turn() => "win",
            Some(_) => "loss",
            None => "draw",
        };
        writeln!(output, "{result} {}", solution.best)?;

        if self.line {
            let line: Vec<_> =
                solver.line(&position, solution).iter().map(Move::to_string).collect();
            writeln!(output, "{}", line.join(" "))?;
        }
        Ok(())
    }
}
