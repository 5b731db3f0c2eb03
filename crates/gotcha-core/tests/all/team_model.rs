//! Random games of teams, held to a plain model that keeps a copy of itself for each event.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{Claim, Deadline, Game, GameOptions, Penalty, Player, Scoring, WinnerRule};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SCORING: Scoring = Scoring { kill: 3, death: -2 };

#[derive(Clone, Copy, Debug)]
enum Action {
    Kill,
    Leave,
    Join,
    Revive,
    Wanted,
    Shuffle,
    Deadline(Penalty),
    Undo,
}

#[derive(Clone, Default)]
struct Member {
    team: String,
    is_alive: bool,
    has_left: bool,
    kills: i64,
    deaths: i64,
    is_named_as_wanted: bool,
    is_outlaw: bool,
}

#[derive(Clone, Default)]
struct Model {
    players: BTreeMap<String, Member>,
    ring: Vec<String>,
    /// The teams that have made a kill in this period, or have entered the ring in it.
    safe: BTreeSet<String>,
}

impl Model {
    fn names(&self, is_chosen: impl Fn(&Member) -> bool) -> Vec<String> {
        self.players.iter().filter(|(_, it)| is_chosen(it)).map(|(name, _)| name.clone()).collect()
    }

    fn members(&mut self, team: &str) -> impl Iterator<Item = &mut Member> {
        self.players.values_mut().filter(move |it| it.team == team)
    }

    fn target_of(&self, team: &str) -> &str {
        let place = self.ring.iter().position(|it| it == team).unwrap();
        &self.ring[(place + 1) % self.ring.len()]
    }

    fn put_out(&mut self, name: &str, has_left: bool) {
        let member = self.players.get_mut(name).unwrap();
        *member = Member {
            is_alive: false,
            has_left,
            is_named_as_wanted: false,
            is_outlaw: false,
            ..member.clone()
        };
        let players = &self.players;
        self.ring.retain(|team| players.values().any(|it| it.team == *team && it.is_alive));
    }

    /// The place of a team that enters is the game's to choose, but no other team may move.
    fn put_in(&mut self, name: &str, game: &Game) {
        let team = self.players[name].team.clone();
        let is_outlaw = self.members(&team).any(|it| it.is_outlaw);
        let member = self.players.get_mut(name).unwrap();
        *member = Member { is_alive: true, has_left: false, is_outlaw, ..member.clone() };

        if !self.ring.contains(&team) {
            assert_eq!(
                hunts(game.ring().filter(|it| *it != team)),
                hunts(self.ring.iter().map(String::as_str))
            );
            self.ring = game.ring().map(String::from).collect();
            self.safe.insert(team);
        }
    }

    fn pass_deadline(&mut self, penalty: Penalty) {
        let hit = self.names(|it| match penalty {
            Penalty::OutIfWanted => it.is_outlaw,
            _ => it.is_alive && !self.safe.contains(&it.team),
        });
        if penalty == Penalty::Wanted {
            hit.iter().for_each(|name| self.players.get_mut(name).unwrap().is_outlaw = true);
        } else if hit.len() < self.names(|it| it.is_alive).len() {
            hit.iter().for_each(|name| self.put_out(name, true));
        }
        if penalty != Penalty::OutIfWanted {
            self.safe.clear();
        }
    }

    fn winner(&self, rule: WinnerRule) -> Option<String> {
        if rule == WinnerRule::Alive {
            return self.ring.first().cloned();
        }
        let mut points: BTreeMap<&String, i64> = BTreeMap::new();
        for member in self.players.values() {
            *points.entry(&member.team).or_default() += member.points();
        }
        points.retain(|team, _| self.players.values().any(|it| it.team == **team && !it.has_left));
        let best = points.values().max().copied();
        points.retain(|_, points| Some(*points) == best);
        (points.len() == 1).then(|| points.keys().next().unwrap().to_string())
    }

    fn compare(&self, game: &Game) {
        assert_eq!(hunts(game.ring()), hunts(self.ring.iter().map(String::as_str)));
        let (status, is_over) = (game.status(), self.ring.len() == 1);
        assert_eq!(status.players.len(), self.players.len());
        for score in &status.players {
            let member = &self.players[&score.name];
            let is_wanted = !is_over && (member.is_outlaw || member.is_named_as_wanted);
            assert_eq!(
                (score.team.as_ref(), score.alive, score.points, score.wanted),
                (Some(&member.team), member.is_alive, member.points(), is_wanted),
                "{}",
                score.name
            );
            if member.is_alive {
                let targets = game.message(&score.name).unwrap().target_members;
                let right = self.names(|it| it.is_alive && it.team == self.target_of(&member.team));
                assert_eq!(
                    BTreeSet::from_iter(targets.into_iter().map(|it| it.name)),
                    BTreeSet::from_iter(right)
                );
            }
        }
        assert_eq!(status.winner, self.winner(game.winner_rule()).filter(|_| is_over));
    }
}

impl Member {
    fn points(&self) -> i64 {
        self.kills * SCORING.kill + self.deaths * SCORING.death
    }
}

fn hunts<'a>(ring: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, &'a str> {
    let ring = Vec::from_iter(ring);
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)).collect()
}

