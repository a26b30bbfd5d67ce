mod totals;

use std::io::{self, Write};

use indicatif::ProgressBar;
use ninefold_api::thinking::HASH_MEGABYTES;
use ninefold_api::{self as api, Language, Voice};
use ninefold_engine::Engine;
use ninefold_lab::arena::Loss;
use ninefold_rules::{Mark, Record};

use crate::input::{BadGames, Input};
use totals::Totals;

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
    /// The language of the sentences, such as de or pt-BR. An unknown one gives English
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,
}

impl Review {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::new(HASH_MEGABYTES);
        let language = Language::preferred(&self.language);
        let mut output = io::stdout().lock();
        let mut bad_games = BadGames::default();
        let games = self.input.games()?.filter_map(|game| {
            bad_games.sift(game.map_err(|refusal| anyhow::Error::msg(refusal.say(language))))
        });

        if self.summary {
            let mut totals = Totals::default();
            for game in games {
                totals.count(&review(&mut engine, &game, language), &Mark::ALL);
            }
            totals.print(&mut output, self.json)?;
            return bad_games.finish();
        }

        for (index, game) in games.enumerate() {
            let review = review(&mut engine, &game, language);

            if self.json {
                writeln!(output, "{}", serde_json::to_string(&review)?)?;
                continue;
            }
            if index > 0 {
                writeln!(output)?;
            }
            write!(output, "{}", review.as_text(&voice(&game, language)))?;
        }
        bad_games.finish()
    }
}

/// The summary of a match's lost games, with the loser's mistakes alone.
pub fn print_losses(output: &mut impl Write, losses: &[Loss]) -> io::Result<()> {
    let mut engine = Engine::new(HASH_MEGABYTES);
    let mut totals = Totals::default();

    for Loss { loser, game } in losses {
        totals.count(&review(&mut engine, game, Language::default()), &[*loser]);
    }
    totals.print(output, false)
}

fn review(engine: &mut Engine, game: &Record, language: Language) -> api::Review {
    let bar = ProgressBar::new(game.moves.len() as u64);
    let finished =
        api::review(engine, &game.clone().into(), &voice(game, language), &|| false, |_| {
            bar.inc(1)
        });

    bar.finish_and_clear();
    finished.review.expect("nothing stops it")
}

/// The players have the names that the record gives them.
fn voice(game: &Record, language: Language) -> Voice {
    let tag = |wanted| game.tags.iter().find(|(name, _)| name == wanted);
    let name = |mark| tag(mark).map(|(_, value)| value.clone());

    Voice { you: None, x: name("X"), o: name("O"), language }
}
