import { expectNoViolations } from "./support/axe";
import { Learner } from "./support/learner";
import { SetTable } from "./support/set";
import { expect, test } from "./support/staff";

class Member extends Learner {
  table = new SetTable(this.page);

  async join(url) {
    await this.open(url);
    await this.press(this.tile("Play together"));
    await expect(this.heading("We will start soon")).toBeVisible();
  }

  async claim(cards) {
    for (const card of await cards) await this.press(card);
  }

  count = (sets) => expect(this.page.getByText(`Sets together: ${sets}`)).toBeVisible();
}

test("two learners play in their clinician's group, and each has a record of their own", async ({
  clinic,
  staff,
  page,
  newDevice,
}) => {
  const lastName = `Group${Date.now()}`;
  const ana = await clinic.addLearner([], { firstName: "Anouk", lastName });
  const ben = await clinic.addLearner([], { firstName: "Bertil", lastName });

  await staff.page.goto("/live");
  await staff.button("Open a group").click();
  for (const name of ["Anouk", "Bertil"]) {
    await staff.page.getByRole("combobox", { name: "Add a learner" }).fill(`${name} ${lastName}`);
    await staff.page.getByRole("option", { name }).click();
  }
  await staff.tick("checkbox", "I understand that this is a pilot");
  await staff.button("Open the group").click();

  const [first, second] = [new Member(page), new Member(await newDevice())];
  await Promise.all([first.join(ana.url), second.join(ben.url)]);
  const seats = staff.section("Who is here").getByRole("listitem");
  await expect(seats).toContainText([/Anouk.*Here/, /Bertil.*Here/]);
  await staff.button("Start").click();

  await first.claim(first.table.findNonSet());
  await expect(page.locator("[data-pattern=two_and_one]").first()).toBeVisible();
  await first.press(first.button("Next"));
  await page.evaluate(() => history.back());
  await expect(page.getByText("The match goes on")).toBeVisible();
  await expect(seats.first()).toContainText("Here");
  await first.press(first.button("Carry on"));
  await first.claim(first.table.findSet());
  await second.count(1);
  await second.claim(second.table.findSet());
  await expect(page.getByRole("list", { name: "Who is playing" })).toContainText(
    await clinic.avatarOf(ben.id),
  );
  await first.count(2);
  await expect(page.getByRole("img", { name: "Your clinician is watching" })).toBeVisible();
  expect(await page.content()).not.toMatch(new RegExp(`Anouk|Bertil|${lastName}`));
  await expectNoViolations(page);
  await staff.expectAccessible();

  await first.press(first.button("Stop"));
  await expect(first.heading("Today")).toBeVisible();
  await expect(seats).toContainText([/Stopped1 set · 1 wrong/, /Here1 set · 0 wrong/]);
  await staff.button("Finish the round").dblclick({ delay: 100 });
  await expect(second.heading("Thank you for playing")).toBeVisible();
  await second.count(2);
  await staff.button("Close the group").click();
  await expect(second.heading("All done")).toBeVisible();

  for (const [{ id: learnerId }, ending, entries] of [
    [ana, "Stopped by the learner", [/Broke the rule/, /A set/]],
    [ben, "Stopped by the clinician", [/A set/, /The clinician stopped/]],
  ]) {
    const { playSessions } = await clinic.api.history.list.query({ learnerId });
    await staff.page.goto(`/learners/${learnerId}/play-sessions/${playSessions[0].id}`);
    await expect(staff.page.getByText(ending, { exact: true })).toBeVisible();
    await expect(staff.section("Claims").getByRole("listitem")).toHaveText(entries);
    await expect(staff.section("The round")).toContainText("learner1Sets by the whole group2");
  }
  await staff.expectAccessible();
});

test("distress keeps a learner out of a group until they are let back, and each screen says what is so", async ({
  clinic,
  staff,
  page,
}) => {
  const lastName = `Upset${Date.now()}`;
  const { id: learnerId, url } = await clinic.addLearner([], { lastName });
  const { roomId } = await clinic.api.groups.open.mutate({
    learnerIds: [learnerId],
    ...{ cooperative: true, clinicianPlays: false, acknowledgePilot: true },
    ...{ boardSize: 9, smallDeck: true, timeLimitMs: null },
  });
  const member = new Member(page);
  await member.join(url);
  await staff.page.goto("/");
  await staff.page.getByRole("link", { name: `Go to the group of Rowan ${lastName}` }).click();
  await expect(staff.page).toHaveURL(new RegExp(roomId));
  const seat = staff.section("Who is here").getByRole("listitem");

  await staff.choose(`Stop Rowan ${lastName}`, "Stop for distress");
  await expect(member.heading("We have stopped")).toBeVisible();
  await page.reload();
  await expect(member.heading("Today")).toBeVisible();
  await expect(seat).toContainText("Stopped for distress");
  await expect(member.tile("Play together")).toHaveCount(0);
  await expect
    .poll(() => clinic.api.history.list.query({ learnerId }))
    .toMatchObject({ playSessions: [{ stopReason: "distress" }] });
  await staff.button(/^Let back/).click();
  await member.press(member.tile("Play together"));
  await expect(seat).toContainText("Here");

  await member.press(member.button("Distress: stop now"));
  await expect(member.heading("Today")).toBeVisible();
  await staff.button(/^Let back/).click();
  await member.press(member.tile("Play together"));
  await expect(seat).toContainText("Here");

  await clinic.api.links.revoke.mutate({ learnerId });
  await expect(member.heading("This link no longer works")).toBeVisible();
  await expect(seat).toContainText("No linked device");
});
