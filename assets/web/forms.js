// Choosing a game and its rules, for a new table or the present one; and a table's password.

import { h } from "./dom.js";
import { ask } from "./link.js";
import { button, chip, closing, field, form, frame } from "./sheets.js";
import { act, parts, say, ui } from "./state.js";

/** @import { Tree } from "./dom.js" */

const draft = { game: "", level: 0, watch: false };
const typed = { title: "", password: "", tried: "" };
/** @type {Setup} */
let setup = usual();

/** @returns {Setup} */
function usual() {
  return { rules: {}, options: { undo: true, watchers: true, watchers_heard: true } };
}

/** @type {(id: string, label: string, on: boolean, flip: () => unknown) => Tree} */
export function toggle(id, label, on, flip) {
  return h(
    "button.toggle",
    { id, type: "button", role: "switch", "aria-checked": String(on), onclick: act(flip) },
    h("span", null, label),
    h("i"),
  );
}

/** @type {(chosen: Game, spectators: boolean) => Tree} */
function ruleRows(chosen, spectators) {
  const { rules, options } = setup;
  const row = (/** @type {Game["rules"][0]} */ { key, label, choices }) => {
    const value = key in rules ? rules[key] : choices[0].value;
    const choose = (/** @type {string} */ other) =>
      other === choices[0].value ? Reflect.deleteProperty(rules, key) : (rules[key] = other);
    return h(
      "div",
      null,
      h("h3", null, label),
      h(
        "div.chips",
        null,
        choices.map((it) =>
          chip(`rule-${key}-${it.value}`, it.label, it.value === value, () => choose(it.value)),
        ),
      ),
      choices.filter((it) => it.value === value && it.about).map((it) => h("p.small", null, it.about)),
    );
  };
  /** @type {(name: keyof Options, label: string) => Tree} */
  const option = (name, label) =>
    toggle(`option-${name}`, label, options[name], () => (options[name] = !options[name]));
  return h(
    "div.stack",
    null,
    chosen.rules.map(row),
    h(
      "div",
      null,
      chosen.undo && option("undo", say("rules-undo")),
      spectators && option("watchers", say("rules-watchers")),
      spectators && options.watchers && option("watchers_heard", say("rules-watchers-heard")),
    ),
  );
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
      ruleRows(chosen, !alone),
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
    setup.rules = { ...(switches ? switches[id] : table.setup.rules) };
  };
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
        ruleRows(chosen, true),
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
