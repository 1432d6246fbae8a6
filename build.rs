//! Packs the translations, the page, the fonts, the puzzles and the book, and gives the Windows
//! program its icon, version and manifest.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use embedinator::{Icon, ResourceBuilder};
use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        describe_to_windows();
    }
    for lang in ["assets/locales/zh", "assets/locales/en"].map(Path::new) {
        println!("cargo::rerun-if-changed={}", lang.display());
        pack(lang, &files_in(lang, &["ftl"])?)?;
    }
    // A file that is new to the page is also new to this list.
    println!("cargo::rerun-if-changed=src/web/http/page.rs");
    let page = files_in(Path::new("assets/web"), &["html", "svg", "woff", "css", "js"])?;
    let fonts = files_in(Path::new("assets/fonts"), &["otf", "ttf"])?;
    let puzzles = files_in(Path::new("assets/puzzles"), &["tsv"])?;
    let book = files_in(Path::new("assets/book"), &["txt"])?;
    for file in page.into_iter().chain(fonts).chain(puzzles).chain(book) {
        println!("cargo::rerun-if-changed={}", file.display());
        pack(&file, std::slice::from_ref(&file))?;
    }
    Ok(())
}

fn files_in(folder: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    let files = fs::read_dir(folder)?.map(|file| Ok(file?.path()));
    let mut paths = files.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| extensions.iter().any(|&it| path.extension() == Some(it.as_ref())));
    paths.sort();
    Ok(paths)
}

/// Writes the `parts`, with a line break between each two, where `packed!` looks for the `asset`.
fn pack(asset: &Path, parts: &[PathBuf]) -> io::Result<()> {
    let parts = parts.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(&parts.join(&b'\n'))?;
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    let path = folder.join(asset.iter().skip(1).collect::<PathBuf>()).with_added_extension("gz");
    fs::create_dir_all(path.parent().unwrap_or(&folder))?;
    fs::write(path, packer.finish()?)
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
