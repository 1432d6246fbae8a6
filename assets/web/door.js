// Getting in: the code, the nickname, a profile that is asked back, and the program for a laptop.

import { icon, mountains, seal } from "./art.js";
import { h } from "./dom.js";
import { MOST_TEAM } from "./entry.js";
import { connect, post } from "./link.js";
import { button, field, form, languageButton, open, sheet } from "./sheets.js";
import { draw, parts, say, stored, ui } from "./state.js";

/** @type {Door | null} */
let door = null;
/** From the QR code, or as typed. */
let key = new URLSearchParams(location.search).get("k");
/** The QR code is a tournament's. */
const enters = new URLSearchParams(location.search).has("e");
const typed = { code: "", name: stored.get("name") || "", team: stored.get("team") || "" };
let trouble = "";
/** The nickname belongs to a phone that was here before. */
let known = false;
let busy = true;

/**
 * Shows why if it fails, and returns whatever came.
 * @type {(path: string, body: object) => ReturnType<typeof post>}
 */
async function request(path, body) {
  busy = true;
  const unreachable = { reason: "unreachable", zh: say("phone-unreachable"), en: say("phone-unreachable") };
  const answer = await post(path, body).catch(() => ({ refusal: unreachable }));
  busy = false;
  trouble = answer.refusal ? answer.refusal[ui.lang] : "";
  return answer;
}

/** Asks how we stand, and goes in if we may. */
export async function knock() {
  const waited = Boolean(door && door.standing === "waiting");
  const { value, refusal } = await request("/door", { key, lang: ui.lang });
  const reason = refusal && refusal.reason;
  if (reason !== "unreachable") door = /** @type {Door | undefined} */ (value) || null;
  if (reason === "phone_stranger") trouble = "";
  if (waited && door && door.standing === "stranger") trouble = say("phone-claim-refused");
  ui.inside = Boolean(door && door.standing === "guest");
  if (ui.inside) {
    // Or a reload would lead to the QR code's table again.
    history.replaceState(null, "", "/");
    connect();
  } else if (reason === "unreachable" || (door && door.standing === "waiting")) {
    setTimeout(() => void knock(), 1000);
  }
  draw();
}

/** @param {boolean} claims */
async function enter(claims) {
  if (busy || !door) return;
  const name = typed.name.trim() || door.suggestion;
  const { refusal } = await request("/enter", { key, name, claims });
  known = Boolean(refusal && refusal.reason === "phone_name_known");
  if (refusal) return draw();
  stored.set("name", name);
  stored.set("team", typed.team.trim());
  await knock();
}

/** @param {string} why */
export function turnAway(why) {
  door = key = ui.sheet = null;
  ui.inside = known = false;
  trouble = why;
  Object.keys(parts).forEach((name) => Reflect.deleteProperty(parts, name));
}

export function doorScreen() {
  const laptop = matchMedia("(min-width: 700px) and (min-height: 500px)").matches;
  const program = door && door.program;
  return h(
    "main.door",
    { key: "door" },
    h(
      "div.welcome",
      null,
      mountains(),
      seal(),
      h("h1", null, say("hall-name")),
      h("p", null, door ? say("phone-welcome", { name: door.lender }) : say("hall-tagline")),
    ),
    h(
      "div.entrance",
      null,
      h("div.card", null, question()),
      laptop && program && h("div.card", null, h("h2", null, say("phone-program")), programRows()),
      door && h("p.small", { id: "trust" }, door.trust),
      /MicroMessenger/.test(navigator.userAgent) && h("p.small", { id: "wechat" }, say("phone-wechat")),
      h(
        "div.row",
        null,
        languageButton(() => (door ? void refreshDoor() : (trouble = ""))),
        !laptop && program && button("program", say("phone-program"), open(programSheet), "quiet"),
      ),
    ),
  );
}

function question() {
  const problem = trouble && h("p.problem", { role: "alert" }, trouble);
  if (!door) {
    const submit = () => {
      key = typed.code.trim() || null;
      if (!busy) void knock();
    };
    return form(
      "code",
      submit,
      h("h2", null, say("phone-code-title")),
      h("p.soft", null, say("phone-code-text")),
      field("code", typed, "code", {
        inputmode: "numeric",
        maxlength: 32,
        placeholder: "000 000",
        "aria-label": say("phone-code-title"),
      }),
      problem,
      h("button.primary", { id: "knock" }, say("ui-ok")),
    );
  }
  if (door.standing === "waiting") {
    return h(
      "div.stack",
      { id: "claiming" },
      h("div.spinner"),
      h("p", null, say("phone-claim-waiting", { name: door.lender })),
    );
  }
  return form(
    "name",
    () => void enter(false),
    h("h2", null, say("phone-name-title")),
    field("name", typed, "name", {
      maxlength: 64,
      placeholder: door.suggestion,
      enterkeyhint: "go",
      "aria-label": say("nickname-hint"),
    }),
    enters &&
      field("team-name", typed, "team", {
        maxlength: MOST_TEAM,
        placeholder: say("phone-event-team-optional"),
        enterkeyhint: "go",
        "aria-label": say("phone-event-team"),
      }),
    problem,
    known && button("claim", say("phone-claim"), () => void enter(true)),
    h("button.primary", { id: "enter" }, enters ? say("phone-event-enter-now") : say("nickname-enter")),
  );
}

export function programSheet() {
  return sheet(say("phone-program"), programRows());
}

function programRows() {
  const program = door && door.program;
  const link = key && !ui.inside ? `/download?k=${encodeURIComponent(key)}` : "/download";
  return (
    program &&
    h(
      "div.stack",
      null,
      h("p", null, program.what),
      h(
        "a.button",
        { id: "download", href: link, download: program.name },
        icon("download"),
        say("phone-download", { name: program.name }),
      ),
      h("p.soft", null, program.how),
      h("p.soft", null, program.check),
      h("code", { id: "sha256" }, program.sha256.replace(/.{8}(?!$)/g, "$& ")),
    )
  );
}

/** Has the words about the program again, in the present language. */
export async function refreshDoor() {
  const { value } = await request("/door", { key, lang: ui.lang });
  door = /** @type {Door | undefined} */ (value) || door;
  draw();
}
