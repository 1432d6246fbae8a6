// A tournament's page: what happens to me now, and its pairings, standings, teams and entrants.

import { face, icon } from "./art.js";
import { h } from "./dom.js";
import { entrySheet, nextSteps, tournamentMenu } from "./entry.js";
import { button, iconButton, open, sheet } from "./sheets.js";
import { act, parts, say, ui } from "./state.js";
import { askTournament } from "./tournaments.js";

/** @import { Child, Tree } from "./dom.js" */

/** Many can share a place. */
const MOST_ON_STEP = 4;

/** @type {"pairings" | "standings" | "teams" | "entrants"} */
let tab = "entrants";

/**
 * Turns to the list that matters at each stage.
 * @param {Parts} before
 */
export function followTournament(before) {
  const stage = (/** @type {Parts} */ { tournament: it }) =>
    it && it.about ? `${it.id} ${it.about.round} ${it.about.over}` : "";
  const about = parts.tournament && parts.tournament.about;
  if (Boolean(before.tournament) !== Boolean(parts.tournament)) ui.sheet = null;
  if (about && stage(before) !== stage(parts)) {
    tab = about.over ? "standings" : about.round > 0 ? "pairings" : "entrants";
  }
}

/** @param {NonNullable<Parts["tournament"]>} tournament */
export function tournamentScreen({ id, about }) {
  const { pairings, standings, entrants } = parts;
  const back = () => askTournament("close");
  if (!about || !entrants) {
    return h(
      "main.middle",
      { key: "seeking" },
      h("div.spinner"),
      h("p", null, say("phone-event-seeking")),
      button("cancel", say("ui-cancel"), back),
    );
  }
  const teams = standings && standings.teams.length > 0 && standings;
  /** @type {(name: typeof tab, label: string) => Tree} */
  const choice = (name, label) =>
    button(`show-${name}`, label, () => (tab = name), tab === name ? "chosen" : "");
  const list =
    (tab === "pairings" && pairings && pairingsView(pairings, about)) ||
    (tab === "standings" && standings && standingsView(standings)) ||
    (tab === "teams" && teams && teamsView(teams)) ||
    entrantsView(entrants, about);
  return h(
    "main.hall.tournament",
    { key: "tournament", "data-state": about.now.state },
    h(
      "header.bar",
      null,
      iconButton("leave", "back", about.seated ? say("phone-event-to-board") : say("table-to-hall"), back),
      h(
        "span.who",
        null,
        h("b", null, about.title),
        h("span.under", null, `${about.progress} · ${about.facts}`),
      ),
      iconButton("menu", "menu", say("hall-more"), open(tournamentMenu)),
    ),
    h(
      "div.scrolls",
      { key: `${tab} ${about.round}` },
      h("div.lead", null, tab === "standings" && podium(about), nowCard(id, about)),
      list,
    ),
    pairings &&
      h(
        "nav",
        null,
        choice("pairings", say("phone-event-pairings")),
        choice("standings", say("phone-event-standings")),
        teams && choice("teams", say("phone-event-teams")),
        choice("entrants", say("phone-event-entrants")),
      ),
  );
}

/** @type {(id: string, about: Tournament) => Tree} */
function nowCard(id, about) {
  const { now, entry, paused, announcements, over } = about;
  const steps = nextSteps(id, about);
  const urgent = ["board", "replay", "real", "single", "unreachable"].includes(now.state);
  return h(
    "div.card.now",
    { id: "now", role: "status", class: urgent && "urgent" },
    paused && h("span.tag.urgent", { id: "paused" }, say("phone-event-paused")),
    h("h3", null, now.text),
    h("p.soft", null, now.then),
    announcements.length > 0 && !over && h("p.announced", null, announcements[0]),
    steps.length > 0 && h("div.row", null, steps),
    entry &&
      button(
        "entry",
        [h("span.under", null, entry.facts), h("span", null, say("phone-event-mine")), icon("on")],
        open(entrySheet),
        "quiet",
      ),
  );
}

/** @param {Tournament} about */
function podium({ podium: laureates }) {
  const step = (/** @type {number} */ place) => {
    const names = laureates.filter((it) => it[0] === place).map((it) => it[1]);
    return (
      names.length > 0 &&
      h(
        `div.step.place-${place}`,
        null,
        names.length === 1 && face({ name: names[0], phone: false }),
        names.slice(0, MOST_ON_STEP).map((name) => h("b", null, name)),
        names.length > MOST_ON_STEP &&
          h("span.small", null, say("phone-event-more", { count: names.length - MOST_ON_STEP })),
        h("span.plinth", null, place),
      )
    );
  };
  return laureates.length > 0 && h("div.card.podium", { id: "podium" }, [2, 1, 3].map(step));
}

