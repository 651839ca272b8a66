import { createClient } from "../../client/client";

const [url = "", time = ""] = process.argv.slice(2);
const client = createClient(url);
const { id } = await client.clinic.create({
  data: { name: "Elsewhere", timeZone: "UTC", createdAt: new Date(time) },
});
const { createdAt } = await client.clinic.findUniqueOrThrow({ where: { id } });
await client.$disconnect();
process.send?.({ id, read: createdAt.toISOString(), offset: createdAt.getTimezoneOffset() });
