import { once } from "node:events";
import { createClient } from "../../client/client";

const [url = "", name = ""] = process.argv.slice(2);
const client = createClient(url);
const tally = { right: 0, wrong: 0 };
const check = (right: boolean) => tally[right ? "right" : "wrong"]++;

async function round(label: string, keep: boolean): Promise<void> {
  const [echo] = await client.$queryRaw<{ label: string }[]>`SELECT ${label}::text AS label`;
  check(echo?.label === label);

  const undo = new Error("undo");
  await client
    .$transaction(async (tx) => {
      const { id } = await tx.clinic.create({
        data: { name: label, timeZone: keep ? "kept" : "undone", createdAt: new Date() },
      });
      check((await tx.clinic.findUnique({ where: { id } }))?.name === label);
      if (!keep) throw undo;
    })
    .catch((error) => {
      if (error !== undo) throw error;
    });
  check((await client.clinic.count({ where: { timeZone: "undone" } })) === 0);
}

process.send?.("ready");
await once(process, "message");
await Promise.all(
  [0, 1, 2, 3].map(async (lane) => {
    for (let n = 0; n < 30; n++) await round(`${name}-${lane}-${n}`, n % 3 !== 0);
  }),
);
await client.$disconnect();
process.send?.(tally);
