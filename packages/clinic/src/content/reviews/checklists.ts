// Forms use these lists too, so this file must not import the database.
import type { Discipline, SubjectKind } from "../disciplines";

type Checklist = Readonly<Record<string, string>>;

/** The wording is stored with each sign-off, so it can change without altering what was signed. */
const CHECKLISTS: Record<SubjectKind, Partial<Record<Discipline, Checklist>>> = {
  concept: {
    slp: {
      exemplars: "Every picture is clearly this concept, and they differ enough to teach it.",
      distractors: "Each trial has one right answer, and colour or position does not give it away.",
      wording: "Instructions and prompts are short, natural, and go from least help to most.",
      routine: "The routine gives a real reason to communicate, and honours a refusal.",
      probe: "The probe picture is new in form and style, and appears in no teaching game.",
    },
    accessibility: {
      legible: "The pictures are clear at card size, and in high contrast.",
      senses: "It can be played without sound, reading or telling colours apart.",
      input: "It can be played by touch, keyboard, switch scanning and dwell.",
      layout: "Large text and right-to-left layouts cut nothing off.",
    },
    cultural_language: {
      familiar: "The pictures and the routine are familiar to the families that we serve.",
      respectful: "Nothing is stereotyped, or likely to offend.",
      words: "In each language, the label is the word that families use.",
      grammar: "In each language, the sentences and any recordings are correct and natural.",
    },
    safeguarding: {
      suitable: "No picture, word or recording is frightening, unsafe to copy or unsuitable.",
      dignity: "It respects a learner of any age, and never shames a wrong answer.",
      needs: "The routine does not make food, drink, a break or communication a reward.",
      contact: "It shows no advert, link or way to contact anyone.",
    },
    privacy: {
      people: "No picture or recording identifies a person who has not agreed to it.",
      details: "No name, address, document or screen can be read in a picture.",
      text: "The words, file names and source name no learner.",
    },
    technical: {
      plays: "Every game plays to its end in every language.",
      media: "Every picture loads, upright and sharp, and every recording plays.",
      keys: "Each label, picture and recording belongs to the key that it is filed under.",
      licence: "The licence and source are stated, and allow our use.",
    },
  },
  locale: {
    native_language: {
      fluent: "I am a native speaker of this language, and have read every string.",
      meaning: "Each string means what the English means, and keeps its placeholders.",
      natural: "The spelling, grammar and form of address suit our learners.",
      script: "In play, the script and its direction are right, and nothing is cut off.",
    },
    slp: {
      simple: "What the learner hears or reads is short, concrete and consistent.",
      feedback: "Feedback is calm, suits any age, and never blames.",
      supporter: "Prompt levels and safety messages keep their clinical meaning.",
    },
  },
  activity: {
    play_test: {
      played: "Someone played whole rounds of this version, on the equipment that we will use.",
      understood: "The player understood what to do from the game itself.",
      counted: "The game counted what the player really did.",
      stopping: "Pause and Stop worked whenever they were tried.",
    },
    clinical: {
      purpose: "The task suits the learners for whom we would prescribe it.",
      progression: "The levels, and what it takes to move up, are sound.",
      safety: "The precautions and the ways to stop are enough for use at home.",
      figures: "I know what the reported figures measure, and what they do not.",
    },
    accessibility: {
      senses: "Every cue can be followed without sound, reading or telling colours apart.",
      input: "Our learners can play it with the input methods that it offers.",
      motion: "Nothing flashes, and reduced motion is respected.",
      legible: "It is legible from where the player will be.",
    },
  },
};

/** Empty when this kind of subject is not reviewed in this discipline. */
export const checklistFor = (kind: SubjectKind, discipline: Discipline) =>
  Object.entries(CHECKLISTS[kind][discipline] ?? {}).map(([key, text]) => ({ key, text }));
