use super::{compile, faults, files};
use crate::base::Severity;
use crate::lower::Warning;
use crate::message::Language;
use crate::render::SourceFile;

#[test]
fn errors_read_well_in_each_language() {
    insta::glob!("../../../tests", "errors/*.pzl", |path| {
        let text = std::fs::read_to_string(path).unwrap();
        let file = SourceFile::new(path.file_name().unwrap().to_str().unwrap(), &text);
        let diagnostics = compile(&text).diagnostics;
        for language in Language::ALL {
            let shown: Vec<_> =
                diagnostics.iter().map(|d| file.render(d, language, false)).collect();
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(language.code(), shown.join("\n"));
            });
        }
    });
}

#[test]
fn each_fix_settles_its_diagnostic() {
    for text in files("errors") {
        let count = |text: &str, id| faults(text).iter().filter(|fault| **fault == id).count();
        for diagnostic in compile(&text).diagnostics {
            for fix in &diagnostic.fixes {
                let (mut fixed, id) = (text.clone(), diagnostic.message.id);
                fixed.replace_range(fix.span.range(), &fix.replacement);
                assert!(count(&fixed, id) < count(&text, id), "{fix:?}");
            }
        }
    }
}

#[test]
fn one_mistake_is_one_error() {
    for text in [
        "totl 5 max 2\nask winner",
        "max 3 total 1,000\nask winner\nexpect moves == [1]",
        "let n = 1 +\nmax 2 total n\nask winner",
        "fn f(x) = x +\nask f(1)\nask f(2)",
        "state cards = [1 2]\nmove cards[0] -= 1\nask after(1, cards)",
        "state n = 5\nmove n -= 1 gain\nask margin",
        "max 2 total n\nask [winner for n in 1..]",
        "let n = m\nmax 2 total n\nmax 3 total n\nask winner\nask move",
        "puzzle p { nim n; let n = pick; require n > 1; ask winner }",
        "puzzle { nim 1 ",
    ] {
        assert_eq!(faults(text).len(), 1, "{text}: {:?}", faults(text));
    }
}

#[test]
fn a_bad_question_drops_only_itself() {
    let program = compile("nim 1 2\nask winnr\nask (move\nask winner\ntitle \"{x}\"");
    assert_eq!(program.diagnostics.len(), 3);
    assert_eq!(program.puzzles[0].queries.len(), 1);
}

#[test]
fn a_game_that_may_have_lost_a_rule_is_never_solved() {
    for text in [
        "nim 1 2\nmisre\nask winner",
        "nim 1 2\n???\nask winner",
        "nim 1 2\nask winner\nask (move\nmisere\nask turns",
        "nim 1 2\nask winner\nask (move\nmisere, 5",
        "nim 1 2\ntitle \"Two\" misere 3",
        "state total = 5\nmove total -= 1\nmove total -= 2 if",
        "puzzle p { nim n; let n = pick 1..9; require n > }",
    ] {
        let program = compile(text);
        assert!(program.diagnostics.iter().any(|d| d.severity == Severity::Error), "{text}");
        assert!(program.puzzles.is_empty(), "{text}");
    }
}

#[test]
fn the_reference_lists_every_warning() {
    let reference = include_str!("../../../docs/language.md");
    for code in Warning::CODES {
        assert!(reference.contains(&format!("| `{code}` |")), "{code}");
    }
}

#[test]
fn comments_silence_warnings() {
    for text in [
        "let x = 1 # allow(unused-name)\nask 2",
        "// allow(hidden-name, unused-name)\n# why\nlet sum = [\n1]\nask 2",
        "# allow(unused-name)\npuzzle p {\nask 2\nlet x = 1\n}",
        "ask 2\nlet x = 1\n＃ allow-file（unused-name）",
    ] {
        assert_eq!(faults(text), [""; 0], "{text}");
    }
    assert_eq!(faults("let x = 1 # allow(unused-name)\nlet y = 1\nask 2"), ["warn-unused-name"]);
    assert_eq!(faults("let x = 1 # allow(hidden-name)\nask 2"), ["warn-unused-name"]);
}
