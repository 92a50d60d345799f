// The part of JSON Patch (RFC 6902) that a table's changes use.

import type { Change } from "../generated/service";

type Parent = Record<string, unknown>;

/** The document is left as it was, and shares with the result all that has not changed. */
export function patched<T>(document: T, changes: Change[]): T {
  let result: unknown = document;
  for (const { op, path, from, value } of changes) {
    const put =
      from === undefined ? value : keysOf(from).reduce((part, key) => (part as Parent)[key], result);
    result = changed(result, keysOf(path), op, put);
  }
  return result as T;
}

const keysOf = (pointer: string) =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

function changed(parent: unknown, [key, ...deeper]: string[], op: Change["op"], value: unknown): unknown {
  const child = deeper.length ? changed((parent as Parent)[key], deeper, op, value) : value;
  if (!Array.isArray(parent)) return { ...(parent as Parent), [key]: child };
  const items = [...parent];
  if (deeper.length || op === "replace") items[Number(key)] = child;
  else if (op === "remove") items.splice(Number(key), 1);
  else items.splice(Number(key), 0, child);
  return items;
}
