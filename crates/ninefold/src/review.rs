mod totals;

use std::io::{self, Write};

use indicatif::ProgressBar;
use ninefold_api::{self as api, ReviewedMove, Voice};
use ninefold_engine::Engine;
use ninefold_lab::arena::Loss;
use ninefold_rules::{Mark, Record};

use crate::input::{BadGames, Input};
use totals::Totals;

const HASH_MEGABYTES: usize = 16;

/// Find the mistakes in a game, and explain them
#[derive(clap::Args)]
pub struct Review {
    #[command(flatten)]
    input: Input,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Print only totals over all games, by reason
    #[arg(long)]
    summary: bool,
}

impl Review {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::new(HASH_MEGABYTES);
        let mut output = io::stdout().lock();
        let mut bad_games = BadGames::default();
        let games = self.input.games()?.filter_map(|game| bad_games.sift(game));

        if self.summary {
            let mut totals = Totals::default();
            for game in games {
                totals.count(&review(&mut engine, &game), &Mark::ALL);
            }
            totals.print(&mut output, self.json)?;
            return bad_games.finish();
        }

        for (index, game) in games.enumerate() {
            let review = review(&mut engine, &game);

            if self.json {
                writeln!(output, "{}", serde_json::to_string(&review)?)?;
                continue;
            }
            if index > 0 {
                writeln!(output)?;
            }
            print_accuracy(&mut output, &game, &review)?;
            print_story(&mut output, &review)?;
            print_opening(&mut output, &review)?;
            print_mistakes(&mut output, &review)?;
        }
        bad_games.finish()
    }
}

/// The summary of a match's lost games, with the loser's mistakes alone.
pub fn print_losses(output: &mut impl Write, losses: &[Loss]) -> io::Result<()> {
    let mut engine = Engine::new(HASH_MEGABYTES);
    let mut totals = Totals::default();

    for Loss { loser, game } in losses {
        totals.count(&review(&mut engine, game), &[*loser]);
    }
    totals.print(output, false)
}

fn review(engine: &mut Engine, game: &Record) -> api::Review {
    let bar = ProgressBar::new(game.moves.len() as u64);
    let finished =
        api::review(engine, &game.clone().into(), &voice(game), &|| false, |_| bar.inc(1));

    bar.finish_and_clear();
    finished.review.expect("nothing stops it")
}

/// The players have the names that the record gives them.
fn voice(game: &Record) -> Voice {
    let name = |mark| game.tags.iter().find(|(tag, _)| *tag == letter(mark));
    let [x, o] = Mark::ALL.map(|mark| name(mark).map(|(_, name)| name.clone()));

    Voice { you: None, x, o }
}

fn print_accuracy(output: &mut impl Write, game: &Record, review: &api::Review) -> io::Result<()> {
    for (mark, accuracy) in [(Mark::X, review.accuracy.x), (Mark::O, review.accuracy.o)] {
        let letter = letter(mark);
        write!(output, "{letter}")?;

        let name = voice(game).name(mark);
        if name != letter {
            write!(output, " ({name})")?;
        }

        match accuracy {
            Some(accuracy) => writeln!(output, ": accuracy {accuracy:.0}%")?,
            None => writeln!(output, ": no moves")?,
        }
    }
    Ok(())
}

fn print_story(output: &mut impl Write, review: &api::Review) -> io::Result<()> {
    let decisive = review.moments.iter().find(|moment| Some(moment.index) == review.decisive);
    if let Some(api::Moment { index, explanation, .. }) = decisive {
        let (number, mv) = (index / 2 + 1, &review.moves[*index].mv);
        writeln!(output, "Decided by {number}. {mv}: {}", explanation.headline)?;
    }
    if let Some(habit) = &review.habit {
        writeln!(output, "To work on: {}", habit.headline)?;
    }
    Ok(())
}

fn print_opening(output: &mut impl Write, review: &api::Review) -> io::Result<()> {
    let Some(api::GameOpening { name, book_moves }) = &review.opening else { return Ok(()) };

    write!(output, "Opening: {name}. ")?;
    match review.moves.get(*book_moves) {
        Some(next) => writeln!(output, "New ground from {}. {}", book_moves / 2 + 1, next.mv),
        None => writeln!(output, "Every move is in the book"),
    }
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
