//! Joins a hulk's rooms, so that each can be reached and few have only one way in.

use super::Luck;
use super::approach::Approach;
use super::frames::Berths;
use crate::content::shipyard::Berth;
use crate::core::id::RoomId;
use crate::map::grid::{Edge, Ways, distances, join};
use crate::map::{Door, DoorKind, Map, Room};

/// Smaller hulks have no room to spare for a secret.
const FEWEST_FOR_A_SECRET: usize = 10;

/// Makes a secret of one small room that the rest of the ship can do without.
pub fn hide_a_room(map: &mut Map, berths: &mut Berths, approach: &Approach, luck: &mut Luck) {
    if berths.len() < FEWEST_FOR_A_SECRET {
        return;
    }
    let contacts = map.floor().contacts();
    let reach = |room: &Room| (-room.area.y).max(room.area.bottom() - 1);
    let spare = |room: &&Room| {
        let touching = || contacts.iter().filter(|(pair, _)| pair.contains(&room.id));
        let ends_a_corridor = touching().any(|(pair, edges)| {
            pair.iter().any(|id| !berths.contains_key(id)) && edges.len() == 1
        });
        // One that stood out by itself would leave an empty blister in the players' hull.
        let is_sheltered = (touching().flat_map(|(pair, _)| pair))
            .filter_map(|&id| map.room(id).ok())
            .any(|other| other.id != room.id && reach(other) >= reach(room));
        matches!(berths.get(&room.id), Some(Berth::Outer | Berth::Cabin))
            && !approach.ways.iter().any(|way| way.contains(&room.id))
            && !ends_a_corridor
            && is_sheltered
            && approach.reached(&approach.allowed, &[room.id]).len() + 1 == map.rooms.len()
    };
    let mut rooms = luck.shuffled(&map.rooms);
    rooms.sort_by_key(|room| room.area.squares());
    let smallest = rooms.into_iter().find(spare).map(|room| room.id);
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

pub fn hang(map: &mut Map, berths: &Berths, approach: &Approach, luck: &mut Luck) {
    let floor = map.floor();
    let contacts = floor.contacts().into_values().filter_map(|edges| {
        let [a, b] = floor.beside(*edges.first()?);
        Some(Contact { rooms: [a?, b?], edges })
    });
    let (hidden, mut spare): (Vec<_>, Vec<_>) = (luck.shuffled(contacts).into_iter())
        .partition(|contact| contact.rooms.iter().any(|room| room.secret));
    spare.retain(|contact| approach.allows(contact.ids()));
    // Long walls come first, so that doors seldom end up in corners.
    spare.sort_by_key(|contact| 3 - contact.edges.len().min(3));

    let mut ways = Ways::new();
    let mut doors = Vec::new();
    // Each pass opens the contacts that `wanted` gives a door for, and keeps the rest.
    let mut pass = |wanted: &mut dyn FnMut(&Contact, &Ways) -> Option<Hung>| {
        spare.retain(|contact| {
            let Some((kind, secret)) = wanted(contact, &ways) else { return true };
            let is_shortcut = secret || kind == DoorKind::Barred;
            if !is_shortcut && approach.would_skip_the_risks(&ways, contact.ids()) {
                return true;
            }
            join(&mut ways, contact.ids());
            if kind != DoorKind::Open {
                doors.push(Door { edge: contact.middle(), kind, secret });
            }
            false
        });
    };
    let usual = |contact: &Contact| {
        if contact.ids().iter().any(|id| berths.get(id) == Some(&Berth::Airlock)) {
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
    pass(&mut |contact, _| approach.needs(contact.ids()).then(|| usual(contact)));
    pass(&mut |contact, ways| {
        let is_end = contact.edges.len() == 1;
        let first = !ways.contains_key(&contact.room().id);
        (on_keel(contact) || contact.corridors() == 1 && (first || is_end)).then(|| usual(contact))
    });
    pass(&mut |contact, ways| {
        let [a, b] = contact.ids();
        (!distances(ways, [a]).contains_key(&b)).then(|| usual(contact))
    });
    pass(&mut |contact, ways| (!has_two_ways(ways, contact.ids())).then(|| usual(contact)));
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
