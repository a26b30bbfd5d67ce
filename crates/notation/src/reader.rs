//! Tokens to games.

use std::{cmp::Reverse, io::BufRead};

use ninefold_rules::{Record, Rules};

use crate::{
    Refusal, Spelling,
    lines::{Lines, plain},
    positions, quoted,
    reading::{LEAST_TOKENS, Read, Reading, Setting},
    tags::Tag,
    tokens::{Kind, Token, Tokens},
    unreadable, words,
};

const MOST_TAGS: usize = 100;
/// More than 81 moves can take, each with a number, a mark and two words.
const MOST_TOKENS: usize = 400;

/// What the user says about a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assume {
    /// Without one, every spelling is tried.
    pub spelling: Option<Spelling>,
    /// For the games that name none.
    pub rules: Option<Rules>,
}

/// The games of a text, one at a time, up to the first refusal. A position is a game of no moves.
pub struct Reader<R> {
    tokens: Tokens<R>,
    assume: Assume,
    found_any: bool,
    refused: bool,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R, assume: Assume) -> Result<Self, Refusal> {
        Ok(Self {
            tokens: Tokens::new(Lines::new(input)?),
            assume,
            found_any: false,
            refused: false,
        })
    }

    fn game(&mut self) -> Result<Option<Record>, Refusal> {
        let tags = self.tags()?;
        let length = self.length()?;
        let tokens = &self.tokens.ahead.make_contiguous()[..length];
        let has_tags = !tags.is_empty();
        let Some(line) = tags.first().map(|tag| tag.0).or(tokens.first().map(|token| token.line))
        else {
            return if self.found_any { Ok(None) } else { Err(Refusal::Empty) };
        };
        let (setting, others) = interpret(tags, self.assume.rules)?;
        let read = choose(setting, tokens, self.assume.spelling)
            .map_err(|refusal| suggest_rules(refusal, setting, tokens))?;
        let has_moves_or_position = !read.record.moves.is_empty() || setting.position.is_some();
        let has_result = matches!(tokens.last(), Some(Token { kind: Kind::Result(_), .. }));
        let is_numbered = matches!(tokens.first(), Some(Token { kind: Kind::Number(_), .. }));
        // What is left over after a game must not pass for another one.
        let is_game = match (self.found_any, has_tags) {
            (false, _) => has_moves_or_position || has_tags || has_result,
            (true, true) => has_moves_or_position || has_result,
            (true, false) => {
                has_moves_or_position && (has_result || is_numbered || length >= LEAST_TOKENS)
            }
        };
        if !is_game {
            let why = if self.found_any {
                "The game is over, and this is not the start of another."
            } else {
                "There is no move here."
            };
            return Err(unreadable(line, why));
        }
        self.tokens.ahead.drain(..read.used);
        self.found_any = true;
        Ok(Some(Record { tags: others, ..read.record }))
    }

    /// Takes the tags and titles above the moves. A name that comes again starts the next game.
    fn tags(&mut self) -> Result<Vec<(usize, Tag)>, Refusal> {
        let mut tags: Vec<(usize, Tag)> = Vec::new();
        while let Some(token) = self.tokens.peek(0)? {
            match &token.kind {
                Kind::Tag(_) if tags.len() == MOST_TAGS => {
                    return Err(unreadable(
                        token.line,
                        format!("A game may have up to {MOST_TAGS} tags."),
                    ));
                }
                Kind::Tag(new) if tags.iter().any(|(_, tag)| tag.name == new.name) => {
                    if tags.iter().any(|(_, tag)| tag.name == "Position") {
                        break;
                    }
                    return Err(unreadable(
                        token.line,
                        format!("The tag {} comes twice.", quoted(&new.name)),
                    ));
                }
                Kind::Tag(_) | Kind::Title(_) => {}
                _ => break,
            }
            if let Some(Token { line, kind: Kind::Tag(tag) }) = self.tokens.ahead.pop_front() {
                tags.push((line, tag));
            }
        }
        Ok(tags)
    }

    /// How many tokens lie before the next game's tags or first number, or up to a result.
    fn length(&mut self) -> Result<usize, Refusal> {
        let (mut length, mut titles, mut past_first_number) = (0, 0, false);
        while length < MOST_TOKENS {
            match self.tokens.peek(length)?.map(|token| &token.kind) {
                None => break,
                Some(Kind::Tag(_)) => return Ok(length - titles),
                Some(Kind::Number(1)) if past_first_number => return Ok(length - titles),
                Some(Kind::Result(_)) => return Ok(length + 1),
                Some(kind) => {
                    past_first_number |= matches!(kind, Kind::Number(2..));
                    titles = if matches!(kind, Kind::Title(_)) { titles + 1 } else { 0 };
                }
            }
            length += 1;
        }
        match self.tokens.ahead.get(length) {
            Some(token)
                if !self.tokens.ahead.iter().any(|token| matches!(token.kind, Kind::Word(_))) =>
            {
                Err(unreadable(token.line, "There is no move here."))
            }
            _ => Ok(length),
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = if self.refused { Ok(None) } else { self.game() };
        self.refused |= game.is_err();
        game.transpose()
    }
}

