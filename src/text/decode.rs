//! UTF-16 to UTF-8, a chunk at a time. Other input passes through untouched, because rows are
//! ASCII in every other encoding that people use.

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Bytes,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// Goes by the byte-order mark or, without one, by the zero half of an ASCII character.
    fn of(start: [u8; 2]) -> Self {
        match start {
            [0xFE, 0xFF] | [0, _] => Self::Utf16 { big_endian: true },
            [0xFF, 0xFE] | [_, 0] => Self::Utf16 { big_endian: false },
            _ => Self::Bytes,
        }
    }
}

#[derive(Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that make sense only with the next chunk.
    undecoded: Vec<u8>,
    decoded: Vec<u8>,
}

impl Decoder {
    pub fn decode<'a>(&'a mut self, chunk: &'a [u8]) -> &'a [u8] {
        if self.encoding.is_none() {
            let mut start = self.undecoded.iter().chain(chunk);
            self.encoding = start.next().zip(start.next()).map(|(&a, &b)| Encoding::of([a, b]));
        }
        if self.encoding == Some(Encoding::Bytes) && self.undecoded.is_empty() {
            return chunk;
        }
        self.undecoded.extend_from_slice(chunk);
        self.decoded.clear();
        match self.encoding {
            None => {}
            Some(Encoding::Bytes) => self.decoded.append(&mut self.undecoded),
            Some(Encoding::Utf16 { big_endian }) => self.decode_utf16(big_endian),
        }
        &self.decoded
    }

    /// What is left when the input ends: its only byte, or half a UTF-16 character.
    pub fn rest(&self) -> &[u8] {
        &self.undecoded
    }

    fn decode_utf16(&mut self, big_endian: bool) {
        let (pairs, _) = self.undecoded.as_chunks();
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        // Dropping zero units makes UTF-32 readable too.
        for unit in pairs.iter().map(|&pair| unit(pair)).filter(|&unit| unit != 0) {
            // No cell lies outside the basic plane, so surrogates need not be paired.
            let letter = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
            self.decoded.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
        }
        let used = pairs.len() * 2;
        self.undecoded.drain(..used);
    }
}
