//! The page's own links, as the tokens of their games. `web/src/parts/coach/links.ts` writes them.

use ninefold_rules::Rules;

use crate::{
    Fault,
    movetext::is_surely_a_move,
    results::ResultMarker,
    tags::{self, Tag},
    titles,
    token::Kind,
};

/// What may stand around a link in a message or in Markdown.
const DELIMITERS: [char; 8] = [' ', '"', '\'', '`', '<', '>', '(', ')'];

/// A query's fields, and the tags that they stand for.
const TAGS: [(&str, &str); 4] =
    [("first", tags::FIRST), ("position", tags::POSITION), ("x", "X"), ("o", "O")];

enum Link<'a> {
    /// The query holds the game or position.
    Carried {
        query: &'a str,
    },
    Stored {
        id: &'a str,
    },
    Study,
}

/// The games that a line links to, if it is a line of links.
pub fn tokenize(line: &str) -> Option<Vec<Kind>> {
    if !line.contains('/') {
        return None;
    }

    let links: Vec<Link> = line.split(DELIMITERS).filter_map(Link::parse).collect();
    // "Hi" and "if" are moves too, in `letters`.
    let is_a_move = |word: &str| is_surely_a_move(word) && word.contains(char::is_numeric);
    if links.is_empty() || line.split(DELIMITERS).any(is_a_move) {
        return None;
    }

    // A title may say where its game was played.
    let carries_nothing = links.iter().all(|link| !matches!(link, Link::Carried { .. }));
    if carries_nothing && titles::is_title(line, 0) {
        return None;
    }
    Some(links.into_iter().flat_map(Link::tokens).collect())
}

impl<'a> Link<'a> {
    /// Only the end of the path counts, since a static site has the address after a `#`.
    fn parse(word: &'a str) -> Option<Self> {
        let word = word.trim_end_matches(['.', ',', ';', '!', '?']);
        let (path, query) = word.split_once('?').unwrap_or((word, ""));
        let mut segments = path.trim_end_matches('/').rsplit('/');

        let is_an_id = |id: &str| id.chars().all(|symbol| symbol.is_ascii_alphanumeric());
        match (segments.next()?, segments.next()?) {
            ("analysis" | "editor" | "openings" | "review", _) => {
                let query = query.split('#').next()?;
                let shows_a_board = field(query, "moves").or_else(|| field(query, "position"));
                shows_a_board.map(|_| Self::Carried { query })
            }
            (id, "game" | "review") if is_an_id(id) => Some(Self::Stored { id }),
            (id, "studies") if is_an_id(id) => Some(Self::Study),
            _ => None,
        }
    }

    fn tokens(self) -> Vec<Kind> {
        let mut tokens = vec![Kind::Link];
        match self {
            Self::Carried { query } => tokens.extend(tags_and_moves(query)),
            Self::Stored { id } => tokens.push(Fault::StoredGame { id: id.into() }.into()),
            Self::Study => tokens.push(Fault::StoredStudy.into()),
        }

        tokens.push(Kind::Result(ResultMarker(None)));
        tokens
    }
}

fn tags_and_moves(query: &str) -> Vec<Kind> {
    let tag = |name: &str, value| Kind::Tag(Tag { name: name.into(), value });

    // A link leaves out the standard rules, whichever the reader was told to expect.
    let rules = field(query, "rules").unwrap_or_else(|| Rules::default().to_string());
    let mut tokens = vec![tag(tags::RULES, rules)];
    tokens.extend(TAGS.iter().filter_map(|(key, name)| Some(tag(name, field(query, key)?))));

    let moves = field(query, "moves").unwrap_or_default();
    tokens.extend(moves.split_terminator(',').map(|word| Kind::Word(word.into())));
    tokens
}

fn field(query: &str, key: &str) -> Option<String> {
    // A link that was copied from HTML has `&amp;` between its fields.
    let mut fields = form_urlencoded::parse(query.as_bytes());
    let (_, value) = fields.find(|(name, _)| name.trim_start_matches("amp;") == key)?;
    Some(value.into_owned())
}
