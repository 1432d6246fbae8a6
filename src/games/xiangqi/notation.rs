//! Moves as players write them: Chinese notation (炮二平五) and WXF (C2=5).

use super::{Color, Move, Piece, Position, Role, Square};

const NUMERALS: [[char; 9]; 2] = [
    ['一', '二', '三', '四', '五', '六', '七', '八', '九'],
    ['１', '２', '３', '４', '５', '６', '７', '８', '９'],
];
const NAMES: [[char; 7]; 2] =
    [['车', '马', '炮', '相', '仕', '兵', '帅'], ['车', '马', '炮', '象', '士', '卒', '将']];

/// What both notations say of a move. Files count from 1 at the mover's right.
struct Parts {
    piece: Piece,
    file: usize,
    stack: Option<Stack>,
    /// Backward, sideways or forward: 0, 1 or 2.
    direction: usize,
    /// The target's file, or the distance along a file.
    amount: usize,
}

/// The mover shares its file with others of its kind.
struct Stack {
    /// From 0 at the front.
    place: usize,
    size: usize,
    /// Soldiers are doubled on another file too, so the file must be named.
    rival: bool,
}

fn parts(position: &Position, m: Move) -> Option<Parts> {
    let piece = position.piece_at(m.from)?;
    let (from, to) = (m.from.seen_by(piece.color), m.to.seen_by(piece.color));
    let number = |square: Square| (9 - square.file()) as usize;
    let kin = position.board().pieces(piece.color, piece.role);
    let on_file = |file| {
        kin.into_iter().map(|at| at.seen_by(piece.color)).filter(move |at| at.file() == file)
    };
    let size = on_file(from.file()).count();
    // Of two advisors or elephants on a file, one can only advance and the other only retreat.
    let stacked = size > 1 && !matches!(piece.role, Role::Advisor | Role::Elephant);
    let forward = to.rank() - from.rank();
    Some(Parts {
        piece,
        file: number(from),
        stack: stacked.then(|| Stack {
            place: on_file(from.file()).filter(|at| at.rank() > from.rank()).count(),
            size,
            rival: (0..9).any(|file| file != from.file() && on_file(file).count() > 1),
        }),
        direction: (forward.signum() + 1) as usize,
        amount: if from.file() == to.file() { forward.unsigned_abs().into() } else { number(to) },
    })
}

/// The numeral with which `color` writes a number from 1 to 9.
pub fn numeral(color: Color, number: usize) -> char {
    NUMERALS[color as usize][number - 1]
}

/// A legal move in Chinese notation.
pub fn chinese(position: &Position, m: Move) -> String {
    let Some(Parts { piece, file, stack, direction, amount }) = parts(position, m) else {
        return m.to_string();
    };
    let name = NAMES[piece.color as usize][piece.role as usize];
    let file = numeral(piece.color, file);
    let [first, second] = stack.map_or([name, file], |Stack { place, size, rival }| {
        let order = match size {
            2 => ['前', '后'][place],
            3 => ['前', '中', '后'][place],
            _ => NUMERALS[0][place],
        };
        [order, if rival { file } else { name }]
    });
    String::from_iter([first, second, ['退', '平', '进'][direction], numeral(piece.color, amount)])
}

/// Whether a legal move is by one of three or more soldiers in a file, or of two doubled files.
/// Programs spell those differently.
pub fn is_disputed(position: &Position, m: Move) -> bool {
    parts(position, m).and_then(|parts| parts.stack).is_some_and(|it| it.size > 2 || it.rival)
}

/// A legal move in WXF notation.
pub fn wxf(position: &Position, m: Move) -> String {
    let Some(Parts { piece, file, stack, direction, amount }) = parts(position, m) else {
        return m.to_string();
    };
    let letter = piece.role.wxf_letter();
    let mover = match stack {
        None => format!("{letter}{file}"),
        Some(Stack { place, size: 2, rival: false }) => format!("{}{letter}", ['+', '-'][place]),
        Some(Stack { place, size: 2, rival: true }) => format!("{}{file}", ['+', '-'][place]),
        Some(Stack { place, .. }) => format!("{}{file}", place + 1),
    };
    format!("{mover}{}{amount}", ['-', '=', '+'][direction])
}
