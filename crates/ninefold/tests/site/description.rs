use crate::site::Site;

/// The page's types are generated from the committed copy.
#[test]
fn the_committed_openapi_file_is_what_the_server_says() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/openapi.json");
    let served = format!("{:#}\n", Site::new().visitor().get("/api/openapi.json").ok());
    if std::env::var_os("NINEFOLD_UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &served).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(
        served == committed,
        "docs/openapi.json is stale: run this test with NINEFOLD_UPDATE_OPENAPI=1"
    );
}
