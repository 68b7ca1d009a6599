//! One small game in each replay format, built byte by byte.

use crate::mvf;
use chrono::{Local, TimeZone};
use std::time::SystemTime;

/// Four columns and three rows, so that a transposed board shows.
pub const BOARD: &str = "...*\n....\n*...\n";

/// Ten in the morning of 1 February 2020, in seconds since 1970.
pub const STARTED: u32 = 1_580_551_200;

/// The same time of day by this computer's clock, which is how a date with no zone is read.
pub fn started_here() -> SystemTime {
    Local.with_ymd_and_hms(2020, 2, 1, 10, 0, 0).unwrap().into()
}

pub const MOVE: u8 = 1;
pub const LEFT_DOWN: u8 = 2;
pub const LEFT_UP: u8 = 3;
pub const RIGHT_DOWN: u8 = 4;
pub const RIGHT_UP: u8 = 5;
pub const MIDDLE_DOWN: u8 = 6;
pub const MIDDLE_UP: u8 = 7;

/// The time in milliseconds, the evf code, the column and the row.
pub type Event = (u32, u8, u16, u16);

/// Opens a corner, flags a mine and chords, which wins 1.5 s after the first cell opened.
pub const WIN: [Event; 9] = [
    (0, LEFT_DOWN, 0, 0),
    (80, LEFT_UP, 0, 0),
    (400, MOVE, 2, 0),
    (700, RIGHT_DOWN, 3, 0),
    (750, RIGHT_UP, 3, 0),
    (1500, LEFT_DOWN, 2, 1),
    (1510, RIGHT_DOWN, 2, 1),
    (1580, LEFT_UP, 2, 1),
    (1600, RIGHT_UP, 2, 1),
];

/// Opens a corner and then a mine, 0.92 s later.
pub const LOSS: [Event; 4] =
    [(0, LEFT_DOWN, 0, 0), (80, LEFT_UP, 0, 0), (900, LEFT_DOWN, 3, 0), (1000, LEFT_UP, 3, 0)];

#[derive(Clone)]
pub struct Fixture {
    pub events: Vec<Event>,
    pub player: Vec<u8>,
    pub won: bool,
    pub question_marks: bool,
    pub mode: u8,
    /// The start, for the formats that store it as free text.
    pub date: String,
    /// Records to put after the first event of an evf 4 or an rmv.
    pub extra: Vec<u8>,
}

impl Fixture {
    pub fn new(events: &[Event], won: bool) -> Self {
        let events = events.to_vec();
        let player = b"Ada".to_vec();
        let date = format!("{STARTED}000000");
        Self { events, player, won, question_marks: false, mode: 0, date, extra: Vec::new() }
    }

    pub fn win() -> Self {
        Self::new(&WIN, true)
    }

    pub fn in_every_format(&self) -> Vec<(String, Vec<u8>)> {
        let evf = (0..=4).map(|version| (format!("evf {version}"), self.evf(version)));
        let rmv = (1..=2).map(|version| (format!("rmv {version}"), self.rmv(version)));
        let mvf = [b'5', b'6', b'7', b'8']
            .map(|year| (format!("mvf 200{}", char::from(year)), mvf::later(self, year)));
        evf.chain(rmv).chain(mvf).chain([("avf".to_owned(), self.avf())]).collect()
    }

