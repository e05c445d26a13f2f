//! The exact chance of escaping under best play.
//!
//! Every state that can arise within one area becomes a node, listed after those it can lead to.
//! Given the worth of leaving the area as each possible hero, one pass down the list gives the worth
//! of every state. A route is valued by one such pass for each area, from the extraction backward.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::book::{Alien, Archetype, Book, Item, Listed, Obstacle};
use super::game::Game;
use super::hero::{Bag, HEARTS, Hero};
use super::network::Network;
use super::turn::{Area, Move, Phase, State};
use crate::Refusal;

/// Chances closer than this differ only by rounding.
const SAME: f64 = 1e-12;
const DEAD: usize = 0;
const ESCAPED: usize = 1;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeOdds")]
pub struct Odds {
    pub win: f64,
    /// Each thing that the player can do now.
    pub moves: Vec<MoveOdds>,
    pub best: Option<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "EscapeMoveOdds")]
pub struct MoveOdds {
    #[serde(rename = "move")]
    pub step: Move,
    pub win: f64,
}

/// One course of action: where it can lead, and how likely each is.
type Plan<T> = Vec<(f64, T)>;
type Routes = Vec<Vec<Area>>;

/// Works out odds for one archetype, and remembers its working.
#[derive(Debug)]
pub struct Solver<'a> {
    book: &'a Book<'a>,
    /// The items that can change a roll for this archetype.
    useful: Vec<Item>,
    heroes: Vec<Hero>,
    /// The plans open in each state. Death, escape and each hero in a clear area come first, with
    /// no plans.
    nodes: Vec<Vec<Plan<usize>>>,
    places: HashMap<State, usize>,
    /// The worth of every node, by the routes that can be taken once the area is clear.
    worths: HashMap<Routes, Vec<f64>>,
    /// Each hero's chance on setting out along a route. Routes often share their last stretch.
    stretches: HashMap<Vec<Area>, Vec<f64>>,
}

impl<'a> Solver<'a> {
    pub fn new(book: &'a Book<'a>, archetype: Archetype) -> Self {
        let aliens = Alien::ALL.iter().map(|alien| alien.key());
        let dangers = aliens.chain(Obstacle::ALL.iter().map(|obstacle| obstacle.key()));
        let untrained: Vec<_> =
            dangers.filter(|key| !book.archetypes.helps(archetype, key)).collect();
        let is_useful = |&item: &Item| {
            item == Item::ProtectiveVest || untrained.iter().any(|key| book.items.helps(item, key))
        };
        let mut solver = Self {
            book,
            useful: Item::ALL.iter().copied().filter(is_useful).collect(),
            heroes: Vec::new(),
            nodes: vec![Vec::new(); 2],
            places: HashMap::new(),
            worths: HashMap::new(),
            stretches: HashMap::new(),
        };
        for items in solver.bags() {
            for hearts in 1..=HEARTS {
                let hero = Hero { archetype, hearts, items };
                solver.heroes.push(hero);
                solver.places.insert(State { hero, phase: Phase::Clear }, solver.nodes.len());
                solver.nodes.push(Vec::new());
            }
        }
        solver
    }

    pub fn book(&self) -> &'a Book<'a> {
        self.book
    }

    /// The chance of a new character on this map.
    pub fn fresh(&mut self, network: &Network) -> Result<f64, Refusal> {
        network.shortest()?;
        let archetype = self.heroes[0].archetype;
        Ok(self.odds(&Game::unplayed(String::new(), network.clone(), String::new(), archetype)).win)
    }

    /// The game must be one of this solver's archetype.
    pub fn odds(&mut self, game: &Game) -> Odds {
        let state = game.play.state;
        if state.phase.is_over() {
            let win = f64::from(state.phase == Phase::Escaped);
            return Odds { win, moves: Vec::new(), best: None };
        }
        let ways = game.ways();
        let routes: Routes = ways.iter().map(|way| way.route.areas.clone()).collect();
        let mut moves = Vec::new();
        if state.hero.items.overflows() {
            for item in state.hero.items.kinds() {
                let win = self.worth(state.after_dropping(item), &routes);
                moves.push(MoveOdds { step: Move::Drop { item }, win });
            }
        } else if state.can_roll() {
            let outcomes = self.outcomes(state).into_iter();
            let win = outcomes.map(|(chance, next)| chance * self.worth(next, &routes)).sum();
            moves.push(MoveOdds { step: Move::Roll, win });
        } else {
            for way in ways {
                let win = self.worth(state, &vec![way.route.areas]);
                moves.push(MoveOdds { step: Move::Go { to: way.to }, win });
            }
        }
        if state.hero.items.has(Item::MedKit) {
            let win = self.worth(state.after_med_kit(), &routes);
            moves.push(MoveOdds { step: Move::MedKit, win });
        }
        // Among equals the first is best: the shorter way, and keeping the Med Kit.
        let win = moves.iter().map(|odds| odds.win).fold(0.0, f64::max);
        let best = moves.iter().find(|odds| odds.win >= win * (1.0 - SAME)).map(|odds| odds.step);
        Odds { win, moves, best }
    }

