//! Gathers what the server keeps about a player, beside their games and progress.

use ninefold_api as api;
use ninefold_store::{Member, Store};

use super::error::Result;
use super::friends::Friends;
use super::json::from_json;
use super::sessions::Me;
use super::studies;
use super::tournaments::views::summaries;

pub struct OwnData {
    store: Store,
    friends: Friends,
}

impl OwnData {
    pub(super) fn new(store: &Store, friends: &Friends) -> Self {
        Self { store: store.clone(), friends: friends.clone() }
    }

    pub async fn export(&self, me: &Me) -> Result<api::OwnData> {
        let mut clubs = Vec::new();
        for place in self.store.places_of(me.id()).await? {
            clubs.extend(self.club(place).await?);
        }

        let mut reports = Vec::new();
        for report in self.store.reports_by(me.id()).await? {
            reports.push(api::OwnReport {
                at: report.created_at,
                reason: from_json(&report.reason)?,
                name: report.name,
            });
        }

        let rows = self.store.studies_of(me.id()).await?;
        let studies = rows.into_iter().map(|row| studies::view(row, Some(me)));

        let subscriptions = self.store.subscriptions_of(me.id(), i64::MAX).await?;
        Ok(api::OwnData {
            player: me.as_seen_by_self(),
            tournaments: summaries(self.store.tournaments_of(me.id(), i64::MAX).await?),
            clubs,
            friends: self.friends.list(Some(me)).await?,
            reports,
            push_endpoints: subscriptions.into_iter().map(|it| it.endpoint).collect(),
            studies: studies.collect::<Result<_>>()?,
        })
    }

    async fn club(&self, place: Member) -> Result<Option<api::OwnClub>> {
        let Some(club) = self.store.club(&place.club).await? else { return Ok(None) };
        let all_done = self.store.done_tasks(&club.id).await?;

        let mut done = Vec::new();
        for task in self.store.tasks(&club.id).await? {
            if all_done.contains(&(task.id.clone(), place.id.clone())) {
                let set = from_json::<api::clubs::NewTask>(&task.task)?;
                done.push(set.with_id(task.id, api::Language::default()));
            }
        }

        Ok(Some(api::OwnClub {
            name: club.name,
            hosting: club.host == place.id,
            tournaments: summaries(self.store.tournaments_of(&place.id, i64::MAX).await?),
            member: place.name,
            joined_at: place.created_at,
            done,
        }))
    }
}
