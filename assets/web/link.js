// The line to the lender: events down and asks up, through locked screens, stalls and restarts.

import { draw, parts, say, stored, toast, ui } from "./state.js";

/** The lender speaks every two seconds, and so do we. */
const BEAT = 2000;
const SILENCE = 3 * BEAT;
const PATIENCE = 3000;
const RETRY = 700;
/** A key that is later than this would do harm. */
const STALE_KEY = 500;
const MOST_ASKS = 32;

const page = Math.floor(Math.random() * 2 ** 32);
/** @type {EventSource | null} */
let source = null;
/** Whether the stream has brought anything, and when it last did. */
let open = false;
let heard = 0;
/** Rises whenever a stream is given up, which voids what was under way for it. */
let attempt = 0;
/** @type {{ number: number, ask: Ask, made: number }[]} */
let queue = [];
let numbered = 0;
let sending = false;
/** Whether the stored move has been sent on this stream. */
let resent = false;
/** @type {{ take: (news: Parts, first: boolean) => void, expel: (why: string) => void }} */
let listener;

/**
 * Gives up on a connection that hangs. A refusal is no failure.
 * @param {string} path
 * @param {unknown} body
 * @returns {Promise<{ value?: unknown, refusal?: Refusal }>}
 */
export async function post(path, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), path === "/enter" ? 5 * PATIENCE : PATIENCE);
  try {
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch(path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    // Only a body that is far too long is refused without our own words.
    const unread = { reason: "unread", zh: say("phone-too-long"), en: say("phone-too-long") };
    const value = /** @type {unknown} */ (answer.status === 413 ? unread : await answer.json());
    return answer.ok ? { value } : { refusal: /** @type {Refusal} */ (value) };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {typeof listener} to */
export function listen(to) {
  listener = to;
  ui.sent = /** @type {typeof ui.sent} */ (JSON.parse(stored.get("move") || "null"));
  // After a lock the old connection can still look open.
  const wake = () => (document.hidden ? hangUp() : ui.outage !== "replaced" && connect());
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", wake);
  addEventListener("online", wake);
  setInterval(() => {
    if (source && performance.now() - heard > SILENCE) lose();
    else if (open) void flush();
  }, BEAT);
}

function hangUp() {
  if (source) source.close();
  source = null;
  open = sending = false;
  attempt += 1;
}

export function connect() {
  hangUp();
  if (!ui.inside || document.hidden) return;
  heard = performance.now();
  source = new EventSource(`/events?page=${page}&lang=${ui.lang}`);
  source.onmessage = (event) => take(/** @type {Parts} */ (JSON.parse(String(event.data))));
  source.onerror = lose;
}

function lose() {
  hangUp();
  ui.outage = ui.outage || "lost";
  draw();
  const lost = attempt;
  // A stream that fails does not say why, and a POST does.
  const probe = async () => {
    const { refusal } = await post("/asks", { page, run: 0, asks: [] }).catch(() => ({ refusal: undefined }));
    if (lost !== attempt) return;
    if (refusal && refusal.reason === "phone_stranger") return expel(refusal[ui.lang]);
    if (refusal && refusal.reason === "phone_stale") return connect();
    ui.outageText = refusal ? refusal[ui.lang] : "";
    lose();
  };
  setTimeout(() => lost === attempt && void probe(), RETRY);
}

/** @param {string} why */
function expel(why) {
  hangUp();
  ui.outage = "";
  listener.expel(why);
}

/** @param {Parts} news */
function take(news) {
  heard = performance.now();
  if (news.farewell === "removed") return expel(say("phone-removed"));
  if (news.farewell === "replaced") {
    hangUp();
    ui.outage = "replaced";
    return draw();
  }
  if (news.farewell) {
    ui.outage = news.farewell === "stopped" ? "stopped" : "lost";
    return lose();
  }
  const first = !open;
  // A restarted lender cannot tell which of these it has carried out. Only a move says so itself.
  if (news.me && parts.me && news.me.run !== parts.me.run) queue = [];
  open = true;
  ui.outage = ui.outageText = "";
  resent = resent && !first;
  listener.take(news, first);
  mindMove(news);
  draw();
  if (queue.length > 0) void flush();
}

/**
 * Keeps a move until the lender shows it or refuses it.
 * @param {Parts} news
 */
function mindMove(news) {
  const { sent } = ui;
  const { board, entering } = parts;
  if (!sent || entering) return;
  const refused = resent && (news.notices || []).some(([, notice]) => notice.refusal);
  if (!board || board.at !== sent.at || (refused && board.moves.length > 0)) {
    keepMove(null);
  } else if (!resent && board.moves.length > 0) {
    move(sent, sent.at);
  }
}

/** @param {(Gesture & { at: string }) | null} sent */
function keepMove(sent) {
  ui.sent = sent;
  stored.set("move", JSON.stringify(sent));
}

/**
 * It can be made without a connection, and outlasts a reload.
 * @param {Gesture} gesture
 * @param {string} at
 */
export function move({ text, taps }, at) {
  keepMove({ text, taps, at });
  resent = open;
  if (open) ask({ move: { text, at } });
}

/**
 * Returns whether it is on its way.
 * @param {Ask} what
 */
export function ask(what) {
  if (ui.outage) {
    if (!isKey(what)) toast(say("phone-unsent"), "refusal");
    return false;
  }
  numbered += 1;
  queue.push({ number: numbered, ask: what, made: performance.now() });
  void flush();
  return true;
}

/** @param {Ask} what */
function isKey(what) {
  return typeof what === "object" && "key" in what && JSON.stringify(what.key) !== '{"down":false}';
}

/** One POST at a time keeps the asks in order. An empty one shows that we are here. */
async function flush() {
  if (sending || !open || !parts.me) return;
  queue = queue.filter((it) => !isKey(it.ask) || performance.now() - it.made < STALE_KEY);
  const [batch, begun] = [queue.slice(0, MOST_ASKS), attempt];
  sending = true;
  const asks = batch.map((it) => [it.number, it.ask]);
  const answer = await post("/asks", { page, run: parts.me.run, asks }).catch(() => null);
  if (begun !== attempt) return;
  sending = false;
  const refusal = answer && answer.refusal;
  if (!answer || (refusal && ["phone_stale", "phone_stranger"].includes(refusal.reason))) return lose();
  queue = queue.filter((it) => !batch.includes(it));
  if (refusal) {
    resent = false;
    toast(refusal[ui.lang], "refusal");
    draw();
  }
  if (queue.length > 0) void flush();
}
