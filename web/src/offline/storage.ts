// The games that this browser keeps, in IndexedDB. It is a stored format: see docs/kept-games.md.
//
// It is on the page's side, so that the front page need not wait for Python, and so that a game which could not be
// saved outlives a worker. Such a game stays in memory, and each later change tries to save all of it.

import type { Ticket } from "../net/tickets";

export const FORMAT = 1;
const OPENING_MS = 5000;
/** Only pictures make a pack longer. Of the games that share such a pack, one holds it and the rest have "". */
const LONGEST_COPIED = 512 * 1024;

/** What Python gives of a table. `saved` is the service's own JSON. */
interface Table {
  saved: string;
  game: string;
  players: number;
  over: boolean;
}

export interface TableRow extends Table {
  code: string;
  /** Random, so that two tabs which have each made a change cannot arrive at the same one. */
  version: number;
  touched: number;
}

/** Every person in a kept game is at this device. A game that an earlier release saved last does not say. */
export function waitsForYou({ saved }: Table): boolean {
  try {
    const { awaited, paused } = JSON.parse(saved);
    return awaited?.length > 0 && !paused;
  } catch {
    return false;
  }
}

/** A game has at most one row in each object store, under its code. */
interface Rows {
  tables: TableRow;
  records: { code: string; record: string };
  packs: { code: string; digest: string; pack: string };
  tickets: { code: string; ticket: Ticket };
}

const STORES = ["tables", "records", "packs", "tickets"] as const;

/** What a change needs of the stored table: that version, that there is none, or only that there is one. */
type Basis = number | "none" | "any";

export type Trouble = "full" | "refused";

export class Storage {
  #opening: Promise<IDBDatabase> | null = null;
  #unsaved = new Map<string, { rows: Partial<Rows>; basis: Basis }>();
  #removed = new Set<string>();
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {}

