use renamed::emit::{Language, Source};
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let source = Source::tables(Language::Rust).counts(12)?.name("own")?;
    let file = Path::new(&env::var("OUT_DIR")?).join("own.rs");
    Ok(fs::write(file, source.to_string())?)
}
