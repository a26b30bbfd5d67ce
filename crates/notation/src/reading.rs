//! One way to read a game's moves, and how far it gets.

use ninefold_rules::{Mark, Move, Outcome, Position, Record, Rules};

use crate::{
    Refusal, Spelling, letter, quoted,
    spelling::{at_index, on_grid},
    tokens::{Kind, Token},
    unreadable,
};

/// With fewer, and no tag, number or result, a text after a game is taken for moves too many.
pub const LEAST_TOKENS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Spelled(Spelling),
    /// Single digits.
    Classic,
    /// A record's moves with their digits apart: `5 3`.
    Apart,
    /// An index without its mark: `38`.
    BareIndex,
}

/// What a game's tags say.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub rules: Option<Rules>,
    pub first: Option<Mark>,
    pub position: Option<Position>,
    pub result: Option<Outcome>,
}

/// A legal game, and the number of tokens that it took.
pub struct Read {
    pub record: Record,
    pub used: usize,
}

pub struct Failure {
    /// The tokens up to the fault, and whether that was a move at all.
    pub reach: (usize, bool),
    pub refusal: Refusal,
}

impl Reading {
    pub fn all() -> impl Iterator<Item = Self> {
        Spelling::ALL.map(Self::Spelled).into_iter().chain([
            Self::Classic,
            Self::Apart,
            Self::BareIndex,
        ])
    }

    pub fn spelling(self) -> Spelling {
        match self {
            Self::Spelled(spelling) => spelling,
            Self::Classic | Self::Apart => Spelling::Record,
            Self::BareIndex => Spelling::Index,
        }
    }

    /// The words it takes to trust a reading that no one asked for: a slip in a few moves of
    /// another spelling could be legal in this one by chance.
    pub fn least_words(self) -> usize {
        match self {
            Self::Spelled(_) => 0,
            Self::Classic => 3,
            Self::BareIndex => 6,
            Self::Apart => 12,
        }
    }

    fn takes_two_words(self) -> bool {
        matches!(self, Self::Apart | Self::Spelled(Spelling::Codingame))
    }

    fn parse(self, word: &str) -> Option<Move> {
        match (self, word.as_bytes()) {
            (Self::Classic, [_]) => word.parse().ok(),
            (Self::Apart, [_, b' ', _]) => word.replace(' ', "-").parse().ok(),
            (Self::BareIndex, _) => at_index(word),
            (Self::Spelled(Spelling::Codingame), _) => {
                let (row, column) = word.split_once(' ')?;
                on_grid(row.parse().ok()?, column.parse().ok()?)
            }
            (Self::Spelled(spelling), _) => spelling.read(word),
            _ => None,
        }
    }

    /// Plays the tokens out, to their end or to the start of the next game.
    pub fn read(self, setting: Setting, tokens: &[Token]) -> Result<Read, Failure> {
        let rules =
            if self == Self::Classic { Rules::Classic } else { setting.rules.unwrap_or_default() };
        let first = setting
            .first
            .or_else(|| tokens.iter().find_map(|token| self.mark_named(token))?)
            .unwrap_or(Mark::X);
        let start = setting.position.unwrap_or(Position::new(rules, first));
        let mut record =
            Record { tags: Vec::new(), start, moves: Vec::new(), result: setting.result };
        let (mut position, mut used, mut line, mut widest_gap, mut number) = (start, 0, 0, 0, None);
        while let Some(token) = tokens.get(used) {
            let gap = if used == 0 { 0 } else { token.line - line };
            if position.outcome().is_some() && opens_a_game(&tokens[used..], gap > widest_gap) {
                break;
            }
            (used, line, widest_gap) = (used + 1, token.line, widest_gap.max(gap));
            let (ply, reached) = (record.moves.len() + 1, used);
            let fail = |is_a_move, why: String| Failure {
                reach: (reached, is_a_move),
                refusal: unreadable(line, why),
            };
            if self.mark_named(token).flatten().is_some_and(|mark| mark != position.turn()) {
                return Err(fail(
                    true,
                    format!("Move {ply} must be {}'s.", letter(position.turn())),
                ));
            }
            match &token.kind {
                Kind::Number(n) if number.is_none() && *n != 1 && setting.position.is_none() => {
                    return Err(fail(
                        false,
                        format!("The numbers start at {n}, so moves are missing."),
                    ));
                }
                Kind::Number(n) => number = Some(n),
                Kind::Result(Some(_))
                    if record.result.is_some_and(
                        |tag| !matches!(token.kind, Kind::Result(Some(last)) if last == tag),
                    ) =>
                {
                    return Err(fail(true, "This result is not the one in the Result tag.".into()));
                }
                Kind::Result(result) => record.result = record.result.or(*result),
                Kind::Word(word) | Kind::Title(word) => {
                    let mut word = word.clone();
                    if let Some(Token { kind: Kind::Word(second), .. }) =
                        tokens.get(used).filter(|_| self.takes_two_words())
                    {
                        (word, used) = (format!("{word} {second}"), used + 1);
                    }
                    // Only the rules can tell that "1.5" is a number and a cell.
                    if let (Some(Rules::Classic), [b'1'..=b'9', b'.', _]) =
                        (setting.rules, word.as_bytes())
                    {
                        word.drain(..2);
                    }
                    let Some(play) = self.parse(&word) else {
                        let example =
                            self.spelling().write("5-3".parse().expect("a move"), Mark::X);
                        let example =
                            example.filter(|_| self != Self::Classic).unwrap_or("5".into());
                        return Err(fail(
                            false,
                            format!(
                                "Move {ply}, {}, is not a move such as {example}.",
                                quoted(&word)
                            ),
                        ));
                    };
                    position = position.play(play).map_err(|why| {
                        let number = number.map(|n| format!("{n}. ")).unwrap_or_default();
                        fail(true, format!("Move {ply} ({number}{word}) is illegal. {why}"))
                    })?;
                    record.moves.push(play);
                }
                Kind::Mark(_) | Kind::Tag(_) => {}
            }
        }
        if let (Some(stated), Some(actual)) = (record.result, position.outcome())
            && stated != actual
        {
            let why =
                format!("The result says {}, but the board shows {}.", told(stated), told(actual));
            return Err(Failure {
                reach: (usize::MAX, true),
                refusal: unreadable(line.max(1), why),
            });
        }
        record.result = record.result.or(position.outcome());
        Ok(Read { record, used })
    }

    /// For a token that is part of a move, the mark that it names, if any.
    fn mark_named(self, token: &Token) -> Option<Option<Mark>> {
        match &token.kind {
            Kind::Mark(mark) => Some(Some(*mark)),
            Kind::Word(word)
                if self == Self::Spelled(Spelling::Index) && self.parse(word).is_some() =>
            {
                Some(word[..1].parse().ok())
            }
            Kind::Word(_) => Some(None),
            _ => None,
        }
    }
}

/// Whether what follows a finished game is another, and not a few moves too many.
fn opens_a_game(rest: &[Token], set_apart: bool) -> bool {
    match rest[0].kind {
        Kind::Title(_) => true,
        Kind::Word(_) | Kind::Mark(_) => set_apart && rest.len() >= LEAST_TOKENS,
        _ => false,
    }
}

fn told(outcome: Outcome) -> String {
    outcome.winner().map_or("a draw".into(), |winner| format!("a win for {}", letter(winner)))
}
