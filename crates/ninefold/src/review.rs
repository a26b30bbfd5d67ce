use std::io::{self, Write};

use indicatif::ProgressBar;
use ninefold_coach::{ReviewedMove, review};
use ninefold_engine::Engine;
use ninefold_rules::{Mark, Record};
use serde_json::json;

use crate::input::Input;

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
        let (mut engine, mut output) = (Engine::new(16), io::stdout().lock());
        for (earlier, game) in self.input.games()?.enumerate() {
            let game = game?;
            let bar = ProgressBar::new(game.moves.len() as u64);
            let review = review(&mut engine, &game.start, &game.moves, &|| false, |_| bar.inc(1));
            let review = review.expect("nothing stops it");
            bar.finish_and_clear();
            if self.json {
                writeln!(output, "{}", as_json(&review))?;
            } else {
                write!(output, "{}", if earlier > 0 { "\n" } else { "" })?;
                print(&mut output, &game, &review)?;
            }
        }
        Ok(())
    }
}

fn as_json(review: &ninefold_coach::Review) -> serde_json::Value {
    let as_json = |reviewed: &ReviewedMove| {
        json!({
            "move": reviewed.play,
            "mark": reviewed.position.turn(),
            "best": reviewed.best_line[0],
            "judgement": reviewed.judgement(),
            "explanation": reviewed.fault.as_ref().map(|(_, explanation)| &explanation.text),
            "before": reviewed.before,
            "after": reviewed.after,
        })
    };
    json!({
        "moves": review.moves.iter().map(as_json).collect::<Vec<_>>(),
        "chances": review.chances,
        "accuracy": {"x": review.accuracy(Mark::X), "o": review.accuracy(Mark::O)},
        "turning_points": review.turning_points(),
    })
}

fn print(
    output: &mut impl Write,
    game: &Record,
    review: &ninefold_coach::Review,
) -> io::Result<()> {
    let letter = |mark: Mark| mark.to_string().to_uppercase();
    for mark in Mark::ALL {
        let name = game.tags.iter().find(|(tag, _)| *tag == letter(mark));
        let name = name.map(|(_, name)| format!(" ({})", name.replace(char::is_control, " ")));
        let accuracy = review
            .accuracy(mark)
            .map_or("no moves".into(), |accuracy| format!("accuracy {accuracy:.0}%"));
        writeln!(output, "{}{}: {accuracy}", letter(mark), name.unwrap_or_default())?;
    }
    let turning_points = review.turning_points();
    for (ply, reviewed) in review.moves.iter().enumerate() {
        let ReviewedMove {
            position,
            play,
            before,
            after,
            fault: Some((judgement, explanation)),
            ..
        } = reviewed
        else {
            continue;
        };
        let (number, mark) = (ply / 2 + 1, letter(position.turn()));
        let turning = if turning_points.contains(&ply) { ", a turning point" } else { "" };
        let chances =
            format!("{mark}'s chances go from {:.0}% to {:.0}%", before.chances, after.chances);
        writeln!(
            output,
            "\n{number}. {mark} {play}: {judgement:?}{turning}. {chances}.\n{}",
            explanation.text
        )?;
    }
    Ok(())
}
