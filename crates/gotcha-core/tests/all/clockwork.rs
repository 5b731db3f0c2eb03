//! Random games with the clock, pauses, wanted players, revivals, points and undo, held to a plain
//! model. The model ticks through every second, and undoes by going back to a copy of itself.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use gotcha_core::{
    Claim, Deadline, Due, Event, EventKind, Game, Held, Penalty, Phase, Schedule, WinnerRule,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::games::club;

#[derive(Clone, Copy, Debug)]
enum Action {
    Wait,
    Report,
    RecordEarlierKill,
    Leave,
    Join,
    Revive,
    ReviveAll,
    Wanted,
    Season,
    Award,
    PauseOrResume,
    PlanDeadline,
    PlanStart,
    PlanEnd,
    Undo,
}

type Step = (Action, Index, Index);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use Action::*;
    let often = [Wait, Wait, Report, PlanDeadline, Undo].repeat(2);
    let others = [RecordEarlierKill, Leave, Join, Revive, ReviveAll, Wanted, Season, Award];
    let all = [&often[..], &others, &[PauseOrResume, PlanStart, PlanEnd]].concat();
    vec((select(all), any::<Index>(), any::<Index>()), 0..60)
}

fn at(second: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(second)
}

#[derive(Clone, Default)]
struct Person {
    is_killed: bool,
    is_swept: bool,
    has_left: bool,
    kills: Vec<u64>,
    awards: i64,
    entered: Option<u64>,
    is_wanted: bool,
    idle_since: Option<u64>,
}

/// All that an undo takes back.
#[derive(Clone, Default)]
struct World {
    ring: Vec<String>,
    people: BTreeMap<String, Person>,
    period_start: u64,
    /// The ring after each change, by time.
    rings: Vec<(u64, Vec<String>)>,
    last_shuffle: u64,
    /// Whether someone entered the ring beside a kill that was not known yet.
    has_doubtful_past: bool,
    ended_at: u64,
    is_open_season: bool,
    is_paused: bool,
    has_ended: bool,
}

#[derive(Default)]
struct Model {
    world: World,
    before_each_event: Vec<World>,
    now: u64,
    start: Option<u64>,
    end: Option<u64>,
    deadlines: BTreeMap<u64, (Option<Penalty>, bool)>,
}

impl World {
    fn is_over(&self) -> bool {
        self.has_ended || self.ring.len() == 1
    }

    fn is_wanted(&self, name: &String) -> bool {
        let Person { is_wanted, idle_since, .. } = self.people[name];
        let is_in_play = self.ring.contains(name) && !self.is_over();
        is_in_play && (self.is_open_season || is_wanted || idle_since.is_some())
    }

    fn person(&mut self, name: &str) -> &mut Person {
        self.people.entry(name.to_owned()).or_default()
    }

    fn take_out(&mut self, name: &str) -> &mut Person {
        self.ring.retain(|living| living != name);
        let person = self.person(name);
        (person.is_wanted, person.idle_since) = (false, None);
        person
    }

    fn ring_at(&self, time: u64) -> &[String] {
        &self.rings.iter().rfind(|(since, _)| *since <= time).unwrap().1
    }

    fn remember_the_ring(&mut self, now: u64) {
        self.rings.push((now, self.ring.clone()));
    }

    /// Whom a kill of this time is credited to, if it names no killer.
    fn hunter_at(&self, victim: &String, time: u64) -> String {
        let past = self.ring_at(time);
        let was_shuffled = time < self.last_shuffle && past.contains(victim) && past.len() > 1;
        let ring = if was_shuffled { past } else { &self.ring };
        hunts(ring).into_iter().find(|&(_, target)| target == victim).unwrap().0.clone()
    }

    fn kill(&mut self, killer: &str, victim: &str, time: u64) {
        let since = time.max(self.people[victim].entered.unwrap_or(0));
        let later = self.rings.partition_point(|&(time, _)| time <= since);
        self.rings.insert(later, (since, self.ring_at(since).to_vec()));
        for (_, ring) in &mut self.rings[later..] {
            ring.retain(|name| name != victim);
        }
        let entered_later = self.people.values().any(|person| person.entered > Some(since));
        self.has_doubtful_past |=
            entered_later || self.rings.iter().any(|(_, ring)| ring.is_empty());

        self.take_out(victim).is_killed = true;
        self.person(killer).kills.push(time);
        self.person(killer).idle_since.take_if(|since| *since <= time);
    }

