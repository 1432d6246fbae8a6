//! Reference data, which is kept outside the repository.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A file or folder of it. If that is absent the test fails in CI, and elsewhere says so.
pub fn shared_data(path: &str) -> Option<PathBuf> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(path);
    if !file.exists() {
        assert!(std::env::var_os("CI").is_none(), "{} is absent", file.display());
        // Written directly, since the test harness hides what a passing test prints.
        let _ = writeln!(
            std::io::stderr(),
            "note: {} is absent, so its cases were not run",
            file.display()
        );
        return None;
    }
    Some(file)
}
