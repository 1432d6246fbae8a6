//! This program's own file, to pass on.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Mutex;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::guests::lock;

const CHUNK: u64 = 64 << 10;

pub struct Program {
    /// Kept open, so that an update on the disk cannot part the bytes from their hash.
    file: Mutex<File>,
    pub bytes: u64,
    pub sha256: String,
}

impl Program {
    pub const NAME: &str = if cfg!(windows) { "lanting.exe" } else { "lanting" };

    pub fn open() -> io::Result<Self> {
        let file = File::open(std::env::current_exe()?)?.into();
        let (mut program, mut hash) =
            (Self { file, bytes: 0, sha256: String::new() }, Sha256::new());
        while let Some(chunk) = program.read(program.bytes)? {
            hash.update(&chunk);
            program.bytes += chunk.len() as u64;
        }
        Ok(Self { sha256: HEXLOWER.encode(&hash.finalize()), ..program })
    }

    /// Some of the bytes from `start` on; none at the end.
    pub fn read(&self, start: u64) -> io::Result<Option<Vec<u8>>> {
        let (mut file, mut chunk) = (lock(&self.file), Vec::with_capacity(CHUNK as usize));
        file.seek(SeekFrom::Start(start))?;
        Ok(((&*file).take(CHUNK).read_to_end(&mut chunk)? > 0).then_some(chunk))
    }
}
