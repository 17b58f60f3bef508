import { input, options, state } from "./state.js";

/** Return the address of what is on the screen. */
export function link(camera) {
  const fields = {
    ...Object.fromEntries(new FormData(options)),
    record: state.record,
    select: state.selection,
    view: camera?.map((number) => number.toFixed(6)).join(" "),
    edits: state.edits.length && JSON.stringify(state.edits),
  };
  const query = new URLSearchParams([...Object.entries(fields).filter(([, value]) => value), ["text", input.value]]);
  return new URL(`#${query}`, location).href;
}

/** Set the options and the state from the address. Return its text and camera, or null for each that it lacks. */
export function followLink(defaults) {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const menu of options.elements) {
    const offered = [...menu.options].some((option) => option.value === saved.get(menu.name));
    menu.value = offered ? saved.get(menu.name) : (defaults[menu.name] ?? menu.options[0].value);
  }
  const record = Math.max(parseInt(saved.get("record")) || 1, 1);
  Object.assign(state, { record, selection: saved.get("select") ?? "", edits: list(saved.get("edits")), before: [] });
  const camera = saved.get("view")?.split(" ").map(Number);
  return { text: saved.get("text"), camera: camera?.length === 3 && camera.every(Number.isFinite) ? camera : null };
}

function list(json) {
  try {
    return [...JSON.parse(json)];
  } catch {
    return [];
  }
}
