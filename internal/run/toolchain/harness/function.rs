//! Calls a function as LeetCode does; see function.go. It builds in every edition.
#![allow(dead_code)]
use std::io::{Read, Write};

pub struct Input {
    text: Vec<char>,
    at: usize,
}

impl Input {
    pub fn next<T: Parse>(&mut self) -> T {
        T::parse(self)
    }

    /// Moves past the gaps between values, and returns the next character.
    fn skip(&mut self) -> Option<char> {
        while matches!(self.text.get(self.at), Some(',') | Some('\n') | Some('\r')) {
            self.at += 1;
        }
        self.text.get(self.at).copied()
    }

    fn take(&mut self) -> char {
        self.at += 1;
        self.text[self.at - 1]
    }
}

pub trait Parse {
    fn parse(input: &mut Input) -> Self;
}

pub trait Show {
    /// What stands between two of these in a list.
    const GAP: &'static str = "\x1f";
    fn show(&self) -> String;
}

macro_rules! integers {
    ($($name:ty)*) => {$(
        impl Parse for $name {
            fn parse(input: &mut Input) -> Self {
                let mut digits = String::new();
                input.skip();
                while input.text[input.at] == '-' || input.text[input.at].is_ascii_digit() {
                    digits.push(input.take());
                }
                digits.parse::<i64>().unwrap() as $name
            }
        }
    )*};
}
integers!(i32 i64 u32 u64 usize isize);

macro_rules! shown_as_usual {
    ($($name:ty)*) => {$(
        impl Show for $name {
            fn show(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
shown_as_usual!(i32 i64 u32 u64 usize isize bool char String);

impl Parse for String {
    fn parse(input: &mut Input) -> Self {
        let mut text = String::new();
        input.skip();
        input.take();
        loop {
            match input.take() {
                '"' => return text,
                '\\' => text.push(input.take()),
                other => text.push(other),
            }
        }
    }
}

impl Parse for char {
    fn parse(input: &mut Input) -> Self {
        String::parse(input).chars().next().unwrap()
    }
}

impl<T: Parse> Parse for Vec<T> {
    fn parse(input: &mut Input) -> Self {
        let mut list = Vec::new();
        if input.skip() == Some('"') {
            // A row of characters, as a string.
            for c in String::parse(input).chars() {
                list.push(T::parse(&mut Input { text: vec!['"', '\\', c, '"'], at: 0 }));
            }
            return list;
        }
        input.take();
        while input.skip() != Some(']') {
            list.push(T::parse(input));
        }
        input.take();
        list
    }
}

impl<T: Show> Show for Vec<T> {
    const GAP: &'static str = "\n";
    fn show(&self) -> String {
        self.iter().map(T::show).collect::<Vec<_>>().join(T::GAP)
    }
}

pub fn serve<R: Show>(call: impl Fn(&mut Input) -> R) {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut input = Input { text: text.chars().collect(), at: 0 };
    let mut results = std::fs::File::create("hop.results").unwrap();
    let _count: usize = input.next();
    while input.skip().is_some() {
        writeln!(results, "{}", call(&mut input).show()).unwrap();
    }
}
