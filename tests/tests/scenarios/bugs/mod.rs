//! Bugs and Blasters, played with scripted dice. Expected values come from the game and our rulings.

mod able;
mod aboard;
mod bosses;
mod calls;
mod classes;
mod damage;
mod effects;
mod events;
mod exploring;
mod hordes;
mod injuries;
mod loadouts;
mod map_fights;
mod monsters;
mod psychic;
mod real_dice;
mod roster;
mod squad;
mod states;
mod suggestions;
mod supplies;
mod walking;
mod weapons;
mod wreckage;
