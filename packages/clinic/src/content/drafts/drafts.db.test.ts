import { EXEMPLAR_ROLES, TEMPLATE_NAMES } from "@playpath/game-core/language";
import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { backendOf } from "../../auth/actor";
import { addLearner } from "../../caseload/learners";
import { readContentFile } from "../../learners/own-content/photos";
import { programForDevice } from "../../programs/delivery";
import { LEARNER, openTestWorld } from "../../testing";
import * as studio from "..";
import { readLibrary } from "../library";
import { publishRelease } from "../publish";
import { newestReleases } from "../releases";
import { saveDraftInput } from "./inputs";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);
const WAV = new Uint8Array(Buffer.from("RIFF\0\0\0\0WAVEfmt "));

const photograph = (shade: number) =>
  sharp({ create: { width: 8, height: 6, channels: 3, background: { r: shade * 30, g: 9, b: 9 } } })
    .jpeg()
    .toBuffer();

async function editor(admin, started) {
  const { draftId } = await started;
  const read = () => studio.readDraft(admin, draftId);
  const seen = async () => ({ draftId, revision: (await read()).revision });
  return {
    admin,
    draftId,
    read,
    seen,
    /** Gives what then blocks a release. */
    async change(edit) {
      const draft = await read();
      await edit(draft.document, draft);
      const input = saveDraftInput.parse({ ...draft, draftId });
      return (await studio.saveDraft(admin, input)).checklist.filter(({ blocks }) => blocks);
    },
    picture: async (shade: number) =>
      (await studio.addDraftPicture(admin, { draftId, shape: "card" }, await photograph(shade)))
        .file,
    release: async () => studio.releaseDraft(admin, await seen()),
  };
}

const editing = (admin, kind, key) => editor(admin, studio.startEdit(admin, { kind, key }));
const newest = async (actor, kind, key) => (await newestReleases(db, actor)).find(kind, key);
const codes = (findings) => findings.map(({ code }) => code);

