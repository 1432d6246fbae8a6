//! The solver against the referee's moves, and the book and the textbook against the solver.

use super::super::*;
use super::{swapped, textbook};
use crate::games::xiangqi::{Piece, Setup, Square};

fn solved(plan: Plan) -> Solver {
    let mut solver = Solver::new(plan);
    while !solver.is_finished() {
        solver.work(LAYOUTS_BETWEEN_GLANCES);
    }
    solver
}

/// A legal position of these pieces, in the book's letters, where `place` puts them for each side.
/// It is told how many of the letter came before.
fn arranged(
    sides: [&str; 2],
    turn: Color,
    mut place: impl FnMut(char, usize) -> (i8, i8),
) -> Position {
    let mut attempt = |_| {
        let mut board = Board::EMPTY;
        for (color, letters) in Color::ALL.into_iter().zip(sides) {
            let letters = format!("K{}", letters.replace('+', "AABB"));
            for (n, letter) in letters.char_indices() {
                let (file, rank) = place(letter, letters[..n].matches(letter).count());
                let at = Square::at(file, rank)?.seen_by(color);
                let role = Piece::from_letter(letter).map_or(Role::Soldier, |piece| piece.role);
                board.piece_at(at).is_none().then(|| board.put(at, Piece { color, role }))?;
            }
        }
        Position::try_from(Setup { board, turn, quiet_plies: 0, round: 1 }).ok()
    };
    (0..10_000).find_map(&mut attempt).unwrap()
}

fn scattered(sides: [&str; 2], lots: &mut fastrand::Rng) -> Position {
    arranged(sides, Color::ALL[lots.usize(..2)], |letter, _| match letter {
        'K' => (lots.i8(3..6), lots.i8(0..3)),
        'A' => [(3, 0), (5, 0), (4, 1), (3, 2), (5, 2)][lots.usize(..5)],
        'B' => [(2, 0), (6, 0), (0, 2), (4, 2), (8, 2), (2, 4), (6, 4)][lots.usize(..7)],
        'P' => (lots.i8(0..9), lots.i8(5..10)),
        _ => (lots.i8(0..9), lots.i8(0..10)),
    })
}

/// Guards cover each other, nothing is attacked, and the defender is to move.
fn settled(sides: [&str; 2], lots: &mut fastrand::Rng) -> Position {
    let mut attempt = || {
        arranged(sides, Color::Black, |letter, before| match (letter, before) {
            ('K', _) => ([4, 4, 4, 3][lots.usize(..4)], 0),
            ('A', 0) => (4, 1),
            ('A', _) => (5, 2 * lots.i8(0..2)),
            ('B', 0) => (4, 2),
            ('B', _) => (2 + 4 * lots.i8(0..2), 0),
            ('P', _) => (lots.i8(1..8), 5),
            ('L', _) => (lots.i8(1..8), lots.i8(7..9)),
            ('Z', _) => (lots.i8(0..9), 9),
            _ => (lots.i8(0..9), lots.i8(0..5)),
        })
    };
    let is_calm = |it: &Position| it.legal_moves().iter().all(|m| it.piece_at(m.to).is_none());
    let fits = |it: &Position| {
        it.checked_general().is_none() && is_calm(it) && is_calm(&it.after_passing())
    };
    (0..1000).map(|_| attempt()).find(fits).unwrap()
}

