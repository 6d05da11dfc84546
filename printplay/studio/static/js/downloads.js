// Asking for a project's files, and handing them to the user.

import { settled } from "./actions.js";
import { ServerError, fetchFile } from "./api.js";
import { download } from "./parts.js";
import { isDeck, obstacle } from "./project.js";
import { answerTo, awaited, forget } from "./queries.js";
import { change, changeScreen, now } from "./store.js";

/**
 * @param {Opened} state
 * @returns {Query}
 */
export function filesQuery(state, form = "pdf") {
  const uses = [{ ...state.snapshot.project, name: "", favourites: [] }];
  return { name: `${form} files`, kind: isDeck(state) ? "deck" : "kit", uses, body: { form } };
}

/**
 * Downloads a file of the project as it will be once all that was typed or asked for is in it.
 * @param {string} form
 * @param {string} name
 */
export async function downloadFile(form, name) {
  const { route } = now();
  changeScreen({ wantedForm: form });
  for (let isSought = true; isSought && (await settled()) && now().route === route;) {
    const state = /** @type {Opened} */ (now());
    isSought = await sought(state, filesQuery(state, form), name);
  }
  changeScreen({ wantedForm: undefined });
}

/**
 * Gives whether to try again.
 * @param {Opened} state
 * @param {Query} query
 * @param {string} name
 */
async function sought(state, query, name) {
  if (obstacle(state)) return failed(obstacle(state));
  if (answerTo(state, query).stopped) forget(query.name);
  const answer = await awaited(state, query);
  const latest = /** @type {Opened} */ (now());
  if (!answer || latest.pending.length || !latest.snapshot) return true;
  if (JSON.stringify(filesQuery(latest).uses) !== JSON.stringify(query.uses)) return true;
  const { error, result } = answer;
  if (!result?.files?.includes(name)) return failed(error ?? result?.faults?.[0].message ?? "");
  try {
    download(await fetchFile(`/made/${result.build}/${name}`), name);
    return false;
  } catch (fault) {
    if (!(fault instanceof ServerError) || fault.status !== 404) throw fault;
    forget(query.name); // the studio was started again, or has made many files since
    return true;
  }
}

/** @param {string} error */
function failed(error) {
  change({ error });
  return false;
}
