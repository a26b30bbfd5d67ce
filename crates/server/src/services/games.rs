//! The one way in which a game begins or changes.

use std::sync::Arc;

use ninefold_api::Refusal;
use ninefold_table::{self as table, Action, Change, Command, Phrase, Setup};
use tokio::sync::mpsc::UnboundedSender;

use super::clock::Clock;
use super::error::{Error, Result};
use super::game_cache::Watcher;
use super::game_log::GameLog;
use super::heartbeat::Heartbeat;
use super::presence::Presence;
use super::random;
use super::sessions::Me;
use super::shutdown::Shutdown;
use super::snapshot::{GameJson, Snapshot};

#[derive(Clone)]
pub struct Games(Arc<Parts>);

/// Behind one pointer, since every command takes a handle into its task.
struct Parts {
    log: GameLog,
    heartbeat: Heartbeat,
    presence: Presence,
    /// Takes each game in which the computer is to move.
    computer_turns: UnboundedSender<Arc<Snapshot>>,
    shutdown: Shutdown,
    clock: Arc<dyn Clock>,
}

impl Games {
    pub(super) fn new(
        log: &GameLog,
        heartbeat: &Heartbeat,
        presence: &Presence,
        computer_turns: UnboundedSender<Arc<Snapshot>>,
        shutdown: &Shutdown,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self(Arc::new(Parts {
            log: log.clone(),
            heartbeat: heartbeat.clone(),
            presence: presence.clone(),
            computer_turns,
            shutdown: shutdown.clone(),
            clock: clock.clone(),
        }))
    }

    /// Does something for a player's seat, and shows them the game once that is on disk.
    pub async fn act(&self, id: &str, me: &Me, action: Action) -> Result<GameJson> {
        let game = self.run(id, me.command(action)).await?;
        Ok(me.view(&game))
    }

    pub async fn say(&self, id: &str, me: &Me, phrase: Phrase) -> Result<GameJson> {
        me.require_good_standing()?;
        self.act(id, me, Action::Say(phrase)).await
    }

    /// Carries out a command, and returns the game once the outcome is on disk.
    pub(super) async fn run(&self, id: &str, command: Command) -> Result<Arc<Snapshot>> {
        let (games, id) = (self.clone(), id.to_owned());

        // In a task of its own, so that watchers hear of a change even if its author hangs up.
        let task = self.0.shutdown.spawn(async move {
            let Parts { log, heartbeat, presence, .. } = &*games.0;

            heartbeat.give_back_lost_time().await?;
            if matches!(&command, Command::Act(_, action) if action.rests_on_absence()) {
                Box::pin(presence.catch_up(&id)).await?;
            }

            let changed = log.decide_and_append(&id, &command).await;
            match &changed {
                Ok(game) => games.prompt_computer(game),
                Err(error) if error.is_temporary() => heartbeat.suspect_outage(),
                Err(_) => {}
            }
            changed
        });
        task.await.map_err(Error::internal)?
    }

    /// Ends a game for a player, by the first of these actions that it allows. It may allow none.
    pub(super) async fn end(&self, id: &str, player: &str, actions: &[Action]) -> Result<()> {
        for action in actions {
            match self.run(id, Command::Act(player.into(), action.clone())).await {
                Ok(_) | Err(Error(Refusal::NoSuchGame)) => break,
                Err(error) if error.is_from_the_game() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub(super) async fn create(&self, setup: Setup) -> Result<Arc<Snapshot>> {
        let change = Change::create(random::id(), setup, self.0.clock.now());
        let game =
            self.0.log.append(change, table::Presence::default()).await?.ok_or(Refusal::Busy)?;

        self.prompt_computer(&game);
        Ok(game)
    }

    /// Stores a change that was decided on what `known` gave. None if that was out of date, which
    /// it then no longer is.
    pub(super) async fn try_change(&self, change: Change) -> Result<Option<Arc<Snapshot>>> {
        let ids: Vec<_> = change.parts().map(|part| part.game.id.clone()).collect();
        let changed = self.0.log.append(change, table::Presence::default()).await?;

        if changed.is_none() {
            for id in ids {
                self.current(&id).await?;
            }
        }
        Ok(changed)
    }

    pub(super) async fn known(&self, id: &str) -> Result<Arc<Snapshot>> {
        self.0.log.known(id).await
    }

    /// The game as the database has it now.
    pub async fn current(&self, id: &str) -> Result<Arc<Snapshot>> {
        self.0.log.current(id).await
    }

    /// The same, or None if there is no such game.
    pub(super) async fn find(&self, id: &str) -> Result<Option<Arc<Snapshot>>> {
        match self.current(id).await {
            Ok(game) => Ok(Some(game)),
            Err(Error(Refusal::NoSuchGame)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) async fn watch(&self, id: &str) -> Result<Watcher> {
        self.0.log.watch(id).await
    }

    /// Has the computer start on its move, if it owes one.
    pub(super) fn prompt_computer(&self, game: &Arc<Snapshot>) {
        if game.level_to_move().is_some() {
            // During shutdown no one listens. The game then falls due, and a server takes it up.
            let _ = self.0.computer_turns.send(game.clone());
        }
    }
}
