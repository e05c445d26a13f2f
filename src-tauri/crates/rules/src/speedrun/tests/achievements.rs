use super::*;
use crate::speedrun::achievement::Standing::{Earned, Lost, Possible};

fn lost_because(table: &Table, key: &str) -> String {
    assert_eq!(table.standing(key), Lost);
    table.badge(key).why
}

#[test]
fn pacifist_allows_traps_and_indirect_harm_but_no_attack() {
    let mut table = Table::new();
    table.hurt(creatures(&["operator"]), 2, Cause::Indirect);
    table.hurt(creatures(&["operator"]), 0, Cause::Attack);
    table.jar_trap(creatures(&["cultist-1"]), false, &[4]);
    assert_eq!(table.standing("pacifist"), Possible);
    assert_eq!(table.finish().standing("pacifist"), Earned);

    let mut table = Table::new();
    table.hurt(creatures(&["operator"]), 1, Cause::Attack);
    assert_eq!(lost_because(&table, "pacifist"), "They attacked Operator.");
    assert!(table.log().ends_with("Pacifist is lost."));
}

#[test]
fn funnel_and_empty_handed_are_fixed_at_the_start() {
    for (taken, other) in [("funnel", "empty-handed"), ("empty-handed", "funnel")] {
        let mut table = Table::of(tower(), &["Ada"], &[taken]);
        assert_eq!(table.standing(other), Lost);
        table.use_("matchlock").finish();
        assert_eq!([table.standing(taken), table.standing(other)], [Earned, Lost]);
    }
}

#[test]
fn free_solo_needs_one_runner_throughout() {
    assert_eq!(Table::of(tower(), &["Ada"], &[]).finish().standing("free-solo"), Earned);
    assert_eq!(Table::of(tower(), &[], &[]).finish().standing("free-solo"), Lost);
    assert_eq!(Table::new().fate(runners(&[1]), Fate::Dead).finish().standing("free-solo"), Lost);

    let mut table = Table::of(tower(), &["Ada"], &[]);
    table.act(RunAction::Runner { place: None, runner: runner("Bram") });
    assert_eq!(lost_because(&table, "free-solo"), "A party of 2.");
}

#[test]
fn save_or_die_loses_no_funeral_and_spares_no_hospital() {
    let mut table = Table::new();
    table.fate(runners(&[0]), Fate::Dead).fate(runners(&[0]), Fate::Present).finish();
    assert_eq!(lost_because(&table, "no-funeral"), "Ada died.");
    assert_eq!(table.standing("no-hospital"), Earned);
}

#[test]
fn healing_does_not_restore_no_hospital_and_damage_spares_no_funeral() {
    let mut table = Table::new();
    assert_eq!(table.hurt(runners(&[1]), 0, Cause::Attack).standing("no-hospital"), Possible);
    table.hurt(runners(&[1]), 6, Cause::Attack);
    table.act(RunAction::Heal { victims: runners(&[1]), amount: 9 }).finish();
    assert_eq!(table.run.progress.runners[1].health.hp(), Some(6));
    assert_eq!(lost_because(&table, "no-hospital"), "Bram took 6 damage.");
    assert_eq!([table.standing("no-funeral"), table.standing("pacifist")], [Earned, Earned]);
}

#[test]
fn exterminatus_takes_the_captives_any_spiders_and_hylox_himself() {
    let massacre = |others: &[&str], hylox| {
        let mut table = Table::new();
        table.use_("egg-jars").fate(creatures(&CULTISTS), Fate::Dead);
        table.fate(creatures(others), Fate::Dead).fate(creatures(&["hylox"]), hylox);
        table
    };
    let all = ["operator", "families", "spiders"];
    assert_eq!(massacre(&all, Fate::Dead).standing("exterminatus"), Earned);
    assert_eq!(lost_because(&massacre(&all, Fate::Disposed), "exterminatus"), "Alive: Hylox.");
    assert_eq!(
        lost_because(&massacre(&["operator"], Fate::Dead), "exterminatus"),
        "Alive: Caged families and Spiders."
    );
}

