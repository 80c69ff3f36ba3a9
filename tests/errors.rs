//! Mistakes and limits.

use crate::support::run::{joined, run, transcript};

#[test]
fn hanoi_mistakes() {
    insta::assert_snapshot!(transcript(
        r"hanoi
        hanoi -1
        hanoi three
        hanoi 3 2
        hanoi 3 4 --pegs 5
        hanoi 3 --from d
        hanoi 3 --from 0
        hanoi 3 --names 0,1,2 --to 3
        hanoi 3 --rules mine
        hanoi --from 3,3,1//
        hanoi --from 3,1//
        hanoi --from 1,2//
        hanoi --from 1,0//
        hanoi --from 2,x//
        hanoi --from 2,1/
        hanoi --from [[2,1],[],
        hanoi 4 --to 2,1//
        hanoi --from 1// --to 1///
        hanoi 3 --at 8
        hanoi 3 --skip -1
        hanoi 3 --take 1e9
        hanoi 3 --format xml
        hanoi 3 --template {amount}
        hanoi 3 --template {n
        hanoi 3 --template \n
        hanoi 3 --names a,b
        hanoi 3 --names Straße,STRASSE,c
        hanoi 3 --names a,b,c-d
        hanoi 3 --names a,b,Tap
        hanoi 3 --max-memory lots"
    ));
}

#[test]
fn pitchers_mistakes() {
    insta::assert_snapshot!(transcript(
        "pitchers --caps 3,5
        pitchers --caps 3 5 --goal 4
        pitchers --caps 3,,5 --goal 4
        pitchers --caps -3,5 --goal 4
        pitchers --caps 3L,5L --goal 4
        pitchers --caps 1,000 --goal 4
        pitchers --caps '1,5 2,5' --goal 4
        pitchers --caps '' --goal 4
        pitchers --caps 3,5 --goal 4,4
        pitchers --caps 3,5 --goal 1/2
        pitchers --caps 3,5 --goal 4 --from 4,0
        pitchers --caps 3,5 --to 4
        pitchers --caps 3,5 --goal 4 --in c
        pitchers --caps 3,5 --goal 4 --in a,A
        pitchers --caps 3,5 --goal 4 --avoid 3
        pitchers --caps 3,5 --goal 4 --avoid 5,3
        pitchers --caps 3,5 --goal 4 --least spilt
        pitchers --caps 3,5 --goal 4 --template {disk}"
    ));
}

#[test]
fn generating_mistakes() {
    insta::assert_snapshot!(transcript(
        "hanoi 3..5
        hanoi 3 3..4 --batch -
        hanoi 5..3 --generate 1
        hanoi 3.. --generate 1
        hanoi 3..=5 --generate 1
        hanoi 3 2..4 --generate 1
        hanoi 3..10001 --generate 1
        hanoi --generate 1
        hanoi 3 --generate -1
        hanoi 3 --generate 1 --seed 18446744073709551616
        hanoi 3 --generate 1 --moves 9..4
        hanoi 3 --generate 1 --moves 4-9
        hanoi 3 --generate 1 --moves impossible
        hanoi 3 --generate 1 --moves 8
        hanoi 3 3..4 --generate 1 --to e
        hanoi 3 --generate 9 --max-memory 100
        pitchers --caps 3..9,5 --goal 4
        pitchers --caps 3..9,5 --amounts
        pitchers --caps 3,2..1.5 --generate 1
        pitchers --caps 3..9,5 --generate 1 --from 10,0
        pitchers --caps 3..9,5 --generate 1 --in z
        pitchers --caps 3,5 --generate 1 --moves impossible
        pitchers --caps 999999999,999999998,7 --closed --goal 499999999 --generate 1"
    ));
}

#[test]
fn a_guessed_flag_gets_the_right_one() {
    insta::assert_snapshot!(transcript(
        "hanoi --disks 3
        hanoi 3 --target b
        hanoi 3 --towers 4
        hanoi 3 4 5
        hanoi 3 --cuont
        pitchers --caps 3,5 --target 4
        pitchers --caps 3,5 --total 4
        pitchers --jugs 3,5 --goal 4
        pitchers --caps 3,5 --goal 4 --start 0,5"
    ));
}

#[test]
fn no_error_echoes_a_control_character() {
    for args in [
        "@",
        "hanoi @",
        "hanoi 3 3 @",
        "hanoi 3 --@",
        "hanoi 3 --format @",
        "hanoi 3 --count=@",
        "hanoi 3 --from @",
        "hanoi 3 --template {@}",
        "hanoi 3 --check @",
        "hanoi 3 --batch @",
        "hanoi 3 --batch - --answers @",
        "hanoi 3 --generate 1 --moves @",
        "pitchers --caps @ --goal 4",
        "pitchers --caps 3,5 --goal 4 --in @",
    ] {
        let ran = run(&args.replace('@', "x\x07y"));
        assert_eq!(ran.code, 2, "{args}");
        assert!(ran.err.contains(r"x\u{7}y") && !ran.err.contains('\x07'), "{args}: {}", ran.err);
    }
}

#[test]
fn no_flag_is_ignored() {
    insta::assert_snapshot!(transcript(
        "hanoi 3 --count --at 1
        hanoi 3 --count --format words
        hanoi 3 --strict
        hanoi 3 --optimal
        hanoi 3 --play --no-hints
        hanoi 3 --check - --answer-key response
        hanoi 3 --answers tests
        hanoi 3 --batch - --answers tests --answer-key response
        hanoi 3 --id-key Name
        hanoi 3 --batch - --id-key Name
        hanoi 3 --batch nowhere.csv --id-key Name
        hanoi 3 --batch - --answers tests/*.txt
        hanoi 3 --batch - --answers nowhere.csv --answer-key Moves
        hanoi 3 --batch tests/data/quiz.csv
        hanoi 3 --batch tests/data/quiz.csv --id-key Name --strict
        hanoi 3 --question --count
        hanoi 3 --question --take 1
        hanoi 3 --question --format words
        hanoi 3 --question --check -
        hanoi 3 --question --batch - --format csv
        hanoi 3 --question --batch - --strict
        hanoi 3 --format html --trace
        hanoi 3 --format html --batch - --count
        hanoi 3 --format csv
        hanoi 3 --moves 4
        hanoi 3 --seed 1
        hanoi 3 --generate 1 --count
        hanoi 3 --generate 1 --format words
        hanoi 3 --generate 1 --trace
        hanoi 3 --generate 1 --take 2
        hanoi 3 --check - --template {from}
        hanoi 3 --batch - --check -
        hanoi 3 --batch - --take 2
        hanoi 3 --batch - --format steps
        hanoi 3 --play --count
        hanoi 3 --play --trace
        hanoi 3 --template {n} --format moves
        hanoi 3 --at 1 --format words
        hanoi 3 --at 1 --take 2
        hanoi 3 --check - --skip 1
        hanoi 3 --check - --format words
        hanoi 3 --check - -
        hanoi --check -
        hanoi 3 --delay 5
        hanoi 3 --animate
        hanoi 3 --format dot --skip 1
        hanoi 3 --format dot --at 1
        hanoi 3 --format dot --trace
        hanoi 3 --format svg --count
        pitchers --caps 3,5 --amounts --format dot
        pitchers --caps 3,5 --goal 4 --to 0,4
        pitchers --caps 3,5 --goal 4 --amounts
        pitchers --caps 3,5 --to 0,4 --in b
        pitchers --caps 3,5 --goal 4 -q --count
        pitchers --caps 3,5 --goal 4 --fill-template {to}
        pitchers --caps 3,5 --goal 4 --check - --template {from}{to} --fill-template {from}
        pitchers --caps 3,5 --goal 4 --check - --template {from}{to} --empty-template {to}
        pitchers --caps 3,5 --goal 4 --check - --trace
        pitchers --caps 3,5 --goal 4 --method arithmetic --trace
        pitchers --caps 3,5 --goal 4 --method arithmetic --closed
        pitchers --caps 3,5 --goal 4 --least tap --check -
        pitchers --caps 3,5 --goal 4 --least tap --trace
        pitchers --caps 3,5 --goal 4 --least tap --method arithmetic
        pitchers --caps 3,5 --goal 7 --method arithmetic"
    ));
}

#[test]
fn limits() {
    insta::assert_snapshot!(transcript(&format!(
        "hanoi 10001
        hanoi 99999999999999999999999
        hanoi 3 101
        hanoi 101 --format picture
        hanoi 101 --at 0 --format svg
        hanoi 10 --take 1000 --format svg
        hanoi 9 --format dot
        pitchers --caps 2500,2501 --goal 1 --format dot
        pitchers --caps 2500,2501 --goal 1250 --format svg
        hanoi 14 4 --rules adjacent --max-memory 8M
        pitchers --caps {} --goal 1
        pitchers --caps 1000000000000000001,5 --goal 1
        pitchers --caps 1000000000000000000,5 --goal 0.5
        pitchers --caps 1237,5003,9973 --goal 4242 --least tap --max-memory 8M
        hanoi 13 5 --rules cyclic --max-memory 8M
        pitchers --caps 1237,5003,9973 --goal 4242 --method search --max-memory 8M",
        joined(1..=27, ",")
    )));
}
