//! When two names of accounts or bots count as one.

use caseless::Caseless;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use ninefold_table::Person;
use sqlx::AnyConnection;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::{Error, Player, Result};

/// The key of format 1, which still tells apart the accounts that share a folded name.
pub(crate) fn key(name: &str) -> String {
    name.to_lowercase()
}

/// A name without its letter case, its ways of being encoded, and what cannot be seen in it.
pub(crate) fn folded(name: &str) -> String {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let visible = name.chars().filter(|&symbol| !ignorable.contains(symbol));

    with_single_spaces(&visible.nfkd().default_case_fold().nfkc().collect::<String>())
}

/// Whether someone has this name, or one that looks like it.
pub(crate) async fn is_taken(db: &mut AnyConnection, name: &str) -> Result<bool> {
    let [as_written, in_any_case] = looks(name);
    let reserved = looks(Person::FORMER_NAME);
    if reserved.contains(&as_written) || reserved.contains(&in_any_case) {
        return Ok(true);
    }

    let sql = "SELECT 1 FROM players WHERE folded_name = $1
        UNION ALL SELECT 1 FROM name_looks WHERE look IN ($2, $3)";
    let holders = sqlx::query(sql).bind(folded(name)).bind(as_written).bind(in_any_case);
    Ok(!holders.fetch_all(db).await?.is_empty())
}

/// Gives a player a name that is not taken.
pub(crate) async fn claim(db: &mut AnyConnection, player: &str, name: &str) -> Result<Player> {
    if is_taken(db, name).await? || !reserve_looks(db, player, name).await? {
        return Err(Error::NameTaken);
    }

    let sql = "UPDATE players SET name = $2, name_key = $3, folded_name = $4 WHERE id = $1
        RETURNING *";
    let update = sqlx::query_as(sql).bind(player).bind(name).bind(key(name)).bind(folded(name));
    Ok(update.fetch_one(db).await?)
}

/// Says whether all of a name's looks were free.
pub(crate) async fn reserve_looks(
    db: &mut AnyConnection,
    player: &str,
    name: &str,
) -> Result<bool> {
    let [as_written, in_any_case] = looks(name);

    let sql = "INSERT INTO name_looks VALUES ($2, $1), ($3, $1) ON CONFLICT DO NOTHING";
    let insert = sqlx::query(sql).bind(player).bind(as_written).bind(in_any_case);
    Ok(insert.execute(db).await?.rows_affected() == 2)
}

/// The skeletons of Unicode's UTS 39. One for both cases would not do: "Ian" looks like "lan", and
/// "lan" is "Lan", but "Ian" and "Lan" are two names.
pub(crate) fn looks(name: &str) -> [String; 2] {
    let look = |name: &str| with_single_spaces(&skeleton(name).collect::<String>());
    [format!("written {}", look(name)), format!("folded {}", look(&folded(name)))]
}

fn with_single_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
