// A few short sounds, and a buzz when it is one's turn.

import { parts, stored } from "./state.js";

let muted = stored.get("muted") === "true";
/** A page may make sound only once it has been touched. @type {AudioContext | null} */
let audio = null;

addEventListener("pointerup", () => {
  if (muted || !window.AudioContext) return;
  audio = audio || new AudioContext();
  void audio.resume();
});

export function isMuted() {
  return muted;
}

/** @param {boolean} wanted */
export function setMuted(wanted) {
  muted = wanted;
  stored.set("muted", String(wanted));
}

/** @type {(pitches: number[], seconds: number) => void} */
function play(pitches, seconds) {
  const context = audio;
  if (muted || !context || context.state !== "running") return;
  pitches.forEach((pitch, index) => {
    const [tone, volume, start] = [
      context.createOscillator(),
      context.createGain(),
      context.currentTime + index * 0.11,
    ];
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.22, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

let warned = 0;

/**
 * Ticks once in each of a move's last seconds.
 * @param {number} seconds 0 while there is no hurry.
 */
export function warn(seconds) {
  if (seconds > 0 && seconds !== warned) play([880], 0.06);
  warned = seconds;
}

/**
 * What a tournament or a teacher wants of this phone, each by a name of its own.
 * @param {Parts} known
 */
function summonses({ table, tournament, call, announcement, study }) {
  const now = tournament && tournament.about && tournament.about.now;
  return [
    table && table.me !== null && table.reserved && table.reserved.table,
    now && now.state === "real" && now.text,
    call && call.text,
    study && study.kind === "lesson" && study.status[1] === "urgent" && study.status[0],
    announcement && announcement.number,
  ];
}

/**
 * Whether a study's board shows another last move.
 * @type {(was: Parts["board"], is: Parts["board"]) => boolean}
 */
function hasMoved(was, is) {
  return Boolean(was && is && was.study && is.study && was.marks.join() !== is.marks.join());
}

/** @param {Parts} before */
export function followSounds(before) {
  /** @type {(count: (known: Parts) => unknown) => boolean} */
  const rose = (count) => Boolean(before.table) && Number(count(parts) || 0) > Number(count(before) || 0);
  /** @type {(count: (field: Field) => number) => (known: Parts) => number} */
  const own = (count) => (known) => {
    const field = known.round && known.round.fields.find((it) => known.round && it.seat === known.round.me);
    return field ? count(field) : 0;
  };
  // Each clear of a combo sounds a whole tone higher.
  const pitch = 2 ** (Math.min(Math.max(own((it) => it.combo)(parts) - 1, 0), 8) / 6);
  const result = parts.table && parts.table.result;
  if (rose((it) => Boolean(it.table && it.table.result)))
    play(result && result.won ? [392, 440, 587, 784] : [440, 392, 294], 0.5);
  else if (rose((it) => it.table && it.table.stage === "play")) play([392, 587], 0.4);
  else if (rose((it) => it.moves && it.moves.length)) play([330], 0.07);
  else if (rose(own((it) => it.spins))) play([523 * pitch, 784 * pitch, 1047 * pitch], 0.2);
  else if (rose(own((it) => it.cleared))) play([587 * pitch, 784 * pitch], 0.15);
  else if (parts.round && parts.round.modern && rose(own((it) => it.rising[0] + it.rising[1])))
    play([196, 147], 0.15);
  const [was, is] = [before.study, parts.study].map((it) => it && it.kind === "drill" && it.status[1]);
  if (was && is !== was && is === "solved") play([392, 440, 587, 784], 0.4);
  else if (was && is !== was && is === "warning") play([294, 220], 0.2);
  else if (hasMoved(before.board, parts.board)) play([330], 0.07);
  const joined = before.waiting && parts.waiting && parts.waiting.lacking < before.waiting.lacking;
  const summoned = summonses(parts).some((it) => it && !summonses(before).includes(it));
  if (joined || summoned) play([587, 784, 587], 0.3);
  const evening = parts.table && parts.table.evening;
  const calls =
    joined ||
    (!(evening && evening.entrusted) && rose((it) => it.board && it.board.moves.length > 0)) ||
    rose(
      (it) => it.table && it.table.evening && it.table.evening.wish && it.table.evening.wish[1].length > 1,
    ) ||
    rose((it) => it.table && it.table.me !== null) ||
    rose((it) => it.table && it.table.offer && it.table.offer[1].length > 1);
  if (muted || !audio || !navigator.vibrate) return;
  if (summoned) navigator.vibrate([200, 100, 200]);
  else if (calls) navigator.vibrate(40);
}
