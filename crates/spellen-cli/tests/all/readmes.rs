//! The `console` blocks of the READMEs, run in order. `$ cat FILE` makes the file that it shows.

use crate::desk::Desk;
use crate::made_up_game::{game, zipped};

fn run(readme: &str) {
    let mut desk = Desk::new().with("game.jar", zipped(&game()));
    let mut commands = 0;
    for block in readme.split("```console\n$ ").skip(1) {
        for exchange in block.split("\n```").next().unwrap().split("\n$ ") {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            if let Some(name) = command.strip_prefix("cat ") {
                desk = desk.with(name, format!("{shown}\n"));
                continue;
            }
            let session = desk.session(command.strip_prefix("spellen ").unwrap());
            let printed =
                session.split_once('\n').unwrap().1.trim_end().trim_end_matches("\n[exit 1]");
            assert_eq!(printed, masked_like(printed, shown), "{command}");
            commands += 1;
        }
    }
    assert!(commands >= 3);
}

/// The README's text, with a `?` wherever the real output has one for a code or the present time.
fn masked_like(printed: &str, shown: &str) -> String {
    let masks = printed.chars().map(|c| c == '?').chain(std::iter::repeat(false));
    shown.chars().zip(masks).map(|(c, is_masked)| if is_masked { '?' } else { c }).collect()
}

#[test]
#[should_panic(expected = "2099-10-12 21:00")]
fn a_wrong_deadline_in_a_manual_is_found() {
    let manual = include_str!("../../gotcha.md");
    run(&manual.replace("Deadline at 2099-10-12 20:00", "Deadline at 2099-10-12 21:00"));
}

#[test]
fn the_root_readme_shows_true_output() {
    run(include_str!("../../../../README.md"));
}

#[test]
fn the_manuals_show_true_output() {
    run(include_str!("../../ganzenspel.md"));
    run(include_str!("../../ruilmarkt.md"));
    run(include_str!("../../gotcha.md"));
}
