//! A made-up class, answering five kinds of question in English and Chinese, often wrongly.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use crate::Result;
use crate::cases::{Pair, random_numbers};
use crate::measure::contender;
use crate::programs::{lastone, python_script};

const STUDENTS: usize = 100_000;
const PUZZLES: usize = 4;
/// Each puzzle's questions: the name, what is asked, and answers in which `#` is a random digit.
const QUESTIONS: [(&str, &str, &[&str]); 5] = [
    ("who", "winner", &["first", "second", "先手必胜", "后手", "The first player wins", ""]),
    ("opening", "move", &["#", "take #", "先拿#根", "I don't know"]),
    (
        "plan",
        "strategy",
        &["go first, take #, then make each round add to #", "先拿#根，然后每轮和对方凑成#"],
    ),
    ("losing", "[n for n in 1..=20 if winner == second]", &["#, 1#, 18", "multiples of #"]),
    ("length", "turns", &["##", "3#"]),
];

/// The baseline marks nothing, so the two sides are compared by the number of rows they write.
pub fn prepare(divisor: usize, folder: &Path) -> Pair {
    let [set, class, marks, copy] =
        ["set.pzl", "class.csv", "marks.csv", "copy.csv"].map(|name| folder.join(name));
    write_set(&set)?;
    write_class(&class, STUDENTS / divisor)?;
    let mut ours = lastone("grade");
    ours.args([&set, &class]).arg("-o").arg(&marks);
    let rows =
        move |_: &str| Some(BufReader::new(File::open(&marks).ok()?).lines().count().to_string());
    let theirs = python_script(include_str!("rewrite_csv.py"), &[class.as_ref(), copy.as_ref()])?;
    Ok([contender(ours, rows), theirs])
}

fn write_set(path: &Path) -> Result<()> {
    let mut file = File::create(path)?;
    for puzzle in 0..PUZZLES {
        writeln!(file, "puzzle p{puzzle} {{\n  let n = 103\n  take 1..={} total n", puzzle + 4)?;
        for (name, asked, _) in QUESTIONS {
            writeln!(file, "  ask {name}{puzzle}: {asked}")?;
        }
        writeln!(file, "}}")?;
    }
    Ok(())
}

fn write_class(path: &Path, students: usize) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let columns = || (0..PUZZLES).flat_map(|puzzle| QUESTIONS.map(|question| (puzzle, question)));
    write!(file, "id,name")?;
    for (puzzle, (name, ..)) in columns() {
        write!(file, ",{name}{puzzle}")?;
    }
    let mut numbers = random_numbers();
    let mut below = |bound: usize| numbers.next().unwrap_or_default() % bound;
    for student in 0..students {
        write!(file, "\n{student:06},Student {student}")?;
        for (_, (.., forms)) in columns() {
            let mut answer = forms[below(forms.len())].to_owned();
            while answer.contains('#') {
                answer = answer.replacen('#', &(1 + below(9)).to_string(), 1);
            }
            write!(file, ",\"{answer}\"")?;
        }
    }
    writeln!(file)?;
    Ok(file.flush()?)
}
