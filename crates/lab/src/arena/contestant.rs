//! A program that takes part in matches, and how to run it.

use std::path::Path;

use ninefold_engine::Level;

#[derive(Debug, thiserror::Error)]
pub enum BadContestant {
    #[error("{0:?} is not a command")]
    NotACommand(String),
    #[error("there is no level {0:?}: choose 1 to {max}", max = Level::MAX)]
    NoSuchLevel(String),
    #[error("{0} takes no options: CodinGame's protocol has none")]
    TakesNoOptions(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Protocol {
    Ugi,
    Codingame,
}

pub struct Contestant {
    /// For reports and records.
    pub(super) name: String,
    pub(super) protocol: Protocol,
    /// The program and its arguments.
    pub(super) command: Vec<String>,
    /// Names and values for `setoption`.
    pub(super) options: Vec<(String, String)>,
}

impl Contestant {
    /// Reads a UGI command, `codingame:COMMAND` or `level:N`. A level is played by the program at
    /// `ninefold`.
    pub fn parse(
        text: &str,
        options: &[(String, String)],
        ninefold: &Path,
    ) -> Result<Self, BadContestant> {
        let settings = options.iter().map(|(name, value)| format!(" {name}={value}"));
        let name = text.to_owned() + &settings.collect::<String>();
        let mut options = options.to_vec();

        let (protocol, command) = match text.split_once(':') {
            Some(("codingame", command)) if options.is_empty() => {
                (Protocol::Codingame, split(command)?)
            }
            Some(("codingame", _)) => return Err(BadContestant::TakesNoOptions(text.into())),
            Some(("level", number)) => {
                let level = number.parse().ok().and_then(Level::new);
                let level = level.ok_or_else(|| BadContestant::NoSuchLevel(number.into()))?;
                options.insert(0, ("Level".into(), level.to_string()));
                (Protocol::Ugi, vec![ninefold.display().to_string(), "engine".into()])
            }
            _ => (Protocol::Ugi, split(text)?),
        };
        Ok(Self { name, protocol, command, options })
    }

    pub(crate) fn ugi(command: &[String]) -> Self {
        let name = command.join(" ");
        Self { name, protocol: Protocol::Ugi, command: command.to_vec(), options: Vec::new() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A command's words. Quotes group them as in a shell, but a backslash escapes only a space or a
/// quote. The others are parts of Windows paths.
fn split(command: &str) -> Result<Vec<String>, BadContestant> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;

    let mut symbols = command.chars().peekable();
    while let Some(symbol) = symbols.next() {
        if open_quote.is_none() && symbol.is_ascii_whitespace() {
            words.extend(word.take());
            continue;
        }

        let word = word.get_or_insert_default();
        match symbol {
            '\\' => {
                let escaped = symbols.next_if(|&next| can_be_escaped(next, open_quote));
                word.push(escaped.unwrap_or('\\'));
            }
            '"' | '\'' if open_quote.is_none() => open_quote = Some(symbol),
            _ if open_quote == Some(symbol) => open_quote = None,
            _ => word.push(symbol),
        }
    }
    words.extend(word);

    if words.is_empty() || open_quote.is_some() {
        return Err(BadContestant::NotACommand(command.into()));
    }
    Ok(words)
}

fn can_be_escaped(symbol: char, open_quote: Option<char>) -> bool {
    match open_quote {
        None => matches!(symbol, ' ' | '"' | '\''),
        Some('"') => symbol == '"',
        Some(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_backslashes_of_windows_paths_survive() {
        for (command, words) in [
            (r"C:\bots\new.exe .\nets\1.bin", [r"C:\bots\new.exe", r".\nets\1.bin"]),
            (r#""C:\My Bots\a.exe" \\host\net"#, [r"C:\My Bots\a.exe", r"\\host\net"]),
            (r#"'C:\My Bots\a.exe' "\\host\net""#, [r"C:\My Bots\a.exe", r"\\host\net"]),
            (r#"./my\ bot Ada\'s\"net"#, ["./my bot", "Ada's\"net"]),
        ] {
            assert_eq!(split(command).unwrap(), words);
        }
    }

    #[test]
    fn quotes_group_words_and_must_be_closed() {
        let command = r#" bot  "" --name="A \"B\"" 'C:\nets\' "it's" "#;
        assert_eq!(split(command).unwrap(), ["bot", "", r#"--name=A "B""#, r"C:\nets\", "it's"]);

        for command in ["", " ", "bot 'open", r#"bot "open\""#] {
            assert!(split(command).is_err(), "{command}");
        }
    }

    #[test]
    fn a_hash_starts_no_comment() {
        assert_eq!(split("bot --name #1 --fast").unwrap(), ["bot", "--name", "#1", "--fast"]);
    }
}