    /// Their places are the game's to choose, but nobody else may move.
    fn enter(&mut self, names: &[String], game: &Game, now: u64) {
        let ring: Vec<String> = game.ring().map(String::from).collect();
        let others: Vec<String> = ring.iter().filter(|it| !names.contains(it)).cloned().collect();
        assert_eq!(hunts(&others), hunts(&self.ring));
        assert_eq!(ring.len(), others.len() + names.len());

        self.ring = ring;
        self.remember_the_ring(now);
        for name in names {
            let person = self.person(name);
            (person.is_killed, person.is_swept, person.has_left) = (false, false, false);
            person.entered = Some(now);
        }
    }

    fn winner(&self, rule: WinnerRule) -> Option<&str> {
        let merit = |(name, person): (&String, &Person)| match rule {
            WinnerRule::Points => (person.is_killed || self.ring.contains(name))
                .then_some(person.kills.len() as i64 + person.awards),
            _ => self.ring.contains(name).then_some(person.kills.len() as i64),
        };
        let most = self.people.iter().filter_map(merit).max();
        let best: Vec<_> = self.people.iter().filter(|&it| merit(it) == most).collect();
        (self.is_over() && best.len() == 1).then(|| &**best[0].0)
    }
}

fn hunts(ring: &[String]) -> BTreeMap<&String, &String> {
    ring.iter().zip(ring.iter().cycle().skip(1)).collect()
}

impl Model {
    fn phase(&self) -> Phase {
        match self.start {
            _ if self.world.is_over() => Phase::Over,
            Some(start) if self.now < start => Phase::Waiting,
            _ if self.world.is_paused => Phase::Paused,
            _ => Phase::Running,
        }
    }

    /// The world, to make one event in.
    fn event(&mut self) -> &mut World {
        self.before_each_event.push(self.world.clone());
        &mut self.world
    }

    fn tick(&mut self, game: &mut Game) {
        self.now += 1;
        game.catch_up(at(self.now));

        if let Some((idle, shuffle)) = self.deadlines.remove(&self.now)
            && !self.world.is_over()
        {
            self.pass_deadline(idle);
            if shuffle && self.world.ring.len() > 1 {
                let ring: Vec<String> = game.ring().map(String::from).collect();
                assert_eq!(BTreeSet::from_iter(&ring), BTreeSet::from_iter(&self.world.ring));
                let (old, new) = (hunts(&self.world.ring), hunts(&ring));
                assert!(ring.len() == 2 || ring.iter().all(|name| old[name] != new[name]));
                self.world.ring = ring;
                self.world.last_shuffle = self.now;
            }
            self.world.remember_the_ring(self.now);
        }
        if self.end.take_if(|end| *end == self.now).is_some() && !self.world.has_ended {
            self.event().has_ended = true;
            self.world.ended_at = self.now;
        }
    }

    fn pass_deadline(&mut self, penalty: Option<Penalty>) {
        let (now, start) = (self.now, self.start.unwrap_or(0));
        let is_running = self.phase() == Phase::Running;
        let world = self.event();
        let since = start.max(world.period_start);
        if matches!(penalty, Some(Penalty::Out | Penalty::Wanted)) {
            world.period_start = now;
        }

        let mut idle = world.ring.clone();
        idle.retain(|name| {
            let person = &world.people[name];
            match penalty {
                _ if !is_running => false,
                Some(Penalty::OutIfWanted) => person.idle_since.is_some(),
                _ => person.kills.iter().chain(&person.entered).all(|&time| time < since),
            }
        });
        let is_everyone = idle.len() == world.ring.len();
        for name in idle {
            match penalty {
                Some(Penalty::Out | Penalty::OutIfWanted) if !is_everyone => {
                    world.take_out(&name).is_swept = true
                }
                Some(Penalty::Wanted) => world.person(&name).idle_since = Some(since),
                _ => {}
            }
        }
    }

