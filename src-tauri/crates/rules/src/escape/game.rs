//! One game, from the crash to the escape or the death.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::book::{Archetype, Book, Item};
use super::event::Event;
use super::hero::{HEARTS, Hero, SLOTS};
use super::network::Network;
use super::odds::Solver;
use super::route::{Progress, Way};
use super::story;
use super::turn::{Area, Danger, Move, Phase, State};
use crate::core::log::LineKind;
use crate::core::tape::Keep;
use crate::core::tape::Tape;
use crate::core::text::{self, count};
use crate::{Refusal, Result};

/// How much of the story a game keeps for the screen. The log has all of it.
const BEATS_KEPT: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EscapeOutcome")]
pub enum Outcome {
    Playing,
    Escaped,
    Died,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "EscapeBeat")]
pub struct Beat {
    /// Counts up through the game.
    pub number: u32,
    pub text: String,
    pub kind: LineKind,
    pub faces: Vec<i32>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    pub name: String,
    pub map_name: String,
    /// Its own copy, so that a game outlives changes to the map.
    pub network: Network,
    pub play: Play,
}

/// All that changes as a game goes on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub state: State,
    /// The station that the marker is in, or is heading for.
    pub station: usize,
    /// The last tunnel taken. The marker is still in it if `in_tunnel`.
    pub tunnel: Option<usize>,
    pub in_tunnel: bool,
    pub entered: Progress,
    /// The last danger met in this area, as it was at first.
    pub met: Option<Danger>,
    pub found: Option<Item>,
    pub kills: u32,
    pub story: Vec<Beat>,
}

impl Game {
    /// A game at its first station. What is not given is rolled.
    pub fn start(
        book: &Book,
        tape: &mut Tape,
        (map_name, network): (String, Network),
        name: Option<&str>,
        archetype: Option<Archetype>,
    ) -> Result<Self> {
        network.shortest()?;
        let mut name = text::line("The name", name.unwrap_or_default())?;
        if name.is_empty() {
            name = tape.draw("name", book.names).cloned().unwrap_or_else(|| "Survivor".into());
        }
        let archetype = match archetype {
            Some(archetype) => archetype,
            None => book
                .archetypes
                .at(tape.for_player(|tape| tape.die("archetype", "Roll the archetype", 6))? as u8),
        };
        let mut game = Self::unplayed(map_name, network, name, archetype);
        let (name, archetype) = (&game.name, book.archetypes.name(archetype));
        let (start, map) = (game.network.name(game.play.station), &game.map_name);
        let opening = format!("{name} the {archetype} goes underground at {start} ({map}).");
        game.say(tape, LineKind::Milestone, opening);
        tape.log.mark(&Event::EscapeBegan {});
        Ok(game)
    }

    pub(super) fn unplayed(
        map_name: String,
        network: Network,
        name: String,
        archetype: Archetype,
    ) -> Self {
        let station = network.start.unwrap_or_default();
        let play = Play {
            state: State { hero: Hero::new(archetype), phase: Phase::entering(Area::Station) },
            station,
            tunnel: None,
            in_tunnel: false,
            entered: Progress { stations: [station].into(), ..Progress::default() },
            met: None,
            found: None,
            kills: 0,
            story: Vec::new(),
        };
        Self { name, map_name, network, play }
    }

    pub fn outcome(&self) -> Outcome {
        match self.play.state.phase {
            Phase::Escaped => Outcome::Escaped,
            Phase::Dead => Outcome::Died,
            _ => Outcome::Playing,
        }
    }

    /// "Ash Yard", or "the tunnel to Ash Yard".
    pub fn place(&self) -> String {
        let station = self.network.name(self.play.station);
        if self.play.in_tunnel { format!("the tunnel to {station}") } else { station.to_owned() }
    }

    /// Where the marker can go once this area is clear, shortest first. A tunnel has one way on.
    pub(super) fn ways(&self) -> Vec<Way> {
        let Play { station, tunnel, in_tunnel, ref entered, .. } = self.play;
        match tunnel.filter(|_| in_tunnel) {
            Some(tunnel) => (entered.route(&self.network, station).into_iter())
                .map(|route| Way { tunnel, to: station, route })
                .collect(),
            None if Some(station) == self.network.extraction => Vec::new(),
            None => entered.ways(&self.network, station),
        }
    }

