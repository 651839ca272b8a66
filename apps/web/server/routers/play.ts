import {
  avatarBeside,
  confirmReceived,
  findErased,
  pairDevice,
  programForDevice,
  recordUpload,
} from "@playpath/clinic";
import {
  credentialsInput,
  pairingInput,
  receivedInput,
  takenAvatarsInput,
  uploadInput,
} from "@playpath/clinic/inputs";
import { counter } from "@playpath/clinic/telemetry";
import { deviceProcedure, pairedProcedure, router, visitorProcedure } from "../trpc";

const OUTCOMES = ["stored", "repeated", "held", "quarantined"] as const;

const events = counter({
  name: "playpath_events_total",
  help: "Events that devices have uploaded, by what became of them",
  labelNames: ["outcome"],
});

// A series that starts at zero lets Prometheus see its first rise.
for (const outcome of OUTCOMES) events.inc({ outcome }, 0);

function countEvents(receipt: Awaited<ReturnType<typeof recordUpload>>) {
  for (const outcome of OUTCOMES) events.inc({ outcome }, receipt[outcome]);
  return receipt;
}

export const playRouter = router({
  pair: visitorProcedure
    .input(pairingInput)
    .mutation(({ ctx, input }) => pairDevice(ctx.visitor, input)),
  erased: visitorProcedure
    .input(credentialsInput)
    .mutation(({ ctx, input }) => findErased(ctx.visitor, input.credentials)),
  program: deviceProcedure.query(({ ctx }) => programForDevice(ctx.device)),
  avatar: deviceProcedure
    .input(takenAvatarsInput)
    .mutation(({ ctx, input }) => avatarBeside(ctx.device, input.taken)),
  received: deviceProcedure
    .input(receivedInput)
    .mutation(({ ctx, input }) => confirmReceived(ctx.device, input.fingerprint)),
  upload: pairedProcedure
    .input(uploadInput)
    .mutation(({ ctx, input }) => recordUpload(ctx.device, input).then(countEvents)),
});
