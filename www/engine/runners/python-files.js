// Fetches Python's folder. Pyodide would do that itself, but it reports neither progress nor a download that is cut.

/** @import { Problem } from "./protocol.js" */
import sizes from "#python-files";

/** @typedef {{ folder: string, blobs: Record<string, Blob> }} PythonFiles */

/** A download that brings nothing for this long has failed. */
const MOST_SILENT_MS = 20_000;
const ABSENT = Symbol();

/** @type {(onProgress: (share: number) => void, signal: AbortSignal) => Promise<PythonFiles | Problem>} */
export async function fetchPython(onProgress, signal) {
  const folder = new URL("python/", location.href).href;
  // A page that is opened from disk may not fetch its neighbours.
  if (!folder.startsWith("http")) return { kind: "no-python" };

  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const downloads = new AbortController();
  const stop = () => downloads.abort();
  let [received, timer] = [0, setTimeout(stop, MOST_SILENT_MS)];
  signal.addEventListener("abort", stop);

  /** @param {[name: string, size: number]} file */
  async function fetchFile([name, size]) {
    const response = await fetch(folder + name, { signal: downloads.signal });
    const type = response.headers.get("content-type") ?? "";
    // Some hosts answer every unknown address with their front page.
    if (response.status === 404 || (response.ok && type.includes("html"))) throw ABSENT;
    /** @type {BlobPart[]} */
    const chunks = [];
    const write = (/** @type {Uint8Array<ArrayBuffer>} */ chunk) => {
      chunks.push(chunk);
      received += chunk.length;
      onProgress(received / total);
      clearTimeout(timer);
      timer = setTimeout(stop, MOST_SILENT_MS);
    };
    if (response.ok) await response.body?.pipeTo(new WritableStream({ write }));
    const blob = new Blob(chunks, { type: name.endsWith(".wasm") ? "application/wasm" : type });
    if (blob.size < size) throw new Error(`${name} is cut short`);
    return [name, blob];
  }

  try {
    onProgress(0);
    return { folder, blobs: Object.fromEntries(await Promise.all(Object.entries(sizes).map(fetchFile))) };
  } catch (error) {
    return error === ABSENT ? { kind: "no-python" } : { kind: "download", message: String(error) };
  } finally {
    stop();
    clearTimeout(timer);
  }
}
