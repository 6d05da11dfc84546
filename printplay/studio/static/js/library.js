// What can be done with whole projects: list, open, save, copy, remove and restore them.

import { settled } from "./actions.js";
import { ServerError, addressOf, call, fetchFile, upload } from "./api.js";
import { download } from "./parts.js";
import { goToNew, isFirstPage } from "./routes.js";
import { change, changeScreen, listen, now, until } from "./store.js";
import { forgetOldWork, oldWork } from "./unsent.js";

const IDLE_MS = 3_000;

/** @param {Partial<State["library"]>} parts */
const changeLibrary = (parts) => change({ library: { ...now().library, ...parts } });

/** @param {string} id */
export const pictureAddress = (id) => `/api/recent/${encodeURIComponent(id)}/picture`;

/**
 * One at a time. If it cannot be done, the page says why.
 * @param {string} doing
 * @param {string} subject
 * @param {() => Promise<unknown>} work
 */
async function attempt(doing, subject, work) {
  if (now().library.doing === doing && now().library.subject === subject) return; // a double click
  change({ error: "" });
  while (now().library.doing) await until(({ library }) => !library.doing);
  changeLibrary({ doing, subject });
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    change({ error: error.message });
  } finally {
    changeLibrary({ doing: "" });
  }
}

async function listRecent() {
  const listing = now().library.listing + 1;
  changeLibrary({ listing });
  const { projects } = await call("GET", "/api/recent");
  if (listing === now().library.listing) changeLibrary({ recent: projects });
}

/** @param {string} id */
export async function drawPicture(id) {
  const { picture } = await call("POST", pictureAddress(id));
  const recent = now().library.recent.map((each) =>
    each.id === id ? { ...each, picture, isPictureOld: false } : each,
  );
  changeLibrary({ recent });
}

/** @param {NamedFile[]} files */
export const openFiles = (files) =>
  attempt("Opening", files[0][0], async () => {
    const { id, told, error } = await call("POST", "/api/opened", { upload: await upload(files) });
    if (error) return change({ error });
    if (now().route.project) return; // the user has gone on; it is among the recent ones
    goToNew(id, told);
  });

export const saveProject = () =>
  attempt("Packing", "", async () => {
    if (!(await settled())) return;
    const { snapshot, catalogue } = now();
    if (!snapshot) return;
    const zip = await fetchFile(`${addressOf(snapshot.id)}/zip`);
    const title = snapshot.project.name || snapshot.title;
    const name = `${title.replace(/[\s\\/:*?"<>|.]+/g, " ").trim() || "project"}.zip`;
    download(zip, name);
    if (snapshot.refused.length)
      change({
        error: `It is saved without what could not be used. ${snapshot.refused[0].message}`,
      });
    else if (zip.size > catalogue.mostUploaded * 0.99)
      change({
        error: `It is saved, but is too large for Open. To open it, run: printplay studio "${name}"`,
      });
  });

/** @param {RecentProject} project */
export const copyProject = ({ id }) =>
  attempt("Copying", id, async () => {
    await settled();
    await call("POST", `${addressOf(id)}/copy`);
    await listRecent();
  });

/** @param {RecentProject} project */
export const removeProject = ({ id }) =>
  attempt("Removing", id, async () => {
    await settled();
    await listRecent(); // it may just have been renamed
    const removed = now().library.recent.filter((each) => each.id === id);
    await call("DELETE", addressOf(id));
    await listRecent();
    changeLibrary({ removed: [...now().library.removed, ...removed] });
  });

/** @param {RecentProject} project */
export const restoreProject = ({ id }) =>
  attempt("Bringing it back", id, async () => {
    await call("POST", `${addressOf(id)}/restore`);
    await listRecent();
    changeLibrary({ removed: now().library.removed.filter((each) => each.id !== id) });
  });

/** The old data stays in the browser until all of it is on disk. */
async function takeOverOldWork() {
  const text = oldWork();
  if (!text) return;
  await attempt("Bringing in your earlier work", "", async () => {
    const takeover = await call("POST", "/api/takeover", { text });
    if (!takeover.failed.length && oldWork() === text) forgetOldWork();
    await listRecent();
    if (takeover.taken || takeover.failed.length) changeLibrary({ takeover });
    if (takeover.taken) changeScreen({ showsAllRecent: true });
  });
}

export function closeTakeover() {
  changeLibrary({ takeover: null });
}

export function saveOldWork() {
  download(new Blob([oldWork()]), "earlier work.json");
  forgetOldWork();
  closeTakeover();
}

/** Keeps the list up to date, and saves the picture of an open board whenever work pauses. */
export async function startLibrary() {
  if (oldWork() && !location.hash.startsWith("#/project/")) history.replaceState(null, "", "#/"); // a tab left open from 1.0 would start a new project
  if (isFirstPage()) await listRecent(); // first, so that nothing moves under the mouse
  let last = now();
  let pause = 0;
  listen((state) => {
    const { route, pending, snapshot } = state;
    const hasSaved = last.pending.length > 0 && !pending.length;
    if (!route.project && (route !== last.route || hasSaved)) listRecent();
    if (snapshot !== last.snapshot || state.typing || pending.length) {
      clearTimeout(pause);
      if (snapshot?.view && !now().isOffline) pause = setTimeout(drawPicture, IDLE_MS, snapshot.id);
    }
    last = state;
  });
  addEventListener("focus", () => void (now().route.project || listRecent()));
  takeOverOldWork();
}
