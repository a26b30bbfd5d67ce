//! The routes about games, each as the server answers it.

use ninefold_api::{self as api, Empty, MoveSequence, Refusal, Source, Study};
use ninefold_rules::{Mark, Move};
use ninefold_table::{Action, Change, Command, Opponent, Person, Rematch, Toss};
use serde::Deserialize;

use super::kept::KeptGame;
use super::transaction::{Result, Transaction};
use crate::request::{Answer, Request, json_body};

/// What the engine chose in this version of a game, and how many milliseconds that took.
#[derive(Deserialize)]
struct ComputerMove {
    version: u32,
    #[serde(rename = "move")]
    mv: Move,
    spent: u32,
}

pub fn route(
    transaction: &mut Transaction,
    request: &Request,
    body: &[u8],
    new_id: String,
) -> Result<Answer> {
    let toss = toss(request.seed);
    let plain = |action| json_body(body).map(|Empty {}| action);

    let (id, action) = match (request.method.as_str(), &request.path()[..]) {
        ("POST", ["scene"]) => return scene(transaction, &json_body(body)?),
        ("POST", ["games"]) => return create(transaction, &json_body(body)?, new_id, toss),
        ("GET", &["games", id]) => return run(transaction, id, &Command::Lapse),
        ("PATCH", &["games", id]) => return change_opponent(transaction, id, &json_body(body)?),
        ("GET", &["games", id, "record"]) => return record(transaction, id, &request.query()?),
        ("DELETE", &["games", id, "tally"]) => return clear_score(transaction, id),
        ("POST", &["games", id, "rematch"]) => return rematch(transaction, id, new_id, toss),
        // Only the page asks for this one.
        ("POST", &["games", id, "computer"]) => {
            return computer(transaction, id, &json_body(body)?);
        }

        ("POST", &["games", id, "moves"]) => (id, json_body::<api::NewMove>(body)?.action()?),
        ("POST", &["games", id, "takeback"]) => (id, json_body::<api::TakeBack>(body)?.action()),
        ("PUT", &["games", id, "names"]) => (id, json_body::<api::NewNames>(body)?.action()?),
        ("POST", &["games", id, "forfeit"]) => (id, json_body::<api::Forfeit>(body)?.action()),
        ("POST", &["games", id, "draw"]) => (id, plain(Action::Draw)?),
        ("POST", &["games", id, "abort"]) => (id, plain(Action::Abort)?),
        _ => return Err(Refusal::NoSuchAddress.into()),
    };

    transaction.act(id, action)?;
    show(transaction, id)
}

fn toss(seed: u32) -> Toss {
    let coin = |bit: u32| Mark::ALL[(seed >> bit & 1) as usize];
    Toss { mark: coin(0), first: coin(1) }
}

fn show(transaction: &mut Transaction, id: &str) -> Result<Answer> {
    let now = transaction.now;
    Ok(Answer::json(&transaction.get(id)?.view(now)))
}

fn run(transaction: &mut Transaction, id: &str, command: &Command) -> Result<Answer> {
    transaction.run(id, command)?;
    show(transaction, id)
}

fn scene(transaction: &mut Transaction, study: &Study) -> Result<Answer> {
    let moves = match study.source()? {
        Source::Given(moves) => moves,
        Source::Stored { id, ply } => MoveSequence::of_game(&transaction.get(&id)?.game, ply)?,
    };
    Ok(Answer::json(&api::Scene::of(&moves)))
}

fn create(
    transaction: &mut Transaction,
    new: &api::NewGame,
    id: String,
    toss: Toss,
) -> Result<Answer> {
    let mut setup = new.setup(&Person::on_device(), toss)?;
    setup.from_device = true;
    check_is_offline(&setup.opponent)?;

    if let Some(followed) = new.follows()
        && let Some(earlier) = transaction.latest(followed)?
    {
        setup = transaction.get(&earlier)?.game.hand_scores_to(setup);
        transaction.act(&earlier, Action::ContinueIn(id.clone()))?;
    }

    transaction.add(KeptGame::created(&Change::create(id.clone(), setup, transaction.now)));
    Ok(show(transaction, &id)?.created())
}

fn change_opponent(
    transaction: &mut Transaction,
    id: &str,
    new: &api::NewOpponent,
) -> Result<Answer> {
    let action = new.action(&transaction.get(id)?.game)?;
    if let Action::ChangeOpponent(opponent) = &action {
        check_is_offline(opponent)?;
    }

    transaction.act(id, action)?;
    show(transaction, id)
}

fn check_is_offline(opponent: &Opponent) -> Result<()> {
    if matches!(opponent, Opponent::Friend(_)) { Err(Refusal::OnlineGame.into()) } else { Ok(()) }
}

fn record(transaction: &mut Transaction, id: &str, zone: &api::TimeZone) -> Result<Answer> {
    Ok(Answer::text(transaction.get(id)?.game.record(zone.utc_offset()?).to_string()))
}

/// Clears the score of a game's two players, there and where their series stands now.
fn clear_score(transaction: &mut Transaction, id: &str) -> Result<Answer> {
    let pair = transaction.get(id)?.game.pair();
    transaction.act(id, Action::ClearScore(pair.clone()))?;

    if let Some(latest) = transaction.latest(id)? {
        transaction.act(&latest, Action::ClearScore(pair))?;
    }
    show(transaction, id)
}

fn rematch(transaction: &mut Transaction, id: &str, new_id: String, toss: Toss) -> Result<Answer> {
    if let Some(next_id) = transaction.get(id)?.game.next.clone() {
        return show(transaction, &next_id);
    }

    transaction
        .act(id, Action::Rematch(Rematch { id: new_id.clone(), toss, accounts: Vec::new() }))?;
    Ok(show(transaction, &new_id)?.created())
}

fn computer(transaction: &mut Transaction, id: &str, chosen: &ComputerMove) -> Result<Answer> {
    let kept = transaction.get(id)?;
    if kept.game.version == chosen.version {
        kept.charge_search(chosen.spent);
    }
    run(transaction, id, &Command::ComputerMove { version: chosen.version, mv: chosen.mv })
}
