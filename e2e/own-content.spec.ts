import { readFileSync } from "node:fs";
import { obfOf } from "@playpath/clinic/testing";
import { plan } from "./support/api";
import { zipOf } from "./support/bombs";
import { setProfile } from "./support/profile";
import { expect, test } from "./support/staff";

// This fails under `--trace on`: a trace fetches again any picture that the browser gave up on,
// and the policy refuses that.

const HEIC = readFileSync("packages/clinic/src/content/media/fixtures/sideways.heic");

test("a learner is given their own photograph, and answers on their own board", async ({
  staff,
  clinic,
  learner,
}) => {
  const { page } = staff;
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  await setProfile(clinic, id, { method: "aac" });
  await page.goto(`/learners/${id}`);

  const photos = staff.section("Own photographs");
  await photos.getByRole("button", { name: "Add" }).click();
  await staff.button(/What it shows$/).click();
  await page.getByRole("option", { name: "Milk" }).click();
  await staff.chooseFile(staff.button("Choose the photograph"), "cup.heic", HEIC);
  // This browser cannot draw it, so the picture in the frame is the server's, and upright.
  await expect(page.getByRole("img", { name: "The chosen picture" })).toHaveAttribute(
    "width",
    "450",
  );
  await staff.button("Use this picture").click();
  await expect(photos.getByRole("img", { name: "Their own photograph: Milk" })).toBeVisible();

  const { concepts } = await clinic.api.content.library.query();
  const labels = concepts.map(({ label }) => label);
  const board = staff.section("Own AAC board");
  const obf = obfOf([0, 8, 16].map((first) => labels.slice(first, first + 8)));
  await staff.chooseFile(board.getByRole("button", { name: "Import" }), "home.obf", obf);
  await expect(board).toContainText("Can answer with");

  await learner.open(url);
  await learner.start("Find");
  const keys = learner.page.locator("[data-own-board]").getByRole("button");
  await expect(keys).toHaveCount(24);
  await learner.press(keys.and(learner.button("Milk")));
  await learner.goHome();
  expect(await clinic.playOf(id)).toMatchObject([
    { answers: [{ responseMode: "aac", outcome: "independent", aids: { ownBoard: true } }] },
  ]);

  const { importedAt, pages } = await clinic.api.ownContent.board.query({ learnerId: id });
  const hidden = { learnerId: id, importedAt, page: 0, cell: 0, meaning: "hidden" };
  await clinic.api.ownContent.setButtonMeaning.mutate({
    ...hidden,
    from: pages[0].cells[0].meaning,
  });
  await page.reload();
  await staff.chooseFile(
    board.getByRole("button", { name: "Replace" }),
    "new.obf",
    obfOf([["Milk"]]),
  );
  await expect(page.getByRole("dialog")).toContainText("One button has been matched or hidden");
  expect(await clinic.api.ownContent.board.query({ learnerId: id })).toMatchObject({ importedAt });
  await staff.button("Replace the board").click();
  await expect(board.getByText("Milk", { exact: true })).toBeVisible();
});

test("a board's Home leads home, and its Clear does nothing", async ({
  staff,
  clinic,
  learner,
}) => {
  const { id, url } = await clinic.addLearner([plan("single_choice", { trials: 1 })]);
  await setProfile(clinic, id, { method: "aac" });
  const labels = (await clinic.api.content.library.query()).concepts.map(({ label }) => label);
  const words = [0, 8, 16].map((first) => labels.slice(first, first + 8));
  const obz = zipOf({
    "manifest.json": JSON.stringify({ paths: { boards: { a: "a.obf", b: "b.obf" } } }),
    "a.obf": obfOf([["Things"]], { Things: { load_board: { id: "b" } } }),
    "b.obf": obfOf([...words, ["Top", "Wipe"]], {
      Top: { action: ":home" },
      Wipe: { action: ":clear" },
    }),
  });
  await staff.page.goto(`/learners/${id}`);
  const board = staff.section("Own AAC board");
  await staff.chooseFile(board.getByRole("button", { name: "Import" }), "set.obz", obz);
  await expect(board).toContainText("1 thing was left out");

  await learner.open(url);
  await learner.start("Find");
  await learner.press(learner.button("Things"));
  await expect(learner.button("Wipe")).toBeDisabled();
  const keys = learner.page.locator("[data-own-board]").getByRole("button");
  for (const name of ["Top", "Things", "Milk"]) await learner.press(keys.and(learner.button(name)));
  await learner.goHome();
  expect(await clinic.playOf(id)).toMatchObject([{ answers: [{ outcome: "independent" }] }]);
});
