import { $ } from "./dom.js";
import { say } from "./notices.js";

/**
 * A plain HTTP page from another computer has no clipboard API. There the text is selected in a dialog and
 * copied by the older command. If the browser refuses that too, the dialog stays for the user to copy from.
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const [dialog, field] = [$("#copy-dialog"), $("#copy-dialog textarea")];
    field.value = text;
    dialog.showModal();
    field.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  say(`${what} copied`);
}
