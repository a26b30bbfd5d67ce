//! The routes about games, each as the server answers it.

use ninefold_api::{self as api, Empty, MoveSequence, Refusal, Source, Study};
use ninefold_rules::{Mark, Move};
use ninefold_table::{Action, Change, Command, Opponent, Person, Rematch, Toss};
use serde::Deserialize;

use super::kept::Kept;
use super::shelf::{Result, Shelf};
use crate::request::{Answer, Request, json_body};

/// What the engine chose in this version of a game, and how many milliseconds that took.
#[derive(Deserialize)]
struct ComputerMove {
    version: u32,
    #[serde(rename = "move")]
    mv: Move,
    spent: u32,
}

pub fn route(shelf: &mut Shelf, request: &Request, body: &[u8], new_id: String) -> Result<Answer> {
    let toss = toss(request.seed);
    let plain = |action| json_body(body).map(|Empty {}| action);

    let (id, action) = match (request.method.as_str(), &request.path()[..]) {
        ("POST", ["scene"]) => return scene(shelf, &json_body(body)?),
        ("POST", ["games"]) => return create(shelf, &json_body(body)?, new_id, toss),
        ("GET", &["games", id]) => return run(shelf, id, &Command::Lapse),
        ("PATCH", &["games", id]) => return change_opponent(shelf, id, &json_body(body)?),
        ("GET", &["games", id, "record"]) => return record(shelf, id, &request.query()?),
        ("DELETE", &["games", id, "tally"]) => return clear_score(shelf, id),
        ("POST", &["games", id, "rematch"]) => return rematch(shelf, id, new_id, toss),
        // Only the page asks for this one.
        ("POST", &["games", id, "computer"]) => return computer(shelf, id, &json_body(body)?),

        ("POST", &["games", id, "moves"]) => (id, json_body::<api::NewMove>(body)?.action()?),
        ("POST", &["games", id, "takeback"]) => (id, json_body::<api::TakeBack>(body)?.action()),
        ("PUT", &["games", id, "names"]) => (id, json_body::<api::NewNames>(body)?.action()?),
        ("POST", &["games", id, "forfeit"]) => (id, plain(Action::Forfeit)?),
        ("POST", &["games", id, "draw"]) => (id, plain(Action::Draw)?),
        ("POST", &["games", id, "abort"]) => (id, plain(Action::Abort)?),
        _ => return Err(Refusal::NoSuchAddress.into()),
    };

    shelf.act(id, action)?;
    show(shelf, id)
}

fn toss(seed: u32) -> Toss {
    let coin = |bit: u32| Mark::ALL[(seed >> bit & 1) as usize];
    Toss { mark: coin(0), first: coin(1) }
}

fn show(shelf: &mut Shelf, id: &str) -> Result<Answer> {
    let now = shelf.now;
    Ok(Answer::json(&shelf.get(id)?.view(now)))
}

fn run(shelf: &mut Shelf, id: &str, command: &Command) -> Result<Answer> {
    shelf.run(id, command)?;
    show(shelf, id)
}

fn scene(shelf: &mut Shelf, study: &Study) -> Result<Answer> {
    let moves = match study.source()? {
        Source::Given(moves) => moves,
        Source::Stored { id, ply } => MoveSequence::of_game(&shelf.get(&id)?.game, ply)?,
    };
    Ok(Answer::json(&api::Scene::of(&moves)))
}

fn create(shelf: &mut Shelf, new: &api::NewGame, id: String, toss: Toss) -> Result<Answer> {
    let mut setup = new.setup(&Person::on_device(), toss)?;
    setup.from_device = true;
    check_is_offline(&setup.opponent)?;

    if let Some(followed) = new.follows()
        && let Some(earlier) = shelf.latest(followed)?
    {
        setup = shelf.get(&earlier)?.game.hand_scores_to(setup);
        shelf.act(&earlier, Action::ContinueIn(id.clone()))?;
    }

    shelf.add(Kept::created(&Change::create(id.clone(), setup, shelf.now)));
    Ok(show(shelf, &id)?.created())
}

fn change_opponent(shelf: &mut Shelf, id: &str, new: &api::NewOpponent) -> Result<Answer> {
    let action = new.action(&shelf.get(id)?.game)?;
    if let Action::ChangeOpponent(opponent) = &action {
        check_is_offline(opponent)?;
    }

    shelf.act(id, action)?;
    show(shelf, id)
}

fn check_is_offline(opponent: &Opponent) -> Result<()> {
    if matches!(opponent, Opponent::Friend(_)) { Err(Refusal::OnlineGame.into()) } else { Ok(()) }
}

fn record(shelf: &mut Shelf, id: &str, zone: &api::TimeZone) -> Result<Answer> {
    Ok(Answer::text(shelf.get(id)?.game.record(zone.utc_offset()?).to_string()))
}

/// Clears the score of a game's two players, there and where their series stands now.
fn clear_score(shelf: &mut Shelf, id: &str) -> Result<Answer> {
    let pair = shelf.get(id)?.game.pair();
    shelf.act(id, Action::ClearScore(pair.clone()))?;

    if let Some(latest) = shelf.latest(id)? {
        shelf.act(&latest, Action::ClearScore(pair))?;
    }
    show(shelf, id)
}

fn rematch(shelf: &mut Shelf, id: &str, new_id: String, toss: Toss) -> Result<Answer> {
    if let Some(next_id) = shelf.get(id)?.game.next.clone() {
        return show(shelf, &next_id);
    }

    shelf.act(id, Action::Rematch(Rematch { id: new_id.clone(), toss, accounts: Vec::new() }))?;
    Ok(show(shelf, &new_id)?.created())
}

fn computer(shelf: &mut Shelf, id: &str, chosen: &ComputerMove) -> Result<Answer> {
    let kept = shelf.get(id)?;
    if kept.game.version == chosen.version {
        kept.charge_search(chosen.spent);
    }
    run(shelf, id, &Command::ComputerMove { version: chosen.version, mv: chosen.mv })
}
