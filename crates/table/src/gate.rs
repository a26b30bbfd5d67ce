//! Whether a player may take a seat. The store asks inside the transaction that seats them, so the
//! limits hold however a game comes about, and however many are asked for at once.

use std::collections::HashSet;

use crate::{DAY, Millis, Refusal};

/// A bot is online for this long after it asked for its games.
pub const BOT_ONLINE: Millis = 15_000;
const MAX_GAMES_OF_A_BOT: usize = 8;
/// Only games begun this recently keep a bot busy, since a challenger may leave and never return.
const BUSY_WITH_A_GAME: Millis = 10 * 60_000;
/// Older games do not count against any limit.
pub const COUNTED_FOR: Millis = DAY;

/// Someone to whom a change gives one more unfinished game.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: String,
    pub consent: Consent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consent {
    /// It is their own request.
    Asks,
    /// They have offered this game, entered its tournament, or are connected to the one before.
    AtHand,
    /// A bot takes any challenge, so it is not asked.
    Assumed,
}

/// What the gate needs to know of a player.
#[derive(Clone, Debug, Default)]
pub struct Commitments {
    pub is_bot: bool,
    pub is_suspended: bool,
    /// When a bot last asked for its games.
    pub seen_at: Millis,
    /// When each of their unfinished games was made, for the last `COUNTED_FOR`.
    pub open_games: Vec<Millis>,
}

/// Who has blocked whom, by their ids.
#[derive(Clone, Debug, Default)]
pub struct Blocks(HashSet<(String, String)>);

impl Blocks {
    pub fn new(blocks: impl IntoIterator<Item = (String, String)>) -> Self {
        Self(blocks.into_iter().collect())
    }

    /// It makes no difference which of the two blocked the other.
    pub fn keep_apart(&self, [a, b]: [&str; 2]) -> bool {
        let has_blocked = |one: &str, other: &str| self.0.contains(&(one.into(), other.into()));
        !self.0.is_empty() && (has_blocked(a, b) || has_blocked(b, a))
    }
}

impl Entrant {
    pub(crate) fn new(player: &str, consent: Consent) -> Self {
        Self { player: player.into(), consent }
    }

    /// A player who has deleted their account has no commitments.
    pub fn admit(
        &self,
        commitments: Option<&Commitments>,
        most_games: Option<usize>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let commitments = commitments.ok_or(Refusal::OpponentLeft)?;
        if commitments.is_suspended {
            let is_asking = self.consent == Consent::Asks;
            return Err(if is_asking { Refusal::Suspended } else { Refusal::OpponentLeft });
        }
        if commitments.is_bot && self.consent != Consent::Asks {
            return self.admit_challenged_bot(commitments, now);
        }

        match most_games.filter(|&most| commitments.open_games.len() >= most) {
            None => Ok(()),
            Some(most) if self.consent == Consent::Asks => Err(Refusal::TooManyGames(most)),
            Some(_) => Err(Refusal::OpponentBusy),
        }
    }

    fn admit_challenged_bot(&self, bot: &Commitments, now: Millis) -> Result<(), Refusal> {
        if self.consent == Consent::Assumed && bot.seen_at < now - BOT_ONLINE {
            return Err(Refusal::BotOffline);
        }

        let recent = bot.open_games.iter().filter(|&&made_at| made_at >= now - BUSY_WITH_A_GAME);
        if recent.count() >= MAX_GAMES_OF_A_BOT { Err(Refusal::BotBusy) } else { Ok(()) }
    }
}
