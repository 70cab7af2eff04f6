const addresses = new Map<string, string>();

/** A page that is one file has no address to give for a script, so one is made for its text. */
export function workerOf(source: string): Worker {
  const address =
    addresses.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  addresses.set(source, address);
  return new Worker(address);
}
