//! What a competent programmer would write for each single puzzle.

use foldhash::{HashMap, HashMapExt};

use crate::Result;

/// Makes this program run one baseline and print its answer.
pub const FLAG: &str = "--baseline";

pub fn run(arguments: &[String]) -> Result<()> {
    let [name, argument] = arguments else { return Err("give a name and an argument".into()) };
    let answer = match name.as_str() {
        "three-heaps" => three_heaps([argument.parse()?; 3], &mut HashMap::new()).into(),
        "row" => row(&read_values(argument)?),
        "ends" => both_ends(&read_values(argument)?).into(),
        "wythoff" => wythoff(argument.parse()?).try_into()?,
        _ => return Err(format!("no baseline is called {name}").into()),
    };
    println!("{answer}");
    Ok(())
}

/// The Grundy value of three heaps below 1024.
fn three_heaps([a, b, c]: [u32; 3], memo: &mut HashMap<u32, u32>) -> u32 {
    let key = a << 20 | b << 10 | c;
    if let Some(&value) = memo.get(&key) {
        return value;
    }
    let mut seen = 0_u32;
    let mut take = |from_a: u32, from_b: u32, from_c: u32| {
        if a >= from_a && b >= from_b && c >= from_c {
            seen |= 1 << three_heaps([a - from_a, b - from_b, c - from_c], memo);
        }
    };
    for amount in 1..4 {
        take(amount, 0, 0);
        take(0, amount, 0);
        take(0, 0, amount);
    }
    take(1, 1, 0);
    take(1, 0, 1);
    take(0, 1, 1);
    memo.insert(key, seen.trailing_ones());
    seen.trailing_ones()
}

/// The numbers between the brackets of a puzzle file.
fn read_values(path: &str) -> Result<Vec<i32>> {
    let text = std::fs::read_to_string(path)?;
    let list = text.split_once('[').and_then(|(_, rest)| rest.split_once(']')).ok_or("no list")?.0;
    list.split(',').map(|number| Ok(number.trim_ascii().parse()?)).collect()
}

/// The margin when each move takes one, two or three values from the left.
fn row(values: &[i32]) -> i64 {
    let mut margins = [0_i64; 3];
    for start in (0..values.len()).rev() {
        let (mut taken, mut best) = (0, i64::MIN);
        for (&value, margin) in values[start..].iter().zip(margins) {
            taken += i64::from(value);
            best = best.max(taken - margin);
        }
        margins = [best, margins[0], margins[1]];
    }
    margins[0]
}

/// The margin when each move takes one value from either end.
fn both_ends(values: &[i32]) -> i32 {
    let mut margins = values.to_vec();
    for length in 2..=values.len() {
        let lasts = &values[length - 1..];
        let count = lasts.len();
        let (firsts, margins) = (&values[..count], &mut margins[..=count]);
        for start in 0..count {
            margins[start] =
                (firsts[start] - margins[start + 1]).max(lasts[start] - margins[start]);
        }
    }
    margins[0]
}

/// The Grundy value of two equal heaps, with a bit set for each row, column and diagonal.
fn wythoff(heap: usize) -> usize {
    let words = 2 * heap / 64 + 2;
    let mut columns = vec![vec![0_u64; words]; heap + 1];
    let mut diagonals = vec![vec![0_u64; words]; 2 * heap + 1];
    let mut value = 0;
    for a in 0..=heap {
        let mut row = vec![0_u64; words];
        for (column, diagonal) in columns.iter_mut().zip(&mut diagonals[heap - a..]) {
            let mut word = 0;
            while row[word] | column[word] | diagonal[word] == u64::MAX {
                word += 1;
            }
            let bit = (row[word] | column[word] | diagonal[word]).trailing_ones();
            for line in [&mut row, column, diagonal] {
                line[word] |= 1 << bit;
            }
            value = 64 * word + bit as usize;
        }
    }
    value
}
