use std::time::Duration;

use ninefold_rules::{Position, Rules};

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
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
    /// Megabytes for the transposition table; more helps a long solve
    #[arg(long, default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..=4096))]
    hash: u16,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let position = Position::parse(self.rules, &self.position)?;
        anyhow::ensure!(
            position.outcome().is_none(),
            "the game is over: there is nothing to solve"
        );

        let limit = Duration::from_secs(self.seconds);
        let Some(solution) = ninefold_lab::solve(&position, self.hash.into(), limit) else {
            println!("unknown");
            return Ok(());
        };

        let result = match solution.outcome.winner() {
            Some(winner) if winner == position.turn() => "win",
            Some(_) => "loss",
            None => "draw",
        };
        println!("{result} {}", solution.best);
        Ok(())
    }
}
