use super::*;
use crate::content::rulings::RoomTurns;
use crate::speedrun::view::{TowerRoom, TowerView};

fn names_in(table: &Table, room: &str) -> Vec<String> {
    table.run.present_in(room).iter().map(|creature| creature.key.clone()).collect()
}

fn state_of(table: &Table, feature: &str) -> String {
    let mut features = TowerView::new(&table.run).rooms.into_iter().flat_map(|room| room.features);
    features.find(|one| one.key == feature).unwrap().state
}

#[test]
fn the_tower_is_sound_and_has_what_the_game_gives_it() {
    tower().check(Pack::built_in().unwrap()).unwrap();
    let keys: Vec<&str> = tower().rooms.iter().map(|room| room.key.as_str()).collect();
    assert_eq!(keys, ["outside", "b", "1", "2", "3"]);
    assert!(tower().rooms.iter().all(|room| !room.prompts.is_empty()));
    let valuables: Vec<&str> = tower().valuables().map(|one| one.key.as_str()).collect();
    assert_eq!(valuables, ["key", "flash-flame", "belongings", "matchlock"]);
    assert_eq!((tower().creature("Hylox").unwrap().hp, tower().achievements.len()), (Some(20), 10));
}

#[test]
fn only_the_first_dealing_with_a_room_costs_a_turn_and_marks_a_split() {
    let mut table = Table::new();
    table.pass("1").wait("1:00").enter("2").wait("1:00").enter("1").enter("2").pass("3");
    let progress = &table.run.progress;
    let splits: Vec<_> = progress.splits.iter().map(|s| (&*s.room, s.real, s.turns)).collect();
    assert_eq!(splits, [("2", 60_000, 1), ("1", 120_000, 2)]);
    assert_eq!(progress.turns, 2);
}

#[test]
fn a_campaign_can_charge_for_every_entry() {
    let mut table = Table::new();
    table.rulings.room_turns = RoomTurns::EveryEntry;
    table.pass("1").enter("1").enter("b").enter("1").pass("2");
    assert_eq!((table.run.progress.turns, table.run.progress.splits.len()), (4, 2));
}

#[test]
fn fights_and_searches_cost_a_turn_each_on_top_of_the_room() {
    let mut table = Table::new();
    assert_eq!(table.use_("key").run.progress.turns, 2);
    assert_eq!(table.use_("password").run.progress.turns, 2);
    assert_eq!(table.act(RunAction::Fight { over: None }).run.progress.turns, 3);
    assert_eq!(table.use_("belongings").act(RunAction::Search {}).run.progress.turns, 6);
    assert_eq!(table.use_("matchlock").run.progress.turns, 7);
}

#[test]
fn an_attack_starts_one_fight_which_ends_with_its_last_foe() {
    let mut table = Table::new();
    table.hurt(creatures(&["cultist-1"]), 1, Cause::Attack);
    assert!(table.run.progress.fighting);
    table.hurt(creatures(&CULTISTS), 4, Cause::Attack);
    assert_eq!((table.run.progress.turns, table.run.progress.fighting), (2, false));
}

#[test]
fn turns_can_be_taken_back_as_far_as_none() {
    let mut table = Table::new();
    assert_eq!(table.enter("1").turns(-1).run.progress.splits[0].turns, 0);
    for turns in [-1, 0, i32::MAX, i32::MIN] {
        assert!(table.attempt_to(RunAction::Turn { turns: Some(turns) }).is_err());
    }
}

#[test]
fn the_wagons_are_loaded_after_one_turn_or_ten_minutes() {
    assert_eq!(Table::new().wait("9:59").clocks().alerts.len(), 0);
    assert_eq!(Table::new().wait("10:00").clocks().alerts[0].key, "wagons");
    assert_eq!(Table::new().turns(1).clocks().alerts[0].key, "wagons");
    assert_eq!(Table::new().fate(creatures(&CULTISTS), Fate::Dead).clocks().alerts.len(), 0);
}

#[test]
fn runners_who_spend_their_first_turn_outside_catch_the_cultists_loading() {
    let mut table = Table::new();
    assert_eq!(table.enter("outside").clocks().alerts.len(), 0);
    assert_eq!(table.pass("1").clocks().alerts.len(), 1);
    assert_eq!(Table::new().enter("outside").act(RunAction::Search {}).clocks().alerts.len(), 1);
}

