//! Bugs and Blasters, played with scripted dice. Expected values come from the game and our rulings.

mod able;
mod calls;
mod classes;
mod damage;
mod effects;
mod events;
mod exploring;
mod hordes;
mod injuries;
mod loadouts;
mod monsters;
mod psychic;
mod real_dice;
mod roster;
mod squad;
mod states;
mod suggestions;
mod supplies;
mod weapons;
