/** The C string at `address`, or null for a null pointer. */
export function readText(memory: WebAssembly.Memory, address: number): string | null {
  if (address === 0) return null;
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Throws what a C function returned, if it returned the cause of a failure. */
export function throwCause(memory: WebAssembly.Memory, address: number): void {
  const cause = readText(memory, address);
  if (cause !== null) throw new Error(cause);
}

/** Every name that a C function lists by index, up to its null. */
export function readNames(memory: WebAssembly.Memory, nameAt: (index: number) => number): string[] {
  const names: string[] = [];
  for (let name; (name = readText(memory, nameAt(names.length))) !== null;) names.push(name);
  return names;
}
