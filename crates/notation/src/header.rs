//! What the tags above a game's moves say.

use ninefold_rules::{Mark, Outcome, Position, Rules};

use crate::{
    Fault, ReadError, positions,
    results::ResultMarker,
    tags::{self, Tag},
    typography::normalize,
};

/// The tags that set up a game. The others only describe it.
#[derive(Clone, Copy, Default)]
pub struct Header {
    pub rules: Option<Rules>,
    pub first: Option<Mark>,
    pub position: Option<Position>,
    pub result: Option<Outcome>,
}

impl Header {
    /// Takes each tag with its line. `rules` are for a game that names none.
    pub fn read(tags: &[(usize, Tag)], rules: Option<Rules>) -> Result<Self, ReadError> {
        // A position is read under the rules, so it comes last wherever it stands.
        let (positions, others): (Vec<_>, Vec<_>) =
            tags.iter().partition(|(_, tag)| tag.name == tags::POSITION);

        let mut header = Self { rules, ..Self::default() };
        for (line, tag) in others.into_iter().chain(positions) {
            header.apply(tag).map_err(|fault| fault.in_line(*line))?;
        }
        Ok(header)
    }

    fn apply(&mut self, tag: &Tag) -> Result<(), Fault> {
        let value = normalize(&tag.value).trim().to_owned();

        match tag.name.as_str() {
            tags::RULES => {
                let rules = value.replace([' ', '_'], "-").parse();
                self.rules = Some(rules.map_err(|_| Fault::BadRulesTag { value })?);
            }
            tags::FIRST => {
                let first = value.parse();
                self.first = Some(first.map_err(|_| Fault::BadFirstTag { value })?);
            }
            tags::RESULT if value.is_empty() || value == "?" => {}
            tags::RESULT => {
                let marker = ResultMarker::parse(&value.replace(' ', ""));
                let ResultMarker(result) = marker.ok_or(Fault::BadResultTag { value })?;
                self.result = result;
            }
            tags::POSITION => {
                let position = positions::read(&value, self.rules).map_err(Fault::BadPosition)?;
                self.rules = Some(position.rules());
                self.position = Some(position);
            }
            _ => {}
        }
        Ok(())
    }
}

/// The names and values of the tags that a [`Header`] does not hold, such as the players.
pub fn other_tags(tags: &[(usize, Tag)]) -> Vec<(String, String)> {
    let in_header = [tags::RULES, tags::FIRST, tags::RESULT, tags::POSITION];
    let pairs = tags.iter().map(|(_, tag)| (tag.name.clone(), tag.value.clone()));

    pairs.filter(|(name, _)| !in_header.contains(&name.as_str())).collect()
}
