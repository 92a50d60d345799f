// The drafts that this browser keeps, in IndexedDB. It is a stored format: see docs/workshop.md.

import { base } from "../base";
import { storageName } from "../offline/site";
import type { Cells } from "./rows";

export const FORMAT = 1;
export const SHELF = storageName(`drafts${base}`);
const OPENING_MS = 5000;

export interface Place {
  sheet: string;
  row: number;
}

export interface Step {
  /** With no pictures. */
  pack: Cells;
  /** Where the change that led here was made. */
  at: Place | null;
}

export interface Kept {
  id: string;
  game: string;
  /** Random, so that two tabs which have each made a change cannot arrive at the same one. */
  revision: number;
  touched: number;
  deleted: boolean;
  steps: Step[];
  /** The step that is on show. Those after it have been undone. */
  now: number;
}

/** By name. A name never gets another picture, so every step finds its own. */
export type Pictures = Record<string, string>;

export type Trouble = "full" | "refused";

let opening: Promise<IDBDatabase> | null = null;

function database() {
  opening ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(SHELF, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("drafts", { keyPath: "id" });
      request.result.createObjectStore("pictures", { keyPath: ["draft", "name"] });
    };
    request.onsuccess = () => {
      const opened = request.result;
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        opening = null;
      };
      resolve(opened);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("Storage did not open.")), OPENING_MS);
  }).catch((error) => {
    opening = null;
    throw error;
  });
  return opening;
}

const answer = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const picturesOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

async function transact<T>(
  mode: IDBTransactionMode,
  work: (drafts: IDBObjectStore, pictures: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const transaction = (await database()).transaction(["drafts", "pictures"], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("drafts"), transaction.objectStore("pictures"));
  working.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([working, ended]))[0];
}

// These two reject if storage is refused.

export const keptDrafts = () => transact("readonly", (drafts) => answer<Kept[]>(drafts.getAll()));

export const keptDraft = (id: string) =>
  transact("readonly", async (drafts, store) => {
    const kept = await answer<Kept | undefined>(drafts.get(id));
    const rows = await answer(store.getAll(picturesOf(id)));
    const pictures: Pictures = Object.fromEntries(rows.map(({ name, picture }) => [name, picture]));
    return kept && { kept, pictures };
  });

/** It is "overtaken", and nothing is written, if the stored draft is not the revision that this one came from. */
export function keep(kept: Kept, pictures: Pictures, from: number): Promise<"saved" | "overtaken" | Trouble> {
  return transact("readwrite", async (drafts, store) => {
    const stored = await answer<Kept | undefined>(drafts.get(kept.id));
    if (stored && stored.revision !== from) return "overtaken" as const;
    const there = (await answer(store.getAllKeys(picturesOf(kept.id)))).map((key) => (key as string[])[1]);
    for (const [name, picture] of Object.entries(pictures))
      if (!there.includes(name)) store.put({ draft: kept.id, name, picture });
    drafts.put(kept);
    return "saved" as const;
  }).catch((error) => (error?.name === "QuotaExceededError" ? "full" : "refused"));
}

/** Only while it is still among the deleted: another tab may have brought it back. */
export const erase = (id: string) =>
  transact("readwrite", async (drafts, pictures) => {
    if (!(await answer<Kept | undefined>(drafts.get(id)))?.deleted) return;
    drafts.delete(id);
    pictures.delete(picturesOf(id));
  });
