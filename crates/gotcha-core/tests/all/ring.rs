//! The list functions as the exercise describes them, and `Ring` held to them.

use std::fmt::Write;

use gotcha_core::{Ring, ik_ben_vermoord, ik_heb_gemoord};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

#[test]
fn the_examples() {
    assert_eq!(
        ik_heb_gemoord(&["jan", "piet", "joris", "korneel"], "joris"),
        Ok(("jan", vec!["jan", "piet", "joris"]))
    );
    assert_eq!(ik_heb_gemoord(&["jan"], "jan"), Ok(("jan", vec!["jan"])));
    assert_eq!(
        ik_ben_vermoord(&["jan", "piet", "joris"], "joris"),
        Ok(("jan", vec!["jan", "piet"]))
    );
    assert_eq!(ik_ben_vermoord(&["jan"], "jan"), Ok(("jan", vec!["jan"])));
}

#[test]
fn a_game_in_a_ring() {
    let mut ring = Ring::new(["jan", "piet", "joris", "O'Brien"]).unwrap();
    let mut story = format!("{ring}\n");
    let taken = ring.kill("joris").unwrap();
    writeln!(story, "joris kills: {ring}").unwrap();
    ring.join("Zoë", "jan").unwrap();
    writeln!(story, "Zoë joins: {ring}").unwrap();
    ring.rejoin(taken.victim, taken.hunter).unwrap();
    writeln!(story, "the victim returns: {ring}").unwrap();
    while ring.winner().is_none() {
        ring.kill("piet").unwrap();
        writeln!(story, "piet kills: {ring}").unwrap();
    }
    writeln!(story, "{}", serde_json::to_string(&ring).unwrap()).unwrap();
    insta::assert_snapshot!(story);
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn a_ring_is_the_list(players in 1..9, actions in vec((0..6, any::<Index>()), 0..30)) {
        let mut list: Vec<String> = (0..players).map(|number| format!("p{number}")).collect();
        let mut ring = Ring::new(&list).unwrap();
        let mut out = Vec::new();
        for (step, (action, pick)) in actions.into_iter().enumerate() {
            let at = pick.index(list.len());
            let alone = list.len() == 1;
            let name = list[at].clone();
            let id = ring.id(&list[at]).unwrap();
            prop_assert_eq!(ring.name(ring.target(&name).unwrap()), Some(&*list[(at + 1) % list.len()]));
            prop_assert_eq!(ring.target(ring.hunter(id).unwrap()), Ok(id));
            if action < 4 {
                let (taken, (target, rest)) = match action {
                    0 => (ring.kill(&name), ik_heb_gemoord(&list, &name).unwrap()),
                    1 => (ring.kill(id), ik_heb_gemoord(&list, &name).unwrap()),
                    2 => (ring.remove(&name), ik_ben_vermoord(&list, &name).unwrap()),
                    _ => (ring.remove(id), ik_ben_vermoord(&list, &name).unwrap()),
                };
                prop_assert_eq!(taken.clone().ok().and_then(|taken| ring.name(taken.target)), (!alone).then_some(&*target));
                out.extend(taken.map(|taken| taken.victim));
                list = rest;
            } else if let Some(back) = out.pop_if(|_| action == 4) {
                ring.rejoin(back, &name).unwrap();
                list.insert(at + 1, ring.name(back).unwrap().to_owned());
            } else {
                list.insert(at + 1, format!("late{step}"));
                ring.join(&list[at + 1], id).unwrap();
            }
            prop_assert_eq!(ring.names().collect::<Vec<_>>(), list.clone());
            prop_assert!(out.iter().all(|&id| !ring.is_alive(id)));
        }
        prop_assert_eq!(crate::round_trip(&ring), ring);
    }
}