    /// The header's time and 3BV are wrong on purpose: a reader must not rely on them.
    pub fn evf(&self, version: u8) -> Vec<u8> {
        let mut file = vec![version, u8::from(self.won) << 7];
        file.extend((version >= 3).then_some(u8::from(self.question_marks) << 7));
        file.extend([3, 4, 0, 2, 20, 0, self.mode, 0, 77]);
        let names = [b"Test\0", &self.player[..], b"\0\0\0"].concat();
        let mines = [0b0001_0000, 0b1000_0000];
        if version < 4 {
            file.extend(
                [0, 0x27, 0x0F].iter().chain(&names).chain(self.date.as_bytes()).chain(b"\x000\0Poland\0"),
            );
            file.extend(if version >= 2 { &b"device\0"[..] } else { b"" }.iter().chain(&mines));
            for &(time, code, x, y) in &self.events {
                file.extend((u32::from(code) << 24 | time).to_be_bytes());
                file.extend([x, y].iter().flat_map(|cell| (cell * 20 + 19).to_be_bytes()));
            }
            file.extend(if version == 0 { vec![255] } else { vec![0; 33] });
            return file;
        }
        file.extend([0, 0, 0x27, 0x0F, b'P', b'L']);
        file.extend([STARTED, STARTED + 1].map(|time| (u64::from(time) * 1_000_000).to_be_bytes()).concat());
        file.extend(names.iter().chain(b"\0\x02id").chain(&mines).chain(b"\0\x01metric\0"));
        let mut last = (0, MOVE, 0, 0);
        for (index, &(time, code, x, y)) in self.events.iter().enumerate() {
            file.push(255);
            file.extend(((time - last.0) as u16).to_be_bytes().iter().chain(&[code, 0]));
            let steps = [x.wrapping_sub(last.2), y.wrapping_sub(last.3)];
            file.extend(steps.iter().flat_map(|cells| cells.wrapping_mul(20).to_be_bytes()));
            file.extend(self.extra.iter().filter(|_| index == 0));
            last = (time, code, x, y);
        }
        file.extend(b"\0\0\x03sum");
        file
    }

    pub fn avf(&self) -> Vec<u8> {
        let mut file = vec![52, 9, 9, 9, 9, 6, 3, 2, 0, 2, 1, 4, 3, 1];
        file.extend(b"op[aque".iter().chain(&[if self.question_marks { 17 } else { 127 }, 9]));
        file.extend(b"[3|W4H3M2|1.2.2020.10:00:00:0000|1.10:00:09:0000|B77T10,99]\x09\x09\x09\x09\x09");
        for &(time, code, x, y) in &self.events {
            let code = [0, 1, 3, 5, 9, 17, 33, 65, 0, 0, 0, 11][usize::from(code)];
            let [seconds_high, seconds_low] = ((time / 1000 + 1) as u16).to_be_bytes();
            let ([x_high, x_low], [y_high, y_low]) = ((x * 16).to_be_bytes(), (y * 16).to_be_bytes());
            let hundredths = (time % 1000 / 10) as u8;
            file.extend([code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low]);
        }
        file.extend([0; 8].iter().chain(b"opaquecs=0123456\r89abcdef\rRealTime: 9.99\rSkin: 3.1\r"));
        file.extend(self.player.iter().chain(b"\rMinesweeper Arbiter"));
        file
    }

    pub fn rmv(&self, version: u8) -> Vec<u8> {
        self.rmv_with_flags(version, &[])
    }

    /// `flags` is the section of flags that were set before the first click.
    pub fn rmv_with_flags(&self, version: u8, flags: &[u8]) -> Vec<u8> {
        let (cell, left, top) = if version == 1 { (16, 12, 56) } else { (24, 0, 0) };
        let mut events = Vec::new();
        // The first press is not recorded.
        for (index, &(time, code, x, y)) in self.events.iter().skip(1).enumerate() {
            events.extend((u32::from(code) << 24 | time).to_be_bytes().iter().chain(&[0]));
            events.extend([x * cell + left, y * cell + top].iter().flat_map(|pixels| pixels.to_be_bytes()));
            events.extend(self.extra.iter().filter(|_| index == 0).chain(&[18, 0, 0]));
        }
        events.extend([if self.won { 16 } else { 15 }, 0, 0x27, 0x0F, 0, 0, 0, 0x27, 0x0F]);
        let player = [&[0, 1, self.player.len() as u8], &self.player[..]].concat();
        let board = [&STARTED.to_be_bytes()[..], &[4, 3, 0, 2, 3, 0, 0, 2]].concat();
        let properties = [self.question_marks.into(), 0, self.mode, 3, 77, 0, 24];
        let sections: [&[u8]; 6] = match version {
            1 => [b"\n3BV:77#\n", b"Test", &player, &board, flags, &properties[..4]],
            _ => [b"Test", &player, &board, flags, &properties, &[0, 0]],
        };
        let mut file =
            [&b"*rmv\0"[..], &[version], if version == 1 { &[] } else { &[1, 5] }, &[0; 4]].concat();
        file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
        file.extend((events.len() as u32).to_be_bytes().iter().chain(&[0, 3]));
        file.extend(sections.concat().iter().chain(&events).chain(b"sum"));
        file
    }
}
