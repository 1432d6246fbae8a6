// What the lender sends. `src/web/screen` makes each part, and `src/web/ask.rs` reads the asks.

type Lang = "zh" | "en";
type Xy = [number, number];
/** Two corners: the top left and the bottom right. */
type Frame = [Xy, Xy];
type Ask = string | Record<string, unknown>;
type Level = unknown;

interface Face {
  name: string;
  phone: boolean;
  bot?: boolean;
}
interface Person {
  id: string;
  face: Face;
  note: string;
  muted: boolean;
  busy?: boolean;
  invited?: boolean;
  standings?: string[];
  /** Why they cannot be challenged. */
  obstacle?: string | null;
  /** Where they sit. */
  table?: { id: string; watch: boolean } | null;
}
interface Talk {
  lines: { from?: string; text: string; remark?: boolean; whispered?: boolean; announced?: boolean }[];
  heard: number;
}

interface Button {
  id: string;
  label: string;
  ask: Ask;
  tone: "plain" | "primary" | "soft" | "danger";
  /** A title and a text. */
  question?: [string, string];
  obstacle?: string;
}

type Shape =
  | { shape: "line" | "dashes"; through: Xy[]; width: number; colour: number }
  | { shape: "area"; centre: Xy; size: Xy; radius: number; colour: number }
  | { shape: "character"; centre: Xy; size: number; character: string; colour: number };

interface Art {
  size: Xy;
  material: "wood" | "cloth" | "stone";
  colour: number;
  shapes: Shape[];
  details: Shape[];
  token: "disc" | "tile" | "plate" | "stone" | "pebble";
  token_width: number;
  sides: { colour: number; turns: number }[];
}

interface Ground {
  art: Art;
  points: { name: string; at: Xy }[];
}
interface Figure {
  point: number;
  seat: number;
  label: string;
}
type Mark = [number, "moved_from" | "moved_to" | "danger" | "blocked" | "forbidden" | "winning"];
interface Gesture {
  text: string;
  taps: number[];
}
interface Kind {
  code: string;
  label: string;
  sign: string;
}
interface Hidden {
  point: number;
  name: string;
  may_be: string;
}

/** Two points and a pen. They are the same point in a ring. */
type Drawn = [number, number, string];

interface Board {
  study?: { drawings: Drawn[]; turn: number | null; slides: boolean };
  pieces: Figure[];
  marks: Mark[];
  moves: Gesture[];
  at: string | null;
  hint: number[];
  guesses: Record<string, string | undefined>;
  legend: {
    seats: string[];
    prompts: string[];
    button: { text: string; label: string; question: [string, string] } | null;
    trail: number[];
    kinds: Kind[];
    hidden: Hidden[];
    losses: string[];
    note: string | null;
    refusals: [number, string][];
  };
}

interface Passage {
  title: string;
  text: string;
  picture: null | {
    scene: Ground & { pieces: Figure[]; marks: Mark[] };
    kinds: Kind[];
    held: number[];
    targets: number[];
    barred: number[];
    frame: Frame | null;
  };
}

interface Piece {
  cells: Xy[];
  glaze: number;
}
interface Item {
  glyph: string;
  name: string;
  helps: boolean;
}

interface Field {
  seat: number;
  name: string;
  ally: boolean;
  out: boolean;
  /** Columns and rows. */
  size: [number, number];
  /** From the bottom. An item is a small letter, a glaze a digit, and rubble `#`. */
  rows: string[];
  piece: Piece | null;
  shadow: Piece | null;
  next: Piece[];
  held: Piece | null;
  strip: string;
  /** Rows that rise with this piece, and after it. */
  rising: [number, number];
  /** An item, and its seconds left. */
  pace: [string, number] | null;
  cleared: number;
  /** The words for a spin, a combo or the like, for a moment after it. */
  callout: string[];
  combo: number;
  spins: number;
  /** Towards a practice's goal: the clock, and the rows left or the score. */
  progress: [string, string] | null;
}

interface Round {
  fields: Field[];
  me: number | null;
  plays: boolean;
  countdown: number;
  overtime: boolean;
  practice: boolean;
  paused: boolean;
  frozen: boolean;
  hold: boolean;
  /** Pieces are dealt lying. */
  flat: boolean;
  modern: boolean;
  /** Who gets our next attack, and whether we chose them. */
  target: number | null;
  aimed: boolean;
  items: Item[] | null;
}

