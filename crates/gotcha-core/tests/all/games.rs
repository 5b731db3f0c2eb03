//! Whole games, held to a plain list.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Claim, EventKind, Game, GameOptions, Message, Player};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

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

/// Later than any kill.
fn now() -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(1000)
}

#[derive(Clone, Copy, Debug)]
enum Action {
    KillByName,
    KillByCode,
    KillOutside,
    Leave,
    Join,
    Shuffle,
    UndoAny,
    UndoLast,
}

fn actions() -> impl Strategy<Value = (Action, Index, Index)> {
    use Action::*;
    let all = [KillByName, KillByCode, KillOutside, Leave, Join, Shuffle, UndoAny, UndoLast];
    (select(all.to_vec()), any::<Index>(), any::<Index>())
}

/// An event that stands.
enum Done {
    Out { victim: String, killer: Option<String>, time: SystemTime },
    Reseated { before: Vec<String> },
}

/// Everyone has a seat, living or not, and the ring is the seats of the living.
struct Model {
    seats: Vec<String>,
    /// By event.
    standing: BTreeMap<usize, Done>,
}

impl Model {
    fn of(game: &Game) -> Self {
        Self { seats: game.ring().map(String::from).collect(), standing: BTreeMap::new() }
    }

    fn is_out(&self, name: &str) -> bool {
        self.standing
            .values()
            .any(|done| matches!(done, Done::Out { victim, .. } if victim == name))
    }

    fn living(&self) -> Vec<&str> {
        self.seats.iter().map(String::as_str).filter(|name| !self.is_out(name)).collect()
    }

    fn kills_since(&self, name: &str, since: SystemTime) -> usize {
        let counts = |done: &&Done| match done {
            Done::Out { killer, time, .. } => killer.as_deref() == Some(name) && *time >= since,
            Done::Reseated { .. } => false,
        };
        self.standing.values().filter(counts).count()
    }

    /// Does the same to the game and to itself.
    fn act(&mut self, game: &mut Game, (action, pick, other): (Action, Index, Index)) {
        let event = game.events().len() + 1;
        let living = self.living();
        let is_open = living.len() > 1;
        let hunter = (*pick.get(&living)).to_owned();
        let victim = hunts(living)[&*hunter].to_owned();
        let time = UNIX_EPOCH + Duration::from_secs(other.index(1000) as u64);

        let mut kill = |claim: Claim, killer: &str| {
            let kill = game.kill(&claim.at(time), now()).ok()?;
            assert_eq!([&kill.killer, &kill.hunter], [killer, &hunter]);
            Some(Done::Out { victim: victim.clone(), killer: Some(kill.killer), time })
        };
        let done = match action {
            Action::KillByName => {
                kill(Claim::new().by(hunter.to_uppercase()).victim(&victim), &hunter)
            }
            Action::KillOutside => {
                let others: Vec<&String> = self.seats.iter().filter(|&it| *it != victim).collect();
                let killer = *other.get(&others);
                kill(Claim::new().by(killer).victim(&victim).outside(true), killer)
            }
            Action::KillByCode => {
                let claim = Claim::from_code(game.message(&victim).unwrap().code).at(time);
                let kill = game.kill(&claim, now()).ok();
                kill.map(|_| Done::Out { victim, killer: Some(hunter), time })
            }
            Action::Leave => {
                game.leave([&victim], time).ok().map(|_| Done::Out { victim, killer: None, time })
            }
            Action::Join => self.join(game, format!("late {event}")),
            Action::Shuffle => self.shuffle(game),
            Action::UndoAny => return self.undo(game, pick.index(event)),
            Action::UndoLast => return self.undo(game, *self.standing.keys().last().unwrap_or(&0)),
        };
        assert_eq!(done.is_some(), is_open);
        self.standing.extend(done.map(|done| (event, done)));
    }

    fn join(&mut self, game: &mut Game, name: String) -> Option<Done> {
        game.join(&*name, None, now()).ok()?;
        let (hunter, _) = hunts(game.ring()).into_iter().find(|&(_, it)| it == name).unwrap();
        let before = self.seats.clone();
        self.seats.insert(1 + before.iter().position(|seat| seat == hunter).unwrap(), name);
        Some(Done::Reseated { before })
    }

    /// Those who are out sit after the living, in their order of entry.
    fn shuffle(&mut self, game: &mut Game) -> Option<Done> {
        game.shuffle(None, UNIX_EPOCH).ok()?;
        let mut out: Vec<String> =
            self.seats.iter().filter(|it| self.is_out(it)).cloned().collect();
        out.sort_by_key(|name| (name.len().max(4), name.clone()));

        let seats = game.ring().map(String::from).chain(out).collect();
        Some(Done::Reseated { before: std::mem::replace(&mut self.seats, seats) })
    }