#[test]
fn the_password_is_wherever_its_cultist_fell() {
    let mut table = Table::new();
    table.act(RunAction::Alert { alert: "wagons".into(), happens: None });
    table.hurt(creatures(&["cultist-5"]), 4, Cause::Attack);
    let has_password = |room: &&TowerRoom| room.features.iter().any(|one| one.key == "password");
    let rooms = TowerView::new(&table.run).rooms;
    assert_eq!(rooms.iter().filter(has_password).map(|room| &room.key).collect::<Vec<_>>(), ["1"]);
    let progress = &table.use_("password").run.progress;
    assert_eq!((progress.here.as_str(), progress.turns), ("1", 2));
}

#[test]
fn a_creatures_attack_on_a_runner_is_a_fight() {
    let turns = |room, cause| {
        let mut table = Table::new();
        table.enter(room).hurt(runners(&[0, 1]), 1, cause).hurt(runners(&[0]), 1, cause);
        table.run.progress.turns
    };
    assert_eq!(turns("outside", Cause::Attack), 2);
    assert_eq!(turns("outside", Cause::Indirect), 1);
    assert_eq!(turns("b", Cause::Attack), 1, "the cellar holds nobody");
}

#[test]
fn curing_dead_captives_brings_a_warning() {
    let mut table = Table::new();
    table.fate(creatures(&["families"]), Fate::Dead).use_("cure");
    assert_eq!(table.run.progress.creatures["families"].fate, Fate::Dead);
    assert_eq!(warnings_in(table.tape), 1);
}

#[test]
fn one_cultist_stays_outside_and_the_other_survivors_go_to_their_dice() {
    let wagons = |happens| RunAction::Alert { alert: "wagons".into(), happens: Some(happens) };
    let mut table = Table::new();
    table.fate(creatures(&["cultist-1", "cultist-3"]), Fate::Dead).act(wagons(true));
    assert_eq!(names_in(&table, "outside"), ["cultist-2"]);
    assert_eq!(names_in(&table, "1"), ["cultist-4", "cultist-5"]);
    assert_eq!(table.clocks().alerts.len(), 0);
    assert_eq!(names_in(Table::new().act(wagons(true)), "1").len(), 4);
    assert_eq!(names_in(Table::new().act(wagons(false)), "outside").len(), 5);
}

#[test]
fn the_jars_do_a_d4_to_each_intruder_and_the_password_holds() {
    let mut table = Table::new();
    table.jar_trap(runners(&[0, 1]), false, &[4, 1]);
    let hp: Vec<_> = table.run.progress.runners.iter().map(|one| one.health.hp()).collect();
    assert_eq!(hp, [Some(2), Some(5)]);
    assert_eq!(state_of(&table, "jar-trap"), "Set off ×1");

    table.use_("password-spoken").enter("1").enter("b");
    assert_eq!(state_of(&table, "jar-trap"), "Safe");
    assert!(table.jar_trap(runners(&[0]), false, &[4]).log().contains("should have made it safe"));
    assert_eq!(table.run.progress.runners[0].health.hp(), Some(0));
    assert!(!table.run.progress.runners[0].dead);
}

#[test]
fn a_jar_is_rolled_on_a_d16() {
    let mut table = Table::new();
    table.tape.faces = [16].into();
    assert_eq!(state_of(table.use_("jar"), "jar"), "Spider Cultist’s Brain");
}

#[test]
fn curing_the_families_sends_the_living_cultists_running() {
    let mut table = Table::new();
    table
        .fate(creatures(&["cultist-1"]), Fate::Dead)
        .fate(creatures(&["cultist-2"]), Fate::Friendly);
    table.use_("cure");
    let fates = ["cultist-1", "cultist-2", "cultist-3", "families", "operator"]
        .map(|key| table.run.progress.creatures[key].fate);
    assert_eq!(fates, [Fate::Dead, Fate::Friendly, Fate::Fled, Fate::Friendly, Fate::Present]);
}

