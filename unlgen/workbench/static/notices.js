import { $ } from "./dom.js";

const STATUS_MS = 2500;
let statusTimer;

/** `stale` says that the panes do not follow the input and the rules as they now are. */
export function showProblem(message, stale = false) {
  $("#problem").textContent = message;
  $("#problem").hidden = !message;
  $("main").classList.toggle("stale", stale);
}

export function say(message) {
  $("#status").value = message;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => ($("#status").value = ""), STATUS_MS);
}
