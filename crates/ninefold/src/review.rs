use std::io::{self, Write};

use indicatif::ProgressBar;
use ninefold_api::{self as api, ReviewedMove};
use ninefold_engine::Engine;
use ninefold_rules::{Mark, Record};

use crate::input::Input;

const HASH_MEGABYTES: usize = 16;

/// Find the mistakes in a game, and explain them
#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    input: Input,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::new(HASH_MEGABYTES);
        let mut output = io::stdout().lock();

        for (index, game) in self.input.games()?.enumerate() {
            let game = game?;
            let review = review(&mut engine, &game);

            if self.json {
                writeln!(output, "{}", serde_json::to_string(&review)?)?;
                continue;
            }
            if index > 0 {
                writeln!(output)?;
            }
            print_accuracy(&mut output, &game, &review)?;
            print_mistakes(&mut output, &review)?;
        }
        Ok(())
    }
}

fn review(engine: &mut Engine, game: &Record) -> api::Review {
    let bar = ProgressBar::new(game.moves.len() as u64);
    let finished = api::review(engine, &game.clone().into(), &|| false, |_| bar.inc(1));

    bar.finish_and_clear();
    finished.review.expect("nothing stops it")
}

fn print_accuracy(output: &mut impl Write, game: &Record, review: &api::Review) -> io::Result<()> {
    for (mark, accuracy) in [(Mark::X, review.accuracy.x), (Mark::O, review.accuracy.o)] {
        let letter = letter(mark);
        write!(output, "{letter}")?;

        // A control character in a name could give orders to the terminal.
        if let Some((_, name)) = game.tags.iter().find(|(tag, _)| *tag == letter) {
            write!(output, " ({})", name.replace(char::is_control, " "))?;
        }

        match accuracy {
            Some(accuracy) => writeln!(output, ": accuracy {accuracy:.0}%")?,
            None => writeln!(output, ": no moves")?,
        }
    }
    Ok(())
}

fn print_mistakes(output: &mut impl Write, review: &api::Review) -> io::Result<()> {
    for (ply, reviewed) in review.moves.iter().enumerate() {
        let ReviewedMove { mv, judgement: Some(judgement), explanation: Some(why), .. } = reviewed
        else {
            continue;
        };

        let (number, mark) = (ply / 2 + 1, letter(reviewed.mark));
        let turning = if review.turning_points.contains(&ply) { ", a turning point" } else { "" };
        let (before, after) = (reviewed.before.chances, reviewed.after.chances);

        write!(output, "\n{number}. {mark} {mv}: {judgement:?}{turning}. ")?;
        writeln!(output, "{mark}'s chances go from {before:.0}% to {after:.0}%.\n{why}")?;
    }
    Ok(())
}

fn letter(mark: Mark) -> String {
    mark.to_string().to_uppercase()
}
