// One's own entry in a tournament: the class, the partner, skipping a round and withdrawing.

import { h } from "./dom.js";
import { commonRows } from "./menu.js";
import { openPrimer } from "./primer.js";
import { button, close, closing, confirm, field, form, open, sheet } from "./sheets.js";
import { parts, say, stored, ui } from "./state.js";
import { askTournament, enterTournament } from "./tournaments.js";

/** @import { Child } from "./dom.js" */

export const MOST_TEAM = 16;
const typed = { team: "" };

function shown() {
  return parts.tournament && parts.tournament.about;
}

/** @param {unknown} own */
function change(own) {
  return askTournament({ own });
}

/**
 * The one or two things that are worth doing now.
 * @type {(id: string, about: Tournament) => Child[]}
 */
export function nextSteps(id, { now, entry, seated }) {
  if (seated)
    return [button("to-board", say("phone-event-to-board"), () => askTournament("close"), "primary")];
  if (now.state === "open") {
    return [button("enter-now", say("phone-event-enter-now"), () => enterTournament(id), "primary")];
  }
  if (!entry || now.state === "unreachable") return [];
  return [
    entry.partners &&
      button(
        "partner",
        say("phone-event-choose"),
        open(partnerSheet),
        now.state === "single" ? "primary" : "",
      ),
    entry.team === "" && teamButton(entry),
    entry.skipping && skipButton(true),
    entry.rejoins && button("rejoin", say("phone-event-rejoin"), () => askTournament("rejoin")),
  ].filter(Boolean);
}

/** @param {Entry} entry */
function teamButton({ team }) {
  return button("team", team ? say("phone-event-team") : say("phone-event-give-team"), () => {
    typed.team = team || "";
    ui.sheet = teamSheet;
  });
}

/** @param {boolean} skipping */
function skipButton(skipping) {
  return button(
    skipping ? "unskip" : "skip",
    skipping ? say("phone-event-unskip") : say("phone-event-skip"),
    closing(() => change({ skip: !skipping })),
  );
}

function teamSheet() {
  const submit = () => {
    if (!change({ team: typed.team })) return;
    stored.set("team", typed.team.trim());
    close();
  };
  return sheet(
    say("phone-event-team"),
    form(
      "team",
      submit,
      h("p.soft", null, say("phone-event-team-text")),
      field("team-name", typed, "team", {
        maxlength: MOST_TEAM,
        enterkeyhint: "done",
        "aria-label": say("phone-event-team"),
      }),
      h("button.primary", { id: "save-team" }, say("ui-ok")),
    ),
  );
}

function partnerSheet() {
  const { partners = [] } = parts.entrants || {};
  const choice = (/** @type {Entrants["partners"][0]} */ [partner, name, team]) =>
    button(
      `partner-${partner}`,
      [name, team].filter(Boolean).join(" · "),
      closing(() => change({ partner })),
    );
  return sheet(
    say("phone-event-choose"),
    h("p.soft", null, say("phone-event-choose-text")),
    h("div.choices", null, partners.map(choice)),
  );
}

export function entrySheet() {
  const { entry } = shown() || {};
  if (!entry) return null;
  const { withdraws } = entry;
  const withdraw = (/** @type {string} */ cost) =>
    confirm(say("phone-event-withdraw-question"), cost, say("phone-event-withdraw"), () =>
      change("withdraw"),
    );
  const round = (/** @type {Entry["rounds"][0]} */ [number, result, opponent]) =>
    h("p.lot", null, h("span.under", null, number), h("b", null, opponent), h("span", null, result));
  return sheet(
    say("phone-event-mine"),
    h("p.soft", null, entry.facts),
    entry.rounds.length > 0 && h("div", null, entry.rounds.map(round)),
    h(
      "div.choices",
      null,
      entry.team !== null && teamButton(entry),
      entry.skipping !== null && skipButton(entry.skipping),
      withdraws && button("withdraw", say("phone-event-withdraw"), () => withdraw(withdraws), "danger"),
    ),
  );
}

export function tournamentMenu() {
  const about = shown();
  return about
    ? sheet(
        say("hall-more"),
        h("p", null, h("b", null, about.title)),
        h("p.soft", null, `${about.facts} · ${about.organiser}`),
        about.announcements.length > 0 && h("h3", null, say("phone-event-announcements")),
        about.announcements.map((text) => h("p.announced", null, text)),
        button("rules", say("help-rules"), () => openPrimer(about.game)),
        commonRows(),
      )
    : null;
}
