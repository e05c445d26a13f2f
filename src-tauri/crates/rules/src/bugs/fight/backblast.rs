//! Backblast, which throws whatever is behind the shooter.

use crate::Result;
use crate::bugs::scene::{Event, Game, Target, Token};
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::map::deck::PACE;
use crate::map::fire::{Piercing, Spread, Zone};

const THROW: u32 = 30;

impl Game<'_> {
    /// On a map, `toward` is the way that the shot went.
    pub(super) fn backblast(&mut self, id: MarineId, toward: Option<Point>) -> Result<()> {
        let shooter = Target::Marine(id);
        let mut others = self.scene.everyone_but(id);
        others.extend(self.scene.is_active(id).then_some(shooter));
        let on_map = self.scene.field().zip(self.scene.place(shooter.into()).zip(toward));
        let caught = on_map.as_ref().map(|(field, (from, toward))| {
            let (spread, piercing) = (Spread::Cone(*toward * -1.0), Piercing::default());
            let mut caught = field.within(&Zone { from: *from, feet: THROW, spread, piercing });
            let behind = *from - *toward * field.deck.squares(THROW);
            caught.extend((!field.deck.is_in_sight(*from, behind)).then_some(shooter));
            caught
        });
        let prompt =
            "Backblast: who is thrown 30 ft? Tick the shooter if there is no room behind them.";
        for target in self.tick_targets("backblast", prompt, &others, caught.as_deref())? {
            tell!(
                self.tape,
                Event::TargetThrown { target, seen: self.scene.is_seen(target) },
                "The backblast throws {} 30 ft.",
                self.scene.name_of(target)?
            );
            let token = Token::from(target);
            let (Some((field, (_, toward))), Some(from)) = (&on_map, self.scene.place(token))
            else {
                continue;
            };
            let (deck, away) = (&field.deck, *toward * if target == shooter { 1.0 } else { -1.0 });
            let paces = (1..=THROW / PACE).map(f64::from);
            let spots = paces.map(|paces| deck.snap(from + away * (paces * deck.pace())));
            let flight = spots.take_while(|&it| deck.can_stand(it) && deck.is_in_sight(from, it));
            let taken = self.scene.taken_spots(deck, &[token]);
            self.scene
                .set_place(token, flight.filter(|it| !taken.contains(it)).last().unwrap_or(from));
            self.regroup()?;
        }
        Ok(())
    }
}
