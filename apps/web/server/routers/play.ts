import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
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

function countEvents(receipt: Awaited<ReturnType<typeof clinic.recordUpload>>) {
  for (const outcome of OUTCOMES) events.inc({ outcome }, receipt[outcome]);
  return receipt;
}

export const playRouter = router({
  pair: visitorProcedure
    .input(inputs.pairingInput)
    .mutation(({ ctx, input }) => clinic.pairDevice(ctx.visitor, input)),
  erased: visitorProcedure
    .input(inputs.credentialsInput)
    .mutation(({ ctx, input }) => clinic.findErased(ctx.visitor, input.credentials)),
  program: deviceProcedure.query(({ ctx }) => clinic.programForDevice(ctx.device)),
  avatar: deviceProcedure
    .input(inputs.takenAvatarsInput)
    .mutation(({ ctx, input }) => clinic.avatarBeside(ctx.device, input.taken)),
  received: deviceProcedure
    .input(inputs.receivedInput)
    .mutation(({ ctx, input }) => clinic.confirmReceived(ctx.device, input.fingerprint)),
  upload: pairedProcedure
    .input(inputs.uploadInput)
    .mutation(({ ctx, input }) => clinic.recordUpload(ctx.device, input).then(countEvents)),
});
