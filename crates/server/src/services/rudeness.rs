//! Names that others are not to be shown.

use ninefold_api::Refusal;
use ninefold_table::{Kind, Person};
use rustrict::{CensorStr, Type};

use super::error::Result;

pub fn check(name: &str) -> Result<()> {
    if name.is(Type::INAPPROPRIATE) { Err(Refusal::NameIsRude.into()) } else { Ok(()) }
}

/// Checks the name under which a guest meets others. An account's was checked as it was made.
pub fn check_guest(person: Person) -> Result<Person> {
    if person.kind == Kind::Guest {
        check(&person.name)?;
    }
    Ok(person)
}
