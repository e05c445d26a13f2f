use super::*;
use crate::escape::generate;
use crate::escape::route::Progress;
use crate::escape::view::MapView;

#[test]
fn generated_networks_branch_connect_and_can_be_read() {
    for (seed, lines) in (0..40).zip((2..=5).cycle()) {
        let network = generate(seed, lines).unwrap();
        let stations = 0..network.stations.len();
        let ways = |station| network.ways(station).count();
        assert!((6..=10).contains(&network.shortest().unwrap()));
        assert!(stations.clone().all(|from| Progress::default().route(&network, from).is_some()));
        assert_eq!(stations.filter(|&station| ways(station) == 1).count(), 2 * lines as usize);
        assert_eq!(ways(network.extraction.unwrap()), 1);
        assert!(ways(network.start.unwrap()) > 2);
        assert!(lines == 2 || network.tunnels.len() >= network.stations.len(), "{seed}: no loop");
        for tunnel in &network.tunnels {
            let run = network.point(tunnel.ends[0]) - network.point(tunnel.ends[1]);
            assert!(run.x * run.y == 0.0 || run.x.abs() == run.y.abs());
        }

        let view = MapView::new(String::new(), network);
        let labels: Vec<_> = view.drawing.labels().collect();
        assert_eq!(labels.len(), view.network.stations.len() + 2);
        for (place, a) in labels.iter().enumerate() {
            for b in &labels[..place] {
                assert!(a.text != b.text && !a.bounds().grown(-0.1).overlaps(b.bounds()), "{seed}");
            }
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_network() {
    assert_eq!(generate(9, 4), generate(9, 4));
    assert_ne!(generate(9, 4), generate(10, 4));
    assert!(generate(9, 6).unwrap_err().0.contains("from 2 to 5"));
}

#[test]
fn a_map_that_cannot_be_played_says_why() {
    let problem = |network: &Network| network.shortest().unwrap_err().0;
    assert!(problem(&Network::default()).contains("two stations"));
    let mut map = network(&[[0, 1], [2, 3]]);
    assert_eq!(
        problem(&map),
        "There is no way from the start, Station 1, to the extraction, Station 4."
    );
    map.edit(&Edit::Start { station: 3 }).unwrap();
    assert!(problem(&map).contains("no extraction"));
    map.edit(&Edit::Extraction { station: 3 }).unwrap();
    assert!(problem(&map).contains("no start"));
}

#[test]
fn removing_a_station_keeps_the_rest_joined_as_they_were() {
    let mut map = network(&[[0, 1], [1, 3], [0, 2], [2, 3]]);
    map.edit(&Edit::Remove { station: 1 }).unwrap();
    let joined: Vec<_> = map.tunnels.iter().map(|t| t.ends.map(|end| map.name(end))).collect();
    assert_eq!(joined, [["Station 1", "Station 3"], ["Station 3", "Station 4"]]);
    assert_eq!((map.name(map.extraction.unwrap()), map.shortest()), ("Station 4", Ok(4)));
    let said = map.edit(&Edit::Add { at: at(5.0, 5.0), from: Some(0) });
    assert_eq!(said.unwrap(), "Station 5 is added, joined to Station 1");
}

#[test]
fn edits_that_make_no_sense_are_refused() {
    let refusals = [
        (Edit::Join { stations: [1, 0] }, "already joined"),
        (Edit::Join { stations: [1, 1] }, "two different"),
        (Edit::Cut { stations: [0, 2] }, "No tunnel joins"),
        (Edit::Remove { station: 3 }, "no station 3"),
        (Edit::Add { at: at(0.0, 0.0), from: Some(3) }, "no station 3"),
        (Edit::Move { station: 0, at: at(f64::NAN, 0.0) }, "off the map"),
        (Edit::Rename { station: 0, name: " ".into() }, "cannot be empty"),
    ];
    for (edit, words) in refusals {
        assert!(network(&[[0, 1], [1, 2]]).edit(&edit).unwrap_err().0.contains(words), "{edit:?}");
    }
}
