// Downloads Python and the game, all at once, and starts the interpreter.

export class DownloadError extends Error {
  constructor(url, cause) {
    super(`${url}: ${cause?.message ?? cause}`);
  }
}

const absolute = (url) => new URL(url, document.baseURI).href;

/** Each method fetches one {url, size} and tells the loading bar. */
export class Downloads {
  #progress;

  constructor(progress) {
    this.#progress = progress;
  }

  async #attempt({ url }, action) {
    try {
      return await action(absolute(url));
    } catch (error) {
      throw new DownloadError(url, error);
    }
  }

  /** The response, untouched so that compiled code can be cached, and a promise of its end. */
  async response(file) {
    const response = await this.#attempt(file, async (url) => {
      const answer = await fetch(url);
      if (!answer.ok) throw new Error(`the server answered ${answer.status}`);
      return answer;
    });
    const reader = response.clone().body.getReader();
    const complete = this.#attempt(file, async () => {
      let received = 0;
      for (let chunk; !(chunk = await reader.read()).done; received += chunk.value.length) {
        this.#progress.advance(chunk.value.length * (file.weight / file.size));
      }
      if (received !== file.size) throw new Error(`got ${received} of ${file.size} bytes`);
      this.#progress.advance(1); // Covers the rounding in the sum above.
    });
    return { response, complete };
  }

  /** A zip of bytecode. It is gzipped as a whole, which is smaller and quicker to import from. */
  async archive(file) {
    const { response, complete } = await this.response(file);
    const unpacked = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    const [buffer] = await Promise.all([
      this.#attempt(file, () => unpacked.arrayBuffer()),
      complete,
    ]);
    return new Uint8Array(buffer);
  }

  async module(file) {
    const module = await import(absolute(file.url)).catch((error) => {
      throw error instanceof TypeError ? new DownloadError(file.url, error) : error;
    });
    this.#progress.advance(file.weight);
    return module;
  }

  async stylesheet(file) {
    await this.#attempt(file, (href) => {
      return new Promise((onload, reject) => {
        const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
        Object.assign(link, { onload, onerror: () => reject("did not load") });
        document.querySelector("link[rel=stylesheet]").before(link);
      });
    });
    this.#progress.advance(file.weight);
  }
}

/**
 * Pyodide fetches its own files, reports no progress, and on a failure logs a warning and waits
 * forever. So while it starts, it is handed our downloads, and its WebAssembly call is watched.
 */
async function withOwnDownloads(responses, start) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = (url, options) => responses.get(String(url)) ?? fetch(url, options);
      WebAssembly.instantiateStreaming = (...args) => {
        const instance = instantiateStreaming(...args);
        instance.catch(reject);
        return instance;
      };
      start().then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function startPython(files, lockFileContents, downloads) {
  const wasm = downloads.response(files.wasm);
  const wasmComplete = wasm.then(({ complete }) => complete);
  const library = downloads.archive(files.library);
  const app = downloads.archive(files.app);
  const modules = Promise.all([downloads.module(files.loader), downloads.module(files.glue)]);

  async function start() {
    const [[{ loadPyodide }, glue], { response }] = await Promise.all([modules, wasm]);
    const stdLibURL = absolute(files.library.url);
    const responses = new Map([
      [absolute(files.wasm.url), Promise.resolve(response)],
      [stdLibURL, library.then((bytes) => new Response(bytes))],
    ]);
    const options = {
      indexURL: new URL(".", absolute(files.wasm.url)).href,
      createPyodideModule: glue.default,
      lockFileContents,
      stdLibURL,
    };
    return withOwnDownloads(responses, () => loadPyodide(options)).catch(async (error) => {
      await wasmComplete; // If the download broke, that is the cause to report.
      throw error;
    });
  }

  const [python, appBytes] = await Promise.all([start(), app, library, wasmComplete]);
  // The whole game stays in memory, so an update can never pull a module from under this tab.
  python.FS.writeFile("/lib/app.zip", appBytes, { canOwn: true });
  return python;
}
