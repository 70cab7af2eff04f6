import { startApp } from "./app/shell";
import { Refused } from "./core/lane";
import { embeddedPractice, rememberPage } from "./practice/page";
import { startPractice } from "./practice/view";
import { div, h } from "./ui/dom";
import { errorView } from "./ui/faults";
import { notices, notify } from "./ui/notices";
import { t } from "./words";

rememberPage();
const root = div("app");
document.body.append(root, notices);

addEventListener("unhandledrejection", (event) => {
  const reason: unknown = event.reason;
  const isUnwanted = reason instanceof DOMException && reason.name === "AbortError";
  if (isUnwanted || reason instanceof Refused) event.preventDefault();
  if (!isUnwanted) notify("failure", errorView(reason));
});

lastoneCore.catch(() => notify("unsupported", h("p", {}, t.unsupported)));
const practice = embeddedPractice();
if (practice) startPractice(root, practice);
else void startApp(root);