interface Options {
  undo: boolean;
  watchers: boolean;
  watchers_heard: boolean;
}
/** Keys and their new values; null for the default. */
type Changes = [string, string | null][];

interface Stepper {
  id: string;
  label: string;
  text: string;
  less: Changes | null;
  more: Changes | null;
}

interface RuleRow {
  key: string;
  label: string;
  /** It belongs with the further settings. */
  rare: boolean;
  switch: boolean;
  choices: { id: string; label: string; chosen: boolean; changes: Changes }[];
  steppers: Stepper[];
  about: string | null;
}

/** The answer to `POST /form`. */
interface RulesForm {
  rows: RuleRow[];
  /** Names the further settings that are not the usual ones. */
  also: string | null;
  /** The first release could not sit at such a table. */
  update: boolean;
}

interface Setup {
  rules: Record<string, string | undefined>;
  options: Options;
}

interface Game {
  id: string;
  name: string;
  undo: boolean;
  levels: { level: Level; label: string }[];
  starters: string[];
  formats: string[];
}

interface Listing {
  id: string;
  game: string;
  title: string;
  status: string;
  inviting: boolean;
  locked: boolean;
  rules: string;
  watchers?: boolean;
  seats: { side: string; person: Face | null; open: boolean }[];
  look?: string;
  /** For each point, its piece's seat or a full stop. */
  pieces?: string;
}

interface Seat {
  side: string;
  ally: boolean;
  person: Face | null;
  /** For whom a tournament keeps it. */
  awaited: string | null;
  free: boolean;
  facts: string[];
  /** A text and its tone. */
  status: [string, string] | null;
  moves: boolean;
  handicaps: Button[];
  buttons: Button[];
}

interface Result {
  headline: string;
  why: string;
  won: boolean | null;
  /** What the game did to our rating, or why it does not count; and its tone. */
  rating: [string, string] | null;
  /** Of the whole evening. */
  score: string | null;
  champion: string | null;
  /** Each with whether it is good news. */
  checks: [string, boolean][];
  scores: {
    name: string;
    place: number | null;
    rows: number | null;
    points: number | null;
    /** Pieces a second, and attack a minute. */
    rates: [number, number] | null;
  }[];
}

interface Evening {
  /** While we may change the game: by game, the rules to start from. */
  switches: Record<string, Setup["rules"]> | null;
  /** Our place, and who waits. */
  queue: string | null;
  /** To swap seats, or to sit behind us. */
  wish: [string, Button[]] | null;
  /** How our own wish to sit behind a player stands. */
  behind: string | null;
  trustee: Button | null;
  entrusted: boolean;
  whispers: boolean;
  /** The ally whose layout is on the board. */
  confidant: number | null;
}

interface Table {
  game: string;
  name: string;
  title: string;
  rules: string;
  setup: Setup;
  live: boolean;
  /** Whether moves are counted in rounds. */
  rounds: boolean;
  goal: string;
  stage: "wait" | "arrange" | "play" | "result" | "review";
  me: number | null;
  /** The seat from which the board is seen. */
  facing: number | null;
  /** None under a host of the first release. */
  evening: Evening | null;
  /** At a tournament's board. */
  reserved: { table: string; heading: string; paused: boolean; suddenDeath: string | null } | null;
  hosts: boolean;
  idle: boolean;
  invites: boolean;
  seats: Seat[];
  people: Person[];
  waiting: string | null;
  step: Button | null;
  buttons: Button[];
  menu: Button[];
  leave: Button;
  offer: [string, Button[]] | null;
  holdup: [string, Button[]] | null;
  warning: string | null;
  result: Result | null;
  /** Reviews the last game with the other player. */
  together: Button | null;
  /** The step shown, and the last. */
  review: [number, number] | null;
  closed: string | null;
}

interface Answer {
  move: string;
  count: number;
  names: string;
  own: boolean;
}

/** A way to puzzles, or to a course. */
interface Drill {
  id: string;
  title: string;
  about: string;
  ask: Ask;
}

interface Study {
  kind: "lesson" | "ended" | "together" | "drill";
  game: string;
  title: string;
  under: string;
  bottom: number;
  /** What is going on, and its tone. */
  status: [string, string];
  /** A solver's, and what this puzzle did to it. */
  rating: [number, number | null] | null;
  tags: string[];
  comment: string;
  answers: Answer[] | null;
  /** The step on the board, if one may go to others. */
  step: number | null;
  buttons: Button[];
  menu: Button[];
  downloads: boolean;
}

