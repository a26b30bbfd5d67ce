// The player's own music, which never leaves the device.
import { Database } from "./device/database";

const KEY = "ninefold.musicFile";
/** A file may have 100 MB. */
const STORED_WITHIN = 60_000;

const database = new Database("keyval-store", "keyval", STORED_WITHIN);

/** Tells whether the browser has kept it. A second try, after Back, could undo a later choice or a signing out. */
export async function keepMusicFile(file: File): Promise<boolean> {
  return (await database.tryOnce("readwrite", (store) => store.put(file, KEY))) !== undefined;
}

export async function readMusicFile(): Promise<File | undefined> {
  const kept: unknown = await database.inTransaction("readonly", (store) => store.get(KEY));
  return kept instanceof File ? kept : undefined;
}

export const deleteMusicFile = () => database.tryOnce("readwrite", (store) => store.delete(KEY));
