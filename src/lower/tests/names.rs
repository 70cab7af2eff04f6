use super::{assert_same, assert_sound, compile, faults};
use crate::ir::{ExprKind, Meaning, Variable};

/// The written value of each `let` that each puzzle carries.
fn lets(text: &str) -> Vec<String> {
    let program = compile(text);
    let values = program.puzzles.iter().map(|puzzle| {
        let values = puzzle.definitions.iter().filter_map(|definition| match &definition.meaning {
            Meaning::Let(value) => Some(&text[value.span.range()]),
            _ => None,
        });
        values.collect::<Vec<_>>().join(", ")
    });
    values.collect()
}

/// What the first question reaches, in the order that it does.
fn reached(text: &str) -> Vec<ExprKind> {
    assert_sound(text);
    let puzzle = &compile(text).puzzles[0];
    puzzle.reachable([&puzzle.queries[0].expr]).iter().map(|expr| expr.kind.clone()).collect()
}

#[test]
fn a_loose_definition_serves_until_the_next_of_its_name() {
    assert_eq!(
        lets("let n = 1; let m = 9; nim n; let n = 2; nim n; puzzle { nim n }"),
        ["1", "2", "2"]
    );
    assert_eq!(lets("nim n; let n = 1; ask move; nim n; let n = 2; ask move"), ["1", "2"]);
    assert_eq!(lets("let n = 1; let n = n + 1; nim n"), ["n + 1, 1"]);
    assert_eq!(lets("let n = 1; puzzle { nim n; let n = 2 }"), ["2"]);
    assert_eq!(faults("nim n; nim 1; let n = 2"), ["lower-unknown-name"]);
}

#[test]
fn a_block_is_free_of_order() {
    assert_same("puzzle { ask f(n); fn f(x) = x; let n = 1 }", "let n = 1; fn f(x) = x; ask f(n)");
}

#[test]
fn a_sweep_reaches_through_definitions() {
    let kinds = reached("let k = 2*n; nim k; ask [winner for n in [1], m in [2]]");
    let ExprKind::Comprehension(list) = &kinds[0] else { panic!() };
    assert_eq!((list.loops[0].sweeps.len(), list.loops[1].sweeps.len()), (1, 0));
}

#[test]
fn a_parameter_sweeps_only_on_the_way_to_a_question() {
    let text = "let w = winner; fn who(n) = w; fn twice(n) = 2*n; nim n; ask who(twice(1))";
    assert_sound(text);
    let functions = &compile(text).puzzles[0].functions;
    assert_eq!((functions[0].parameters[0].len(), functions[1].parameters[0].len()), (1, 0));
}

#[test]
fn a_question_needs_a_sweep_of_every_name() {
    assert_sound("wythoff a b; ask 1 + 1");
    assert_eq!(faults("wythoff a b; ask [winner for a in [1]]"), ["lower-unknown-name"]);
    assert_eq!(faults("nim n; ask [n for n in moves]"), ["lower-outside-sweep"]);
}

#[test]
fn the_position_hides_outer_names_where_it_is_looked_at() {
    let (state, game) = (ExprKind::Variable(Variable::State(0)), "state n = n; move n -= 1");
    assert!(reached(&format!("{game}; ask [first wins by n for n in [1]]")).contains(&state));
    assert!(reached(&format!("let n = 3; {game}; ask after(2, n)")).contains(&state));
    assert!(!reached(&format!("let n = 3; {game}; ask n")).contains(&state));
    assert!(reached(&format!("{game}; fn f() = n; ask [f() for n in [1]]")).contains(&state));
    assert_eq!(faults("max 2 total heap"), ["lower-no-position-yet"]);
}

#[test]
fn an_authors_name_hides_a_built_in_one() {
    assert_eq!(faults("let primes = [2]; take primes total 4"), ["warn-hidden-name"]);
    assert_eq!(lets("let primes = [2]; take primes total 4"), ["[2]"]);
    assert_sound("state heap = 5, score = 0, sum = 0; move heap -= 1, score += sum([1])");
}

#[test]
fn a_pick_may_be_part_of_a_value() {
    let text = "puzzle p { let sizes = [pick 1..9, 2*pick 1..9]; nim sizes }";
    let definitions = &compile(text).puzzles[0].definitions;
    assert_eq!(definitions.iter().filter(|d| matches!(d.meaning, Meaning::Pick(_))).count(), 2);
    assert_eq!(
        faults("puzzle p { let x = [pick 1..k for k in [3]]; ask x }"),
        ["lower-pick-in-let"]
    );
}