describe("a concept", () => {
  test("is played once it has six photographs and two sentences", async () => {
    const { admin, clinician } = await world.addClinic();
    const input = { name: "Toothbrush", category: "Bathroom" };
    const draft = await editor(admin, studio.startConcept(admin, input));
    const { draftId } = draft;
    expect((await draft.change(() => {})).map(({ field }) => field.key)).toEqual([
      ...EXEMPLAR_ROLES,
      "toothbrush.prompt.verbal_cue",
    ]);
    await expect(draft.release()).rejects.toThrow("not ready");

    const { file } = await studio.addDraftRecording(admin, draftId, WAV);
    const blockers = await draft.change(async ({ exemplars, words }) => {
      for (const [at, role] of EXEMPLAR_ROLES.entries()) {
        const asset_key = `toothbrush_${role}`;
        exemplars.push({ role, asset_key, file: await draft.picture(at), also_shows: [] });
      }
      words.en["toothbrush.prompt.verbal_cue"] = { text: "It cleans our teeth." };
      words.en["toothbrush.use.step_1"] = { text: "It is bedtime. What do you need?" };
      words.en["toothbrush.label"].recording = { file, of: "Toothbrush" };
    });
    expect(blockers).toEqual([]);
    for (const template of TEMPLATE_NAMES) {
      const wanted = { draftId, template, concept: "toothbrush", language: "ar" };
      const { content } = await studio.previewDraft(clinician, wanted);
      expect(content.strings["toothbrush.label"]).toBe("Toothbrush");
    }

    await draft.release();
    expect(await db.draftFile.count({ where: { draftId } })).toBe(0);
    const learner = await world.enrol(clinician, { targets: ["toothbrush"] });
    await learner.playAndUpload();
    const { releases } = await programForDevice(learner.device);
    const { files } = releases.find(({ key }) => key === "toothbrush");
    expect(
      await readContentFile(learner.device, files["audio/en/toothbrush.label.wav"]),
    ).toMatchObject({
      bytes: WAV,
      mediaType: "audio/wav",
    });

    const again = await editing(admin, "concept", "toothbrush");
    expect(codes(await again.change(() => {}))).toEqual(["unchanged"]);
    await expect(studio.startConcept(admin, input)).rejects.toThrow("already a concept");
  });

  test("that was shipped is edited for one clinic, and only in the file that changed", async () => {
    const [{ admin }, elsewhere] = [await world.addClinic(), await world.addClinic()];
    const shipped = await newest(admin, "concept", "milk");
    const draft = await editing(admin, "concept", "milk");
    expect(codes(await draft.change(() => {}))).toEqual(["unchanged"]);
    await draft.change(({ words }) => (words.es["milk.label"].text = "Lechita"));
    await draft.release();

    const { files } = await newest(admin, "concept", "milk");
    expect(Object.keys(files).filter((path) => files[path] !== shipped.files[path])).toEqual([
      "locales/es/strings.json",
    ]);
    expect(await newest(elsewhere.admin, "concept", "milk")).toEqual(shipped);
  });

  test("whose English changes waits until each translation is changed or confirmed", async () => {
    const draft = await editing((await world.addClinic()).admin, "concept", "sock");
    const key = "sock.prompt.verbal_cue";
    const doubted = async (edit) =>
      (await draft.change(({ words }) => edit(words)))
        .map(({ code, field, keys }) => [code, field.group, ...keys])
        .sort();
    const stale = (...languages) => languages.map((one) => ["stale_translation", one, key]);

    expect(await doubted(({ en }) => (en[key].text = "It is woolly."))).toEqual(stale("ar", "es"));
    await expect(draft.release()).rejects.toThrow("not ready");
    const translated = { text: "Es de lana.", english: "It is woolly." };
    expect(await doubted(({ es }) => (es[key] = translated))).toEqual(stale("ar"));
    expect(await doubted(({ ar }) => (ar[key].english = "It is woolly."))).toEqual([]);
    expect(await doubted(({ en }) => (en[key].text = "It is soft."))).toEqual(stale("ar", "es"));
  });

  test("that is reworded in a draft of English waits for a word on its translations", async () => {
    const draft = await editing((await world.addClinic()).admin, "locale", "en");
    const reword = (line) => draft.change(({ words }) => (words.sock["sock.label"] = line));
    expect(codes(await reword({ text: "Stocking" }))).toEqual(["reworded_concept"]);
    expect(await reword({ text: "Stocking", english: "Stocking" })).toEqual([]);
  });

  test("cannot take another concept's picture", async () => {
    const { admin } = await world.addClinic();
    const [hat] = (await (await editing(admin, "concept", "hat")).read()).document.exemplars;
    const sock = await editing(admin, "concept", "sock");
    expect(await sock.change(({ exemplars }) => (exemplars[0].file = hat.file))).toMatchObject([
      { code: "others_picture", concepts: ["hat"] },
    ]);
  });

  test("cannot probe with a picture that an earlier release taught", async () => {
    const { admin } = await world.addClinic();
    const first = await editing(admin, "concept", "sock");
    const [taught] = (await first.read()).document.exemplars;
    await first.change(async ({ exemplars }) => (exemplars[0].file = await first.picture(1)));
    await first.release();

    const second = await editing(admin, "concept", "sock");
    const probe = { ...taught, asset_key: "sock_unfamiliar_02", role: "unfamiliar" };
    expect(codes(await second.change(({ exemplars }) => exemplars.push(probe)))).toEqual([
      "repeated_picture",
    ]);
  });

  test.each([
    ["no_words", (one) => delete one.words.ar],
    ["no_licence", (one) => (one.licence.name = "")],
    ["no_category", (one) => (one.category = "")],
    ["no_alternatives", (one) => (one.routine.steps[1].alternatives = [])],
    ["lost_companion", (one) => one.distractors.unrelated.push("unicorn")],
    ["repeated_picture", (one) => (one.exemplars[5].file = one.exemplars[0].file)],
    ["picture_twice", (one) => (one.exemplars[1].file = one.exemplars[0].file)],
    ["picture_twice", (one) => (one.symbol.file = one.exemplars[0].file)],
    ["too_few_distractors", (one) => (one.distractors = { unrelated: ["car"], same_category: [] })],
  ])("is held back by %s", async (code, edit) => {
    const draft = await editing((await world.addClinic()).admin, "concept", "sock");
    expect(codes(await draft.change(edit))).toEqual([code]);
  });
});