/// Parts the tags that set up the game from those that only describe it.
fn interpret(
    mut tags: Vec<(usize, Tag)>,
    rules: Option<Rules>,
) -> Result<(Setting, Vec<(String, String)>), Refusal> {
    let (mut setting, mut others) = (Setting { rules, ..Setting::default() }, Vec::new());
    tags.sort_by_key(|(_, tag)| tag.name == "Position");
    for (line, Tag { name, value }) in tags {
        let text = plain(&value);
        let text = text.trim();
        let refuse = |choices| {
            unreadable(line, format!("{name} cannot be {}: choose {choices}.", quoted(text)))
        };
        match &name[..] {
            "Rules" => {
                let rules = text.replace([' ', '_'], "-").parse();
                setting.rules = Some(
                    rules.map_err(|_| refuse("standard, most-boards, open-boards or classic"))?,
                );
            }
            "First" => setting.first = Some(text.parse().map_err(|_| refuse("x or o"))?),
            "Result" if matches!(text, "" | "?") => {}
            "Result" => {
                setting.result = words::result(&text.replace(' ', ""))
                    .ok_or_else(|| refuse("1-0, 0-1, ½-½ or *"))?
            }
            "Position" => {
                let position = positions::read(text, setting.rules)
                    .map_err(|why| unreadable(line, positions::sentence(&why)))?;
                (setting.rules, setting.position) = (Some(position.rules()), Some(position));
            }
            _ => others.push((name, value)),
        }
    }
    Ok((setting, others))
}

/// The one legal reading; or else the fault in the reading that got furthest.
fn choose(setting: Setting, tokens: &[Token], spelling: Option<Spelling>) -> Result<Read, Refusal> {
    let words = tokens.iter().filter(|token| matches!(token.kind, Kind::Word(_))).count();
    let applies = |reading: &Reading| match (setting.rules, spelling) {
        (Some(Rules::Classic), _) => *reading == Reading::Classic,
        (Some(_), _) if *reading == Reading::Classic => false,
        (_, Some(spelling)) => {
            reading.spelling() == spelling && (words > 0 || *reading != Reading::Classic)
        }
        (_, None) => words >= reading.least_words(),
    };
    let (mut legal, mut failures): (Option<(Reading, Read)>, _) = (None, Vec::new());
    for reading in Reading::all().filter(applies) {
        match (reading.read(setting, tokens), &legal) {
            (Err(failure), _) => failures.push(failure),
            (Ok(read), None) => legal = Some((reading, read)),
            (Ok(read), Some((earlier, known)))
                if read.record != known.record && spelling.is_none() =>
            {
                let (one, other) = (describe(*earlier, known), describe(reading, &read));
                return Err(Refusal::Ambiguous { line: tokens[0].line, one, other });
            }
            _ => {}
        }
    }
    let furthest = failures.into_iter().min_by_key(|failure| Reverse(failure.reach));
    legal
        .map(|(_, read)| read)
        .ok_or_else(|| furthest.map_or(Refusal::Empty, |failure| failure.refusal))
}

fn describe(reading: Reading, read: &Read) -> String {
    let moves: Vec<String> = read.record.moves.iter().take(4).map(ToString::to_string).collect();
    let more = if read.record.moves.len() > moves.len() { " …" } else { "" };
    let classic = if reading == Reading::Classic { "a classic " } else { "" };
    format!("{classic}{} ({}{more})", reading.spelling(), moves.join(" "))
}

/// Rules are never guessed from a fault, but the message may point to them.
fn suggest_rules(refusal: Refusal, setting: Setting, tokens: &[Token]) -> Refusal {
    let fits =
        |&rules: &Rules| choose(Setting { rules: Some(rules), ..setting }, tokens, None).is_ok();
    match refusal {
        Refusal::Unreadable { line, why }
            if setting.rules.is_none()
                && let Some(rules) = Rules::ALL[1..].iter().copied().find(fits) =>
        {
            unreadable(
                line,
                format!(
                    "{why} If the rules were {rules}, put [Rules \"{rules}\"] above the moves."
                ),
            )
        }
        _ => refusal,
    }
}