/** @type {(id: string, head: Child[], ...rows: (Child | Child[])[]) => Tree} */
function listCard(id, [heading, ...columns], ...rows) {
  const labels = columns.map((label) => label && h("span.figure", null, label));
  return h("div.card.list", { id }, h("div.line.top", null, h("h3.who", null, heading), labels), ...rows);
}

/** @type {(name: string, own: boolean, note?: string | null) => Tree} */
function who(name, own, note) {
  const you = own && h("span.tag.urgent", null, say("phone-event-you"));
  return h(
    "span.who",
    null,
    h("span.name", null, h("b", null, name), you),
    note && h("span.under", null, note),
  );
}

/** @param {Floor[0] | undefined} state */
function stateText(state) {
  if (typeof state === "number") return say("phone-event-plies", { count: state });
  const texts = {
    absent: say("phone-event-absent"),
    unready: say("phone-event-unready"),
    adrift: say("phone-event-adrift"),
    ended: say("phone-event-ended"),
  };
  return state && texts[state];
}

/** @type {(pairings: Pairings, about: Tournament) => Tree} */
function pairingsView({ heading, boards, own, notes }, { seated }) {
  const row = (
    /** @type {Pairings["boards"][0]} */ [first, second, points, note],
    /** @type {number} */ n,
  ) => {
    const state = (parts.floor || [])[n];
    const live = !points && stateText(state);
    const visits = seated ? n === own : state !== null && state !== undefined && state !== "adrift";
    const side = (/** @type {string} */ name, /** @type {number} */ at) =>
      h(
        "span.side",
        { class: points && points[at] === 2 && "won" },
        h("span", null, name),
        points && h("b", null, points[at]),
      );
    return h(
      visits ? "button.line" : "div.line",
      {
        id: `board-${n + 1}`,
        class: n === own && "own",
        onclick: visits && act(() => askTournament(seated ? "close" : { watch: n })),
      },
      h("span.rank", null, n + 1),
      h("span.who", null, side(first, 0), side(second, 1)),
      h(
        "span.state",
        null,
        live && h("span.tag", { class: typeof state === "number" ? "good" : "warning" }, live),
        note && h("span.small", null, note),
      ),
      h("span.visit", null, visits && icon(seated ? "on" : "eye")),
    );
  };
  return listCard(
    "pairings",
    [heading],
    boards.map(row),
    notes.map((text) => h("p.small", null, text)),
  );
}

/** @param {Standings} standings */
function standingsView({ heading, tieBreaks, rows, own }) {
  const row = (/** @type {Standings["rows"][0]} */ given, /** @type {number} */ index) => {
    const [place, name, note, points, figures] = given;
    const detail = (/** @type {string} */ label, /** @type {string | number} */ figure) =>
      h("p.lot", null, h("b", null, label), h("span", null, figure === "" ? "–" : figure));
    const details = () =>
      sheet(
        name,
        note && h("p.soft", null, note),
        h(
          "div",
          null,
          detail(say("sheet-place"), place),
          detail(say("sheet-points"), points),
          tieBreaks.map((label, at) => detail(label, figures[at])),
        ),
      );
    return h(
      "button.line",
      { id: `row-${index + 1}`, class: index === own && "own", onclick: act(open(details)) },
      h("span.rank", null, place),
      who(name, index === own, note),
      h("b.figure", null, points),
      figures.length > 0 && h("span.figure", null, figures[0]),
    );
  };
  return listCard("standings", [heading, say("sheet-points"), tieBreaks[0]], rows.map(row));
}

/** @param {Standings} standings */
function teamsView({ teams, ownTeam, teamsKey }) {
  const row = (
    /** @type {Standings["teams"][0]} */ [place, team, members, sum],
    /** @type {number} */ index,
  ) =>
    h(
      "div.line",
      { class: index === ownTeam && "own" },
      h("span.rank", null, place),
      who(team, index === ownTeam, members),
      h("b.figure", null, sum),
    );
  return listCard(
    "teams",
    [say("sheet-teams"), say("sheet-sum")],
    teams.map(row),
    h("p.small", null, teamsKey),
  );
}

/** @type {(entrants: Entrants, about: Tournament) => Tree} */
function entrantsView({ rows, own }, { organiser }) {
  const row = (/** @type {Entrants["rows"][0]} */ [name, team, state], /** @type {number} */ index) =>
    h(
      "div.line",
      { class: index === own && "own" },
      h("span.rank", null, index + 1),
      who(name, index === own, team),
      state && h("span.tag", null, state),
    );
  return listCard(
    "entrants",
    [`${say("phone-event-entrants")} ${rows.length}`],
    rows.map(row),
    h("p.small", null, rows.length > 0 ? organiser : say("phone-event-nobody")),
  );
}
