import type { ViewUpdate } from "@codemirror/view";
import type { Context, Screen } from "../app/context";
import { button } from "../ui/controls";
import { debounced, div, h } from "../ui/dom";
import { errorView } from "../ui/faults";
import { notify, withdraw } from "../ui/notices";
import { t } from "../words";
import { colours } from "./decorations";
import { createEditor, goTo, replaceText } from "./editor";
import { Explanation } from "./explanation";
import { Problems } from "./problems";

const MILLISECONDS_OF_PAUSE = 150;

export function writeScreen(context: Context): Screen {
  const { work, quick, lifetime } = context;
  const text = () => view.state.doc.toString();

  const format = async () => {
    const before = text();
    try {
      const formatted = await quick.call("format", { text: before });
      if (text() === before) replaceText(view, formatted);
      withdraw("format");
    } catch (error) {
      notify("format", h("p", {}, t.cannotFormat), errorView(error).slice(0, 1));
    }
  };

  let isColouring = false;
  const colour = async () => {
    if (isColouring) return;
    isColouring = true;
    const before = text();
    // A crash here is met by the check too, which reports it.
    const tokens = await quick.call("highlight", { text: before }).catch(() => []);
    isColouring = false;
    if (text() === before) view.dispatch({ effects: colours.effect(tokens) });
    else await colour();
  };

  const onUpdate = ({ docChanged, selectionSet, state }: ViewUpdate) => {
    context.cursor = state.selection.main.head;
    if (docChanged) {
      if (text() !== work.set.text) work.write({ text: text() });
      problems.outdate();
      void colour();
      checkSoon();
    }
    if (docChanged || selectionSet) explainSoon();
  };

  const view = createEditor(context, onUpdate, () => void format());
  const problems = new Problems(view, lifetime);
  const explanation = new Explanation(context, (at) => goTo(view, at));
  const checkSoon = debounced(MILLISECONDS_OF_PAUSE, () => problems.check(), lifetime);
  const explainSoon = debounced(MILLISECONDS_OF_PAUSE, () => explanation.follow(), lifetime);
  lifetime.addEventListener("abort", () => view.destroy());

  explanation.follow();
  void colour();
  // On opening, the explanation has the processor first.
  void context.outline().then(checkSoon, checkSoon);
  const bar = div("bar", problems.summary, button(t.format, format, { title: "Shift+Alt+F" }));
  const source = h("section", { class: "pane source" }, bar, view.dom, problems.element);
  return {
    element: div("write", source, explanation.element),
    refresh() {
      replaceText(view, work.set.text);
      if (context.cursor !== view.state.selection.main.head) goTo(view, context.cursor);
    },
  };
}
