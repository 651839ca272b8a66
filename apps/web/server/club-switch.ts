import { connection } from "next/server";
import { environment } from "./environment";

/** The operator's choice. Waiting for a request keeps the answer out of the build. */
export async function isClubOpen(): Promise<boolean> {
  await connection();
  return environment().PLAYPATH_CLUB === "on";
}
