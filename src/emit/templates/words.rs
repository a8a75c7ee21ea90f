/// Standard input, as UTF-8 or as UTF-16 with a byte order mark. Ctrl-Z counts as a space.
fn read_text() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let unit = |pair: &[u8]| match (pair, bytes[0]) {
        (&[low, high], 0xff) | (&[high, low], _) => u16::from(low) + 256 * u16::from(high),
        _ => u16::from(pair[0]),
    };
    let text = if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>())
    } else {
        String::from_utf8_lossy(&bytes).into_owned()
    };
    Ok(text.replace(&['\u{feff}', '\x1a'][..], " "))
}
