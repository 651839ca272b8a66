import { cookies, headers } from "next/headers";
import { signInRouter } from "@/features/sign-in/router";
import { createContext } from "@/server/context";

/** Read on the server, so that the rail is right for the role from the first paint. */
export async function loadProfile() {
  const context = createContext({ headers: await headers(), cookies: await cookies() });
  return signInRouter.createCaller(context).profile();
}
