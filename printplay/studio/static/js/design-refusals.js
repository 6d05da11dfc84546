// Refused values whose controls are elsewhere. Each bars printing, so each needs a way out.

import { h } from "./dom.js";
import { putBackButton } from "./fields.js";
import { button } from "./parts.js";
import { goTo } from "./routes.js";
import { changeScreen, now, until } from "./store.js";
import { capitalised, message } from "./words.js";

/**
 * @param {string} step
 * @param {string} [designTab]
 */
async function show(step, designTab) {
  const { project } = now().route;
  if (now().route.step !== step) {
    const from = now().route;
    goTo(project, step);
    await until(({ route }) => route !== from);
  }
  changeScreen({ designTab });
}

/**
 * Once one has barred the way, those of this tab are listed too: they may be folded away.
 * @param {Opened} state
 * @param {string} [shownTab] The designer's, if that is the step.
 */
export const refusalsElsewhere = ({ snapshot, error }, shownTab) =>
  snapshot.refused.map(({ path, message: why, topic = "" }) => {
    const tab = capitalised(topic);
    const isHere = tab ? tab === shownTab : !shownTab || !["board", "space"].includes(path[0]);
    if (isHere && !(tab && error)) return null;
    const quiet = { class: "quiet" };
    return h(
      "div",
      { key: path.join("/"), class: "note warning refused" },
      h("p", {}, "Something that you typed could not be used. ", message(why)),
      putBackButton(path),
      !isHere &&
        button(
          null,
          `Go to ${tab || "Make"}`,
          () => show(tab ? "design" : "make", tab || undefined),
          quiet,
        ),
    );
  });
