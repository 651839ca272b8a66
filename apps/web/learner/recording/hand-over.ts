import type { Api } from "@/learner/api";
import { forgetLearner } from "@/learner/purge";
import { asLearner } from "@/learner/storage/learners";
import type { PairedLearner, Store } from "@/learner/storage/store";
import { drain, sittingsOf } from "./outbox";

/**
 * For a learner whom a restore lost, and who has been added again under a new id. The clinic holds
 * the play until a clinician agrees that it is theirs.
 */
export async function handOverPlay(store: Store, api: Api, from: PairedLearner, to: PairedLearner) {
  for (const sitting of await sittingsOf(store, from.id)) {
    await drain(store, sitting, (upload) =>
      asLearner(store, api, to, (credential) =>
        api.upload(credential, { ...upload, playedAs: from.id }),
      ),
    );
  }
  await forgetLearner(store, from.id);
}
