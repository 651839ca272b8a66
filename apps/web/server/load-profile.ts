import { pageContext } from "./page-context";
import { signInRouter } from "./routers/sign-in";

/** Read on the server, so that the rail is right for the role from the first paint. */
export async function loadProfile() {
  return signInRouter.createCaller(await pageContext()).profile();
}
