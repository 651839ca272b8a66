import { cookies, headers } from "next/headers";
import { cache } from "react";
import { createContext } from "./context";

/** Who is asking for the page that is being rendered, looked up once for all of its parts. */
export const pageContext = cache(async () =>
  createContext({ headers: await headers(), cookies: await cookies() }),
);
