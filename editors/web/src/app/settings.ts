import { unpackedText } from "../core/packed";
import { preferences } from "../store/preferences";
import { button, dialog, field, select } from "../ui/controls";
import { aside, div } from "../ui/dom";
import { save } from "../ui/files";
import { t } from "../words";

const SECONDS = [1, 10, 30, 100, 1000];
const MEBIBYTES = [256, 1024, 2048];

export function languageButton(restart: () => void): HTMLButtonElement {
  const language = preferences.value.language === "zh" ? "en" : "zh";
  const change = () => {
    preferences.update({ language });
    restart();
    document.querySelector<HTMLElement>("button.language")?.focus();
  };
  return button(t.otherLanguage, change, { class: "quiet language", lang: language });
}

const saveLicences = async () => save("lastone-licences.txt", await unpackedText("licences"));

export function showSettings(restart: () => void) {
  const before = preferences.value;
  const limit = (name: "seconds" | "mebibytes", values: number[], label: (n: number) => string) =>
    select(
      values.map((value) => [String(value), label(value)] as const),
      String(before[name]),
      (value) => preferences.update({ [name]: Number(value) }),
    );
  const shown = dialog(
    t.settings,
    field(t.workLimit, limit("seconds", SECONDS, t.seconds), t.limitHelp),
    field(
      t.memoryLimit,
      limit("mebibytes", MEBIBYTES, (size) => `${size} MiB`),
    ),
    aside(t.privacy),
    div("row", button(t.licences, saveLicences)),
  );
  shown.addEventListener("close", () => {
    if (preferences.value !== before) restart();
  });
}