#[test]
fn each_broken_egg_jar_lets_out_fresh_spiders() {
    let mut table = Table::new();
    assert_eq!(names_in(&table, "3"), ["hylox"]);
    table.use_("egg-jars").hurt(creatures(&["spiders"]), 9, Cause::Attack).use_("egg-jars");
    assert_eq!(names_in(&table, "3"), ["hylox", "spiders"]);
    assert_eq!(table.run.progress.creatures["spiders"].health.damage, 0);
}

#[test]
fn killing_hylox_counts_his_room_and_the_fight_and_stops_the_clock() {
    let mut table = Table::new();
    assert!(table.wait("3:00").hurt(creatures(&["hylox"]), 19, Cause::Attack).clocks().live);
    table.wait("1:00").hurt(creatures(&["hylox"]), 1, Cause::Attack).wait("9:00");
    assert_eq!(table.run.final_score(), Some(ms("24:00")));
}

#[test]
fn any_disposal_of_hylox_finishes_the_run() {
    for fate in [Fate::Friendly, Fate::Fled, Fate::Disposed, Fate::Dead] {
        let mut table = Table::new();
        table.fate(creatures(&["hylox"]), fate);
        assert_eq!(table.run.final_score(), Some(ms("10:00")));
    }
}

#[test]
fn finishing_counts_hyloxs_room_unless_the_gm_counts_turns_by_hand() {
    assert_eq!(Table::new().enter("1").finish().run.progress.turns, 2);
    assert_eq!(Table::new().enter("3").finish().run.progress.turns, 1);
    assert_eq!(Table::new().turns(5).finish().run.progress.turns, 5);
}

#[test]
fn a_wipe_ends_the_run_unranked() {
    let mut table = Table::new();
    assert!(table.fate(runners(&[0]), Fate::Dead).clocks().live);
    table.fate(runners(&[1]), Fate::Dead);
    assert_eq!(table.run.ending.unwrap().outcome, Outcome::Wiped);
    assert_eq!(table.run.final_score(), None);
}

const HEIST: &str = r#"
key = "heist"
name = "The Mint"
turn_minutes = 5
rooms = [
  { key = "gate", name = "Gate", features = [{ key = "bell", kind = "trap", name = "Bell" }] },
  { key = "vault", name = "Vault", features = [{ key = "die", kind = "valuable", name = "Coin die" }] },
]
achievements = [
  { key = "ghost", name = "Ghost", conditions = [{ did = "die" }, { avoided = "bell" }] },
  { key = "brisk", name = "Brisk", conditions = [{ turns_at_most = 1 }] },
  { key = "style", name = "Style" },
]
"#;

#[test]
fn another_dungeon_has_its_own_rooms_score_and_achievements() {
    let heist: Dungeon = toml::from_str(HEIST).unwrap();
    heist.check(Pack::built_in().unwrap()).unwrap();
    let standings = |table: &Table| ["ghost", "brisk", "style"].map(|key| table.standing(key));

    let mut table = Table::of(&heist, &["Ada"], &[]);
    table.wait("2:00").use_("die").finish();
    assert_eq!(table.run.final_score(), Some(ms("7:00")));
    assert_eq!(standings(&table), [Standing::Earned, Standing::Earned, Standing::Lost]);

    let mut table = Table::of(&heist, &["Ada"], &[]);
    table.use_("bell").use_("die");
    assert_eq!(standings(&table), [Standing::Lost, Standing::Lost, Standing::Possible]);
}

#[test]
fn a_faulty_dungeon_is_refused_with_the_fault() {
    let fault = |from, to| {
        let dungeon: Dungeon = toml::from_str(&HEIST.replace(from, to)).unwrap();
        dungeon.check(Pack::built_in().unwrap()).unwrap_err().0
    };
    assert_eq!(
        fault("did = \"die\"", "did = \"gem\""),
        "The Mint: Ghost names the feature “gem”, and there is none."
    );
    assert!(fault("\"vault\"", "\"gate\"").contains("More than one room has the key “gate”"));
    assert!(fault("turn_minutes = 5", "boss = \"king\"").contains("the creature “king”"));
    assert!(fault("= 5", "= -5").contains("from 0 to 9999"));
}
