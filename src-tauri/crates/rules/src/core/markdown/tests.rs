use super::*;
use crate::core::id::{MapId, MarineId, NoteId};

const BELL: Target = Target::Note(NoteId(1));

fn directory() -> Directory {
    Directory::new(&[
        ("The Bell".into(), BELL),
        ("Ωμέγα".into(), Target::Marine(MarineId(2))),
        ("The Bell".into(), Target::Map(MapId(3))),
    ])
}

fn leaves(nodes: Vec<Node>) -> Vec<Node> {
    let each = nodes.into_iter().flat_map(|node| match node {
        Node::Group { children, .. } => leaves(children),
        leaf => vec![leaf],
    });
    each.collect()
}

fn dice(source: &str) -> Vec<String> {
    let leaves = leaves(parse(source, &directory()));
    picked!(leaves, Node::Dice { text } => text).collect()
}

#[test]
fn dice_are_found_in_prose_with_their_sums() {
    assert_eq!(dice("2d4+2 bugs, d20, and 1d10 × 10 feet."), ["2d4+2", "d20", "1d10 × 10"]);
    assert_eq!(dice("Take **2d6**! Then 4d6kh3 + d%, or 4dF."), ["2d6", "4d6kh3 + d%", "4dF"]);
    assert_eq!(
        dice("2d6 × 1,000 gold, d4x2,500; 1d6,100 d8 + 1,5"),
        ["2d6 × 1,000", "d4x2,500", "1d6", "d8 + 1"]
    );
    assert_eq!(dice("[[d20 Encounters]]"), [""; 0]);
    assert_eq!(dice("1d6 - the rest flee"), ["1d6"]);
    assert_eq!(dice("`3d6!` and [[/r 1d4]]"), ["3d6!", "/r 1d4"]);
    assert_eq!(dice("R2d2, 3d printing, d0, two d6s, `code`, 12\n\n    1d6"), [""; 0]);
}

#[test]
fn links_find_their_targets_in_any_case_and_a_prefix_settles_a_clash() {
    let source = "[[the bell]] [[ΩΜΕΓΑ|the sergeant]] [[Map: The Bell]] [[Nobody]] `[[The Bell]]`";
    let leaves = leaves(parse(source, &directory()));
    let links: Vec<_> =
        picked!(leaves, Node::Link { text, target, .. } => (text, target)).collect();
    let wanted = [
        ("the bell", Some(BELL)),
        ("the sergeant", Some(Target::Marine(MarineId(2)))),
        ("The Bell", Some(Target::Map(MapId(3)))),
        ("Nobody", None),
    ];
    assert_eq!(links, wanted.map(|(text, target)| (text.to_owned(), target)));
}

#[test]
fn a_new_name_reaches_only_the_links_to_its_owner() {
    let source = "[[the bell]], [[ The Bell |it]], [[map: The Bell]], `[[The Bell]]`, The Bell";
    assert_eq!(
        relink(source, &directory(), &BELL, "The Gong"),
        "[[The Gong]], [[ The Gong |it]], [[map: The Bell]], `[[The Bell]]`, The Bell"
    );
}

#[test]
fn html_web_links_and_images_are_text() {
    for (source, shown) in [
        ("a <b onclick=x>bold</b> claim", "a <b onclick=x>bold</b> claim"),
        ("<script>\nalert(1)\n</script>", "<script> alert(1) </script> "),
        ("[blog](https://example.org/a)", "blog (https://example.org/a)"),
        ("![hull](hull.png)", "hull (hull.png)"),
        ("<https://example.org>", "https://example.org"),
    ] {
        let leaves = leaves(parse(source, &directory()));
        assert!(leaves.iter().all(|leaf| matches!(leaf, Node::Text { .. } | Node::Break)));
        assert_eq!(words(&leaves), shown);
    }
}

#[test]
fn deep_nesting_keeps_its_words_in_a_shallow_tree() {
    fn depth(nodes: &[Node]) -> usize {
        picked!(nodes, Node::Group { children, .. } => 1 + depth(children)).max().unwrap_or(0)
    }
    let nodes = parse(&format!("{} deep", ">".repeat(20_000)), &directory());
    assert_eq!((depth(&nodes), words(&nodes).as_str()), (DEEPEST, "deep"));
}

#[test]
fn escaped_text_reads_back_unchanged() {
    for text in ["*Vega* <b>&amp; [[The Bell]]", "1. first", "- dash", "# one | `two` \\ ~~x~~"] {
        let nodes = parse(&escape(text), &directory());
        let children = vec![Node::Text { text: text.into() }];
        assert_eq!(nodes, [Node::Group { shape: Shape::Paragraph, children }]);
    }
}

#[test]
fn tables_past_the_cap_are_text_and_say_why() {
    fn cells(nodes: &[Node]) -> usize {
        picked!(nodes, Node::Group { shape, children } => usize::from(*shape == Shape::Cell) + cells(children)).sum()
    }
    let table = |columns: usize, rows: usize| {
        format!("{}\n{}\n{}\n", "a|".repeat(columns), "-|".repeat(columns), "b\n".repeat(rows))
    };
    for (source, wanted) in [
        (table(30, 1), 60),
        (table(31, 1), 0),
        (table(10, 999), 10_000),
        (table(10, 1000), 0),
        (table(10, 499).repeat(3), 0),
        (table(500, 1000).replace('\n', "\r"), 0),
        (table(500, 1000).replace('\n', "\n> "), 0),
    ] {
        let nodes = parse(&source, &directory());
        assert_eq!(cells(&nodes), wanted);
        assert_eq!(words(&nodes).contains("at most 30 columns"), wanted == 0);
    }
}
