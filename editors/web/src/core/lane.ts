// A worker that answers calls in turn. Work that nobody wants any more is stopped by ending it.

import { preferences } from "../store/preferences";
import type { FromWorker, Progress, ToWorker } from "./messages";
import type { Fault, Operation, Reply, Request } from "./protocol";
import { workerOf } from "./spawn";

declare const WORKER_SOURCE: string;

declare global {
  /** Set by `loader.ts`. */
  var lastoneCore: Promise<WebAssembly.Module>;
}

/** Unwanted work may go on this long, since a new worker has to find everything again. */
const MILLISECONDS_OF_GRACE = 400;
/** Only ending a worker gives back the memory of a large search, once it is idle this long. */
const MILLISECONDS_IDLE = 30_000;

/** The core's reasons for not doing what was asked. */
export class Refused extends Error {
  constructor(readonly faults: Fault[]) {
    super(faults.map((fault) => fault.message).join("\n"));
  }
}

export class Crashed extends Error {}

export type Call = <O extends Operation>(operation: O, request: Request<O>) => Promise<Reply<O>>;

interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Waiting extends Watch {
  message: ToWorker;
  resolve: (reply: unknown) => void;
  reject: (reason: unknown) => void;
}

export class Lane {
  #worker: Worker | undefined;
  #running: Waiting | undefined;
  #queue: Waiting[] = [];
  #retirement: number | undefined;

  constructor(private readonly lifetime: AbortSignal) {
    lifetime.addEventListener("abort", () => {
      this.#queue = [];
      this.#restart();
    });
  }

  async call<O extends Operation>(
    operation: O,
    request: Request<O>,
    watch: Watch = {},
  ): Promise<Reply<O>> {
    const module = await lastoneCore;
    this.lifetime.throwIfAborted();
    watch.signal?.throwIfAborted();
    const message = { module, operation, request, preferences: preferences.value };
    const reply = new Promise((resolve, reject) => {
      const waiting = { ...watch, message, resolve, reject };
      watch.signal?.addEventListener("abort", () => this.#abandon(waiting));
      this.#queue.push(waiting);
      this.#next();
    });
    return reply as Promise<Reply<O>>;
  }

  #abandon(waiting: Waiting) {
    waiting.reject(waiting.signal?.reason);
    this.#queue = this.#queue.filter((other) => other !== waiting);
    setTimeout(() => {
      if (this.#running === waiting) this.#restart();
    }, MILLISECONDS_OF_GRACE);
  }

  #next() {
    if (this.#running) return;
    this.#running = this.#queue.shift();
    if (!this.#running) return;
    clearTimeout(this.#retirement);
    try {
      (this.#worker ??= this.#start()).postMessage(this.#running.message);
    } catch (error) {
      this.#hear({ crash: String(error) });
    }
  }

  #start(): Worker {
    const worker = workerOf(WORKER_SOURCE);
    const hear = (message: FromWorker) => {
      if (worker === this.#worker) this.#hear(message);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear({ crash: event.message });
    };
    return worker;
  }

  #hear(message: FromWorker) {
    const running = this.#running;
    if ("progress" in message) {
      if (!running?.signal?.aborted) running?.onProgress?.(message.progress);
    } else if ("crash" in message) {
      running?.reject(new Crashed(message.crash));
      this.#restart();
    } else {
      if ("faults" in message) running?.reject(new Refused(message.faults));
      else running?.resolve(message.ok);
      this.#running = undefined;
      if (message.isLarge) this.#retirement = setTimeout(() => this.#restart(), MILLISECONDS_IDLE);
      this.#next();
    }
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#next();
  }
}
