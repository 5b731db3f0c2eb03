//! Each `--help`.

use crate::desk::Desk;

/// The help of a command and of all commands under it.
fn helps(desk: &Desk, command: &str) -> String {
    let mut all = desk.session(&format!("{command} --help"));
    assert!(all.contains("Example"), "`{command}` shows no example");
    let listed = all
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let below: Vec<String> =
        listed.filter_map(|line| Some(line.split_whitespace().next()?.to_owned())).collect();
    for name in below.iter().filter(|&name| name != "help" && !command.is_empty()) {
        all += &helps(desk, &format!("{command} {name}"));
    }
    all
}

#[test]
fn every_command_has_help_with_an_example() {
    for (name, command) in [
        ("spellen", ""),
        ("ganzenspel", "ganzenspel"),
        ("ruilmarkt", "ruilmarkt"),
        ("gotcha", "gotcha"),
        ("completions", "completions"),
    ] {
        insta::assert_snapshot!(name, helps(&Desk::new(), command));
    }
}

#[test]
fn completions_know_the_deepest_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Desk::new().json(&format!("completions {shell}"));
        assert!(script["script"].as_str().unwrap().contains("time-limit"), "{shell}");
    }
}
