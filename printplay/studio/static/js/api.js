// Talking to the server.

const GONE =
  "The studio is not answering. Start it again with “printplay studio”; your work is kept.";

export async function call(method, address, body) {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(address, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: isJson ? { "Content-Type": "application/json" } : {},
  }).catch(() => {
    throw new Error(GONE);
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// One kind of job, of which only the latest counts: a slow old answer never replaces a newer one.
export class Latest {
  #turn = 0;

  // `status` is told of progress and of errors.
  constructor(kind, status) {
    this.kind = kind;
    this.status = status;
    this.isBusy = false;
    this.error = null;
  }

  // The result, or null if the job failed or was overtaken.
  async run(request, doing = "Working") {
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn;
    this.isBusy = true;
    this.error = null;
    this.status?.busy(doing, null, () => this.stop());
    let job;
    try {
      job = await call("POST", `/api/jobs/${this.kind}`, request);
      while (!job.done && isCurrent()) {
        this.status?.busy(doing, job.share, () => this.stop());
        job = await call("GET", `/api/jobs/${job.id}`);
      }
      if (!job.done) await call("DELETE", `/api/jobs/${job.id}`);
    } catch (error) {
      job = { error: error.message };
    }
    if (!isCurrent()) return null;
    this.isBusy = false;
    this.error = job.error ?? null;
    if (job.error) this.status?.fail(job.error);
    else this.status?.clear();
    return job.result ?? null;
  }

  stop() {
    this.#turn++;
    if (this.isBusy) this.status?.clear();
    this.isBusy = false;
  }
}
