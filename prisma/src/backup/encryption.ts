// An encrypted backup is a plain one inside an age file (age-encryption.org), so `age -d` opens it.
import { ReadableStream } from "node:stream/web";
import { DatabaseError } from "../base/database-error";

type Bytes = AsyncIterable<Uint8Array>;

export const ENCRYPTED_FIRST_LINE = "age-encryption.org/v1\n";
/** More than the header of a file that has only a passphrase. */
export const HEADER_BYTES = 256;

// One class, which the browser's types and Node's describe differently.
const streamOf = (bytes: Bytes) =>
  ReadableStream.from(bytes) as globalThis.ReadableStream<Uint8Array>;
const chunksOf = (stream: globalThis.ReadableStream<Uint8Array>) =>
  stream as ReadableStream<Uint8Array>;

export async function encrypt(plain: Bytes, passphrase: string): Promise<Bytes> {
  const { Encrypter } = await import("age-encryption");
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return chunksOf(await encrypter.encrypt(streamOf(plain)));
}

/** A passphrase is slow to try by design, so it is tried once however often the file is read. */
export async function unlock(file: string, header: Uint8Array, passphrase: string | undefined) {
  if (!passphrase) {
    throw new DatabaseError(`${file} is encrypted. Set PLAYPATH_BACKUP_PASSPHRASE to open it.`);
  }
  const { Decrypter } = await import("age-encryption");
  const opener = new Decrypter();
  opener.addPassphrase(passphrase);
  const key = await opener.decryptHeader(header).catch(() => {
    throw new DatabaseError(
      `PLAYPATH_BACKUP_PASSPHRASE is not the passphrase of ${file}, or its beginning is damaged.`,
    );
  });
  const decrypter = new Decrypter();
  decrypter.addIdentity({ unwrapFileKey: () => key });
  return async function* decrypt(sealed: Bytes): Bytes {
    yield* chunksOf(await decrypter.decrypt(streamOf(sealed)));
  };
}
