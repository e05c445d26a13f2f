mod maps;
mod odds;
mod play;

use super::book::{Archetype, Book, Item};
use super::game::Game;
use super::network::{Edit, Level, Network};
use super::turn::{Move, Phase};
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::core::drawing::at;
use crate::core::tape::Tape;

fn book(settings: &[(&str, &str)]) -> Book<'static> {
    let (pack, mut rulings) = (Pack::built_in().unwrap(), Rulings::default());
    for (setting, value) in settings {
        rulings.set(pack, setting, value).unwrap();
    }
    Book::open(pack, &rulings).unwrap()
}

/// Stations joined as given, from station 0 to the last.
fn network(tunnels: &[[usize; 2]]) -> Network {
    let last = *tunnels.iter().flatten().max().unwrap();
    let mut network = Network::default();
    for station in 0..=last {
        network.edit(&Edit::Add { at: at(station as f64 * 100.0, 0.0), from: None }).unwrap();
    }
    for &stations in tunnels {
        network.edit(&Edit::Join { stations }).unwrap();
    }
    network.edit(&Edit::Extraction { station: last }).unwrap();
    network
}

/// A game with scripted dice.
struct Solo {
    book: Book<'static>,
    game: Game,
}

impl Solo {
    fn easy(archetype: Archetype) -> Self {
        Self::on(Level::Easy.network().unwrap(), archetype)
    }

    fn on(network: Network, archetype: Archetype) -> Self {
        let game = Game::unplayed("Test".into(), network, "Vega".into(), archetype);
        Self { book: book(&[]), game }
    }

    fn with(mut self, hearts: u8, items: &[Item]) -> Self {
        self.game.play.state.hero.hearts = hearts;
        self.game.play.state.hero.items = items.iter().copied().collect();
        self
    }

    fn under(self, setting: &str, value: &str) -> Self {
        Self { book: book(&[(setting, value)]), ..self }
    }

    /// Plays on, taking the only way when there is one, until exactly these faces are used.
    fn roll(&mut self, faces: &[i32]) -> &mut Self {
        let mut tape = Tape::seeded(0);
        (tape.real_dice, tape.faces) =
            (crate::core::tape::RealDice::All(true), faces.iter().copied().collect());
        while !tape.faces.is_empty() {
            self.game.make(&self.book, &mut tape, self.game.next().unwrap()).unwrap();
        }
        self
    }

    fn make(&mut self, step: Move) -> Result<(), String> {
        self.game.make(&self.book, &mut Tape::seeded(0), step).map_err(|stop| stop.to_string())
    }

    fn go(&mut self, to: usize) -> &mut Self {
        self.make(Move::Go { to }).unwrap();
        self
    }

    fn phase(&self) -> Phase {
        self.game.play.state.phase
    }

    fn hearts(&self) -> u8 {
        self.game.play.state.hero.hearts
    }

    fn items(&self) -> Vec<Item> {
        self.game.play.state.hero.items.into()
    }
}
