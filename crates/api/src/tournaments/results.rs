//! The standings as the cells of a spreadsheet.

use ninefold_locales::{Language, message};
use ninefold_tournament::{Entrant, Format, Tournament};
use unicode_normalization::UnicodeNormalization;

/// The headings, and then a row for each player.
pub fn results(tournament: &Tournament, language: Language) -> Vec<[String; 7]> {
    let tiebreak = match tournament.setup.format {
        Format::Arena { .. } => message("column-performance"),
        Format::Swiss { .. } => message("column-sonneborn-berger"),
    };
    let headings = [
        message("column-rank"),
        message("column-name"),
        message("column-score"),
        tiebreak,
        message("column-wins"),
        message("column-draws"),
        message("column-losses"),
    ];

    let mut rows = vec![headings.map(|heading| heading.say(language))];
    for standing in tournament.standings() {
        let Entrant { entry, record, .. } = &tournament.entrants[standing.number];
        rows.push([
            standing.rank.to_string(),
            as_text(&entry.name),
            standing.score.to_string(),
            standing.tiebreak.to_string(),
            record.beaten.len().to_string(),
            record.drawn.len().to_string(),
            record.lost_to.len().to_string(),
        ]);
    }
    rows
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula, and one that begins
/// with a digit for a number or a date. In some countries it also begins a cell after a semicolon.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let first = part.trim_start().nfkc().next();
        let is_taken_for_more =
            first.is_some_and(|it| "=+-@\"".contains(it) || it.is_ascii_digit());
        if is_taken_for_more { format!("'{part}") } else { part.into() }
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}
