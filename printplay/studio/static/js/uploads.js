// Choosing or dropping files and folders, and sending them to the server.

import { call } from "./api.js";
import { button, h } from "./dom.js";

// `chosen` is given [name, file] pairs.
export function chooser(name, words, chosen, { accept, ...attributes } = {}) {
  const input = h("input", { type: "file", multiple: true, hidden: true, accept });
  input.addEventListener("change", () => {
    const files = [...input.files].map((file) => [file.name, file]);
    input.value = "";
    if (files.length) chosen(files);
  });
  return h(
    "span",
    { class: "chooser" },
    button(name, words, () => input.click(), attributes),
    input,
  );
}

export function acceptDrops(zone, chosen) {
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("dropping");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("dropping"));
  zone.addEventListener("drop", async (event) => {
    event.preventDefault();
    zone.classList.remove("dropping");
    // The browser empties these once the event is over, so all are taken before any waiting.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    const files = (await Promise.all(dropped.map((each) => filesIn(each, "")))).flat();
    if (files.length) chosen(files);
  });
  return zone;
}

async function filesIn(entry, folder) {
  if (entry.name.startsWith(".") || entry.name.startsWith("~$")) return []; // hidden, or a lock
  if (entry instanceof File) return [[entry.name, entry]];
  if (entry.isFile) return [[folder + entry.name, await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const some = await new Promise(reader.readEntries.bind(reader));
    if (!some.length) return found;
    for (const each of some) found.push(...(await filesIn(each, `${folder}${entry.name}/`)));
  }
}

// Adds to the uploads with that key, if there are any. Gives { files, names }, or null.
export async function upload(key, files, limit, status) {
  if (files.reduce((bytes, [, file]) => bytes + file.size, 0) > limit * 0.99) {
    status.fail(`That is over the limit of ${limit / 1e6} MB. Send fewer files at a time.`);
    return null;
  }
  const form = new FormData();
  form.append("files", key ?? "");
  for (const [name, file] of files) form.append("file", file, name);
  status.busy("Reading your files", null, () => status.clear());
  try {
    const answer = await call("POST", "/api/uploads", form);
    status.clear();
    return answer;
  } catch (error) {
    status.fail(error.message);
    return null;
  }
}
