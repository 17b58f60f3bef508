import { ask } from "./api.js";
import { $, element } from "./dom.js";
import { correct, state } from "./state.js";

/** Return the fields that change a word's head, label, tags and lemma. */
export async function correctionForm(view, word) {
  const { tokens, scheme, request } = view;
  const token = tokens[word - 1];
  const choices = await (view.choices ??= ask(`choices?${new URLSearchParams({ scheme, lang: request.lang })}`));
  const named = (name) => [...new Set([...choices[name], token[name]])].map((value) => [value, value]);
  const heads = tokens.map(({ form }, index) => [index + 1, `${index + 1} ${form}`]).filter(([head]) => head !== word);

  const field = (title, name, control) => {
    Object.assign(control, { name, value: token[name] });
    control.addEventListener("change", () => {
      const value = name === "head" ? Number(control.value) : control.value;
      // Arrow keys step through a menu, and only the last step is meant.
      const last = state.edits.at(-1);
      const kept = last?.word === word && name in last ? state.edits.slice(0, -1) : state.edits;
      correct([...kept, { word, form: token.form, [name]: value }]);
    });
    return element("label", {}, element("span", {}, title), control);
  };
  const menu = (entries) => element("select", {}, entries.map(([value, text]) => new Option(text, value)));
  return element(
    "div",
    { class: "correction" },
    field("Head", "head", menu([[0, "0 (the root)"], ...heads])),
    field("Label", "label", menu(named("label"))),
    field("Part of speech", "upos", menu(named("upos"))),
    (!token.xpos || choices.xpos.includes(token.xpos)) && field("Tag", "xpos", menu(named("xpos"))),
    field("Lemma", "lemma", element("input", { dir: "auto", autocapitalize: "off" })),
  );
}

export function showCorrections() {
  const { edits, view } = state;
  $("#undo").hidden = !edits.length;
  $("#copy-parse").hidden = !view.tokens.length;
  $("#corrected").textContent = edits.length ? `${edits.length} correction${edits.length > 1 ? "s" : ""}` : "";
  for (const { word } of edits) $(`#parse [data-select="word ${Number(word)}"]`)?.classList.add("edited");
}
