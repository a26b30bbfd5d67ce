use std::{
    io::{self, BufWriter, Write},
    str::FromStr,
};

use anyhow::{anyhow, bail};
use ninefold_notation::{NoSpelling, Spelling, Writer};

use crate::input::{BadGames, Input, parse_spelling};

/// Read games or positions in any spelling, and write them in another
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// A spelling, or `position` for each game's final position
    #[arg(long, value_name = "SPELLING", default_value = "record")]
    to: Target,
    /// Keep comments and side lines, which only a record can hold
    #[arg(long)]
    notes: bool,
}

#[derive(Clone, Copy)]
enum Target {
    Position,
    Moves(Spelling),
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("position") {
            return Ok(Self::Position);
        }
        parse_spelling(text)
            .map(Self::Moves)
            .map_err(|choices| format!("{choices}; or choose position"))
    }
}

impl Convert {
    pub fn run(self) -> anyhow::Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        let mut bad_games = BadGames::default();

        match (self.to, self.notes) {
            (Target::Moves(Spelling::Record), true) => {
                let games = self.input.games_with_notes()?;
                for (index, game) in games.filter_map(|game| bad_games.sift(game)).enumerate() {
                    let separator = if index > 0 { "\n" } else { "" };
                    write!(output, "{separator}{game}")?;
                }
            }
            (_, true) => bail!("Only a record can hold notes: leave out --notes or --to."),
            (Target::Position, false) => {
                for game in self.input.games()?.filter_map(|game| bad_games.sift(game)) {
                    writeln!(output, "{}", game.start.after(&game.moves))?;
                }
            }
            (Target::Moves(spelling), false) => {
                let mut writer = Writer::new(spelling);
                let texts =
                    self.input.games()?.map(|game| writer.write(&game?).map_err(no_spelling));
                for text in texts.filter_map(|text| bad_games.sift(text)) {
                    write!(output, "{text}")?;
                }
            }
        }

        output.flush()?;
        bad_games.finish()
    }
}

fn no_spelling(NoSpelling(spelling): NoSpelling) -> anyhow::Error {
    anyhow!("Classic games have no {spelling} spelling: write them as a record.")
}
