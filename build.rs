//! Packs the translations, and gives the Windows program its icon, version and manifest.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use embedinator::{Icon, ResourceBuilder};
use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=assets/locales");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        describe_to_windows();
    }
    ["zh", "en"].into_iter().try_for_each(pack)
}

fn pack(lang: &str) -> io::Result<()> {
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let packed = File::create(folder.join(format!("{lang}.ftl.gz")))?;
    let mut packed = GzEncoder::new(packed, Compression::best());
    let files = fs::read_dir(format!("assets/locales/{lang}"))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "ftl"));
    paths.sort();
    for path in paths {
        io::copy(&mut File::open(path)?, &mut packed)?;
        packed.write_all(b"\n")?;
    }
    packed.finish().map(drop)
}

/// It needs no resource compiler.
fn describe_to_windows() {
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