    /// The best thing to do, unless the game is over.
    pub fn best(&mut self, game: &Game) -> Option<Move> {
        let state = game.play.state;
        if state.can_roll() && !state.hero.items.has(Item::MedKit) {
            return Some(Move::Roll);
        }
        self.odds(game).best
    }

    /// An item that does nothing is as good as an empty slot, since it can always be dropped.
    fn essentials(&self, bag: Bag) -> Bag {
        let kits = bag.items().filter(|&item| item == Item::MedKit);
        self.useful.iter().copied().filter(|&item| bag.has(item)).chain(kits).collect()
    }

    fn bags(&self) -> Vec<Bag> {
        let (mut bags, mut done) = (vec![Bag::default()], 0);
        while let Some(&bag) = bags.get(done) {
            for &item in Item::ALL {
                let fuller = self.essentials(bag.with(item));
                if !fuller.overflows() && !bags.contains(&fuller) {
                    bags.push(fuller);
                }
            }
            done += 1;
        }
        bags
    }

    fn outcomes(&self, state: State) -> Plan<State> {
        let mut outcomes: Plan<State> = Vec::new();
        for (face, chance) in state.chances(self.book) {
            let next = state.after(self.book, face);
            match outcomes.last_mut() {
                Some((sum, same)) if *same == next => *sum += chance,
                _ => outcomes.push((chance, next)),
            }
        }
        outcomes
    }

    fn plans(&self, state: State) -> Vec<Plan<State>> {
        let items = state.hero.items;
        let mut plans = Vec::new();
        if items.overflows() {
            plans.extend(items.kinds().map(|item| vec![(1.0, state.after_dropping(item))]));
        } else {
            let mut roll = self.outcomes(state);
            // A vest that holds leads back to this very state. Folding its roll into this one
            // makes that circle a plain repeat, which `node` can take out.
            match roll.iter().position(|(_, next)| matches!(next.phase, Phase::Vest { .. })) {
                None => plans.push(roll),
                Some(place) => {
                    let (miss, vest) = roll.swap_remove(place);
                    plans.extend(self.plans(vest).into_iter().map(|plan| {
                        let folded = plan.into_iter().map(|(chance, next)| (miss * chance, next));
                        folded.chain(roll.iter().copied()).collect()
                    }));
                }
            }
        }
        if items.has(Item::MedKit) {
            plans.push(vec![(1.0, state.after_med_kit())]);
        }
        plans
    }

    fn node(&mut self, mut state: State) -> usize {
        if state.phase.is_over() {
            return if state.phase == Phase::Dead { DEAD } else { ESCAPED };
        }
        if let Some(&place) = self.places.get(&state) {
            return place;
        }
        let given = state;
        state.hero.items = self.essentials(state.hero.items);
        state.hero.hearts = state.hero.hearts.clamp(1, HEARTS);
        let place = if state != given {
            self.node(state)
        } else {
            let mut plans = Vec::new();
            for mut plan in self.plans(state) {
                // A roll that changes nothing is made again until it does.
                plan.retain(|(_, next)| *next != state);
                let moving: f64 = plan.iter().map(|(chance, _)| chance).sum();
                let plan =
                    plan.into_iter().map(|(chance, next)| (chance / moving, self.node(next)));
                plans.push(plan.collect());
            }
            self.nodes.push(plans);
            self.nodes.len() - 1
        };
        self.places.insert(given, place);
        place
    }

    fn worth(&mut self, state: State, routes: &Routes) -> f64 {
        let node = self.node(state);
        if !self.worths.contains_key(routes) {
            let mut best = vec![0.0_f64; self.heroes.len()];
            for route in routes {
                for (best, worth) in best.iter_mut().zip(self.setting_out(route)) {
                    *best = best.max(worth);
                }
            }
            self.worths.insert(routes.clone(), ends(best));
        }
        self.worths.get_mut(routes).map_or(0.0, |worths| {
            fill(&self.nodes, worths);
            worths[node]
        })
    }

    /// Each hero's chance on setting out along a route.
    fn setting_out(&mut self, route: &[Area]) -> Vec<f64> {
        let mut chances = vec![0.0; self.heroes.len()];
        for (first, &area) in route.iter().enumerate().rev() {
            if let Some(known) = self.stretches.get(&route[first..]) {
                chances.clone_from(known);
                continue;
            }
            let phase = Phase::entering(area);
            let heroes = self.heroes.clone().into_iter();
            let entries: Vec<usize> = heroes.map(|hero| self.node(State { hero, phase })).collect();
            let mut worths = ends(chances);
            fill(&self.nodes, &mut worths);
            chances = entries.into_iter().map(|entry| worths[entry]).collect();
            self.stretches.insert(route[first..].to_vec(), chances.clone());
        }
        chances
    }
}

/// The worths of the nodes that end an area.
fn ends(cleared: Vec<f64>) -> Vec<f64> {
    [0.0, 1.0].into_iter().chain(cleared).collect()
}

/// Adds the worth of each node that has none yet.
fn fill(nodes: &[Vec<Plan<usize>>], worths: &mut Vec<f64>) {
    for plans in &nodes[worths.len()..] {
        let expected =
            |plan: &Plan<usize>| plan.iter().map(|&(chance, to)| chance * worths[to]).sum();
        let best = plans.iter().map(expected).fold(0.0, f64::max);
        worths.push(best);
    }
}
