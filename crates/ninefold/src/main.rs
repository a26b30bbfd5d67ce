//! The command line. Each command parses its flags, calls a library and prints.

mod engine;
mod perft;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Engine(engine::Engine),
    Perft(perft::Perft),
}

fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Engine(command) => command.run(),
        Command::Perft(command) => command.run(),
    };
    if let Err(error) = done {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