/// Gives whether the game has recorded an event.
fn play(
    game: &mut Game,
    model: &mut Model,
    (action, one, other): (Action, Index, Index),
    now: SystemTime,
) -> bool {
    let (living, out) = (model.names(|it| it.is_alive), model.names(|it| !it.is_alive));
    let name = one.get(&living).clone();
    let team = model.players[&name].team.clone();
    match action {
        Action::Revive if !out.is_empty() => {
            game.revive([one.get(&out)], None, now).unwrap();
            model.put_in(one.get::<String>(&out), game);
        }
        Action::Revive | Action::Undo => return false,
        _ if model.ring.len() == 1 => return false,
        Action::Kill => {
            let victim = other.get(&living);
            let fallen = model.players[victim].clone();
            let is_wanted = fallen.is_outlaw || fallen.is_named_as_wanted;
            let is_allowed =
                fallen.team != team && (is_wanted || fallen.team == model.target_of(&team));
            let code = game.message(victim).unwrap().code;
            assert_eq!(
                game.report_kill(&name, code, now).is_ok(),
                is_allowed,
                "{name} kills {victim}"
            );
            if !is_allowed {
                return false;
            }
            model.players.get_mut(&name).unwrap().kills += 1;
            model.players.get_mut(victim).unwrap().deaths += 1;
            model.members(&team).for_each(|it| it.is_outlaw = false);
            model.put_out(victim, false);
            model.safe.insert(team);
        }
        Action::Leave => {
            game.leave([&name], now).unwrap();
            model.put_out(&name, true);
        }
        Action::Join => {
            let (name, team) =
                (format!("late {}", game.events().len()), format!("team {}", other.index(7)));
            game.join(Player::new(&name).team(&team), None, now).unwrap();
            model.players.insert(name.clone(), Member { team, ..Member::default() });
            model.put_in(&name, game);
        }
        Action::Wanted => {
            game.make_wanted([&name], now).unwrap();
            model.players.get_mut(&name).unwrap().is_named_as_wanted = true;
        }
        Action::Shuffle => {
            game.shuffle(None, now).unwrap();
            let is_new = |(hunter, target)| model.target_of(hunter) != target;
            assert!(model.ring.len() < 3 || hunts(game.ring()).into_iter().all(is_new));
            assert_eq!(game.ring().len(), model.ring.len());
            model.ring = game.ring().map(String::from).collect();
        }
        Action::Deadline(penalty) => {
            let time = now + Duration::from_secs(1);
            game.add_deadline(Deadline::at(time).idle(penalty), now).unwrap();
            game.catch_up(time);
            model.pass_deadline(penalty);
        }
    }
    true
}

fn start(sizes: &[usize]) -> (Game, Model) {
    let mut model = Model::default();
    let mut players = Vec::new();
    for (number, &size) in sizes.iter().enumerate() {
        let team = format!("team {number}");
        for name in (0..size).map(|member| format!("player {number}.{member}")) {
            players.push(Player::new(&name).team(&team));
            model
                .players
                .insert(name, Member { team: team.clone(), is_alive: true, ..Member::default() });
        }
        model.ring.push(team);
    }
    let options = GameOptions::new().teams(true).in_order(true);
    (Game::new(players, &options, [4; 32], UNIX_EPOCH).unwrap(), model)
}

fn actions() -> impl Strategy<Value = (Action, Index, Index)> {
    use Action::{Join, Kill, Leave, Revive, Shuffle, Undo, Wanted};
    let mut all = [Leave, Join, Revive, Revive, Wanted, Shuffle, Undo, Undo].to_vec();
    all.extend([Kill; 12]);
    all.extend(
        [Penalty::Out, Penalty::Wanted, Penalty::Wanted, Penalty::OutIfWanted]
            .map(Action::Deadline),
    );
    (select(all), any::<Index>(), any::<Index>())
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn a_game_of_teams_follows_the_model(
        sizes in vec(1..4usize, 2..6),
        rule in select(vec![WinnerRule::Alive, WinnerRule::Points]),
        actions in vec(actions(), 0..50),
    ) {
        let (mut game, mut model) = start(&sizes);
        game.set_winner_rule(rule);
        game.set_scoring(SCORING).unwrap();
        let mut earlier = Vec::new();
        for (turn, action) in (1..).zip(actions) {
            let now = UNIX_EPOCH + Duration::from_secs(10 * turn);
            let before = model.clone();
            if play(&mut game, &mut model, action, now) {
                earlier.push(before);
            } else if let Some(restored) = earlier.pop_if(|_| matches!(action.0, Action::Undo)) {
                game.undo(now).unwrap();
                model = restored;
            }
            model.compare(&game);
        }
        model.compare(&crate::round_trip(&game));

        // Whatever came after them, each older kill or leave can be taken back without a contradiction.
        for id in 1..=game.events().len() {
            let mut copy = game.clone();
            if copy.undo_event(id, UNIX_EPOCH + Duration::from_secs(1000)).is_ok() {
                let living = copy.teams().into_iter().filter(|team| !team.living.is_empty());
                prop_assert_eq!(living.count(), copy.ring().len());
            }
        }
    }

    #[test]
    fn true_reports_all_count_in_any_order(
        sizes in vec(1..4usize, 2..7),
        kills in vec((any::<Index>(), any::<Index>(), any::<u32>()), 1..15),
    ) {
        let (mut listed, _) = start(&sizes);
        let mut played = listed.clone();
        let mut claims = Vec::new();
        for (killer, victim, place) in kills {
            let Some(message) = Some(played.messages()).filter(|all| !all.is_empty()).map(|all| killer.get(&all).clone()) else { break };
            let claim = Claim::new().by(&message.name).victim(&victim.get(&message.target_members).name);
            played.kill(&claim, UNIX_EPOCH).unwrap();
            claims.push((place, claim));
        }
        claims.sort_by_key(|&(place, _)| place);

        let batch = listed.kill_in_any_order(&Vec::from_iter(claims.into_iter().map(|(_, claim)| claim)), UNIX_EPOCH);
        prop_assert_eq!(batch.rejected, []);
        prop_assert_eq!(listed.status(), played.status());
    }
}
