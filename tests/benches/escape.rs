//! The odds of ESCAPE!, each worked out from nothing, and the network generator.

use criterion::{Criterion, criterion_group};
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::Rulings;
use divemaster_rules::core::tape::Tape;
use divemaster_rules::escape::book::{Archetype, Book};
use divemaster_rules::escape::game::Game;
use divemaster_rules::escape::generate;
use divemaster_rules::escape::network::Level;
use divemaster_rules::escape::odds::Solver;
use divemaster_rules::escape::turn::Move;

fn escape(criterion: &mut Criterion) {
    let book = Book::open(Pack::built_in().unwrap(), &Rulings::default()).unwrap();
    // The Gunner can make use of the most items, and so has the most states.
    let solver = || Solver::new(&book, Archetype::Gunner);
    let hard = Level::Hard.network().unwrap();
    criterion.bench_function("escape/odds of the Hard line", |bencher| {
        bencher.iter(|| solver().fresh(&hard).unwrap());
    });

    let mut tape = Tape::seeded(1);
    tape.faces = [1].into();
    let map = ("Network".to_owned(), generate(1, 5).unwrap());
    let mut game = Game::start(&book, &mut tape, map, None, Some(Archetype::Gunner)).unwrap();
    game.make(&book, &mut tape, Move::Roll).unwrap();
    criterion.bench_function("escape/odds of four ways at a junction", |bencher| {
        bencher.iter(|| solver().odds(&game));
    });

    let mut seeds = 0..;
    criterion.bench_function("escape/generate five lines", |bencher| {
        bencher.iter(|| generate(seeds.next().unwrap(), 5).unwrap());
    });
}

criterion_group!(benches, escape);
