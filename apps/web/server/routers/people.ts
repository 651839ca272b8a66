import {
  allowPassword,
  type DeliveredLink,
  deactivateStaff,
  editStaff,
  handOverCaseload,
  inviteStaff,
  listPeople,
  reactivateStaff,
  readClubStorage,
  readSecurity,
  resetColleagueTotp,
  sendAccountLink,
  setSecurity,
  unlinkProvider,
} from "@playpath/clinic";
import {
  allowPasswordInput,
  editStaffInput,
  inviteInput,
  leaverInput,
  securityInput,
  staffIdInput,
} from "@playpath/clinic/inputs";
import { linkAddress } from "@/shared/links/address";
import { environment } from "../environment";
import { providerName } from "../oidc";
import { router, staffProcedure } from "../trpc";

function withUrl({ path, ...link }: DeliveredLink, requestOrigin: string) {
  const { PUBLIC_URL: publicUrl, PLAYPATH_HOST: listenHost } = environment();
  const { origin, reach } = linkAddress({ publicUrl, listenHost, requestOrigin });
  return { ...link, url: path && origin + path, reach };
}

const colleagueProcedure = staffProcedure.input(staffIdInput);
const leaverProcedure = staffProcedure.input(leaverInput);

export const peopleRouter = router({
  list: staffProcedure.query(({ ctx }) => listPeople(ctx.staff)),

  invite: staffProcedure
    .input(inviteInput)
    .mutation(async ({ ctx, input }) => withUrl(await inviteStaff(ctx.staff, input), ctx.origin)),

  sendLink: colleagueProcedure.mutation(async ({ ctx, input }) =>
    withUrl(await sendAccountLink(ctx.staff, input.staffId), ctx.origin),
  ),

  edit: staffProcedure
    .input(editStaffInput)
    .mutation(({ ctx, input }) => editStaff(ctx.staff, input)),

  deactivate: leaverProcedure.mutation(({ ctx, input }) => deactivateStaff(ctx.staff, input)),

  handOver: leaverProcedure.mutation(({ ctx, input }) => handOverCaseload(ctx.staff, input)),

  reactivate: colleagueProcedure.mutation(({ ctx, input }) =>
    reactivateStaff(ctx.staff, input.staffId),
  ),

  resetTotp: colleagueProcedure.mutation(({ ctx, input }) =>
    resetColleagueTotp(ctx.staff, input.staffId),
  ),

  clubStorage: staffProcedure.query(({ ctx }) => readClubStorage(ctx.staff)),

  allowPassword: staffProcedure
    .input(allowPasswordInput)
    .mutation(({ ctx, input }) => allowPassword(ctx.staff, input.staffId, input.allowed)),

  unlinkProvider: colleagueProcedure.mutation(({ ctx, input }) =>
    unlinkProvider(ctx.staff, input.staffId),
  ),

  security: staffProcedure.query(async ({ ctx }) => ({
    ...(await readSecurity(ctx.staff)),
    provider: providerName(),
  })),

  setSecurity: staffProcedure
    .input(securityInput)
    .mutation(({ ctx, input }) => setSecurity(ctx.staff, input)),
});