    /// The station to head for if there is no choice to make but to go on or turn back.
    pub fn onward(&self) -> Option<usize> {
        let ways = self.ways();
        let mut ahead =
            ways.iter().filter(|way| ways.len() == 1 || Some(way.tunnel) != self.play.tunnel);
        ahead.next().filter(|_| ahead.next().is_none()).map(|way| way.to)
    }

    pub fn make(&mut self, book: &Book, tape: &mut Tape, step: Move) -> Result<()> {
        self.is_under_way()?;
        match step {
            Move::Roll => self.roll(book, tape),
            Move::MedKit => Ok(self.use_med_kit(tape)?),
            Move::Drop { item } => Ok(self.drop_item(book, tape, item)?),
            Move::Go { to } => Ok(self.go(tape, to)?),
        }
    }

    /// Whatever comes next without a decision: the next roll, or the only way on.
    pub fn next(&self) -> Result<Move, Refusal> {
        self.is_under_way()?;
        self.has_room()?;
        if self.play.state.phase != Phase::Clear {
            return Ok(Move::Roll);
        }
        self.onward().map(|to| Move::Go { to }).ok_or_else(|| {
            let ways = self.ways().into_iter();
            let ways = ways.map(|way| format!("{} ({})", self.network.name(way.to), way.to));
            refusal!("Choose a way. Tunnels lead to {}.", text::list(ways))
        })
    }

    /// Plays to the end, making the best choice each time.
    pub fn play_out(&mut self, solver: &mut Solver, tape: &mut Tape) -> Result<()> {
        self.is_under_way()?;
        while let Some(step) = solver.best(self) {
            self.make(solver.book(), tape, step)?;
        }
        Ok(())
    }

    pub fn edit(&mut self, tape: &mut Tape, name: Option<&str>, hearts: Option<i32>) -> Result<()> {
        if name.is_none() && hearts.is_none() {
            refuse!("There is nothing to change.");
        }
        if let Some(name) = name {
            let name = text::name("The name", name)?;
            say!(tape, Note, "{} is renamed {name}.", self.name);
            self.name = name;
        }
        if let Some(hearts) = hearts {
            self.is_under_way()?;
            self.play.state.hero.hearts = text::within("Hearts", hearts, 1..=HEARTS.into())? as u8;
            let said = format!("{} is set to {} by hand.", self.name, count(hearts, "heart"));
            self.say(tape, LineKind::Note, said);
        }
        Ok(())
    }

    fn is_under_way(&self) -> Result<(), Refusal> {
        match self.outcome() {
            Outcome::Playing => Ok(()),
            Outcome::Escaped => refuse!("{} has already escaped. Start a new game.", self.name),
            Outcome::Died => refuse!("{} is dead. Start a new game, or undo.", self.name),
        }
    }

    fn has_room(&self) -> Result<(), Refusal> {
        if self.play.state.hero.items.overflows() {
            refuse!("{} can carry {SLOTS} items. Drop one, or use a Med Kit.", self.name);
        }
        Ok(())
    }

    fn roll(&mut self, book: &Book, tape: &mut Tape) -> Result<()> {
        self.has_room()?;
        let before = self.play.state;
        if !before.can_roll() {
            refuse!("There is nothing to roll: {} is clear.", self.place());
        }
        let (prompt, dice) = (story::prompt(book, before), before.dice(book));
        let face =
            tape.for_player(|tape| tape.roll_and_keep("escape", prompt, dice, 6, Keep::Highest))?;
        let after = before.after(book, face as u8);
        let (kind, mut told) = story::tell(book, &self.name, before, face as u8, after);
        if let Some(edge) = story::edge(book, before) {
            told = format!("{told} {edge}.");
        }
        self.say(tape, kind, told);

        self.play.state = after;
        match (before.phase.danger(), after.phase.danger()) {
            (_, None) if matches!(after.phase, Phase::WhichObstacle { .. }) => self.play.met = None,
            (None, Some(danger)) => self.play.met = Some(danger),
            (Some(Danger::Alien { .. }), None) if after.phase != Phase::Dead => {
                self.play.kills += 1
            }
            _ => {}
        }
        if let Phase::WhichItem { .. } = before.phase {
            self.play.found = Some(book.items.at(face as u8));
        }
        match after.phase {
            Phase::Escaped => self.say(tape, LineKind::Milestone, self.fate(book)),
            Phase::Dead => self.say(tape, LineKind::Harm, self.fate(book)),
            _ => return Ok(()),
        }
        tape.log.mark(&Event::EscapeEnded { escaped: after.phase == Phase::Escaped });
        Ok(())
    }

