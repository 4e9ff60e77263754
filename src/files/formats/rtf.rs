//! Reads the text of an RTF document: a line for each paragraph and each row of a table.

use encoding_rs::WINDOWS_1252;

use super::docx::end_with;
use crate::files::Error;
use crate::files::limits::MAX_XML_DEPTH;

/// Groups that hold no part of the body.
const UNSEEN: &str = "fonttbl colortbl stylesheet info pict object header headerl headerr headerf \
    footer footerl footerr footerf footnote fldinst listtable revtbl xe tc";

#[derive(Clone, Copy)]
struct Group {
    is_unseen: bool,
    is_hidden: bool,
    /// How many characters follow `\u` for the readers that do not know it.
    stand_ins: usize,
}

pub fn read(mut rest: &[u8]) -> Result<String, Error> {
    let mut group = Group { is_unseen: false, is_hidden: false, stand_ins: 1 };
    let (mut outer, mut text, mut to_skip) = (Vec::new(), String::new(), 0);
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        let shown = match byte {
            b'{' if outer.len() == MAX_XML_DEPTH => {
                return Err(Error::damaged("RTF", "its groups are nested too deeply"));
            }
            b'{' | b'}' => {
                if byte == b'{' {
                    outer.push(group)
                } else {
                    group = outer.pop().unwrap_or(group)
                }
                to_skip = 0;
                continue;
            }
            b'\r' | b'\n' | 0 => continue,
            b'\\' => match control(&mut rest) {
                ("u", Some(code)) => {
                    let shows = !group.is_unseen && !group.is_hidden;
                    text.extend(char::from_u32(code as u32 & 0xFFFF).filter(|_| shows));
                    to_skip = group.stand_ins;
                    continue;
                }
                ("bin", Some(length)) => {
                    rest = rest.get(length.max(0) as usize..).unwrap_or_default();
                    continue;
                }
                ("row", _) if !group.is_unseen => {
                    end_with(&mut text, '\n');
                    continue;
                }
                (word, number) => match group.obey(word, number) {
                    Some(shown) => shown,
                    None => continue,
                },
            },
            byte => legacy(byte),
        };
        if to_skip > 0 {
            to_skip -= 1;
        } else if !group.is_unseen && !group.is_hidden {
            text.push(shown);
        }
    }
    Ok(text)
}

impl Group {
    /// The character that a control word stands for, if any.
    fn obey(&mut self, word: &str, number: Option<i32>) -> Option<char> {
        match word {
            "'" => return number.map(|byte| legacy(byte as u8)),
            "par" | "line" | "page" | "sect" | "\n" | "\r" => return Some('\n'),
            "tab" | "cell" | "nestcell" => return Some('\t'),
            "~" | "emspace" | "enspace" => return Some(' '),
            "_" | "bullet" => return Some('-'),
            "endash" | "emdash" => return Some('–'),
            "lquote" | "rquote" => return Some('\''),
            "ldblquote" => return Some('“'),
            "rdblquote" => return Some('”'),
            "\\" | "{" | "}" => return word.chars().next(),
            "uc" => self.stand_ins = number.unwrap_or(1).max(0) as usize,
            "v" | "deleted" => self.is_hidden = number != Some(0),
            "plain" => self.is_hidden = false,
            _ => {
                self.is_unseen |=
                    word == "*" || UNSEEN.split_whitespace().any(|unseen| unseen == word)
            }
        }
        None
    }
}

/// Takes the word or the symbol after a backslash, and its number.
fn control<'a>(rest: &mut &'a [u8]) -> (&'a str, Option<i32>) {
    let mut take = |length: &dyn Fn(&[u8]) -> usize| {
        let (taken, after) = rest.split_at(length(rest).min(rest.len()));
        *rest = after;
        std::str::from_utf8(taken).unwrap_or_default()
    };
    let word =
        take(&|rest| rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count().max(1));
    if word == "'" {
        return (word, i32::from_str_radix(take(&|_| 2), 16).ok());
    } else if !word.starts_with(char::is_alphabetic) {
        return (word, None);
    }
    let number = take(&|rest| {
        let sign = usize::from(matches!(rest, [b'-', b'0'..=b'9', ..]));
        sign + rest[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count()
    });
    take(&|rest| usize::from(rest.starts_with(b" ")));
    (word, number.parse().ok())
}

fn legacy(byte: u8) -> char {
    match byte {
        0x80..0xA0 => {
            WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().next().unwrap_or(' ')
        }
        _ => char::from(byte),
    }
}