    /// Does the same to the game and to itself, and checks that both refuse the same.
    fn act(&mut self, game: &mut Game, (action, one, other): Step) {
        let (now, time) = (self.now, at(self.now));
        let world = self.world.clone();
        let is_open = !world.is_over();
        let name = one.get(&world.ring);
        let anyone = *other.get(&Vec::from_iter(world.people.keys()));
        let ahead = now + 1 + other.index(6) as u64;
        let agree = |is_taken: bool, is_allowed: bool| {
            assert_eq!(is_taken, is_allowed, "{action:?}");
            is_taken
        };

        match action {
            Action::Wait => {
                let mut at_once = game.clone();
                for _ in 0..=one.index(9) {
                    self.tick(game);
                }
                at_once.catch_up(at(self.now));
                assert_eq!(&at_once, game);
            }
            Action::Report => {
                let victim = other.get(&world.ring);
                let is_fair = hunts(&world.ring)[name] == victim || world.is_wanted(victim);
                let is_allowed = is_fair && name != victim && self.phase() == Phase::Running;
                let code = game.message(victim).unwrap().code;
                if agree(game.report_kill(name, code, time).is_ok(), is_allowed) {
                    self.event().kill(name, victim, now);
                }
            }
            Action::RecordEarlierKill => {
                let then = other.index(now as usize + 1) as u64;
                let is_allowed =
                    world.ring.len() > 1 && (!world.has_ended || then < world.ended_at);
                let kill = game.kill(&Claim::new().victim(name).at(at(then)), time);
                if agree(kill.is_ok(), is_allowed) {
                    let killer = kill.unwrap().killer;
                    assert!(world.has_doubtful_past || killer == world.hunter_at(name, then));
                    self.event().kill(&killer, name, then);
                }
            }
            Action::Leave => {
                if agree(game.leave([name], time).is_ok(), is_open) {
                    self.event().take_out(name).has_left = true;
                    self.world.remember_the_ring(now);
                }
            }
            Action::Join => {
                let late = format!("late {}", game.events().len());
                if agree(game.join(&*late, None, time).is_ok(), is_open) {
                    self.event().enter(&[late], game, now);
                }
            }
            Action::Revive => {
                let is_allowed = !world.has_ended && !world.ring.contains(anyone);
                if agree(game.revive([anyone], None, time).is_ok(), is_allowed) {
                    self.event().enter(std::slice::from_ref(anyone), game, now);
                }
            }
            Action::ReviveAll => {
                let fallen = world.people.iter().filter(|(_, it)| it.is_killed || it.is_swept);
                let names: Vec<String> = fallen.map(|(name, _)| name.clone()).collect();
                if agree(game.revive_all(None, time).is_ok(), !world.has_ended && !names.is_empty())
                {
                    self.event().enter(&names, game, now);
                }
            }
            Action::Wanted if world.is_wanted(name) => {
                if agree(game.lift_wanted([name], time).is_ok(), !world.is_open_season) {
                    let person = self.event().person(name);
                    (person.is_wanted, person.idle_since) = (false, None);
                }
            }
            Action::Wanted => {
                if agree(game.make_wanted([name], time).is_ok(), is_open) {
                    self.event().person(name).is_wanted = true;
                }
            }
            Action::Season if world.is_open_season => {
                if agree(game.lift_all_wanted(time).is_ok(), is_open) {
                    self.event().is_open_season = false;
                    for person in self.world.people.values_mut() {
                        (person.is_wanted, person.idle_since) = (false, None);
                    }
                }
            }
            Action::Season => {
                if agree(game.open_season(time).is_ok(), is_open) {
                    self.event().is_open_season = true;
                }
            }
            Action::Award => {
                let points = one.index(5) as i64 - 2;
                if agree(
                    game.award(anyone, points, "", time).is_ok(),
                    points != 0 && !world.has_ended,
                ) {
                    self.event().person(anyone).awards += points;
                }
            }
            Action::PauseOrResume => {
                let done = if world.is_paused { game.resume(time) } else { game.pause(time) };
                if agree(done.is_ok(), is_open) {
                    self.event().is_paused ^= true;
                }
            }
            Action::PlanDeadline => {
                let idle = *one.get(&[
                    None,
                    Some(Penalty::Out),
                    Some(Penalty::Wanted),
                    Some(Penalty::OutIfWanted),
                ]);
                let shuffle = idle.is_none() || ahead.is_multiple_of(2);
                let deadline = Deadline::at(at(ahead)).idle(idle).shuffle(shuffle);
                if agree(game.add_deadline(deadline, time).is_ok(), !world.has_ended) {
                    self.deadlines.insert(ahead, (idle, shuffle));
                }
            }
            Action::PlanStart | Action::PlanEnd => {
                let (start, end) = match action {
                    Action::PlanStart => (Some(ahead), self.end),
                    _ => (self.start, Some(ahead + 10)),
                };
                let has_started = self.start.is_some_and(|start| start <= now);
                let is_allowed = (start == self.start || !has_started)
                    && (!world.has_ended || (start, end) == (self.start, self.end))
                    && start.zip(end).is_none_or(|(start, end)| start < end);
                if agree(game.set_period(start.map(at), end.map(at), time).is_ok(), is_allowed) {
                    (self.start, self.end) = (start, end);
                }
            }
            Action::Undo => {
                if agree(game.undo(time).is_ok(), !self.before_each_event.is_empty()) {
                    self.world = self.before_each_event.pop().unwrap();
                }
            }
        }
    }

