// A database of one store in IndexedDB, and transactions on it that neither throw nor hang.
import { type IDBPDatabase, type IDBPObjectStore, openDB, unwrap } from "idb";
import { within } from "../waiting";

type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, [string], string, Mode>;

/** The way to break off each thing that is under way. */
const underWay = new Set<() => void>();
/** Settles when the player comes back to this page from another, if they have left it. */
let absence: Promise<unknown> | undefined;

// WebKit keeps a page that is left, with its transactions frozen, and those of the next page would wait for ever.
addEventListener("pagehide", () => {
  absence = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const breakOff of underWay) breakOff();
});

/** Has a `wiped` event when the browser or the player has deleted it. */
export class Database extends EventTarget {
  private opening: Promise<IDBPDatabase> | undefined;

  constructor(
    private readonly name: string,
    private readonly store: string,
    /** Some browsers leave a request unanswered. */
    private readonly doneWithin = 10_000,
  ) {
    super();
  }

  /** As `tryOnce`, but work that was broken off as the player left is done again if they come back. */
  async inTransaction<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (store: Store<Mode>) => Promise<Result>,
    durability?: IDBTransactionDurability,
  ): Promise<Result | undefined> {
    const lastAbsence = absence;
    const result = await this.tryOnce(mode, work, durability);

    const wasInterrupted = result === undefined && absence !== lastAbsence;
    return wasInterrupted ? this.inTransaction(mode, work, durability) : result;
  }

  /** What the work gives, once it is committed. Undefined if storage fails, in whichever way. */
  async tryOnce<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (store: Store<Mode>) => Promise<Result>,
    durability?: IDBTransactionDurability,
  ): Promise<Result | undefined> {
    await absence;
    this.opening ??= this.open();

    return this.opening.then((connection) => this.transact(connection, mode, work, durability)).catch(() => undefined);
  }

  private async transact<Mode extends IDBTransactionMode, Result>(
    connection: IDBPDatabase,
    mode: Mode,
    work: (store: Store<Mode>) => Promise<Result>,
    durability?: IDBTransactionDurability,
  ): Promise<Result> {
    const transaction = connection.transaction(this.store, mode, { durability });
    const breakOff = () => abort(transaction);
    const deadline = setTimeout(breakOff, this.doneWithin);
    underWay.add(breakOff);

    try {
      const [result] = await Promise.all([work(transaction.store), transaction.done]);
      return result;
    } catch (error) {
      breakOff();
      throw error;
    } finally {
      clearTimeout(deadline);
      underWay.delete(breakOff);
    }
  }

  private async open(): Promise<IDBPDatabase> {
    const reopenLater = () => {
      this.opening = undefined;
      this.dispatchEvent(new Event("wiped"));
    };

    const opened = openDB(this.name, 1, {
      upgrade: (connection, _from, _to, transaction) => {
        connection.createObjectStore(this.store);
        // A failure also rejects `opened`.
        transaction.done.catch(() => {});
      },
      terminated: reopenLater,
      blocking() {
        connection?.close();
        reopenLater();
      },
    });

    // Creating the database is a transaction too. WebKit lets go of that one only once its connection is closed.
    const breakOff = () => {
      const request = unwrap(opened);
      const close = () => request.result?.close();
      this.opening = undefined;

      abort(request.transaction);
      if (request.readyState === "done") close();
      else request.addEventListener("success", close);
    };
    underWay.add(breakOff);

    const connection = await within(this.doneWithin, opened).finally(() => underWay.delete(breakOff));
    if (!connection) throw new Error("IndexedDB does not open");
    return connection;
  }
}

function abort(transaction: Pick<IDBTransaction, "abort"> | null) {
  try {
    transaction?.abort();
  } catch {
    // It is over already.
  }
}
