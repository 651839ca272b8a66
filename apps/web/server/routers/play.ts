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
import { countEvents } from "@/learner/count-events";
import { deviceProcedure, pairedProcedure, router, visitorProcedure } from "../trpc";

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
