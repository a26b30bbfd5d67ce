//! Measures the real server, on loopback and on Linux.
//!
//! `cargo bench --bench site -- [PART…] [sqlite] [postgres]` runs the named parts of [`PARTS`] on
//! the named databases, or by default all on both. With `NINEFOLD_BASELINE` set to the path of
//! another build, each part also measures that one.

mod arena;
mod bare;
mod fairness;
mod laptop;
mod load;
mod outages;
mod remote;
mod scale;
mod seeks;
mod times;

#[allow(dead_code)]
#[path = "../../tests/site/client.rs"]
mod client;
#[path = "../../tests/site/cluster.rs"]
mod cluster;
#[path = "../../tests/site/crashes.rs"]
mod crashes;
#[allow(dead_code)]
#[path = "../../tests/site/relay.rs"]
mod relay;
#[allow(dead_code)]
#[path = "../../tests/site/site.rs"]
mod site;

use std::process::Command;
use std::sync::Arc;

use load::Load;
use site::{Database, Site};

/// The generator shares the cores with the server.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Part = fn(&dyn Fn() -> Arc<Database>);

const PARTS: [(&str, Part); 13] = [
    ("laptop", |new| laptop::measure(&new())),
    ("push", |new| Load { games: 100, rate: 100, ..Load::default() }.measure(&new())),
    ("players", |new| {
        Load { games: 5_000, rate: 1_000, longest_opening: 2, ..Load::default() }.measure(&new())
    }),
    ("pages", |new| {
        let load = Load { games: 2_500, rate: 500, longest_opening: 2, ..Load::default() };
        Load { has_streams: true, ..load }.measure(&new())
    }),
    ("rate", |new| {
        bare::measure(&new());
        for rate in [2_000, 4_000] {
            Load { games: rate / 4, rate, ..Load::default() }.measure(&new());
        }
    }),
    ("busy", |new| {
        Load { games: 500, rate: 1_000, computer_games: 16, ..Load::default() }.measure(&new())
    }),
    ("seeks", |new| seeks::measure(new)),
    ("arena", |new| arena::measure(new)),
    ("hint", |new| fairness::hint_during_reviews(&new())),
    ("deletion", |new| fairness::moves_during_deletion(&new())),
    ("outages", |new| outages::measure(new)),
    ("scale", |new| scale::measure(new)),
    ("kills", |new| {
        let moves = crashes::kill_under_load(&mut Site::on(&new()), 1_000);
        println!("1000 kills: none of {moves} acknowledged moves lost or doubled");
    }),
];

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();

    for database in chosen(&["sqlite", "postgres"]) {
        let cluster = (database == "postgres").then(cluster::Cluster::start);
        let new = || cluster.as_ref().map_or_else(Database::sqlite, |it| Database::on(&it.url));

        let names = chosen(&PARTS.map(|(name, _)| name));
        for (name, part) in PARTS.iter().filter(|(name, _)| names.contains(name)) {
            println!("\n{name}, on {database}, of {}", site::ninefold().get_program().display());
            part(&new);
            measure_baseline(name, database);
        }
    }
}

/// Those of these words that the command line names, or all if it names none.
fn chosen(words: &[&'static str]) -> Vec<&'static str> {
    let is_named = |word: &&str| std::env::args().any(|argument| argument == *word);
    let named: Vec<_> = words.iter().copied().filter(is_named).collect();

    if named.is_empty() { words.into() } else { named }
}

/// Runs a part again, on the binary that `NINEFOLD_BASELINE` names.
fn measure_baseline(part: &str, database: &str) {
    let Some(baseline) = std::env::var_os("NINEFOLD_BASELINE") else { return };

    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args([part, database]).env("NINEFOLD_BIN", baseline).env_remove("NINEFOLD_BASELINE");
    assert!(again.status().unwrap().success());
}