    fn undo(&mut self, game: &mut Game, id: usize) {
        let is_last = self.standing.keys().last() == Some(&id);
        let may = is_last || matches!(self.standing.get(&id), Some(Done::Out { .. }));
        assert_eq!(game.undo_event(id, UNIX_EPOCH).is_ok(), may);
        if may && let Some(Done::Reseated { before }) = self.standing.remove(&id) {
            self.seats = before;
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_game_is_the_plain_list(actions in vec((actions(), any::<bool>()), 0..40)) {
        let mut game = club();
        let mut told = Vec::<Message>::new();
        let mut model = Model::of(&game);
        for (action, tell) in actions {
            model.act(&mut game, action);
            prop_assert_eq!(hunts(game.ring()), hunts(model.living()));
            for score in game.status().players {
                prop_assert_eq!(score.kills, model.kills_since(&score.name, UNIX_EPOCH));
            }
            prop_assert_eq!(game.winner(), Some(model.living()[0]).filter(|_| game.alive() == 1));
            let halfway = UNIX_EPOCH + Duration::from_secs(500);
            let mut idle = model.living();
            idle.retain(|name| model.kills_since(name, halfway) == 0);
            idle.sort();
            prop_assert_eq!(game.idle(halfway), idle);
            prop_assert!(game.survivors().is_sorted_by_key(|&(time, _)| time));
            prop_assert_eq!(game.survivors().last().unwrap().1, game.alive());
            prop_assert_eq!(crate::news(&game), game.messages().into_iter().filter(|message| !told.contains(message)).collect::<Vec<_>>());
            if tell {
                told = game.messages();
                game.deliver(UNIX_EPOCH, |_| true);
                let saved = crate::round_trip(&game);
                prop_assert!(saved.ring().eq(game.ring()) && saved == game);
                game = saved;
            }
        }
    }

    /// One number in a saved game is changed.
    #[test]
    fn a_mangled_game_is_refused_or_can_be_played_on(actions in vec(actions(), 0..12), place: Index, digit in 0..10u8) {
        let mut game = club();
        let mut model = Model::of(&game);
        for action in actions {
            model.act(&mut game, action);
        }
        let mut json = serde_json::to_vec(&game).unwrap();
        let digits: Vec<usize> = (1..json.len()).filter(|&at| json[at].is_ascii_digit() && json[at - 1] == b':').collect();
        json[*place.get(&digits)] = b'0' + digit;
        if let Ok(mut game) = serde_json::from_slice::<Game>(&json) {
            (1..=12).for_each(|id| _ = game.undo_event(id, UNIX_EPOCH));
            while game.undo(UNIX_EPOCH).is_ok() {}
            prop_assert_eq!((game.messages().len(), game.status().alive), (5, 5));
        }
    }
}

#[test]
fn a_long_game() {
    let mut game = club();
    let mut story = String::new();
    let day = |day: u64| UNIX_EPOCH + Duration::from_secs(day * 86_400);
    let mut tell = |game: &mut Game, what: &str| {
        let news: Vec<String> = crate::news(game)
            .iter()
            .map(|it| format!("{} {} > {} {:?}", it.name, it.code, it.target, it.about["Kot"]))
            .collect();
        writeln!(story, "{what}: {:?}\n  tell {news:?}", game.ring().collect::<Vec<_>>()).unwrap();
        game.deliver(UNIX_EPOCH, |_| true);
    };
    tell(&mut game, "drawn");
    let claims = [
        Claim::new().code(game.message("Bert").unwrap().code.to_string()),
        Claim::new().victim("Els"),
    ];
    game.kill_in_any_order(&claims, day(1));
    tell(&mut game, "two kills");
    game.undo_event(1, UNIX_EPOCH).unwrap();
    assert_eq!(game.kill_in_any_order(&claims, day(2)).skipped.len(), 2);
    tell(&mut game, "the first is undone, and is not made again");
    game.edit("cas", Player::new("Kas").about("kot", "Nieuw")).unwrap();
    game.edit("dina", game.player("dina").unwrap().clone().email("dina@example.org")).unwrap();
    tell(&mut game, "a name and an address are corrected");
    assert_eq!((game.idle(day(1)), game.idle(day(2)).len()), (vec!["An", "Bert", "Kas"], 4));
    assert_eq!(game.end(day(3)).unwrap().kind, EventKind::End);
    assert_eq!(game.status().winner.as_deref(), Some("Dina"));
    insta::assert_snapshot!(story + &serde_json::to_string(&game).unwrap());
}

#[test]
fn apostrophes_match_unless_they_tell_two_players_apart() {
    let names = ["D’Hooge", "O'Neil", "O’Neil"];
    assert!(Game::new(names, &GameOptions::new(), [1; 32], UNIX_EPOCH).is_err());

    // A stored game can hold such twins.
    let game =
        Game::new([names[0], names[1], "Twin"], &GameOptions::new(), [1; 32], UNIX_EPOCH).unwrap();
    let mut game: Game =
        serde_json::from_str(&serde_json::to_string(&game).unwrap().replace("Twin", names[2]))
            .unwrap();
    let found = |game: &Game, typed| game.player(typed).map(|player| player.name.clone()).ok();
    assert_eq!(["d'hooge", "o'neil", "o’neil"].map(|it| found(&game, it).unwrap()), names);
    assert_eq!(found(&game, "O`Neil"), None);
    assert!(game.join("D'Hooge", None, UNIX_EPOCH).is_err());

    game.edit("O'Neil", Player::new("Neil")).unwrap();
    assert_eq!(found(&game, "O'Neil").unwrap(), "O’Neil");
}

#[test]
fn several_events_are_taken_back_together_or_not_at_all() {
    let mut game = club();
    game.shuffle(None, UNIX_EPOCH).unwrap();
    let shuffled = game.clone();
    let code = game.message("Bert").unwrap().code;
    game.kill(&Claim::from_code(code), now()).unwrap();
    game.leave(["Cas", "Dina"], now()).unwrap();

    let before = game.clone();
    assert!(game.undo_events([1, 2, 3], UNIX_EPOCH).is_err());
    assert_eq!(game, before);

    game.undo_events([4, 2, 3, 2], UNIX_EPOCH).unwrap();
    assert_eq!(hunts(game.ring()), hunts(shuffled.ring()));
    let has_new_code = |name| game.history(name).unwrap().has_new_code;
    assert_eq!(["Bert", "Cas"].map(has_new_code), [true, false]);
}
