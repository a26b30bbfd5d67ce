//! Holds the Rust to the picture in `docs/architecture.md`.

mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde_json::Value;
use sources::{Source, root, sources};

/// Each crate, and those of ours that it may know.
const MAY_KNOW: [(&str, &[&str]); 15] = [
    ("rules", &[]),
    ("locales", &[]),
    ("web", &[]),
    ("engine", &["rules"]),
    ("table", &["rules"]),
    ("notation", &["rules"]),
    ("coach", &["rules", "engine"]),
    ("tournament", &["rules", "table"]),
    ("api", &["rules", "engine", "table", "tournament", "notation", "coach", "locales"]),
    ("device", &["rules", "engine", "table", "api"]),
    ("device-games", &["device"]),
    ("device-engine", &["device"]),
    ("store", &["rules", "table", "tournament"]),
    ("server", &["rules", "engine", "table", "tournament", "api", "store", "web"]),
    ("lab", &["rules", "engine"]),
];

const PURE: [&str; 8] =
    ["rules", "engine", "table", "tournament", "notation", "coach", "api", "device"];

/// These compile to WebAssembly, and then fail there.
const IMPURE: [&str; 7] = [
    "std::env",
    "std::fs",
    "std::net",
    "std::process",
    "std::time::Instant",
    "std::time::SystemTime",
    "tokio",
];

#[track_caller]
fn assert_none_names<'a>(sources: impl IntoIterator<Item = &'a Source>, forbidden: &[&str]) {
    let mut sources = sources.into_iter().peekable();
    assert!(sources.peek().is_some(), "there is no file to check");

    for source in sources {
        for path in forbidden {
            assert!(!source.names(path), "{} may not use {path}", source.file.display());
        }
    }
}

#[test]
fn each_crate_knows_only_those_below_it() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .current_dir(root())
        .output();
    let metadata: Value = serde_json::from_slice(&metadata.unwrap().stdout).unwrap();
    let short_name =
        |named: &Value| Some(named["name"].as_str()?.strip_prefix("ninefold-")?.to_owned());

    for package in metadata["packages"].as_array().unwrap() {
        // The command line, which has no suffix, knows all.
        let Some(name) = short_name(package) else { continue };
        let (_, allowed) = MAY_KNOW.iter().find(|(known, _)| *known == name).expect(&name);

        let dependencies = package["dependencies"].as_array().unwrap().iter();
        let not_for_tests = dependencies.filter(|dependency| dependency["kind"] != "dev");
        for known in not_for_tests.filter_map(short_name) {
            assert!(allowed.contains(&known.as_str()), "{name} may not know {known}");
        }
    }
}

#[test]
fn the_pure_crates_use_no_clock_file_or_async_runtime() {
    for name in PURE {
        assert_none_names(&sources(name), &IMPURE);
    }
}

#[test]
fn no_import_of_the_server_runs_upwards_or_skips_a_floor() {
    let server = sources("server");
    let within = |module| server.iter().filter(move |source| source.is_within(module));

    assert_none_names(
        within("crate::services"),
        &["crate::http", "axum", "hyper", "ninefold_api::Problem"],
    );
    assert_none_names(within("crate::http"), &["ninefold_store"]);

    let routes = within("crate::http::routes").filter(|it| it.module != "crate::http::routes");
    assert_none_names(routes, &["crate::http::routes"]);
}

#[test]
fn the_server_reads_the_time_of_day_from_its_clock_alone() {
    let server = sources("server");
    let others = server.iter().filter(|source| source.module != "crate::services::clock");
    assert_none_names(others, &["std::time::SystemTime"]);
}

/// A service that took all the others would import the file that imports it, so this finds that too.
#[test]
fn no_imports_of_the_server_run_in_a_circle() {
    let server = sources("server");
    let mut imports: BTreeMap<&str, BTreeSet<&str>> =
        server.iter().map(|source| (source.module.as_str(), source.imports(&server))).collect();

    // Take away each file that imports none of those that remain, until only circles do.
    while let Some(leaf) = imports.iter().find(|(_, its)| its.is_empty()).map(|(leaf, _)| *leaf) {
        imports.remove(leaf);
        for its in imports.values_mut() {
            its.remove(leaf);
        }
    }
    assert!(imports.is_empty(), "these are in a circle, or import one: {imports:#?}");
}

#[test]
fn every_message_of_the_api_is_written_and_every_one_written_is_used() {
    let used: BTreeSet<String> = sources("api").into_iter().flat_map(|api| api.messages).collect();

    // Other tests go through the families of ids that are named after the coach's codes.
    let families = ["bind-", "deed-", "fault-", "habit-", "lesson-", "merit-", "stake-"];
    let text = ninefold_locales::ENGLISH_TEXT;
    // The page reads the terms and the language's own name too, and checks its own use of them.
    let is_needed_elsewhere = |id: &str| {
        text.contains(&format!("{{ {id} }}"))
            || id.starts_with("terms-")
            || id.starts_with("language-")
    };
    let is_accounted_for = |id: &str| {
        families.iter().any(|family| id.starts_with(family))
            || (is_needed_elsewhere(id) && !used.contains(id))
    };

    let entries = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids = entries.map(|entry| entry.split([' ', '=']).next().unwrap());
    let written: BTreeSet<String> =
        ids.filter(|id| !is_accounted_for(id)).map(Into::into).collect();

    let unmatched: Vec<_> = used.symmetric_difference(&written).collect();
    assert!(!used.is_empty() && unmatched.is_empty(), "only used, or only written: {unmatched:?}");
}
