import { isRefusal } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import type { Reply } from "@playpath/game-core";
import type { z } from "zod";
import type { PlayerSocket } from "./channels";
import type { ClubTraffic } from "./club-traffic";

async function replyTo<Request, Value>(
  request: unknown,
  schema: z.ZodType<Request>,
  serve: (request: Request) => Value | Promise<Value>,
): Promise<Reply<Value>> {
  const parsed = schema.safeParse(request);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const message = `${issue?.path.join(".") || "The message"}: ${issue?.message}`;
    return { ok: false, problem: "invalid", message: message.slice(0, 200) };
  }
  try {
    return { ok: true, value: await serve(parsed.data) };
  } catch (error) {
    if (isRefusal(error)) return { ok: false, problem: error.code, message: error.message };
    log.error({ err: error }, "A message could not be served");
    return { ok: false, problem: "unavailable", message: "The server cannot do that just now." };
  }
}

/** A listener that checks its message and answers it, and that nothing a client sends can crash. */
export const replying =
  <Request, Value>(
    schema: z.ZodType<Request>,
    serve: (request: Request) => Value | Promise<Value>,
  ) =>
  async (request: unknown, reply: (reply: Reply<Value>) => void): Promise<void> => {
    const answer = await replyTo(request, schema, serve);
    if (typeof reply === "function") reply(answer);
  };

/** As `replying`, for what a Club player asks of the database. */
export const replyingInTurn =
  ({ inLobbyTurn }: ClubTraffic, socket: PlayerSocket) =>
  <Request, Value>(schema: z.ZodType<Request>, serve: (request: Request) => Promise<Value>) =>
    replying(schema, (request) => inLobbyTurn(socket, () => serve(request)));
