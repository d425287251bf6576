// The two ways to the host. Neither repeats a message: after any failure a new link is opened.

/** @typedef {{send(message: object): void, close(): void}} Link */
/** @typedef {(heard: (message: any) => void, lost: () => void) => Link} Transport */

/** @type {Transport} */
export function socket(heard, lost) {
  const wire = new WebSocket(`ws://${location.host}/socket`);
  wire.onmessage = (event) => heard(JSON.parse(event.data));
  wire.onclose = lost;
  return {
    send(message) {
      if (wire.readyState === WebSocket.OPEN) wire.send(JSON.stringify(message));
    },
    close() {
      wire.onmessage = wire.onclose = null;
      wire.close();
    },
  };
}

/** @type {Transport} */
export function polling(heard, lost) {
  const control = new AbortController();
  const { signal } = control;

  /** @param {string} path @param {string} [body] */
  async function post(path, body) {
    const answer = await fetch(path, { method: "POST", body, signal });
    if (!answer.ok) throw new Error(answer.statusText);
    return answer.json();
  }

  const key = post("/open");
  /** @type {Promise<unknown>} */
  let sending = key;

  function fail() {
    if (signal.aborted) return;
    control.abort();
    lost();
  }

  async function listen() {
    for (;;) {
      for (const message of await post(`/poll/${await key}`)) {
        if (!signal.aborted) heard(message);
      }
    }
  }

  listen().catch(fail);
  return {
    send(message) {
      // One at a time, since requests can overtake each other.
      const body = JSON.stringify(message);
      sending = sending.then(async () => post(`/send/${await key}`, body)).catch(fail);
    },
    close: () => control.abort(),
  };
}
