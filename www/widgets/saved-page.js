// Where this page is, and a copy of its own file that opens on a link.

export const pageAddress = () => location.href.split("#")[0];

/** The script and the style are allowed by their hashes and may not change by a byte, so an attribute of `<html>` carries the link. */
const LINK = "data-link";

/** The link that this page was saved with, if it is a saved page. */
export const carriedLink = () => document.documentElement.getAttribute(LINK) ?? "";

/** One file that opens on `fragment` anywhere, without a network. @param {string} fragment */
export function savedPage(fragment) {
  const [root, body] = [document.createElement("html"), document.createElement("body")];
  root.lang = document.documentElement.lang;
  root.setAttribute(LINK, fragment);
  // The head holds the policy, the licence notices and the code. Of the body, all else is the script's own work.
  for (const element of document.querySelectorAll("body > noscript, #blocked")) body.append(element.cloneNode(true));
  body.querySelector("#blocked")?.removeAttribute("hidden");
  root.append(document.head.cloneNode(true), body);
  return new Blob([`<!doctype html>\n${root.outerHTML}\n`], { type: "text/html" });
}
