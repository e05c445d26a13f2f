//! What a Metal Singer does with the Arm and the skulls.

use crate::Result;
use crate::bugs::fight::aim::Shooter;
use crate::bugs::fight::field::Reach;
use crate::bugs::marine::able::{Cost, Doing};
use crate::bugs::scene::{Game, Target, Token};
use crate::bugs::weapon::{Grade, Shot, Weapon};
use crate::content::effect::RowEffect;
use crate::content::hulk::Lasts;
use crate::content::profile::{Pierces, Profile, Range, Shape};
use crate::content::table::Row;
use crate::core::id::{ItemId, MarineId};
use crate::core::text::LARGEST;

const FLASH_FEET: u32 = 30;

impl Game<'_> {
    pub(super) fn give_to_arm(&mut self, id: MarineId, item: Option<ItemId>) -> Result<()> {
        self.scene.power(id, "an Autonomous Arm", |powers| powers.arm.then_some(()))?;
        let name = self.scene.name(id)?;
        match item.map(|item| self.scene.item(item)).transpose()? {
            Some(item) if item.holder() != Some(id) => {
                refuse!("{name} does not carry the {}.", item.name())
            }
            Some(item) => {
                say!(self.tape, Note, id, "{name}’s Autonomous Arm holds the {}.", item.name())
            }
            None => say!(self.tape, Note, id, "{name}’s Autonomous Arm holds nothing."),
        }
        self.scene.standing_mut(id)?.arm = item;
        Ok(())
    }

    fn pilot_skull(&mut self, id: MarineId) -> Result<Cost> {
        if self.scene.skulls_flying(id) == 0 {
            refuse!("{} has no skull left.", self.scene.name(id)?);
        }
        self.attempt(id, Doing::Pilot)
    }

    pub(super) fn flash(&mut self, id: MarineId, skull: Option<u32>) -> Result<()> {
        self.scene.power(id, "a Flash Bulb", |powers| powers.flash.then_some(()))?;
        skull.map(|skull| self.scene.skull(id, skull)).transpose()?;
        say!(self.tape, Note, id, "{}’s skull fires its Flash Bulb.", self.scene.name(id)?);
        self.beneath(|game| {
            game.pilot_skull(id)?;
            let skull = skull.or(game.scene.flying(id).next()).map(Token::Skull);
            let caught = game.scene.field().zip(skull).and_then(|(field, token)| {
                let reach =
                    Reach { feet: FLASH_FEET, shape: Some(Shape::Cone), ..Reach::default() };
                let from = game.scene.place(token)?;
                let shooter = Shooter { token, from, reach, may_move: false, is_fresh: false };
                Some(field.aim(&shooter, None)?.targets)
            });
            let others = game.scene.everyone_but(id);
            for target in
                game.tick_targets("flash", "Who is in the flash?", &others, caught.as_deref())?
            {
                say!(
                    game.tape,
                    Note,
                    "The flash blinds {} for a round.",
                    game.scene.name_of(target)?
                );
                if let Target::Marine(ally) = target {
                    game.afflict(
                        ally,
                        Row::made_up("Blinded".into(), String::new(), Vec::new()),
                        Lasts::Rounds(1),
                    )?;
                    continue;
                }
                game.scene.marks_mut(target)?.0.blinded = true;
                if game.scene.body(target)?.traits.animal
                    && !game.target_saves(target, "the flash")?
                {
                    game.drive_off(target, "flees")?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn self_destruct(&mut self, id: MarineId, skull: u32) -> Result<()> {
        let (damage, radius) =
            self.scene.power(id, "Self-Destruct", |powers| powers.self_destruct)?;
        let profile = Profile {
            damage,
            range: Range::Feet(radius),
            shape: None,
            radius,
            pierces: Pierces::None,
            charged: None,
        };
        let blast = Weapon::plain(
            Grade::Basic,
            Row::made_up(
                "Self-Destruct".into(),
                String::new(),
                vec![RowEffect::Weapon(profile).into()],
            ),
        );
        say!(self.tape, Roll, id, "{}’s skull self-destructs.", self.scene.name(id)?);
        self.beneath(|game| {
            // The skull that acted is gone, so those that are left still have their actions.
            if game.pilot_skull(id)? == Cost::Skull
                && let Ok(fighter) = game.scene.fighter_mut(id)
            {
                fighter.skulls_used = fighter.skulls_used.saturating_sub(1);
            }
            let zone = game
                .scene
                .place(Token::Skull(skull))
                .and_then(|at| Reach::of(&blast, false).blast(at));
            let caught = game.scene.field().zip(zone).map(|(field, zone)| field.within(&zone));
            game.hurt_skull(id, skull, LARGEST)?;
            let targets = game.tick_targets(
                "blast",
                &format!("Who is within {radius} ft of the skull?"),
                &game.scene.everyone(),
                caught.as_deref(),
            )?;
            game.fire(Some(id), &Shot::plain(&blast), &targets)
        })
    }
}
