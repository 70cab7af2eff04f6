import type { Base64 } from "./protocol";

/** Few enough to be the arguments of one call. */
const CHUNK = 0x4000;

export function fromBase64(written: Base64): Uint8Array<ArrayBuffer> {
  const binary = atob(written);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function toBase64(bytes: Uint8Array): Base64 {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

/** The bytes after a compression or its reverse. It fails if they come to more than `most`. */
export async function through(
  bytes: Uint8Array<ArrayBuffer>,
  coder: CompressionStream | DecompressionStream,
  most = Infinity,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = new Blob([bytes]).stream().pipeThrough(coder).getReader();
  const chunks = [];
  for (let size = 0; size <= most;) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    size += value.length;
    chunks.push(value);
  }
  await reader.cancel();
  throw new RangeError("too many bytes");
}
