//! Measures the real server, on loopback and on Linux.
//!
//! `cargo bench --bench site -- [laptop] [push] [players] [rate] [busy] [scale] [kills] [sqlite] [postgres]`
//! runs the named parts on the named databases, or by default all on both.

mod bare;
mod laptop;
mod load;
mod remote;
mod scale;
mod times;

#[allow(dead_code)]
#[path = "../../tests/site/client.rs"]
mod client;
#[path = "../../tests/site/cluster.rs"]
mod cluster;
#[path = "../../tests/site/crashes.rs"]
mod crashes;
#[allow(dead_code)]
#[path = "../../tests/site/site.rs"]
mod site;

use std::sync::Arc;

use load::Load;
use site::{Database, Site};

/// The generator shares the cores with the server.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Part = fn(&dyn Fn() -> Arc<Database>);

const PARTS: [(&str, Part); 7] = [
    ("laptop", |new| laptop::measure(&new())),
    ("push", |new| Load { games: 100, rate: 100, ..Load::default() }.measure(&new())),
    ("players", |new| {
        Load { games: 5_000, rate: 1_000, longest_opening: 2, ..Load::default() }.measure(&new())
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
    ("scale", |new| scale::measure(new)),
    ("kills", |new| {
        let moves = crashes::kill_under_load(&mut Site::on(&new()), 1_000);
        println!("1000 kills: none of {moves} acknowledged moves lost or doubled");
    }),
];

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let args: Vec<String> = std::env::args().collect();
    let named = |name: &str| args.iter().any(|arg| arg == name);
    let (all_parts, both) =
        (!PARTS.iter().any(|(name, _)| named(name)), !named("sqlite") && !named("postgres"));
    let run = |title: &str, new: &dyn Fn() -> Arc<Database>| {
        for (name, part) in PARTS.iter().filter(|(name, _)| all_parts || named(name)) {
            println!("\n{name}, on {title}");
            part(new);
        }
    };
    if both || named("sqlite") {
        run("SQLite", &Database::sqlite);
    }
    if both || named("postgres") {
        let cluster = cluster::Cluster::start();
        run("PostgreSQL", &|| Database::on(&cluster.url));
    }
}
