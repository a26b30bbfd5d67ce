use std::{
    io::{self, BufWriter, Write},
    str::FromStr,
};

use anyhow::anyhow;
use ninefold_notation::{NoSpelling, Spelling, Writer};
use ninefold_rules::{Position, Record};

use crate::input::{Input, parse_spelling};

/// Read games or positions in any spelling, and write them in another
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// A spelling, or `position` for each game's final position
    #[arg(long, value_name = "SPELLING", default_value = "record")]
    to: Target,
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
        let games = self.input.games()?;
        let mut output = BufWriter::new(io::stdout().lock());

        match self.to {
            Target::Position => {
                for game in games {
                    writeln!(output, "{}", final_position(&game?))?;
                }
            }
            Target::Moves(spelling) => {
                let mut writer = Writer::new(spelling);
                for game in games {
                    let text = writer.write(&game?).map_err(no_spelling)?;
                    write!(output, "{text}")?;
                }
            }
        }
        Ok(output.flush()?)
    }
}

fn final_position(game: &Record) -> Position {
    game.moves.iter().fold(game.start, |position, &mv| position.play_unchecked(mv))
}

fn no_spelling(NoSpelling(spelling): NoSpelling) -> anyhow::Error {
    anyhow!("Classic games have no {spelling} spelling: write them as a record.")
}
