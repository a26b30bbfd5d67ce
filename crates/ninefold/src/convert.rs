use std::{
    io::{self, BufWriter, Write},
    str::FromStr,
};

use ninefold_notation::{Spelling, Writer};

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
        let mut output = BufWriter::new(io::stdout().lock());
        let mut writer = match self.to {
            Target::Position => None,
            Target::Moves(spelling) => Some(Writer::new(spelling)),
        };
        for game in self.input.games()? {
            let game = game?;
            if let Some(writer) = &mut writer {
                write!(output, "{}", writer.write(&game)?)?;
            } else {
                let end = game.moves.iter().fold(game.start, |at, &play| at.play_unchecked(play));
                writeln!(output, "{end}")?;
            }
        }
        Ok(output.flush()?)
    }
}