#[test]
fn completionist_needs_every_room_valuable_and_npc() {
    let valuables = ["key", "belongings", "flash-flame", "matchlock"];
    let run = |found: &[&str], cultists| {
        let mut table = Table::new();
        for valuable in found {
            table.use_(valuable);
        }
        table.fate(creatures(&CULTISTS), cultists).use_("cure");
        table
            .fate(creatures(&["operator"]), Fate::Dead)
            .fate(creatures(&["hylox"]), Fate::Disposed);
        table
    };
    assert_eq!(run(&valuables, Fate::Friendly).standing("completionist"), Earned);
    assert_eq!(
        lost_because(&run(&valuables, Fate::Fled), "completionist"),
        "Not dead or friendly: 5 NPCs."
    );
    assert_eq!(
        lost_because(&run(&["key", "belongings", "matchlock"], Fate::Dead), "completionist"),
        "Not entered: Cellar. Not found: Flash Flame."
    );
}

#[test]
fn rube_goldberg_costs_watch_your_step_unless_an_npc_set_the_trap_off() {
    for (by_npc, step) in [(false, Lost), (true, Earned)] {
        let mut table = Table::new();
        table.jar_trap(creatures(&["cultist-1"]), by_npc, &[3]);
        assert_eq!(table.standing("rube-goldberg"), Possible);
        table.jar_trap(creatures(&["cultist-1"]), by_npc, &[1]).finish();
        assert_eq!(
            [table.standing("rube-goldberg"), table.standing("watch-your-step")],
            [Earned, step]
        );
    }
    for (cause, step) in [(Cause::Trap, Lost), (Cause::NpcTrap, Earned)] {
        let mut table = Table::new();
        table.hurt(creatures(&["hylox"]), 20, cause);
        assert_eq!(
            [table.standing("rube-goldberg"), table.standing("watch-your-step")],
            [Earned, step]
        );
    }
    let mut table = Table::new();
    table.hurt(creatures(&["hylox"]), 20, Cause::Indirect);
    assert_eq!(lost_because(&table, "rube-goldberg"), "Nobody killed by a trap.");
}

#[test]
fn a_runner_hurt_by_their_own_trap_costs_watch_your_step() {
    for (cause, step) in [(Cause::Trap, Lost), (Cause::NpcTrap, Earned)] {
        let mut table = Table::new();
        assert_eq!(table.hurt(runners(&[0]), 1, cause).finish().standing("watch-your-step"), step);
    }
}

#[test]
fn a_trap_that_kills_hylox_costs_his_rooms_turn_however_it_is_entered() {
    let (mut typed, mut rolled) = (Table::new(), Table::new());
    for table in [&mut typed, &mut rolled] {
        table.jar_trap(runners(&[0]), false, &[1]);
    }
    typed.hurt(creatures(&["hylox"]), 20, Cause::Trap);
    for _ in 0..5 {
        rolled.jar_trap(creatures(&["hylox"]), false, &[4]);
    }
    assert!(rolled.run.ending.is_some());
    assert_eq!([typed.clocks().turns, rolled.clocks().turns], [2, 2]);
}

#[test]
fn egg_jars_are_a_trap_and_the_machine_is_not() {
    assert_eq!(Table::new().use_("machine").finish().standing("watch-your-step"), Earned);
    assert_eq!(
        lost_because(Table::new().use_("egg-jars"), "watch-your-step"),
        "Egg jars: set off."
    );
}

#[test]
fn pacifist_rube_goldberg_and_exterminatus_can_coexist() {
    let mut table = Table::new();
    table.jar_trap(creatures(&CULTISTS), false, &[4; 5]);
    table.fate(creatures(&["operator", "families", "hylox"]), Fate::Dead);
    for key in ["pacifist", "rube-goldberg", "exterminatus"] {
        assert_eq!(table.standing(key), Earned, "{key}");
    }
}

#[test]
fn every_achievement_needs_a_finished_run() {
    let mut table = Table::of(tower(), &["Ada"], &["funnel", "empty-handed"]);
    table.jar_trap(creatures(&["cultist-1"]), true, &[4]);
    table.attempt().end(Outcome::Abandoned).unwrap();
    for badge in table.run.badges() {
        assert_eq!((badge.standing, badge.why.as_str()), (Lost, "The run was not finished."));
    }
}

#[test]
fn the_gm_has_the_last_word_and_can_take_it_back() {
    let rule = |name: &str, earned| RunAction::Rule { achievement: name.into(), earned };
    let mut table = Table::new();
    table.act(rule("Free Solo", Some(true))).act(rule("pacifist", Some(false)));
    table.act(rule("no-funeral", Some(false))).act(rule("no-funeral", None)).finish();
    let standings = ["free-solo", "pacifist", "no-funeral"].map(|key| table.standing(key));
    assert_eq!(standings, [Earned, Lost, Earned]);
    assert!(table.badge("pacifist").ruled && !table.run.edited);
}
