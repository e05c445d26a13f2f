//! The best way to share out a horde’s damage.

use crate::Refusal;
use crate::bugs::fight::horde::Share;
use crate::bugs::marine::injury::fatal_faces;
use crate::bugs::scene::{Marine, Scene};
use crate::content::keys::INJURIES;
use crate::content::pack::Pack;
use crate::content::rulings::{HordeInjuries, Rulings};

/// What a marine at 0 hp can take for one injury roll.
pub(crate) const PAST_ZERO: i32 = 3;

/// What one marine can take.
struct Taker {
    armor: i32,
    /// The most with no injury roll, and with one.
    safe: i32,
    with_a_roll: i32,
    /// What a roll puts at stake: the faces that would kill, then the hp that go first.
    stakes: (usize, i32),
    share: i32,
}

impl Scene {
    /// The injury rolls that a share of the horde's damage would bring.
    pub fn horde_rolls(&self, rulings: &Rulings, marine: &Marine, share: i32) -> i32 {
        let dealt = share - self.armor(marine, true);
        match dealt - marine.hp {
            _ if dealt <= 0 => 0,
            ..0 => i32::from(rulings.horde_injuries == HordeInjuries::AllDamaged),
            past => ((past + PAST_ZERO - 1) / PAST_ZERO).max(1),
        }
    }

    /// Those whom a Choir of One shields take it all. With no Choir, it is the safest way.
    pub fn suggested_shares(&self, pack: &Pack, rulings: &Rulings) -> Result<Vec<Share>, Refusal> {
        let is_shielded = |marine: &Marine| self.shielded_by(marine.id).is_some();
        let mut shielded = self.in_fight().filter(|marine| is_shielded(marine)).count() as i32;
        if shielded == 0 {
            return self.safest_shares(pack, rulings);
        }
        let mut left = self.fight()?.bugs();
        let shares = self.in_fight().map(|marine| {
            let damage = if is_shielded(marine) { (left + shielded - 1) / shielded } else { 0 };
            (left, shielded) = (left - damage, shielded - i32::from(is_shielded(marine)));
            Share { marine: marine.id, skull: None, damage }
        });
        Ok(shares.collect())
    }

    /// The fewest injury rolls, then nobody past one roll if it can be helped, then the least chance of a death.
    pub(crate) fn safest_shares(
        &self,
        pack: &Pack,
        rulings: &Rulings,
    ) -> Result<Vec<Share>, Refusal> {
        let (injuries, mut left) = (pack.table(INJURIES)?, self.fight()?.bugs());
        let takers = self.in_fight().map(|marine| {
            let armor = self.armor(marine, true);
            let spare = if rulings.horde_injuries == HordeInjuries::AtZero {
                (marine.hp - 1).max(0)
            } else {
                0
            };
            let stakes = (fatal_faces(injuries, marine).len(), marine.hp);
            Taker {
                armor,
                safe: armor + spare,
                with_a_roll: armor + marine.hp + PAST_ZERO,
                stakes,
                share: 0,
            }
        });
        let mut takers: Vec<Taker> = takers.collect();
        let rollers = who_rolls(&takers, left - takers.iter().map(|it| it.safe).sum::<i32>());
        // Armor costs nothing, and a roll costs the same however much it covers.
        let mut fill = |taker: &mut Taker, up_to: i32| {
            let more = (up_to - taker.share).min(left).max(0);
            (taker.share, left) = (taker.share + more, left - more);
            left
        };
        let mut rest = 0;
        for taker in &mut takers {
            rest = fill(taker, taker.armor);
        }
        for &place in &rollers {
            let up_to = takers[place].with_a_roll;
            rest = fill(&mut takers[place], up_to);
        }
        while let Some(roomiest) = takers
            .iter_mut()
            .rev()
            .filter(|it| rest > 0 && it.share < it.safe)
            .max_by_key(|it| it.safe - it.share)
        {
            rest = fill(roomiest, roomiest.share + 1);
        }
        for &place in rollers.iter().cycle() {
            if rest == 0 {
                break;
            }
            let up_to = takers[place].share + PAST_ZERO;
            rest = fill(&mut takers[place], up_to);
        }
        let shares = self.in_fight().zip(takers);
        Ok(shares
            .map(|(marine, taker)| Share { marine: marine.id, skull: None, damage: taker.share })
            .collect())
    }

    /// The damage beyond what the squad can take with one injury roll each.
    pub fn horde_excess(&self) -> i32 {
        let capacity: i32 =
            self.in_fight().map(|marine| self.armor(marine, true) + marine.hp + PAST_ZERO).sum();
        let shielded = self.in_fight().any(|marine| self.shielded_by(marine.id).is_some());
        self.fight().ok().filter(|_| !shielded).map_or(0, |fight| (fight.bugs() - capacity).max(0))
    }
}

/// The fewest and safest who can cover `excess` with a roll each, or else everyone. The safest come first.
fn who_rolls(takers: &[Taker], excess: i32) -> Vec<usize> {
    let Ok(excess @ 1..) = usize::try_from(excess) else { return Vec::new() };
    let gain = |taker: &Taker| (taker.with_a_roll - taker.safe) as usize;
    let mut rollers: Vec<usize> = (0..takers.len()).collect();
    if takers.iter().map(gain).sum::<usize>() > excess {
        // For each amount to cover, the cheapest way found so far: its cost, and who rolls.
        let mut best = vec![None::<((usize, usize, i32), Vec<usize>)>; excess + 1];
        best[0] = Some(Default::default());
        for (place, taker) in takers.iter().enumerate() {
            for amount in (1..=excess).rev() {
                let Some(((rolls, fatal, hp), others)) = &best[amount.saturating_sub(gain(taker))]
                else {
                    continue;
                };
                let cost = (rolls + 1, fatal + taker.stakes.0, hp + taker.stakes.1);
                if best[amount].as_ref().is_none_or(|(least, _)| cost < *least) {
                    best[amount] = Some((cost, [others, &[place][..]].concat()));
                }
            }
        }
        rollers = best.pop().flatten().map_or(rollers, |(_, rollers)| rollers);
    }
    rollers.sort_by_key(|&place| takers[place].stakes);
    rollers
}
