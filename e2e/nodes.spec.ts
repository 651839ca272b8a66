import { readdirSync } from "node:fs";
import { createEmptyDatabase } from "@playpath/clinic/testing";
import { CLINICIAN, Clinic, plan } from "./support/api";
import { expect, test } from "./support/fixtures";

test("nodes of one service each start together on an empty database", async ({
  startServer,
  request,
}) => {
  const database = await createEmptyDatabase();
  const env = {
    DATABASE_URL: database.url,
    PLAYPATH_SECRET: "s".repeat(32),
    PUBLIC_URL: "http://play.example.org",
  };
  try {
    const nodes = await Promise.all(
      ["web", "web", "realtime"].map((only) =>
        startServer({ args: ["--only", only], env, firstRun: true }),
      ),
    );
    const [web, otherWeb, realtime] = nodes;
    const get = (node, path) => request.get(`${node.url}${path}`);
    const up = { ok: true, database: true };
    expect(await (await get(web, "/healthz")).json()).toEqual({ ...up, web: true });
    expect(await (await get(realtime, "/healthz")).json()).toEqual({ ...up, realtime: true });
    expect((await get(web, "/socket.io/?EIO=4&transport=polling")).status()).toBe(404);
    expect((await get(realtime, "/sign-in")).status()).toBe(404);
    expect(realtime.setupToken).toBeUndefined();

    const clinic = new Clinic(request, otherWeb.url);
    const details = { clinicName: "Clinic", timeZone: "UTC", name: "Clinician", ...CLINICIAN };
    await expect(clinic.api.setup.create.mutate(details)).rejects.toThrow("set-up token");
    await clinic.api.setup.create.mutate({ ...details, token: web.setupToken });
    await clinic.signIn(CLINICIAN);
    expect((await clinic.addLearner([plan("single_choice")])).assignmentIds).toHaveLength(1);

    for (const node of nodes) {
      expect(readdirSync(node.dataDir)).toEqual([]);
      expect(await node.stop()).toBe(0);
      expect(node.output).not.toMatch(/warn|error/);
    }
  } finally {
    await database.close();
  }
});
