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

/// A command's words, as a shell would find them, except that a backslash escapes only a space or
/// a quote. The others are parts of Windows paths.
fn split(command: &str) -> Result<Vec<String>, BadContestant> {
    // No command can hold a NUL, so it stands in for the backslashes that `shlex` must not see.
    let masked = command.replace('\\', "\0");
    let masked = masked.replace("\0 ", "\\ ").replace("\0\"", "\\\"").replace("\0'", "\\'");

    let words = shlex::split(&masked).filter(|words| !words.is_empty());
    let words = words.ok_or_else(|| BadContestant::NotACommand(command.into()))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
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
}
