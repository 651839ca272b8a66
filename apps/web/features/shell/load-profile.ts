import { signInRouter } from "@/features/sign-in/router";
import { pageContext } from "@/server/page-context";

/** Read on the server, so that the rail is right for the role from the first paint. */
export async function loadProfile() {
  return signInRouter.createCaller(await pageContext()).profile();
}
