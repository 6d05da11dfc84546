// Asking for a project's files, and handing them to the user.

import { settled } from "./actions.js";
import { ServerError, fetchFile } from "./api.js";
import { button, download } from "./parts.js";
import { isDeck, obstacle } from "./project.js";
import { answerTo, awaited, forget } from "./queries.js";
import { change, changeScreen, now } from "./store.js";

export const TEST_SHEET = "test-sheet";

/** @type {Record<string, string>} The setting that each form has to itself. */
const OWN_SETTINGS = { png: "dpi", shop: "shop", tts: "tts-url" };

/**
 * @param {Opened} state
 * @returns {Query}
 */
export function filesQuery(state, form = "pdf") {
  const { exports, ...project } = state.snapshot.project;
  if (form === TEST_SHEET) return { name: form, kind: form, uses: [project.print] };
  const own = exports?.[OWN_SETTINGS[form]];
  const uses = [{ ...project, name: "", favourites: [] }, exports?.parts ?? {}, own];
  return { name: `${form} files`, kind: isDeck(state) ? "deck" : "kit", uses, body: { form } };
}

/**
 * The forms that downloads are waiting for.
 * @param {Opened} state
 */
export const awaitedForms = ({ screen }) => [...new Set(screen.downloads?.map(([form]) => form))];

/**
 * Why the answer has no files, or "".
 * @param {Answer} answer
 * @returns {string}
 */
export const faultOf = ({ isDone, error, result }) =>
  (isDone && (error ?? result?.faults?.[0]?.message)) || "";

/**
 * It keeps its place and its words while it waits, so that no click on it is lost.
 * @param {Opened} state
 * @param {string} words
 * @param {string} form
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export function downloadButton(state, words, form, name, attributes) {
  const isAwaited = Boolean(state.screen.downloads?.some((each) => each[1] === name));
  const pressed = () => downloadFile(form, name);
  return button(isAwaited ? "timer-sand" : "download", words, pressed, attributes);
}

/**
 * Downloads a file of the project as it will be once all that was typed or asked for is in it.
 * @param {string} form
 * @param {string} name
 */
async function downloadFile(form, name) {
  const { route, screen } = now();
  if (screen.downloads?.some((each) => each[1] === name)) return; // a double click
  changeScreen({ downloads: [...(screen.downloads ?? []), [form, name]] });
  const isHere = () => now().route === route;
  try {
    for (let isSought = true; isSought && (await settled()) && isHere();)
      isSought = await sought(/** @type {Opened} */ (now()), form, name);
  } finally {
    if (isHere())
      changeScreen({ downloads: now().screen.downloads?.filter((each) => each[1] !== name) });
  }
}

/**
 * Gives whether to try again.
 * @param {Opened} state
 * @param {string} form
 * @param {string} name
 */
async function sought(state, form, name) {
  const query = filesQuery(state, form);
  const isBarred =
    form !== TEST_SHEET || state.snapshot.refused.some(({ path }) => path[0] === "print");
  if (isBarred && obstacle(state)) return failed(obstacle(state));
  const earlier = answerTo(state, query);
  if (earlier.stopped || earlier.error) forget(query.name);
  const answer = await awaited(state, query);
  if (answer?.stopped) return false;
  const latest = /** @type {Opened} */ (now());
  if (!answer || latest.typing || latest.pending.length || !latest.snapshot) return true;
  if (JSON.stringify(filesQuery(latest, form).uses) !== JSON.stringify(query.uses)) return true;
  if (isBarred && obstacle(latest)) return failed(obstacle(latest));
  if (!answer.result?.files?.includes(name))
    return failed(faultOf(answer) || "With these settings there is no such file.");
  try {
    download(await fetchFile(`/made/${answer.result.build}/${name}`), name);
    return false;
  } catch (fault) {
    if (!(fault instanceof ServerError)) throw fault;
    if (fault.status !== 404) return failed(fault.message);
    forget(query.name); // the studio was started again, or has made many files since
    return true;
  }
}

/** @param {string} error */
function failed(error) {
  change({ error });
  return false;
}