    fn check(&self, game: &Game) {
        let world = &self.world;
        let ring: Vec<String> = game.ring().map(String::from).collect();
        assert_eq!(hunts(&ring), hunts(&world.ring));
        assert_eq!((game.phase(), game.winner()), (self.phase(), world.winner(game.winner_rule())));
        assert_eq!(game.survivors().last().unwrap().1, ring.len());

        let scores = game.status().players;
        assert_eq!(scores.len(), world.people.len());
        for score in scores {
            let person = &world.people[&score.name];
            assert_eq!(score.points, person.kills.len() as i64 + person.awards);
            assert_eq!(score.wanted, world.is_wanted(&score.name), "{}", score.name);
            assert_eq!(score.left, person.has_left || person.is_swept);
        }
    }
}

fn new_game(is_on_points: bool) -> (Game, Model) {
    let mut game = club();
    game.set_winner_rule(if is_on_points { WinnerRule::Points } else { WinnerRule::Alive });

    let mut model = Model::default();
    model.world.ring = game.ring().map(String::from).collect();
    model.world.remember_the_ring(0);
    model.world.people = game.ring().map(|name| (name.into(), Person::default())).collect();
    (game, model)
}

fn follows_the_model(is_on_points: bool, steps: Vec<Step>) {
    let (mut game, mut model) = new_game(is_on_points);
    for step in steps {
        model.act(&mut game, step);
        model.check(&game);
        outlooks_come_true(&game);
    }
    model.check(&crate::round_trip(&game));
}

/// Lets the clock run out with no further kill. The first deadline that hurts a player is the one that
/// their page warns of, and it comes after any deadline from which the page says that they are safe.
fn outlooks_come_true(game: &Game) {
    let mut hurt_at = BTreeMap::new();
    for due in game.clone().catch_up(at(100_000)) {
        if let Due::Recorded(Event { kind: EventKind::Deadline { players, .. }, time, .. }) = due {
            for name in players {
                hurt_at.entry(name).or_insert(time);
            }
        }
    }
    for (name, time) in hurt_at {
        let outlook = game.history(&name).unwrap().outlook;
        assert!(outlook.safe_from.is_none_or(|deadline| deadline.time < time), "{name}");
        // A deadline spares everyone if it would leave nobody, so the warning can be for an earlier one.
        assert!(outlook.threat.is_some_and(|threat| threat.deadline.time <= time), "{name}");
    }
}

/// Running what an outage has held gives the game that ran on time, and dropping it gives the game
/// in which it was never planned.
fn an_outage_only_delays(steps: Vec<Step>) {
    let (mut game, mut model) = new_game(true);
    for step in steps {
        model.act(&mut game, step);
    }
    let (now, much_later) = (at(model.now), at(model.now + 1000));
    let mut served = game.clone();
    served.mark_served();
    served.catch_up(much_later);

    let Schedule { held, start, end, .. } = served.schedule();
    let mut never_planned = game.clone();
    let ahead = |time: &SystemTime| !held.contains(time);
    never_planned
        .set_period(start, end.filter(ahead).or(game.schedule().end.filter(ahead)), now)
        .unwrap();
    for deadline in served.schedule().deadlines.iter().filter(|it| it.idle.is_some()) {
        never_planned.cancel_deadline(deadline.time, now).unwrap();
    }

    for (choice, mut expected) in [(Held::Run, game), (Held::Drop, never_planned)] {
        let mut resumed = crate::round_trip(&served);
        assert_eq!(resumed.resume_held(choice, much_later).is_ok(), !held.is_empty());
        expected.catch_up(much_later);
        assert!(resumed.ring().eq(expected.ring()), "{choice:?}");
        assert_eq!(resumed.status().players, expected.status().players, "{choice:?}");
        assert_eq!(resumed.ended(), expected.ended(), "{choice:?}");
    }
}

/// The model cannot undo an older event. What the game allows must leave one that opens.
fn stays_whole_without_older_events(steps: Vec<Step>, undone: Vec<Index>) {
    let (mut game, mut model) = new_game(true);
    for step in steps {
        model.act(&mut game, step);
    }
    for event in undone {
        let id = event.index(game.events().len() + 1);
        assert_eq!(game.check_undo(id).is_ok(), game.undo_event(id, at(model.now)).is_ok());

        let opened = crate::round_trip(&game);
        assert_eq!((opened.status(), opened.messages()), (game.status(), game.messages()));
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_game_follows_the_model(is_on_points: bool, steps in steps()) {
        follows_the_model(is_on_points, steps);
    }

    #[test]
    fn what_is_held_is_run_or_dropped(steps in steps()) {
        an_outage_only_delays(steps);
    }

    #[test]
    fn an_older_undo_leaves_a_whole_game(steps in steps(), undone in vec(any::<Index>(), 6)) {
        stays_whole_without_older_events(steps, undone);
    }
}
