// What is seldom needed, behind the button at the top right.

import { icon } from "./art.js";
import { inviteSheet } from "./chat.js";
import { h } from "./dom.js";
import { programSheet, refreshDoor } from "./door.js";
import { openSetup, setupTitle } from "./forms.js";
import { ask } from "./link.js";
import { openPrimer } from "./primer.js";
import { askButton, button, chip, closing, languageButton, open, sheet, toggle } from "./sheets.js";
import { isMuted, setMuted } from "./sound.js";
import { game, hasSides, parts, say, stored, ui } from "./state.js";
import { historySheet } from "./tournaments.js";

/** `theme.js` acts on the choice. */
function themeRow() {
  const { dataset } = document.documentElement;
  const choice = (/** @type {string} */ theme, /** @type {string} */ label) =>
    chip(`theme-${theme}`, label, dataset.theme === theme, () => {
      dataset.theme = theme;
      stored.set("theme", theme);
    });
  return h(
    "div.chips.themes",
    null,
    h("span", null, say("settings-theme")),
    choice("system", say("settings-theme-system")),
    choice("day", say("settings-theme-day")),
    choice("night", say("settings-theme-night")),
  );
}

export function commonRows() {
  const spoken = () => {
    ask({ lang: ui.lang });
    void refreshDoor();
  };
  return h(
    "div.stack",
    null,
    themeRow(),
    h(
      "div.row",
      null,
      toggle("sound", say("table-sound"), !isMuted(), () => setMuted(!isMuted())),
      languageButton(spoken),
    ),
    h("p.small", null, parts.me && parts.me.trust),
  );
}

export function hallMenu() {
  return sheet(
    say("hall-more"),
    h(
      "div.choices",
      null,
      button("rules", say("help-rules"), () => openPrimer()),
      button("program", say("phone-program"), open(programSheet)),
      parts.history &&
        parts.history.length > 0 &&
        button("history", say("phone-event-history"), open(historySheet)),
    ),
    commonRows(),
  );
}

export function tableMenu() {
  const { table } = parts;
  return table
    ? sheet(
        table.title || table.name,
        h("p.soft", null, table.rules),
        h(
          "div.choices",
          null,
          button("rules", say("help-rules"), () => openPrimer(table.game)),
          hasSides() &&
            button(
              "flip",
              say("table-rotate"),
              closing(() => (ui.turned += 1)),
            ),
          table.invites && button("invite", say("invite-title"), open(inviteSheet)),
          table.hosts && table.idle && button("setup", setupTitle(table), () => openSetup(table)),
          table.review && table.together && askButton(table.together),
          table.result && button("record", say("phone-record"), open(recordSheet)),
          [...table.buttons.filter(isRare), ...table.menu].map(askButton),
        ),
        commonRows(),
      )
    : null;
}

/**
 * Whether a button of the running game belongs in the menu, and not under the board.
 * @param {Button} given
 */
export function isRare({ id }) {
  return id === "restart" || Boolean(parts.table && parts.table.live);
}

export function recordSheet() {
  const { formats = [] } = game() || {};
  const link = (/** @type {string} */ label, /** @type {number} */ index) =>
    h("a.button", { id: `format-${index}`, href: `/record/${index}`, download: "" }, icon("download"), label);
  return sheet(
    say("phone-record"),
    formats.map(link),
    /MicroMessenger/.test(navigator.userAgent) &&
      h("p.small", null, parts.study ? say("phone-study-wechat") : say("phone-wechat-download")),
  );
}