describe("a draft", () => {
  test("is not opened in place of a new concept or language of the same name", async () => {
    const { admin } = await world.addClinic();
    await studio.startConcept(admin, { name: "Bat", category: "Animal" });
    await expect(studio.startConcept(admin, { name: "bat", category: "Toy" })).rejects.toThrow(
      "already a draft of bat",
    );
    const hebrew = () => studio.startLanguage(admin, { language: "he", direction: "rtl" });
    await hebrew();
    await expect(hebrew()).rejects.toThrow("already has a draft");
  });

  test("refuses a save, a release or a discard by someone who has not seen the last save", async () => {
    const { admin } = await world.addClinic();
    const [mine, theirs] = [
      await editing(admin, "concept", "hat"),
      await editing(admin, "concept", "hat"),
    ];
    const stale = { ...(await mine.seen()), document: (await mine.read()).document };
    await theirs.change((one) => (one.category = "headwear"));
    for (const act of [studio.saveDraft, studio.releaseDraft, studio.discardDraft]) {
      await expect(act(admin, stale)).rejects.toMatchObject({ code: "conflict" });
    }
    expect((await mine.read()).document.category).toBe("headwear");
  });

  test("keeps its files from other clinics, and drops those that it no longer needs", async () => {
    const [{ admin, clinician }, elsewhere] = [await world.addClinic(), await world.addClinic()];
    const draft = await editing(admin, "concept", "hat");
    const { draftId } = draft;
    const [used] = [await draft.picture(7), await draft.picture(8)];
    const use = (one) => (one.exemplars[0].file = used);
    const readAs = (actor) => studio.readDraftFile(actor, draftId, used.slice(0, 64));
    expect((await readAs(clinician)).mediaType).toBe("image/webp");
    await expect(readAs(elsewhere.admin)).rejects.toMatchObject({ code: "not_found" });
    await expect(studio.readDraft(elsewhere.admin, draftId)).rejects.toThrow("not found");
    const theirs = await editing(elsewhere.admin, "concept", "hat");
    await expect(theirs.change(use)).rejects.toThrow("no longer here");

    world.clock.now += 25 * 60 * 60 * 1000;
    await draft.change(use);
    expect(await db.draftFile.count({ where: { draftId } })).toBe(1);
    await studio.discardDraft(admin, await draft.seen());
    expect(await db.draftFile.count({ where: { draftId } })).toBe(0);
    expect(await db.blob.count({ where: { sha256: used.slice(0, 64) } })).toBe(0);
  });
});