#[test]
fn every_outlook_follows_from_those_after_the_referees_moves() {
    let mut lots = fastrand::Rng::with_seed(1);
    let endings =
        [["N", "B"], ["CA", "A"], ["R", "C"], ["R", "N"], ["PP", ""], ["CP", ""], ["R", "P"]];
    for (n, sides) in endings.into_iter().enumerate() {
        let attacker = Color::ALL[n % 2];
        let turned = |it: Position| if attacker == Color::Red { it } else { swapped(&it) };
        let plan = Plan::with(&turned(settled(sides, &mut lots)), attacker, &[], false);
        let (solver, mut mates) = (solved(plan.unwrap()), 0);
        for _ in 0..1000 {
            let position = turned(scattered(sides, &mut lots));
            let after = |m| match solver.outlook(&position.after(m)).unwrap() {
                Outlook::Mate(plies) => Outlook::Mate(plies + 1),
                open => open,
            };
            let outlooks = position.legal_moves().into_iter().map(after);
            let best = match position.turn() == attacker {
                true => outlooks.min().unwrap_or(Outlook::Open),
                false => outlooks.max().unwrap_or(Outlook::Mate(0)),
            };
            assert_eq!(solver.outlook(&position), Some(best), "{position}");
            mates += u32::from(best != Outlook::Open);
        }
        assert!(mates > 20, "{sides:?}");
    }
}

/// What the book holds is mostly drawn from a settled position, and what it does not is mostly won.
fn compare_book_and_solver(most_layouts: usize, least_endings: usize) {
    let (mut lots, mut endings, mut wrong) = (fastrand::Rng::with_seed(1), 0, Vec::new());
    for attack in "P Z PZ LL PP N NZ NP C CB CA CAA CZ CL CP CC R".split(' ') {
        let mut solvers = Vec::<Solver>::new();
        for defence in "+ ABB AAB BB AB AA B A NBB NAA CBB CAA N C P".split(' ') {
            let samples: Vec<_> = (0..40).map(|_| settled([attack, defence], &mut lots)).collect();
            let is_held = draws::is_held(samples[0].board(), Color::Red);
            let widest = samples.iter().filter_map(Plan::of).max_by_key(Plan::size);
            let fits = |plan: &Plan| {
                plan.attacker == Color::Red && plan.proves_draws() && plan.size() <= most_layouts
            };
            let Some(plan) = widest.filter(fits) else { continue };
            solvers.retain(|solver| samples.iter().all(|it| solver.covers(it)));
            if solvers.is_empty() {
                solvers.push(solved(plan));
            }
            let is_won = |it: &&Position| solvers[0].outlook(it) != Some(Outlook::Open);
            let won = samples.iter().filter(is_won).count();
            if is_held != (2 * won < samples.len()) {
                wrong.push(format!("{attack} against {defence} wins {won} of 40"));
            }
            endings += 1;
        }
    }
    println!("{endings} endings");
    assert!(wrong.is_empty() && endings >= least_endings, "{endings} endings: {wrong:#?}");
}

#[test]
fn the_book_agrees_with_the_solver() {
    compare_book_and_solver(8000, 40);
}

#[test]
#[ignore = "takes half a minute"]
fn the_book_agrees_with_the_solver_at_length() {
    compare_book_and_solver(usize::MAX, 140);
}

#[test]
#[ignore = "takes half a minute and 250 MB"]
fn the_solver_proves_the_textbook_at_length() {
    let mut proved = 0;
    for (wins, name, position) in textbook() {
        let board = position.board();
        let by_file = !(attackers(board, Color::Black) | board.kind(Role::Cannon)).any();
        let whole = Plan::with(&position, Color::Red, &[], by_file);
        let fits = |plan: &Plan| plan.size() < 1_800_000;
        let plan = whole.filter(fits).or_else(|| Plan::of(&position).filter(Plan::proves_draws));
        // Perpetual check decides too much where the defender has a chariot.
        if let Some(plan) = plan.filter(|_| !board.pieces(Color::Black, Role::Chariot).any()) {
            let mut solver = Solver::new(plan);
            while !solver.is_finished() && solver.outlook(&position) == Some(Outlook::Open) {
                solver.work(LAYOUTS_BETWEEN_GLANCES);
            }
            println!("{name}: {:?}", solver.outlook(&position));
            assert_eq!(solver.outlook(&position) != Some(Outlook::Open), wins, "{name}");
            proved += 1;
        }
    }
    assert!(proved >= 17, "{proved}");
}
