// Runs the core, away from the page.

import { call, initSync } from "lastone-core";
import type { Answer, FromWorker, ToWorker } from "../core/messages";

const MILLISECONDS_BETWEEN_REPORTS = 100;
const LARGE_BYTES = 256 << 20;
/** As arguments, these take about 100 KB of the stack, or throw if that is not there. */
const STACK_MARGIN = Array.from({ length: 12_000 }, () => 0);

let [nextReport, classShare] = [0, 0];
let panic: string | undefined;

const post = (message: FromWorker) => postMessage(message);

Object.assign(globalThis, {
  lastoneHost: {
    progress(isOfClass: boolean, share: number) {
      if (isOfClass) classShare = share;
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
      post({ progress: { isOfClass: classShare > 0, share: classShare || share } });
    },
    hasStack() {
      try {
        Reflect.apply(Boolean, undefined, STACK_MARGIN);
        return true;
      } catch {
        return false;
      }
    },
    panicked(message: string) {
      panic = message;
    },
  },
});

/** Half of a surrogate pair is no text to the core. Its stand-in has the same length. */
const wellFormed = (_: string, value: unknown) =>
  typeof value === "string" ? value.toWellFormed() : value;

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  [nextReport, classShare] = [performance.now() + MILLISECONDS_BETWEEN_REPORTS, 0];
  try {
    const { memory } = initSync({ module: data.module });
    const request = JSON.stringify(data.request, wellFormed);
    const answer = call(data.operation, JSON.stringify(data.preferences), request);
    post({ ...(JSON.parse(answer) as Answer), isLarge: memory.buffer.byteLength > LARGE_BYTES });
  } catch (error) {
    post({ crash: panic ?? String(error) });
  }
};