describe("a language", () => {
  const translate = (document, parts) => {
    for (const { group, english } of parts) {
      const lines = Object.entries(english).map(([key, text]) => [key, { text: `اردو ${text}` }]);
      document.words[group] = Object.fromEntries(lines);
    }
  };

  test("is released with the concepts that are translated, and keeps the rest for later", async () => {
    const { admin, clinician } = await world.addClinic();
    const milk = await editing(admin, "concept", "milk");
    await milk.change(({ words }) => (words.en["milk.label"].text = "Fresh milk"));
    const draft = await editor(
      admin,
      studio.startLanguage(admin, { language: "ur", direction: "rtl" }),
    );
    expect(codes(await draft.change(() => {}))).toEqual(["no_words", "no_words"]);
    await expect(addLearner(clinician, { ...LEARNER, language: "ur" })).rejects.toThrow();

    const faults = await draft.change((document, { parts }) => {
      translate(
        document,
        parts.filter(({ group }) => group !== "set.json"),
      );
      document.words.kite["kite.label"].text = "";
      document.words["strings.json"]["panel.card"].text = "کارڈ {نمبر}";
    });
    expect(faults).toMatchObject([{ code: "placeholders", field: { key: "panel.card" } }]);
    await draft.change(({ words }) => (words["strings.json"]["panel.card"].text = "کارڈ {number}"));
    const { published, draftRemains } = await draft.release();
    expect([published.length, draftRemains]).toEqual([24, true]);
    expect(codes(await draft.change(() => {}))).toEqual(["unchanged"]);

    const { documents } = await newest(admin, "locale", "ur");
    expect(documents["strings.json"]["locale.direction"]).toBe("rtl");
    expect(documents["set.json"]).toBeUndefined();
    await addLearner(clinician, { ...LEARNER, language: "ur" });
    expect((await readLibrary(clinician)).languages.map(({ key }) => key)).toContain("ur");

    await draft.change(({ words }) => (words.kite["kite.label"].text = "پتنگ"));
    expect(await draft.release()).toMatchObject({
      published: [{ key: "kite" }],
      draftRemains: false,
    });

    // The draft of milk began before milk had Urdu, and must not take it away again.
    expect(codes(await milk.change(() => {}))).toEqual(["outdated"]);
    await studio.catchUpDraft(admin, await milk.seen());
    expect(codes(await milk.change(() => {}))).toEqual(Array(3).fill("stale_translation"));
    await milk.change(({ words }) => {
      for (const lines of Object.values(words)) lines["milk.label"].english = "Fresh milk";
    });
    await milk.release();
    expect((await newest(admin, "concept", "milk")).documents).toMatchObject({
      "locales/en/strings.json": { "milk.label": "Fresh milk" },
      "locales/ur/strings.json": { "milk.label": "اردو Milk" },
    });
  }, 60_000);

  test("that lacks a string of this version borrows the shipped one, and staff are told", async () => {
    const { admin, clinician } = await world.addClinic();
    const { device } = await world.enrol(clinician);
    expect(await programForDevice(device)).not.toHaveProperty("standIns");
    expect((await studio.readStudio(admin)).lacking).toEqual([]);

    const { documents } = await newest(admin, "locale", "en");
    const { "game.stop": stop, ...older } = documents["strings.json"];
    const files = [{ path: "strings.json", bytes: Buffer.from(JSON.stringify(older)) }];
    await publishRelease(db, admin, { kind: "locale", key: "en", files });
    expect((await programForDevice(device)).standIns).toEqual({ "game.stop": stop });
    expect((await studio.readStudio(admin)).lacking).toEqual([{ key: "en", count: 1 }]);
  });

  test("goes to a translator as a spreadsheet, and comes back", async () => {
    const draft = await editing((await world.addClinic()).admin, "locale", "ar");
    const { admin, draftId } = draft;
    const [csv] = (await studio.writeTranslationSheet(admin, draftId)).chunks;
    const read = (text) => studio.readTranslationSheet(admin, draftId, Buffer.from(text));
    const { lines, unknown } = await read(`${csv}milk,milk.colour,White,أبيض\r\n`);
    const { document, parts } = await draft.read();
    expect([lines.length, unknown]).toEqual([
      parts.flatMap((one) => Object.keys(one.english)).length,
      1,
    ]);
    expect(
      lines.filter((one) => document.words[one.group][one.stringKey].text.trim() !== one.text),
    ).toEqual([]);

    await expect(read(csv.replace(/\p{Script=Arabic}/gu, "?"))).rejects.toThrow("question marks");
    await expect(read("name,age\r\nA,1")).rejects.toThrow("needs the columns");
  });

  test.each(["en", "es", "ar"])("that was shipped, %s, opens with nothing to mend", async (key) => {
    const draft = await editing((await world.addClinic()).admin, "locale", key);
    expect(codes((await draft.read()).checklist)).toEqual(["unchanged"]);
  });
});
