//! Seats a UGI engine on a server, where people can challenge it.

mod site;

use std::{collections::HashMap, thread, time::Duration};

use anyhow::{Context, Result, anyhow};
use ninefold_rules::{Mark, Position, Rules};
use serde_json::json;

use crate::arena::{Budget, Contestant, Player};
use crate::clock;
use site::{Game, Games, Problem, Site};

const POLL: Duration = Duration::from_secs(1);
/// How long past its time an engine may be before it counts as hung.
const MARGIN: Duration = Duration::from_secs(10);

pub struct Bot {
    site: Site,
    engine: Contestant,
    longest_thought: Duration,
}

impl Bot {
    pub fn new(
        server: &str,
        token: &str,
        command: &[String],
        longest_thought: Duration,
    ) -> Result<Self> {
        let command = shlex::try_join(command.iter().map(String::as_str))?;
        let engine = Contestant { command, options: Vec::new() };
        Player::new(&engine)
            .begin_game(Rules::Standard)?
            .map_err(|_| anyhow!("{} does not speak UGI", engine.command))?;
        let site = Site::new(server, token);
        site.get::<Games>("/challenges").with_context(|| format!("cannot sit down at {server}"))?;
        Ok(Self { site, engine, longest_thought })
    }

    /// Plays each game on a thread and an engine of its own, until the token is revoked. While the
    /// server is away it keeps trying.
    pub fn run(&self) -> Result<()> {
        thread::scope(|scope| {
            let mut tables = HashMap::<String, thread::ScopedJoinHandle<()>>::new();
            loop {
                tables.retain(|_, table| !table.is_finished());
                let games = match self.site.get::<Games>("/challenges") {
                    Ok(list) => list.games,
                    Err(error)
                        if error
                            .downcast_ref()
                            .is_some_and(|problem: &Problem| problem.status == 401) =>
                    {
                        return Err(error);
                    }
                    Err(error) => {
                        eprintln!("the server does not answer: {error:#}");
                        Vec::new()
                    }
                };
                for game in games.into_iter().filter(|game| game.is_my_turn() || game.version == 1)
                {
                    let id = game.id.clone();
                    let table = move || {
                        self.play(game)
                            .unwrap_or_else(|error| eprintln!("a game was interrupted: {error:#}"))
                    };
                    tables.entry(id).or_insert_with(|| scope.spawn(table));
                }
                thread::sleep(POLL);
            }
        })
    }

    /// Plays until the game ends or the opponent falls silent.
    fn play(&self, game: Game) -> Result<()> {
        let path = format!("/games/{}", game.id);
        let mut player = Player::new(&self.engine);
        let ready = player.begin_game(game.rules)?;
        // Waiting on a game, for no time at all here, is what shows the bot as connected.
        let mut game: Game = self.site.get(&format!("{path}?after=0"))?;
        while game.status == "playing" {
            let version = game.version;
            game = if game.is_my_turn() {
                let (start, position) = (game.read(&game.start)?, game.read(&game.position)?);
                let budget = Budget::Time { each: self.thought(&game, &position), margin: MARGIN };
                match ready.and_then(|()| player.ask(&start, &game.moves, &position, None, budget))
                {
                    Ok(play) => self.site.post(
                        &format!("{path}/moves"),
                        json!({"ply": game.moves.len(), "move": play}),
                    )?,
                    Err(fault) => {
                        eprintln!(
                            "the engine failed ({fault:?}) in {position}, and gives up that game"
                        );
                        self.site.post(&format!("{path}/forfeit"), json!({}))?
                    }
                }
            } else if game.offer.is_some() {
                self.site.delete(&format!("{path}/offer"))?
            } else {
                self.site.get(&format!("{path}?after={version}"))?
            };
            if game.version == version {
                break;
            }
        }
        Ok(())
    }

    fn thought(&self, game: &Game, position: &Position) -> Duration {
        let share = game.clock.as_ref().map(|clock| {
            let left = Duration::from_millis(if game.turn == Mark::X { clock.x } else { clock.o });
            clock::share(position, left, Duration::from_secs(clock.increment), u32::MAX)
        });
        share.unwrap_or(Duration::MAX).clamp(Duration::from_millis(1), self.longest_thought)
    }
}
