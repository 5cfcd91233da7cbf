// The one module that does anything when it is imported.

import "./styles/index.css";
import { startEmbed } from "./app/embed.js";
import { sayBlocked } from "./app/failure.js";
import { startPage } from "./app/page.js";
import { loadEngine } from "./engine/in-browser.js";
import { serveTasks } from "./engine/worker.js";
import { readLink } from "./model/link.js";
import { setVariants } from "./model/variant.js";

// An embed has no features, but shows their boards too.
import.meta.glob("./features/*/style.css", { eager: true });
setVariants(Object.values(import.meta.glob("./features/*/variant.js", { eager: true, import: "variantOf" })));

if (typeof document === "undefined") {
  // The page's workers run this same script.
  serveTasks();
} else if (document.styleSheets.length > 0) {
  // A host's policy may let the script run but block the style, which holds the board's colours.
  sayBlocked(false);
  const link = readLink(location.hash);
  if (link?.kind === "embed") startEmbed(loadEngine(), link);
  else startPage(loadEngine());
}
