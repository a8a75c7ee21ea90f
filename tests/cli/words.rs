//! No word but a keyword means anything: with any other in its place, the output and the status stay.

use crate::common::queentab;
use fastrand::Rng;

/// Words that look as if they said something about a board or an answer.
const WORDS: &str = "Ada Bob wall Street obstacle forbidden occupied free empty open mines given \
    total nodes time seconds fitness student error errors timeout failed not valid Solution NaN \
    unavailable Knoten Lösung 障碍 ферзь";

/// Arguments, the status, and an input in which each `@` is a word.
#[rustfmt::skip]
const KINDS: &[(&str, i32, &str)] = &[
    ("count --boards", 0, "@ @\n.*..\n....\n....\n...."),
    ("count --boards", 0, "*** @ 1 ***\n@ 1 (4 x 4)\n# @: b4\n.*..\n....\n....\n....\n"),
    ("count --boards", 0, "1 = @, 0 = @\n1 0 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1"),
    ("count --boards", 0, "1\n1\n@ 2\n.*..\n....\n....\n....\n@ #3:\n1\n1\n\n\n\n\n\n\n\n\n"),
    ("count --boards", 0, r#"{"@": "@", "@": [".*..", "....", "....", "...."], "@": 7}"#),
    ("count --boards", 2, "1 = @\n3\n0 1 0\n0 0 0\n0 0 0"),
    ("count --boards", 2, "@ @\n*.*\n***\n***"),
    ("count --boards", 2, r#"{"@": [[0, 1, 0], [0, 0, 0], [0, 0, 0]]}"#),
    ("count --boards", 2, r#"{"rows": ["...", "...", "..."], "@": [[1, 2]]}"#),
    ("count --boards", 2, "1,@,1\n1,1,1\n1,1,1\n1,1,1"),
    ("count", 0, "@ @\n8 # @\n0\n@"),
    ("count", 2, "@ 1850\n8"),
    ("count --input masks", 0, "@,@\n4,2\n@ 2\n4,0"),
    ("count --input holes", 0, "@ @\n# @ @\n8\n1 2\n@"),
    ("count --input holes", 0, r#"{"n": 8, "@": [[1, 2]]}"#),
    ("count --input holes", 2, "8\n@ @\n1 2"),
    ("count --input holes", 2, "@ 12\n8\n1 2"),
    ("check", 0, "@: @\n@ 12 @ 92 @ 0.3 s\n2 4 1 3\n@: 3 @\n@: 2057\n# @"),
    ("check", 0, "@: 2 4 1 3\n@ 2 = 3142 # @\n@: 2 @"),
    ("check", 0, r#"{"@": 1234, "@": [2, 4, 1, 3], "@": null}"#),
    ("check", 1, "@: 2 4 1 3\n@: 2 4 @ 3\n@: ?\n@: 3 @"),
    ("check", 1, "n=5: @\n2 4 1 3"),
    ("check", 1, "2 4 1 3\n@ 1234\n# @ 1 2 3 4"),
    ("check --on 8", 1, "@: 15863724\n@ N: 12345678\n@ = 12345678, @ = 0"),
    ("check --on 3", 0, "@: none"),
    ("check --strict --on 3", 1, "@: 1: ./@: @ @"),
    ("check --all --on 3", 1, "@ (@ @ @):\n@"),
];

fn word(rng: &mut Rng) -> String {
    match rng.bool() {
        true => rng.choice(Vec::from_iter(WORDS.split(' '))).unwrap().into(),
        false => (0..rng.usize(9..14)).map(|_| rng.lowercase()).collect(),
    }
}

#[test]
fn any_word_does_as_well_as_another() {
    let rng = &mut Rng::with_seed(9);
    for &(arguments, status, kind) in KINDS {
        let plain = queentab(arguments, kind.replace('@', "something"))
            .assert()
            .code(status);
        for _ in 0..25 {
            let parts = Vec::from_iter(kind.split('@'));
            let input = parts[1..]
                .iter()
                .fold(parts[0].to_owned(), |text, part| text + &word(rng) + part);
            let run = queentab(arguments, &*input).output().unwrap();
            let plain = plain.get_output();
            assert!(
                (run.status, &run.stdout) == (plain.status, &plain.stdout),
                "{input}\n{run:?}"
            );
        }
    }
}