    /// How the game ended, or where it stands.
    pub fn fate(&self, book: &Book) -> String {
        let (name, place) = (&self.name, self.place());
        let at = if self.play.in_tunnel { "in" } else { "at" };
        let hearts = count(self.play.state.hero.hearts, "heart");
        match (self.outcome(), self.play.met) {
            (Outcome::Escaped, _) => format!("{name} escapes with {hearts} left."),
            (Outcome::Died, Some(danger)) => {
                format!("{name} is killed by the {} {at} {place}.", story::row(book, danger).name)
            }
            (Outcome::Died, None) => format!("{name} dies {at} {place}."),
            (Outcome::Playing, _) => format!("{name} is {at} {place}, with {hearts}."),
        }
    }

    fn use_med_kit(&mut self, tape: &mut Tape) -> Result<(), Refusal> {
        let before = self.play.state.hero;
        if !before.items.has(Item::MedKit) {
            refuse!("{} has no Med Kit.", self.name);
        }
        self.play.state = self.play.state.after_med_kit();
        let (name, hearts) = (&self.name, self.play.state.hero.hearts);
        let (kind, said) = if hearts == before.hearts {
            (LineKind::Warning, format!("{name} uses up a Med Kit with nothing to heal."))
        } else {
            (LineKind::Note, format!("{name} uses a Med Kit and heals to {hearts} hearts."))
        };
        self.say(tape, kind, said);
        Ok(())
    }

    fn drop_item(&mut self, book: &Book, tape: &mut Tape, item: Item) -> Result<(), Refusal> {
        let (name, thing) = (&self.name, book.items.name(item));
        if !self.play.state.hero.items.has(item) {
            refuse!("{name} has no {thing}.");
        }
        self.play.state = self.play.state.after_dropping(item);
        self.say(tape, LineKind::Note, format!("{name} leaves a {thing} behind."));
        Ok(())
    }

    fn go(&mut self, tape: &mut Tape, to: usize) -> Result<(), Refusal> {
        self.has_room()?;
        if self.play.state.phase != Phase::Clear {
            refuse!("{} must clear {} first.", self.name, self.place());
        }
        let (there, here) = (self.network.station(to)?.name.clone(), self.place());
        let play = &mut self.play;
        let tunnel = match play.tunnel {
            Some(tunnel) if play.in_tunnel => (to == play.station).then_some(tunnel),
            _ => self.network.ways(play.station).find(|way| way.1 == to).map(|way| way.0),
        };
        let Some(tunnel) = tunnel else { refuse!("There is no way from {here} to {there}.") };

        (play.station, play.tunnel, play.met, play.found) = (to, Some(tunnel), None, None);
        play.in_tunnel = play.entered.tunnels.insert(tunnel);
        let (area, said) = if play.in_tunnel {
            (Some(Area::Tunnel), format!("enters the tunnel to {there}"))
        } else if !play.entered.stations.insert(to) {
            (None, format!("is back at {there}, which is still clear"))
        } else if Some(to) == self.network.extraction {
            (Some(Area::Extraction), format!("reaches {there}, the extraction point"))
        } else {
            (Some(Area::Station), format!("reaches {there}"))
        };
        play.state.phase = area.map_or(Phase::Clear, Phase::entering);
        self.say(tape, LineKind::Milestone, format!("{} {said}.", self.name));
        Ok(())
    }

    fn say(&mut self, tape: &mut Tape, kind: LineKind, text: String) {
        let story = &mut self.play.story;
        let number = story.last().map_or(0, |beat| beat.number.wrapping_add(1));
        let faces = tape.log.unsaid().iter().map(|die| die.face).collect();
        story.push(Beat { number, text: text.clone(), kind, faces });
        story.drain(..story.len().saturating_sub(BEATS_KEPT));
        tape.log.write(kind, None, text);
    }
}
