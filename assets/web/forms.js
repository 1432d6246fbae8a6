// Choosing a game and its rules, for a new table or the present one; and a table's password.

import { h } from "./dom.js";
import { ask } from "./link.js";
import { resetRules, ruleRows } from "./rules.js";
import { button, chip, closing, field, form, frame, toggle } from "./sheets.js";
import { parts, say, ui } from "./state.js";

/** @import { Tree } from "./dom.js" */

const draft = { game: "", level: 0, watch: false };
const typed = { title: "", password: "", tried: "" };
/** @type {Setup} */
let setup = usual();

/** @returns {Setup} */
function usual() {
  resetRules();
  return { rules: {}, options: { undo: true, watchers: true, watchers_heard: false } };
}

/**
 * @param {boolean} alone Against the computer.
 * @param {Person} [rival] Whom to challenge.
 */
export function openCreate(alone, rival) {
  setup = usual();
  ui.sheet = () => createSheet(alone, rival);
}

/** @type {(alone: boolean, rival?: Person) => Tree} */
function createSheet(alone, rival) {
  const { games = [] } = parts;
  const chosen = games.find((it) => it.id === draft.game) || games[0];
  const choose = (/** @type {string} */ id) => {
    // Games differ in how many levels they have.
    if (id !== chosen.id) draft.level = 0;
    draft.game = id;
    setup = usual();
  };
  const computer = alone ? chosen.levels[draft.level].level : null;
  const create = () => {
    const table = {
      game: chosen.id,
      ...setup,
      title: typed.title,
      password: typed.password,
      watch: draft.watch,
      computer,
    };
    ask(rival ? { challenge: [rival.id, table] } : { create: table });
  };
  const title = rival ? say("person-challenge-title", { name: rival.face.name }) : say("hall-create");
  return frame(
    { key: "create", tall: true },
    h("h2", null, alone ? say("phone-computer") : title),
    h(
      "div.body.stack",
      null,
      gameChips(chosen, choose),
      alone &&
        h(
          "div",
          null,
          h("h3", null, say("computer-level-title")),
          h(
            "div.chips",
            null,
            chosen.levels.map((it, index) =>
              chip(`level-${index + 1}`, it.label, index === draft.level, () => (draft.level = index)),
            ),
          ),
        ),
      ruleRows(chosen, setup, !alone),
      !alone &&
        h(
          "div.stack",
          null,
          toggle("only-watch", say("create-only-watch"), draft.watch, () => (draft.watch = !draft.watch)),
          field("title", typed, "title", {
            maxlength: 32,
            placeholder: say("create-name"),
            "aria-label": say("create-name"),
          }),
          field("password", typed, "password", {
            maxlength: 64,
            placeholder: say("create-password"),
            "aria-label": say("create-password"),
          }),
        ),
    ),
    h(
      "div.foot",
      null,
      button("open-table", alone ? say("create-start") : say("create-open"), closing(create), "primary"),
    ),
  );
}

/** @type {(chosen: Game, choose: (id: string) => unknown) => Tree} */
function gameChips(chosen, choose) {
  const { games = [] } = parts;
  return h(
    "div.games",
    null,
    games.map((it) => chip(`game-${it.id}`, it.name, it === chosen, () => choose(it.id))),
  );
}

/** @param {Table} table */
export function setupTitle({ evening }) {
  return evening ? say("phone-setup") : say("table-rules-title");
}

/** @param {Table} table */
export function openSetup(table) {
  const switches = table.evening && table.evening.switches;
  let wanted = table.game;
  const choose = (/** @type {string} */ id) => {
    wanted = id;
    resetRules();
    setup.rules = { ...(switches && id !== table.game ? switches[id] : table.setup.rules) };
  };
  resetRules();
  setup = { rules: { ...table.setup.rules }, options: { ...table.setup.options } };
  ui.sheet = () => {
    const { games = [] } = parts;
    const chosen = games.find((it) => it.id === wanted);
    if (!chosen) return null;
    const same = wanted === table.game;
    const apply = () => ask({ table: same ? { configure: setup } : { switch: { game: wanted, ...setup } } });
    const label = same ? say("ui-ok") : say("phone-switch-to", { name: chosen.name });
    return frame(
      { key: "setup", tall: true },
      h("h2", null, setupTitle(table)),
      h(
        "div.body.stack",
        null,
        switches && gameChips(chosen, choose),
        !same && h("p.small", null, say("phone-switch-text")),
        ruleRows(chosen, setup, true),
      ),
      h("div.foot", null, button("apply", label, closing(apply), "primary")),
    );
  };
}

/** @param {string | null} why The last one failed. */
export function passwordSheet(why) {
  return frame(
    { key: "password", dismiss: () => ask({ password: null }) },
    h("h2", null, say("password-title")),
    h(
      "div.body",
      null,
      form(
        "unlock",
        () => typed.tried && ask({ password: typed.tried }),
        h("p.soft", null, say("phone-password-text")),
        field("table-password", typed, "tried", {
          maxlength: 64,
          placeholder: say("password-hint"),
          "aria-label": say("password-hint"),
        }),
        why && h("p.problem", { role: "alert" }, why),
        h("button.primary", { id: "unlock" }, say("address-join")),
      ),
    ),
  );
}