  /** Storage that can't be read has no news of another tab, so play goes on. */
  async isCurrent(code: string, version: number) {
    return this.#row("tables", code).then(
      (row) => row?.version === version,
      () => !this.#removed.has(code),
    );
  }

  table(code: string) {
    return this.#row("tables", code).catch(() => undefined);
  }

  async record(code: string) {
    return (await this.#row("records", code).catch(() => undefined))?.record;
  }

  async pack(digest: string) {
    const unsaved = [...this.#unsaved.values()].find(({ rows }) => rows.packs?.digest === digest);
    return (unsaved?.rows.packs ?? (await this.#storedPack(digest)))?.pack;
  }

  /** Every row of a kind, with those that are only in memory. */
  async all<Store extends keyof Rows>(store: Store): Promise<Rows[Store][]> {
    const stored = await this.#read<Rows[Store][]>(store, (rows) => rows.getAll()).catch(() => []);
    const unsaved = [...this.#unsaved.values()].flatMap(({ rows }) => (rows[store] ? [rows[store]] : []));
    return [...new Map([...stored, ...unsaved].map((row) => [row.code, row])).values()];
  }

  // These three give the table's version, or null if another tab has changed it.

  async add(code: string, table: Table, digest: string, pack: string) {
    const tables = stamped(code, table);
    return (await this.#change(code, { tables, packs: { code, digest, pack } }, "none"))
      ? tables.version
      : null;
  }

  async save(code: string, table: Table, version: number) {
    const tables = stamped(code, table);
    return (await this.#change(code, { tables }, version)) ? tables.version : null;
  }

  async saveRecord(code: string, record: string, version: number) {
    return (await this.#change(code, { records: { code, record } }, version)) ? version : null;
  }

  /** In place of the copy that `pack` gives. */
  async mendPack(digest: string, pack: string) {
    const damaged = await this.#storedPack(digest);
    if (damaged) await this.#change(damaged.code, { packs: { ...damaged, pack } }, "any");
  }

  async keepTicket(code: string, ticket: Ticket) {
    await this.#change(code, { tickets: { code, ticket } }, "any");
  }

  remove(code: string) {
    return this.#inTurn(async () => {
      this.#unsaved.delete(code);
      this.#removed.add(code);
      await this.#write(async (change) => {
        const packs = change.objectStore("packs");
        const row = await result<Rows["packs"] | undefined>(packs.get(code));
        for (const store of STORES) change.objectStore(store).delete(code);
        if (row && row.pack.length > LONGEST_COPIED) await keepOnce(packs, row);
      }).catch((error) => this.#report(error));
    });
  }

  #change(code: string, change: Partial<Rows>, needs: Basis) {
    return this.#inTurn(async () => {
      if (this.#removed.has(code)) return false;
      const unsaved = this.#unsaved.get(code);
      if (unsaved?.rows.tables && !meets(unsaved.rows.tables, needs)) return false;
      const rows = { ...unsaved?.rows, ...change };
      const basis = unsaved && unsaved.basis !== "any" ? unsaved.basis : needs;
      let met = false;
      try {
        await this.#write((transaction) => {
          const stored = transaction.objectStore("tables").get(code);
          return result(stored).then(async (table) => {
            if (!(met = meets(table, basis))) return;
            const long = rows.packs && rows.packs.pack.length > LONGEST_COPIED ? rows.packs : null;
            const light = long ? { ...rows, packs: { ...long, pack: "" } } : rows;
            for (const [store, row] of Object.entries(light)) transaction.objectStore(store).put(row);
            if (long) await keepOnce(transaction.objectStore("packs"), long);
          });
        });
      } catch (error) {
        this.#unsaved.set(code, { rows, basis });
        this.#report(error);
        return true;
      }
      this.#unsaved.delete(code);
      return met;
    });
  }

  #inTurn<T>(change: () => Promise<T>) {
    return (this.#lastChange = this.#lastChange.then(change)) as Promise<T>;
  }

  #report(error: unknown) {
    this.onTrouble((error as Error | null)?.name === "QuotaExceededError" ? "full" : "refused");
  }

  async #row<Store extends keyof Rows>(store: Store, code: string): Promise<Rows[Store] | undefined> {
    return this.#unsaved.get(code)?.rows[store] ?? this.#read(store, (rows) => rows.get(code));
  }

  async #storedPack(digest: string) {
    const rows = await this.#read<Rows["packs"][]>("packs", (rows) =>
      rows.index("digest").getAll(digest),
    ).catch(() => []);
    return holder(rows);
  }

  async #read<T>(store: keyof Rows, ask: (rows: IDBObjectStore) => IDBRequest): Promise<T> {
    return result(ask((await this.#database()).transaction(store).objectStore(store)));
  }

  /** It is on the disk when this resolves. If it rejects, nothing has changed. */
  async #write(work: (transaction: IDBTransaction) => unknown) {
    const transaction = (await this.#database()).transaction(STORES, "readwrite", { durability: "strict" });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      (async () => work(transaction))().catch((error) => {
        reject(error);
        if (!transaction.error) transaction.abort();
      });
    });
  }

  #database() {
    return (this.#opening ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.name, FORMAT);
      // Some browsers never answer. Then nothing waits for it again, unless it does open after all.
      const timer = setTimeout(() => reject(new Error("Storage did not open.")), OPENING_MS);
      opening.onupgradeneeded = () => {
        for (const store of STORES) opening.result.createObjectStore(store, { keyPath: "code" });
        opening.transaction!.objectStore("packs").createIndex("digest", "digest");
      };
      opening.onerror = (event) => {
        event.preventDefault();
        clearTimeout(timer);
        this.#opening = null;
        reject(opening.error);
      };
      opening.onsuccess = () => {
        const database = opening.result;
        clearTimeout(timer);
        // A later release in another tab must be able to upgrade it.
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#opening = null;
        };
        this.#opening = Promise.resolve(database);
        resolve(database);
      };
    }));
  }
}

const stamped = (code: string, table: Table): TableRow => ({
  ...table,
  code,
  version: Math.floor(Math.random() * 2 ** 48),
  touched: Date.now(),
});

const holder = (rows: Rows["packs"][]) => rows.find(({ pack }) => pack) ?? rows.at(0);

/** Put it in one of the rows that have its digest, if there is any. */
async function keepOnce(packs: IDBObjectStore, { digest, pack }: Rows["packs"]) {
  const row = holder(await result(packs.index("digest").getAll(digest)));
  if (row && row.pack !== pack) packs.put({ ...row, pack });
}

function meets(table: TableRow | undefined, basis: Basis) {
  return basis === "none" ? !table : !!table && (basis === "any" || table.version === basis);
}

function result<T>(request: IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
