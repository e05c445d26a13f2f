//! Small pictures of things.

use divemaster_rules::core::drawing::{Drawing, Ink, Paint, Path, at};

use super::{black, canvas, line, outlined, paired, pen, star, symmetrical, white};

pub fn helmet() -> Drawing {
    let mut art = canvas(50.0, 50.0);
    art.path(symmetrical(&[(0, -12), (39, -12), (39, 14), (0, 14)], 4.0), outlined(3.0));
    let dome = [(0, -38), (31, -38), (33, 12), (17, 38), (0, 38)];
    art.path(symmetrical(&dome, 26.0), outlined(3.4));
    art.path(symmetrical(&[(0, -43), (6, -43), (4, -19), (0, -19)], 0.0), outlined(2.6));
    art.path(symmetrical(&[(0, -7), (26, -14), (24, 1), (8, 6), (0, 3)], 0.0), black());
    art.path(symmetrical(&[(0, 12), (8, 14), (14, 36), (0, 41)], 0.0), outlined(2.6));
    art.path(line(&[(0, 19), (0, 34)]), pen(2.0));
    art.path(paired(line(&[(5, 20), (7, 32)])), pen(2.0));
    art
}

/// Head and shoulders, for a marine who has no portrait.
pub fn bust() -> Drawing {
    let mut art = canvas(50.0, 50.0);
    let shoulders = [(0, 20), (18, 20), (22, 26), (45, 26), (47, 48), (0, 48)];
    art.path(symmetrical(&shoulders, 0.0), pen(1.6));
    art.path(paired(line(&[(22, 26), (25, 48)])), pen(1.6));
    super::add(&mut art, helmet(), 0.76, at(0.0, -8.0));
    art
}

pub fn skull() -> Drawing {
    let mut art = canvas(50.0, 50.0);
    let bone = [(0, -46), (40, -46), (40, 18), (23, 24), (23, 46), (0, 46)];
    art.path(symmetrical(&bone, 38.0), black());
    art.path(paired(Path::circle(at(17.0, -3.0), 11.5)), white());
    art.path(symmetrical(&[(0, 9), (6, 21), (0, 21)], 0.0), white());
    art.path(paired(line(&[(7, 31), (7, 48)])), Paint::line(Ink::Paper, 4.0));
    art
}

/// A Metal Singer’s drone, with its lens and its jets.
pub fn servant_skull() -> Drawing {
    let mut art = canvas(50.0, 50.0);
    art.path(line(&[(16, -30), (27, -44)]), pen(2.4));
    art.circle(at(28.0, -45.0), 3.6, black());
    art.path(paired(line(&[(28, -14), (45, -8), (45, 6), (28, 10)]).close()), outlined(2.6));
    for x in [35, 42] {
        art.path(paired(line(&[(x, 14), (x, 23)])), pen(1.8));
    }
    let bone = [(0, -36), (31, -36), (31, 14), (18, 19), (18, 38), (0, 38)];
    art.path(symmetrical(&bone, 30.0), outlined(3.0));
    art.circle(at(-13.0, -3.0), 8.0, black());
    art.circle(at(13.0, -3.0), 10.0, outlined(2.6));
    art.circle(at(13.0, -3.0), 4.2, black());
    art.path(symmetrical(&[(0, 8), (4, 17), (0, 17)], 0.0), black());
    art.path(line(&[(0, 26), (0, 37)]), pen(2.0));
    art.path(paired(line(&[(8, 26), (8, 36)])), pen(2.0));
    art
}

pub fn bug() -> Drawing {
    let mut art = canvas(50.0, 50.0);
    let legs = [
        [(10, -12), (30, -26), (40, -14)],
        [(10, -4), (34, -4), (44, 12)],
        [(10, 4), (28, 16), (32, 38)],
    ];
    for leg in legs {
        art.path(paired(line(&leg)), pen(3.2));
    }
    let jaw = line(&[(5, -30), (13, -33), (15, -41), (4, -49), (9, -40)]).close();
    art.path(paired(jaw), black());
    art.path(symmetrical(&[(0, -2), (20, 2), (17, 30), (0, 48)], 12.0), outlined(3.0));
    for (x, y) in [(17, 11), (16, 21), (11, 31)] {
        art.path(paired(line(&[(0, y + 4), (x, y)])), pen(2.0));
    }
    art.path(symmetrical(&[(0, -19), (15, -19), (12, 3), (0, 5)], 6.0), black());
    art.path(symmetrical(&[(0, -34), (11, -34), (12, -20), (0, -18)], 6.0), black());
    art.path(paired(Path::circle(at(5.5, -27.0), 2.4)), white());
    art
}

/// A campaign ribbon. Each `pattern` has stripes of its own, and a star marks a great deed.
pub fn ribbon(pattern: u32, is_starred: bool) -> Drawing {
    let mut art = canvas(52.0, 24.0);
    // Of the 15 ways to lay four stripes, next-door patterns get very different ones.
    let stripes = pattern % 15 * 11 % 15 + 1;
    for (place, x) in (0..4).zip([18, 26, 34, 42]) {
        if stripes >> place & 1 == 1 {
            let stripe = line(&[(x, -20), (x + 8, -20), (x + 8, 20), (x, 20)]).close();
            art.path(
                paired(stripe),
                Paint::fill(if place % 2 == 0 { Ink::Line } else { Ink::Faint }),
            );
        }
    }
    art.path(symmetrical(&[(0, -20), (50, -20), (50, 20), (0, 20)], 0.0), pen(3.5));
    if is_starred {
        art.path(star(at(0.0, 1.5), 17.0), black());
    }
    art
}

/// One stripe of rank.
pub fn chevron(is_earned: bool) -> Drawing {
    let mut art = canvas(34.0, 50.0);
    let stripe = line(&[(-30, -46), (4, -46), (30, 0), (4, 46), (-30, 46), (-4, 0)]).close();
    art.path(stripe, if is_earned { pen(5.0).filled(Ink::Line) } else { pen(5.0) });
    art
}

/// A stave with a few notes on it.
pub fn stave() -> Drawing {
    let mut art = canvas(50.0, 50.0);
    for y in [-28, -14, 0, 14, 28] {
        art.path(line(&[(-48, y), (48, y)]), Paint::line(Ink::Soft, 1.2));
    }
    art.path(line(&[(-48, -28), (-48, 28)]), Paint::line(Ink::Line, 4.0));
    for (x, y) in [(-26, 21), (2, 7), (30, -7)] {
        let head = [(x - 10, y), (x, y - 9), (x + 10, y), (x, y + 9)];
        art.path(line(&head).close(), black());
        art.path(line(&[(x + 9, y), (x + 9, y - 38)]), pen(2.4));
    }
    art.path(line(&[(11, -30), (39, -44)]), Paint::line(Ink::Line, 6.0));
    art
}
