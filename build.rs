//! Gives the Windows program its icon, version and manifest, with no resource compiler.

use embedinator::{Icon, ResourceBuilder};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        ResourceBuilder::from_env()
            // The firewall's prompt and the task manager call the program by its description.
            .add_string("FileDescription", "Lanting 兰亭")
            .add_string("ProductName", "Lanting")
            .add_string("OriginalFilename", "lanting.exe")
            .add_string("LegalCopyright", env!("CARGO_PKG_LICENSE"))
            .add_icon(1, Icon::from_png_bytes(include_bytes!("assets/app/icon-256.png").into()))
            .add_manifest(include_str!("assets/app/windows.manifest"))
            .finish();
    }
}
