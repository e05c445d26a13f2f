//! Runs played through the rules, with scripted dice and a clock that the test moves.

mod achievements;
mod clock;
mod records;
mod tower;

use super::achievement::{Badge, Standing};
use super::harm::{Cause, Victims};
use super::play::{Attempt, RunAction};
use super::run::{NewRunner, Outcome, Run};
use super::stopwatch::{Reading, Stopwatch};
use super::time::{self, Millis};
use super::view::RunClocks;
use crate::Result;
use crate::content::dungeon::{Dungeon, Fate};
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::core::id::RunId;
use crate::core::log::LineKind;
use crate::core::tape::Tape;

const CULTISTS: [&str; 5] = ["cultist-1", "cultist-2", "cultist-3", "cultist-4", "cultist-5"];

struct Table {
    rulings: Rulings,
    tape: Tape,
    run: Run,
    stopwatch: Stopwatch,
    now: Reading,
}

fn tower() -> &'static Dungeon {
    Pack::built_in().unwrap().dungeon(None).unwrap()
}

fn runner(name: &str) -> NewRunner {
    NewRunner { name: name.into(), class: Some("Thief".into()), hp: Some(6) }
}

fn creatures(keys: &[&str]) -> Victims {
    Victims { runners: Vec::new(), creatures: keys.iter().map(|&key| key.into()).collect() }
}

fn runners(places: &[usize]) -> Victims {
    Victims { runners: places.into(), creatures: Vec::new() }
}

fn warnings_in(tape: Tape) -> usize {
    tape.log.finish().iter().filter(|line| line.kind == LineKind::Warning).count()
}

fn ms(typed: &str) -> Millis {
    time::read(typed).unwrap()
}

impl Table {
    fn new() -> Self {
        Self::of(tower(), &["Ada", "Bram"], &[])
    }

    fn of(dungeon: &Dungeon, names: &[&str], began: &[&str]) -> Self {
        let now = Reading { boot: "first".into(), uptime: 5_000, wall: 1_700_000_000_000 };
        let party: Vec<NewRunner> = names.iter().map(|name| runner(name)).collect();
        let began: Vec<String> = began.iter().map(|&key| key.into()).collect();
        Self {
            rulings: Rulings::default(),
            tape: Tape::seeded(1),
            run: Run::new(RunId(1), dungeon, now.wall, &party, &began).unwrap(),
            stopwatch: Stopwatch::started(&now),
            now,
        }
    }

    fn attempt(&mut self) -> Attempt<'_> {
        let Self { rulings, tape, run, stopwatch, now } = self;
        Attempt { pack: Pack::built_in().unwrap(), rulings, tape, run, stopwatch, now }
    }

    fn attempt_to(&mut self, action: RunAction) -> Result<()> {
        self.attempt().act(&action)
    }

    fn act(&mut self, action: RunAction) -> &mut Self {
        self.attempt_to(action).unwrap();
        self
    }

    fn wait(&mut self, time: &str) -> &mut Self {
        self.now.uptime += ms(time);
        self.now.wall += ms(time);
        self
    }

    fn turns(&mut self, turns: i32) -> &mut Self {
        self.act(RunAction::Turn { turns: Some(turns) })
    }

    fn enter(&mut self, room: &str) -> &mut Self {
        self.act(RunAction::Enter { room: room.into(), passing: None })
    }

    fn pass(&mut self, room: &str) -> &mut Self {
        self.act(RunAction::Enter { room: room.into(), passing: Some(true) })
    }

    fn use_(&mut self, feature: &str) -> &mut Self {
        self.act(RunAction::Use { feature: feature.into(), victims: None, by_npc: None })
    }

    fn jar_trap(&mut self, victims: Victims, by_npc: bool, faces: &[i32]) -> &mut Self {
        self.tape.faces = faces.iter().copied().collect();
        let (victims, by_npc) = (Some(victims), Some(by_npc));
        self.act(RunAction::Use { feature: "jar-trap".into(), victims, by_npc })
    }

    fn hurt(&mut self, victims: Victims, amount: i32, cause: Cause) -> &mut Self {
        self.act(RunAction::Hurt { victims, amount, cause: Some(cause) })
    }

    fn fate(&mut self, victims: Victims, fate: Fate) -> &mut Self {
        self.act(RunAction::Fate { victims, fate, cause: Some(Cause::Indirect) })
    }

    fn finish(&mut self) -> &mut Self {
        self.attempt().end(Outcome::Finished).unwrap();
        self
    }

    fn clocks(&self) -> RunClocks {
        RunClocks::new(&self.run, Some(&self.stopwatch), &self.now, None)
    }

    fn badge(&self, key: &str) -> Badge {
        self.run.badge(self.run.dungeon.achievement(key).unwrap())
    }

    fn standing(&self, key: &str) -> Standing {
        self.badge(key).standing
    }

    fn log(&mut self) -> String {
        let lines = std::mem::take(&mut self.tape.log).finish();
        let all = lines.iter().flat_map(|line| line.flattened());
        all.map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}
