//! The rules against answers that were computed apart from this crate.

use ninefold_rules::Position;

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn perft_counts() {
    for [rules, position, depth, count] in rows(include_str!("cases/perft.tsv")) {
        let position = Position::parse(rules.parse().unwrap(), position).unwrap();
        let counted = position.perft(depth.parse().unwrap());
        assert_eq!(counted.to_string(), count, "{position:?} to depth {depth}");
    }
}

#[test]
fn rule_cases() {
    for [case, rules, first, moves, text, result, legal] in rows(include_str!("cases/rules.tsv")) {
        let mut position = Position::new(rules.parse().unwrap(), first.parse().unwrap());
        for mv in moves.split(' ') {
            position = position.play(mv.parse().unwrap()).unwrap();
        }
        assert_eq!(position.to_string(), text, "{case}");
        assert_eq!(Position::parse(position.rules(), text), Ok(position), "{case}");
        assert_eq!(position.outcome().map_or("-".into(), |end| end.to_string()), result, "{case}");
        let moves: Vec<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
        assert_eq!(moves, legal.split(' ').filter(|&mv| mv != "-").collect::<Vec<_>>(), "{case}");
    }
}