/** A step, its seat, its move, its number, whether it has a comment, and the steps and moves in its place. */
type Listed = [number, number, string, number, boolean, [number, string][]];

/** A lesson or a tournament in the hall, or among the tournaments that this phone has entered. */
interface Poster {
  id: string;
  title: string;
  facts: string;
  /** It takes entries. */
  open?: boolean;
  over?: boolean;
}

/** Our own. What cannot be changed now is null or false. */
interface Entry {
  facts: string;
  team: string | null;
  partners: boolean;
  skipping: boolean | null;
  /** What that would cost. */
  withdraws: string | null;
  rejoins: boolean;
  /** The round, the result and the opponent. */
  rounds: [string, string, string | null][];
}

interface Tournament {
  title: string;
  game: string;
  facts: string;
  organiser: string;
  progress: string;
  round: number;
  over: boolean;
  paused: boolean;
  /** We have a seat at a board, and only look away from it. */
  seated: boolean;
  now: { state: string; text: string; then: string };
  entry: Entry | null;
  /** The latest first. */
  announcements: string[];
  /** The place and the name. */
  podium: [number, string][];
}

interface Pairings {
  heading: string;
  /** The two names, their points, and a note. */
  boards: [string, string, [number, number] | null, string][];
  own: number | null;
  notes: string[];
}

/** By board. A number counts a running game's plies, and null is a board without a table. */
type Floor = (number | "absent" | "unready" | "adrift" | "ended" | null)[];

interface Standings {
  heading: string;
  tieBreaks: string[];
  /** The place, the name, a note, the points, and a figure for each tie-break. */
  rows: [number, string, string, number, string[]][];
  own: number | null;
  /** The place, the team, its members, and the sum of their places. */
  teams: [number, string, string, number][];
  ownTeam: number | null;
  teamsKey: string;
}

interface Entrants {
  /** The name, the team and a state. */
  rows: [string, string | null, string][];
  own: number | null;
  /** Whom we can choose: the number, the name and the team. */
  partners: [number, string, string][];
}

interface Parts {
  me?: { run: number; id: string; name: string; lender: string; trust: string };
  beat?: number;
  farewell?: "stopped" | "removed" | "replaced" | "idle" | "failed";
  games?: Game[];
  notices?: [number, { text: string; refusal: boolean }][];
  tables?: Listing[];
  looks?: Record<string, { art: Art; points: Xy[] } | null>;
  people?: Person[];
  talk?: Talk;
  invitations?: { from: string; name: string; text: string; rules: string | null }[];
  unfinished?: { text: string; urgent: boolean } | null;
  waiting?: { text: string; urgent: boolean; lacking: number; closes: boolean } | null;
  lessons?: Poster[];
  drills?: Drill[];
  /** A drill's difficulties and themes, or its steps, in rows. Each says whether it is the present one. */
  choices?: [Button, boolean][][] | null;
  /** It has the `art` and the `board`, and away from a table the `chat`. */
  study?: Study | null;
  tree?: Listed[] | null;
  /** The teacher is first. */
  pupils?: Person[] | null;
  tournaments?: Poster[];
  history?: Poster[];
  /** While its page is in sight. `about` comes with the organiser's first answer. */
  tournament?: { id: string; about: Tournament | null } | null;
  pairings?: Pairings | null;
  floor?: Floor | null;
  standings?: Standings | null;
  entrants?: Entrants | null;
  /** Our board waits, while we are in another game. */
  call?: { text: string; go: Button } | null;
  announcement?: { number: number; from: string; text: string } | null;
  locked?: { why: string | null } | null;
  entering?: string | null;
  table?: Table | null;
  art?: Ground | null;
  board?: Board | null;
  /** The seat, the move, and the number under which it is listed. */
  moves?: [number, string, number][] | null;
  round?: Round | null;
  flash?: [number, string] | null;
  clocks?: {
    left: number[];
    turn: number[];
    running: number | null;
    perMove: boolean;
    limit: boolean;
    countdown: boolean;
  } | null;
  chat?: Talk | null;
}

interface Door {
  standing: "stranger" | "waiting" | "guest";
  lender: string;
  suggestion: string;
  trust: string;
  program: { name: string; sha256: string; what: string; how: string; check: string } | null;
}

interface Refusal {
  reason: string;
  zh: string;
  en: string;
}
