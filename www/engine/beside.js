// Loads the parts that lie in the code/ folder beside the page. scripts/build/beside.js writes them.

/** @type {Map<string, Promise<any>>} */
const loading = new Map();

/**
 * Gives a part's exports, or rejects if it cannot be had. They are classic scripts, since a module
 * cannot be loaded from disk, nor tried again once it has failed.
 * @param {string} name
 */
export function loadBeside(name) {
  const loaded =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: `code/${name}.js`, charset: "utf-8" });
      script.onload = script.onerror = () => {
        script.remove();
        const exports = Reflect.get(window, `ricochet_${name}`);
        if (exports) return resolve(exports);
        loading.delete(name);
        reject(new Error(`${script.src} did not load`));
      };
      document.head.append(script);
    });
  loading.set(name, loaded);
  return loaded;
}
