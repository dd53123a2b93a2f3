//! `{{name}}` and `{{name|fallback}}` in titles and advice.

pub enum Piece<'a> {
    Words(&'a str),
    Slot {
        name: &'a str,
        fallback: Option<&'a str>,
    },
}

/// Splits a template into text and slots. Braces around anything but a name, as in a Go template, stay text.
pub fn pieces(template: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once("{{") {
        let slot = after.split_once("}}").and_then(|(inside, after)| {
            let (name, fallback) = inside
                .split_once('|')
                .map_or((inside, None), |(name, words)| (name, Some(words)));
            let is_name = !name.is_empty()
                && name
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            (is_name && name != "end").then_some((Piece::Slot { name, fallback }, after))
        });
        match slot {
            Some((slot, after)) => {
                pieces.extend([Piece::Words(before), slot]);
                rest = after;
            }
            None => {
                pieces.push(Piece::Words(&rest[..before.len() + 1]));
                rest = &rest[before.len() + 1..];
            }
        }
    }
    pieces.push(Piece::Words(rest));
    pieces
}
