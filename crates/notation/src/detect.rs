//! Finds a game's spelling, by trying each dialect and keeping the one in which it is legal.

use ninefold_rules::Rules;

use crate::{
    Interpretation, ReadError, Spelling,
    dialect::Dialect,
    header::Header,
    parser::{Failure, Parsed, parse},
    token::Token,
};

/// The one legal game that the tokens spell. `spelling` is the user's, if they named one.
pub fn parse_game(
    header: Header,
    tokens: &[Token],
    spelling: Option<Spelling>,
) -> Result<Parsed, ReadError> {
    let mut result = try_dialects(header, tokens, spelling);

    // Rules are never guessed from a fault, but the refusal may point to them.
    if let Err(ReadError::Unreadable { legal_under, .. }) = &mut result
        && header.rules.is_none()
    {
        *legal_under = other_rules_that_fit(header, tokens);
    }
    result
}

/// If no dialect is legal, the fault is that of the first one that got furthest.
fn try_dialects(
    header: Header,
    tokens: &[Token],
    spelling: Option<Spelling>,
) -> Result<Parsed, ReadError> {
    let mut legal: Vec<(Dialect, Parsed)> = Vec::new();
    let mut furthest: Option<Failure> = None;
    for dialect in candidates(header.rules, tokens, spelling) {
        match parse(dialect, header, tokens) {
            Ok(parsed) => legal.push((dialect, parsed)),
            Err(failure) => {
                if furthest.as_ref().is_none_or(|known| failure.progress > known.progress) {
                    furthest = Some(failure);
                }
            }
        }
    }

    let mut legal = legal.into_iter();
    let Some((dialect, parsed)) = legal.next() else {
        return Err(
            furthest.map_or(ReadError::Empty, |failure| failure.fault.in_line(failure.line))
        );
    };

    // A named spelling is read in its full form before its shorter ones, with no question asked.
    if spelling.is_none()
        && let Some((rival_dialect, rival)) = legal.find(|(_, rival)| rival.game != parsed.game)
    {
        return Err(ReadError::Ambiguous {
            line: tokens[0].line,
            one: interpretation(dialect, parsed),
            other: interpretation(rival_dialect, rival),
        });
    }
    Ok(parsed)
}

/// The dialects that are worth trying, given what is known of the rules and the spelling.
fn candidates(
    rules: Option<Rules>,
    tokens: &[Token],
    spelling: Option<Spelling>,
) -> impl Iterator<Item = Dialect> {
    let notes = tokens.iter().flat_map(|token| &token.notes);
    let words = tokens.iter().chain(notes).filter_map(|token| token.kind.as_word()).count();

    Dialect::all().filter(move |&dialect| {
        let is_classic = dialect == Dialect::Classic;
        match (rules, spelling) {
            (Some(rules), _) if !rules.is_ultimate() => is_classic,
            // Only its moves can show that a game with no rules named is `classic`.
            _ if is_classic && (rules.is_some() || words == 0) => false,
            (_, Some(spelling)) => dialect.spelling() == spelling,
            (_, None) => words >= dialect.min_words(),
        }
    })
}

fn other_rules_that_fit(header: Header, tokens: &[Token]) -> Option<Rules> {
    let mut other_rules = Rules::ALL.into_iter().filter(|&rules| rules != Rules::default());
    other_rules
        .find(|&rules| try_dialects(Header { rules: Some(rules), ..header }, tokens, None).is_ok())
}

fn interpretation(dialect: Dialect, parsed: Parsed) -> Interpretation {
    let record = parsed.game.record();
    Interpretation {
        spelling: dialect.spelling(),
        rules: record.start.rules(),
        moves: record.moves,
    }
}
