// Finding a rule by the words that people use for it.
import { fold } from "../../ui/language.js";

/** The endings that part a word from its plural, its feminine, its verb or its noun. At least four letters stay. */
const ENDING = /^(.{4,}?)(?:ite|ity|itie|ement|ation|ing|ure|ee|er|ed|e)?s?$/;
const SMALL = new Set("de du des la le les l d un une en a au aux et the of an".split(" "));
/** Each is as good as the others of its line. */
const ALIKE = [
  "egal aequo equal tie tied",
  "dommage degat damage",
  "armure protection armour armor",
  "sante vie pv health hp",
  "soin soigner guerir guerison heal",
  "fuir fuite flee",
  "parer parade parry",
  "viser visee aim",
  "maladresse fumble",
  "mort mourir tuer agonie death dying",
].map((line) => line.split(" ").map(stem));

function stem(/** @type {string} */ word) {
  const singular = word.replace(/(?<=..[^e])aux$/, "al").replace(/(?<=.{3})[sx]$/, "");
  return singular.replace(ENDING, "$1");
}

/** “AK-47”, “AK 47” and “ak47” are the same words. */
const wordsIn = (/** @type {string} */ text) => fold(text).match(/\p{L}+|\d+/gu) ?? [];

/** The test of whether a text has every typed word: as it is, or else as the start of a word of the same family. */
export function finder(/** @type {string} */ typed) {
  const all = wordsIn(typed);
  const telling = all.filter((word) => !SMALL.has(word));
  const wanted = (telling.length ? telling : all).map((word) => ({
    word,
    stems: ALIKE.find((line) => line.includes(stem(word))) ?? [stem(word)],
  }));
  return (/** @type {string} */ text) => {
    const words = wanted.length ? ` ${wordsIn(text).join(" ")}` : "";
    return wanted.every(({ word, stems }) => words.includes(word) || stems.some((each) => words.includes(` ${each}`)));
  };
}
