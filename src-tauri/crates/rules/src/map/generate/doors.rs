//! Joins a hulk's rooms, so that each can be reached and few have only one way in.

use std::collections::BTreeSet;

use super::Luck;
use super::frames::Berths;
use crate::content::shipyard::Berth;
use crate::core::id::RoomId;
use crate::map::grid::{Edge, Ways, distances, join};
use crate::map::{Door, DoorKind, Map, Room, Shape};

/// Smaller hulks have no room to spare for a secret.
const FEWEST_FOR_A_SECRET: usize = 10;

/// Makes a secret of one small room that the rest of the ship can do without.
pub fn hide_a_room(map: &mut Map, berths: &mut Berths, luck: &mut Luck) {
    if berths.len() < FEWEST_FOR_A_SECRET {
        return;
    }
    let (contacts, bow) = (map.floor().contacts(), map.floor().extent.right());
    let spare = |room: &&Room| {
        let mut ways = Ways::new();
        let others = contacts.keys().filter(|pair| !pair.contains(&room.id));
        others.for_each(|&pair| join(&mut ways, pair));
        let ends_a_corridor = contacts.iter().any(|(pair, edges)| {
            let corridor = pair.iter().any(|id| !berths.contains_key(id));
            pair.contains(&room.id) && corridor && edges.len() == 1
        });
        matches!(berths.get(&room.id), Some(Berth::Outer | Berth::Cabin))
            && !ends_a_corridor
            && room.area.x > 0
            && room.area.right() < bow - 1
            && distances(&ways, ways.keys().next().copied()).len() + 1 == map.rooms.len()
    };
    let rooms = luck.shuffled(map.rooms.iter().filter(spare));
    let smallest = rooms.iter().min_by_key(|room| room.area.squares()).map(|room| room.id);
    if let Some(room) = smallest.and_then(|id| map.room_mut(id).ok()) {
        room.secret = true;
        berths.insert(room.id, Berth::Hidden);
    }
}

/// A kind of door, and whether it is secret.
type Hung = (DoorKind, bool);

/// A stretch of wall that two rooms share.
struct Contact<'a> {
    rooms: [&'a Room; 2],
    edges: Vec<Edge>,
}

impl Contact<'_> {
    fn ids(&self) -> [RoomId; 2] {
        self.rooms.map(|room| room.id)
    }

    fn corridors(&self) -> usize {
        self.rooms.iter().filter(|room| room.is_corridor()).count()
    }

    fn room(&self) -> &Room {
        self.rooms[usize::from(self.rooms[0].is_corridor())]
    }

    fn middle(&self) -> Edge {
        self.edges[self.edges.len() / 2]
    }
}

/// Whether shutting any one door would still leave a way between two rooms.
fn has_two_ways(ways: &Ways, [from, to]: [RoomId; 2]) -> bool {
    // Walks one way, turning each step round, and then looks for another.
    let moves = distances(ways, [to]);
    let (mut rest, mut here) = (ways.clone(), from);
    while let Some(&next) = ways.get(&here).into_iter().flatten().min_by_key(|id| moves.get(id)) {
        if here == to || !moves.contains_key(&here) {
            break;
        }
        rest.entry(here).or_default().remove(&next);
        here = next;
    }
    distances(&rest, [from]).contains_key(&to)
}

pub fn hang(map: &mut Map, berths: &Berths, locked: &BTreeSet<RoomId>, luck: &mut Luck) {
    let floor = map.floor();
    let contacts = floor.contacts().into_values().filter_map(|edges| {
        let [a, b] = floor.beside(*edges.first()?);
        Some(Contact { rooms: [a?, b?], edges })
    });
    let (hidden, mut spare): (Vec<_>, Vec<_>) = (luck.shuffled(contacts).into_iter())
        .partition(|contact| contact.rooms.iter().any(|room| room.secret));
    // Long walls come first, so that doors seldom end up in corners.
    spare.sort_by_key(|contact| 3 - contact.edges.len().min(3));

    let mut ways = Ways::new();
    let mut doors = Vec::new();
    // Each pass opens the contacts that `wanted` gives a door for, and keeps the rest.
    let mut pass = |wanted: &mut dyn FnMut(&Contact, &Ways) -> Option<Hung>| {
        spare.retain(|contact| {
            let Some((kind, secret)) = wanted(contact, &ways) else { return true };
            join(&mut ways, contact.ids());
            if kind != DoorKind::Open {
                doors.push(Door { edge: contact.middle(), kind, secret });
            }
            false
        });
    };
    let usual = |contact: &Contact| {
        let ids = contact.ids();
        if ids.iter().any(|id| locked.contains(id)) {
            (DoorKind::Locked, false)
        } else if ids.iter().any(|id| berths.get(id) == Some(&Berth::Airlock)) {
            (DoorKind::Airlock, false)
        } else {
            (DoorKind::Door, false)
        }
    };
    let on_keel = |contact: &Contact| contact.middle().upright && contact.middle().y == 0;

    pass(&mut |contact, _| {
        let bulkhead = on_keel(contact) && luck.percent(60);
        (contact.corridors() == 2)
            .then_some((if bulkhead { DoorKind::Door } else { DoorKind::Open }, false))
    });
    pass(&mut |contact, ways| {
        let is_end = contact.edges.len() == 1;
        let first = !ways.contains_key(&contact.room().id);
        (on_keel(contact) || contact.corridors() == 1 && (first || is_end)).then(|| usual(contact))
    });
    pass(&mut |contact, ways| {
        let [a, b] = contact.ids();
        (!distances(ways, [a]).contains_key(&b)).then(|| usual(contact))
    });
    pass(&mut |contact, ways| {
        let fits = contact.rooms.iter().all(|room| room.shape != Shape::Round);
        (!has_two_ways(ways, contact.ids()) && (fits || contact.corridors() == 1))
            .then(|| usual(contact))
    });
    // Shortcuts that nothing depends on may be barred or hidden.
    pass(&mut |contact, ways| {
        let [a, b] = contact.ids();
        let far = distances(ways, [a]).get(&b).is_some_and(|&moves| moves >= 3);
        let plain = usual(contact).0 == DoorKind::Door && contact.edges.len() > 1;
        (far && plain && luck.percent(40)).then(|| match luck.between(1, 3) {
            1 => (DoorKind::Door, true),
            _ => (DoorKind::Barred, false),
        })
    });
    let entrance = hidden.iter().max_by_key(|contact| contact.edges.len().min(3));
    doors.extend(entrance.map(|way| Door {
        edge: way.middle(),
        kind: DoorKind::Door,
        secret: true,
    }));
    map.doors.extend(doors);
}
