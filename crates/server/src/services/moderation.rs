//! Reports, and what moderators do about them. Each act is logged as it begins, and one that is cut
//! short can be done again.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::moderation::{self as api, Act};
use ninefold_api::{Language, Refusal, is_id, names};
use ninefold_store::{self as store, LoggedAct, Player, Report, Store};
use ninefold_table::{Command, Kind};

use super::clock::Clock;
use super::erasure::Erasure;
use super::error::Result;
use super::friends::Friends;
use super::games::Games;
use super::json::{from_json, to_json};
use super::limits::{Limits, Rate};
use super::players::{Players, account_named};
use super::random;
use super::sessions::Me;

const REPORTS_SHOWN: i64 = 100;
const ACTS_SHOWN: i64 = 200;

pub struct Moderation {
    store: Store,
    players: Players,
    friends: Friends,
    games: Games,
    erasure: Erasure,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Moderation {
    pub(super) fn new(
        store: &Store,
        players: &Players,
        friends: &Friends,
        games: &Games,
        erasure: &Erasure,
        limits: &Limits,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            store: store.clone(),
            players: players.clone(),
            friends: friends.clone(),
            games: games.clone(),
            erasure: erasure.clone(),
            creations: limits.creations.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn report(&self, from: IpAddr, me: &Me, new: api::NewReport) -> Result<()> {
        me.require_good_standing()?;
        let person = self.friends.find(me, &new.whom).await?.person();
        self.creations.spend(from)?;

        let report = Report {
            id: random::id(),
            reporter: Some(me.id().into()),
            player: person.id,
            name: person.name,
            reason: to_json(&new.reason),
            game: new.whom.game,
            created_at: self.clock.now(),
        };
        Ok(self.store.add_report(&report).await?)
    }

    pub async fn show(&self, me: &Me) -> Result<api::Moderation> {
        me.require_moderator()?;

        let mut reports = Vec::new();
        for report in self.store.open_reports(REPORTS_SHOWN).await? {
            if let Some(subject) = self.store.player(&report.player).await? {
                reports.push(view_report(report, &subject)?);
            }
        }

        let acts = self.store.moderation_log(ACTS_SHOWN).await?;
        let log = acts.into_iter().map(view_act).collect::<Result<_>>()?;
        Ok(api::Moderation { reports, log })
    }

    pub async fn act(&self, me: &Me, new: api::NewAct) -> Result<api::Moderation> {
        me.require_moderator()?;
        let (player, seen_as) = self.subject_of(&new).await?;
        let id = &player.person.id;

        let mut entry = LoggedAct {
            id: random::id(),
            at: self.clock.now(),
            moderator: Some(me.id().into()),
            act: to_json(&new.act),
            name: Some(player.person.name.clone()),
            new_name: None,
            report: new.report.clone(),
        };

        match new.act {
            Act::Rename => {
                let name = new_name(&player, new.new_name.as_deref(), me.language)?;
                entry.new_name = Some(name.clone());
                self.store.moderate(&player, store::Act::Rename(&name), &entry).await?;
                self.store.replace_name(id, &[&player.person.name, &seen_as], &name).await?;
            }
            Act::Suspend => {
                self.store.moderate(&player, store::Act::SetSuspended(true), &entry).await?;
                self.erasure.give_up_online_games(id).await?;
            }
            Act::Reinstate => {
                self.store.moderate(&player, store::Act::SetSuspended(false), &entry).await?
            }
            Act::UndoRatings => {
                self.store.moderate(&player, store::Act::UndoRatings, &entry).await?;
                for game in self.store.rated_games_of(id).await? {
                    self.games.run(&game, Command::UndoRating).await?;
                }
            }
            Act::Close => {
                let report = new.report.as_deref().ok_or(Refusal::NoSuchReport)?;
                self.store.moderate(&player, store::Act::Close(report), &entry).await?;
            }
        }
        self.show(me).await
    }

    /// The player, and the name under which they were seen.
    async fn subject_of(&self, act: &api::NewAct) -> Result<(Player, String)> {
        match (&act.report, &act.name) {
            (Some(id), None) => {
                let report = if is_id(id) { self.store.report(id).await? } else { None };
                let report = report.ok_or(Refusal::NoSuchReport)?;

                let player = self.store.player(&report.player).await?;
                Ok((player.ok_or(Refusal::NoSuchPlayer)?, report.name))
            }
            (None, Some(name)) => Ok((self.players.named(name).await?, name.clone())),
            _ => Err(Refusal::BadSubject.into()),
        }
    }
}

fn view_report(report: Report, subject: &Player) -> Result<api::Report> {
    Ok(api::Report {
        id: report.id,
        at: report.created_at,
        reason: from_json(&report.reason)?,
        name: report.name,
        player: ninefold_api::Player::of(&subject.person),
        suspended: subject.is_suspended,
        game: report.game,
    })
}

fn view_act(logged: LoggedAct) -> Result<api::LoggedAct> {
    let LoggedAct { at, moderator, act, name, new_name, report, .. } = logged;
    Ok(api::LoggedAct { at, moderator, act: from_json(&act)?, name, new_name, report })
}

fn new_name(player: &Player, typed: Option<&str>, language: Language) -> Result<String> {
    Ok(match (names::listed_if_any(typed)?, player.person.kind) {
        (Some(name), Kind::Guest) => name,
        (Some(name), _) => names::unique(&name)?,
        (None, Kind::Guest) => random::name_unlike([], language),
        (None, _) => format!("{} {}", random::name_unlike([], language), fastrand::u16(100..1000)),
    })
}

/// Makes an account a moderator, or no longer one. False if there is no account of that name.
pub async fn set_moderator(store: &Store, name: &str, is_moderator: bool) -> Result<bool> {
    let Some(account) = account_named(store, name).await? else { return Ok(false) };

    store.set_moderator(&account.person.id, is_moderator).await?;
    Ok(true)
}
