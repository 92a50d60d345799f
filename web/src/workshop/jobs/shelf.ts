// What a reload must not lose of a job: what was asked, and the last result. It is in IndexedDB, as files are large.
//
// All of it can be made again, so it is a cache: raising the format empties it, and no failure here is a fault.

import { base } from "../../base";
import { storageName } from "../../offline/site";

const FORMAT = 1;
const STORE = "jobs";
const KEPT_MS = 7 * 24 * 3600 * 1000;
/** Some browsers never answer. */
const OPENING_MS = 3000;

let opening: Promise<IDBDatabase> | undefined;

function database() {
  return (opening ??= new Promise((resolve, reject) => {
    setTimeout(reject, OPENING_MS);
    const request = indexedDB.open(storageName(`jobs${base}`), FORMAT);
    request.onerror = () => reject(request.error);
    request.onupgradeneeded = () => {
      for (const old of [...request.result.objectStoreNames]) request.result.deleteObjectStore(old);
      request.result.createObjectStore(STORE).createIndex("at", "at");
    };
    request.onsuccess = () => {
      const opened = request.result;
      opened.onversionchange = () => opened.close();
      const rows = opened.transaction(STORE, "readwrite").objectStore(STORE);
      const old = rows.index("at").getAllKeys(IDBKeyRange.upperBound(Date.now() - KEPT_MS));
      old.onsuccess = () => old.result.forEach((key) => rows.delete(key));
      resolve(opened);
    };
  }));
}

async function ask(mode: IDBTransactionMode, work: (rows: IDBObjectStore) => IDBRequest) {
  try {
    const transaction = (await database()).transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    await new Promise(
      (resolve, reject) => ([transaction.oncomplete, transaction.onabort] = [resolve, reject]),
    );
    return request.result;
  } catch {
    return undefined;
  }
}

export const get = async <T>(key: string): Promise<T | undefined> =>
  (await ask("readonly", (rows) => rows.get(key)))?.value;

export const put = (key: string, value: unknown) =>
  ask("readwrite", (rows) => rows.put({ value, at: Date.now() }, key));

export const remove = (key: string) => ask("readwrite", (rows) => rows.delete(key));
