import type { Page } from "@playwright/test";
import { ClubPlayer } from "./support/club-match";
import { expect, test } from "./support/fixtures";
import { descendantsOf } from "./support/processes";

const TARGET = 3;

/** A player, with the claims that their browser has sent and the answers that it has had. */
function playerAt(page: Page) {
  const wire = { claims: 0, answers: [] as string[] };
  function hear(text: string) {
    for (const [, answer] of text.matchAll(/"outcome":"(set|not_a_set|stale)"/g)) {
      wire.answers.push(answer);
    }
  }
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      if (payload.includes('"type":"claim"')) wire.claims++;
    });
    socket.on("framereceived", ({ payload }) => hear(`${payload}`));
  });
  // If the service comes back just after a WebSocket was refused, the browser polls instead.
  page.on("requestfinished", async (request) => {
    if (!request.url().includes("transport=polling")) return;
    const response = await request.response();
    hear((await response?.text().catch(() => "")) ?? "");
  });
  const acknowledged = () => wire.answers.filter((answer) => answer === "set").length;
  return Object.assign(new ClubPlayer(page), { wire, acknowledged });
}

test("two browsers finish a private match through kill -9 of the realtime service", async ({
  server,
  newDevice,
}) => {
  const host = playerAt(await newDevice());
  const guest = playerAt(await newDevice());
  const both = [host, guest];
  async function expectAcknowledgedScores(total: number) {
    await expect.poll(() => host.acknowledged() + guest.acknowledged()).toBe(total);
    for (const player of both) {
      const scores = both.map((one) => `${one.acknowledged()}/${TARGET}`);
      await expect(player.page.locator("[data-seat] b")).toHaveText(scores);
    }
    expect(await guest.table.read()).toEqual(await host.table.read());
  }

  await host.page.goto("/club/online/create");
  await host.press(`${TARGET} points`);
  await host.press("Lose a point");
  await host.press("Open the room");
  await guest.page.goto(await host.page.getByLabel("Link to this room").inputValue());
  await expect(guest.heading("Players: 2 of 8")).toBeVisible();
  await host.expectAccessible();
  await host.press("Start");

  await host.claimSet();
  await expectAcknowledgedScores(1);
  await guest.claimSet();
  await expectAcknowledgedScores(2);

  // Frozen first, so that both claims for the same set are certain to be in flight at the kill.
  const sets = await Promise.all(both.map(({ table }) => table.findSet()));
  for (const set of sets) for (const card of set.slice(0, 2)) await card.click();
  const [realtime] = descendantsOf(server.current.process.pid).filter(({ command }) =>
    /realtime/.test(command),
  );
  process.kill(realtime.pid, "SIGSTOP");
  try {
    await Promise.all(sets.map((set) => set[2].click()));
    await expect.poll(() => both.map(({ wire }) => wire.claims)).toEqual([2, 2]);
  } finally {
    process.kill(realtime.pid, "SIGKILL");
  }
  await expect(host.page.getByText("Connection lost").first()).toBeVisible();

  await expect
    .poll(() => both.map(({ wire }) => wire.answers[1]).sort(), { timeout: 30_000 })
    .toEqual(["set", "stale"]);
  await expectAcknowledgedScores(3);

  const [winner, loser] = host.acknowledged() === 2 ? both : [guest, host];
  await loser.page.goto("/icon.svg");
  await expect(winner.page.getByRole("timer").first()).toBeVisible();
  await loser.page.goto("/club/online");
  await expectAcknowledgedScores(3);

  await winner.claimSet();
  await expect(winner.heading("You win!")).toBeVisible();
  await expect(loser.heading("Not this time")).toBeVisible();
  expect([winner.acknowledged(), loser.acknowledged()]).toEqual([TARGET, 1]);
  for (const { page } of both) {
    await expect(page.locator("tbody td:last-child")).toHaveText([`${TARGET}`, "1"]);
  }
});
