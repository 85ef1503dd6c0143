// Downloads Python and the game, all at once, and starts the interpreter.
import { CACHE } from "./cache-name.js";

export class DownloadError extends Error {
  constructor(url, cause) {
    super(`${url}: ${cause?.message ?? cause}`);
  }
}

const absolute = (url) => new URL(url, document.baseURI).href;

async function fromOfflineCache(url) {
  try {
    return await caches.match(absolute(url), { cacheName: CACHE });
  } catch {
    return undefined; // Storage is blocked, or the page is not on HTTPS.
  }
}

/** Each method fetches one {url, size} and tells the loading bar. */
export class Downloads {
  /** The large files that came over the network, as blobs by URL, for the offline cache. */
  fetched = new Map();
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

  /** Feed a response to `consume`. It gets the original, so that compiled code can be cached. */
  async #stream(file, consume) {
    // Reading the cache directly is twice as fast as asking the service worker to.
    const held = await fromOfflineCache(file.url);
    if (held) {
      this.#progress.advance(file.weight);
      return consume(held);
    }
    const response = await this.#attempt(file, async (url) => {
      const answer = await fetch(url);
      if (!answer.ok) throw new Error(`the server answered ${answer.status}`);
      return answer;
    });
    const counted = this.#attempt(file, () => this.#count(file, response.clone()));
    const consumed = consume(response);
    consumed.catch(() => {}); // If the download broke, that is the cause to report.
    this.fetched.set(absolute(file.url), await counted);
    return consumed;
  }

  async #count({ size, weight }, response) {
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
      this.#progress.advance(Math.ceil((chunk.length * weight) / size));
    }
    const blob = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    if (blob.size !== size) throw new Error(`got ${blob.size} of ${size} bytes`);
    return blob;
  }

  webAssembly(file) {
    return this.#stream(file, async (response) => {
      // Browsers compile a stream only under the right type, which not every server knows.
      return response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer());
    });
  }

  /** A zip of bytecode. It is gzipped as a whole, which is smaller and quicker to import from. */
  archive(file) {
    return this.#stream(file, ({ body }) => {
      const unpacked = new Response(body.pipeThrough(new DecompressionStream("gzip")));
      return this.#attempt(file, async () => new Uint8Array(await unpacked.arrayBuffer()));
    });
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
 * forever. So while it starts, its two fetches and its WebAssembly call get our downloads instead.
 */
async function loadFrom({ loadPyodide }, options, wasm, library) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, init) => {
        if (String(url) === options.stdLibURL) return new Response(library);
        return String(url).startsWith(options.indexURL) ? null : fetch(url, init);
      };
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(wasm, imports).then(
          (instance) => ({ instance, module: wasm }),
          reject,
        );
      loadPyodide(options).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function startPython(files, lockFileContents, downloads) {
  const [wasm, library, app, loader, glue] = await Promise.all([
    downloads.webAssembly(files.wasm),
    downloads.archive(files.library),
    downloads.archive(files.app),
    downloads.module(files.loader),
    downloads.module(files.glue),
  ]);
  const options = {
    indexURL: new URL(".", absolute(files.wasm.url)).href,
    stdLibURL: absolute(files.library.url),
    createPyodideModule: glue.default,
    lockFileContents,
    // The whole game stays in memory, so an update can never pull a module from under this tab.
    env: { PYTHONPATH: "/app.zip" },
    fsInit: (fileSystem) => fileSystem.writeFile("/app.zip", app, { canOwn: true }),
  };
  return loadFrom(loader, options, wasm, library);
}
