//! The claims of a list that are dated before a shuffle. They count in the ring of their own time.

use foldhash::HashSet;

use super::in_order;
use super::review::SoundClaim;
use crate::Game;
use crate::game::event::Seconds;
use crate::game::kill::CheckedKill;
use crate::game::past::PastRing;

impl Game {
    /// The kills of those claims, each with its place in the list, in the order of their times.
    ///
    /// A named killer must have hunted the victim at the claim's time, or in some order of the claims
    /// between the same two shuffles. That forgives a report that was sent just after its killer fell.
    pub(super) fn kills_before_a_shuffle(
        &self,
        claims: &[(usize, SoundClaim)],
    ) -> Vec<(usize, CheckedKill)> {
        let shuffles = self.shuffle_times();
        let next_shuffle = |claim: &SoundClaim| {
            let time = Seconds::from(claim.time);
            shuffles.get(shuffles.partition_point(|&shuffle| shuffle <= time)).copied()
        };
        let mut late: Vec<_> =
            claims.iter().copied().filter(|(_, claim)| next_shuffle(claim).is_some()).collect();
        if late.is_empty() {
            return Vec::new();
        }
        late.sort_by_key(|(_, claim)| claim.time);

        let Some(mut past) = PastRing::at_the_draw(self) else { return Vec::new() };
        let mut kills = Vec::new();
        let mut victims = HashSet::default();
        for stretch in late.chunk_by(|a, b| next_shuffle(&a.1) == next_shuffle(&b.1)) {
            let mut at_the_shuffle = past.clone();
            at_the_shuffle.go_on_while(|event| Some(event) < next_shuffle(&stretch[0].1));
            let in_some_order = HashSet::from_iter(in_order(&at_the_shuffle.ring, stretch));
            let settled: HashSet<_> =
                in_some_order.iter().map(|&place| stretch[place].1.report.victim).collect();

            for (place, &(index, claim)) in stretch.iter().enumerate() {
                past.go_on_while(|event| event <= claim.time.into());
                let victim = claim.report.victim;
                if !past.ring.is_alive(victim) || past.ring.len() == 1 {
                    continue;
                }

                let is_believed = in_some_order.contains(&place)
                    || (claim.fits(&past.ring) && !settled.contains(&victim));
                if let Some(kill) = claim.kill_in(&past.ring).filter(|_| is_believed)
                    && victims.insert(victim)
                {
                    kills.push((index, kill));
                    past.take_out(victim);
                }
            }
        }
        kills
    }
}
