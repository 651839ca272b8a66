import { downloader, fileReader, type ReadFile } from "@/learner/content/files";
import { watchLeases } from "@/learner/recording/journal";
import { startOutbox } from "@/learner/recording/outbox";
import { separateAvatars } from "@/learner/storage/learners";
import { dropUnusedFiles } from "@/learner/storage/room";
import { openStore, type PairedLearner, type Store } from "@/learner/storage/store";
import { randomId } from "@/shared/api/random";
import { loadVoices } from "@/shared/speech/speech";
import { type Api, api } from "./api";
import { watchForErasure } from "./purge";

export interface Device {
  readonly store: Store;
  readonly api: Api;
  /** Names this load of the page in the leases that it holds. */
  readonly tab: string;
  files(credential: string): ReadFile;
}

async function start(): Promise<Device> {
  const store = openStore();
  const tab = randomId();
  const outbox = startOutbox(store, api);
  addEventListener("online", outbox.flush);
  watchLeases(store, tab);
  watchForErasure(store, api);
  separateAvatars(store, api).catch(console.warn);
  loadVoices();
  await dropUnusedFiles(store).catch(console.warn);

  const readers = new Map<string, ReadFile>();
  function files(credential: string): ReadFile {
    const read =
      readers.get(credential) ??
      fileReader(
        store,
        downloader((sha256s) => api.files(credential, sha256s)),
      );
    readers.set(credential, read);
    return read;
  }
  return { store, api, tab, files };
}

let started: Promise<Device> | undefined;

/** Starts what runs for as long as the page is open, whoever is playing. */
export function openDevice(): Promise<Device> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** What every screen of one learner is given. */
export interface LearnerProps {
  readonly device: Device;
  readonly learner: PairedLearner;
}
