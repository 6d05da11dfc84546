// Talking to the server.

import { change, now } from "./store.js";

const RETRY_MS = 1_000;
const RESTARTED = 410;

export class ServerError extends Error {
  status = 0;
}

/**
 * While the studio is not running, it keeps trying, so that nothing that was asked for is lost.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function answered(address, request) {
  for (;;) {
    const answer = await fetch(address, request)
      .then(async (response) => ({ response, content: await response.blob() }))
      .catch(() => null);
    if (now().isOffline === Boolean(answer)) change({ isOffline: !answer });
    if (answer?.response.ok) return answer.content;
    if (answer) throw await errorOf(answer.response, answer.content);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {Response} response
 * @param {Blob} content
 */
async function errorOf({ status, statusText }, content) {
  const isJson = content.type.includes("json");
  const error = new ServerError(isJson ? JSON.parse(await content.text()).error : statusText);
  return Object.assign(error, { status });
}

/** @param {string} address */
export const fetchFile = (address) => answered(address);

/**
 * @param {string} method
 * @param {string} address
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, address, body) {
  const sent = body instanceof FormData ? body : body && JSON.stringify(body);
  return JSON.parse(await (await answered(address, { method, body: sent })).text());
}

/**
 * Starts a job and follows it to its end. `isWanted` is told its progress, and may stop it.
 * @param {string} address
 * @param {object} body
 * @param {(share: number | null) => boolean} isWanted
 * @returns {Promise<{ result?: any, error?: string, stopped?: boolean }>}
 */
export async function runJob(address, body, isWanted) {
  try {
    let job = await call("POST", address, body);
    while (!job.done)
      job = await call(isWanted(job.share) ? "GET" : "DELETE", `/api/jobs/${job.id}`);
    return job;
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    return error.status === RESTARTED ? runJob(address, body, isWanted) : { error: error.message };
  }
}

/**
 * Gives the key under which the server holds them.
 * @param {readonly NamedFile[]} files
 * @returns {Promise<string>}
 */
export async function upload(files) {
  const limit = now().catalogue.mostUploaded;
  if (files.reduce((bytes, [, file]) => bytes + file.size, 0) > limit * 0.99)
    throw new ServerError(
      `That is over the limit of ${limit / 1e6} MB. Send fewer files at a time.`,
    );
  const form = new FormData();
  for (const [name, file] of files) {
    // Read now, since a file that has gone would look like a studio that has stopped.
    const content = await file.arrayBuffer().catch(() => {
      throw new ServerError(`${name} cannot be read. Choose it again.`);
    });
    form.append("file", new Blob([content]), name);
  }
  return (await call("POST", "/api/uploads", form)).upload;
}

/** @param {string} project */
export const addressOf = (project) => `/api/projects/${encodeURIComponent(project)}`;
