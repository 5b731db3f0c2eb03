//! The `console` blocks of the READMEs, run in order. `$ cat FILE` makes the file that it shows.

use crate::desk::Desk;

fn run(readme: &str) {
    let mut desk = Desk::new();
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
            assert_eq!(printed, crate::desk::masked(shown), "{command}");
            commands += 1;
        }
    }
    assert!(commands >= 3);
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
