//! The command line. Each command parses its flags, calls a library and prints.

#![deny(clippy::print_stdout, reason = "`println!` panics if the reader has left")]

mod arena;
mod backup;
mod bench;
mod book;
mod bot;
mod convert;
mod database;
mod engine;
mod input;
mod lock;
mod moderator;
mod openings;
mod perft;
mod puzzles;
mod reset_password;
mod review;
mod serve;
mod site;
mod solve;
mod train;
mod tune;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A busy server spends a fifth of its time in glibc's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game (the default)
    Serve(serve::Serve),
    Site(site::Site),
    Backup(backup::Backup),
    Restore(backup::Restore),
    ResetPassword(reset_password::ResetPassword),
    Moderator(moderator::Moderator),
    Bot(bot::Bot),
    Convert(convert::Convert),
    Review(review::Review),
    Openings(openings::Openings),
    Puzzles(puzzles::Puzzles),
    Engine(engine::Engine),
    Perft(perft::Perft),
    Solve(solve::Solve),
    Bench(bench::Bench),
    Match(arena::Match),
    Train(train::Train),
    Tune(tune::Tune),
    Book(book::MakeBook),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(command) => command.run(),
        Command::Site(command) => command.run(),
        Command::Backup(command) => command.run(),
        Command::Restore(command) => command.run(),
        Command::ResetPassword(command) => command.run(),
        Command::Moderator(command) => command.run(),
        Command::Bot(command) => command.run(),
        Command::Convert(command) => command.run().or_else(unless_reader_left),
        Command::Review(command) => command.run().or_else(unless_reader_left),
        Command::Openings(command) => command.run().or_else(unless_reader_left),
        Command::Puzzles(command) => command.run().or_else(unless_reader_left),
        Command::Engine(command) => command.run(),
        Command::Perft(command) => command.run().or_else(unless_reader_left),
        Command::Solve(command) => command.run().or_else(unless_reader_left),
        Command::Bench(command) => command.run().or_else(unless_reader_left),
        Command::Match(command) => command.run().or_else(unless_reader_left),
        Command::Train(command) => command.run(),
        Command::Tune(command) => command.run().or_else(unless_reader_left),
        Command::Book(command) => command.run(),
    };
    if let Err(error) = done {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// It is no failure when a reader such as `head` has seen enough.
fn unless_reader_left(error: anyhow::Error) -> anyhow::Result<()> {
    let kind = error.downcast_ref().map(std::io::Error::kind);
    if kind == Some(std::io::ErrorKind::BrokenPipe) { Ok(()) } else { Err(error) }
}
