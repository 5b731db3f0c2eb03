//! Whole games, held to a plain list.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, UNIX_EPOCH};

use gotcha_core::{Claim, EventKind, Game, GameOptions, Message, Player};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

pub(crate) fn club() -> Game {
    let players = ["An", "Bert", "Cas", "Dina", "Els"]
        .map(|name| Player::new(name).about("Kot", format!("Kot {name}")));
    let options = GameOptions::new().in_order(true).show(["Kot"]).missions(["a peg", "a sock"]);
    Game::new(players, &options, [1; 32], UNIX_EPOCH).unwrap()
}

fn hunts<'a>(ring: impl IntoIterator<Item = &'a str>) -> BTreeMap<&'a str, &'a str> {
    let ring: Vec<&str> = ring.into_iter().collect();
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)).collect()
}

/// Who went out and who is credited, or else the seats before the event.
type Done = Result<(String, Option<String>), Vec<String>>;

/// Everyone has a seat, living or not, and the ring is the seats of the living.
#[derive(Default)]
struct Model {
    seats: Vec<String>,
    /// By event.
    standing: BTreeMap<usize, Done>,
}

impl Model {
    fn living(&self) -> Vec<&str> {
        let is_out = |name: &str| self.standing.values().flatten().any(|(out, _)| out == name);
        self.seats.iter().map(String::as_str).filter(|name| !is_out(name)).collect()
    }

    /// Does the same to the game and to itself.
    fn act(&mut self, game: &mut Game, action: u8, pick: Index) {
        let (living, event) = (self.living(), game.events().len() + 1);
        let hunter = (*pick.get(&living)).to_owned();
        let (victim, is_open) = (hunts(living.clone())[&*hunter].to_owned(), living.len() > 1);
        let code = game.message(&victim).unwrap().code.to_string();
        let done = match action {
            0 => game
                .kill(&Claim::new().by(hunter.to_uppercase()).victim(&victim), UNIX_EPOCH)
                .map(|_| Ok((victim, Some(hunter)))),
            1 | 2 => {
                game.kill(&Claim::new().code(code), UNIX_EPOCH).map(|_| Ok((victim, Some(hunter))))
            }
            3 => game.leave([&victim], UNIX_EPOCH).map(|_| Ok((victim, None))),
            4 => game.join(format!("late {event}"), None, UNIX_EPOCH).map(|_| {
                let (before, name) = (self.seats.clone(), format!("late {event}"));
                let hunter =
                    hunts(game.ring()).into_iter().find(|&(_, target)| target == name).unwrap().0;
                self.seats.insert(1 + before.iter().position(|seat| seat == hunter).unwrap(), name);
                Err(before)
            }),
            5 => game.shuffle(None, UNIX_EPOCH).map(|_| {
                // Those who are out sit after the living, in their order of entry.
                let mut out: Vec<String> = self
                    .seats
                    .iter()
                    .filter(|seat| !self.living().contains(&seat.as_str()))
                    .cloned()
                    .collect();
                out.sort_by_key(|name| (name.len() > 4, name.len().max(4), name.clone()));
                Err(std::mem::replace(
                    &mut self.seats,
                    game.ring().map(String::from).chain(out).collect(),
                ))
            }),
            _ => {
                return self.undo(
                    game,
                    if action == 6 {
                        pick.index(event)
                    } else {
                        self.standing.keys().last().map_or(0, |&id| id)
                    },
                );
            }
        };
        assert_eq!(done.is_ok(), is_open);
        self.standing.extend(done.map(|done| (event, done)));
    }

    fn undo(&mut self, game: &mut Game, id: usize) {
        let may = self
            .standing
            .get(&id)
            .is_some_and(|done| done.is_ok() || self.standing.keys().last() == Some(&id));
        assert_eq!(game.undo_event(id).is_ok(), may);
        if may && let Some(Err(before)) = self.standing.remove(&id) {
            self.seats = before;
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_game_is_the_plain_list(actions in vec((0..8u8, any::<Index>(), any::<bool>()), 0..40)) {
        let (mut game, mut told) = (club(), Vec::<Message>::new());
        let mut model = Model { seats: game.ring().map(String::from).collect(), ..Model::default() };
        for (action, pick, tell) in actions {
            model.act(&mut game, action, pick);
            prop_assert_eq!(hunts(game.ring()), hunts(model.living()));
            for score in game.status().players {
                let kills = model.standing.values().flatten().filter(|(_, killer)| killer.as_ref() == Some(&score.name)).count();
                prop_assert_eq!(score.kills, kills);
            }
            prop_assert_eq!(game.survivors().last().unwrap().1, game.alive());
            prop_assert_eq!(game.news(), game.messages().into_iter().filter(|message| !told.contains(message)).collect::<Vec<_>>());
            if tell {
                told = game.messages();
                game.mark_told();
                let saved = crate::round_trip(&game);
                prop_assert!(saved.ring().eq(game.ring()) && saved == game);
                game = saved;
            }
        }
    }

    /// One number in a saved game is changed.
    #[test]
    fn a_mangled_game_is_refused_or_can_be_played_on(actions in vec((0..8u8, any::<Index>()), 0..12), place: Index, digit in 0..10u8) {
        let mut game = club();
        let mut model = Model { seats: game.ring().map(String::from).collect(), ..Model::default() };
        actions.into_iter().for_each(|(action, pick)| model.act(&mut game, action, pick));
        let mut json = serde_json::to_vec(&game).unwrap();
        let digits: Vec<usize> = (1..json.len()).filter(|&at| json[at].is_ascii_digit() && json[at - 1] == b':').collect();
        json[*place.get(&digits)] = b'0' + digit;
        if let Ok(mut game) = serde_json::from_slice::<Game>(&json) {
            (1..=12).for_each(|id| _ = game.undo_event(id));
            while game.undo().is_ok() {}
            prop_assert_eq!((game.messages().len(), game.status().alive), (5, 5));
        }
    }
}

#[test]
fn a_long_game() {
    let (mut game, mut story) = (club(), String::new());
    let day = |day: u64| UNIX_EPOCH + Duration::from_secs(day * 86_400);
    let mut tell = |game: &mut Game, what: &str| {
        let news: Vec<String> = game
            .news()
            .iter()
            .map(|it| format!("{} {} > {} {:?}", it.name, it.code, it.target, it.about["Kot"]))
            .collect();
        writeln!(story, "{what}: {:?}\n  tell {news:?}", game.ring().collect::<Vec<_>>()).unwrap();
        game.mark_told();
    };
    tell(&mut game, "drawn");
    let claims = [
        Claim::new().code(game.message("Bert").unwrap().code.to_string()),
        Claim::new().victim("Els"),
    ];
    game.kill_all(&claims, day(1)).unwrap();
    tell(&mut game, "two kills");
    game.undo_event(1).unwrap();
    assert!(game.kill_all(&claims, day(2)).unwrap().iter().all(Result::is_err));
    tell(&mut game, "the first is undone, and is not made again");
    game.edit("cas", Player::new("Kas").about("kot", "Nieuw")).unwrap();
    game.edit("dina", game.player("dina").unwrap().clone().email("dina@example.org")).unwrap();
    tell(&mut game, "a name and an address are mended");
    assert_eq!((game.idle(day(1)), game.idle(day(2)).len()), (vec!["An", "Bert", "Kas"], 4));
    assert_eq!(game.end(day(3)).unwrap().kind, EventKind::End);
    assert_eq!(game.status().winner.as_deref(), Some("Dina"));
    insta::assert_snapshot!(story + &serde_json::to_string(&game).unwrap());
}
